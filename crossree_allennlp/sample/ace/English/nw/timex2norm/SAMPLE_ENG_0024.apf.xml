<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0024.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0024">
<entity ID="SAMPLE_ENG_0024-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="52">Eastmoor</charseq></extent>
    <head><charseq START="45" END="52">Eastmoor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E1-2" TYPE="NAM">
    <extent><charseq START="176" END="183">Eastmoor</charseq></extent>
    <head><charseq START="176" END="183">Eastmoor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E1-3" TYPE="NAM">
    <extent><charseq START="202" END="209">Eastmoor</charseq></extent>
    <head><charseq START="202" END="209">Eastmoor</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E2" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E2-1" TYPE="NOM">
    <extent><charseq START="45" END="62">Eastmoor's council</charseq></extent>
    <head><charseq START="56" END="62">council</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E2-2" TYPE="NOM">
    <extent><charseq START="494" END="504">The council</charseq></extent>
    <head><charseq START="498" END="504">council</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E3-1" TYPE="NAM">
    <extent><charseq START="70" END="83">Priya Lanthorn</charseq></extent>
    <head><charseq START="70" END="83">Priya Lanthorn</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E3-2" TYPE="NAM">
    <extent><charseq START="426" END="455">Lanthorn, who lives in Bristol</charseq></extent>
    <head><charseq START="426" END="433">Lanthorn</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E3-3" TYPE="PRO">
    <extent><charseq START="436" END="438">who</charseq></extent>
    <head><charseq START="436" END="438">who</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E4-1" TYPE="NOM">
    <extent><charseq START="110" END="131">The
previous treasurer</charseq></extent>
    <head><charseq START="123" END="131">treasurer</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E4-2" TYPE="NAM">
    <extent><charseq START="134" END="145">Colm Drevitt</charseq></extent>
    <head><charseq START="134" END="145">Colm Drevitt</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E4-3" TYPE="PRO">
    <extent><charseq START="220" END="222">him</charseq></extent>
    <head><charseq START="220" END="222">him</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E4-4" TYPE="NAM">
    <extent><charseq START="309" END="315">Drevitt</charseq></extent>
    <head><charseq START="309" END="315">Drevitt</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E5-1" TYPE="NOM">
    <extent><charseq START="187" END="209">A builder from Eastmoor</charseq></extent>
    <head><charseq START="189" END="195">builder</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E5-2" TYPE="NOM">
    <extent><charseq START="268" END="278">the builder</charseq></extent>
    <head><charseq START="272" END="278">builder</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E6-1" TYPE="NOM">
    <extent><charseq START="252" END="259">The
pair</charseq></extent>
    <head><charseq START="256" END="259">pair</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E7-1" TYPE="NOM">
    <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    <head><charseq START="282" END="286">villa</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E8-1" TYPE="NAM">
    <extent><charseq START="291" END="298">Portugal</charseq></extent>
    <head><charseq START="291" END="298">Portugal</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E9-1" TYPE="NOM">
    <extent><charseq START="309" END="321">Drevitt's son</charseq></extent>
    <head><charseq START="319" END="321">son</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0024-E9-2" TYPE="NOM">
    <extent><charseq START="326" END="354">an architect at Kestrel Homes</charseq></extent>
    <head><charseq START="329" END="337">architect</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E10" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E10-1" TYPE="NAM">
    <extent><charseq START="342" END="354">Kestrel Homes</charseq></extent>
    <head><charseq START="342" END="354">Kestrel Homes</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E11-1" TYPE="NOM">
    <extent><charseq START="358" END="366">Taxpayers</charseq></extent>
    <head><charseq START="358" END="366">Taxpayers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E12-1" TYPE="NOM">
    <extent><charseq START="379" END="388">the square</charseq></extent>
    <head><charseq START="383" END="388">square</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E13-1" TYPE="NAM">
    <extent><charseq START="449" END="455">Bristol</charseq></extent>
    <head><charseq START="449" END="455">Bristol</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E14" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E14-1" TYPE="NOM">
    <extent><charseq START="494" END="519">The council's audit office</charseq></extent>
    <head><charseq START="514" END="519">office</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0024-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0024-E15-1" TYPE="NOM">
    <extent><charseq START="531" END="545">two accountants</charseq></extent>
    <head><charseq START="535" END="545">accountants</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0024-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0024-V1-1">
    <extent><charseq START="88" END="96">treasurer</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0024-V2" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0024-V2-1">
    <extent><charseq START="165" END="171">bribery</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0024-V3" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0024-V3-1">
    <extent><charseq START="224" END="236">15,000 pounds</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0024-T1">
  <timex2_mention ID="SAMPLE_ENG_0024-T1-1">
    <extent><charseq START="101" END="107">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0024-T2">
  <timex2_mention ID="SAMPLE_ENG_0024-T2-1">
    <extent><charseq START="303" END="306">July</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0024-T3">
  <timex2_mention ID="SAMPLE_ENG_0024-T3-1">
    <extent><charseq START="393" END="400">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0024-T4">
  <timex2_mention ID="SAMPLE_ENG_0024-T4-1">
    <extent><charseq START="550" END="556">October</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0024-R1" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0024-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R1-1">
    <extent><charseq START="45" END="62">Eastmoor's council</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E2-1" ROLE="Arg-1">
      <extent><charseq START="45" END="62">Eastmoor's council</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="52">Eastmoor</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0024-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R2-1">
    <extent><charseq START="45" END="83">Eastmoor's council named Priya Lanthorn</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E3-1" ROLE="Arg-1">
      <extent><charseq START="70" END="83">Priya Lanthorn</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E2-1" ROLE="Arg-2">
      <extent><charseq START="45" END="62">Eastmoor's council</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0024-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R3-1">
    <extent><charseq START="110" END="183">The
previous treasurer, Colm Drevitt, was arrested for bribery in
Eastmoor</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E4-1" ROLE="Arg-1">
      <extent><charseq START="110" END="131">The
previous treasurer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E1-2" ROLE="Arg-2">
      <extent><charseq START="176" END="183">Eastmoor</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0024-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R4-1">
    <extent><charseq START="187" END="209">A builder from Eastmoor</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E5-1" ROLE="Arg-1">
      <extent><charseq START="187" END="209">A builder from Eastmoor</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E1-3" ROLE="Arg-2">
      <extent><charseq START="202" END="209">Eastmoor</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0024-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R5-1">
    <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E5-2" ROLE="Arg-1">
      <extent><charseq START="268" END="278">the builder</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E7-1" ROLE="Arg-2">
      <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0024-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R6-1">
    <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E7-1" ROLE="Arg-1">
      <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E8-1" ROLE="Arg-2">
      <extent><charseq START="291" END="298">Portugal</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0024-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R7-1">
    <extent><charseq START="252" END="298">The
pair met at the builder's villa in Portugal</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E6-1" ROLE="Arg-1">
      <extent><charseq START="252" END="259">The
pair</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E7-1" ROLE="Arg-2">
      <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0024-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R8-1">
    <extent><charseq START="309" END="321">Drevitt's son</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E4-4" ROLE="Arg-1">
      <extent><charseq START="309" END="315">Drevitt</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E9-1" ROLE="Arg-2">
      <extent><charseq START="309" END="321">Drevitt's son</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0024-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R9-1">
    <extent><charseq START="326" END="354">an architect at Kestrel Homes</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E9-2" ROLE="Arg-1">
      <extent><charseq START="326" END="354">an architect at Kestrel Homes</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E10-1" ROLE="Arg-2">
      <extent><charseq START="342" END="354">Kestrel Homes</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0024-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R10-1">
    <extent><charseq START="358" END="388">Taxpayers rallied in the square</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E11-1" ROLE="Arg-1">
      <extent><charseq START="358" END="366">Taxpayers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E12-1" ROLE="Arg-2">
      <extent><charseq START="379" END="388">the square</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0024-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R11-1">
    <extent><charseq START="436" END="455">who lives in Bristol</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E3-3" ROLE="Arg-1">
      <extent><charseq START="436" END="438">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E13-1" ROLE="Arg-2">
      <extent><charseq START="449" END="455">Bristol</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0024-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R12-1">
    <extent><charseq START="494" END="519">The council's audit office</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E14-1" ROLE="Arg-1">
      <extent><charseq START="494" END="519">The council's audit office</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E2-2" ROLE="Arg-2">
      <extent><charseq START="494" END="504">The council</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0024-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0024-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0024-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0024-R13-1">
    <extent><charseq START="494" END="545">The council's audit office will hire two accountants</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E15-1" ROLE="Arg-1">
      <extent><charseq START="531" END="545">two accountants</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0024-E14-1" ROLE="Arg-2">
      <extent><charseq START="494" END="519">The council's audit office</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0024-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0024-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0024-E3" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0024-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0024-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0024-EV1-1">
    <extent><charseq START="45" END="107">Eastmoor's council named Priya Lanthorn as treasurer on Tuesday</charseq></extent>
    <ldc_scope><charseq START="45" END="107">Eastmoor's council named Priya Lanthorn as treasurer on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="64" END="68">named</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E2-1" ROLE="Entity">
      <extent><charseq START="45" END="62">Eastmoor's council</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E3-1" ROLE="Person">
      <extent><charseq START="70" END="83">Priya Lanthorn</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-V1-1" ROLE="Position">
      <extent><charseq START="88" END="96">treasurer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-T1-1" ROLE="Time-Within">
      <extent><charseq START="101" END="107">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0024-EV2" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0024-E4" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0024-V2" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0024-E1" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0024-EV2-1">
    <extent><charseq START="110" END="183">The
previous treasurer, Colm Drevitt, was arrested for bribery in
Eastmoor</charseq></extent>
    <ldc_scope><charseq START="110" END="183">The
previous treasurer, Colm Drevitt, was arrested for bribery in
Eastmoor</charseq></ldc_scope>
    <anchor><charseq START="152" END="159">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E4-1" ROLE="Person">
      <extent><charseq START="110" END="131">The
previous treasurer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-V2-1" ROLE="Crime">
      <extent><charseq START="165" END="171">bribery</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E1-2" ROLE="Place">
      <extent><charseq START="176" END="183">Eastmoor</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0024-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0024-E5" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0024-E4" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0024-V3" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0024-EV3-1">
    <extent><charseq START="187" END="236">A builder from Eastmoor had paid him 15,000 pounds</charseq></extent>
    <ldc_scope><charseq START="187" END="249">A builder from Eastmoor had paid him 15,000 pounds for a permit</charseq></ldc_scope>
    <anchor><charseq START="215" END="218">paid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E5-1" ROLE="Giver">
      <extent><charseq START="187" END="209">A builder from Eastmoor</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E4-3" ROLE="Recipient">
      <extent><charseq START="220" END="222">him</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-V3-1" ROLE="Money">
      <extent><charseq START="224" END="236">15,000 pounds</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0024-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0024-E6" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0024-E7" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0024-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0024-EV4-1">
    <extent><charseq START="252" END="306">The
pair met at the builder's villa in Portugal in July</charseq></extent>
    <ldc_scope><charseq START="252" END="306">The
pair met at the builder's villa in Portugal in July</charseq></ldc_scope>
    <anchor><charseq START="261" END="263">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E6-1" ROLE="Entity">
      <extent><charseq START="252" END="259">The
pair</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E7-1" ROLE="Place">
      <extent><charseq START="268" END="298">the builder's villa in Portugal</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-T2-1" ROLE="Time-Within">
      <extent><charseq START="303" END="306">July</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0024-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0024-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0024-E12" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0024-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0024-EV5-1">
    <extent><charseq START="358" END="400">Taxpayers rallied in the square on Saturday</charseq></extent>
    <ldc_scope><charseq START="358" END="423">Taxpayers rallied in the square on Saturday to denounce corruption</charseq></ldc_scope>
    <anchor><charseq START="368" END="374">rallied</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E11-1" ROLE="Entity">
      <extent><charseq START="358" END="366">Taxpayers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E12-1" ROLE="Place">
      <extent><charseq START="379" END="388">the square</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-T3-1" ROLE="Time-Within">
      <extent><charseq START="393" END="400">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0024-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0024-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0024-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0024-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0024-EV6-1">
    <extent><charseq START="494" END="556">The council's audit office will hire two accountants in October</charseq></extent>
    <ldc_scope><charseq START="494" END="556">The council's audit office will hire two accountants in October</charseq></ldc_scope>
    <anchor><charseq START="526" END="529">hire</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E14-1" ROLE="Entity">
      <extent><charseq START="494" END="519">The council's audit office</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-E15-1" ROLE="Person">
      <extent><charseq START="531" END="545">two accountants</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0024-T4-1" ROLE="Time-Within">
      <extent><charseq START="550" END="556">October</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
