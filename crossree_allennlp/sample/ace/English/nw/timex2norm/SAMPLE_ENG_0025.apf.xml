<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0025.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0025">
<entity ID="SAMPLE_ENG_0025-E1" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="73">A plane belonging to Tern Air</charseq></extent>
    <head><charseq START="47" END="51">plane</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E2-1" TYPE="NAM">
    <extent><charseq START="66" END="73">Tern Air</charseq></extent>
    <head><charseq START="66" END="73">Tern Air</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E2-2" TYPE="NAM">
    <extent><charseq START="306" END="313">Tern
Air</charseq></extent>
    <head><charseq START="306" END="313">Tern
Air</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E2-3" TYPE="NOM">
    <extent><charseq START="316" END="345">an affiliate of Meridew Travel</charseq></extent>
    <head><charseq START="319" END="327">affiliate</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E2-4" TYPE="PRO">
    <extent><charseq START="357" END="359">its</charseq></extent>
    <head><charseq START="357" END="359">its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E2-5" TYPE="NOM">
    <extent><charseq START="377" END="387">The
airline</charseq></extent>
    <head><charseq START="381" END="387">airline</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E2-6" TYPE="NOM">
    <extent><charseq START="503" END="513">The
carrier</charseq></extent>
    <head><charseq START="507" END="513">carrier</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E3" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E3-1" TYPE="NOM">
    <extent><charseq START="86" END="107">an island in Indonesia</charseq></extent>
    <head><charseq START="89" END="94">island</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E4" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E4-1" TYPE="NAM">
    <extent><charseq START="99" END="107">Indonesia</charseq></extent>
    <head><charseq START="99" END="107">Indonesia</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E5-1" TYPE="NOM">
    <extent><charseq START="120" END="128">The pilot</charseq></extent>
    <head><charseq START="124" END="128">pilot</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E5-2" TYPE="NOM">
    <extent><charseq START="131" END="152">a citizen of Australia</charseq></extent>
    <head><charseq START="133" END="139">citizen</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E5-3" TYPE="NOM">
    <extent><charseq START="409" END="417">the pilot</charseq></extent>
    <head><charseq START="413" END="417">pilot</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E6-1" TYPE="NAM">
    <extent><charseq START="144" END="152">Australia</charseq></extent>
    <head><charseq START="144" END="152">Australia</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E7-1" TYPE="NOM">
    <extent><charseq START="177" END="190">Six
passengers</charseq></extent>
    <head><charseq START="181" END="190">passengers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E7-2" TYPE="PRO">
    <extent><charseq START="264" END="267">them</charseq></extent>
    <head><charseq START="264" END="267">them</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0025-E7-3" TYPE="NOM">
    <extent><charseq START="488" END="500">the survivors</charseq></extent>
    <head><charseq START="492" END="500">survivors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E8-1" TYPE="NOM">
    <extent><charseq START="224" END="239">a nearby village</charseq></extent>
    <head><charseq START="233" END="239">village</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E9-1" TYPE="NOM">
    <extent><charseq START="243" END="250">Rescuers</charseq></extent>
    <head><charseq START="243" END="250">Rescuers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E10" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E10-1" TYPE="NAM">
    <extent><charseq START="272" END="278">Jakarta</charseq></extent>
    <head><charseq START="272" END="278">Jakarta</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E11" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E11-1" TYPE="NOM">
    <extent><charseq START="283" END="292">helicopter</charseq></extent>
    <head><charseq START="283" END="292">helicopter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E12" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E12-1" TYPE="NAM">
    <extent><charseq START="332" END="345">Meridew Travel</charseq></extent>
    <head><charseq START="332" END="345">Meridew Travel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E13" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E13-1" TYPE="NOM">
    <extent><charseq START="357" END="374">its other aircraft</charseq></extent>
    <head><charseq START="367" END="374">aircraft</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E14-1" TYPE="NOM">
    <extent><charseq START="377" END="399">The
airline's president</charseq></extent>
    <head><charseq START="391" END="399">president</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E15-1" TYPE="NOM">
    <extent><charseq START="409" END="427">the pilot's parents</charseq></extent>
    <head><charseq START="421" END="427">parents</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E16-1" TYPE="NAM">
    <extent><charseq START="432" END="436">Perth</charseq></extent>
    <head><charseq START="432" END="436">Perth</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E17" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E17-1" TYPE="NAM">
    <extent><charseq START="442" END="450">Singapore</charseq></extent>
    <head><charseq START="442" END="450">Singapore</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E18" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E18-1" TYPE="NOM">
    <extent><charseq START="440" END="458">A Singapore insurer</charseq></extent>
    <head><charseq START="452" END="458">insurer</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0025-E19" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0025-E19-1" TYPE="NAM">
    <extent><charseq START="525" END="536">Sari Wendaru</charseq></extent>
    <head><charseq START="525" END="536">Sari Wendaru</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0025-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0025-V1-1">
    <extent><charseq START="469" END="483">200,000 dollars</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0025-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0025-V2-1">
    <extent><charseq START="541" END="551">chief pilot</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0025-T1">
  <timex2_mention ID="SAMPLE_ENG_0025-T1-1">
    <extent><charseq START="112" END="117">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0025-T2">
  <timex2_mention ID="SAMPLE_ENG_0025-T2-1">
    <extent><charseq START="297" END="303">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0025-T3">
  <timex2_mention ID="SAMPLE_ENG_0025-T3-1">
    <extent><charseq START="553" END="561">yesterday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0025-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R1-1">
    <extent><charseq START="45" END="73">A plane belonging to Tern Air</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E2-1" ROLE="Arg-1">
      <extent><charseq START="66" END="73">Tern Air</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="73">A plane belonging to Tern Air</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0025-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R2-1">
    <extent><charseq START="86" END="107">an island in Indonesia</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E3-1" ROLE="Arg-1">
      <extent><charseq START="86" END="107">an island in Indonesia</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E4-1" ROLE="Arg-2">
      <extent><charseq START="99" END="107">Indonesia</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0025-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R3-1">
    <extent><charseq START="131" END="152">a citizen of Australia</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E5-2" ROLE="Arg-1">
      <extent><charseq START="131" END="152">a citizen of Australia</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E6-1" ROLE="Arg-2">
      <extent><charseq START="144" END="152">Australia</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R4-1">
    <extent><charseq START="177" END="239">Six
passengers suffered injuries but walked to a nearby village</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E7-1" ROLE="Arg-1">
      <extent><charseq START="177" END="190">Six
passengers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E8-1" ROLE="Arg-2">
      <extent><charseq START="224" END="239">a nearby village</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R5-1">
    <extent><charseq START="264" END="278">them to Jakarta</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E7-2" ROLE="Arg-1">
      <extent><charseq START="264" END="267">them</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E10-1" ROLE="Arg-2">
      <extent><charseq START="272" END="278">Jakarta</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R6" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R6-1">
    <extent><charseq START="316" END="345">an affiliate of Meridew Travel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E2-3" ROLE="Arg-1">
      <extent><charseq START="316" END="345">an affiliate of Meridew Travel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E12-1" ROLE="Arg-2">
      <extent><charseq START="332" END="345">Meridew Travel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R7-1">
    <extent><charseq START="357" END="374">its other aircraft</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E2-4" ROLE="Arg-1">
      <extent><charseq START="357" END="359">its</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E13-1" ROLE="Arg-2">
      <extent><charseq START="357" END="374">its other aircraft</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0025-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R8-1">
    <extent><charseq START="377" END="399">The
airline's president</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E14-1" ROLE="Arg-1">
      <extent><charseq START="377" END="399">The
airline's president</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E2-5" ROLE="Arg-2">
      <extent><charseq START="377" END="387">The
airline</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0025-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R9-1">
    <extent><charseq START="409" END="427">the pilot's parents</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E5-3" ROLE="Arg-1">
      <extent><charseq START="409" END="417">the pilot</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E15-1" ROLE="Arg-2">
      <extent><charseq START="409" END="427">the pilot's parents</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0025-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R10-1">
    <extent><charseq START="377" END="436">The
airline's president visited the pilot's parents in Perth</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E14-1" ROLE="Arg-1">
      <extent><charseq START="377" END="399">The
airline's president</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E16-1" ROLE="Arg-2">
      <extent><charseq START="432" END="436">Perth</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0025-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R11-1">
    <extent><charseq START="440" END="458">A Singapore insurer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E18-1" ROLE="Arg-1">
      <extent><charseq START="440" END="458">A Singapore insurer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E17-1" ROLE="Arg-2">
      <extent><charseq START="442" END="450">Singapore</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0025-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0025-E19" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0025-R12-1">
    <extent><charseq START="503" END="536">The
carrier appointed Sari Wendaru</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E19-1" ROLE="Arg-1">
      <extent><charseq START="525" END="536">Sari Wendaru</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0025-E2-6" ROLE="Arg-2">
      <extent><charseq START="503" END="513">The
carrier</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0025-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E5" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0025-EV1-1">
    <extent><charseq START="120" END="158">The pilot, a citizen of Australia, died</charseq></extent>
    <ldc_scope><charseq START="120" END="174">The pilot, a citizen of Australia, died in the accident</charseq></ldc_scope>
    <anchor><charseq START="155" END="158">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E5-1" ROLE="Victim">
      <extent><charseq START="120" END="128">The pilot</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0025-EV2-1">
    <extent><charseq START="177" END="208">Six
passengers suffered injuries</charseq></extent>
    <ldc_scope><charseq START="177" END="239">Six
passengers suffered injuries but walked to a nearby village</charseq></ldc_scope>
    <anchor><charseq START="201" END="208">injuries</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E7-1" ROLE="Victim">
      <extent><charseq START="177" END="190">Six
passengers</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0025-E8" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0025-EV3-1">
    <extent><charseq START="177" END="239">Six
passengers suffered injuries but walked to a nearby village</charseq></extent>
    <ldc_scope><charseq START="177" END="239">Six
passengers suffered injuries but walked to a nearby village</charseq></ldc_scope>
    <anchor><charseq START="214" END="219">walked</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E7-1" ROLE="Artifact">
      <extent><charseq START="177" END="190">Six
passengers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E8-1" ROLE="Destination">
      <extent><charseq START="224" END="239">a nearby village</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E9" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0025-E10" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0025-E11" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0025-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0025-EV4-1">
    <extent><charseq START="243" END="303">Rescuers transported them to Jakarta by helicopter on Tuesday</charseq></extent>
    <ldc_scope><charseq START="243" END="303">Rescuers transported them to Jakarta by helicopter on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="252" END="262">transported</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E9-1" ROLE="Agent">
      <extent><charseq START="243" END="250">Rescuers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E7-2" ROLE="Artifact">
      <extent><charseq START="264" END="267">them</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E10-1" ROLE="Destination">
      <extent><charseq START="272" END="278">Jakarta</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E11-1" ROLE="Vehicle">
      <extent><charseq START="283" END="292">helicopter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-T2-1" ROLE="Time-Within">
      <extent><charseq START="297" END="303">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0025-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0025-E16" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0025-EV5-1">
    <extent><charseq START="377" END="436">The
airline's president visited the pilot's parents in Perth</charseq></extent>
    <ldc_scope><charseq START="377" END="436">The
airline's president visited the pilot's parents in Perth</charseq></ldc_scope>
    <anchor><charseq START="401" END="407">visited</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E14-1" ROLE="Entity">
      <extent><charseq START="377" END="399">The
airline's president</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E15-1" ROLE="Entity">
      <extent><charseq START="409" END="427">the pilot's parents</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E16-1" ROLE="Place">
      <extent><charseq START="432" END="436">Perth</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0025-E18" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0025-E7" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0025-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0025-EV6-1">
    <extent><charseq START="440" END="500">A Singapore insurer will pay 200,000 dollars to the survivors</charseq></extent>
    <ldc_scope><charseq START="440" END="500">A Singapore insurer will pay 200,000 dollars to the survivors</charseq></ldc_scope>
    <anchor><charseq START="465" END="467">pay</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E18-1" ROLE="Giver">
      <extent><charseq START="440" END="458">A Singapore insurer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E7-3" ROLE="Recipient">
      <extent><charseq START="488" END="500">the survivors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-V1-1" ROLE="Money">
      <extent><charseq START="469" END="483">200,000 dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0025-EV7" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0025-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0025-E19" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0025-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0025-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0025-EV7-1">
    <extent><charseq START="503" END="561">The
carrier appointed Sari Wendaru as chief pilot yesterday</charseq></extent>
    <ldc_scope><charseq START="503" END="561">The
carrier appointed Sari Wendaru as chief pilot yesterday</charseq></ldc_scope>
    <anchor><charseq START="515" END="523">appointed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E2-6" ROLE="Entity">
      <extent><charseq START="503" END="513">The
carrier</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-E19-1" ROLE="Person">
      <extent><charseq START="525" END="536">Sari Wendaru</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-V2-1" ROLE="Position">
      <extent><charseq START="541" END="551">chief pilot</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0025-T3-1" ROLE="Time-Within">
      <extent><charseq START="553" END="561">yesterday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
