<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0019.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0019">
  <entity ID="SAMPLE_CMN_0019-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="49">榆堡镇</charseq></extent>
    <head><charseq START="47" END="49">榆堡镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E1-2" TYPE="NAM">
    <extent><charseq START="94" END="96">榆堡镇</charseq></extent>
    <head><charseq START="94" END="96">榆堡镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E1-3" TYPE="NAM">
    <extent><charseq START="123" END="125">榆堡镇</charseq></extent>
    <head><charseq START="123" END="125">榆堡镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="51">榆堡镇镇长</charseq></extent>
    <head><charseq START="50" END="51">镇长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E2-2" TYPE="NAM">
    <extent><charseq START="52" END="54">郝明瞻</charseq></extent>
    <head><charseq START="52" END="54">郝明瞻</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E2-3" TYPE="PRO">
    <extent><charseq START="58" END="58">他</charseq></extent>
    <head><charseq START="58" END="58">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E2-4" TYPE="NOM">
    <extent><charseq START="76" END="78">镇
长</charseq></extent>
    <head><charseq START="76" END="78">镇
长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E3-1" TYPE="NOM">
    <extent><charseq START="58" END="61">他的住宅</charseq></extent>
    <head><charseq START="60" END="61">住宅</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E4-1" TYPE="NOM">
    <extent><charseq START="66" END="69">一名男子</charseq></extent>
    <head><charseq START="68" END="69">男子</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E4-2" TYPE="NOM">
    <extent><charseq START="83" END="84">凶手</charseq></extent>
    <head><charseq START="83" END="84">凶手</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E4-3" TYPE="PRO">
    <extent><charseq START="117" END="117">他</charseq></extent>
    <head><charseq START="117" END="117">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E4-4" TYPE="NOM">
    <extent><charseq START="121" END="127">这名榆堡镇居民</charseq></extent>
    <head><charseq START="126" END="127">居民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E5" TYPE="WEA" SUBTYPE="Sharp" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E5-1" TYPE="NOM">
    <extent><charseq START="71" END="72">匕首</charseq></extent>
    <head><charseq START="71" END="72">匕首</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E6-1" TYPE="NOM">
    <extent><charseq START="76" END="81">镇
长的妻子</charseq></extent>
    <head><charseq START="80" END="81">妻子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E7" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E7-1" TYPE="NOM">
    <extent><charseq START="88" END="90">摩托车</charseq></extent>
    <head><charseq START="88" END="90">摩托车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E8" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E8-1" TYPE="NOM">
    <extent><charseq START="94" END="99">榆堡镇的西郊</charseq></extent>
    <head><charseq START="98" END="99">西郊</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E9" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E9-1" TYPE="NAM">
    <extent><charseq START="103" END="106">黄杨塬县</charseq></extent>
    <head><charseq START="103" END="106">黄杨塬县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E10-1" TYPE="NOM">
    <extent><charseq START="103" END="108">黄杨塬县刑警</charseq></extent>
    <head><charseq START="107" END="108">刑警</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E11-1" TYPE="NOM">
    <extent><charseq START="112" END="115">一座农场</charseq></extent>
    <head><charseq START="114" END="115">农场</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E12" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E12-1" TYPE="NAM">
    <extent><charseq START="130" END="134">垒丰建
材</charseq></extent>
    <head><charseq START="130" END="134">垒丰建
材</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E12-2" TYPE="NAM">
    <extent><charseq START="139" END="142">垒丰建材</charseq></extent>
    <head><charseq START="139" END="142">垒丰建材</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0019-E12-3" TYPE="NOM">
    <extent><charseq START="144" END="155">西安一家建筑集团的分公司</charseq></extent>
    <head><charseq START="153" END="155">分公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E13-1" TYPE="NAM">
    <extent><charseq START="144" END="145">西安</charseq></extent>
    <head><charseq START="144" END="145">西安</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0019-E14" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0019-E14-1" TYPE="NOM">
    <extent><charseq START="144" END="151">西安一家建筑集团</charseq></extent>
    <head><charseq START="150" END="151">集团</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0019-T1">
   <timex2_mention ID="SAMPLE_CMN_0019-T1-1">
    <extent><charseq START="55" END="56">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0019-T2">
   <timex2_mention ID="SAMPLE_CMN_0019-T2-1">
    <extent><charseq START="109" END="110">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0019-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0019-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R1-1">
    <extent><charseq START="47" END="51">榆堡镇镇长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="51">榆堡镇镇长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="49">榆堡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0019-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R2-1">
    <extent><charseq START="58" END="61">他的住宅</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E2-3" ROLE="Arg-1">
     <extent><charseq START="58" END="58">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E3-1" ROLE="Arg-2">
     <extent><charseq START="58" END="61">他的住宅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R3" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0019-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R3-1">
    <extent><charseq START="52" END="61">郝明瞻周二在他的住宅</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E2-2" ROLE="Arg-1">
     <extent><charseq START="52" END="54">郝明瞻</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E3-1" ROLE="Arg-2">
     <extent><charseq START="58" END="61">他的住宅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R4-1">
    <extent><charseq START="66" END="72">一名男子用匕首</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-1" ROLE="Arg-1">
     <extent><charseq START="66" END="69">一名男子</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E5-1" ROLE="Arg-2">
     <extent><charseq START="71" END="72">匕首</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0019-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R5-1">
    <extent><charseq START="76" END="81">镇
长的妻子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E2-4" ROLE="Arg-1">
     <extent><charseq START="76" END="78">镇
长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E6-1" ROLE="Arg-2">
     <extent><charseq START="76" END="81">镇
长的妻子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R6-1">
    <extent><charseq START="83" END="90">凶手随即骑摩托车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-2" ROLE="Arg-1">
     <extent><charseq START="83" END="84">凶手</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E7-1" ROLE="Arg-2">
     <extent><charseq START="88" END="90">摩托车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0019-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R7-1">
    <extent><charseq START="94" END="99">榆堡镇的西郊</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E8-1" ROLE="Arg-1">
     <extent><charseq START="94" END="99">榆堡镇的西郊</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E1-2" ROLE="Arg-2">
     <extent><charseq START="94" END="96">榆堡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R8-1">
    <extent><charseq START="83" END="99">凶手随即骑摩托车逃到了榆堡镇的西郊</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-2" ROLE="Arg-1">
     <extent><charseq START="83" END="84">凶手</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E8-1" ROLE="Arg-2">
     <extent><charseq START="94" END="99">榆堡镇的西郊</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0019-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R9-1">
    <extent><charseq START="103" END="108">黄杨塬县刑警</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E10-1" ROLE="Arg-1">
     <extent><charseq START="103" END="108">黄杨塬县刑警</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E9-1" ROLE="Arg-2">
     <extent><charseq START="103" END="106">黄杨塬县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R10-1">
    <extent><charseq START="112" END="117">一座农场将他</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-3" ROLE="Arg-1">
     <extent><charseq START="117" END="117">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E11-1" ROLE="Arg-2">
     <extent><charseq START="112" END="115">一座农场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R11-1">
    <extent><charseq START="121" END="127">这名榆堡镇居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-4" ROLE="Arg-1">
     <extent><charseq START="121" END="127">这名榆堡镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E1-3" ROLE="Arg-2">
     <extent><charseq START="123" END="125">榆堡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R12-1">
    <extent><charseq START="121" END="134">这名榆堡镇居民曾在垒丰建
材</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E4-4" ROLE="Arg-1">
     <extent><charseq START="121" END="127">这名榆堡镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E12-1" ROLE="Arg-2">
     <extent><charseq START="130" END="134">垒丰建
材</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R13" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0019-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R13-1">
    <extent><charseq START="144" END="151">西安一家建筑集团</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E14-1" ROLE="Arg-1">
     <extent><charseq START="144" END="151">西安一家建筑集团</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E13-1" ROLE="Arg-2">
     <extent><charseq START="144" END="145">西安</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0019-R14" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0019-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0019-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0019-R14-1">
    <extent><charseq START="144" END="155">西安一家建筑集团的分公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E12-3" ROLE="Arg-1">
     <extent><charseq START="144" END="155">西安一家建筑集团的分公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0019-E14-1" ROLE="Arg-2">
     <extent><charseq START="144" END="151">西安一家建筑集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0019-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0019-E2" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0019-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0019-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0019-EV1-1">
    <extent><charseq START="52" END="64">郝明瞻周二在他的住宅前遇袭</charseq></extent>
    <ldc_scope><charseq START="47" END="64">榆堡镇镇长郝明瞻周二在他的住宅前遇袭</charseq></ldc_scope>
    <anchor><charseq START="63" END="64">遇袭</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E2-2" ROLE="Target">
     <extent><charseq START="52" END="54">郝明瞻</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E3-1" ROLE="Place">
     <extent><charseq START="58" END="61">他的住宅</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-T1-1" ROLE="Time-Within">
     <extent><charseq START="55" END="56">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0019-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0019-E6" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0019-E5" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0019-EV2-1">
    <extent><charseq START="66" END="81">一名男子用匕首刺伤了镇
长的妻子</charseq></extent>
    <ldc_scope><charseq START="66" END="81">一名男子用匕首刺伤了镇
长的妻子</charseq></ldc_scope>
    <anchor><charseq START="73" END="74">刺伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E4-1" ROLE="Agent">
     <extent><charseq START="66" END="69">一名男子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E6-1" ROLE="Victim">
     <extent><charseq START="76" END="81">镇
长的妻子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E5-1" ROLE="Instrument">
     <extent><charseq START="71" END="72">匕首</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0019-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0019-E6" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0019-E5" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0019-EV3-1">
    <extent><charseq START="66" END="81">一名男子用匕首刺伤了镇
长的妻子</charseq></extent>
    <ldc_scope><charseq START="66" END="81">一名男子用匕首刺伤了镇
长的妻子</charseq></ldc_scope>
    <anchor><charseq START="73" END="74">刺伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E4-1" ROLE="Attacker">
     <extent><charseq START="66" END="69">一名男子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E6-1" ROLE="Target">
     <extent><charseq START="76" END="81">镇
长的妻子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E5-1" ROLE="Instrument">
     <extent><charseq START="71" END="72">匕首</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0019-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0019-E7" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0019-E8" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0019-EV4-1">
    <extent><charseq START="83" END="99">凶手随即骑摩托车逃到了榆堡镇的西郊</charseq></extent>
    <ldc_scope><charseq START="83" END="99">凶手随即骑摩托车逃到了榆堡镇的西郊</charseq></ldc_scope>
    <anchor><charseq START="91" END="92">逃到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E4-2" ROLE="Artifact">
     <extent><charseq START="83" END="84">凶手</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E7-1" ROLE="Vehicle">
     <extent><charseq START="88" END="90">摩托车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E8-1" ROLE="Destination">
     <extent><charseq START="94" END="99">榆堡镇的西郊</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0019-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0019-E10" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0019-E4" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0019-E11" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0019-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0019-EV5-1">
    <extent><charseq START="103" END="119">黄杨塬县刑警周三在一座农场将他逮捕</charseq></extent>
    <ldc_scope><charseq START="103" END="119">黄杨塬县刑警周三在一座农场将他逮捕</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">逮捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E10-1" ROLE="Agent">
     <extent><charseq START="103" END="108">黄杨塬县刑警</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E4-3" ROLE="Person">
     <extent><charseq START="117" END="117">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-E11-1" ROLE="Place">
     <extent><charseq START="112" END="115">一座农场</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0019-T2-1" ROLE="Time-Within">
     <extent><charseq START="109" END="110">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
