<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0018.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0018">
<entity ID="SAMPLE_ENG_0018-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="65">Fishermen from Skarra</charseq></extent>
    <head><charseq START="45" END="53">Fishermen</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E1-2" TYPE="PRO">
    <extent><charseq START="122" END="125">They</charseq></extent>
    <head><charseq START="122" END="125">They</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E1-3" TYPE="PRO">
    <extent><charseq START="156" END="160">their</charseq></extent>
    <head><charseq START="156" END="160">their</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E1-4" TYPE="NOM">
    <extent><charseq START="471" END="483">the fishermen</charseq></extent>
    <head><charseq START="475" END="483">fishermen</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E2-1" TYPE="NAM">
    <extent><charseq START="60" END="65">Skarra</charseq></extent>
    <head><charseq START="60" END="65">Skarra</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E2-2" TYPE="NAM">
    <extent><charseq START="486" END="491">Skarra</charseq></extent>
    <head><charseq START="486" END="491">Skarra</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E2-3" TYPE="NOM">
    <extent><charseq START="494" END="515">a small port in Norway</charseq></extent>
    <head><charseq START="502" END="505">port</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E3-1" TYPE="NAM">
    <extent><charseq START="83" END="86">Oslo</charseq></extent>
    <head><charseq START="83" END="86">Oslo</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E3-2" TYPE="NOM">
    <extent><charseq START="141" END="151">the capital</charseq></extent>
    <head><charseq START="145" END="151">capital</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E4-1" TYPE="NOM">
    <extent><charseq START="108" END="119">salmon
farms</charseq></extent>
    <head><charseq START="115" END="119">farms</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E4-2" TYPE="NOM">
    <extent><charseq START="174" END="182">The farms</charseq></extent>
    <head><charseq START="178" END="182">farms</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E5" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E5-1" TYPE="NOM">
    <extent><charseq START="156" END="170">their own boats</charseq></extent>
    <head><charseq START="166" END="170">boats</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E6-1" TYPE="NAM">
    <extent><charseq START="194" END="208">Nordlys Harvest</charseq></extent>
    <head><charseq START="194" END="208">Nordlys Harvest</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E6-2" TYPE="NOM">
    <extent><charseq START="211" END="234">a unit of Veltrane Foods</charseq></extent>
    <head><charseq START="213" END="216">unit</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E6-3" TYPE="NOM">
    <extent><charseq START="270" END="280">the company</charseq></extent>
    <head><charseq START="274" END="280">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E7-1" TYPE="NAM">
    <extent><charseq START="221" END="234">Veltrane Foods</charseq></extent>
    <head><charseq START="221" END="234">Veltrane Foods</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E7-2" TYPE="NOM">
    <extent><charseq START="417" END="433">The
Belgian owner</charseq></extent>
    <head><charseq START="429" END="433">owner</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E8-1" TYPE="NOM">
    <extent><charseq START="237" END="247">A
protester</charseq></extent>
    <head><charseq START="239" END="247">protester</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E8-2" TYPE="NOM">
    <extent><charseq START="368" END="379">the attacker</charseq></extent>
    <head><charseq START="372" END="379">attacker</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E8-3" TYPE="PRO">
    <extent><charseq START="385" END="387">his</charseq></extent>
    <head><charseq START="385" END="387">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E9-1" TYPE="NOM">
    <extent><charseq START="257" END="280">a manager of the company</charseq></extent>
    <head><charseq START="259" END="265">manager</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E9-2" TYPE="NOM">
    <extent><charseq START="295" END="328">The manager,
who was slightly hurt</charseq></extent>
    <head><charseq START="299" END="305">manager</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E9-3" TYPE="PRO">
    <extent><charseq START="308" END="310">who</charseq></extent>
    <head><charseq START="308" END="310">who</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0018-E9-4" TYPE="PRO">
    <extent><charseq START="343" END="345">his</charseq></extent>
    <head><charseq START="343" END="345">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E10-1" TYPE="NOM">
    <extent><charseq START="285" END="292">the pier</charseq></extent>
    <head><charseq START="289" END="292">pier</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E11-1" TYPE="NOM">
    <extent><charseq START="343" END="352">his office</charseq></extent>
    <head><charseq START="347" END="352">office</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E12-1" TYPE="NOM">
    <extent><charseq START="356" END="361">Police</charseq></extent>
    <head><charseq START="356" END="361">Police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E13-1" TYPE="NOM">
    <extent><charseq START="385" END="391">his son</charseq></extent>
    <head><charseq START="389" END="391">son</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E14" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E14-1" TYPE="NAM">
    <extent><charseq START="421" END="427">Belgian</charseq></extent>
    <head><charseq START="421" END="427">Belgian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0018-E15" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0018-E15-1" TYPE="NAM">
    <extent><charseq START="510" END="515">Norway</charseq></extent>
    <head><charseq START="510" END="515">Norway</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0018-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0018-V1-1">
    <extent><charseq START="454" END="466">600,000 euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0018-T1">
  <timex2_mention ID="SAMPLE_ENG_0018-T1-1">
    <extent><charseq START="91" END="98">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0018-T2">
  <timex2_mention ID="SAMPLE_ENG_0018-T2-1">
    <extent><charseq START="409" END="414">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0018-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R1-1">
    <extent><charseq START="45" END="65">Fishermen from Skarra</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="65">Fishermen from Skarra</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E2-1" ROLE="Arg-2">
      <extent><charseq START="60" END="65">Skarra</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R2-1">
    <extent><charseq START="45" END="86">Fishermen from Skarra demonstrated in Oslo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="65">Fishermen from Skarra</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E3-1" ROLE="Arg-2">
      <extent><charseq START="83" END="86">Oslo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R3-1">
    <extent><charseq START="122" END="151">They had sailed to the capital</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E1-2" ROLE="Arg-1">
      <extent><charseq START="122" END="125">They</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E3-2" ROLE="Arg-2">
      <extent><charseq START="141" END="151">the capital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R4-1">
    <extent><charseq START="156" END="170">their own boats</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E1-3" ROLE="Arg-1">
      <extent><charseq START="156" END="160">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E5-1" ROLE="Arg-2">
      <extent><charseq START="156" END="170">their own boats</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0018-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R5-1">
    <extent><charseq START="174" END="208">The farms belong to Nordlys Harvest</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E6-1" ROLE="Arg-1">
      <extent><charseq START="194" END="208">Nordlys Harvest</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E4-2" ROLE="Arg-2">
      <extent><charseq START="174" END="182">The farms</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R6" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0018-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R6-1">
    <extent><charseq START="211" END="234">a unit of Veltrane Foods</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E6-2" ROLE="Arg-1">
      <extent><charseq START="211" END="234">a unit of Veltrane Foods</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E7-1" ROLE="Arg-2">
      <extent><charseq START="221" END="234">Veltrane Foods</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R7-1">
    <extent><charseq START="257" END="280">a manager of the company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E9-1" ROLE="Arg-1">
      <extent><charseq START="257" END="280">a manager of the company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E6-3" ROLE="Arg-2">
      <extent><charseq START="270" END="280">the company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R8-1">
    <extent><charseq START="257" END="292">a manager of the company on the pier</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E9-1" ROLE="Arg-1">
      <extent><charseq START="257" END="280">a manager of the company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E10-1" ROLE="Arg-2">
      <extent><charseq START="285" END="292">the pier</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R9-1">
    <extent><charseq START="295" END="352">The manager,
who was slightly hurt, returned to his office</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E9-2" ROLE="Arg-1">
      <extent><charseq START="295" END="328">The manager,
who was slightly hurt</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E11-1" ROLE="Arg-2">
      <extent><charseq START="343" END="352">his office</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R10-1">
    <extent><charseq START="343" END="352">his office</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E9-4" ROLE="Arg-1">
      <extent><charseq START="343" END="345">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E11-1" ROLE="Arg-2">
      <extent><charseq START="343" END="352">his office</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R11" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0018-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R11-1">
    <extent><charseq START="385" END="391">his son</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E8-3" ROLE="Arg-1">
      <extent><charseq START="385" END="387">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E13-1" ROLE="Arg-2">
      <extent><charseq START="385" END="391">his son</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0018-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R12-1">
    <extent><charseq START="417" END="433">The
Belgian owner</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E7-2" ROLE="Arg-1">
      <extent><charseq START="417" END="433">The
Belgian owner</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E14-1" ROLE="Arg-2">
      <extent><charseq START="421" END="427">Belgian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0018-R13" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0018-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0018-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0018-R13-1">
    <extent><charseq START="494" END="515">a small port in Norway</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E2-3" ROLE="Arg-1">
      <extent><charseq START="494" END="515">a small port in Norway</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0018-E15-1" ROLE="Arg-2">
      <extent><charseq START="510" END="515">Norway</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0018-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0018-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0018-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0018-EV1-1">
    <extent><charseq START="45" END="98">Fishermen from Skarra demonstrated in Oslo on Saturday</charseq></extent>
    <ldc_scope><charseq START="45" END="119">Fishermen from Skarra demonstrated in Oslo on Saturday against salmon
farms</charseq></ldc_scope>
    <anchor><charseq START="67" END="78">demonstrated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="65">Fishermen from Skarra</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E3-1" ROLE="Place">
      <extent><charseq START="83" END="86">Oslo</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-T1-1" ROLE="Time-Within">
      <extent><charseq START="91" END="98">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0018-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0018-E5" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0018-EV2-1">
    <extent><charseq START="122" END="170">They had sailed to the capital in their own boats</charseq></extent>
    <ldc_scope><charseq START="122" END="170">They had sailed to the capital in their own boats</charseq></ldc_scope>
    <anchor><charseq START="131" END="136">sailed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E1-2" ROLE="Artifact">
      <extent><charseq START="122" END="125">They</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E3-2" ROLE="Destination">
      <extent><charseq START="141" END="151">the capital</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E5-1" ROLE="Vehicle">
      <extent><charseq START="156" END="170">their own boats</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E8" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0018-E10" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0018-EV3-1">
    <extent><charseq START="237" END="292">A
protester punched a manager of the company on the pier</charseq></extent>
    <ldc_scope><charseq START="237" END="292">A
protester punched a manager of the company on the pier</charseq></ldc_scope>
    <anchor><charseq START="249" END="255">punched</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E8-1" ROLE="Attacker">
      <extent><charseq START="237" END="247">A
protester</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E9-1" ROLE="Target">
      <extent><charseq START="257" END="280">a manager of the company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E10-1" ROLE="Place">
      <extent><charseq START="285" END="292">the pier</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0018-EV4-1">
    <extent><charseq START="308" END="328">who was slightly hurt</charseq></extent>
    <ldc_scope><charseq START="295" END="352">The manager,
who was slightly hurt, returned to his office</charseq></ldc_scope>
    <anchor><charseq START="325" END="328">hurt</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E9-3" ROLE="Victim">
      <extent><charseq START="308" END="310">who</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E9" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0018-E11" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0018-EV5-1">
    <extent><charseq START="295" END="352">The manager,
who was slightly hurt, returned to his office</charseq></extent>
    <ldc_scope><charseq START="295" END="352">The manager,
who was slightly hurt, returned to his office</charseq></ldc_scope>
    <anchor><charseq START="331" END="338">returned</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E9-2" ROLE="Artifact">
      <extent><charseq START="295" END="328">The manager,
who was slightly hurt</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E11-1" ROLE="Destination">
      <extent><charseq START="343" END="352">his office</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0018-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0018-E8" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0018-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0018-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0018-EV6-1">
    <extent><charseq START="356" END="414">Police took the attacker and his son into custody on Sunday</charseq></extent>
    <ldc_scope><charseq START="356" END="414">Police took the attacker and his son into custody on Sunday</charseq></ldc_scope>
    <anchor><charseq START="398" END="404">custody</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E12-1" ROLE="Agent">
      <extent><charseq START="356" END="361">Police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E8-2" ROLE="Person">
      <extent><charseq START="368" END="379">the attacker</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E13-1" ROLE="Person">
      <extent><charseq START="385" END="391">his son</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-T2-1" ROLE="Time-Within">
      <extent><charseq START="409" END="414">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0018-EV7" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0018-E7" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0018-E1" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0018-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0018-EV7-1">
    <extent><charseq START="417" END="483">The
Belgian owner has offered to pay 600,000 euros to the fishermen</charseq></extent>
    <ldc_scope><charseq START="417" END="483">The
Belgian owner has offered to pay 600,000 euros to the fishermen</charseq></ldc_scope>
    <anchor><charseq START="450" END="452">pay</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E7-2" ROLE="Giver">
      <extent><charseq START="417" END="433">The
Belgian owner</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-E1-4" ROLE="Recipient">
      <extent><charseq START="471" END="483">the fishermen</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0018-V1-1" ROLE="Money">
      <extent><charseq START="454" END="466">600,000 euros</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
