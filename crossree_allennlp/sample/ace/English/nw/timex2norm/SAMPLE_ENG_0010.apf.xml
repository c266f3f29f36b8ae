<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0010.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0010">
<entity ID="SAMPLE_ENG_0010-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="70">Miners at Greystone Copper</charseq></extent>
    <head><charseq START="45" END="50">Miners</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E2-1" TYPE="NAM">
    <extent><charseq START="55" END="70">Greystone Copper</charseq></extent>
    <head><charseq START="55" END="70">Greystone Copper</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E2-2" TYPE="NAM">
    <extent><charseq START="287" END="302">Greystone
Copper</charseq></extent>
    <head><charseq START="287" END="302">Greystone
Copper</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E2-3" TYPE="NOM">
    <extent><charseq START="307" END="352">a subsidiary of Baxmoor, an Australian company</charseq></extent>
    <head><charseq START="309" END="318">subsidiary</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E2-4" TYPE="NOM">
    <extent><charseq START="477" END="487">The
company</charseq></extent>
    <head><charseq START="481" END="487">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E3-1" TYPE="NAM">
    <extent><charseq START="85" END="93">San Orvel</charseq></extent>
    <head><charseq START="85" END="93">San Orvel</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E3-2" TYPE="NAM">
    <extent><charseq START="499" END="507">San Orvel</charseq></extent>
    <head><charseq START="499" END="507">San Orvel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E4" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E4-1" TYPE="NAM">
    <extent><charseq START="96" END="100">Chile</charseq></extent>
    <head><charseq START="96" END="100">Chile</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E4-2" TYPE="NAM">
    <extent><charseq START="442" END="448">Chilean</charseq></extent>
    <head><charseq START="442" END="448">Chilean</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E5-1" TYPE="NOM">
    <extent><charseq START="151" END="161">six workers</charseq></extent>
    <head><charseq START="155" END="161">workers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E6" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E6-1" TYPE="NOM">
    <extent><charseq START="166" END="173">a tunnel</charseq></extent>
    <head><charseq START="168" END="173">tunnel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E7-1" TYPE="NOM">
    <extent><charseq START="201" END="219">twelve other miners</charseq></extent>
    <head><charseq START="214" END="219">miners</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E8-1" TYPE="NAM">
    <extent><charseq START="232" END="269">Rosa Quintrel, whose father was killed</charseq></extent>
    <head><charseq START="232" END="244">Rosa Quintrel</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E8-2" TYPE="PRO">
    <extent><charseq START="247" END="251">whose</charseq></extent>
    <head><charseq START="247" END="251">whose</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E9-1" TYPE="NOM">
    <extent><charseq START="247" END="258">whose father</charseq></extent>
    <head><charseq START="253" END="258">father</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E10" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E10-1" TYPE="NAM">
    <extent><charseq START="323" END="329">Baxmoor</charseq></extent>
    <head><charseq START="323" END="329">Baxmoor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E10-2" TYPE="NOM">
    <extent><charseq START="332" END="352">an Australian company</charseq></extent>
    <head><charseq START="346" END="352">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E10-3" TYPE="NAM">
    <extent><charseq START="355" END="361">Baxmoor</charseq></extent>
    <head><charseq START="355" END="361">Baxmoor</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E11-1" TYPE="NAM">
    <extent><charseq START="335" END="344">Australian</charseq></extent>
    <head><charseq START="335" END="344">Australian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E12-1" TYPE="NOM">
    <extent><charseq START="355" END="372">Baxmoor's
chairman</charseq></extent>
    <head><charseq START="365" END="372">chairman</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E12-2" TYPE="PRO">
    <extent><charseq START="417" END="418">He</charseq></extent>
    <head><charseq START="417" END="418">He</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E13-1" TYPE="NAM">
    <extent><charseq START="384" END="389">Sydney</charseq></extent>
    <head><charseq START="384" END="389">Sydney</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E14-1" TYPE="NAM">
    <extent><charseq START="394" END="401">Santiago</charseq></extent>
    <head><charseq START="394" END="401">Santiago</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E15-1" TYPE="NAM">
    <extent><charseq START="426" END="437">Hugo Ferrant</charseq></extent>
    <head><charseq START="426" END="437">Hugo Ferrant</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0010-E15-2" TYPE="NOM">
    <extent><charseq START="440" END="457">a Chilean engineer</charseq></extent>
    <head><charseq START="450" END="457">engineer</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0010-E16" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0010-E16-1" TYPE="NOM">
    <extent><charseq START="477" END="507">The
company's mine in San Orvel</charseq></extent>
    <head><charseq START="491" END="494">mine</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0010-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0010-V1-1">
    <extent><charseq START="463" END="474">safety chief</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0010-T1">
  <timex2_mention ID="SAMPLE_ENG_0010-T1-1">
    <extent><charseq START="106" END="113">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0010-T2">
  <timex2_mention ID="SAMPLE_ENG_0010-T2-1">
    <extent><charseq START="224" END="228">March</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0010-T3">
  <timex2_mention ID="SAMPLE_ENG_0010-T3-1">
    <extent><charseq START="406" END="413">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0010-T4">
  <timex2_mention ID="SAMPLE_ENG_0010-T4-1">
    <extent><charseq START="521" END="529">next week</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0010-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0010-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R1-1">
    <extent><charseq START="45" END="70">Miners at Greystone Copper</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="70">Miners at Greystone Copper</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E2-1" ROLE="Arg-2">
      <extent><charseq START="55" END="70">Greystone Copper</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0010-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R2-1">
    <extent><charseq START="45" END="93">Miners at Greystone Copper protested in San Orvel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="70">Miners at Greystone Copper</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E3-1" ROLE="Arg-2">
      <extent><charseq START="85" END="93">San Orvel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0010-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R3-1">
    <extent><charseq START="85" END="100">San Orvel, Chile</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E3-1" ROLE="Arg-1">
      <extent><charseq START="85" END="93">San Orvel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E4-1" ROLE="Arg-2">
      <extent><charseq START="96" END="100">Chile</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0010-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R4-1">
    <extent><charseq START="151" END="173">six workers in a tunnel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E5-1" ROLE="Arg-1">
      <extent><charseq START="151" END="161">six workers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E6-1" ROLE="Arg-2">
      <extent><charseq START="166" END="173">a tunnel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0010-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R5-1">
    <extent><charseq START="247" END="258">whose father</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E8-2" ROLE="Arg-1">
      <extent><charseq START="247" END="251">whose</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E9-1" ROLE="Arg-2">
      <extent><charseq START="247" END="258">whose father</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R6" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R6-1">
    <extent><charseq START="307" END="352">a subsidiary of Baxmoor, an Australian company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E2-3" ROLE="Arg-1">
      <extent><charseq START="307" END="352">a subsidiary of Baxmoor, an Australian company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E10-1" ROLE="Arg-2">
      <extent><charseq START="323" END="329">Baxmoor</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R7" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0010-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R7-1">
    <extent><charseq START="332" END="352">an Australian company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E10-2" ROLE="Arg-1">
      <extent><charseq START="332" END="352">an Australian company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E11-1" ROLE="Arg-2">
      <extent><charseq START="335" END="344">Australian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0010-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R8-1">
    <extent><charseq START="355" END="372">Baxmoor's
chairman</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E12-1" ROLE="Arg-1">
      <extent><charseq START="355" END="372">Baxmoor's
chairman</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E10-3" ROLE="Arg-2">
      <extent><charseq START="355" END="361">Baxmoor</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0010-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R9-1">
    <extent><charseq START="355" END="401">Baxmoor's
chairman flew from Sydney to Santiago</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E12-1" ROLE="Arg-1">
      <extent><charseq START="355" END="372">Baxmoor's
chairman</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E14-1" ROLE="Arg-2">
      <extent><charseq START="394" END="401">Santiago</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0010-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R10-1">
    <extent><charseq START="440" END="457">a Chilean engineer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E15-2" ROLE="Arg-1">
      <extent><charseq START="440" END="457">a Chilean engineer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E4-2" ROLE="Arg-2">
      <extent><charseq START="442" END="448">Chilean</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R11" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R11-1">
    <extent><charseq START="477" END="507">The
company's mine in San Orvel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E2-4" ROLE="Arg-1">
      <extent><charseq START="477" END="487">The
company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E16-1" ROLE="Arg-2">
      <extent><charseq START="477" END="507">The
company's mine in San Orvel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0010-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0010-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0010-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0010-R12-1">
    <extent><charseq START="477" END="507">The
company's mine in San Orvel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E16-1" ROLE="Arg-1">
      <extent><charseq START="477" END="507">The
company's mine in San Orvel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0010-E3-2" ROLE="Arg-2">
      <extent><charseq START="499" END="507">San Orvel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0010-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0010-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0010-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0010-EV1-1">
    <extent><charseq START="45" END="113">Miners at Greystone Copper protested in San Orvel, Chile, on Thursday</charseq></extent>
    <ldc_scope><charseq START="45" END="113">Miners at Greystone Copper protested in San Orvel, Chile, on Thursday</charseq></ldc_scope>
    <anchor><charseq START="72" END="80">protested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="70">Miners at Greystone Copper</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E3-1" ROLE="Place">
      <extent><charseq START="85" END="93">San Orvel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-T1-1" ROLE="Time-Within">
      <extent><charseq START="106" END="113">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0010-EV2-1">
    <extent><charseq START="120" END="126">protest</charseq></extent>
    <ldc_scope><charseq START="116" END="173">The protest followed the deaths of six workers in a tunnel</charseq></ldc_scope>
    <anchor><charseq START="120" END="126">protest</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0010-E6" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0010-EV3-1">
    <extent><charseq START="141" END="173">deaths of six workers in a tunnel</charseq></extent>
    <ldc_scope><charseq START="116" END="173">The protest followed the deaths of six workers in a tunnel</charseq></ldc_scope>
    <anchor><charseq START="141" END="146">deaths</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E5-1" ROLE="Victim">
      <extent><charseq START="151" END="161">six workers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E6-1" ROLE="Place">
      <extent><charseq START="166" END="173">a tunnel</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0010-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0010-EV4-1">
    <extent><charseq START="193" END="228">injured twelve other miners in March</charseq></extent>
    <ldc_scope><charseq START="176" END="228">Falling
rock had injured twelve other miners in March</charseq></ldc_scope>
    <anchor><charseq START="193" END="199">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E7-1" ROLE="Victim">
      <extent><charseq START="201" END="219">twelve other miners</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-T2-1" ROLE="Time-Within">
      <extent><charseq START="224" END="228">March</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV5" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E9" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0010-EV5-1">
    <extent><charseq START="247" END="269">whose father was killed</charseq></extent>
    <ldc_scope><charseq START="232" END="284">Rosa Quintrel, whose father was killed, led the march</charseq></ldc_scope>
    <anchor><charseq START="264" END="269">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E9-1" ROLE="Victim">
      <extent><charseq START="247" END="258">whose father</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV6" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E8" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ENG_0010-EV6-1">
    <extent><charseq START="232" END="284">Rosa Quintrel, whose father was killed, led the march</charseq></extent>
    <ldc_scope><charseq START="232" END="284">Rosa Quintrel, whose father was killed, led the march</charseq></ldc_scope>
    <anchor><charseq START="280" END="284">march</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E8-1" ROLE="Entity">
      <extent><charseq START="232" END="269">Rosa Quintrel, whose father was killed</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV7" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E12" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0010-E13" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ENG_0010-E14" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0010-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0010-EV7-1">
    <extent><charseq START="355" END="413">Baxmoor's
chairman flew from Sydney to Santiago on Saturday</charseq></extent>
    <ldc_scope><charseq START="355" END="413">Baxmoor's
chairman flew from Sydney to Santiago on Saturday</charseq></ldc_scope>
    <anchor><charseq START="374" END="377">flew</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E12-1" ROLE="Artifact">
      <extent><charseq START="355" END="372">Baxmoor's
chairman</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E13-1" ROLE="Origin">
      <extent><charseq START="384" END="389">Sydney</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E14-1" ROLE="Destination">
      <extent><charseq START="394" END="401">Santiago</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-T3-1" ROLE="Time-Within">
      <extent><charseq START="406" END="413">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0010-EV8" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0010-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0010-V1" ROLE="Position"/>
  <event_mention ID="SAMPLE_ENG_0010-EV8-1">
    <extent><charseq START="420" END="474">named Hugo Ferrant, a Chilean engineer, as safety chief</charseq></extent>
    <ldc_scope><charseq START="417" END="474">He named Hugo Ferrant, a Chilean engineer, as safety chief</charseq></ldc_scope>
    <anchor><charseq START="420" END="424">named</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0010-E15-1" ROLE="Person">
      <extent><charseq START="426" END="437">Hugo Ferrant</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0010-V1-1" ROLE="Position">
      <extent><charseq START="463" END="474">safety chief</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
