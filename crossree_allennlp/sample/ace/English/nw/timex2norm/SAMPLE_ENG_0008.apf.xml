<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0008.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0008">
<entity ID="SAMPLE_ENG_0008-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="69">Mayors of two rival towns</charseq></extent>
    <head><charseq START="45" END="50">Mayors</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E1-2" TYPE="NOM">
    <extent><charseq START="478" END="488">Both
mayors</charseq></extent>
    <head><charseq START="483" END="488">mayors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E2-1" TYPE="NOM">
    <extent><charseq START="55" END="69">two rival towns</charseq></extent>
    <head><charseq START="65" END="69">towns</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E3-1" TYPE="NAM">
    <extent><charseq START="78" END="83">Vienna</charseq></extent>
    <head><charseq START="78" END="83">Vienna</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E3-2" TYPE="NAM">
    <extent><charseq START="204" END="209">Vienna</charseq></extent>
    <head><charseq START="204" END="209">Vienna</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E4-1" TYPE="NOM">
    <extent><charseq START="117" END="151">a disputed dam in the Ferrin Valley</charseq></extent>
    <head><charseq START="128" END="130">dam</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E4-2" TYPE="NOM">
    <extent><charseq START="272" END="278">the dam</charseq></extent>
    <head><charseq START="276" END="278">dam</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E5" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E5-1" TYPE="NAM">
    <extent><charseq START="135" END="151">the Ferrin Valley</charseq></extent>
    <head><charseq START="139" END="151">Ferrin Valley</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E5-2" TYPE="NOM">
    <extent><charseq START="502" END="511">the valley</charseq></extent>
    <head><charseq START="506" END="511">valley</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E6-1" TYPE="NAM">
    <extent><charseq START="154" END="165">Ilka Dremond</charseq></extent>
    <head><charseq START="154" END="165">Ilka Dremond</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E6-2" TYPE="NOM">
    <extent><charseq START="168" END="190">the mayor of Upper Sael</charseq></extent>
    <head><charseq START="172" END="176">mayor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E6-3" TYPE="PRO">
    <extent><charseq START="221" END="223">Her</charseq></extent>
    <head><charseq START="221" END="223">Her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E7-1" TYPE="NAM">
    <extent><charseq START="181" END="190">Upper Sael</charseq></extent>
    <head><charseq START="181" END="190">Upper Sael</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E8" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E8-1" TYPE="NOM">
    <extent><charseq START="214" END="218">train</charseq></extent>
    <head><charseq START="214" END="218">train</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E9-1" TYPE="NOM">
    <extent><charseq START="221" END="230">Her cousin</charseq></extent>
    <head><charseq START="225" END="230">cousin</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E10" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E10-1" TYPE="NAM">
    <extent><charseq START="247" END="278">Norvex Power, which owns the dam</charseq></extent>
    <head><charseq START="247" END="258">Norvex Power</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E10-2" TYPE="PRO">
    <extent><charseq START="261" END="265">which</charseq></extent>
    <head><charseq START="261" END="265">which</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E10-3" TYPE="NOM">
    <extent><charseq START="366" END="385">the Austrian utility</charseq></extent>
    <head><charseq START="379" END="385">utility</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E10-4" TYPE="NAM">
    <extent><charseq START="420" END="431">Norvex Power</charseq></extent>
    <head><charseq START="420" END="431">Norvex Power</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E11-1" TYPE="NOM">
    <extent><charseq START="282" END="304">Farmers from Lower Sael</charseq></extent>
    <head><charseq START="282" END="288">Farmers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E11-2" TYPE="PRO">
    <extent><charseq START="357" END="360">They</charseq></extent>
    <head><charseq START="357" END="360">They</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0008-E11-3" TYPE="NOM">
    <extent><charseq START="447" END="457">the farmers</charseq></extent>
    <head><charseq START="451" END="457">farmers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E12-1" TYPE="NAM">
    <extent><charseq START="295" END="304">Lower Sael</charseq></extent>
    <head><charseq START="295" END="304">Lower Sael</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E13" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E13-1" TYPE="NOM">
    <extent><charseq START="327" END="335">the hotel</charseq></extent>
    <head><charseq START="331" END="335">hotel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0008-E14" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0008-E14-1" TYPE="NAM">
    <extent><charseq START="370" END="377">Austrian</charseq></extent>
    <head><charseq START="370" END="377">Austrian</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0008-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0008-V1-1">
    <extent><charseq START="459" END="475">two million euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0008-T1">
  <timex2_mention ID="SAMPLE_ENG_0008-T1-1">
    <extent><charseq START="88" END="93">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0008-T2">
  <timex2_mention ID="SAMPLE_ENG_0008-T2-1">
    <extent><charseq START="412" END="417">summer</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0008-T3">
  <timex2_mention ID="SAMPLE_ENG_0008-T3-1">
    <extent><charseq START="516" END="524">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0008-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0008-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R1-1">
    <extent><charseq START="45" END="69">Mayors of two rival towns</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="69">Mayors of two rival towns</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E2-1" ROLE="Arg-2">
      <extent><charseq START="55" END="69">two rival towns</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0008-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R2-1">
    <extent><charseq START="45" END="83">Mayors of two rival towns met in Vienna</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="69">Mayors of two rival towns</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E3-1" ROLE="Arg-2">
      <extent><charseq START="78" END="83">Vienna</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0008-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R3-1">
    <extent><charseq START="117" END="151">a disputed dam in the Ferrin Valley</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E4-1" ROLE="Arg-1">
      <extent><charseq START="117" END="151">a disputed dam in the Ferrin Valley</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E5-1" ROLE="Arg-2">
      <extent><charseq START="135" END="151">the Ferrin Valley</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0008-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R4-1">
    <extent><charseq START="168" END="190">the mayor of Upper Sael</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E6-2" ROLE="Arg-1">
      <extent><charseq START="168" END="190">the mayor of Upper Sael</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E7-1" ROLE="Arg-2">
      <extent><charseq START="181" END="190">Upper Sael</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0008-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R5-1">
    <extent><charseq START="154" END="209">Ilka Dremond,
the mayor of Upper Sael, arrived in Vienna</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E6-1" ROLE="Arg-1">
      <extent><charseq START="154" END="165">Ilka Dremond</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E3-2" ROLE="Arg-2">
      <extent><charseq START="204" END="209">Vienna</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0008-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R6-1">
    <extent><charseq START="221" END="230">Her cousin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E6-3" ROLE="Arg-1">
      <extent><charseq START="221" END="223">Her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E9-1" ROLE="Arg-2">
      <extent><charseq START="221" END="230">Her cousin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0008-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R7-1">
    <extent><charseq START="221" END="278">Her cousin is
employed by Norvex Power, which owns the dam</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E9-1" ROLE="Arg-1">
      <extent><charseq START="221" END="230">Her cousin</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E10-1" ROLE="Arg-2">
      <extent><charseq START="247" END="278">Norvex Power, which owns the dam</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0008-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R8-1">
    <extent><charseq START="261" END="278">which owns the dam</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E10-2" ROLE="Arg-1">
      <extent><charseq START="261" END="265">which</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E4-2" ROLE="Arg-2">
      <extent><charseq START="272" END="278">the dam</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R9" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0008-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R9-1">
    <extent><charseq START="282" END="304">Farmers from Lower Sael</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E11-1" ROLE="Arg-1">
      <extent><charseq START="282" END="304">Farmers from Lower Sael</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E12-1" ROLE="Arg-2">
      <extent><charseq START="295" END="304">Lower Sael</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0008-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R10-1">
    <extent><charseq START="282" END="335">Farmers from Lower Sael demonstrated outside the hotel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E11-1" ROLE="Arg-1">
      <extent><charseq START="282" END="304">Farmers from Lower Sael</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E13-1" ROLE="Arg-2">
      <extent><charseq START="327" END="335">the hotel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0008-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R11-1">
    <extent><charseq START="366" END="385">the Austrian utility</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E10-3" ROLE="Arg-1">
      <extent><charseq START="366" END="385">the Austrian utility</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E14-1" ROLE="Arg-2">
      <extent><charseq START="370" END="377">Austrian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0008-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0008-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0008-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0008-R12-1">
    <extent><charseq START="478" END="511">Both
mayors returned to the valley</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E1-2" ROLE="Arg-1">
      <extent><charseq START="478" END="488">Both
mayors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0008-E5-2" ROLE="Arg-2">
      <extent><charseq START="502" END="511">the valley</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0008-EV1" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0008-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0008-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0008-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0008-EV1-1">
    <extent><charseq START="45" END="93">Mayors of two rival towns met in Vienna on Monday</charseq></extent>
    <ldc_scope><charseq START="45" END="93">Mayors of two rival towns met in Vienna on Monday</charseq></ldc_scope>
    <anchor><charseq START="71" END="73">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="69">Mayors of two rival towns</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E3-1" ROLE="Place">
      <extent><charseq START="78" END="83">Vienna</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-T1-1" ROLE="Time-Within">
      <extent><charseq START="88" END="93">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0008-EV2-1">
    <extent><charseq START="101" END="105">talks</charseq></extent>
    <ldc_scope><charseq START="97" END="151">The talks concerned a disputed dam in the Ferrin Valley</charseq></ldc_scope>
    <anchor><charseq START="101" END="105">talks</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0008-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0008-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0008-E8" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0008-EV3-1">
    <extent><charseq START="154" END="218">Ilka Dremond,
the mayor of Upper Sael, arrived in Vienna by train</charseq></extent>
    <ldc_scope><charseq START="154" END="218">Ilka Dremond,
the mayor of Upper Sael, arrived in Vienna by train</charseq></ldc_scope>
    <anchor><charseq START="193" END="199">arrived</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E6-1" ROLE="Artifact">
      <extent><charseq START="154" END="165">Ilka Dremond</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E3-2" ROLE="Destination">
      <extent><charseq START="204" END="209">Vienna</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E8-1" ROLE="Vehicle">
      <extent><charseq START="214" END="218">train</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0008-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0008-E13" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0008-EV4-1">
    <extent><charseq START="282" END="335">Farmers from Lower Sael demonstrated outside the hotel</charseq></extent>
    <ldc_scope><charseq START="282" END="354">Farmers from Lower Sael demonstrated outside the hotel during the
meeting</charseq></ldc_scope>
    <anchor><charseq START="306" END="317">demonstrated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E11-1" ROLE="Entity">
      <extent><charseq START="282" END="304">Farmers from Lower Sael</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E13-1" ROLE="Place">
      <extent><charseq START="327" END="335">the hotel</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0008-EV5-1">
    <extent><charseq START="348" END="354">meeting</charseq></extent>
    <ldc_scope><charseq START="282" END="354">Farmers from Lower Sael demonstrated outside the hotel during the
meeting</charseq></ldc_scope>
    <anchor><charseq START="348" END="354">meeting</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0008-E10" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0008-E11" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0008-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0008-EV6-1">
    <extent><charseq START="420" END="475">Norvex Power agreed to pay the farmers two million euros</charseq></extent>
    <ldc_scope><charseq START="420" END="475">Norvex Power agreed to pay the farmers two million euros</charseq></ldc_scope>
    <anchor><charseq START="443" END="445">pay</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E10-4" ROLE="Giver">
      <extent><charseq START="420" END="431">Norvex Power</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E11-3" ROLE="Recipient">
      <extent><charseq START="447" END="457">the farmers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-V1-1" ROLE="Money">
      <extent><charseq START="459" END="475">two million euros</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0008-EV7" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0008-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0008-E5" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0008-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0008-EV7-1">
    <extent><charseq START="478" END="524">Both
mayors returned to the valley on Wednesday</charseq></extent>
    <ldc_scope><charseq START="478" END="544">Both
mayors returned to the valley on Wednesday without a statement</charseq></ldc_scope>
    <anchor><charseq START="490" END="497">returned</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E1-2" ROLE="Artifact">
      <extent><charseq START="478" END="488">Both
mayors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-E5-2" ROLE="Destination">
      <extent><charseq START="502" END="511">the valley</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0008-T3-1" ROLE="Time-Within">
      <extent><charseq START="516" END="524">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
