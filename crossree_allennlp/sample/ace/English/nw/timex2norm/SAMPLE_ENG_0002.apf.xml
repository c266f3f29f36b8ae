<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0002.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0002">
<entity ID="SAMPLE_ENG_0002-E1" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="50">A bomb</charseq></extent>
    <head><charseq START="47" END="50">bomb</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E2-1" TYPE="NOM">
    <extent><charseq START="64" END="82">a market in Keshmar</charseq></extent>
    <head><charseq START="66" END="71">market</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E2-2" TYPE="NOM">
    <extent><charseq START="317" END="326">the market</charseq></extent>
    <head><charseq START="321" END="326">market</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E3-1" TYPE="NAM">
    <extent><charseq START="76" END="82">Keshmar</charseq></extent>
    <head><charseq START="76" END="82">Keshmar</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E3-2" TYPE="NAM">
    <extent><charseq START="447" END="453">Keshmar</charseq></extent>
    <head><charseq START="447" END="453">Keshmar</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E3-3" TYPE="NOM">
    <extent><charseq START="456" END="486">a town in the northern province</charseq></extent>
    <head><charseq START="458" END="461">town</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E4-1" TYPE="NOM">
    <extent><charseq START="113" END="123">four people</charseq></extent>
    <head><charseq START="118" END="123">people</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E5-1" TYPE="NOM">
    <extent><charseq START="137" END="149">eleven others</charseq></extent>
    <head><charseq START="144" END="149">others</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E5-2" TYPE="NOM">
    <extent><charseq START="171" END="181">the victims</charseq></extent>
    <head><charseq START="175" END="181">victims</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E6" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E6-1" TYPE="NOM">
    <extent><charseq START="152" END="161">Ambulances</charseq></extent>
    <head><charseq START="152" END="161">Ambulances</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E7-1" TYPE="NOM">
    <extent><charseq START="186" END="202">a clinic in Ulvar</charseq></extent>
    <head><charseq START="188" END="193">clinic</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E8-1" TYPE="NAM">
    <extent><charseq START="198" END="202">Ulvar</charseq></extent>
    <head><charseq START="198" END="202">Ulvar</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E9-1" TYPE="NAM">
    <extent><charseq START="205" END="218">Idris Pelloran</charseq></extent>
    <head><charseq START="205" END="218">Idris Pelloran</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E9-2" TYPE="NOM">
    <extent><charseq START="221" END="247">a surgeon at
Ulvar Hospital</charseq></extent>
    <head><charseq START="223" END="229">surgeon</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E9-3" TYPE="PRO">
    <extent><charseq START="284" END="285">He</charseq></extent>
    <head><charseq START="284" END="285">He</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E9-4" TYPE="PRO">
    <extent><charseq START="292" END="294">his</charseq></extent>
    <head><charseq START="292" END="294">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E10" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E10-1" TYPE="NAM">
    <extent><charseq START="234" END="247">Ulvar Hospital</charseq></extent>
    <head><charseq START="234" END="247">Ulvar Hospital</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E11-1" TYPE="NOM">
    <extent><charseq START="255" END="266">two children</charseq></extent>
    <head><charseq START="259" END="266">children</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E12-1" TYPE="NOM">
    <extent><charseq START="292" END="326">his brother, who died at the market</charseq></extent>
    <head><charseq START="296" END="302">brother</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E12-2" TYPE="PRO">
    <extent><charseq START="305" END="307">who</charseq></extent>
    <head><charseq START="305" END="307">who</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E13-1" TYPE="NOM">
    <extent><charseq START="329" END="336">Soldiers</charseq></extent>
    <head><charseq START="329" END="336">Soldiers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E13-2" TYPE="PRO">
    <extent><charseq START="391" END="394">They</charseq></extent>
    <head><charseq START="391" END="394">They</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E14-1" TYPE="NOM">
    <extent><charseq START="347" END="355">a
suspect</charseq></extent>
    <head><charseq START="349" END="355">suspect</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0002-E14-2" TYPE="NOM">
    <extent><charseq START="416" END="422">the
man</charseq></extent>
    <head><charseq START="420" END="422">man</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E15" TYPE="LOC" SUBTYPE="Boundary" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E15-1" TYPE="NOM">
    <extent><charseq START="362" END="371">the border</charseq></extent>
    <head><charseq START="366" END="371">border</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E16" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E16-1" TYPE="NOM">
    <extent><charseq START="402" END="411">explosives</charseq></extent>
    <head><charseq START="402" END="411">explosives</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E17" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E17-1" TYPE="NOM">
    <extent><charseq START="416" END="428">the
man's van</charseq></extent>
    <head><charseq START="426" END="428">van</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0002-E18" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0002-E18-1" TYPE="NOM">
    <extent><charseq START="466" END="486">the northern province</charseq></extent>
    <head><charseq START="479" END="486">province</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ENG_0002-T1">
  <timex2_mention ID="SAMPLE_ENG_0002-T1-1">
    <extent><charseq START="87" END="92">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0002-T2">
  <timex2_mention ID="SAMPLE_ENG_0002-T2-1">
    <extent><charseq START="373" END="388">the next morning</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0002-T3">
  <timex2_mention ID="SAMPLE_ENG_0002-T3-1">
    <extent><charseq START="508" END="512">years</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0002-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0002-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R1-1">
    <extent><charseq START="64" END="82">a market in Keshmar</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E2-1" ROLE="Arg-1">
      <extent><charseq START="64" END="82">a market in Keshmar</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E3-1" ROLE="Arg-2">
      <extent><charseq START="76" END="82">Keshmar</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0002-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R2-1">
    <extent><charseq START="171" END="202">the victims to a clinic in Ulvar</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E5-2" ROLE="Arg-1">
      <extent><charseq START="171" END="181">the victims</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E7-1" ROLE="Arg-2">
      <extent><charseq START="186" END="202">a clinic in Ulvar</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0002-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R3-1">
    <extent><charseq START="186" END="202">a clinic in Ulvar</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E7-1" ROLE="Arg-1">
      <extent><charseq START="186" END="202">a clinic in Ulvar</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E8-1" ROLE="Arg-2">
      <extent><charseq START="198" END="202">Ulvar</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0002-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R4-1">
    <extent><charseq START="221" END="247">a surgeon at
Ulvar Hospital</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E9-2" ROLE="Arg-1">
      <extent><charseq START="221" END="247">a surgeon at
Ulvar Hospital</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E10-1" ROLE="Arg-2">
      <extent><charseq START="234" END="247">Ulvar Hospital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0002-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R5-1">
    <extent><charseq START="292" END="326">his brother, who died at the market</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E9-4" ROLE="Arg-1">
      <extent><charseq START="292" END="294">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E12-1" ROLE="Arg-2">
      <extent><charseq START="292" END="326">his brother, who died at the market</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0002-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R6-1">
    <extent><charseq START="305" END="326">who died at the market</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E12-2" ROLE="Arg-1">
      <extent><charseq START="305" END="307">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E2-2" ROLE="Arg-2">
      <extent><charseq START="317" END="326">the market</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0002-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R7-1">
    <extent><charseq START="347" END="371">a
suspect near the border</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E14-1" ROLE="Arg-1">
      <extent><charseq START="347" END="355">a
suspect</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E15-1" ROLE="Arg-2">
      <extent><charseq START="362" END="371">the border</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0002-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R8-1">
    <extent><charseq START="416" END="428">the
man's van</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E14-2" ROLE="Arg-1">
      <extent><charseq START="416" END="422">the
man</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E17-1" ROLE="Arg-2">
      <extent><charseq START="416" END="428">the
man's van</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0002-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0002-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0002-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0002-R9-1">
    <extent><charseq START="456" END="486">a town in the northern province</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E3-3" ROLE="Arg-1">
      <extent><charseq START="456" END="486">a town in the northern province</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0002-E18-1" ROLE="Arg-2">
      <extent><charseq START="466" END="486">the northern province</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0002-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0002-E1" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ENG_0002-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0002-EV1-1">
    <extent><charseq START="45" END="92">A bomb exploded at a market in Keshmar on Friday</charseq></extent>
    <ldc_scope><charseq START="45" END="92">A bomb exploded at a market in Keshmar on Friday</charseq></ldc_scope>
    <anchor><charseq START="52" END="59">exploded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E2-1" ROLE="Place">
      <extent><charseq START="64" END="82">a market in Keshmar</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E1-1" ROLE="Instrument">
      <extent><charseq START="45" END="50">A bomb</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-T1-1" ROLE="Time-Within">
      <extent><charseq START="87" END="92">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E4" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0002-E5" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0002-EV2-1">
    <extent><charseq START="100" END="149">blast killed four people and wounded eleven others</charseq></extent>
    <ldc_scope><charseq START="96" END="149">The blast killed four people and wounded eleven others</charseq></ldc_scope>
    <anchor><charseq START="100" END="104">blast</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E4-1" ROLE="Target">
      <extent><charseq START="113" END="123">four people</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E5-1" ROLE="Target">
      <extent><charseq START="137" END="149">eleven others</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E4" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0002-EV3-1">
    <extent><charseq START="106" END="123">killed four people</charseq></extent>
    <ldc_scope><charseq START="96" END="149">The blast killed four people and wounded eleven others</charseq></ldc_scope>
    <anchor><charseq START="106" END="111">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E4-1" ROLE="Victim">
      <extent><charseq START="113" END="123">four people</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E5" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0002-EV4-1">
    <extent><charseq START="129" END="149">wounded eleven others</charseq></extent>
    <ldc_scope><charseq START="96" END="149">The blast killed four people and wounded eleven others</charseq></ldc_scope>
    <anchor><charseq START="129" END="135">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E5-1" ROLE="Victim">
      <extent><charseq START="137" END="149">eleven others</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0002-E6" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0002-E7" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0002-EV5-1">
    <extent><charseq START="152" END="202">Ambulances
carried the victims to a clinic in Ulvar</charseq></extent>
    <ldc_scope><charseq START="152" END="202">Ambulances
carried the victims to a clinic in Ulvar</charseq></ldc_scope>
    <anchor><charseq START="163" END="169">carried</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E5-2" ROLE="Artifact">
      <extent><charseq START="171" END="181">the victims</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E6-1" ROLE="Vehicle">
      <extent><charseq START="152" END="161">Ambulances</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E7-1" ROLE="Destination">
      <extent><charseq START="186" END="202">a clinic in Ulvar</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV6" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E12" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0002-E2" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0002-EV6-1">
    <extent><charseq START="305" END="326">who died at the market</charseq></extent>
    <ldc_scope><charseq START="284" END="326">He lost his brother, who died at the market</charseq></ldc_scope>
    <anchor><charseq START="309" END="312">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E12-2" ROLE="Victim">
      <extent><charseq START="305" END="307">who</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E2-2" ROLE="Place">
      <extent><charseq START="317" END="326">the market</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0002-EV7" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0002-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0002-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0002-E15" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0002-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0002-EV7-1">
    <extent><charseq START="329" END="388">Soldiers detained a
suspect near the border the next morning</charseq></extent>
    <ldc_scope><charseq START="329" END="388">Soldiers detained a
suspect near the border the next morning</charseq></ldc_scope>
    <anchor><charseq START="338" END="345">detained</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E13-1" ROLE="Agent">
      <extent><charseq START="329" END="336">Soldiers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E14-1" ROLE="Person">
      <extent><charseq START="347" END="355">a
suspect</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-E15-1" ROLE="Place">
      <extent><charseq START="362" END="371">the border</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0002-T2-1" ROLE="Time-Within">
      <extent><charseq START="373" END="388">the next morning</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
