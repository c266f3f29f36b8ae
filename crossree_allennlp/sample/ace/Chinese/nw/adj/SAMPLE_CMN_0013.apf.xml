<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0013.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0013">
  <entity ID="SAMPLE_CMN_0013-E1" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="48">巴西</charseq></extent>
    <head><charseq START="47" END="48">巴西</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="50">巴西教练</charseq></extent>
    <head><charseq START="49" END="50">教练</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E2-2" TYPE="NAM">
    <extent><charseq START="51" END="53">费朗多</charseq></extent>
    <head><charseq START="51" END="53">费朗多</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E2-3" TYPE="NAM">
    <extent><charseq START="92" END="94">费朗多</charseq></extent>
    <head><charseq START="92" END="94">费朗多</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E2-4" TYPE="PRO">
    <extent><charseq START="106" END="106">他</charseq></extent>
    <head><charseq START="106" END="106">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E3" TYPE="ORG" SUBTYPE="Sports" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E3-1" TYPE="NAM">
    <extent><charseq START="60" END="64">飞隼俱乐部</charseq></extent>
    <head><charseq START="60" END="64">飞隼俱乐部</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E3-2" TYPE="NOM">
    <extent><charseq START="66" END="74">这家岚桥镇的俱乐部</charseq></extent>
    <head><charseq START="72" END="74">俱乐部</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E3-3" TYPE="NOM">
    <extent><charseq START="76" END="85">朗
岳集团的下属机构</charseq></extent>
    <head><charseq START="84" END="85">机构</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E3-4" TYPE="NOM">
    <extent><charseq START="134" END="137">俱乐
部</charseq></extent>
    <head><charseq START="134" END="137">俱乐
部</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E3-5" TYPE="NOM">
    <extent><charseq START="145" END="147">俱乐部</charseq></extent>
    <head><charseq START="145" END="147">俱乐部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E4-1" TYPE="NAM">
    <extent><charseq START="68" END="70">岚桥镇</charseq></extent>
    <head><charseq START="68" END="70">岚桥镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E4-2" TYPE="NAM">
    <extent><charseq START="126" END="128">岚桥镇</charseq></extent>
    <head><charseq START="126" END="128">岚桥镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E5-1" TYPE="NAM">
    <extent><charseq START="76" END="80">朗
岳集团</charseq></extent>
    <head><charseq START="76" END="80">朗
岳集团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E5-2" TYPE="NOM">
    <extent><charseq START="87" END="88">集团</charseq></extent>
    <head><charseq START="87" END="88">集团</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E6-1" TYPE="NOM">
    <extent><charseq START="106" END="111">他的两个孩子</charseq></extent>
    <head><charseq START="110" END="111">孩子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E7-1" TYPE="NAM">
    <extent><charseq START="116" END="118">圣保罗</charseq></extent>
    <head><charseq START="116" END="118">圣保罗</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E8-1" TYPE="NAM">
    <extent><charseq START="121" END="122">中国</charseq></extent>
    <head><charseq START="121" END="122">中国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E9-1" TYPE="NOM">
    <extent><charseq START="124" END="130">一些岚桥镇球迷</charseq></extent>
    <head><charseq START="129" END="130">球迷</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E9-2" TYPE="NOM">
    <extent><charseq START="156" END="159">这些球迷</charseq></extent>
    <head><charseq START="158" END="159">球迷</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E10-1" TYPE="NOM">
    <extent><charseq START="134" END="140">俱乐
部的球场</charseq></extent>
    <head><charseq START="139" END="140">球场</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0013-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0013-E11-1" TYPE="NOM">
    <extent><charseq START="145" END="149">俱乐部主席</charseq></extent>
    <head><charseq START="148" END="149">主席</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0013-E11-2" TYPE="NAM">
    <extent><charseq START="150" END="152">桑立群</charseq></extent>
    <head><charseq START="150" END="152">桑立群</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0013-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0013-V1-1">
    <extent><charseq START="98" END="102">四十万欧元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0013-T1">
   <timex2_mention ID="SAMPLE_CMN_0013-T1-1">
    <extent><charseq START="54" END="55">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0013-T2">
   <timex2_mention ID="SAMPLE_CMN_0013-T2-1">
    <extent><charseq START="89" END="90">上周</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0013-T3">
   <timex2_mention ID="SAMPLE_CMN_0013-T3-1">
    <extent><charseq START="112" END="113">下周</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0013-T4">
   <timex2_mention ID="SAMPLE_CMN_0013-T4-1">
    <extent><charseq START="131" END="132">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0013-T5">
   <timex2_mention ID="SAMPLE_CMN_0013-T5-1">
    <extent><charseq START="153" END="154">当晚</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0013-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0013-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R1-1">
    <extent><charseq START="47" END="50">巴西教练</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">巴西教练</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="48">巴西</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0013-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R2-1">
    <extent><charseq START="51" END="64">费朗多周一正式加盟飞隼俱乐部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E2-2" ROLE="Arg-1">
     <extent><charseq START="51" END="53">费朗多</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E3-1" ROLE="Arg-2">
     <extent><charseq START="60" END="64">飞隼俱乐部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R3-1">
    <extent><charseq START="66" END="74">这家岚桥镇的俱乐部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E3-2" ROLE="Arg-1">
     <extent><charseq START="66" END="74">这家岚桥镇的俱乐部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E4-1" ROLE="Arg-2">
     <extent><charseq START="68" END="70">岚桥镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R4-1">
    <extent><charseq START="76" END="85">朗
岳集团的下属机构</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E3-3" ROLE="Arg-1">
     <extent><charseq START="76" END="85">朗
岳集团的下属机构</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E5-1" ROLE="Arg-2">
     <extent><charseq START="76" END="80">朗
岳集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0013-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R5-1">
    <extent><charseq START="106" END="111">他的两个孩子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E2-4" ROLE="Arg-1">
     <extent><charseq START="106" END="106">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E6-1" ROLE="Arg-2">
     <extent><charseq START="106" END="111">他的两个孩子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0013-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R6-1">
    <extent><charseq START="124" END="130">一些岚桥镇球迷</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E9-1" ROLE="Arg-1">
     <extent><charseq START="124" END="130">一些岚桥镇球迷</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E4-2" ROLE="Arg-2">
     <extent><charseq START="126" END="128">岚桥镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R7-1">
    <extent><charseq START="134" END="140">俱乐
部的球场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E3-4" ROLE="Arg-1">
     <extent><charseq START="134" END="137">俱乐
部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E10-1" ROLE="Arg-2">
     <extent><charseq START="134" END="140">俱乐
部的球场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0013-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R8-1">
    <extent><charseq START="124" END="140">一些岚桥镇球迷周二在俱乐
部的球场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E9-1" ROLE="Arg-1">
     <extent><charseq START="124" END="130">一些岚桥镇球迷</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E10-1" ROLE="Arg-2">
     <extent><charseq START="134" END="140">俱乐
部的球场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0013-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0013-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0013-R9-1">
    <extent><charseq START="145" END="149">俱乐部主席</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E11-1" ROLE="Arg-1">
     <extent><charseq START="145" END="149">俱乐部主席</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0013-E3-5" ROLE="Arg-2">
     <extent><charseq START="145" END="147">俱乐部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0013-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0013-E2" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0013-E3" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0013-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0013-EV1-1">
    <extent><charseq START="51" END="64">费朗多周一正式加盟飞隼俱乐部</charseq></extent>
    <ldc_scope><charseq START="47" END="64">巴西教练费朗多周一正式加盟飞隼俱乐部</charseq></ldc_scope>
    <anchor><charseq START="58" END="59">加盟</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E2-2" ROLE="Person">
     <extent><charseq START="51" END="53">费朗多</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E3-1" ROLE="Entity">
     <extent><charseq START="60" END="64">飞隼俱乐部</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0013-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0013-E5" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0013-E2" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0013-V1" ROLE="Money" />
   <event_argument REFID="SAMPLE_CMN_0013-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0013-EV2-1">
    <extent><charseq START="87" END="102">集团上周向费朗多支付了四十万欧元</charseq></extent>
    <ldc_scope><charseq START="87" END="102">集团上周向费朗多支付了四十万欧元</charseq></ldc_scope>
    <anchor><charseq START="95" END="96">支付</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E5-2" ROLE="Giver">
     <extent><charseq START="87" END="88">集团</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E2-3" ROLE="Recipient">
     <extent><charseq START="92" END="94">费朗多</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-V1-1" ROLE="Money">
     <extent><charseq START="98" END="102">四十万欧元</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-T2-1" ROLE="Time-Within">
     <extent><charseq START="89" END="90">上周</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0013-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0013-E6" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0013-E7" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0013-E8" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0013-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0013-EV3-1">
    <extent><charseq START="106" END="122">他的两个孩子下周将从圣保罗飞往中国</charseq></extent>
    <ldc_scope><charseq START="106" END="122">他的两个孩子下周将从圣保罗飞往中国</charseq></ldc_scope>
    <anchor><charseq START="119" END="120">飞往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E6-1" ROLE="Artifact">
     <extent><charseq START="106" END="111">他的两个孩子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E7-1" ROLE="Origin">
     <extent><charseq START="116" END="118">圣保罗</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E8-1" ROLE="Destination">
     <extent><charseq START="121" END="122">中国</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-T3-1" ROLE="Time-Within">
     <extent><charseq START="112" END="113">下周</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0013-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0013-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0013-E10" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0013-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0013-EV4-1">
    <extent><charseq START="124" END="143">一些岚桥镇球迷周二在俱乐
部的球场外抗议</charseq></extent>
    <ldc_scope><charseq START="124" END="143">一些岚桥镇球迷周二在俱乐
部的球场外抗议</charseq></ldc_scope>
    <anchor><charseq START="142" END="143">抗议</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E9-1" ROLE="Entity">
     <extent><charseq START="124" END="130">一些岚桥镇球迷</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E10-1" ROLE="Place">
     <extent><charseq START="134" END="140">俱乐
部的球场</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-T4-1" ROLE="Time-Within">
     <extent><charseq START="131" END="132">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0013-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0013-E11" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0013-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0013-T5" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0013-EV5-1">
    <extent><charseq START="150" END="164">桑立群当晚与这些球迷进行了座谈</charseq></extent>
    <ldc_scope><charseq START="145" END="164">俱乐部主席桑立群当晚与这些球迷进行了座谈</charseq></ldc_scope>
    <anchor><charseq START="163" END="164">座谈</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E11-2" ROLE="Entity">
     <extent><charseq START="150" END="152">桑立群</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-E9-2" ROLE="Entity">
     <extent><charseq START="156" END="159">这些球迷</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0013-T5-1" ROLE="Time-Within">
     <extent><charseq START="153" END="154">当晚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
