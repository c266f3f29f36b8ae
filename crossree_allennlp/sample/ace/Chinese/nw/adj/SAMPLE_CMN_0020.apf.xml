<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0020.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0020">
  <entity ID="SAMPLE_CMN_0020-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">翎霄航空</charseq></extent>
    <head><charseq START="47" END="50">翎霄航空</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E1-2" TYPE="NOM">
    <extent><charseq START="68" END="70">该公司</charseq></extent>
    <head><charseq START="69" END="70">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E1-3" TYPE="NAM">
    <extent><charseq START="129" END="132">翎霄航空</charseq></extent>
    <head><charseq START="129" END="132">翎霄航空</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E1-4" TYPE="NOM">
    <extent><charseq START="152" END="158">这家成都的公司</charseq></extent>
    <head><charseq START="157" END="158">公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E2" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="55">翎霄航空的一架飞机</charseq></extent>
    <head><charseq START="54" END="55">飞机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E3" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="62">雪杉谷县</charseq></extent>
    <head><charseq START="59" END="62">雪杉谷县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E4" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E4-1" TYPE="NOM">
    <extent><charseq START="59" END="64">雪杉谷县东部</charseq></extent>
    <head><charseq START="63" END="64">东部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E5-1" TYPE="NOM">
    <extent><charseq START="68" END="76">该公司的两名飞行员</charseq></extent>
    <head><charseq START="74" END="76">飞行员</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E5-2" TYPE="NOM">
    <extent><charseq START="144" END="145">死者</charseq></extent>
    <head><charseq START="144" END="145">死者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E6-1" TYPE="NAM">
    <extent><charseq START="89" END="90">德国</charseq></extent>
    <head><charseq START="89" END="90">德国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E7-1" TYPE="NOM">
    <extent><charseq START="89" END="92">德国乘客</charseq></extent>
    <head><charseq START="91" END="92">乘客</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E7-2" TYPE="NAM">
    <extent><charseq START="93" END="95">韦伯林</charseq></extent>
    <head><charseq START="93" END="95">韦伯林</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E7-3" TYPE="PRO">
    <extent><charseq START="97" END="97">她</charseq></extent>
    <head><charseq START="97" END="97">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E8-1" TYPE="NOM">
    <extent><charseq START="97" END="100">她的哥哥</charseq></extent>
    <head><charseq START="99" END="100">哥哥</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E9-1" TYPE="NOM">
    <extent><charseq START="107" END="110">救援人员</charseq></extent>
    <head><charseq START="109" END="110">人员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E10" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E10-1" TYPE="NOM">
    <extent><charseq START="112" END="114">直升机</charseq></extent>
    <head><charseq START="112" END="114">直升机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E11-1" TYPE="PRO">
    <extent><charseq START="116" END="117">他们</charseq></extent>
    <head><charseq START="116" END="117">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E12-1" TYPE="NAM">
    <extent><charseq START="122" END="125">冷杉坪镇</charseq></extent>
    <head><charseq START="122" END="125">冷杉坪镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0020-E12-2" TYPE="NAM">
    <extent><charseq START="139" END="142">冷杉坪镇</charseq></extent>
    <head><charseq START="139" END="142">冷杉坪镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E13-1" TYPE="NOM">
    <extent><charseq START="129" END="135">翎霄航空总经理</charseq></extent>
    <head><charseq START="133" END="135">总经理</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E14-1" TYPE="NOM">
    <extent><charseq START="144" END="148">死者的家人</charseq></extent>
    <head><charseq START="147" END="148">家人</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E15-1" TYPE="NAM">
    <extent><charseq START="154" END="155">成都</charseq></extent>
    <head><charseq START="154" END="155">成都</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0020-E16" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0020-E16-1" TYPE="NAM">
    <extent><charseq START="161" END="164">穹宇集团</charseq></extent>
    <head><charseq START="161" END="164">穹宇集团</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0020-T1">
   <timex2_mention ID="SAMPLE_CMN_0020-T1-1">
    <extent><charseq START="56" END="57">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0020-T2">
   <timex2_mention ID="SAMPLE_CMN_0020-T2-1">
    <extent><charseq START="136" END="137">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0020-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0020-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R1-1">
    <extent><charseq START="47" END="55">翎霄航空的一架飞机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">翎霄航空</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="55">翎霄航空的一架飞机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0020-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R2-1">
    <extent><charseq START="59" END="64">雪杉谷县东部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E4-1" ROLE="Arg-1">
     <extent><charseq START="59" END="64">雪杉谷县东部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E3-1" ROLE="Arg-2">
     <extent><charseq START="59" END="62">雪杉谷县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0020-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R3-1">
    <extent><charseq START="68" END="76">该公司的两名飞行员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E5-1" ROLE="Arg-1">
     <extent><charseq START="68" END="76">该公司的两名飞行员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E1-2" ROLE="Arg-2">
     <extent><charseq START="68" END="70">该公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0020-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R4-1">
    <extent><charseq START="89" END="92">德国乘客</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E7-1" ROLE="Arg-1">
     <extent><charseq START="89" END="92">德国乘客</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E6-1" ROLE="Arg-2">
     <extent><charseq START="89" END="90">德国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0020-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R5-1">
    <extent><charseq START="97" END="100">她的哥哥</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E7-3" ROLE="Arg-1">
     <extent><charseq START="97" END="97">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E8-1" ROLE="Arg-2">
     <extent><charseq START="97" END="100">她的哥哥</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0020-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R6-1">
    <extent><charseq START="107" END="114">救援人员用直升机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E9-1" ROLE="Arg-1">
     <extent><charseq START="107" END="110">救援人员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E10-1" ROLE="Arg-2">
     <extent><charseq START="112" END="114">直升机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0020-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R7-1">
    <extent><charseq START="116" END="125">他们运
到了冷杉坪镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E11-1" ROLE="Arg-1">
     <extent><charseq START="116" END="117">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E12-1" ROLE="Arg-2">
     <extent><charseq START="122" END="125">冷杉坪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0020-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R8-1">
    <extent><charseq START="129" END="135">翎霄航空总经理</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E13-1" ROLE="Arg-1">
     <extent><charseq START="129" END="135">翎霄航空总经理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E1-3" ROLE="Arg-2">
     <extent><charseq START="129" END="132">翎霄航空</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0020-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R9-1">
    <extent><charseq START="129" END="142">翎霄航空总经理周一在冷杉坪镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E13-1" ROLE="Arg-1">
     <extent><charseq START="129" END="135">翎霄航空总经理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E12-2" ROLE="Arg-2">
     <extent><charseq START="139" END="142">冷杉坪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R10" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0020-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R10-1">
    <extent><charseq START="144" END="148">死者的家人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E5-2" ROLE="Arg-1">
     <extent><charseq START="144" END="145">死者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E14-1" ROLE="Arg-2">
     <extent><charseq START="144" END="148">死者的家人</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0020-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R11-1">
    <extent><charseq START="139" END="148">冷杉坪镇与死者的家人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E14-1" ROLE="Arg-1">
     <extent><charseq START="144" END="148">死者的家人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E12-2" ROLE="Arg-2">
     <extent><charseq START="139" END="142">冷杉坪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0020-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R12-1">
    <extent><charseq START="152" END="158">这家成都的公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E1-4" ROLE="Arg-1">
     <extent><charseq START="152" END="158">这家成都的公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E15-1" ROLE="Arg-2">
     <extent><charseq START="154" END="155">成都</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0020-R13" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0020-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0020-E16" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0020-R13-1">
    <extent><charseq START="152" END="164">这家成都的公司
归穹宇集团</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E1-4" ROLE="Arg-1">
     <extent><charseq START="152" END="158">这家成都的公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0020-E16-1" ROLE="Arg-2">
     <extent><charseq START="161" END="164">穹宇集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0020-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0020-E5" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0020-EV1-1">
    <extent><charseq START="68" END="85">该公司的两名飞行员
在这起事故中身亡</charseq></extent>
    <ldc_scope><charseq START="68" END="85">该公司的两名飞行员
在这起事故中身亡</charseq></ldc_scope>
    <anchor><charseq START="84" END="85">身亡</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E5-1" ROLE="Victim">
     <extent><charseq START="68" END="76">该公司的两名飞行员</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0020-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0020-E7" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0020-E8" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0020-EV2-1">
    <extent><charseq START="93" END="105">韦伯林和她的哥哥只受了轻伤</charseq></extent>
    <ldc_scope><charseq START="89" END="105">德国乘客韦伯林和她的哥哥只受了轻伤</charseq></ldc_scope>
    <anchor><charseq START="102" END="105">受了轻伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E7-2" ROLE="Victim">
     <extent><charseq START="93" END="95">韦伯林</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E8-1" ROLE="Victim">
     <extent><charseq START="97" END="100">她的哥哥</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0020-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0020-E9" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0020-E11" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0020-E10" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0020-E12" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0020-EV3-1">
    <extent><charseq START="107" END="125">救援人员用直升机把他们运
到了冷杉坪镇</charseq></extent>
    <ldc_scope><charseq START="107" END="125">救援人员用直升机把他们运
到了冷杉坪镇</charseq></ldc_scope>
    <anchor><charseq START="118" END="120">运
到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E9-1" ROLE="Agent">
     <extent><charseq START="107" END="110">救援人员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E11-1" ROLE="Artifact">
     <extent><charseq START="116" END="117">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E10-1" ROLE="Vehicle">
     <extent><charseq START="112" END="114">直升机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E12-1" ROLE="Destination">
     <extent><charseq START="122" END="125">冷杉坪镇</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0020-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0020-E13" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0020-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0020-E12" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0020-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0020-EV4-1">
    <extent><charseq START="129" END="150">翎霄航空总经理周一在冷杉坪镇与死者的家人会面</charseq></extent>
    <ldc_scope><charseq START="129" END="150">翎霄航空总经理周一在冷杉坪镇与死者的家人会面</charseq></ldc_scope>
    <anchor><charseq START="149" END="150">会面</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E13-1" ROLE="Entity">
     <extent><charseq START="129" END="135">翎霄航空总经理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E14-1" ROLE="Entity">
     <extent><charseq START="144" END="148">死者的家人</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-E12-2" ROLE="Place">
     <extent><charseq START="139" END="142">冷杉坪镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0020-T2-1" ROLE="Time-Within">
     <extent><charseq START="136" END="137">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
