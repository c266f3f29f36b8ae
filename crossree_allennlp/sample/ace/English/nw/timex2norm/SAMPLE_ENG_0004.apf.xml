<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0004.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0004">
<entity ID="SAMPLE_ENG_0004-E1" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="79">A ferry owned by Selkirk Wave Lines</charseq></extent>
    <head><charseq START="47" END="51">ferry</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E1-2" TYPE="NOM">
    <extent><charseq START="220" END="228">The ferry</charseq></extent>
    <head><charseq START="224" END="228">ferry</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E2-1" TYPE="NAM">
    <extent><charseq START="62" END="79">Selkirk Wave Lines</charseq></extent>
    <head><charseq START="62" END="79">Selkirk Wave Lines</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E2-2" TYPE="NOM">
    <extent><charseq START="385" END="395">the company</charseq></extent>
    <head><charseq START="389" END="395">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E2-3" TYPE="NOM">
    <extent><charseq START="408" END="425">The Norwegian firm</charseq></extent>
    <head><charseq START="422" END="425">firm</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E3-1" TYPE="NAM">
    <extent><charseq START="91" END="100">Port Avlin</charseq></extent>
    <head><charseq START="91" END="100">Port Avlin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E3-2" TYPE="NAM">
    <extent><charseq START="207" END="216">Port Avlin</charseq></extent>
    <head><charseq START="207" END="216">Port Avlin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E3-3" TYPE="NAM">
    <extent><charseq START="484" END="493">Port Avlin</charseq></extent>
    <head><charseq START="484" END="493">Port Avlin</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E4-1" TYPE="NOM">
    <extent><charseq START="113" END="128">Three passengers</charseq></extent>
    <head><charseq START="119" END="128">passengers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E4-2" TYPE="NOM">
    <extent><charseq START="355" END="365">the victims</charseq></extent>
    <head><charseq START="359" END="365">victims</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E5-1" TYPE="NOM">
    <extent><charseq START="143" END="154">nine sailors</charseq></extent>
    <head><charseq START="148" END="154">sailors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E6" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E6-1" TYPE="NOM">
    <extent><charseq START="169" END="172">navy</charseq></extent>
    <head><charseq START="169" END="172">navy</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E7" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E7-1" TYPE="NOM">
    <extent><charseq START="167" END="183">A navy
helicopter</charseq></extent>
    <head><charseq START="174" END="183">helicopter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E8-1" TYPE="NOM">
    <extent><charseq START="190" END="202">the survivors</charseq></extent>
    <head><charseq START="194" END="202">survivors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E9-1" TYPE="NOM">
    <extent><charseq START="220" END="238">The ferry's captain</charseq></extent>
    <head><charseq START="232" END="238">captain</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E9-2" TYPE="NAM">
    <extent><charseq START="241" END="253">Joren Maddick</charseq></extent>
    <head><charseq START="241" END="253">Joren Maddick</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E9-3" TYPE="PRO">
    <extent><charseq START="295" END="297">His</charseq></extent>
    <head><charseq START="295" END="297">His</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E9-4" TYPE="PRO">
    <extent><charseq START="324" END="325">he</charseq></extent>
    <head><charseq START="324" END="325">he</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E10-1" TYPE="NOM">
    <extent><charseq START="295" END="302">His wife</charseq></extent>
    <head><charseq START="299" END="302">wife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E11-1" TYPE="NOM">
    <extent><charseq START="309" END="317">reporters</charseq></extent>
    <head><charseq START="309" END="317">reporters</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E12-1" TYPE="NOM">
    <extent><charseq START="342" END="365">Relatives of
the victims</charseq></extent>
    <head><charseq START="342" END="350">Relatives</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0004-E12-2" TYPE="NOM">
    <extent><charseq START="432" END="442">each family</charseq></extent>
    <head><charseq START="437" END="442">family</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E13" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E13-1" TYPE="NOM">
    <extent><charseq START="385" END="404">the company's office</charseq></extent>
    <head><charseq START="399" END="404">office</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E14" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E14-1" TYPE="NAM">
    <extent><charseq START="412" END="420">Norwegian</charseq></extent>
    <head><charseq START="412" END="420">Norwegian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0004-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0004-E15-1" TYPE="NOM">
    <extent><charseq START="470" END="493">The
harbor of Port Avlin</charseq></extent>
    <head><charseq START="474" END="479">harbor</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0004-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0004-V1-1">
    <extent><charseq START="273" END="282">negligence</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0004-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0004-V2-1">
    <extent><charseq START="444" END="455">50,000 euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0004-T1">
  <timex2_mention ID="SAMPLE_ENG_0004-T1-1">
    <extent><charseq START="105" END="110">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0004-T2">
  <timex2_mention ID="SAMPLE_ENG_0004-T2-1">
    <extent><charseq START="287" END="292">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0004-T3">
  <timex2_mention ID="SAMPLE_ENG_0004-T3-1">
    <extent><charseq START="460" END="467">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0004-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R1-1">
    <extent><charseq START="45" END="79">A ferry owned by Selkirk Wave Lines</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E2-1" ROLE="Arg-1">
      <extent><charseq START="62" END="79">Selkirk Wave Lines</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="79">A ferry owned by Selkirk Wave Lines</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0004-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R2-1">
    <extent><charseq START="167" END="183">A navy
helicopter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E6-1" ROLE="Arg-1">
      <extent><charseq START="169" END="172">navy</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E7-1" ROLE="Arg-2">
      <extent><charseq START="167" END="183">A navy
helicopter</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0004-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R3-1">
    <extent><charseq START="190" END="216">the survivors to Port Avlin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E8-1" ROLE="Arg-1">
      <extent><charseq START="190" END="202">the survivors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E3-2" ROLE="Arg-2">
      <extent><charseq START="207" END="216">Port Avlin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0004-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R4-1">
    <extent><charseq START="220" END="238">The ferry's captain</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E9-1" ROLE="Arg-1">
      <extent><charseq START="220" END="238">The ferry's captain</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E1-2" ROLE="Arg-2">
      <extent><charseq START="220" END="228">The ferry</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0004-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R5-1">
    <extent><charseq START="295" END="302">His wife</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E9-3" ROLE="Arg-1">
      <extent><charseq START="295" END="297">His</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E10-1" ROLE="Arg-2">
      <extent><charseq START="295" END="302">His wife</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0004-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R6-1">
    <extent><charseq START="342" END="365">Relatives of
the victims</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E12-1" ROLE="Arg-1">
      <extent><charseq START="342" END="365">Relatives of
the victims</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E4-2" ROLE="Arg-2">
      <extent><charseq START="355" END="365">the victims</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R7-1">
    <extent><charseq START="385" END="404">the company's office</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E2-2" ROLE="Arg-1">
      <extent><charseq START="385" END="395">the company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E13-1" ROLE="Arg-2">
      <extent><charseq START="385" END="404">the company's office</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0004-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R8-1">
    <extent><charseq START="342" END="404">Relatives of
the victims protested outside the company's office</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E12-1" ROLE="Arg-1">
      <extent><charseq START="342" END="365">Relatives of
the victims</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E13-1" ROLE="Arg-2">
      <extent><charseq START="385" END="404">the company's office</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R9-1">
    <extent><charseq START="408" END="425">The Norwegian firm</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E2-3" ROLE="Arg-1">
      <extent><charseq START="408" END="425">The Norwegian firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E14-1" ROLE="Arg-2">
      <extent><charseq START="412" END="420">Norwegian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0004-R10" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0004-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0004-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0004-R10-1">
    <extent><charseq START="470" END="493">The
harbor of Port Avlin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E15-1" ROLE="Arg-1">
      <extent><charseq START="470" END="493">The
harbor of Port Avlin</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0004-E3-3" ROLE="Arg-2">
      <extent><charseq START="484" END="493">Port Avlin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0004-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E4" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0004-EV1-1">
    <extent><charseq START="113" END="136">Three passengers drowned</charseq></extent>
    <ldc_scope><charseq START="113" END="164">Three passengers drowned, and nine sailors were hurt</charseq></ldc_scope>
    <anchor><charseq START="130" END="136">drowned</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E4-1" ROLE="Victim">
      <extent><charseq START="113" END="128">Three passengers</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0004-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E5" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0004-EV2-1">
    <extent><charseq START="143" END="164">nine sailors were hurt</charseq></extent>
    <ldc_scope><charseq START="113" END="164">Three passengers drowned, and nine sailors were hurt</charseq></ldc_scope>
    <anchor><charseq START="161" END="164">hurt</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E5-1" ROLE="Victim">
      <extent><charseq START="143" END="154">nine sailors</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0004-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E8" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0004-E7" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0004-E3" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0004-EV3-1">
    <extent><charseq START="167" END="216">A navy
helicopter flew the survivors to Port Avlin</charseq></extent>
    <ldc_scope><charseq START="167" END="216">A navy
helicopter flew the survivors to Port Avlin</charseq></ldc_scope>
    <anchor><charseq START="185" END="188">flew</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E8-1" ROLE="Artifact">
      <extent><charseq START="190" END="202">the survivors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E7-1" ROLE="Vehicle">
      <extent><charseq START="167" END="183">A navy
helicopter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E3-2" ROLE="Destination">
      <extent><charseq START="207" END="216">Port Avlin</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0004-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E9" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0004-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0004-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0004-EV4-1">
    <extent><charseq START="220" END="292">The ferry's captain, Joren Maddick, was arrested for negligence on
Monday</charseq></extent>
    <ldc_scope><charseq START="220" END="292">The ferry's captain, Joren Maddick, was arrested for negligence on
Monday</charseq></ldc_scope>
    <anchor><charseq START="260" END="267">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E9-1" ROLE="Person">
      <extent><charseq START="220" END="238">The ferry's captain</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-V1-1" ROLE="Crime">
      <extent><charseq START="273" END="282">negligence</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-T2-1" ROLE="Time-Within">
      <extent><charseq START="287" END="292">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0004-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0004-E13" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0004-EV5-1">
    <extent><charseq START="342" END="404">Relatives of
the victims protested outside the company's office</charseq></extent>
    <ldc_scope><charseq START="342" END="404">Relatives of
the victims protested outside the company's office</charseq></ldc_scope>
    <anchor><charseq START="367" END="375">protested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E12-1" ROLE="Entity">
      <extent><charseq START="342" END="365">Relatives of
the victims</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E13-1" ROLE="Place">
      <extent><charseq START="385" END="404">the company's office</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0004-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0004-E2" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0004-E12" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0004-V2" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0004-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0004-EV6-1">
    <extent><charseq START="408" END="467">The Norwegian firm paid each family 50,000 euros on Thursday</charseq></extent>
    <ldc_scope><charseq START="408" END="467">The Norwegian firm paid each family 50,000 euros on Thursday</charseq></ldc_scope>
    <anchor><charseq START="427" END="430">paid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E2-3" ROLE="Giver">
      <extent><charseq START="408" END="425">The Norwegian firm</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-E12-2" ROLE="Recipient">
      <extent><charseq START="432" END="442">each family</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-V2-1" ROLE="Money">
      <extent><charseq START="444" END="455">50,000 euros</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0004-T3-1" ROLE="Time-Within">
      <extent><charseq START="460" END="467">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
