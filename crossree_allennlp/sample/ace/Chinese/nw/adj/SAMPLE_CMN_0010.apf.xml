<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0010.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0010">
  <entity ID="SAMPLE_CMN_0010-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="48">海盗</charseq></extent>
    <head><charseq START="47" END="48">海盗</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E1-2" TYPE="NOM">
    <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    <head><charseq START="92" END="93">海盗</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E2-1" TYPE="NAM">
    <extent><charseq START="56" END="59">碧舷海运</charseq></extent>
    <head><charseq START="56" END="59">碧舷海运</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E2-2" TYPE="NOM">
    <extent><charseq START="66" END="72">这家新加坡公司</charseq></extent>
    <head><charseq START="71" END="72">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E2-3" TYPE="NAM">
    <extent><charseq START="149" END="152">碧舷海运</charseq></extent>
    <head><charseq START="149" END="152">碧舷海运</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E3" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E3-1" TYPE="NOM">
    <extent><charseq START="56" END="64">碧舷海运的一艘油轮</charseq></extent>
    <head><charseq START="63" END="64">油轮</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E3-2" TYPE="NOM">
    <extent><charseq START="95" END="96">油轮</charseq></extent>
    <head><charseq START="95" END="96">油轮</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E4" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E4-1" TYPE="NAM">
    <extent><charseq START="68" END="70">新加坡</charseq></extent>
    <head><charseq START="68" END="70">新加坡</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E5-1" TYPE="NAM">
    <extent><charseq START="76" END="78">伦
敦</charseq></extent>
    <head><charseq START="76" END="78">伦
敦</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E6-1" TYPE="NAM">
    <extent><charseq START="76" END="84">伦
敦的格蓝顿集团</charseq></extent>
    <head><charseq START="80" END="84">格蓝顿集团</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E7" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E7-1" TYPE="NOM">
    <extent><charseq START="89" END="90">步枪</charseq></extent>
    <head><charseq START="89" END="90">步枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E8-1" TYPE="NAM">
    <extent><charseq START="103" END="104">希腊</charseq></extent>
    <head><charseq START="103" END="104">希腊</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E9-1" TYPE="NOM">
    <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    <head><charseq START="105" END="106">船员</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E9-2" TYPE="NOM">
    <extent><charseq START="162" END="163">死者</charseq></extent>
    <head><charseq START="162" END="163">死者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E10-1" TYPE="NOM">
    <extent><charseq START="108" END="109">海军</charseq></extent>
    <head><charseq START="108" END="109">海军</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E11" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E11-1" TYPE="NOM">
    <extent><charseq START="108" END="113">海军的巡逻艇</charseq></extent>
    <head><charseq START="111" END="113">巡逻艇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E12-1" TYPE="NOM">
    <extent><charseq START="117" END="121">其
余船员</charseq></extent>
    <head><charseq START="120" END="121">船员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E13-1" TYPE="NAM">
    <extent><charseq START="125" END="127">珊屿镇</charseq></extent>
    <head><charseq START="125" END="127">珊屿镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0010-E13-2" TYPE="NAM">
    <extent><charseq START="138" END="140">珊屿镇</charseq></extent>
    <head><charseq START="138" END="140">珊屿镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E14-1" TYPE="NOM">
    <extent><charseq START="131" END="134">五名海盗</charseq></extent>
    <head><charseq START="133" END="134">海盗</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E15-1" TYPE="NOM">
    <extent><charseq START="138" END="143">珊屿镇的港口</charseq></extent>
    <head><charseq START="142" END="143">港口</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E16-1" TYPE="NOM">
    <extent><charseq START="149" END="155">碧舷海运的总裁</charseq></extent>
    <head><charseq START="154" END="155">总裁</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0010-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0010-E17-1" TYPE="NOM">
    <extent><charseq START="162" END="166">死者的父母</charseq></extent>
    <head><charseq START="165" END="166">父母</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0010-T1">
   <timex2_mention ID="SAMPLE_CMN_0010-T1-1">
    <extent><charseq START="49" END="52">周一夜间</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0010-T2">
   <timex2_mention ID="SAMPLE_CMN_0010-T2-1">
    <extent><charseq START="114" END="115">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0010-T3">
   <timex2_mention ID="SAMPLE_CMN_0010-T3-1">
    <extent><charseq START="135" END="136">周四</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0010-T4">
   <timex2_mention ID="SAMPLE_CMN_0010-T4-1">
    <extent><charseq START="156" END="157">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0010-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0010-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R1-1">
    <extent><charseq START="56" END="64">碧舷海运的一艘油轮</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E2-1" ROLE="Arg-1">
     <extent><charseq START="56" END="59">碧舷海运</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E3-1" ROLE="Arg-2">
     <extent><charseq START="56" END="64">碧舷海运的一艘油轮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0010-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R2-1">
    <extent><charseq START="66" END="72">这家新加坡公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E2-2" ROLE="Arg-1">
     <extent><charseq START="66" END="72">这家新加坡公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E4-1" ROLE="Arg-2">
     <extent><charseq START="68" END="70">新加坡</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0010-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R3-1">
    <extent><charseq START="66" END="84">这家新加坡公司隶属于伦
敦的格蓝顿集团</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E2-2" ROLE="Arg-1">
     <extent><charseq START="66" END="72">这家新加坡公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E6-1" ROLE="Arg-2">
     <extent><charseq START="76" END="84">伦
敦的格蓝顿集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0010-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R4-1">
    <extent><charseq START="76" END="84">伦
敦的格蓝顿集团</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E6-1" ROLE="Arg-1">
     <extent><charseq START="76" END="84">伦
敦的格蓝顿集团</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E5-1" ROLE="Arg-2">
     <extent><charseq START="76" END="78">伦
敦</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0010-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R5-1">
    <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E1-2" ROLE="Arg-1">
     <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E7-1" ROLE="Arg-2">
     <extent><charseq START="89" END="90">步枪</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0010-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R6-1">
    <extent><charseq START="88" END="96">持步枪的海盗在油轮</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E1-2" ROLE="Arg-1">
     <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E3-2" ROLE="Arg-2">
     <extent><charseq START="95" END="96">油轮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R7" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0010-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R7-1">
    <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E9-1" ROLE="Arg-1">
     <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E8-1" ROLE="Arg-2">
     <extent><charseq START="103" END="104">希腊</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0010-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R8-1">
    <extent><charseq START="95" END="106">油轮上打死了一名希腊船员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E9-1" ROLE="Arg-1">
     <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E3-2" ROLE="Arg-2">
     <extent><charseq START="95" END="96">油轮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0010-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R9-1">
    <extent><charseq START="108" END="113">海军的巡逻艇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E10-1" ROLE="Arg-1">
     <extent><charseq START="108" END="109">海军</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E11-1" ROLE="Arg-2">
     <extent><charseq START="108" END="113">海军的巡逻艇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0010-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R10-1">
    <extent><charseq START="117" END="127">其
余船员接回了珊屿镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E12-1" ROLE="Arg-1">
     <extent><charseq START="117" END="121">其
余船员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E13-1" ROLE="Arg-2">
     <extent><charseq START="125" END="127">珊屿镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0010-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R11-1">
    <extent><charseq START="131" END="143">五名海盗周四在珊屿镇的港口</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E14-1" ROLE="Arg-1">
     <extent><charseq START="131" END="134">五名海盗</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E15-1" ROLE="Arg-2">
     <extent><charseq START="138" END="143">珊屿镇的港口</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0010-E15" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R12-1">
    <extent><charseq START="138" END="143">珊屿镇的港口</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E15-1" ROLE="Arg-1">
     <extent><charseq START="138" END="143">珊屿镇的港口</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E13-2" ROLE="Arg-2">
     <extent><charseq START="138" END="140">珊屿镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0010-E16" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R13-1">
    <extent><charseq START="149" END="155">碧舷海运的总裁</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E16-1" ROLE="Arg-1">
     <extent><charseq START="149" END="155">碧舷海运的总裁</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E2-3" ROLE="Arg-2">
     <extent><charseq START="149" END="152">碧舷海运</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0010-R14" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0010-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0010-E17" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0010-R14-1">
    <extent><charseq START="162" END="166">死者的父母</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E9-2" ROLE="Arg-1">
     <extent><charseq START="162" END="163">死者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0010-E17-1" ROLE="Arg-2">
     <extent><charseq START="162" END="166">死者的父母</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0010-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0010-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0010-EV1-1">
    <extent><charseq START="47" END="64">海盗周一夜间攻击了碧舷海运的一艘油轮</charseq></extent>
    <ldc_scope><charseq START="47" END="64">海盗周一夜间攻击了碧舷海运的一艘油轮</charseq></ldc_scope>
    <anchor><charseq START="53" END="54">攻击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="48">海盗</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E3-1" ROLE="Target">
     <extent><charseq START="56" END="64">碧舷海运的一艘油轮</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-T1-1" ROLE="Time-Within">
     <extent><charseq START="49" END="52">周一夜间</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0010-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E1" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0010-E9" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0010-E7" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0010-EV2-1">
    <extent><charseq START="88" END="106">持步枪的海盗在油轮上打死了一名希腊船员</charseq></extent>
    <ldc_scope><charseq START="88" END="106">持步枪的海盗在油轮上打死了一名希腊船员</charseq></ldc_scope>
    <anchor><charseq START="98" END="99">打死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E1-2" ROLE="Agent">
     <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E9-1" ROLE="Victim">
     <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E7-1" ROLE="Instrument">
     <extent><charseq START="89" END="90">步枪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E3-2" ROLE="Place">
     <extent><charseq START="95" END="96">油轮</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0010-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0010-E9" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0010-E7" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0010-E3" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0010-EV3-1">
    <extent><charseq START="88" END="106">持步枪的海盗在油轮上打死了一名希腊船员</charseq></extent>
    <ldc_scope><charseq START="88" END="106">持步枪的海盗在油轮上打死了一名希腊船员</charseq></ldc_scope>
    <anchor><charseq START="98" END="99">打死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E1-2" ROLE="Attacker">
     <extent><charseq START="88" END="93">持步枪的海盗</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E9-1" ROLE="Target">
     <extent><charseq START="101" END="106">一名希腊船员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E7-1" ROLE="Instrument">
     <extent><charseq START="89" END="90">步枪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E3-2" ROLE="Place">
     <extent><charseq START="95" END="96">油轮</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0010-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E12" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0010-E11" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0010-E13" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0010-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0010-EV4-1">
    <extent><charseq START="108" END="127">海军的巡逻艇周二把其
余船员接回了珊屿镇</charseq></extent>
    <ldc_scope><charseq START="108" END="127">海军的巡逻艇周二把其
余船员接回了珊屿镇</charseq></ldc_scope>
    <anchor><charseq START="122" END="123">接回</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E12-1" ROLE="Artifact">
     <extent><charseq START="117" END="121">其
余船员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E11-1" ROLE="Vehicle">
     <extent><charseq START="108" END="113">海军的巡逻艇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E13-1" ROLE="Destination">
     <extent><charseq START="125" END="127">珊屿镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-T2-1" ROLE="Time-Within">
     <extent><charseq START="114" END="115">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0010-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E14" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0010-E15" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0010-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0010-EV5-1">
    <extent><charseq START="131" END="147">五名海盗周四在珊屿镇的港口终于落网</charseq></extent>
    <ldc_scope><charseq START="131" END="147">五名海盗周四在珊屿镇的港口终于落网</charseq></ldc_scope>
    <anchor><charseq START="146" END="147">落网</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E14-1" ROLE="Person">
     <extent><charseq START="131" END="134">五名海盗</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E15-1" ROLE="Place">
     <extent><charseq START="138" END="143">珊屿镇的港口</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-T3-1" ROLE="Time-Within">
     <extent><charseq START="135" END="136">周四</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0010-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0010-E16" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0010-E17" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0010-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0010-EV6-1">
    <extent><charseq START="149" END="166">碧舷海运的总裁昨天看望了
死者的父母</charseq></extent>
    <ldc_scope><charseq START="149" END="166">碧舷海运的总裁昨天看望了
死者的父母</charseq></ldc_scope>
    <anchor><charseq START="158" END="159">看望</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E16-1" ROLE="Entity">
     <extent><charseq START="149" END="155">碧舷海运的总裁</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-E17-1" ROLE="Entity">
     <extent><charseq START="162" END="166">死者的父母</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0010-T4-1" ROLE="Time-Within">
     <extent><charseq START="156" END="157">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
