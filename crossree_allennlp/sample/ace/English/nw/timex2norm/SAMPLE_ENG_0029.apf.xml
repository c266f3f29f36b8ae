<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0029.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0029">
<entity ID="SAMPLE_ENG_0029-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="51">Inmates</charseq></extent>
    <head><charseq START="45" END="51">Inmates</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E1-2" TYPE="NOM">
    <extent><charseq START="386" END="396">the inmates</charseq></extent>
    <head><charseq START="390" END="396">inmates</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E2-1" TYPE="NOM">
    <extent><charseq START="62" END="67">guards</charseq></extent>
    <head><charseq START="62" END="67">guards</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E3-1" TYPE="NOM">
    <extent><charseq START="72" END="91">a prison in Redmarsh</charseq></extent>
    <head><charseq START="74" END="79">prison</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E3-2" TYPE="NOM">
    <extent><charseq START="419" END="428">the prison</charseq></extent>
    <head><charseq START="423" END="428">prison</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E4-1" TYPE="NAM">
    <extent><charseq START="84" END="91">Redmarsh</charseq></extent>
    <head><charseq START="84" END="91">Redmarsh</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E4-2" TYPE="NAM">
    <extent><charseq START="343" END="350">Redmarsh</charseq></extent>
    <head><charseq START="343" END="350">Redmarsh</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E5-1" TYPE="NOM">
    <extent><charseq START="106" END="114">One guard</charseq></extent>
    <head><charseq START="110" END="114">guard</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E5-2" TYPE="NOM">
    <extent><charseq START="166" END="177">The dead
man</charseq></extent>
    <head><charseq START="175" END="177">man</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E6" TYPE="WEA" SUBTYPE="Sharp" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E6-1" TYPE="NOM">
    <extent><charseq START="132" END="147">a homemade knife</charseq></extent>
    <head><charseq START="143" END="147">knife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E7-1" TYPE="NAM">
    <extent><charseq START="190" END="205">Ironvale Custody</charseq></extent>
    <head><charseq START="190" END="205">Ironvale Custody</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E7-2" TYPE="NOM">
    <extent><charseq START="229" END="242">The contractor</charseq></extent>
    <head><charseq START="233" END="242">contractor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E7-3" TYPE="NOM">
    <extent><charseq START="245" END="276">a subsidiary of Garrick Services</charseq></extent>
    <head><charseq START="247" END="256">subsidiary</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E8-1" TYPE="NAM">
    <extent><charseq START="261" END="276">Garrick Services</charseq></extent>
    <head><charseq START="261" END="276">Garrick Services</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E9-1" TYPE="NOM">
    <extent><charseq START="284" END="293">four jails</charseq></extent>
    <head><charseq START="289" END="293">jails</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E10" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E10-1" TYPE="NOM">
    <extent><charseq START="297" END="308">Armored vans</charseq></extent>
    <head><charseq START="305" END="308">vans</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E11-1" TYPE="NOM">
    <extent><charseq START="322" END="336">sixty prisoners</charseq></extent>
    <head><charseq START="328" END="336">prisoners</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E12-1" TYPE="NAM">
    <extent><charseq START="355" END="361">Atlanta</charseq></extent>
    <head><charseq START="355" END="361">Atlanta</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E13-1" TYPE="NOM">
    <extent><charseq START="377" END="396">Wives of the inmates</charseq></extent>
    <head><charseq START="377" END="381">Wives</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E13-2" TYPE="PRO">
    <extent><charseq START="466" END="469">them</charseq></extent>
    <head><charseq START="466" END="469">them</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E14-1" TYPE="NOM">
    <extent><charseq START="431" END="440">The
warden</charseq></extent>
    <head><charseq START="435" END="440">warden</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E14-2" TYPE="NOM">
    <extent><charseq START="443" END="459">a native of Texas</charseq></extent>
    <head><charseq START="445" END="450">native</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0029-E14-3" TYPE="PRO">
    <extent><charseq START="482" END="483">He</charseq></extent>
    <head><charseq START="482" END="483">He</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E15" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E15-1" TYPE="NAM">
    <extent><charseq START="455" END="459">Texas</charseq></extent>
    <head><charseq START="455" END="459">Texas</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E16" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E16-1" TYPE="NOM">
    <extent><charseq START="495" END="515">two
wounded prisoners</charseq></extent>
    <head><charseq START="507" END="515">prisoners</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0029-E17" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0029-E17-1" TYPE="NOM">
    <extent><charseq START="539" END="551">the infirmary</charseq></extent>
    <head><charseq START="543" END="551">infirmary</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0029-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0029-V1-1">
    <extent><charseq START="210" END="217">a warder</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0029-T1">
  <timex2_mention ID="SAMPLE_ENG_0029-T1-1">
    <extent><charseq START="96" END="102">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0029-T2">
  <timex2_mention ID="SAMPLE_ENG_0029-T2-1">
    <extent><charseq START="222" END="226">April</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0029-T3">
  <timex2_mention ID="SAMPLE_ENG_0029-T3-1">
    <extent><charseq START="366" END="374">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0029-T4">
  <timex2_mention ID="SAMPLE_ENG_0029-T4-1">
    <extent><charseq START="474" END="479">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0029-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0029-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R1-1">
    <extent><charseq START="62" END="91">guards at a prison in Redmarsh</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E2-1" ROLE="Arg-1">
      <extent><charseq START="62" END="67">guards</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E3-1" ROLE="Arg-2">
      <extent><charseq START="72" END="91">a prison in Redmarsh</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0029-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R2-1">
    <extent><charseq START="72" END="91">a prison in Redmarsh</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E3-1" ROLE="Arg-1">
      <extent><charseq START="72" END="91">a prison in Redmarsh</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E4-1" ROLE="Arg-2">
      <extent><charseq START="84" END="91">Redmarsh</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0029-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R3-1">
    <extent><charseq START="166" END="205">The dead
man had joined Ironvale Custody</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E5-2" ROLE="Arg-1">
      <extent><charseq START="166" END="177">The dead
man</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E7-1" ROLE="Arg-2">
      <extent><charseq START="190" END="205">Ironvale Custody</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0029-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R4-1">
    <extent><charseq START="245" END="276">a subsidiary of Garrick Services</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E7-3" ROLE="Arg-1">
      <extent><charseq START="245" END="276">a subsidiary of Garrick Services</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E8-1" ROLE="Arg-2">
      <extent><charseq START="261" END="276">Garrick Services</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0029-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R5-1">
    <extent><charseq START="229" END="293">The contractor,
a subsidiary of Garrick Services, runs four jails</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E7-2" ROLE="Arg-1">
      <extent><charseq START="229" END="242">The contractor</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E9-1" ROLE="Arg-2">
      <extent><charseq START="284" END="293">four jails</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0029-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R6-1">
    <extent><charseq START="322" END="361">sixty prisoners from Redmarsh to Atlanta</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E11-1" ROLE="Arg-1">
      <extent><charseq START="322" END="336">sixty prisoners</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E12-1" ROLE="Arg-2">
      <extent><charseq START="355" END="361">Atlanta</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0029-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R7-1">
    <extent><charseq START="377" END="396">Wives of the inmates</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E13-1" ROLE="Arg-1">
      <extent><charseq START="377" END="396">Wives of the inmates</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E1-2" ROLE="Arg-2">
      <extent><charseq START="386" END="396">the inmates</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0029-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R8-1">
    <extent><charseq START="377" END="428">Wives of the inmates held a rally outside the prison</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E13-1" ROLE="Arg-1">
      <extent><charseq START="377" END="396">Wives of the inmates</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E3-2" ROLE="Arg-2">
      <extent><charseq START="419" END="428">the prison</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R9" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0029-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R9-1">
    <extent><charseq START="443" END="459">a native of Texas</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E14-2" ROLE="Arg-1">
      <extent><charseq START="443" END="459">a native of Texas</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E15-1" ROLE="Arg-2">
      <extent><charseq START="455" END="459">Texas</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0029-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0029-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0029-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0029-R10-1">
    <extent><charseq START="495" END="551">two
wounded prisoners were being treated in the infirmary</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E16-1" ROLE="Arg-1">
      <extent><charseq START="495" END="515">two
wounded prisoners</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0029-E17-1" ROLE="Arg-2">
      <extent><charseq START="539" END="551">the infirmary</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0029-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0029-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0029-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0029-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0029-EV1-1">
    <extent><charseq START="45" END="102">Inmates attacked guards at a prison in Redmarsh on Tuesday</charseq></extent>
    <ldc_scope><charseq START="45" END="102">Inmates attacked guards at a prison in Redmarsh on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="53" END="60">attacked</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="51">Inmates</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E2-1" ROLE="Target">
      <extent><charseq START="62" END="67">guards</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E3-1" ROLE="Place">
      <extent><charseq START="72" END="91">a prison in Redmarsh</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-T1-1" ROLE="Time-Within">
      <extent><charseq START="96" END="102">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0029-E6" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0029-EV2-1">
    <extent><charseq START="106" END="147">One guard was killed with a homemade knife</charseq></extent>
    <ldc_scope><charseq START="106" END="163">One guard was killed with a homemade knife in the fighting</charseq></ldc_scope>
    <anchor><charseq START="120" END="125">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E5-1" ROLE="Victim">
      <extent><charseq START="106" END="114">One guard</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E6-1" ROLE="Instrument">
      <extent><charseq START="132" END="147">a homemade knife</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E5" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0029-E6" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0029-EV3-1">
    <extent><charseq START="106" END="163">One guard was killed with a homemade knife in the fighting</charseq></extent>
    <ldc_scope><charseq START="106" END="163">One guard was killed with a homemade knife in the fighting</charseq></ldc_scope>
    <anchor><charseq START="156" END="163">fighting</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E5-1" ROLE="Target">
      <extent><charseq START="106" END="114">One guard</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E6-1" ROLE="Instrument">
      <extent><charseq START="132" END="147">a homemade knife</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E7" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0029-E5" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0029-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0029-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0029-EV4-1">
    <extent><charseq START="166" END="226">The dead
man had joined Ironvale Custody as a warder in April</charseq></extent>
    <ldc_scope><charseq START="166" END="226">The dead
man had joined Ironvale Custody as a warder in April</charseq></ldc_scope>
    <anchor><charseq START="183" END="188">joined</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E7-1" ROLE="Entity">
      <extent><charseq START="190" END="205">Ironvale Custody</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E5-2" ROLE="Person">
      <extent><charseq START="166" END="177">The dead
man</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-V1-1" ROLE="Position">
      <extent><charseq START="210" END="217">a warder</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-T2-1" ROLE="Time-Within">
      <extent><charseq START="222" END="226">April</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0029-E10" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0029-E4" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ENG_0029-E12" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0029-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0029-EV5-1">
    <extent><charseq START="297" END="374">Armored vans transferred sixty prisoners from Redmarsh to Atlanta on
Wednesday</charseq></extent>
    <ldc_scope><charseq START="297" END="374">Armored vans transferred sixty prisoners from Redmarsh to Atlanta on
Wednesday</charseq></ldc_scope>
    <anchor><charseq START="310" END="320">transferred</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E11-1" ROLE="Artifact">
      <extent><charseq START="322" END="336">sixty prisoners</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E10-1" ROLE="Vehicle">
      <extent><charseq START="297" END="308">Armored vans</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E4-2" ROLE="Origin">
      <extent><charseq START="343" END="350">Redmarsh</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E12-1" ROLE="Destination">
      <extent><charseq START="355" END="361">Atlanta</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-T3-1" ROLE="Time-Within">
      <extent><charseq START="366" END="374">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV6" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0029-E3" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0029-EV6-1">
    <extent><charseq START="377" END="428">Wives of the inmates held a rally outside the prison</charseq></extent>
    <ldc_scope><charseq START="377" END="428">Wives of the inmates held a rally outside the prison</charseq></ldc_scope>
    <anchor><charseq START="405" END="409">rally</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E13-1" ROLE="Entity">
      <extent><charseq START="377" END="396">Wives of the inmates</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E3-2" ROLE="Place">
      <extent><charseq START="419" END="428">the prison</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0029-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0029-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0029-EV7-1">
    <extent><charseq START="431" END="479">The
warden, a native of Texas, met them on Friday</charseq></extent>
    <ldc_scope><charseq START="431" END="479">The
warden, a native of Texas, met them on Friday</charseq></ldc_scope>
    <anchor><charseq START="462" END="464">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E14-1" ROLE="Entity">
      <extent><charseq START="431" END="440">The
warden</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E13-2" ROLE="Entity">
      <extent><charseq START="466" END="469">them</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0029-T4-1" ROLE="Time-Within">
      <extent><charseq START="474" END="479">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0029-EV8" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0029-E16" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0029-EV8-1">
    <extent><charseq START="495" END="515">two
wounded prisoners</charseq></extent>
    <ldc_scope><charseq START="482" END="551">He said that two
wounded prisoners were being treated in the infirmary</charseq></ldc_scope>
    <anchor><charseq START="499" END="505">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0029-E16-1" ROLE="Victim">
      <extent><charseq START="495" END="515">two
wounded prisoners</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
