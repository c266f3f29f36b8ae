<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0005.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0005">
<entity ID="SAMPLE_ENG_0005-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="52">Students</charseq></extent>
    <head><charseq START="45" END="52">Students</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E1-2" TYPE="NOM">
    <extent><charseq START="464" END="475">the students</charseq></extent>
    <head><charseq START="468" END="475">students</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E2-1" TYPE="NAM">
    <extent><charseq START="65" END="75">Marrowfield</charseq></extent>
    <head><charseq START="65" END="75">Marrowfield</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E3" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E3-1" TYPE="NOM">
    <extent><charseq START="115" END="119">Buses</charseq></extent>
    <head><charseq START="115" END="119">Buses</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E4-1" TYPE="NOM">
    <extent><charseq START="129" END="146">more demonstrators</charseq></extent>
    <head><charseq START="134" END="146">demonstrators</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E5-1" TYPE="NAM">
    <extent><charseq START="153" END="157">Leeds</charseq></extent>
    <head><charseq START="153" END="157">Leeds</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E6" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E6-1" TYPE="NOM">
    <extent><charseq START="162" END="171">the campus</charseq></extent>
    <head><charseq START="166" END="171">campus</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E6-2" TYPE="NOM">
    <extent><charseq START="400" END="409">the campus</charseq></extent>
    <head><charseq START="404" END="409">campus</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E7-1" TYPE="NAM">
    <extent><charseq START="174" END="184">Petra
Olwin</charseq></extent>
    <head><charseq START="174" END="184">Petra
Olwin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E7-2" TYPE="NOM">
    <extent><charseq START="187" END="220">a professor at Marrowfield College</charseq></extent>
    <head><charseq START="189" END="197">professor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E7-3" TYPE="NAM">
    <extent><charseq START="372" END="376">Olwin</charseq></extent>
    <head><charseq START="372" END="376">Olwin</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E8" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E8-1" TYPE="NAM">
    <extent><charseq START="202" END="220">Marrowfield College</charseq></extent>
    <head><charseq START="202" END="220">Marrowfield College</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E8-2" TYPE="NOM">
    <extent><charseq START="291" END="301">the college</charseq></extent>
    <head><charseq START="295" END="301">college</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E8-3" TYPE="NOM">
    <extent><charseq START="442" END="452">the college</charseq></extent>
    <head><charseq START="446" END="452">college</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E8-4" TYPE="NOM">
    <extent><charseq START="488" END="498">The college</charseq></extent>
    <head><charseq START="492" END="498">college</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E9-1" TYPE="NOM">
    <extent><charseq START="243" END="255">Masked
youths</charseq></extent>
    <head><charseq START="250" END="255">youths</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E10-1" TYPE="NOM">
    <extent><charseq START="276" END="281">police</charseq></extent>
    <head><charseq START="276" END="281">police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E11-1" TYPE="NOM">
    <extent><charseq START="291" END="311">the college's library</charseq></extent>
    <head><charseq START="305" END="311">library</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E12-1" TYPE="NOM">
    <extent><charseq START="315" END="326">Two officers</charseq></extent>
    <head><charseq START="319" END="326">officers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E13" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E13-1" TYPE="NOM">
    <extent><charseq START="344" END="350">bottles</charseq></extent>
    <head><charseq START="344" END="350">bottles</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E14-1" TYPE="NOM">
    <extent><charseq START="372" END="382">Olwin's son</charseq></extent>
    <head><charseq START="380" END="382">son</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E15-1" TYPE="NOM">
    <extent><charseq START="425" END="452">The president of the college</charseq></extent>
    <head><charseq START="429" END="437">president</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0005-E16" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0005-E16-1" TYPE="NOM">
    <extent><charseq START="488" END="515">The college's medical school</charseq></extent>
    <head><charseq START="510" END="515">school</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0005-E16-2" TYPE="PRO">
    <extent><charseq START="538" END="540">its</charseq></extent>
    <head><charseq START="538" END="540">its</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ENG_0005-T1">
  <timex2_mention ID="SAMPLE_ENG_0005-T1-1">
    <extent><charseq START="80" END="86">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0005-T2">
  <timex2_mention ID="SAMPLE_ENG_0005-T2-1">
    <extent><charseq START="411" END="422">that evening</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0005-T3">
  <timex2_mention ID="SAMPLE_ENG_0005-T3-1">
    <extent><charseq START="480" END="485">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0005-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0005-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R1-1">
    <extent><charseq START="45" END="75">Students rallied in Marrowfield</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="52">Students</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E2-1" ROLE="Arg-2">
      <extent><charseq START="65" END="75">Marrowfield</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0005-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R2-1">
    <extent><charseq START="129" END="171">more demonstrators from Leeds to the campus</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E4-1" ROLE="Arg-1">
      <extent><charseq START="129" END="146">more demonstrators</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E6-1" ROLE="Arg-2">
      <extent><charseq START="162" END="171">the campus</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0005-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R3-1">
    <extent><charseq START="187" END="220">a professor at Marrowfield College</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E7-2" ROLE="Arg-1">
      <extent><charseq START="187" END="220">a professor at Marrowfield College</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E8-1" ROLE="Arg-2">
      <extent><charseq START="202" END="220">Marrowfield College</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0005-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R4-1">
    <extent><charseq START="291" END="311">the college's library</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E8-2" ROLE="Arg-1">
      <extent><charseq START="291" END="301">the college</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E11-1" ROLE="Arg-2">
      <extent><charseq START="291" END="311">the college's library</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0005-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R5-1">
    <extent><charseq START="243" END="311">Masked
youths later clashed with police outside the college's library</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E9-1" ROLE="Arg-1">
      <extent><charseq START="243" END="255">Masked
youths</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E11-1" ROLE="Arg-2">
      <extent><charseq START="291" END="311">the college's library</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0005-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R6-1">
    <extent><charseq START="372" END="382">Olwin's son</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E7-3" ROLE="Arg-1">
      <extent><charseq START="372" END="376">Olwin</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E14-1" ROLE="Arg-2">
      <extent><charseq START="372" END="382">Olwin's son</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0005-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R7-1">
    <extent><charseq START="372" END="409">Olwin's son
was detained on the campus</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E14-1" ROLE="Arg-1">
      <extent><charseq START="372" END="382">Olwin's son</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E6-2" ROLE="Arg-2">
      <extent><charseq START="400" END="409">the campus</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0005-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R8-1">
    <extent><charseq START="425" END="452">The president of the college</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E15-1" ROLE="Arg-1">
      <extent><charseq START="425" END="452">The president of the college</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E8-3" ROLE="Arg-2">
      <extent><charseq START="442" END="452">the college</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0005-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0005-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0005-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0005-R9-1">
    <extent><charseq START="488" END="515">The college's medical school</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E16-1" ROLE="Arg-1">
      <extent><charseq START="488" END="515">The college's medical school</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0005-E8-4" ROLE="Arg-2">
      <extent><charseq START="488" END="498">The college</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0005-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0005-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0005-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0005-EV1-1">
    <extent><charseq START="45" END="86">Students rallied in Marrowfield on Tuesday</charseq></extent>
    <ldc_scope><charseq START="45" END="111">Students rallied in Marrowfield on Tuesday against new tuition fees</charseq></ldc_scope>
    <anchor><charseq START="54" END="60">rallied</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="52">Students</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E2-1" ROLE="Place">
      <extent><charseq START="65" END="75">Marrowfield</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-T1-1" ROLE="Time-Within">
      <extent><charseq START="80" END="86">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E4" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0005-E3" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0005-E5" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ENG_0005-E6" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0005-EV2-1">
    <extent><charseq START="115" END="171">Buses brought more demonstrators from Leeds to the campus</charseq></extent>
    <ldc_scope><charseq START="115" END="171">Buses brought more demonstrators from Leeds to the campus</charseq></ldc_scope>
    <anchor><charseq START="121" END="127">brought</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E4-1" ROLE="Artifact">
      <extent><charseq START="129" END="146">more demonstrators</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E3-1" ROLE="Vehicle">
      <extent><charseq START="115" END="119">Buses</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E5-1" ROLE="Origin">
      <extent><charseq START="153" END="157">Leeds</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E6-1" ROLE="Destination">
      <extent><charseq START="162" END="171">the campus</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV3" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0005-EV3-1">
    <extent><charseq START="236" END="240">rally</charseq></extent>
    <ldc_scope><charseq START="174" END="240">Petra
Olwin, a professor at Marrowfield College, spoke at the rally</charseq></ldc_scope>
    <anchor><charseq START="236" END="240">rally</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E9" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0005-E10" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0005-E11" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0005-EV4-1">
    <extent><charseq START="243" END="311">Masked
youths later clashed with police outside the college's library</charseq></extent>
    <ldc_scope><charseq START="243" END="311">Masked
youths later clashed with police outside the college's library</charseq></ldc_scope>
    <anchor><charseq START="263" END="269">clashed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E9-1" ROLE="Attacker">
      <extent><charseq START="243" END="255">Masked
youths</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E10-1" ROLE="Attacker">
      <extent><charseq START="276" END="281">police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E11-1" ROLE="Place">
      <extent><charseq START="291" END="311">the college's library</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E12" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0005-E13" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0005-EV5-1">
    <extent><charseq START="315" END="350">Two officers were injured by bottles</charseq></extent>
    <ldc_scope><charseq START="315" END="369">Two officers were injured by bottles during the clashes</charseq></ldc_scope>
    <anchor><charseq START="333" END="339">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E12-1" ROLE="Victim">
      <extent><charseq START="315" END="326">Two officers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E13-1" ROLE="Instrument">
      <extent><charseq START="344" END="350">bottles</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV6" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E12" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0005-E13" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0005-EV6-1">
    <extent><charseq START="315" END="369">Two officers were injured by bottles during the clashes</charseq></extent>
    <ldc_scope><charseq START="315" END="369">Two officers were injured by bottles during the clashes</charseq></ldc_scope>
    <anchor><charseq START="363" END="369">clashes</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E12-1" ROLE="Target">
      <extent><charseq START="315" END="326">Two officers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E13-1" ROLE="Instrument">
      <extent><charseq START="344" END="350">bottles</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV7" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0005-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0005-E6" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0005-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0005-EV7-1">
    <extent><charseq START="372" END="422">Olwin's son
was detained on the campus that evening</charseq></extent>
    <ldc_scope><charseq START="372" END="422">Olwin's son
was detained on the campus that evening</charseq></ldc_scope>
    <anchor><charseq START="388" END="395">detained</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E14-1" ROLE="Person">
      <extent><charseq START="372" END="382">Olwin's son</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E6-2" ROLE="Place">
      <extent><charseq START="400" END="409">the campus</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-T2-1" ROLE="Time-Within">
      <extent><charseq START="411" END="422">that evening</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0005-EV8" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0005-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0005-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0005-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0005-EV8-1">
    <extent><charseq START="425" END="485">The president of the college
will meet the students on Friday</charseq></extent>
    <ldc_scope><charseq START="425" END="485">The president of the college
will meet the students on Friday</charseq></ldc_scope>
    <anchor><charseq START="459" END="462">meet</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E15-1" ROLE="Entity">
      <extent><charseq START="425" END="452">The president of the college</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-E1-2" ROLE="Entity">
      <extent><charseq START="464" END="475">the students</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0005-T3-1" ROLE="Time-Within">
      <extent><charseq START="480" END="485">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
