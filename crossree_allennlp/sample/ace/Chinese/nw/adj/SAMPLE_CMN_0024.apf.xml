<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0024.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0024">
  <entity ID="SAMPLE_CMN_0024-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="50">一名枪手</charseq></extent>
    <head><charseq START="49" END="50">枪手</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E1-2" TYPE="PRO">
    <extent><charseq START="67" END="67">他</charseq></extent>
    <head><charseq START="67" END="67">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E1-3" TYPE="PRO">
    <extent><charseq START="69" END="70">自己</charseq></extent>
    <head><charseq START="69" END="70">自己</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E1-4" TYPE="NOM">
    <extent><charseq START="113" END="114">枪手</charseq></extent>
    <head><charseq START="113" END="114">枪手</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E1-5" TYPE="PRO">
    <extent><charseq START="122" END="122">他</charseq></extent>
    <head><charseq START="122" END="122">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E2-1" TYPE="NAM">
    <extent><charseq START="56" END="58">鸥岬镇</charseq></extent>
    <head><charseq START="56" END="58">鸥岬镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E2-2" TYPE="NAM">
    <extent><charseq START="105" END="107">鸥岬镇</charseq></extent>
    <head><charseq START="105" END="107">鸥岬镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E2-3" TYPE="NOM">
    <extent><charseq START="139" END="142">这个小镇</charseq></extent>
    <head><charseq START="141" END="142">小镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E2-4" TYPE="NAM">
    <extent><charseq START="147" END="149">鸥岬镇</charseq></extent>
    <head><charseq START="147" END="149">鸥岬镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E3-1" TYPE="NOM">
    <extent><charseq START="56" END="61">鸥岬镇的酒吧</charseq></extent>
    <head><charseq START="60" END="61">酒吧</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E4" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E4-1" TYPE="NOM">
    <extent><charseq START="69" END="73">自己的猎枪</charseq></extent>
    <head><charseq START="72" END="73">猎枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E5-1" TYPE="NAM">
    <extent><charseq START="78" END="80">意大利</charseq></extent>
    <head><charseq START="78" END="80">意大利</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E6-1" TYPE="NOM">
    <extent><charseq START="78" END="82">意大利厨师</charseq></extent>
    <head><charseq START="81" END="82">厨师</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E6-2" TYPE="NAM">
    <extent><charseq START="83" END="85">贝托里</charseq></extent>
    <head><charseq START="83" END="85">贝托里</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0024-E6-3" TYPE="NAM">
    <extent><charseq START="126" END="128">贝托里</charseq></extent>
    <head><charseq START="126" END="128">贝托里</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E7-1" TYPE="NAM">
    <extent><charseq START="89" END="92">汐庭餐饮</charseq></extent>
    <head><charseq START="89" END="92">汐庭餐饮</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E8-1" TYPE="NOM">
    <extent><charseq START="89" END="98">汐庭餐饮的两名服务员</charseq></extent>
    <head><charseq START="96" END="98">服务员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E9" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E9-1" TYPE="NOM">
    <extent><charseq START="100" END="101">子弹</charseq></extent>
    <head><charseq START="100" END="101">子弹</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E10-1" TYPE="NOM">
    <extent><charseq START="105" END="109">鸥岬镇警长</charseq></extent>
    <head><charseq START="108" END="109">警长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E11" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E11-1" TYPE="NOM">
    <extent><charseq START="113" END="116">枪手的船</charseq></extent>
    <head><charseq START="116" END="116">船</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E12-1" TYPE="NOM">
    <extent><charseq START="126" END="131">贝托里的遗孀</charseq></extent>
    <head><charseq START="130" END="131">遗孀</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E13-1" TYPE="NAM">
    <extent><charseq START="135" END="136">罗马</charseq></extent>
    <head><charseq START="135" END="136">罗马</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E14-1" TYPE="NOM">
    <extent><charseq START="144" END="151">上千名鸥岬镇市民</charseq></extent>
    <head><charseq START="150" END="151">市民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0024-E15" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0024-E15-1" TYPE="NOM">
    <extent><charseq START="155" END="157">海
滩</charseq></extent>
    <head><charseq START="155" END="157">海
滩</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0024-T1">
   <timex2_mention ID="SAMPLE_CMN_0024-T1-1">
    <extent><charseq START="51" END="54">周六晚上</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0024-T2">
   <timex2_mention ID="SAMPLE_CMN_0024-T2-1">
    <extent><charseq START="110" END="111">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0024-T3">
   <timex2_mention ID="SAMPLE_CMN_0024-T3-1">
    <extent><charseq START="132" END="133">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0024-T4">
   <timex2_mention ID="SAMPLE_CMN_0024-T4-1">
    <extent><charseq START="152" END="153">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0024-R1" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R1-1">
    <extent><charseq START="47" END="61">一名枪手周六晚上在鸥岬镇的酒吧</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">一名枪手</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E3-1" ROLE="Arg-2">
     <extent><charseq START="56" END="61">鸥岬镇的酒吧</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0024-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R2-1">
    <extent><charseq START="56" END="61">鸥岬镇的酒吧</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E3-1" ROLE="Arg-1">
     <extent><charseq START="56" END="61">鸥岬镇的酒吧</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E2-1" ROLE="Arg-2">
     <extent><charseq START="56" END="58">鸥岬镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R3-1">
    <extent><charseq START="69" END="73">自己的猎枪</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E1-3" ROLE="Arg-1">
     <extent><charseq START="69" END="70">自己</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E4-1" ROLE="Arg-2">
     <extent><charseq START="69" END="73">自己的猎枪</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0024-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R4-1">
    <extent><charseq START="78" END="82">意大利厨师</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E6-1" ROLE="Arg-1">
     <extent><charseq START="78" END="82">意大利厨师</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E5-1" ROLE="Arg-2">
     <extent><charseq START="78" END="80">意大利</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0024-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R5-1">
    <extent><charseq START="89" END="98">汐庭餐饮的两名服务员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E8-1" ROLE="Arg-1">
     <extent><charseq START="89" END="98">汐庭餐饮的两名服务员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E7-1" ROLE="Arg-2">
     <extent><charseq START="89" END="92">汐庭餐饮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0024-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R6-1">
    <extent><charseq START="105" END="109">鸥岬镇警长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E10-1" ROLE="Arg-1">
     <extent><charseq START="105" END="109">鸥岬镇警长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E2-2" ROLE="Arg-2">
     <extent><charseq START="105" END="107">鸥岬镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R7-1">
    <extent><charseq START="113" END="116">枪手的船</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E1-4" ROLE="Arg-1">
     <extent><charseq START="113" END="114">枪手</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E11-1" ROLE="Arg-2">
     <extent><charseq START="113" END="116">枪手的船</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R8-1">
    <extent><charseq START="113" END="122">枪手的船上逮
捕了他</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E1-5" ROLE="Arg-1">
     <extent><charseq START="122" END="122">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E11-1" ROLE="Arg-2">
     <extent><charseq START="113" END="116">枪手的船</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R9" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0024-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R9-1">
    <extent><charseq START="126" END="131">贝托里的遗孀</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E6-3" ROLE="Arg-1">
     <extent><charseq START="126" END="128">贝托里</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E12-1" ROLE="Arg-2">
     <extent><charseq START="126" END="131">贝托里的遗孀</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0024-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R10-1">
    <extent><charseq START="126" END="142">贝托里的遗孀周一从罗马来到这个小镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E12-1" ROLE="Arg-1">
     <extent><charseq START="126" END="131">贝托里的遗孀</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E2-3" ROLE="Arg-2">
     <extent><charseq START="139" END="142">这个小镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0024-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R11-1">
    <extent><charseq START="144" END="151">上千名鸥岬镇市民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E14-1" ROLE="Arg-1">
     <extent><charseq START="144" END="151">上千名鸥岬镇市民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E2-4" ROLE="Arg-2">
     <extent><charseq START="147" END="149">鸥岬镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0024-R12" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0024-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0024-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0024-R12-1">
    <extent><charseq START="144" END="157">上千名鸥岬镇市民昨天在海
滩</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E14-1" ROLE="Arg-1">
     <extent><charseq START="144" END="151">上千名鸥岬镇市民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0024-E15-1" ROLE="Arg-2">
     <extent><charseq START="155" END="157">海
滩</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0024-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0024-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0024-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0024-EV1-1">
    <extent><charseq START="47" END="65">一名枪手周六晚上在鸥岬镇的酒吧里开了枪</charseq></extent>
    <ldc_scope><charseq START="47" END="65">一名枪手周六晚上在鸥岬镇的酒吧里开了枪</charseq></ldc_scope>
    <anchor><charseq START="63" END="65">开了枪</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="50">一名枪手</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E3-1" ROLE="Place">
     <extent><charseq START="56" END="61">鸥岬镇的酒吧</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-T1-1" ROLE="Time-Within">
     <extent><charseq START="51" END="54">周六晚上</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0024-E6" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0024-E4" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0024-EV2-1">
    <extent><charseq START="67" END="85">他用自己的猎枪杀害了
意大利厨师贝托里</charseq></extent>
    <ldc_scope><charseq START="67" END="85">他用自己的猎枪杀害了
意大利厨师贝托里</charseq></ldc_scope>
    <anchor><charseq START="74" END="75">杀害</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E1-2" ROLE="Agent">
     <extent><charseq START="67" END="67">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E6-2" ROLE="Victim">
     <extent><charseq START="83" END="85">贝托里</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E4-1" ROLE="Instrument">
     <extent><charseq START="69" END="73">自己的猎枪</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0024-E6" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0024-E4" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0024-EV3-1">
    <extent><charseq START="67" END="85">他用自己的猎枪杀害了
意大利厨师贝托里</charseq></extent>
    <ldc_scope><charseq START="67" END="85">他用自己的猎枪杀害了
意大利厨师贝托里</charseq></ldc_scope>
    <anchor><charseq START="74" END="75">杀害</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E1-2" ROLE="Attacker">
     <extent><charseq START="67" END="67">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E6-2" ROLE="Target">
     <extent><charseq START="83" END="85">贝托里</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E4-1" ROLE="Instrument">
     <extent><charseq START="69" END="73">自己的猎枪</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E8" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0024-E9" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0024-EV4-1">
    <extent><charseq START="89" END="103">汐庭餐饮的两名服务员被子弹擦伤</charseq></extent>
    <ldc_scope><charseq START="89" END="103">汐庭餐饮的两名服务员被子弹擦伤</charseq></ldc_scope>
    <anchor><charseq START="102" END="103">擦伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E8-1" ROLE="Victim">
     <extent><charseq START="89" END="98">汐庭餐饮的两名服务员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E9-1" ROLE="Instrument">
     <extent><charseq START="100" END="101">子弹</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E10" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0024-E1" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0024-E11" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0024-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0024-EV5-1">
    <extent><charseq START="105" END="122">鸥岬镇警长周日在枪手的船上逮
捕了他</charseq></extent>
    <ldc_scope><charseq START="105" END="122">鸥岬镇警长周日在枪手的船上逮
捕了他</charseq></ldc_scope>
    <anchor><charseq START="118" END="120">逮
捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E10-1" ROLE="Agent">
     <extent><charseq START="105" END="109">鸥岬镇警长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E1-5" ROLE="Person">
     <extent><charseq START="122" END="122">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E11-1" ROLE="Place">
     <extent><charseq START="113" END="116">枪手的船</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-T2-1" ROLE="Time-Within">
     <extent><charseq START="110" END="111">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV6" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E12" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0024-E13" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0024-E2" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0024-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0024-EV6-1">
    <extent><charseq START="126" END="142">贝托里的遗孀周一从罗马来到这个小镇</charseq></extent>
    <ldc_scope><charseq START="126" END="142">贝托里的遗孀周一从罗马来到这个小镇</charseq></ldc_scope>
    <anchor><charseq START="137" END="138">来到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E12-1" ROLE="Artifact">
     <extent><charseq START="126" END="131">贝托里的遗孀</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E13-1" ROLE="Origin">
     <extent><charseq START="135" END="136">罗马</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E2-3" ROLE="Destination">
     <extent><charseq START="139" END="142">这个小镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-T3-1" ROLE="Time-Within">
     <extent><charseq START="132" END="133">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0024-EV7" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0024-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0024-E15" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0024-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0024-EV7-1">
    <extent><charseq START="144" END="160">上千名鸥岬镇市民昨天在海
滩上游行</charseq></extent>
    <ldc_scope><charseq START="144" END="165">上千名鸥岬镇市民昨天在海
滩上游行，反对暴力</charseq></ldc_scope>
    <anchor><charseq START="159" END="160">游行</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E14-1" ROLE="Entity">
     <extent><charseq START="144" END="151">上千名鸥岬镇市民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-E15-1" ROLE="Place">
     <extent><charseq START="155" END="157">海
滩</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0024-T4-1" ROLE="Time-Within">
     <extent><charseq START="152" END="153">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
