<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0004.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0004">
  <entity ID="SAMPLE_CMN_0004-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">骏禾客运</charseq></extent>
    <head><charseq START="47" END="50">骏禾客运</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E1-2" TYPE="NOM">
    <extent><charseq START="67" END="69">该公司</charseq></extent>
    <head><charseq START="68" END="69">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E1-3" TYPE="NAM">
    <extent><charseq START="140" END="143">骏禾客运</charseq></extent>
    <head><charseq START="140" END="143">骏禾客运</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E1-4" TYPE="NOM">
    <extent><charseq START="148" END="149">公司</charseq></extent>
    <head><charseq START="148" END="149">公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E2" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="55">骏禾客运的一辆客车</charseq></extent>
    <head><charseq START="54" END="55">客车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E3" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="61">岫云县</charseq></extent>
    <head><charseq START="59" END="61">岫云县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E3-2" TYPE="NAM">
    <extent><charseq START="115" END="117">岫云县</charseq></extent>
    <head><charseq START="115" END="117">岫云县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E3-3" TYPE="NAM">
    <extent><charseq START="126" END="128">岫云县</charseq></extent>
    <head><charseq START="126" END="128">岫云县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E4" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E4-1" TYPE="NOM">
    <extent><charseq START="59" END="63">岫云县山区</charseq></extent>
    <head><charseq START="62" END="63">山区</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E5-1" TYPE="NOM">
    <extent><charseq START="67" END="71">该公司司机</charseq></extent>
    <head><charseq START="70" END="71">司机</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E5-2" TYPE="NAM">
    <extent><charseq START="72" END="74">覃大勇</charseq></extent>
    <head><charseq START="72" END="74">覃大勇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E5-3" TYPE="NAM">
    <extent><charseq START="153" END="155">覃大勇</charseq></extent>
    <head><charseq START="153" END="155">覃大勇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E6-1" TYPE="NOM">
    <extent><charseq START="76" END="80">两
名乘客</charseq></extent>
    <head><charseq START="79" END="80">乘客</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E7" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E7-1" TYPE="NAM">
    <extent><charseq START="92" END="93">泰国</charseq></extent>
    <head><charseq START="92" END="93">泰国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E8-1" TYPE="NOM">
    <extent><charseq START="88" END="96">四名来自泰国的游客</charseq></extent>
    <head><charseq START="95" END="96">游客</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0004-E8-2" TYPE="PRO">
    <extent><charseq START="105" END="106">他们</charseq></extent>
    <head><charseq START="105" END="106">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E9" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E9-1" TYPE="NOM">
    <extent><charseq START="110" END="112">救护车</charseq></extent>
    <head><charseq START="110" END="112">救护车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E10" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E10-1" TYPE="NAM">
    <extent><charseq START="115" END="122">岫云县
的枫坳镇</charseq></extent>
    <head><charseq START="120" END="122">枫坳镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E11-1" TYPE="NOM">
    <extent><charseq START="126" END="130">岫云县警方</charseq></extent>
    <head><charseq START="129" END="130">警方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E12-1" TYPE="NOM">
    <extent><charseq START="140" END="146">骏禾客运的经理</charseq></extent>
    <head><charseq START="145" END="146">经理</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0004-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0004-E13-1" TYPE="NOM">
    <extent><charseq START="153" END="159">覃大勇
的母亲</charseq></extent>
    <head><charseq START="158" END="159">母亲</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0004-V1" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0004-V1-1">
    <extent><charseq START="132" END="136">玩忽职守罪</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0004-V2" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0004-V2-1">
    <extent><charseq START="163" END="166">八十万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0004-T1">
   <timex2_mention ID="SAMPLE_CMN_0004-T1-1">
    <extent><charseq START="56" END="57">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0004-T2">
   <timex2_mention ID="SAMPLE_CMN_0004-T2-1">
    <extent><charseq START="107" END="108">当晚</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0004-T3">
   <timex2_mention ID="SAMPLE_CMN_0004-T3-1">
    <extent><charseq START="150" END="151">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0004-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0004-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R1-1">
    <extent><charseq START="47" END="55">骏禾客运的一辆客车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">骏禾客运</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="55">骏禾客运的一辆客车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0004-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R2-1">
    <extent><charseq START="59" END="63">岫云县山区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E4-1" ROLE="Arg-1">
     <extent><charseq START="59" END="63">岫云县山区</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E3-1" ROLE="Arg-2">
     <extent><charseq START="59" END="61">岫云县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0004-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R3-1">
    <extent><charseq START="67" END="71">该公司司机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E5-1" ROLE="Arg-1">
     <extent><charseq START="67" END="71">该公司司机</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E1-2" ROLE="Arg-2">
     <extent><charseq START="67" END="69">该公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0004-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R4-1">
    <extent><charseq START="88" END="96">四名来自泰国的游客</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E8-1" ROLE="Arg-1">
     <extent><charseq START="88" END="96">四名来自泰国的游客</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E7-1" ROLE="Arg-2">
     <extent><charseq START="92" END="93">泰国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0004-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R5-1">
    <extent><charseq START="115" END="122">岫云县
的枫坳镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E10-1" ROLE="Arg-1">
     <extent><charseq START="115" END="122">岫云县
的枫坳镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E3-2" ROLE="Arg-2">
     <extent><charseq START="115" END="117">岫云县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0004-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R6-1">
    <extent><charseq START="105" END="122">他们当晚被救护车送往岫云县
的枫坳镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E8-2" ROLE="Arg-1">
     <extent><charseq START="105" END="106">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E10-1" ROLE="Arg-2">
     <extent><charseq START="115" END="122">岫云县
的枫坳镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0004-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R7-1">
    <extent><charseq START="126" END="130">岫云县警方</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E11-1" ROLE="Arg-1">
     <extent><charseq START="126" END="130">岫云县警方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E3-3" ROLE="Arg-2">
     <extent><charseq START="126" END="128">岫云县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0004-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R8-1">
    <extent><charseq START="140" END="146">骏禾客运的经理</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E12-1" ROLE="Arg-1">
     <extent><charseq START="140" END="146">骏禾客运的经理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E1-3" ROLE="Arg-2">
     <extent><charseq START="140" END="143">骏禾客运</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0004-R9" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0004-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0004-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0004-R9-1">
    <extent><charseq START="153" END="159">覃大勇
的母亲</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E5-3" ROLE="Arg-1">
     <extent><charseq START="153" END="155">覃大勇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0004-E13-1" ROLE="Arg-2">
     <extent><charseq START="153" END="159">覃大勇
的母亲</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0004-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0004-E5" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0004-E6" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0004-EV1-1">
    <extent><charseq START="72" END="84">覃大勇和两
名乘客当场死亡</charseq></extent>
    <ldc_scope><charseq START="67" END="84">该公司司机覃大勇和两
名乘客当场死亡</charseq></ldc_scope>
    <anchor><charseq START="83" END="84">死亡</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E5-2" ROLE="Victim">
     <extent><charseq START="72" END="74">覃大勇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E6-1" ROLE="Victim">
     <extent><charseq START="76" END="80">两
名乘客</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0004-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0004-E8" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0004-EV2-1">
    <extent><charseq START="88" END="103">四名来自泰国的游客在事故中受了伤</charseq></extent>
    <ldc_scope><charseq START="88" END="103">四名来自泰国的游客在事故中受了伤</charseq></ldc_scope>
    <anchor><charseq START="101" END="103">受了伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E8-1" ROLE="Victim">
     <extent><charseq START="88" END="96">四名来自泰国的游客</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0004-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0004-E8" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0004-E9" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0004-E10" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0004-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0004-EV3-1">
    <extent><charseq START="105" END="122">他们当晚被救护车送往岫云县
的枫坳镇</charseq></extent>
    <ldc_scope><charseq START="105" END="122">他们当晚被救护车送往岫云县
的枫坳镇</charseq></ldc_scope>
    <anchor><charseq START="113" END="114">送往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E8-2" ROLE="Artifact">
     <extent><charseq START="105" END="106">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E9-1" ROLE="Vehicle">
     <extent><charseq START="110" END="112">救护车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E10-1" ROLE="Destination">
     <extent><charseq START="115" END="122">岫云县
的枫坳镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-T2-1" ROLE="Time-Within">
     <extent><charseq START="107" END="108">当晚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0004-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0004-E11" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0004-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0004-V1" ROLE="Crime" />
   <event_mention ID="SAMPLE_CMN_0004-EV4-1">
    <extent><charseq START="126" END="146">岫云县警方以玩忽职守罪逮捕了骏禾客运的经理</charseq></extent>
    <ldc_scope><charseq START="126" END="146">岫云县警方以玩忽职守罪逮捕了骏禾客运的经理</charseq></ldc_scope>
    <anchor><charseq START="137" END="138">逮捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E11-1" ROLE="Agent">
     <extent><charseq START="126" END="130">岫云县警方</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E12-1" ROLE="Person">
     <extent><charseq START="140" END="146">骏禾客运的经理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-V1-1" ROLE="Crime">
     <extent><charseq START="132" END="136">玩忽职守罪</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0004-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0004-E1" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0004-E13" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0004-V2" ROLE="Money" />
   <event_argument REFID="SAMPLE_CMN_0004-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0004-EV5-1">
    <extent><charseq START="148" END="166">公司昨天向覃大勇
的母亲赔偿了八十万元</charseq></extent>
    <ldc_scope><charseq START="148" END="166">公司昨天向覃大勇
的母亲赔偿了八十万元</charseq></ldc_scope>
    <anchor><charseq START="160" END="161">赔偿</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E1-4" ROLE="Giver">
     <extent><charseq START="148" END="149">公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-E13-1" ROLE="Recipient">
     <extent><charseq START="153" END="159">覃大勇
的母亲</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-V2-1" ROLE="Money">
     <extent><charseq START="163" END="166">八十万元</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0004-T3-1" ROLE="Time-Within">
     <extent><charseq START="150" END="151">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
