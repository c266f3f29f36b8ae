<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0003.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0003">
  <entity ID="SAMPLE_CMN_0003-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">芮星电子</charseq></extent>
    <head><charseq START="47" END="50">芮星电子</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E1-2" TYPE="NOM">
    <extent><charseq START="67" END="72">这家深圳企业</charseq></extent>
    <head><charseq START="71" END="72">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E1-3" TYPE="NOM">
    <extent><charseq START="74" END="82">泰珩集
团的子公司</charseq></extent>
    <head><charseq START="80" END="82">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E1-4" TYPE="NOM">
    <extent><charseq START="126" END="129">其子公司</charseq></extent>
    <head><charseq START="127" END="129">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E1-5" TYPE="NAM">
    <extent><charseq START="138" END="141">芮星电子</charseq></extent>
    <head><charseq START="138" END="141">芮星电子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E2-1" TYPE="NAM">
    <extent><charseq START="55" END="57">加拿大</charseq></extent>
    <head><charseq START="55" END="57">加拿大</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E3-1" TYPE="NOM">
    <extent><charseq START="55" END="58">加拿大人</charseq></extent>
    <head><charseq START="58" END="58">人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E3-2" TYPE="NAM">
    <extent><charseq START="59" END="61">莫维森</charseq></extent>
    <head><charseq START="59" END="61">莫维森</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E3-3" TYPE="NAM">
    <extent><charseq START="84" END="86">莫维森</charseq></extent>
    <head><charseq START="84" END="86">莫维森</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E3-4" TYPE="PRO">
    <extent><charseq START="91" END="91">他</charseq></extent>
    <head><charseq START="91" END="91">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E3-5" TYPE="PRO">
    <extent><charseq START="102" END="102">他</charseq></extent>
    <head><charseq START="102" END="102">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E4-1" TYPE="NAM">
    <extent><charseq START="69" END="70">深圳</charseq></extent>
    <head><charseq START="69" END="70">深圳</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E4-2" TYPE="NAM">
    <extent><charseq START="97" END="98">深圳</charseq></extent>
    <head><charseq START="97" END="98">深圳</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E4-3" TYPE="NAM">
    <extent><charseq START="147" END="148">深圳</charseq></extent>
    <head><charseq START="147" END="148">深圳</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E5-1" TYPE="NAM">
    <extent><charseq START="74" END="78">泰珩集
团</charseq></extent>
    <head><charseq START="74" END="78">泰珩集
团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E5-2" TYPE="NAM">
    <extent><charseq START="106" END="109">泰珩集团</charseq></extent>
    <head><charseq START="106" END="109">泰珩集团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E5-3" TYPE="NOM">
    <extent><charseq START="122" END="123">集团</charseq></extent>
    <head><charseq START="122" END="123">集团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E5-4" TYPE="PRO">
    <extent><charseq START="126" END="126">其</charseq></extent>
    <head><charseq START="126" END="126">其</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E6-1" TYPE="NOM">
    <extent><charseq START="91" END="94">他的妻子</charseq></extent>
    <head><charseq START="93" END="94">妻子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E7-1" TYPE="NOM">
    <extent><charseq START="106" END="112">泰珩集团董事长</charseq></extent>
    <head><charseq START="110" END="112">董事长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0003-E7-2" TYPE="NAM">
    <extent><charseq START="113" END="115">卓颂平</charseq></extent>
    <head><charseq START="113" END="115">卓颂平</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E8" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E8-1" TYPE="NOM">
    <extent><charseq START="138" END="144">芮星电子的工厂</charseq></extent>
    <head><charseq START="143" END="144">工厂</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E9" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E9-1" TYPE="NOM">
    <extent><charseq START="147" END="150">深圳东部</charseq></extent>
    <head><charseq START="149" END="150">东部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0003-E10" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0003-E10-1" TYPE="NOM">
    <extent><charseq START="147" END="154">深圳东部的工业区</charseq></extent>
    <head><charseq START="152" END="154">工业区</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0003-V1" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0003-V1-1">
    <extent><charseq START="63" END="65">总经理</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0003-V2" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0003-V2-1">
    <extent><charseq START="133" END="136">两千万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0003-T1">
   <timex2_mention ID="SAMPLE_CMN_0003-T1-1">
    <extent><charseq START="51" END="52">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0003-T2">
   <timex2_mention ID="SAMPLE_CMN_0003-T2-1">
    <extent><charseq START="87" END="88">上周</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0003-T3">
   <timex2_mention ID="SAMPLE_CMN_0003-T3-1">
    <extent><charseq START="103" END="104">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0003-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R1-1">
    <extent><charseq START="55" END="58">加拿大人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E3-1" ROLE="Arg-1">
     <extent><charseq START="55" END="58">加拿大人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E2-1" ROLE="Arg-2">
     <extent><charseq START="55" END="57">加拿大</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R2-1">
    <extent><charseq START="67" END="72">这家深圳企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E1-2" ROLE="Arg-1">
     <extent><charseq START="67" END="72">这家深圳企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E4-1" ROLE="Arg-2">
     <extent><charseq START="69" END="70">深圳</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R3-1">
    <extent><charseq START="74" END="82">泰珩集
团的子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E1-3" ROLE="Arg-1">
     <extent><charseq START="74" END="82">泰珩集
团的子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E5-1" ROLE="Arg-2">
     <extent><charseq START="74" END="78">泰珩集
团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R4" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R4-1">
    <extent><charseq START="91" END="94">他的妻子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E3-4" ROLE="Arg-1">
     <extent><charseq START="91" END="91">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E6-1" ROLE="Arg-2">
     <extent><charseq START="91" END="94">他的妻子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R5-1">
    <extent><charseq START="84" END="98">莫维森上周带着他的妻子抵达深圳</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E3-3" ROLE="Arg-1">
     <extent><charseq START="84" END="86">莫维森</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E4-2" ROLE="Arg-2">
     <extent><charseq START="97" END="98">深圳</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0003-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R6-1">
    <extent><charseq START="91" END="98">他的妻子抵达深圳</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E6-1" ROLE="Arg-1">
     <extent><charseq START="91" END="94">他的妻子</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E4-2" ROLE="Arg-2">
     <extent><charseq START="97" END="98">深圳</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0003-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R7-1">
    <extent><charseq START="106" END="112">泰珩集团董事长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E7-1" ROLE="Arg-1">
     <extent><charseq START="106" END="112">泰珩集团董事长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E5-2" ROLE="Arg-2">
     <extent><charseq START="106" END="109">泰珩集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R8-1">
    <extent><charseq START="126" END="129">其子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E1-4" ROLE="Arg-1">
     <extent><charseq START="126" END="129">其子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E5-4" ROLE="Arg-2">
     <extent><charseq START="126" END="126">其</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R9-1">
    <extent><charseq START="138" END="144">芮星电子的工厂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E1-5" ROLE="Arg-1">
     <extent><charseq START="138" END="141">芮星电子</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E8-1" ROLE="Arg-2">
     <extent><charseq START="138" END="144">芮星电子的工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R10" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0003-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R10-1">
    <extent><charseq START="138" END="154">芮星电子的工厂位于深圳东部的工业区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E8-1" ROLE="Arg-1">
     <extent><charseq START="138" END="144">芮星电子的工厂</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E10-1" ROLE="Arg-2">
     <extent><charseq START="147" END="154">深圳东部的工业区</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0003-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R11-1">
    <extent><charseq START="147" END="154">深圳东部的工业区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E10-1" ROLE="Arg-1">
     <extent><charseq START="147" END="154">深圳东部的工业区</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E9-1" ROLE="Arg-2">
     <extent><charseq START="147" END="150">深圳东部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0003-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0003-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0003-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0003-R12-1">
    <extent><charseq START="147" END="150">深圳东部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E9-1" ROLE="Arg-1">
     <extent><charseq START="147" END="150">深圳东部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0003-E4-3" ROLE="Arg-2">
     <extent><charseq START="147" END="148">深圳</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0003-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0003-V1" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0003-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0003-EV1-1">
    <extent><charseq START="47" END="65">芮星电子周三任命加拿大人莫维森为总经理</charseq></extent>
    <ldc_scope><charseq START="47" END="65">芮星电子周三任命加拿大人莫维森为总经理</charseq></ldc_scope>
    <anchor><charseq START="53" END="54">任命</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E1-1" ROLE="Entity">
     <extent><charseq START="47" END="50">芮星电子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E3-2" ROLE="Person">
     <extent><charseq START="59" END="61">莫维森</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-V1-1" ROLE="Position">
     <extent><charseq START="63" END="65">总经理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-T1-1" ROLE="Time-Within">
     <extent><charseq START="51" END="52">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0003-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0003-E6" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0003-E4" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0003-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0003-EV2-1">
    <extent><charseq START="84" END="98">莫维森上周带着他的妻子抵达深圳</charseq></extent>
    <ldc_scope><charseq START="84" END="98">莫维森上周带着他的妻子抵达深圳</charseq></ldc_scope>
    <anchor><charseq START="95" END="96">抵达</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E3-3" ROLE="Artifact">
     <extent><charseq START="84" END="86">莫维森</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E6-1" ROLE="Artifact">
     <extent><charseq START="91" END="94">他的妻子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E4-2" ROLE="Destination">
     <extent><charseq START="97" END="98">深圳</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-T2-1" ROLE="Time-Within">
     <extent><charseq START="87" END="88">上周</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0003-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0003-E3" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0003-E7" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0003-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0003-EV3-1">
    <extent><charseq START="102" END="120">他昨天与泰珩集团董事长卓颂平举行了会谈</charseq></extent>
    <ldc_scope><charseq START="102" END="120">他昨天与泰珩集团董事长卓颂平举行了会谈</charseq></ldc_scope>
    <anchor><charseq START="119" END="120">会谈</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E3-5" ROLE="Entity">
     <extent><charseq START="102" END="102">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E7-2" ROLE="Entity">
     <extent><charseq START="113" END="115">卓颂平</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-T3-1" ROLE="Time-Within">
     <extent><charseq START="103" END="104">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0003-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0003-E5" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0003-E1" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0003-V2" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0003-EV4-1">
    <extent><charseq START="122" END="136">集团将向其子公司拨款
两千万元</charseq></extent>
    <ldc_scope><charseq START="122" END="136">集团将向其子公司拨款
两千万元</charseq></ldc_scope>
    <anchor><charseq START="130" END="131">拨款</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E5-3" ROLE="Giver">
     <extent><charseq START="122" END="123">集团</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-E1-4" ROLE="Recipient">
     <extent><charseq START="126" END="129">其子公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0003-V2-1" ROLE="Money">
     <extent><charseq START="133" END="136">两千万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
