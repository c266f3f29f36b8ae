<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0012.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0012">
<entity ID="SAMPLE_ENG_0012-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="60">Wrenfield Motors</charseq></extent>
    <head><charseq START="45" END="60">Wrenfield Motors</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E1-2" TYPE="NOM">
    <extent><charseq START="165" END="176">The carmaker</charseq></extent>
    <head><charseq START="169" END="176">carmaker</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E1-3" TYPE="PRO">
    <extent><charseq START="233" END="235">its</charseq></extent>
    <head><charseq START="233" END="235">its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E1-4" TYPE="NOM">
    <extent><charseq START="435" END="445">the company</charseq></extent>
    <head><charseq START="439" END="445">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E1-5" TYPE="NAM">
    <extent><charseq START="467" END="482">Wrenfield Motors</charseq></extent>
    <head><charseq START="467" END="482">Wrenfield Motors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E2-1" TYPE="NAM">
    <extent><charseq START="72" END="85">Kasimir Dolvek</charseq></extent>
    <head><charseq START="72" END="85">Kasimir Dolvek</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E2-2" TYPE="NAM">
    <extent><charseq START="111" END="116">Dolvek</charseq></extent>
    <head><charseq START="111" END="116">Dolvek</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E2-3" TYPE="NOM">
    <extent><charseq START="119" END="136">a native of Poland</charseq></extent>
    <head><charseq START="121" END="126">native</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E2-4" TYPE="NOM">
    <extent><charseq START="142" END="161">the founder's nephew</charseq></extent>
    <head><charseq START="156" END="161">nephew</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E2-5" TYPE="NAM">
    <extent><charseq START="354" END="359">Dolvek</charseq></extent>
    <head><charseq START="354" END="359">Dolvek</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E3-1" TYPE="NAM">
    <extent><charseq START="131" END="136">Poland</charseq></extent>
    <head><charseq START="131" END="136">Poland</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E4-1" TYPE="NOM">
    <extent><charseq START="142" END="152">the founder</charseq></extent>
    <head><charseq START="146" END="152">founder</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E5" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E5-1" TYPE="NOM">
    <extent><charseq START="187" END="217">a plant in Ashby Cross, England</charseq></extent>
    <head><charseq START="189" END="193">plant</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E5-2" TYPE="NOM">
    <extent><charseq START="265" END="273">the plant</charseq></extent>
    <head><charseq START="269" END="273">plant</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E6-1" TYPE="NAM">
    <extent><charseq START="198" END="208">Ashby Cross</charseq></extent>
    <head><charseq START="198" END="208">Ashby Cross</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E6-2" TYPE="NAM">
    <extent><charseq START="373" END="383">Ashby Cross</charseq></extent>
    <head><charseq START="373" END="383">Ashby Cross</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E7" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E7-1" TYPE="NAM">
    <extent><charseq START="211" END="217">England</charseq></extent>
    <head><charseq START="211" END="217">England</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E8-1" TYPE="NOM">
    <extent><charseq START="220" END="251">Employees of
its engine division</charseq></extent>
    <head><charseq START="220" END="228">Employees</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E8-2" TYPE="NOM">
    <extent><charseq START="398" END="409">the strikers</charseq></extent>
    <head><charseq START="402" END="409">strikers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E9" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E9-1" TYPE="NOM">
    <extent><charseq START="233" END="251">its engine division</charseq></extent>
    <head><charseq START="244" END="251">division</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E10-1" TYPE="NOM">
    <extent><charseq START="286" END="293">A driver</charseq></extent>
    <head><charseq START="288" END="293">driver</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0012-E10-2" TYPE="PRO">
    <extent><charseq START="317" END="319">his</charseq></extent>
    <head><charseq START="317" END="319">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E11-1" TYPE="NOM">
    <extent><charseq START="300" END="310">two
pickets</charseq></extent>
    <head><charseq START="304" END="310">pickets</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E12" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E12-1" TYPE="NOM">
    <extent><charseq START="317" END="325">his truck</charseq></extent>
    <head><charseq START="321" END="325">truck</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E13" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E13-1" TYPE="NAM">
    <extent><charseq START="414" END="419">German</charseq></extent>
    <head><charseq START="414" END="419">German</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E14" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E14-1" TYPE="NOM">
    <extent><charseq START="412" END="424">A German
bank</charseq></extent>
    <head><charseq START="421" END="424">bank</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0012-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0012-E15-1" TYPE="NOM">
    <extent><charseq START="498" END="510">200 mechanics</charseq></extent>
    <head><charseq START="502" END="510">mechanics</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0012-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0012-V1-1">
    <extent><charseq START="90" END="98">president</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0012-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0012-V2-1">
    <extent><charseq START="447" END="464">ten million pounds</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0012-T1">
  <timex2_mention ID="SAMPLE_ENG_0012-T1-1">
    <extent><charseq START="103" END="108">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0012-T2">
  <timex2_mention ID="SAMPLE_ENG_0012-T2-1">
    <extent><charseq START="278" END="283">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0012-T3">
  <timex2_mention ID="SAMPLE_ENG_0012-T3-1">
    <extent><charseq START="512" END="520">next year</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0012-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R1-1">
    <extent><charseq START="45" END="85">Wrenfield Motors appointed Kasimir Dolvek</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E2-1" ROLE="Arg-1">
      <extent><charseq START="72" END="85">Kasimir Dolvek</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="60">Wrenfield Motors</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R2-1">
    <extent><charseq START="119" END="136">a native of Poland</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E2-3" ROLE="Arg-1">
      <extent><charseq START="119" END="136">a native of Poland</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E3-1" ROLE="Arg-2">
      <extent><charseq START="131" END="136">Poland</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R3" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0012-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R3-1">
    <extent><charseq START="142" END="161">the founder's nephew</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E4-1" ROLE="Arg-1">
      <extent><charseq START="142" END="152">the founder</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E2-4" ROLE="Arg-2">
      <extent><charseq START="142" END="161">the founder's nephew</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R4-1">
    <extent><charseq START="165" END="217">The carmaker operates a plant in Ashby Cross, England</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E1-2" ROLE="Arg-1">
      <extent><charseq START="165" END="176">The carmaker</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E5-1" ROLE="Arg-2">
      <extent><charseq START="187" END="217">a plant in Ashby Cross, England</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0012-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R5-1">
    <extent><charseq START="187" END="217">a plant in Ashby Cross, England</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E5-1" ROLE="Arg-1">
      <extent><charseq START="187" END="217">a plant in Ashby Cross, England</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E6-1" ROLE="Arg-2">
      <extent><charseq START="198" END="208">Ashby Cross</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0012-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R6-1">
    <extent><charseq START="198" END="217">Ashby Cross, England</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E6-1" ROLE="Arg-1">
      <extent><charseq START="198" END="208">Ashby Cross</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E7-1" ROLE="Arg-2">
      <extent><charseq START="211" END="217">England</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0012-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R7-1">
    <extent><charseq START="220" END="251">Employees of
its engine division</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E8-1" ROLE="Arg-1">
      <extent><charseq START="220" END="251">Employees of
its engine division</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E9-1" ROLE="Arg-2">
      <extent><charseq START="233" END="251">its engine division</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0012-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R8-1">
    <extent><charseq START="233" END="251">its engine division</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E9-1" ROLE="Arg-1">
      <extent><charseq START="233" END="251">its engine division</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E1-3" ROLE="Arg-2">
      <extent><charseq START="233" END="235">its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0012-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R9-1">
    <extent><charseq START="220" END="273">Employees of
its engine division picketed at the plant</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E8-1" ROLE="Arg-1">
      <extent><charseq START="220" END="251">Employees of
its engine division</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E5-2" ROLE="Arg-2">
      <extent><charseq START="265" END="273">the plant</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0012-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R10-1">
    <extent><charseq START="317" END="325">his truck</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E10-2" ROLE="Arg-1">
      <extent><charseq START="317" END="319">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E12-1" ROLE="Arg-2">
      <extent><charseq START="317" END="325">his truck</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R11-1">
    <extent><charseq START="354" END="383">Dolvek traveled to Ashby Cross</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E2-5" ROLE="Arg-1">
      <extent><charseq START="354" END="359">Dolvek</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E6-2" ROLE="Arg-2">
      <extent><charseq START="373" END="383">Ashby Cross</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0012-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R12-1">
    <extent><charseq START="412" END="424">A German
bank</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E14-1" ROLE="Arg-1">
      <extent><charseq START="412" END="424">A German
bank</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E13-1" ROLE="Arg-2">
      <extent><charseq START="414" END="419">German</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0012-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0012-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0012-R13-1">
    <extent><charseq START="467" END="510">Wrenfield Motors plans
to hire 200 mechanics</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E15-1" ROLE="Arg-1">
      <extent><charseq START="498" END="510">200 mechanics</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0012-E1-5" ROLE="Arg-2">
      <extent><charseq START="467" END="482">Wrenfield Motors</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0012-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0012-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0012-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0012-EV1-1">
    <extent><charseq START="45" END="108">Wrenfield Motors appointed Kasimir Dolvek as president on Friday</charseq></extent>
    <ldc_scope><charseq START="45" END="108">Wrenfield Motors appointed Kasimir Dolvek as president on Friday</charseq></ldc_scope>
    <anchor><charseq START="62" END="70">appointed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="60">Wrenfield Motors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E2-1" ROLE="Person">
      <extent><charseq START="72" END="85">Kasimir Dolvek</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-V1-1" ROLE="Position">
      <extent><charseq START="90" END="98">president</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-T1-1" ROLE="Time-Within">
      <extent><charseq START="103" END="108">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E8" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0012-E5" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0012-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0012-EV2-1">
    <extent><charseq START="220" END="283">Employees of
its engine division picketed at the plant on Monday</charseq></extent>
    <ldc_scope><charseq START="220" END="283">Employees of
its engine division picketed at the plant on Monday</charseq></ldc_scope>
    <anchor><charseq START="253" END="260">picketed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E8-1" ROLE="Entity">
      <extent><charseq START="220" END="251">Employees of
its engine division</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E5-2" ROLE="Place">
      <extent><charseq START="265" END="273">the plant</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-T2-1" ROLE="Time-Within">
      <extent><charseq START="278" END="283">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E10" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0012-E11" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0012-E12" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0012-EV3-1">
    <extent><charseq START="286" END="325">A driver hurt two
pickets with his truck</charseq></extent>
    <ldc_scope><charseq START="286" END="350">A driver hurt two
pickets with his truck during the demonstration</charseq></ldc_scope>
    <anchor><charseq START="295" END="298">hurt</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E10-1" ROLE="Agent">
      <extent><charseq START="286" END="293">A driver</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E11-1" ROLE="Victim">
      <extent><charseq START="300" END="310">two
pickets</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E12-1" ROLE="Instrument">
      <extent><charseq START="317" END="325">his truck</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E11" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ENG_0012-EV4-1">
    <extent><charseq START="300" END="350">two
pickets with his truck during the demonstration</charseq></extent>
    <ldc_scope><charseq START="286" END="350">A driver hurt two
pickets with his truck during the demonstration</charseq></ldc_scope>
    <anchor><charseq START="338" END="350">demonstration</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E11-1" ROLE="Entity">
      <extent><charseq START="300" END="310">two
pickets</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0012-E6" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0012-EV5-1">
    <extent><charseq START="354" END="383">Dolvek traveled to Ashby Cross</charseq></extent>
    <ldc_scope><charseq START="354" END="409">Dolvek traveled to Ashby Cross and met with the strikers</charseq></ldc_scope>
    <anchor><charseq START="361" END="368">traveled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E2-5" ROLE="Artifact">
      <extent><charseq START="354" END="359">Dolvek</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E6-2" ROLE="Destination">
      <extent><charseq START="373" END="383">Ashby Cross</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0012-E8" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ENG_0012-EV6-1">
    <extent><charseq START="354" END="409">Dolvek traveled to Ashby Cross and met with the strikers</charseq></extent>
    <ldc_scope><charseq START="354" END="409">Dolvek traveled to Ashby Cross and met with the strikers</charseq></ldc_scope>
    <anchor><charseq START="389" END="391">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E2-5" ROLE="Entity">
      <extent><charseq START="354" END="359">Dolvek</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E8-2" ROLE="Entity">
      <extent><charseq START="398" END="409">the strikers</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV7" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0012-E14" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0012-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0012-EV7-1">
    <extent><charseq START="412" END="464">A German
bank has lent the company ten million pounds</charseq></extent>
    <ldc_scope><charseq START="412" END="464">A German
bank has lent the company ten million pounds</charseq></ldc_scope>
    <anchor><charseq START="430" END="433">lent</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E14-1" ROLE="Giver">
      <extent><charseq START="412" END="424">A German
bank</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E1-4" ROLE="Recipient">
      <extent><charseq START="435" END="445">the company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-V2-1" ROLE="Money">
      <extent><charseq START="447" END="464">ten million pounds</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0012-EV8" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0012-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0012-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0012-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0012-EV8-1">
    <extent><charseq START="467" END="520">Wrenfield Motors plans
to hire 200 mechanics next year</charseq></extent>
    <ldc_scope><charseq START="467" END="520">Wrenfield Motors plans
to hire 200 mechanics next year</charseq></ldc_scope>
    <anchor><charseq START="493" END="496">hire</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E1-5" ROLE="Entity">
      <extent><charseq START="467" END="482">Wrenfield Motors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-E15-1" ROLE="Person">
      <extent><charseq START="498" END="510">200 mechanics</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0012-T3-1" ROLE="Time-Within">
      <extent><charseq START="512" END="520">next year</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
