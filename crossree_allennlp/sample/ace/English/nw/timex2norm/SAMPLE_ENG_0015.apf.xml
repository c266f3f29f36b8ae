<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0015.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0015">
<entity ID="SAMPLE_ENG_0015-E1" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="48">Army</charseq></extent>
    <head><charseq START="45" END="48">Army</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E1-2" TYPE="NOM">
    <extent><charseq START="432" END="435">army</charseq></extent>
    <head><charseq START="432" END="435">army</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E2" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E2-1" TYPE="NOM">
    <extent><charseq START="45" END="53">Army jets</charseq></extent>
    <head><charseq START="50" END="53">jets</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E3" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E3-1" TYPE="NOM">
    <extent><charseq START="64" END="70">militia</charseq></extent>
    <head><charseq START="64" END="70">militia</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E3-2" TYPE="NOM">
    <extent><charseq START="163" END="173">The militia</charseq></extent>
    <head><charseq START="167" END="173">militia</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E4-1" TYPE="NOM">
    <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    <head><charseq START="72" END="75">camp</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E5-1" TYPE="NAM">
    <extent><charseq START="80" END="85">Harqel</charseq></extent>
    <head><charseq START="80" END="85">Harqel</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E5-2" TYPE="NAM">
    <extent><charseq START="292" END="297">Harqel</charseq></extent>
    <head><charseq START="292" END="297">Harqel</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E5-3" TYPE="NAM">
    <extent><charseq START="449" END="454">Harqel</charseq></extent>
    <head><charseq START="449" END="454">Harqel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E6-1" TYPE="NOM">
    <extent><charseq START="119" END="131">nine fighters</charseq></extent>
    <head><charseq START="124" END="131">fighters</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E6-2" TYPE="PRO">
    <extent><charseq START="145" END="149">their</charseq></extent>
    <head><charseq START="145" END="149">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E7-1" TYPE="NOM">
    <extent><charseq START="145" END="159">their commander</charseq></extent>
    <head><charseq START="151" END="159">commander</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E8" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E8-1" TYPE="NOM">
    <extent><charseq START="163" END="189">The militia's northern wing</charseq></extent>
    <head><charseq START="186" END="189">wing</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E9-1" TYPE="NOM">
    <extent><charseq START="199" END="204">a base</charseq></extent>
    <head><charseq START="201" END="204">base</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E9-2" TYPE="NOM">
    <extent><charseq START="253" END="260">the base</charseq></extent>
    <head><charseq START="257" END="260">base</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E10" TYPE="WEA" SUBTYPE="Projectile" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E10-1" TYPE="NOM">
    <extent><charseq START="211" END="217">mortars</charseq></extent>
    <head><charseq START="211" END="217">mortars</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E11-1" TYPE="NOM">
    <extent><charseq START="232" END="243">Two soldiers</charseq></extent>
    <head><charseq START="236" END="243">soldiers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E12-1" TYPE="NOM">
    <extent><charseq START="279" END="297">Residents of Harqel</charseq></extent>
    <head><charseq START="279" END="287">Residents</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E12-2" TYPE="PRO">
    <extent><charseq START="324" END="328">their</charseq></extent>
    <head><charseq START="324" END="328">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E13" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E13-1" TYPE="NOM">
    <extent><charseq START="307" END="319">the mountains</charseq></extent>
    <head><charseq START="311" END="319">mountains</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E14" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E14-1" TYPE="NOM">
    <extent><charseq START="324" END="335">their trucks</charseq></extent>
    <head><charseq START="330" END="335">trucks</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E15-1" TYPE="NAM">
    <extent><charseq START="339" END="350">Oren Valdisk</charseq></extent>
    <head><charseq START="339" END="350">Oren Valdisk</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E15-2" TYPE="NOM">
    <extent><charseq START="353" END="370">a Swedish mediator</charseq></extent>
    <head><charseq START="363" END="370">mediator</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E15-3" TYPE="PRO">
    <extent><charseq START="408" END="409">He</charseq></extent>
    <head><charseq START="408" END="409">He</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E16" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E16-1" TYPE="NAM">
    <extent><charseq START="355" END="361">Swedish</charseq></extent>
    <head><charseq START="355" END="361">Swedish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E17" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E17-1" TYPE="NOM">
    <extent><charseq START="384" END="395">the province</charseq></extent>
    <head><charseq START="388" END="395">province</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0015-E17-2" TYPE="NOM">
    <extent><charseq START="480" END="491">the province</charseq></extent>
    <head><charseq START="484" END="491">province</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E18" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E18-1" TYPE="NOM">
    <extent><charseq START="432" END="444">army officers</charseq></extent>
    <head><charseq START="437" END="444">officers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0015-E19" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0015-E19-1" TYPE="NOM">
    <extent><charseq START="466" END="491">Most roads
in the province</charseq></extent>
    <head><charseq START="471" END="475">roads</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ENG_0015-T1">
  <timex2_mention ID="SAMPLE_ENG_0015-T1-1">
    <extent><charseq START="90" END="98">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0015-T2">
  <timex2_mention ID="SAMPLE_ENG_0015-T2-1">
    <extent><charseq START="222" END="229">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0015-T3">
  <timex2_mention ID="SAMPLE_ENG_0015-T3-1">
    <extent><charseq START="400" END="405">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0015-T4">
  <timex2_mention ID="SAMPLE_ENG_0015-T4-1">
    <extent><charseq START="456" END="463">tomorrow</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0015-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0015-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R1-1">
    <extent><charseq START="45" END="53">Army jets</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="48">Army</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E2-1" ROLE="Arg-2">
      <extent><charseq START="45" END="53">Army jets</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0015-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R2-1">
    <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E3-1" ROLE="Arg-1">
      <extent><charseq START="64" END="70">militia</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E4-1" ROLE="Arg-2">
      <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0015-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R3-1">
    <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E4-1" ROLE="Arg-1">
      <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E5-1" ROLE="Arg-2">
      <extent><charseq START="80" END="85">Harqel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R4" TYPE="PER-SOC" SUBTYPE="Business">
  <relation_argument REFID="SAMPLE_ENG_0015-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R4-1">
    <extent><charseq START="145" END="159">their commander</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E6-2" ROLE="Arg-1">
      <extent><charseq START="145" END="149">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E7-1" ROLE="Arg-2">
      <extent><charseq START="145" END="159">their commander</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R5" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0015-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R5-1">
    <extent><charseq START="163" END="189">The militia's northern wing</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E8-1" ROLE="Arg-1">
      <extent><charseq START="163" END="189">The militia's northern wing</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E3-2" ROLE="Arg-2">
      <extent><charseq START="163" END="173">The militia</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0015-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R6-1">
    <extent><charseq START="232" END="260">Two soldiers died at the base</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E11-1" ROLE="Arg-1">
      <extent><charseq START="232" END="243">Two soldiers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E9-2" ROLE="Arg-2">
      <extent><charseq START="253" END="260">the base</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R7" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0015-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R7-1">
    <extent><charseq START="279" END="297">Residents of Harqel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E12-1" ROLE="Arg-1">
      <extent><charseq START="279" END="297">Residents of Harqel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E5-2" ROLE="Arg-2">
      <extent><charseq START="292" END="297">Harqel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0015-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R8-1">
    <extent><charseq START="279" END="319">Residents of Harqel
fled to the mountains</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E12-1" ROLE="Arg-1">
      <extent><charseq START="279" END="297">Residents of Harqel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E13-1" ROLE="Arg-2">
      <extent><charseq START="307" END="319">the mountains</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0015-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R9-1">
    <extent><charseq START="324" END="335">their trucks</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E12-2" ROLE="Arg-1">
      <extent><charseq START="324" END="328">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E14-1" ROLE="Arg-2">
      <extent><charseq START="324" END="335">their trucks</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0015-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R10-1">
    <extent><charseq START="353" END="370">a Swedish mediator</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E15-2" ROLE="Arg-1">
      <extent><charseq START="353" END="370">a Swedish mediator</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E16-1" ROLE="Arg-2">
      <extent><charseq START="355" END="361">Swedish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0015-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R11-1">
    <extent><charseq START="339" END="395">Oren Valdisk, a Swedish mediator, arrived in the province</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E15-1" ROLE="Arg-1">
      <extent><charseq START="339" END="350">Oren Valdisk</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E17-1" ROLE="Arg-2">
      <extent><charseq START="384" END="395">the province</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0015-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R12-1">
    <extent><charseq START="432" END="444">army officers</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E18-1" ROLE="Arg-1">
      <extent><charseq START="432" END="444">army officers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E1-2" ROLE="Arg-2">
      <extent><charseq START="432" END="435">army</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0015-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R13-1">
    <extent><charseq START="408" END="454">He will hold talks with army officers in Harqel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E15-3" ROLE="Arg-1">
      <extent><charseq START="408" END="409">He</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E5-3" ROLE="Arg-2">
      <extent><charseq START="449" END="454">Harqel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0015-R14" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0015-E19" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0015-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0015-R14-1">
    <extent><charseq START="466" END="491">Most roads
in the province</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E19-1" ROLE="Arg-1">
      <extent><charseq START="466" END="491">Most roads
in the province</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0015-E17-2" ROLE="Arg-2">
      <extent><charseq START="480" END="491">the province</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0015-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0015-E4" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0015-E2" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ENG_0015-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0015-EV1-1">
    <extent><charseq START="45" END="98">Army jets bombed a militia camp in Harqel on Wednesday</charseq></extent>
    <ldc_scope><charseq START="45" END="98">Army jets bombed a militia camp in Harqel on Wednesday</charseq></ldc_scope>
    <anchor><charseq START="55" END="60">bombed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="48">Army</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E4-1" ROLE="Target">
      <extent><charseq START="62" END="85">a militia camp in Harqel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E2-1" ROLE="Instrument">
      <extent><charseq START="45" END="53">Army jets</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-T1-1" ROLE="Time-Within">
      <extent><charseq START="90" END="98">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E6" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0015-E7" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0015-EV2-1">
    <extent><charseq START="105" END="159">strike
killed nine fighters and injured their commander</charseq></extent>
    <ldc_scope><charseq START="101" END="159">The strike
killed nine fighters and injured their commander</charseq></ldc_scope>
    <anchor><charseq START="105" END="110">strike</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E6-1" ROLE="Target">
      <extent><charseq START="119" END="131">nine fighters</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E7-1" ROLE="Target">
      <extent><charseq START="145" END="159">their commander</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0015-EV3-1">
    <extent><charseq START="112" END="131">killed nine fighters</charseq></extent>
    <ldc_scope><charseq START="101" END="159">The strike
killed nine fighters and injured their commander</charseq></ldc_scope>
    <anchor><charseq START="112" END="117">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E6-1" ROLE="Victim">
      <extent><charseq START="119" END="131">nine fighters</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E7" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0015-EV4-1">
    <extent><charseq START="137" END="159">injured their commander</charseq></extent>
    <ldc_scope><charseq START="101" END="159">The strike
killed nine fighters and injured their commander</charseq></ldc_scope>
    <anchor><charseq START="137" END="143">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E7-1" ROLE="Victim">
      <extent><charseq START="145" END="159">their commander</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV5" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E8" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0015-E9" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0015-E10" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ENG_0015-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0015-EV5-1">
    <extent><charseq START="163" END="229">The militia's northern wing shelled a base with mortars on Thursday</charseq></extent>
    <ldc_scope><charseq START="163" END="229">The militia's northern wing shelled a base with mortars on Thursday</charseq></ldc_scope>
    <anchor><charseq START="191" END="197">shelled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E8-1" ROLE="Attacker">
      <extent><charseq START="163" END="189">The militia's northern wing</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E9-1" ROLE="Target">
      <extent><charseq START="199" END="204">a base</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E10-1" ROLE="Instrument">
      <extent><charseq START="211" END="217">mortars</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-T2-1" ROLE="Time-Within">
      <extent><charseq START="222" END="229">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV6" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E11" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0015-E9" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0015-EV6-1">
    <extent><charseq START="232" END="260">Two soldiers died at the base</charseq></extent>
    <ldc_scope><charseq START="232" END="276">Two soldiers died at the base in the shelling</charseq></ldc_scope>
    <anchor><charseq START="245" END="248">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E11-1" ROLE="Victim">
      <extent><charseq START="232" END="243">Two soldiers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E9-2" ROLE="Place">
      <extent><charseq START="253" END="260">the base</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV7" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E11" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0015-E9" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0015-EV7-1">
    <extent><charseq START="232" END="276">Two soldiers died at the base in the shelling</charseq></extent>
    <ldc_scope><charseq START="232" END="276">Two soldiers died at the base in the shelling</charseq></ldc_scope>
    <anchor><charseq START="269" END="276">shelling</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E11-1" ROLE="Target">
      <extent><charseq START="232" END="243">Two soldiers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E9-2" ROLE="Place">
      <extent><charseq START="253" END="260">the base</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV8" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E12" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0015-E13" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0015-E14" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0015-EV8-1">
    <extent><charseq START="279" END="335">Residents of Harqel
fled to the mountains in their trucks</charseq></extent>
    <ldc_scope><charseq START="279" END="335">Residents of Harqel
fled to the mountains in their trucks</charseq></ldc_scope>
    <anchor><charseq START="299" END="302">fled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E12-1" ROLE="Artifact">
      <extent><charseq START="279" END="297">Residents of Harqel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E13-1" ROLE="Destination">
      <extent><charseq START="307" END="319">the mountains</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E14-1" ROLE="Vehicle">
      <extent><charseq START="324" END="335">their trucks</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV9" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0015-E15" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0015-E17" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0015-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0015-EV9-1">
    <extent><charseq START="339" END="405">Oren Valdisk, a Swedish mediator, arrived in the province on Friday</charseq></extent>
    <ldc_scope><charseq START="339" END="405">Oren Valdisk, a Swedish mediator, arrived in the province on Friday</charseq></ldc_scope>
    <anchor><charseq START="373" END="379">arrived</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E15-1" ROLE="Artifact">
      <extent><charseq START="339" END="350">Oren Valdisk</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E17-1" ROLE="Destination">
      <extent><charseq START="384" END="395">the province</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-T3-1" ROLE="Time-Within">
      <extent><charseq START="400" END="405">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0015-EV10" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0015-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0015-E18" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0015-E5" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0015-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0015-EV10-1">
    <extent><charseq START="408" END="463">He will hold talks with army officers in Harqel tomorrow</charseq></extent>
    <ldc_scope><charseq START="408" END="463">He will hold talks with army officers in Harqel tomorrow</charseq></ldc_scope>
    <anchor><charseq START="416" END="425">hold talks</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E15-3" ROLE="Entity">
      <extent><charseq START="408" END="409">He</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E18-1" ROLE="Entity">
      <extent><charseq START="432" END="444">army officers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-E5-3" ROLE="Place">
      <extent><charseq START="449" END="454">Harqel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0015-T4-1" ROLE="Time-Within">
      <extent><charseq START="456" END="463">tomorrow</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
