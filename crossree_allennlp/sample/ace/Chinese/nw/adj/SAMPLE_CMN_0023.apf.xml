<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0023.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0023">
  <entity ID="SAMPLE_CMN_0023-E1" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">晨砧日报</charseq></extent>
    <head><charseq START="47" END="50">晨砧日报</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E1-2" TYPE="NOM">
    <extent><charseq START="61" END="62">该报</charseq></extent>
    <head><charseq START="61" END="62">该报</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E1-3" TYPE="NOM">
    <extent><charseq START="67" END="74">这家桐荫镇的报社</charseq></extent>
    <head><charseq START="73" END="74">报社</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E1-4" TYPE="NOM">
    <extent><charseq START="76" END="85">博
檐传媒旗下的企业</charseq></extent>
    <head><charseq START="84" END="85">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E1-5" TYPE="NOM">
    <extent><charseq START="134" END="142">集团的这
家子公司</charseq></extent>
    <head><charseq START="140" END="142">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E1-6" TYPE="NOM">
    <extent><charseq START="150" END="151">报社</charseq></extent>
    <head><charseq START="150" END="151">报社</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="53">晨砧日报的编辑</charseq></extent>
    <head><charseq START="52" END="53">编辑</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E2-2" TYPE="NAM">
    <extent><charseq START="54" END="56">宋知微</charseq></extent>
    <head><charseq START="54" END="56">宋知微</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E2-3" TYPE="NAM">
    <extent><charseq START="87" END="89">宋知微</charseq></extent>
    <head><charseq START="87" END="89">宋知微</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E2-4" TYPE="PRO">
    <extent><charseq START="98" END="98">她</charseq></extent>
    <head><charseq START="98" END="98">她</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E2-5" TYPE="PRO">
    <extent><charseq START="108" END="108">她</charseq></extent>
    <head><charseq START="108" END="108">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E3-1" TYPE="NAM">
    <extent><charseq START="69" END="71">桐荫镇</charseq></extent>
    <head><charseq START="69" END="71">桐荫镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E3-2" TYPE="NAM">
    <extent><charseq START="159" END="161">桐荫镇</charseq></extent>
    <head><charseq START="159" END="161">桐荫镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E4-1" TYPE="NAM">
    <extent><charseq START="76" END="80">博
檐传媒</charseq></extent>
    <head><charseq START="76" END="80">博
檐传媒</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E4-2" TYPE="NAM">
    <extent><charseq START="120" END="123">博檐传媒</charseq></extent>
    <head><charseq START="120" END="123">博檐传媒</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E4-3" TYPE="NOM">
    <extent><charseq START="134" END="135">集团</charseq></extent>
    <head><charseq START="134" END="135">集团</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E5-1" TYPE="NAM">
    <extent><charseq START="93" END="96">马来西亚</charseq></extent>
    <head><charseq START="93" END="96">马来西亚</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E6-1" TYPE="NOM">
    <extent><charseq START="98" END="101">她的父亲</charseq></extent>
    <head><charseq START="100" END="101">父亲</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E6-2" TYPE="NOM">
    <extent><charseq START="103" END="104">记者</charseq></extent>
    <head><charseq START="103" END="104">记者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E7" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E7-1" TYPE="NOM">
    <extent><charseq START="113" END="114">火车</charseq></extent>
    <head><charseq START="113" END="114">火车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E8-1" TYPE="NAM">
    <extent><charseq START="116" END="117">北京</charseq></extent>
    <head><charseq START="116" END="117">北京</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E9-1" TYPE="NOM">
    <extent><charseq START="120" END="126">博檐传媒的董事</charseq></extent>
    <head><charseq START="125" END="126">董事</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0023-E9-2" TYPE="NOM">
    <extent><charseq START="128" END="130">董事们</charseq></extent>
    <head><charseq START="128" END="130">董事们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E10-1" TYPE="NOM">
    <extent><charseq START="150" END="155">报社的新大楼</charseq></extent>
    <head><charseq START="154" END="155">大楼</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0023-E11" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0023-E11-1" TYPE="NOM">
    <extent><charseq START="159" END="164">桐荫镇的中心</charseq></extent>
    <head><charseq START="163" END="164">中心</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0023-V1" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0023-V1-1">
    <extent><charseq START="63" END="65">总编辑</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0023-V2" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0023-V2-1">
    <extent><charseq START="145" END="148">八百万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0023-T1">
   <timex2_mention ID="SAMPLE_CMN_0023-T1-1">
    <extent><charseq START="57" END="58">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0023-T2">
   <timex2_mention ID="SAMPLE_CMN_0023-T2-1">
    <extent><charseq START="109" END="110">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0023-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R1-1">
    <extent><charseq START="47" END="53">晨砧日报的编辑</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="53">晨砧日报的编辑</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">晨砧日报</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R2-1">
    <extent><charseq START="67" END="74">这家桐荫镇的报社</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E1-3" ROLE="Arg-1">
     <extent><charseq START="67" END="74">这家桐荫镇的报社</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E3-1" ROLE="Arg-2">
     <extent><charseq START="69" END="71">桐荫镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R3-1">
    <extent><charseq START="76" END="85">博
檐传媒旗下的企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E1-4" ROLE="Arg-1">
     <extent><charseq START="76" END="85">博
檐传媒旗下的企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E4-1" ROLE="Arg-2">
     <extent><charseq START="76" END="80">博
檐传媒</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R4-1">
    <extent><charseq START="87" END="96">宋知微出生在马来西亚</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E2-3" ROLE="Arg-1">
     <extent><charseq START="87" END="89">宋知微</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E5-1" ROLE="Arg-2">
     <extent><charseq START="93" END="96">马来西亚</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R5-1">
    <extent><charseq START="98" END="101">她的父亲</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E2-4" ROLE="Arg-1">
     <extent><charseq START="98" END="98">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E6-1" ROLE="Arg-2">
     <extent><charseq START="98" END="101">她的父亲</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R6-1">
    <extent><charseq START="108" END="114">她周二搭乘火车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E2-5" ROLE="Arg-1">
     <extent><charseq START="108" END="108">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E7-1" ROLE="Arg-2">
     <extent><charseq START="113" END="114">火车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R7-1">
    <extent><charseq START="108" END="117">她周二搭乘火车去北京</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E2-5" ROLE="Arg-1">
     <extent><charseq START="108" END="108">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E8-1" ROLE="Arg-2">
     <extent><charseq START="116" END="117">北京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0023-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R8-1">
    <extent><charseq START="120" END="126">博檐传媒的董事</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E9-1" ROLE="Arg-1">
     <extent><charseq START="120" END="126">博檐传媒的董事</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E4-2" ROLE="Arg-2">
     <extent><charseq START="120" END="123">博檐传媒</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R9-1">
    <extent><charseq START="134" END="142">集团的这
家子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E1-5" ROLE="Arg-1">
     <extent><charseq START="134" END="142">集团的这
家子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E4-3" ROLE="Arg-2">
     <extent><charseq START="134" END="135">集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R10-1">
    <extent><charseq START="150" END="155">报社的新大楼</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E1-6" ROLE="Arg-1">
     <extent><charseq START="150" END="151">报社</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E10-1" ROLE="Arg-2">
     <extent><charseq START="150" END="155">报社的新大楼</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0023-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R11-1">
    <extent><charseq START="150" END="164">报社的新大楼将建在桐荫镇的中心</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E10-1" ROLE="Arg-1">
     <extent><charseq START="150" END="155">报社的新大楼</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E11-1" ROLE="Arg-2">
     <extent><charseq START="159" END="164">桐荫镇的中心</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0023-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0023-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0023-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0023-R12-1">
    <extent><charseq START="159" END="164">桐荫镇的中心</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E11-1" ROLE="Arg-1">
     <extent><charseq START="159" END="164">桐荫镇的中心</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0023-E3-2" ROLE="Arg-2">
     <extent><charseq START="159" END="161">桐荫镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0023-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0023-V1" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0023-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0023-EV1-1">
    <extent><charseq START="54" END="65">宋知微周一升任该报总编辑</charseq></extent>
    <ldc_scope><charseq START="47" END="65">晨砧日报的编辑宋知微周一升任该报总编辑</charseq></ldc_scope>
    <anchor><charseq START="59" END="60">升任</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E2-2" ROLE="Person">
     <extent><charseq START="54" END="56">宋知微</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E1-2" ROLE="Entity">
     <extent><charseq START="61" END="62">该报</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-V1-1" ROLE="Position">
     <extent><charseq START="63" END="65">总编辑</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-T1-1" ROLE="Time-Within">
     <extent><charseq START="57" END="58">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0023-EV2" TYPE="Life" SUBTYPE="Be-Born" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0023-E5" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0023-EV2-1">
    <extent><charseq START="87" END="96">宋知微出生在马来西亚</charseq></extent>
    <ldc_scope><charseq START="87" END="104">宋知微出生在马来西亚，她的父亲是记者</charseq></ldc_scope>
    <anchor><charseq START="90" END="91">出生</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E2-3" ROLE="Person">
     <extent><charseq START="87" END="89">宋知微</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E5-1" ROLE="Place">
     <extent><charseq START="93" END="96">马来西亚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0023-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0023-E7" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0023-E8" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0023-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0023-EV3-1">
    <extent><charseq START="108" END="117">她周二搭乘火车去北京</charseq></extent>
    <ldc_scope><charseq START="108" END="126">她周二搭乘火车去北京拜会博檐传媒的董事</charseq></ldc_scope>
    <anchor><charseq START="115" END="115">去</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E2-5" ROLE="Artifact">
     <extent><charseq START="108" END="108">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E7-1" ROLE="Vehicle">
     <extent><charseq START="113" END="114">火车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E8-1" ROLE="Destination">
     <extent><charseq START="116" END="117">北京</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-T2-1" ROLE="Time-Within">
     <extent><charseq START="109" END="110">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0023-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0023-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0023-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0023-E8" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0023-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0023-EV4-1">
    <extent><charseq START="108" END="126">她周二搭乘火车去北京拜会博檐传媒的董事</charseq></extent>
    <ldc_scope><charseq START="108" END="126">她周二搭乘火车去北京拜会博檐传媒的董事</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">拜会</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E2-5" ROLE="Entity">
     <extent><charseq START="108" END="108">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E9-1" ROLE="Entity">
     <extent><charseq START="120" END="126">博檐传媒的董事</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E8-1" ROLE="Place">
     <extent><charseq START="116" END="117">北京</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-T2-1" ROLE="Time-Within">
     <extent><charseq START="109" END="110">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0023-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0023-E9" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0023-E1" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0023-V2" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0023-EV5-1">
    <extent><charseq START="128" END="148">董事们决定向集团的这
家子公司注资八百万元</charseq></extent>
    <ldc_scope><charseq START="128" END="148">董事们决定向集团的这
家子公司注资八百万元</charseq></ldc_scope>
    <anchor><charseq START="143" END="144">注资</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E9-2" ROLE="Giver">
     <extent><charseq START="128" END="130">董事们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-E1-5" ROLE="Recipient">
     <extent><charseq START="134" END="142">集团的这
家子公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0023-V2-1" ROLE="Money">
     <extent><charseq START="145" END="148">八百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
