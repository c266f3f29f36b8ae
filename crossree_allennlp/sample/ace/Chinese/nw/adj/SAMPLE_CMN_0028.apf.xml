<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0028.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0028">
  <entity ID="SAMPLE_CMN_0028-E1" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="48">智利</charseq></extent>
    <head><charseq START="47" END="48">智利</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="51">智利登山者</charseq></extent>
    <head><charseq START="49" END="51">登山者</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E2-2" TYPE="NAM">
    <extent><charseq START="52" END="54">罗萨诺</charseq></extent>
    <head><charseq START="52" END="54">罗萨诺</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E2-3" TYPE="NAM">
    <extent><charseq START="107" END="112">冻伤的罗萨诺</charseq></extent>
    <head><charseq START="110" END="112">罗萨诺</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E2-4" TYPE="PRO">
    <extent><charseq START="129" END="129">他</charseq></extent>
    <head><charseq START="129" END="129">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E3-1" TYPE="NOM">
    <extent><charseq START="58" END="59">向导</charseq></extent>
    <head><charseq START="58" END="59">向导</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E3-2" TYPE="NOM">
    <extent><charseq START="88" END="95">峻途旅行社的向导</charseq></extent>
    <head><charseq START="94" END="95">向导</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E3-3" TYPE="NAM">
    <extent><charseq START="96" END="98">洛桑朵</charseq></extent>
    <head><charseq START="96" END="98">洛桑朵</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E3-4" TYPE="NOM">
    <extent><charseq START="141" END="142">向导</charseq></extent>
    <head><charseq START="141" END="142">向导</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E4" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E4-1" TYPE="NAM">
    <extent><charseq START="62" END="64">银冠峰</charseq></extent>
    <head><charseq START="62" END="64">银冠峰</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E4-2" TYPE="NOM">
    <extent><charseq START="66" END="69">这座山峰</charseq></extent>
    <head><charseq START="68" END="69">山峰</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E5" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E5-1" TYPE="NAM">
    <extent><charseq START="72" END="74">霜岚县</charseq></extent>
    <head><charseq START="72" END="74">霜岚县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E6" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E6-1" TYPE="NOM">
    <extent><charseq START="72" END="79">霜岚县的西
北部</charseq></extent>
    <head><charseq START="76" END="79">西
北部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E7-1" TYPE="NAM">
    <extent><charseq START="88" END="92">峻途旅行社</charseq></extent>
    <head><charseq START="88" END="92">峻途旅行社</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E7-2" TYPE="NOM">
    <extent><charseq START="114" END="116">旅行社</charseq></extent>
    <head><charseq START="114" END="116">旅行社</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E7-3" TYPE="NOM">
    <extent><charseq START="147" END="156">这家来自重庆的旅行社</charseq></extent>
    <head><charseq START="154" END="156">旅行社</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E8" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E8-1" TYPE="NOM">
    <extent><charseq START="102" END="103">山顶</charseq></extent>
    <head><charseq START="102" END="103">山顶</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E9" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E9-1" TYPE="NOM">
    <extent><charseq START="114" END="121">旅行社的
越野车</charseq></extent>
    <head><charseq START="119" END="121">越野车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E10" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E10-1" TYPE="NOM">
    <extent><charseq START="124" END="125">县城</charseq></extent>
    <head><charseq START="124" END="125">县城</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E10-2" TYPE="NOM">
    <extent><charseq START="133" END="134">县城</charseq></extent>
    <head><charseq START="133" END="134">县城</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E11-1" TYPE="NOM">
    <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    <head><charseq START="136" END="137">医院</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E12-1" TYPE="NOM">
    <extent><charseq START="141" END="145">向导的妻子</charseq></extent>
    <head><charseq START="144" END="145">妻子</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0028-E12-2" TYPE="PRO">
    <extent><charseq START="158" END="158">她</charseq></extent>
    <head><charseq START="158" END="158">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0028-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0028-E13-1" TYPE="NAM">
    <extent><charseq START="151" END="152">重庆</charseq></extent>
    <head><charseq START="151" END="152">重庆</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0028-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0028-V1-1">
    <extent><charseq START="160" END="163">三十万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0028-T1">
   <timex2_mention ID="SAMPLE_CMN_0028-T1-1">
    <extent><charseq START="55" END="56">上周</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0028-T2">
   <timex2_mention ID="SAMPLE_CMN_0028-T2-1">
    <extent><charseq START="99" END="100">周四</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0028-T3">
   <timex2_mention ID="SAMPLE_CMN_0028-T3-1">
    <extent><charseq START="130" END="131">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0028-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R1-1">
    <extent><charseq START="47" END="51">智利登山者</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="51">智利登山者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="48">智利</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R2-1">
    <extent><charseq START="52" END="64">罗萨诺上周随向导前往银冠峰</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E2-2" ROLE="Arg-1">
     <extent><charseq START="52" END="54">罗萨诺</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E4-1" ROLE="Arg-2">
     <extent><charseq START="62" END="64">银冠峰</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R3" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R3-1">
    <extent><charseq START="58" END="64">向导前往银冠峰</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E3-1" ROLE="Arg-1">
     <extent><charseq START="58" END="59">向导</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E4-1" ROLE="Arg-2">
     <extent><charseq START="62" END="64">银冠峰</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0028-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R4-1">
    <extent><charseq START="66" END="79">这座山峰位于霜岚县的西
北部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E4-2" ROLE="Arg-1">
     <extent><charseq START="66" END="69">这座山峰</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E6-1" ROLE="Arg-2">
     <extent><charseq START="72" END="79">霜岚县的西
北部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0028-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R5-1">
    <extent><charseq START="72" END="79">霜岚县的西
北部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E6-1" ROLE="Arg-1">
     <extent><charseq START="72" END="79">霜岚县的西
北部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E5-1" ROLE="Arg-2">
     <extent><charseq START="72" END="74">霜岚县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R6-1">
    <extent><charseq START="88" END="95">峻途旅行社的向导</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E3-2" ROLE="Arg-1">
     <extent><charseq START="88" END="95">峻途旅行社的向导</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E7-1" ROLE="Arg-2">
     <extent><charseq START="88" END="92">峻途旅行社</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R7-1">
    <extent><charseq START="96" END="103">洛桑朵周四在山顶</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E3-3" ROLE="Arg-1">
     <extent><charseq START="96" END="98">洛桑朵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E8-1" ROLE="Arg-2">
     <extent><charseq START="102" END="103">山顶</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0028-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R8-1">
    <extent><charseq START="114" END="121">旅行社的
越野车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E7-2" ROLE="Arg-1">
     <extent><charseq START="114" END="116">旅行社</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E9-1" ROLE="Arg-2">
     <extent><charseq START="114" END="121">旅行社的
越野车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R9-1">
    <extent><charseq START="107" END="125">冻伤的罗萨诺被旅行社的
越野车送回县城</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E2-3" ROLE="Arg-1">
     <extent><charseq START="107" END="112">冻伤的罗萨诺</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E10-1" ROLE="Arg-2">
     <extent><charseq START="124" END="125">县城</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R10-1">
    <extent><charseq START="129" END="137">他昨天在县城的医院</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E2-4" ROLE="Arg-1">
     <extent><charseq START="129" END="129">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E11-1" ROLE="Arg-2">
     <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0028-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R11-1">
    <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E11-1" ROLE="Arg-1">
     <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E10-2" ROLE="Arg-2">
     <extent><charseq START="133" END="134">县城</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R12" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R12-1">
    <extent><charseq START="141" END="145">向导的妻子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E3-4" ROLE="Arg-1">
     <extent><charseq START="141" END="142">向导</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E12-1" ROLE="Arg-2">
     <extent><charseq START="141" END="145">向导的妻子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R13" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0028-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R13-1">
    <extent><charseq START="133" END="145">县城的医院见到了向导的妻子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E12-1" ROLE="Arg-1">
     <extent><charseq START="141" END="145">向导的妻子</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E11-1" ROLE="Arg-2">
     <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0028-R14" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0028-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0028-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0028-R14-1">
    <extent><charseq START="147" END="156">这家来自重庆的旅行社</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E7-3" ROLE="Arg-1">
     <extent><charseq START="147" END="156">这家来自重庆的旅行社</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0028-E13-1" ROLE="Arg-2">
     <extent><charseq START="151" END="152">重庆</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0028-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0028-E4" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0028-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0028-EV1-1">
    <extent><charseq START="52" END="64">罗萨诺上周随向导前往银冠峰</charseq></extent>
    <ldc_scope><charseq START="47" END="64">智利登山者罗萨诺上周随向导前往银冠峰</charseq></ldc_scope>
    <anchor><charseq START="60" END="61">前往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E2-2" ROLE="Artifact">
     <extent><charseq START="52" END="54">罗萨诺</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E3-1" ROLE="Artifact">
     <extent><charseq START="58" END="59">向导</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E4-1" ROLE="Destination">
     <extent><charseq START="62" END="64">银冠峰</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-T1-1" ROLE="Time-Within">
     <extent><charseq START="55" END="56">上周</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0028-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E3" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0028-E8" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0028-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0028-EV2-1">
    <extent><charseq START="96" END="105">洛桑朵周四在山顶冻死</charseq></extent>
    <ldc_scope><charseq START="88" END="105">峻途旅行社的向导洛桑朵周四在山顶冻死</charseq></ldc_scope>
    <anchor><charseq START="104" END="105">冻死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E3-3" ROLE="Victim">
     <extent><charseq START="96" END="98">洛桑朵</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E8-1" ROLE="Place">
     <extent><charseq START="102" END="103">山顶</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-T2-1" ROLE="Time-Within">
     <extent><charseq START="99" END="100">周四</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0028-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0028-EV3-1">
    <extent><charseq START="107" END="112">冻伤的罗萨诺</charseq></extent>
    <ldc_scope><charseq START="107" END="125">冻伤的罗萨诺被旅行社的
越野车送回县城</charseq></ldc_scope>
    <anchor><charseq START="107" END="108">冻伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E2-3" ROLE="Victim">
     <extent><charseq START="107" END="112">冻伤的罗萨诺</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0028-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0028-E9" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0028-E10" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0028-EV4-1">
    <extent><charseq START="107" END="125">冻伤的罗萨诺被旅行社的
越野车送回县城</charseq></extent>
    <ldc_scope><charseq START="107" END="125">冻伤的罗萨诺被旅行社的
越野车送回县城</charseq></ldc_scope>
    <anchor><charseq START="122" END="123">送回</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E2-3" ROLE="Artifact">
     <extent><charseq START="107" END="112">冻伤的罗萨诺</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E9-1" ROLE="Vehicle">
     <extent><charseq START="114" END="121">旅行社的
越野车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E10-1" ROLE="Destination">
     <extent><charseq START="124" END="125">县城</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0028-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0028-E12" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0028-E11" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0028-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0028-EV5-1">
    <extent><charseq START="129" END="145">他昨天在县城的医院见到了向导的妻子</charseq></extent>
    <ldc_scope><charseq START="129" END="145">他昨天在县城的医院见到了向导的妻子</charseq></ldc_scope>
    <anchor><charseq START="138" END="139">见到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E2-4" ROLE="Entity">
     <extent><charseq START="129" END="129">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E12-1" ROLE="Entity">
     <extent><charseq START="141" END="145">向导的妻子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E11-1" ROLE="Place">
     <extent><charseq START="133" END="137">县城的医院</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-T3-1" ROLE="Time-Within">
     <extent><charseq START="130" END="131">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0028-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0028-E7" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0028-E12" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0028-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0028-EV6-1">
    <extent><charseq START="147" END="163">这家来自重庆的旅行社给她
三十万元</charseq></extent>
    <ldc_scope><charseq START="147" END="163">这家来自重庆的旅行社给她
三十万元</charseq></ldc_scope>
    <anchor><charseq START="157" END="157">给</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E7-3" ROLE="Giver">
     <extent><charseq START="147" END="156">这家来自重庆的旅行社</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-E12-2" ROLE="Recipient">
     <extent><charseq START="158" END="158">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0028-V1-1" ROLE="Money">
     <extent><charseq START="160" END="163">三十万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
