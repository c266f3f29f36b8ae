<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0026.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0026">
<entity ID="SAMPLE_ENG_0026-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="54">Rival fans</charseq></extent>
    <head><charseq START="51" END="54">fans</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E2-1" TYPE="NOM">
    <extent><charseq START="71" END="91">a stadium in Castrelo</charseq></extent>
    <head><charseq START="73" END="79">stadium</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E2-2" TYPE="NOM">
    <extent><charseq START="515" END="525">the stadium</charseq></extent>
    <head><charseq START="519" END="525">stadium</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E3-1" TYPE="NAM">
    <extent><charseq START="84" END="91">Castrelo</charseq></extent>
    <head><charseq START="84" END="91">Castrelo</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E3-2" TYPE="NAM">
    <extent><charseq START="359" END="366">Castrelo</charseq></extent>
    <head><charseq START="359" END="366">Castrelo</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E3-3" TYPE="NOM">
    <extent><charseq START="393" END="400">the town</charseq></extent>
    <head><charseq START="397" END="400">town</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E4-1" TYPE="NOM">
    <extent><charseq START="105" END="114">A teenager</charseq></extent>
    <head><charseq START="107" END="114">teenager</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E4-2" TYPE="PRO">
    <extent><charseq START="152" END="154">his</charseq></extent>
    <head><charseq START="152" END="154">his</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E4-3" TYPE="NOM">
    <extent><charseq START="283" END="291">The youth</charseq></extent>
    <head><charseq START="287" END="291">youth</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E4-4" TYPE="PRO">
    <extent><charseq START="312" END="314">his</charseq></extent>
    <head><charseq START="312" END="314">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E5-1" TYPE="NAM">
    <extent><charseq START="126" END="135">Portuguese</charseq></extent>
    <head><charseq START="126" END="135">Portuguese</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E6-1" TYPE="NOM">
    <extent><charseq START="124" END="145">a Portuguese supporter</charseq></extent>
    <head><charseq START="137" END="145">supporter</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E6-2" TYPE="NOM">
    <extent><charseq START="163" END="172">The victim</charseq></extent>
    <head><charseq START="167" END="172">victim</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E6-3" TYPE="NOM">
    <extent><charseq START="175" END="197">a clerk at Almadra Bank</charseq></extent>
    <head><charseq START="177" END="181">clerk</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E7" TYPE="WEA" SUBTYPE="Sharp" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E7-1" TYPE="NOM">
    <extent><charseq START="152" END="160">his knife</charseq></extent>
    <head><charseq START="156" END="160">knife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E8-1" TYPE="NAM">
    <extent><charseq START="186" END="197">Almadra Bank</charseq></extent>
    <head><charseq START="186" END="197">Almadra Bank</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E9-1" TYPE="NOM">
    <extent><charseq START="243" END="279">five officers of the municipal police</charseq></extent>
    <head><charseq START="248" END="255">officers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E10-1" TYPE="NOM">
    <extent><charseq START="260" END="279">the municipal police</charseq></extent>
    <head><charseq START="274" END="279">police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E11-1" TYPE="NOM">
    <extent><charseq START="312" END="326">his grandmother</charseq></extent>
    <head><charseq START="316" END="326">grandmother</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E12-1" TYPE="NOM">
    <extent><charseq START="312" END="334">his grandmother's house</charseq></extent>
    <head><charseq START="330" END="334">house</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E13-1" TYPE="NOM">
    <extent><charseq START="347" END="366">Citizens of Castrelo</charseq></extent>
    <head><charseq START="347" END="354">Citizens</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E14-1" TYPE="NOM">
    <extent><charseq START="416" END="438">Officials of both clubs</charseq></extent>
    <head><charseq START="416" END="424">Officials</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E15" TYPE="ORG" SUBTYPE="Sports" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E15-1" TYPE="NOM">
    <extent><charseq START="429" END="438">both clubs</charseq></extent>
    <head><charseq START="434" END="438">clubs</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E16-1" TYPE="NAM">
    <extent><charseq START="452" END="456">Porto</charseq></extent>
    <head><charseq START="452" END="456">Porto</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E17" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E17-1" TYPE="NAM">
    <extent><charseq START="479" END="486">Vigilmar</charseq></extent>
    <head><charseq START="479" END="486">Vigilmar</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0026-E17-2" TYPE="NOM">
    <extent><charseq START="489" END="501">a Lisbon firm</charseq></extent>
    <head><charseq START="498" END="501">firm</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0026-E18" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0026-E18-1" TYPE="NAM">
    <extent><charseq START="491" END="496">Lisbon</charseq></extent>
    <head><charseq START="491" END="496">Lisbon</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ENG_0026-T1">
  <timex2_mention ID="SAMPLE_ENG_0026-T1-1">
    <extent><charseq START="96" END="101">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0026-T2">
  <timex2_mention ID="SAMPLE_ENG_0026-T2-1">
    <extent><charseq START="205" END="214">that night</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0026-T3">
  <timex2_mention ID="SAMPLE_ENG_0026-T3-1">
    <extent><charseq START="339" END="344">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0026-T4">
  <timex2_mention ID="SAMPLE_ENG_0026-T4-1">
    <extent><charseq START="405" END="413">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0026-T5">
  <timex2_mention ID="SAMPLE_ENG_0026-T5-1">
    <extent><charseq START="527" END="537">next season</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0026-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0026-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R1-1">
    <extent><charseq START="45" END="91">Rival fans fought outside a stadium in Castrelo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="54">Rival fans</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E2-1" ROLE="Arg-2">
      <extent><charseq START="71" END="91">a stadium in Castrelo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0026-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R2-1">
    <extent><charseq START="71" END="91">a stadium in Castrelo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E2-1" ROLE="Arg-1">
      <extent><charseq START="71" END="91">a stadium in Castrelo</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E3-1" ROLE="Arg-2">
      <extent><charseq START="84" END="91">Castrelo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0026-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R3-1">
    <extent><charseq START="124" END="145">a Portuguese supporter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E6-1" ROLE="Arg-1">
      <extent><charseq START="124" END="145">a Portuguese supporter</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E5-1" ROLE="Arg-2">
      <extent><charseq START="126" END="135">Portuguese</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0026-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R4-1">
    <extent><charseq START="152" END="160">his knife</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E4-2" ROLE="Arg-1">
      <extent><charseq START="152" END="154">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E7-1" ROLE="Arg-2">
      <extent><charseq START="152" END="160">his knife</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0026-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R5-1">
    <extent><charseq START="175" END="197">a clerk at Almadra Bank</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E6-3" ROLE="Arg-1">
      <extent><charseq START="175" END="197">a clerk at Almadra Bank</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E8-1" ROLE="Arg-2">
      <extent><charseq START="186" END="197">Almadra Bank</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0026-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R6-1">
    <extent><charseq START="243" END="279">five officers of the municipal police</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E9-1" ROLE="Arg-1">
      <extent><charseq START="243" END="279">five officers of the municipal police</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E10-1" ROLE="Arg-2">
      <extent><charseq START="260" END="279">the municipal police</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0026-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R7-1">
    <extent><charseq START="312" END="326">his grandmother</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E4-4" ROLE="Arg-1">
      <extent><charseq START="312" END="314">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E11-1" ROLE="Arg-2">
      <extent><charseq START="312" END="326">his grandmother</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0026-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R8-1">
    <extent><charseq START="312" END="334">his grandmother's house</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E11-1" ROLE="Arg-1">
      <extent><charseq START="312" END="326">his grandmother</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E12-1" ROLE="Arg-2">
      <extent><charseq START="312" END="334">his grandmother's house</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0026-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R9-1">
    <extent><charseq START="283" END="334">The youth was apprehended at his grandmother's house</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E4-3" ROLE="Arg-1">
      <extent><charseq START="283" END="291">The youth</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E12-1" ROLE="Arg-2">
      <extent><charseq START="312" END="334">his grandmother's house</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0026-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R10-1">
    <extent><charseq START="347" END="366">Citizens of Castrelo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E13-1" ROLE="Arg-1">
      <extent><charseq START="347" END="366">Citizens of Castrelo</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E3-2" ROLE="Arg-2">
      <extent><charseq START="359" END="366">Castrelo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0026-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R11-1">
    <extent><charseq START="347" END="400">Citizens of Castrelo marched silently through the town</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E13-1" ROLE="Arg-1">
      <extent><charseq START="347" END="366">Citizens of Castrelo</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E3-3" ROLE="Arg-2">
      <extent><charseq START="393" END="400">the town</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0026-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R12-1">
    <extent><charseq START="416" END="438">Officials of both clubs</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E14-1" ROLE="Arg-1">
      <extent><charseq START="416" END="438">Officials of both clubs</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E15-1" ROLE="Arg-2">
      <extent><charseq START="429" END="438">both clubs</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0026-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R13-1">
    <extent><charseq START="416" END="456">Officials of both clubs gathered in Porto</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E14-1" ROLE="Arg-1">
      <extent><charseq START="416" END="438">Officials of both clubs</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E16-1" ROLE="Arg-2">
      <extent><charseq START="452" END="456">Porto</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0026-R14" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0026-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0026-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0026-R14-1">
    <extent><charseq START="489" END="501">a Lisbon firm</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E17-2" ROLE="Arg-1">
      <extent><charseq START="489" END="501">a Lisbon firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0026-E18-1" ROLE="Arg-2">
      <extent><charseq START="491" END="496">Lisbon</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0026-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0026-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0026-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0026-EV1-1">
    <extent><charseq START="45" END="101">Rival fans fought outside a stadium in Castrelo on Sunday</charseq></extent>
    <ldc_scope><charseq START="45" END="101">Rival fans fought outside a stadium in Castrelo on Sunday</charseq></ldc_scope>
    <anchor><charseq START="56" END="61">fought</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="54">Rival fans</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E2-1" ROLE="Place">
      <extent><charseq START="71" END="91">a stadium in Castrelo</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-T1-1" ROLE="Time-Within">
      <extent><charseq START="96" END="101">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E4" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0026-E6" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0026-E7" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0026-EV2-1">
    <extent><charseq START="105" END="160">A teenager stabbed a Portuguese supporter with his knife</charseq></extent>
    <ldc_scope><charseq START="105" END="160">A teenager stabbed a Portuguese supporter with his knife</charseq></ldc_scope>
    <anchor><charseq START="116" END="122">stabbed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E4-1" ROLE="Attacker">
      <extent><charseq START="105" END="114">A teenager</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E6-1" ROLE="Target">
      <extent><charseq START="124" END="145">a Portuguese supporter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E7-1" ROLE="Instrument">
      <extent><charseq START="152" END="160">his knife</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E6" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0026-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0026-EV3-1">
    <extent><charseq START="163" END="214">The victim,
a clerk at Almadra Bank, died that night</charseq></extent>
    <ldc_scope><charseq START="163" END="214">The victim,
a clerk at Almadra Bank, died that night</charseq></ldc_scope>
    <anchor><charseq START="200" END="203">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E6-2" ROLE="Victim">
      <extent><charseq START="163" END="172">The victim</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-T2-1" ROLE="Time-Within">
      <extent><charseq START="205" END="214">that night</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E9" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0026-EV4-1">
    <extent><charseq START="221" END="279">violence also injured
five officers of the municipal police</charseq></extent>
    <ldc_scope><charseq START="217" END="279">The violence also injured
five officers of the municipal police</charseq></ldc_scope>
    <anchor><charseq START="221" END="228">violence</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E9-1" ROLE="Target">
      <extent><charseq START="243" END="279">five officers of the municipal police</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E9" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0026-EV5-1">
    <extent><charseq START="235" END="279">injured
five officers of the municipal police</charseq></extent>
    <ldc_scope><charseq START="217" END="279">The violence also injured
five officers of the municipal police</charseq></ldc_scope>
    <anchor><charseq START="235" END="241">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E9-1" ROLE="Victim">
      <extent><charseq START="243" END="279">five officers of the municipal police</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E4" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0026-E12" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0026-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0026-EV6-1">
    <extent><charseq START="283" END="344">The youth was apprehended at his grandmother's house on Monday</charseq></extent>
    <ldc_scope><charseq START="283" END="344">The youth was apprehended at his grandmother's house on Monday</charseq></ldc_scope>
    <anchor><charseq START="297" END="307">apprehended</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E4-3" ROLE="Person">
      <extent><charseq START="283" END="291">The youth</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E12-1" ROLE="Place">
      <extent><charseq START="312" END="334">his grandmother's house</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-T3-1" ROLE="Time-Within">
      <extent><charseq START="339" END="344">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV7" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0026-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0026-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0026-EV7-1">
    <extent><charseq START="347" END="413">Citizens of Castrelo marched silently through the town on Wednesday</charseq></extent>
    <ldc_scope><charseq START="347" END="413">Citizens of Castrelo marched silently through the town on Wednesday</charseq></ldc_scope>
    <anchor><charseq START="368" END="374">marched</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E13-1" ROLE="Entity">
      <extent><charseq START="347" END="366">Citizens of Castrelo</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E3-3" ROLE="Place">
      <extent><charseq START="393" END="400">the town</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-T4-1" ROLE="Time-Within">
      <extent><charseq START="405" END="413">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0026-EV8" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0026-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0026-E16" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0026-EV8-1">
    <extent><charseq START="416" END="456">Officials of both clubs gathered in Porto</charseq></extent>
    <ldc_scope><charseq START="416" END="476">Officials of both clubs gathered in Porto to discuss security</charseq></ldc_scope>
    <anchor><charseq START="440" END="447">gathered</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E14-1" ROLE="Entity">
      <extent><charseq START="416" END="438">Officials of both clubs</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0026-E16-1" ROLE="Place">
      <extent><charseq START="452" END="456">Porto</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
