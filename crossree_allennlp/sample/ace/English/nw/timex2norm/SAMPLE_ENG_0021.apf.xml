<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0021.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0021">
<entity ID="SAMPLE_ENG_0021-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E1-1" TYPE="NOM">
    <extent><charseq START="59" END="69">two workers</charseq></extent>
    <head><charseq START="63" END="69">workers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E2-1" TYPE="NOM">
    <extent><charseq START="74" END="95">a refinery in Saltgate</charseq></extent>
    <head><charseq START="76" END="83">refinery</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E2-2" TYPE="NOM">
    <extent><charseq START="434" END="445">the refinery</charseq></extent>
    <head><charseq START="438" END="445">refinery</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E2-3" TYPE="PRO">
    <extent><charseq START="470" END="472">its</charseq></extent>
    <head><charseq START="470" END="472">its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E3-1" TYPE="NAM">
    <extent><charseq START="88" END="95">Saltgate</charseq></extent>
    <head><charseq START="88" END="95">Saltgate</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E3-2" TYPE="NAM">
    <extent><charseq START="318" END="325">Saltgate</charseq></extent>
    <head><charseq START="318" END="325">Saltgate</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E4-1" TYPE="NOM">
    <extent><charseq START="110" END="141">Fourteen employees of Ambrel Oil</charseq></extent>
    <head><charseq START="119" END="127">employees</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E5-1" TYPE="NAM">
    <extent><charseq START="132" END="141">Ambrel Oil</charseq></extent>
    <head><charseq START="132" END="141">Ambrel Oil</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E5-2" TYPE="NOM">
    <extent><charseq START="171" END="181">The company</charseq></extent>
    <head><charseq START="175" END="181">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E5-3" TYPE="PRO">
    <extent><charseq START="193" END="195">its</charseq></extent>
    <head><charseq START="193" END="195">its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E5-4" TYPE="NOM">
    <extent><charseq START="274" END="281">the firm</charseq></extent>
    <head><charseq START="278" END="281">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E5-5" TYPE="NAM">
    <extent><charseq START="483" END="492">Ambrel Oil</charseq></extent>
    <head><charseq START="483" END="492">Ambrel Oil</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E5-6" TYPE="NOM">
    <extent><charseq START="497" END="545">the
smallest subsidiary of a Mexican conglomerate</charseq></extent>
    <head><charseq START="510" END="519">subsidiary</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E6-1" TYPE="NOM">
    <extent><charseq START="193" END="201">its staff</charseq></extent>
    <head><charseq START="197" END="201">staff</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E7-1" TYPE="NAM">
    <extent><charseq START="206" END="212">Houston</charseq></extent>
    <head><charseq START="206" END="212">Houston</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E8" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E8-1" TYPE="NOM">
    <extent><charseq START="217" END="219">bus</charseq></extent>
    <head><charseq START="217" END="219">bus</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E9-1" TYPE="NOM">
    <extent><charseq START="222" END="234">Investigators</charseq></extent>
    <head><charseq START="222" END="234">Investigators</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E10-1" TYPE="NOM">
    <extent><charseq START="249" END="265">a dismissed guard</charseq></extent>
    <head><charseq START="261" END="265">guard</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E10-2" TYPE="NOM">
    <extent><charseq START="295" END="301">The man</charseq></extent>
    <head><charseq START="299" END="301">man</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E10-3" TYPE="NOM">
    <extent><charseq START="304" END="325">a
resident of Saltgate</charseq></extent>
    <head><charseq START="306" END="313">resident</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E10-4" TYPE="PRO">
    <extent><charseq START="363" END="365">His</charseq></extent>
    <head><charseq START="363" END="365">His</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E11" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E11-1" TYPE="NOM">
    <extent><charseq START="274" END="292">the firm's pipeline</charseq></extent>
    <head><charseq START="285" END="292">pipeline</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E12-1" TYPE="NOM">
    <extent><charseq START="363" END="372">His father</charseq></extent>
    <head><charseq START="367" END="372">father</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0021-E12-2" TYPE="PRO">
    <extent><charseq START="381" END="383">his</charseq></extent>
    <head><charseq START="381" END="383">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E13" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E13-1" TYPE="NOM">
    <extent><charseq START="381" END="395">his own shotgun</charseq></extent>
    <head><charseq START="389" END="395">shotgun</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E14-1" TYPE="NOM">
    <extent><charseq START="400" END="410">the sheriff</charseq></extent>
    <head><charseq START="404" END="410">sheriff</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E15-1" TYPE="NOM">
    <extent><charseq START="413" END="421">Neighbors</charseq></extent>
    <head><charseq START="413" END="421">Neighbors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E16" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E16-1" TYPE="NAM">
    <extent><charseq START="526" END="532">Mexican</charseq></extent>
    <head><charseq START="526" END="532">Mexican</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0021-E17" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0021-E17-1" TYPE="NOM">
    <extent><charseq START="524" END="545">a Mexican conglomerate</charseq></extent>
    <head><charseq START="534" END="545">conglomerate</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0021-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0021-V1-1">
    <extent><charseq START="343" END="347">arson</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0021-T1">
  <timex2_mention ID="SAMPLE_ENG_0021-T1-1">
    <extent><charseq START="100" END="107">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0021-T2">
  <timex2_mention ID="SAMPLE_ENG_0021-T2-1">
    <extent><charseq START="352" END="359">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0021-T3">
  <timex2_mention ID="SAMPLE_ENG_0021-T3-1">
    <extent><charseq START="450" END="455">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0021-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0021-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R1-1">
    <extent><charseq START="59" END="95">two workers at a refinery in Saltgate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E1-1" ROLE="Arg-1">
      <extent><charseq START="59" END="69">two workers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E2-1" ROLE="Arg-2">
      <extent><charseq START="74" END="95">a refinery in Saltgate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0021-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R2-1">
    <extent><charseq START="74" END="95">a refinery in Saltgate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E2-1" ROLE="Arg-1">
      <extent><charseq START="74" END="95">a refinery in Saltgate</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E3-1" ROLE="Arg-2">
      <extent><charseq START="88" END="95">Saltgate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0021-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R3-1">
    <extent><charseq START="110" END="141">Fourteen employees of Ambrel Oil</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E4-1" ROLE="Arg-1">
      <extent><charseq START="110" END="141">Fourteen employees of Ambrel Oil</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E5-1" ROLE="Arg-2">
      <extent><charseq START="132" END="141">Ambrel Oil</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0021-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R4-1">
    <extent><charseq START="193" END="201">its staff</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E6-1" ROLE="Arg-1">
      <extent><charseq START="193" END="201">its staff</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E5-3" ROLE="Arg-2">
      <extent><charseq START="193" END="195">its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0021-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R5-1">
    <extent><charseq START="193" END="212">its staff to Houston</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E6-1" ROLE="Arg-1">
      <extent><charseq START="193" END="201">its staff</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E7-1" ROLE="Arg-2">
      <extent><charseq START="206" END="212">Houston</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0021-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R6-1">
    <extent><charseq START="274" END="292">the firm's pipeline</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E5-4" ROLE="Arg-1">
      <extent><charseq START="274" END="281">the firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E11-1" ROLE="Arg-2">
      <extent><charseq START="274" END="292">the firm's pipeline</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R7" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0021-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R7-1">
    <extent><charseq START="304" END="325">a
resident of Saltgate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E10-3" ROLE="Arg-1">
      <extent><charseq START="304" END="325">a
resident of Saltgate</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E3-2" ROLE="Arg-2">
      <extent><charseq START="318" END="325">Saltgate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0021-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R8-1">
    <extent><charseq START="363" END="372">His father</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E10-4" ROLE="Arg-1">
      <extent><charseq START="363" END="365">His</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E12-1" ROLE="Arg-2">
      <extent><charseq START="363" END="372">His father</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0021-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R9-1">
    <extent><charseq START="381" END="395">his own shotgun</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E12-2" ROLE="Arg-1">
      <extent><charseq START="381" END="383">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E13-1" ROLE="Arg-2">
      <extent><charseq START="381" END="395">his own shotgun</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0021-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R10-1">
    <extent><charseq START="413" END="445">Neighbors marched to
the refinery</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E15-1" ROLE="Arg-1">
      <extent><charseq START="413" END="421">Neighbors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E2-2" ROLE="Arg-2">
      <extent><charseq START="434" END="445">the refinery</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0021-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R11-1">
    <extent><charseq START="497" END="545">the
smallest subsidiary of a Mexican conglomerate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E5-6" ROLE="Arg-1">
      <extent><charseq START="497" END="545">the
smallest subsidiary of a Mexican conglomerate</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E17-1" ROLE="Arg-2">
      <extent><charseq START="524" END="545">a Mexican conglomerate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0021-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0021-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0021-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0021-R12-1">
    <extent><charseq START="524" END="545">a Mexican conglomerate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E17-1" ROLE="Arg-1">
      <extent><charseq START="524" END="545">a Mexican conglomerate</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0021-E16-1" ROLE="Arg-2">
      <extent><charseq START="526" END="532">Mexican</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0021-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0021-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0021-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0021-EV1-1">
    <extent><charseq START="52" END="107">killed two workers at a refinery in Saltgate on Thursday</charseq></extent>
    <ldc_scope><charseq START="45" END="107">A fire killed two workers at a refinery in Saltgate on Thursday</charseq></ldc_scope>
    <anchor><charseq START="52" END="57">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E1-1" ROLE="Victim">
      <extent><charseq START="59" END="69">two workers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E2-1" ROLE="Place">
      <extent><charseq START="74" END="95">a refinery in Saltgate</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-T1-1" ROLE="Time-Within">
      <extent><charseq START="100" END="107">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E4" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0021-EV2-1">
    <extent><charseq START="110" END="154">Fourteen employees of Ambrel Oil were injured</charseq></extent>
    <ldc_scope><charseq START="110" END="167">Fourteen employees of Ambrel Oil were injured in the blaze</charseq></ldc_scope>
    <anchor><charseq START="148" END="154">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E4-1" ROLE="Victim">
      <extent><charseq START="110" END="141">Fourteen employees of Ambrel Oil</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E5" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0021-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0021-E7" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0021-E8" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0021-EV3-1">
    <extent><charseq START="171" END="219">The company evacuated its staff to Houston by bus</charseq></extent>
    <ldc_scope><charseq START="171" END="219">The company evacuated its staff to Houston by bus</charseq></ldc_scope>
    <anchor><charseq START="183" END="191">evacuated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E5-2" ROLE="Agent">
      <extent><charseq START="171" END="181">The company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E6-1" ROLE="Artifact">
      <extent><charseq START="193" END="201">its staff</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E7-1" ROLE="Destination">
      <extent><charseq START="206" END="212">Houston</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E8-1" ROLE="Vehicle">
      <extent><charseq START="217" END="219">bus</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E10" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0021-E11" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0021-EV4-1">
    <extent><charseq START="249" END="292">a dismissed guard bombed the firm's pipeline</charseq></extent>
    <ldc_scope><charseq START="222" END="292">Investigators
believe that a dismissed guard bombed the firm's pipeline</charseq></ldc_scope>
    <anchor><charseq START="267" END="272">bombed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E10-1" ROLE="Attacker">
      <extent><charseq START="249" END="265">a dismissed guard</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E11-1" ROLE="Target">
      <extent><charseq START="274" END="292">the firm's pipeline</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV5" TYPE="Personnel" SUBTYPE="End-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E10" ROLE="Person"/>
  <event_mention ID="SAMPLE_ENG_0021-EV5-1">
    <extent><charseq START="249" END="265">a dismissed guard</charseq></extent>
    <ldc_scope><charseq START="222" END="292">Investigators
believe that a dismissed guard bombed the firm's pipeline</charseq></ldc_scope>
    <anchor><charseq START="251" END="259">dismissed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E10-1" ROLE="Person">
      <extent><charseq START="249" END="265">a dismissed guard</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0021-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0021-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0021-EV6-1">
    <extent><charseq START="295" END="359">The man, a
resident of Saltgate, was jailed for arson on Saturday</charseq></extent>
    <ldc_scope><charseq START="295" END="359">The man, a
resident of Saltgate, was jailed for arson on Saturday</charseq></ldc_scope>
    <anchor><charseq START="332" END="337">jailed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E10-2" ROLE="Person">
      <extent><charseq START="295" END="301">The man</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-V1-1" ROLE="Crime">
      <extent><charseq START="343" END="347">arson</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-T2-1" ROLE="Time-Within">
      <extent><charseq START="352" END="359">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0021-EV7" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0021-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0021-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0021-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0021-EV7-1">
    <extent><charseq START="413" END="455">Neighbors marched to
the refinery on Sunday</charseq></extent>
    <ldc_scope><charseq START="413" END="480">Neighbors marched to
the refinery on Sunday, calling for its closure</charseq></ldc_scope>
    <anchor><charseq START="423" END="429">marched</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E15-1" ROLE="Entity">
      <extent><charseq START="413" END="421">Neighbors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-E2-2" ROLE="Place">
      <extent><charseq START="434" END="445">the refinery</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0021-T3-1" ROLE="Time-Within">
      <extent><charseq START="450" END="455">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
