<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0016.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0016">
  <entity ID="SAMPLE_CMN_0016-E1" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="49">肯尼亚</charseq></extent>
    <head><charseq START="47" END="49">肯尼亚</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="51">肯尼亚医生</charseq></extent>
    <head><charseq START="50" END="51">医生</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E2-2" TYPE="NAM">
    <extent><charseq START="52" END="54">恩贾妮</charseq></extent>
    <head><charseq START="52" END="54">恩贾妮</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E2-3" TYPE="PRO">
    <extent><charseq START="94" END="94">她</charseq></extent>
    <head><charseq START="94" END="94">她</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E2-4" TYPE="NAM">
    <extent><charseq START="113" END="115">恩贾妮</charseq></extent>
    <head><charseq START="113" END="115">恩贾妮</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E3" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="62">慈棠医院</charseq></extent>
    <head><charseq START="59" END="62">慈棠医院</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E3-2" TYPE="NOM">
    <extent><charseq START="67" END="69">该医院</charseq></extent>
    <head><charseq START="68" END="69">医院</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E3-3" TYPE="NOM">
    <extent><charseq START="149" END="150">医院</charseq></extent>
    <head><charseq START="149" END="150">医院</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E4" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E4-1" TYPE="NAM">
    <extent><charseq START="73" END="76">芦荻洲县</charseq></extent>
    <head><charseq START="73" END="76">芦荻洲县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E4-2" TYPE="NAM">
    <extent><charseq START="105" END="108">芦荻洲县</charseq></extent>
    <head><charseq START="105" END="108">芦荻洲县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E5-1" TYPE="NAM">
    <extent><charseq START="73" END="81">芦荻洲县
的白苇镇</charseq></extent>
    <head><charseq START="79" END="81">白苇镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E6" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E6-1" TYPE="NAM">
    <extent><charseq START="86" END="90">慈棠基金会</charseq></extent>
    <head><charseq START="86" END="90">慈棠基金会</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E7-1" TYPE="NOM">
    <extent><charseq START="99" END="102">八名护士</charseq></extent>
    <head><charseq START="101" END="102">护士</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E8" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E8-1" TYPE="NOM">
    <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    <head><charseq START="110" END="111">山区</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E9" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E9-1" TYPE="NOM">
    <extent><charseq START="117" END="120">一个村庄</charseq></extent>
    <head><charseq START="119" END="120">村庄</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E9-2" TYPE="NOM">
    <extent><charseq START="125" END="126">该村</charseq></extent>
    <head><charseq START="125" END="126">该村</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E9-3" TYPE="NOM">
    <extent><charseq START="160" END="164">这个村
庄</charseq></extent>
    <head><charseq START="162" END="164">村
庄</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E10-1" TYPE="NOM">
    <extent><charseq START="125" END="129">该村的村长</charseq></extent>
    <head><charseq START="128" END="129">村长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0016-E10-2" TYPE="NOM">
    <extent><charseq START="133" END="134">村长</charseq></extent>
    <head><charseq START="133" END="134">村长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E11-1" TYPE="NOM">
    <extent><charseq START="133" END="137">村长的孙子</charseq></extent>
    <head><charseq START="136" END="137">孙子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0016-E12" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0016-E12-1" TYPE="NOM">
    <extent><charseq START="149" END="154">医院的救护车</charseq></extent>
    <head><charseq START="152" END="154">救护车</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0016-V1" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0016-V1-1">
    <extent><charseq START="64" END="65">院长</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0016-T1">
   <timex2_mention ID="SAMPLE_CMN_0016-T1-1">
    <extent><charseq START="55" END="56">本月</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0016-T2">
   <timex2_mention ID="SAMPLE_CMN_0016-T2-1">
    <extent><charseq START="95" END="96">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0016-T3">
   <timex2_mention ID="SAMPLE_CMN_0016-T3-1">
    <extent><charseq START="138" END="139">去年</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0016-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R1-1">
    <extent><charseq START="47" END="51">肯尼亚医生</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="51">肯尼亚医生</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="49">肯尼亚</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R2-1">
    <extent><charseq START="52" END="62">恩贾妮本月就任慈棠医院</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E2-2" ROLE="Arg-1">
     <extent><charseq START="52" END="54">恩贾妮</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E3-1" ROLE="Arg-2">
     <extent><charseq START="59" END="62">慈棠医院</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0016-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R3-1">
    <extent><charseq START="67" END="81">该医院坐落在芦荻洲县
的白苇镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E3-2" ROLE="Arg-1">
     <extent><charseq START="67" END="69">该医院</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E5-1" ROLE="Arg-2">
     <extent><charseq START="73" END="81">芦荻洲县
的白苇镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0016-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R4-1">
    <extent><charseq START="73" END="81">芦荻洲县
的白苇镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E5-1" ROLE="Arg-1">
     <extent><charseq START="73" END="81">芦荻洲县
的白苇镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E4-1" ROLE="Arg-2">
     <extent><charseq START="73" END="76">芦荻洲县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R5" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0016-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R5-1">
    <extent><charseq START="67" END="90">该医院坐落在芦荻洲县
的白苇镇，隶属于慈棠基金会</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E3-2" ROLE="Arg-1">
     <extent><charseq START="67" END="69">该医院</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E6-1" ROLE="Arg-2">
     <extent><charseq START="86" END="90">慈棠基金会</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0016-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R6-1">
    <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E8-1" ROLE="Arg-1">
     <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E4-2" ROLE="Arg-2">
     <extent><charseq START="105" END="108">芦荻洲县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R7-1">
    <extent><charseq START="94" END="111">她周二率领八名护士进入芦荻洲县的山区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E2-3" ROLE="Arg-1">
     <extent><charseq START="94" END="94">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E8-1" ROLE="Arg-2">
     <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0016-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R8-1">
    <extent><charseq START="99" END="111">八名护士进入芦荻洲县的山区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E7-1" ROLE="Arg-1">
     <extent><charseq START="99" END="102">八名护士</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E8-1" ROLE="Arg-2">
     <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R9-1">
    <extent><charseq START="113" END="120">恩贾妮在一个村庄</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E2-4" ROLE="Arg-1">
     <extent><charseq START="113" END="115">恩贾妮</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E9-1" ROLE="Arg-2">
     <extent><charseq START="117" END="120">一个村庄</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0016-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R10-1">
    <extent><charseq START="125" END="129">该村的村长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E10-1" ROLE="Arg-1">
     <extent><charseq START="125" END="129">该村的村长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E9-2" ROLE="Arg-2">
     <extent><charseq START="125" END="126">该村</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0016-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R11-1">
    <extent><charseq START="117" END="129">一个村庄拜访了
该村的村长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E10-1" ROLE="Arg-1">
     <extent><charseq START="125" END="129">该村的村长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E9-1" ROLE="Arg-2">
     <extent><charseq START="117" END="120">一个村庄</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R12" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0016-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R12-1">
    <extent><charseq START="133" END="137">村长的孙子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E10-2" ROLE="Arg-1">
     <extent><charseq START="133" END="134">村长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E11-1" ROLE="Arg-2">
     <extent><charseq START="133" END="137">村长的孙子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0016-R13" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0016-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0016-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0016-R13-1">
    <extent><charseq START="149" END="154">医院的救护车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E3-3" ROLE="Arg-1">
     <extent><charseq START="149" END="150">医院</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0016-E12-1" ROLE="Arg-2">
     <extent><charseq START="149" END="154">医院的救护车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0016-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0016-E3" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0016-V1" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0016-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0016-EV1-1">
    <extent><charseq START="52" END="65">恩贾妮本月就任慈棠医院的院长</charseq></extent>
    <ldc_scope><charseq START="47" END="65">肯尼亚医生恩贾妮本月就任慈棠医院的院长</charseq></ldc_scope>
    <anchor><charseq START="57" END="58">就任</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E2-2" ROLE="Person">
     <extent><charseq START="52" END="54">恩贾妮</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E3-1" ROLE="Entity">
     <extent><charseq START="59" END="62">慈棠医院</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-V1-1" ROLE="Position">
     <extent><charseq START="64" END="65">院长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-T1-1" ROLE="Time-Within">
     <extent><charseq START="55" END="56">本月</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0016-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0016-E7" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0016-E8" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0016-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0016-EV2-1">
    <extent><charseq START="94" END="111">她周二率领八名护士进入芦荻洲县的山区</charseq></extent>
    <ldc_scope><charseq START="94" END="111">她周二率领八名护士进入芦荻洲县的山区</charseq></ldc_scope>
    <anchor><charseq START="103" END="104">进入</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E2-3" ROLE="Artifact">
     <extent><charseq START="94" END="94">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E7-1" ROLE="Artifact">
     <extent><charseq START="99" END="102">八名护士</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E8-1" ROLE="Destination">
     <extent><charseq START="105" END="111">芦荻洲县的山区</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-T2-1" ROLE="Time-Within">
     <extent><charseq START="95" END="96">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0016-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0016-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0016-E10" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0016-E9" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0016-EV3-1">
    <extent><charseq START="113" END="129">恩贾妮在一个村庄拜访了
该村的村长</charseq></extent>
    <ldc_scope><charseq START="113" END="129">恩贾妮在一个村庄拜访了
该村的村长</charseq></ldc_scope>
    <anchor><charseq START="121" END="122">拜访</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E2-4" ROLE="Entity">
     <extent><charseq START="113" END="115">恩贾妮</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E10-1" ROLE="Entity">
     <extent><charseq START="125" END="129">该村的村长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E9-1" ROLE="Place">
     <extent><charseq START="117" END="120">一个村庄</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0016-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0016-E11" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0016-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0016-EV4-1">
    <extent><charseq START="133" END="147">村长的孙子去年在一场车祸中摔伤</charseq></extent>
    <ldc_scope><charseq START="133" END="147">村长的孙子去年在一场车祸中摔伤</charseq></ldc_scope>
    <anchor><charseq START="146" END="147">摔伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0016-E11-1" ROLE="Victim">
     <extent><charseq START="133" END="137">村长的孙子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0016-T3-1" ROLE="Time-Within">
     <extent><charseq START="138" END="139">去年</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
