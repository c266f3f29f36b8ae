<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0030.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0030">
  <entity ID="SAMPLE_CMN_0030-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="49">莺堤镇</charseq></extent>
    <head><charseq START="47" END="49">莺堤镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E1-2" TYPE="NAM">
    <extent><charseq START="126" END="128">莺堤镇</charseq></extent>
    <head><charseq START="126" END="128">莺堤镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E1-3" TYPE="NAM">
    <extent><charseq START="134" END="136">莺堤镇</charseq></extent>
    <head><charseq START="134" END="136">莺堤镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E1-4" TYPE="NOM">
    <extent><charseq START="140" END="141">该镇</charseq></extent>
    <head><charseq START="140" END="141">该镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="52">莺堤镇的居民</charseq></extent>
    <head><charseq START="51" END="52">居民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="62">耀汀电力</charseq></extent>
    <head><charseq START="59" END="62">耀汀电力</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E3-2" TYPE="NAM">
    <extent><charseq START="67" END="70">耀汀电力</charseq></extent>
    <head><charseq START="67" END="70">耀汀电力</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E3-3" TYPE="NOM">
    <extent><charseq START="72" END="84">首尔企业韩
峤能源的子公司</charseq></extent>
    <head><charseq START="82" END="84">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E3-4" TYPE="NOM">
    <extent><charseq START="102" END="103">公司</charseq></extent>
    <head><charseq START="102" END="103">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E3-5" TYPE="NAM">
    <extent><charseq START="164" END="167">耀汀电力</charseq></extent>
    <head><charseq START="164" END="167">耀汀电力</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E4-1" TYPE="NAM">
    <extent><charseq START="72" END="73">首尔</charseq></extent>
    <head><charseq START="72" END="73">首尔</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E4-2" TYPE="NAM">
    <extent><charseq START="122" END="123">首尔</charseq></extent>
    <head><charseq START="122" END="123">首尔</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E5-1" TYPE="NOM">
    <extent><charseq START="72" END="75">首尔企业</charseq></extent>
    <head><charseq START="74" END="75">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E5-2" TYPE="NAM">
    <extent><charseq START="76" END="80">韩
峤能源</charseq></extent>
    <head><charseq START="76" END="80">韩
峤能源</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E5-3" TYPE="NAM">
    <extent><charseq START="108" END="111">韩峤能源</charseq></extent>
    <head><charseq START="108" END="111">韩峤能源</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E6-1" TYPE="NOM">
    <extent><charseq START="88" END="92">有些抗议者</charseq></extent>
    <head><charseq START="90" END="92">抗议者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E7" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E7-1" TYPE="NOM">
    <extent><charseq START="96" END="98">燃烧瓶</charseq></extent>
    <head><charseq START="96" END="98">燃烧瓶</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E8" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E8-1" TYPE="NOM">
    <extent><charseq START="102" END="106">公司的电站</charseq></extent>
    <head><charseq START="105" END="106">电站</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E9-1" TYPE="NOM">
    <extent><charseq START="108" END="114">韩峤能源副总裁</charseq></extent>
    <head><charseq START="112" END="114">副总裁</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E9-2" TYPE="NAM">
    <extent><charseq START="115" END="117">朴允澈</charseq></extent>
    <head><charseq START="115" END="117">朴允澈</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E9-3" TYPE="PRO">
    <extent><charseq START="132" END="132">他</charseq></extent>
    <head><charseq START="132" END="132">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E10-1" TYPE="NOM">
    <extent><charseq START="134" END="138">莺堤镇镇长</charseq></extent>
    <head><charseq START="137" END="138">镇长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E10-2" TYPE="NOM">
    <extent><charseq START="150" END="151">镇长</charseq></extent>
    <head><charseq START="150" END="151">镇长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E11-1" TYPE="NOM">
    <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    <head><charseq START="143" END="145">图书馆</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0030-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0030-E12-1" TYPE="NOM">
    <extent><charseq START="150" END="154">镇长的堂兄</charseq></extent>
    <head><charseq START="153" END="154">堂兄</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0030-E12-2" TYPE="NAM">
    <extent><charseq START="155" END="157">温如樵</charseq></extent>
    <head><charseq START="155" END="157">温如樵</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0030-V1" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0030-V1-1">
    <extent><charseq START="169" END="170">监事</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0030-T1">
   <timex2_mention ID="SAMPLE_CMN_0030-T1-1">
    <extent><charseq START="53" END="54">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0030-T2">
   <timex2_mention ID="SAMPLE_CMN_0030-T2-1">
    <extent><charseq START="93" END="94">当晚</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0030-T3">
   <timex2_mention ID="SAMPLE_CMN_0030-T3-1">
    <extent><charseq START="119" END="120">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0030-T4">
   <timex2_mention ID="SAMPLE_CMN_0030-T4-1">
    <extent><charseq START="158" END="159">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0030-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0030-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R1-1">
    <extent><charseq START="47" END="52">莺堤镇的居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="52">莺堤镇的居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="49">莺堤镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0030-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R2-1">
    <extent><charseq START="72" END="75">首尔企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E5-1" ROLE="Arg-1">
     <extent><charseq START="72" END="75">首尔企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E4-1" ROLE="Arg-2">
     <extent><charseq START="72" END="73">首尔</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0030-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R3-1">
    <extent><charseq START="72" END="84">首尔企业韩
峤能源的子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E3-3" ROLE="Arg-1">
     <extent><charseq START="72" END="84">首尔企业韩
峤能源的子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E5-1" ROLE="Arg-2">
     <extent><charseq START="72" END="75">首尔企业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0030-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R4-1">
    <extent><charseq START="88" END="98">有些抗议者当晚用燃烧瓶</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E6-1" ROLE="Arg-1">
     <extent><charseq START="88" END="92">有些抗议者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E7-1" ROLE="Arg-2">
     <extent><charseq START="96" END="98">燃烧瓶</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0030-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R5-1">
    <extent><charseq START="102" END="106">公司的电站</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E3-4" ROLE="Arg-1">
     <extent><charseq START="102" END="103">公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E8-1" ROLE="Arg-2">
     <extent><charseq START="102" END="106">公司的电站</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0030-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R6-1">
    <extent><charseq START="108" END="114">韩峤能源副总裁</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E9-1" ROLE="Arg-1">
     <extent><charseq START="108" END="114">韩峤能源副总裁</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E5-3" ROLE="Arg-2">
     <extent><charseq START="108" END="111">韩峤能源</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0030-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R7-1">
    <extent><charseq START="115" END="128">朴允澈
周一从首尔飞抵莺堤镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E9-2" ROLE="Arg-1">
     <extent><charseq START="115" END="117">朴允澈</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E1-2" ROLE="Arg-2">
     <extent><charseq START="126" END="128">莺堤镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0030-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R8-1">
    <extent><charseq START="134" END="138">莺堤镇镇长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E10-1" ROLE="Arg-1">
     <extent><charseq START="134" END="138">莺堤镇镇长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E1-3" ROLE="Arg-2">
     <extent><charseq START="134" END="136">莺堤镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0030-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R9-1">
    <extent><charseq START="132" END="145">他和莺堤镇镇长在该镇的图书馆</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E9-3" ROLE="Arg-1">
     <extent><charseq START="132" END="132">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E11-1" ROLE="Arg-2">
     <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0030-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R10-1">
    <extent><charseq START="134" END="145">莺堤镇镇长在该镇的图书馆</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E10-1" ROLE="Arg-1">
     <extent><charseq START="134" END="138">莺堤镇镇长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E11-1" ROLE="Arg-2">
     <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0030-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R11-1">
    <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E11-1" ROLE="Arg-1">
     <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E1-4" ROLE="Arg-2">
     <extent><charseq START="140" END="141">该镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R12" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0030-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R12-1">
    <extent><charseq START="150" END="154">镇长的堂兄</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E10-2" ROLE="Arg-1">
     <extent><charseq START="150" END="151">镇长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E12-1" ROLE="Arg-2">
     <extent><charseq START="150" END="154">镇长的堂兄</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0030-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0030-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0030-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0030-R13-1">
    <extent><charseq START="155" END="167">温如樵昨天受聘
为耀汀电力</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E12-2" ROLE="Arg-1">
     <extent><charseq START="155" END="157">温如樵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0030-E3-5" ROLE="Arg-2">
     <extent><charseq START="164" END="167">耀汀电力</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0030-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0030-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0030-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0030-EV1-1">
    <extent><charseq START="47" END="58">莺堤镇的居民周日上街抗议</charseq></extent>
    <ldc_scope><charseq START="47" END="65">莺堤镇的居民周日上街抗议耀汀电力的涨价</charseq></ldc_scope>
    <anchor><charseq START="55" END="58">上街抗议</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="52">莺堤镇的居民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-T1-1" ROLE="Time-Within">
     <extent><charseq START="53" END="54">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0030-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0030-E6" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0030-E8" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0030-E7" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0030-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0030-EV2-1">
    <extent><charseq START="88" END="106">有些抗议者当晚用燃烧瓶攻击了公司的电站</charseq></extent>
    <ldc_scope><charseq START="88" END="106">有些抗议者当晚用燃烧瓶攻击了公司的电站</charseq></ldc_scope>
    <anchor><charseq START="99" END="100">攻击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E6-1" ROLE="Attacker">
     <extent><charseq START="88" END="92">有些抗议者</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E8-1" ROLE="Target">
     <extent><charseq START="102" END="106">公司的电站</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E7-1" ROLE="Instrument">
     <extent><charseq START="96" END="98">燃烧瓶</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-T2-1" ROLE="Time-Within">
     <extent><charseq START="93" END="94">当晚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0030-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0030-E9" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0030-E4" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0030-E1" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0030-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0030-EV3-1">
    <extent><charseq START="115" END="128">朴允澈
周一从首尔飞抵莺堤镇</charseq></extent>
    <ldc_scope><charseq START="108" END="128">韩峤能源副总裁朴允澈
周一从首尔飞抵莺堤镇</charseq></ldc_scope>
    <anchor><charseq START="124" END="125">飞抵</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E9-2" ROLE="Artifact">
     <extent><charseq START="115" END="117">朴允澈</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E4-2" ROLE="Origin">
     <extent><charseq START="122" END="123">首尔</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E1-2" ROLE="Destination">
     <extent><charseq START="126" END="128">莺堤镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-T3-1" ROLE="Time-Within">
     <extent><charseq START="119" END="120">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0030-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0030-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0030-E10" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0030-E11" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0030-EV4-1">
    <extent><charseq START="132" END="148">他和莺堤镇镇长在该镇的图书馆开了会</charseq></extent>
    <ldc_scope><charseq START="132" END="148">他和莺堤镇镇长在该镇的图书馆开了会</charseq></ldc_scope>
    <anchor><charseq START="146" END="148">开了会</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E9-3" ROLE="Entity">
     <extent><charseq START="132" END="132">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E10-1" ROLE="Entity">
     <extent><charseq START="134" END="138">莺堤镇镇长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E11-1" ROLE="Place">
     <extent><charseq START="140" END="145">该镇的图书馆</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0030-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0030-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0030-E3" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0030-V1" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0030-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0030-EV5-1">
    <extent><charseq START="155" END="170">温如樵昨天受聘
为耀汀电力的监事</charseq></extent>
    <ldc_scope><charseq START="150" END="170">镇长的堂兄温如樵昨天受聘
为耀汀电力的监事</charseq></ldc_scope>
    <anchor><charseq START="160" END="161">受聘</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E12-2" ROLE="Person">
     <extent><charseq START="155" END="157">温如樵</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-E3-5" ROLE="Entity">
     <extent><charseq START="164" END="167">耀汀电力</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-V1-1" ROLE="Position">
     <extent><charseq START="169" END="170">监事</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0030-T4-1" ROLE="Time-Within">
     <extent><charseq START="158" END="159">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
