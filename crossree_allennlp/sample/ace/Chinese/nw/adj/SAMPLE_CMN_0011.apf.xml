<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0011.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0011">
  <entity ID="SAMPLE_CMN_0011-E1" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">蒲汀中学</charseq></extent>
    <head><charseq START="47" END="50">蒲汀中学</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E1-2" TYPE="NOM">
    <extent><charseq START="157" END="160">这所学校</charseq></extent>
    <head><charseq START="159" END="160">学校</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="56">蒲汀中学的两百名教师</charseq></extent>
    <head><charseq START="55" END="56">教师</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E2-2" TYPE="NOM">
    <extent><charseq START="83" END="85">教师们</charseq></extent>
    <head><charseq START="83" END="85">教师们</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E2-3" TYPE="PRO">
    <extent><charseq START="122" END="123">他们</charseq></extent>
    <head><charseq START="122" END="123">他们</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E2-4" TYPE="NOM">
    <extent><charseq START="138" END="139">教师</charseq></extent>
    <head><charseq START="138" END="139">教师</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E3-1" TYPE="NAM">
    <extent><charseq START="60" END="62">蒲汀镇</charseq></extent>
    <head><charseq START="60" END="62">蒲汀镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E3-2" TYPE="NAM">
    <extent><charseq START="66" END="68">蒲汀镇</charseq></extent>
    <head><charseq START="66" END="68">蒲汀镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E3-3" TYPE="NOM">
    <extent><charseq START="70" END="81">禾阳川县人口最
多的城镇</charseq></extent>
    <head><charseq START="80" END="81">城镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E3-4" TYPE="NAM">
    <extent><charseq START="147" END="149">蒲汀镇</charseq></extent>
    <head><charseq START="147" END="149">蒲汀镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E4" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E4-1" TYPE="NAM">
    <extent><charseq START="70" END="73">禾阳川县</charseq></extent>
    <head><charseq START="70" END="73">禾阳川县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E4-2" TYPE="NAM">
    <extent><charseq START="93" END="96">禾阳川县</charseq></extent>
    <head><charseq START="93" END="96">禾阳川县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E4-3" TYPE="NAM">
    <extent><charseq START="125" END="128">禾阳川县</charseq></extent>
    <head><charseq START="125" END="128">禾阳川县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E5" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E5-1" TYPE="NOM">
    <extent><charseq START="89" END="90">大巴</charseq></extent>
    <head><charseq START="89" END="90">大巴</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E6-1" TYPE="NOM">
    <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    <head><charseq START="98" END="99">县城</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E7" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E7-1" TYPE="NAM">
    <extent><charseq START="105" END="107">教育局</charseq></extent>
    <head><charseq START="105" END="107">教育局</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E8-1" TYPE="NOM">
    <extent><charseq START="105" END="109">教育局局长</charseq></extent>
    <head><charseq START="108" END="109">局长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E8-2" TYPE="NAM">
    <extent><charseq START="110" END="112">闵致和</charseq></extent>
    <head><charseq START="110" END="112">闵致和</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E8-3" TYPE="PRO">
    <extent><charseq START="114" END="114">他</charseq></extent>
    <head><charseq START="114" END="114">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E9" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E9-1" TYPE="NOM">
    <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    <head><charseq START="116" END="118">办公室</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E10-1" TYPE="NAM">
    <extent><charseq START="125" END="132">禾阳川县的财政局</charseq></extent>
    <head><charseq START="130" END="132">财政局</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0011-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0011-E11-1" TYPE="NOM">
    <extent><charseq START="147" END="150">蒲汀镇人</charseq></extent>
    <head><charseq START="150" END="150">人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0011-E11-2" TYPE="NAM">
    <extent><charseq START="151" END="153">柯文蕙</charseq></extent>
    <head><charseq START="151" END="153">柯文蕙</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0011-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0011-V1-1">
    <extent><charseq START="142" END="145">一百万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0011-V2" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0011-V2-1">
    <extent><charseq START="162" END="163">校长</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0011-T1">
   <timex2_mention ID="SAMPLE_CMN_0011-T1-1">
    <extent><charseq START="57" END="58">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0011-T2">
   <timex2_mention ID="SAMPLE_CMN_0011-T2-1">
    <extent><charseq START="86" END="87">今天</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0011-T3">
   <timex2_mention ID="SAMPLE_CMN_0011-T3-1">
    <extent><charseq START="133" END="134">下月</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0011-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R1-1">
    <extent><charseq START="47" END="56">蒲汀中学的两百名教师</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="56">蒲汀中学的两百名教师</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">蒲汀中学</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R2-1">
    <extent><charseq START="47" END="62">蒲汀中学的两百名教师昨天在蒲汀镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="56">蒲汀中学的两百名教师</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E3-1" ROLE="Arg-2">
     <extent><charseq START="60" END="62">蒲汀镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0011-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R3-1">
    <extent><charseq START="70" END="81">禾阳川县人口最
多的城镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E3-3" ROLE="Arg-1">
     <extent><charseq START="70" END="81">禾阳川县人口最
多的城镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E4-1" ROLE="Arg-2">
     <extent><charseq START="70" END="73">禾阳川县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R4-1">
    <extent><charseq START="83" END="90">教师们今天坐大巴</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E2-2" ROLE="Arg-1">
     <extent><charseq START="83" END="85">教师们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E5-1" ROLE="Arg-2">
     <extent><charseq START="89" END="90">大巴</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0011-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R5-1">
    <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E6-1" ROLE="Arg-1">
     <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E4-2" ROLE="Arg-2">
     <extent><charseq START="93" END="96">禾阳川县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R6-1">
    <extent><charseq START="83" END="99">教师们今天坐大巴前往禾阳川县的县城</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E2-2" ROLE="Arg-1">
     <extent><charseq START="83" END="85">教师们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E6-1" ROLE="Arg-2">
     <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0011-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R7-1">
    <extent><charseq START="105" END="109">教育局局长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E8-1" ROLE="Arg-1">
     <extent><charseq START="105" END="109">教育局局长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E7-1" ROLE="Arg-2">
     <extent><charseq START="105" END="107">教育局</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0011-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R8-1">
    <extent><charseq START="110" END="118">闵致和在他的办公室</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E8-2" ROLE="Arg-1">
     <extent><charseq START="110" END="112">闵致和</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E9-1" ROLE="Arg-2">
     <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0011-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R9-1">
    <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E8-3" ROLE="Arg-1">
     <extent><charseq START="114" END="114">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E9-1" ROLE="Arg-2">
     <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R10-1">
    <extent><charseq START="114" END="123">他的办公室接待了他们</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E2-3" ROLE="Arg-1">
     <extent><charseq START="122" END="123">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E9-1" ROLE="Arg-2">
     <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0011-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R11-1">
    <extent><charseq START="125" END="132">禾阳川县的财政局</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E10-1" ROLE="Arg-1">
     <extent><charseq START="125" END="132">禾阳川县的财政局</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E4-3" ROLE="Arg-2">
     <extent><charseq START="125" END="128">禾阳川县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R12" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0011-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R12-1">
    <extent><charseq START="147" END="150">蒲汀镇人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E11-1" ROLE="Arg-1">
     <extent><charseq START="147" END="150">蒲汀镇人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E3-4" ROLE="Arg-2">
     <extent><charseq START="147" END="149">蒲汀镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0011-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0011-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0011-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0011-R13-1">
    <extent><charseq START="151" END="160">柯文蕙将接任这所学校</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E11-2" ROLE="Arg-1">
     <extent><charseq START="151" END="153">柯文蕙</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0011-E1-2" ROLE="Arg-2">
     <extent><charseq START="157" END="160">这所学校</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0011-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0011-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0011-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0011-EV1-1">
    <extent><charseq START="47" END="64">蒲汀中学的两百名教师昨天在蒲汀镇游行</charseq></extent>
    <ldc_scope><charseq START="47" END="64">蒲汀中学的两百名教师昨天在蒲汀镇游行</charseq></ldc_scope>
    <anchor><charseq START="63" END="64">游行</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="56">蒲汀中学的两百名教师</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E3-1" ROLE="Place">
     <extent><charseq START="60" END="62">蒲汀镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-T1-1" ROLE="Time-Within">
     <extent><charseq START="57" END="58">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0011-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0011-E5" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0011-E6" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0011-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0011-EV2-1">
    <extent><charseq START="83" END="99">教师们今天坐大巴前往禾阳川县的县城</charseq></extent>
    <ldc_scope><charseq START="83" END="101">教师们今天坐大巴前往禾阳川县的县城请愿</charseq></ldc_scope>
    <anchor><charseq START="91" END="92">前往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E2-2" ROLE="Artifact">
     <extent><charseq START="83" END="85">教师们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E5-1" ROLE="Vehicle">
     <extent><charseq START="89" END="90">大巴</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E6-1" ROLE="Destination">
     <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-T2-1" ROLE="Time-Within">
     <extent><charseq START="86" END="87">今天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0011-EV3" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0011-E6" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0011-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0011-EV3-1">
    <extent><charseq START="83" END="101">教师们今天坐大巴前往禾阳川县的县城请愿</charseq></extent>
    <ldc_scope><charseq START="83" END="101">教师们今天坐大巴前往禾阳川县的县城请愿</charseq></ldc_scope>
    <anchor><charseq START="100" END="101">请愿</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E2-2" ROLE="Entity">
     <extent><charseq START="83" END="85">教师们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E6-1" ROLE="Place">
     <extent><charseq START="93" END="99">禾阳川县的县城</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-T2-1" ROLE="Time-Within">
     <extent><charseq START="86" END="87">今天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0011-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0011-E8" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0011-E9" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0011-EV4-1">
    <extent><charseq START="110" END="123">闵致和在他的办公室接待了他们</charseq></extent>
    <ldc_scope><charseq START="105" END="123">教育局局长闵致和在他的办公室接待了他们</charseq></ldc_scope>
    <anchor><charseq START="119" END="120">接待</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E8-2" ROLE="Entity">
     <extent><charseq START="110" END="112">闵致和</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E2-3" ROLE="Entity">
     <extent><charseq START="122" END="123">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E9-1" ROLE="Place">
     <extent><charseq START="114" END="118">他的办公室</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0011-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0011-E10" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0011-E2" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0011-V1" ROLE="Money" />
   <event_argument REFID="SAMPLE_CMN_0011-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0011-EV5-1">
    <extent><charseq START="125" END="145">禾阳川县的财政局下月
将向教师补发一百万元</charseq></extent>
    <ldc_scope><charseq START="125" END="145">禾阳川县的财政局下月
将向教师补发一百万元</charseq></ldc_scope>
    <anchor><charseq START="140" END="141">补发</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E10-1" ROLE="Giver">
     <extent><charseq START="125" END="132">禾阳川县的财政局</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E2-4" ROLE="Recipient">
     <extent><charseq START="138" END="139">教师</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-V1-1" ROLE="Money">
     <extent><charseq START="142" END="145">一百万元</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-T3-1" ROLE="Time-Within">
     <extent><charseq START="133" END="134">下月</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0011-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0011-E11" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0011-E1" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0011-V2" ROLE="Position" />
   <event_mention ID="SAMPLE_CMN_0011-EV6-1">
    <extent><charseq START="151" END="163">柯文蕙将接任这所学校的校长</charseq></extent>
    <ldc_scope><charseq START="147" END="163">蒲汀镇人柯文蕙将接任这所学校的校长</charseq></ldc_scope>
    <anchor><charseq START="155" END="156">接任</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E11-2" ROLE="Person">
     <extent><charseq START="151" END="153">柯文蕙</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-E1-2" ROLE="Entity">
     <extent><charseq START="157" END="160">这所学校</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0011-V2-1" ROLE="Position">
     <extent><charseq START="162" END="163">校长</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
