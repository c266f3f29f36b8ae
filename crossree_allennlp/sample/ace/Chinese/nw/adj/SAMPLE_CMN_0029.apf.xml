<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0029.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0029">
  <entity ID="SAMPLE_CMN_0029-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">荆棘隘镇</charseq></extent>
    <head><charseq START="47" END="50">荆棘隘镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E1-2" TYPE="NAM">
    <extent><charseq START="84" END="87">荆棘隘镇</charseq></extent>
    <head><charseq START="84" END="87">荆棘隘镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E1-3" TYPE="NOM">
    <extent><charseq START="118" END="119">该镇</charseq></extent>
    <head><charseq START="118" END="119">该镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E1-4" TYPE="NOM">
    <extent><charseq START="158" END="159">该镇</charseq></extent>
    <head><charseq START="158" END="159">该镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E2" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="53">荆棘隘镇的海关</charseq></extent>
    <head><charseq START="52" END="53">海关</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E2-2" TYPE="NOM">
    <extent><charseq START="100" END="101">海关</charseq></extent>
    <head><charseq START="100" END="101">海关</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E2-3" TYPE="NOM">
    <extent><charseq START="110" END="111">海关</charseq></extent>
    <head><charseq START="110" END="111">海关</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E2-4" TYPE="NOM">
    <extent><charseq START="158" END="162">该镇的海关</charseq></extent>
    <head><charseq START="161" END="162">海关</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E3-1" TYPE="NOM">
    <extent><charseq START="59" END="67">四名涉嫌走私的男子</charseq></extent>
    <head><charseq START="66" END="67">男子</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E3-2" TYPE="PRO">
    <extent><charseq START="69" END="70">他们</charseq></extent>
    <head><charseq START="69" END="70">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E4" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E4-1" TYPE="NOM">
    <extent><charseq START="73" END="74">渔船</charseq></extent>
    <head><charseq START="73" END="74">渔船</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E5" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E5-1" TYPE="NOM">
    <extent><charseq START="76" END="81">两
百支步枪</charseq></extent>
    <head><charseq START="80" END="81">步枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E6-1" TYPE="NOM">
    <extent><charseq START="89" END="90">头目</charseq></extent>
    <head><charseq START="89" END="90">头目</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E6-2" TYPE="NAM">
    <extent><charseq START="91" END="93">屠万钧</charseq></extent>
    <head><charseq START="91" END="93">屠万钧</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E6-3" TYPE="NAM">
    <extent><charseq START="127" END="129">屠万钧</charseq></extent>
    <head><charseq START="127" END="129">屠万钧</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E7" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E7-1" TYPE="NOM">
    <extent><charseq START="97" END="98">手枪</charseq></extent>
    <head><charseq START="97" END="98">手枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E8-1" TYPE="NOM">
    <extent><charseq START="100" END="104">海关的官员</charseq></extent>
    <head><charseq START="103" END="104">官员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E9-1" TYPE="NOM">
    <extent><charseq START="110" END="113">海关队长</charseq></extent>
    <head><charseq START="112" END="113">队长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E9-2" TYPE="NAM">
    <extent><charseq START="114" END="116">卫长戈</charseq></extent>
    <head><charseq START="114" END="116">卫长戈</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E9-3" TYPE="NAM">
    <extent><charseq START="147" END="149">卫长戈</charseq></extent>
    <head><charseq START="147" END="149">卫长戈</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E10" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E10-1" TYPE="NOM">
    <extent><charseq START="118" END="122">该镇的河岸</charseq></extent>
    <head><charseq START="121" END="122">河岸</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E11-1" TYPE="NOM">
    <extent><charseq START="127" END="132">屠万钧的岳父</charseq></extent>
    <head><charseq START="131" END="132">岳父</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0029-E11-2" TYPE="NOM">
    <extent><charseq START="134" END="145">一家厦门贸易
公司的经理</charseq></extent>
    <head><charseq START="144" END="145">经理</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E12-1" TYPE="NAM">
    <extent><charseq START="136" END="137">厦门</charseq></extent>
    <head><charseq START="136" END="137">厦门</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E13" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E13-1" TYPE="NOM">
    <extent><charseq START="134" END="142">一家厦门贸易
公司</charseq></extent>
    <head><charseq START="141" END="142">公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0029-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0029-E14-1" TYPE="NOM">
    <extent><charseq START="147" END="152">卫长戈的妹妹</charseq></extent>
    <head><charseq START="151" END="152">妹妹</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0029-V1" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0029-V1-1">
    <extent><charseq START="63" END="64">走私</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0029-T1">
   <timex2_mention ID="SAMPLE_CMN_0029-T1-1">
    <extent><charseq START="54" END="55">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0029-T2">
   <timex2_mention ID="SAMPLE_CMN_0029-T2-1">
    <extent><charseq START="94" END="95">当时</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0029-T3">
   <timex2_mention ID="SAMPLE_CMN_0029-T3-1">
    <extent><charseq START="153" END="154">下月</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0029-R1" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R1-1">
    <extent><charseq START="47" END="53">荆棘隘镇的海关</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="53">荆棘隘镇的海关</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">荆棘隘镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0029-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R2-1">
    <extent><charseq START="69" END="74">他们曾用渔船</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E3-2" ROLE="Arg-1">
     <extent><charseq START="69" END="70">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E4-1" ROLE="Arg-2">
     <extent><charseq START="73" END="74">渔船</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0029-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R3-1">
    <extent><charseq START="91" END="98">屠万钧当时用手枪</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E6-2" ROLE="Arg-1">
     <extent><charseq START="91" END="93">屠万钧</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E7-1" ROLE="Arg-2">
     <extent><charseq START="97" END="98">手枪</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0029-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R4-1">
    <extent><charseq START="100" END="104">海关的官员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E8-1" ROLE="Arg-1">
     <extent><charseq START="100" END="104">海关的官员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E2-2" ROLE="Arg-2">
     <extent><charseq START="100" END="101">海关</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0029-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R5-1">
    <extent><charseq START="110" END="113">海关队长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E9-1" ROLE="Arg-1">
     <extent><charseq START="110" END="113">海关队长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E2-3" ROLE="Arg-2">
     <extent><charseq START="110" END="111">海关</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0029-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R6-1">
    <extent><charseq START="114" END="122">卫长戈在该镇的河岸</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E9-2" ROLE="Arg-1">
     <extent><charseq START="114" END="116">卫长戈</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E10-1" ROLE="Arg-2">
     <extent><charseq START="118" END="122">该镇的河岸</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0029-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R7-1">
    <extent><charseq START="118" END="122">该镇的河岸</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E10-1" ROLE="Arg-1">
     <extent><charseq START="118" END="122">该镇的河岸</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E1-3" ROLE="Arg-2">
     <extent><charseq START="118" END="119">该镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R8" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0029-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R8-1">
    <extent><charseq START="127" END="132">屠万钧的岳父</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E6-3" ROLE="Arg-1">
     <extent><charseq START="127" END="129">屠万钧</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E11-1" ROLE="Arg-2">
     <extent><charseq START="127" END="132">屠万钧的岳父</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0029-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R9-1">
    <extent><charseq START="134" END="142">一家厦门贸易
公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E13-1" ROLE="Arg-1">
     <extent><charseq START="134" END="142">一家厦门贸易
公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E12-1" ROLE="Arg-2">
     <extent><charseq START="136" END="137">厦门</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0029-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R10-1">
    <extent><charseq START="134" END="145">一家厦门贸易
公司的经理</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E11-2" ROLE="Arg-1">
     <extent><charseq START="134" END="145">一家厦门贸易
公司的经理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E13-1" ROLE="Arg-2">
     <extent><charseq START="134" END="142">一家厦门贸易
公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R11" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0029-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R11-1">
    <extent><charseq START="147" END="152">卫长戈的妹妹</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E9-3" ROLE="Arg-1">
     <extent><charseq START="147" END="149">卫长戈</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E14-1" ROLE="Arg-2">
     <extent><charseq START="147" END="152">卫长戈的妹妹</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R12-1">
    <extent><charseq START="158" END="162">该镇的海关</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E2-4" ROLE="Arg-1">
     <extent><charseq START="158" END="162">该镇的海关</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E1-4" ROLE="Arg-2">
     <extent><charseq START="158" END="159">该镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0029-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0029-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0029-R13-1">
    <extent><charseq START="147" END="162">卫长戈的妹妹下月将加入该镇的海关</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E14-1" ROLE="Arg-1">
     <extent><charseq START="147" END="152">卫长戈的妹妹</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0029-E2-4" ROLE="Arg-2">
     <extent><charseq START="158" END="162">该镇的海关</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0029-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0029-E3" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0029-V1" ROLE="Crime" />
   <event_argument REFID="SAMPLE_CMN_0029-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0029-EV1-1">
    <extent><charseq START="47" END="67">荆棘隘镇的海关周二拘留了四名涉嫌走私的男子</charseq></extent>
    <ldc_scope><charseq START="47" END="67">荆棘隘镇的海关周二拘留了四名涉嫌走私的男子</charseq></ldc_scope>
    <anchor><charseq START="56" END="57">拘留</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E2-1" ROLE="Agent">
     <extent><charseq START="47" END="53">荆棘隘镇的海关</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E3-1" ROLE="Person">
     <extent><charseq START="59" END="67">四名涉嫌走私的男子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-V1-1" ROLE="Crime">
     <extent><charseq START="63" END="64">走私</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0029-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0029-E3" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0029-E5" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0029-E4" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0029-E1" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0029-EV2-1">
    <extent><charseq START="69" END="87">他们曾用渔船把两
百支步枪运进荆棘隘镇</charseq></extent>
    <ldc_scope><charseq START="69" END="87">他们曾用渔船把两
百支步枪运进荆棘隘镇</charseq></ldc_scope>
    <anchor><charseq START="82" END="83">运进</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E3-2" ROLE="Agent">
     <extent><charseq START="69" END="70">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E5-1" ROLE="Artifact">
     <extent><charseq START="76" END="81">两
百支步枪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E4-1" ROLE="Vehicle">
     <extent><charseq START="73" END="74">渔船</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E1-2" ROLE="Destination">
     <extent><charseq START="84" END="87">荆棘隘镇</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0029-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0029-E6" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0029-E8" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0029-E7" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0029-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0029-EV3-1">
    <extent><charseq START="91" END="106">屠万钧当时用手枪向海关的官员射击</charseq></extent>
    <ldc_scope><charseq START="89" END="106">头目屠万钧当时用手枪向海关的官员射击</charseq></ldc_scope>
    <anchor><charseq START="105" END="106">射击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E6-2" ROLE="Attacker">
     <extent><charseq START="91" END="93">屠万钧</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E8-1" ROLE="Target">
     <extent><charseq START="100" END="104">海关的官员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E7-1" ROLE="Instrument">
     <extent><charseq START="97" END="98">手枪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-T2-1" ROLE="Time-Within">
     <extent><charseq START="94" END="95">当时</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0029-EV4" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0029-E9" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0029-E10" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0029-EV4-1">
    <extent><charseq START="114" END="125">卫长戈在该镇的河岸上殉职</charseq></extent>
    <ldc_scope><charseq START="110" END="125">海关队长卫长戈在该镇的河岸上殉职</charseq></ldc_scope>
    <anchor><charseq START="124" END="125">殉职</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E9-2" ROLE="Victim">
     <extent><charseq START="114" END="116">卫长戈</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E10-1" ROLE="Place">
     <extent><charseq START="118" END="122">该镇的河岸</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0029-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0029-E14" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0029-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0029-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0029-EV5-1">
    <extent><charseq START="147" END="162">卫长戈的妹妹下月将加入该镇的海关</charseq></extent>
    <ldc_scope><charseq START="147" END="162">卫长戈的妹妹下月将加入该镇的海关</charseq></ldc_scope>
    <anchor><charseq START="156" END="157">加入</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E14-1" ROLE="Person">
     <extent><charseq START="147" END="152">卫长戈的妹妹</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-E2-4" ROLE="Entity">
     <extent><charseq START="158" END="162">该镇的海关</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0029-T3-1" ROLE="Time-Within">
     <extent><charseq START="153" END="154">下月</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
