<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0006.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0006">
  <entity ID="SAMPLE_CMN_0006-E1" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="48">挪威</charseq></extent>
    <head><charseq START="47" END="48">挪威</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E1-2" TYPE="NAM">
    <extent><charseq START="68" END="69">挪威</charseq></extent>
    <head><charseq START="68" END="69">挪威</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="50">挪威商人</charseq></extent>
    <head><charseq START="49" END="50">商人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E2-2" TYPE="NAM">
    <extent><charseq START="51" END="54">霍尔维克</charseq></extent>
    <head><charseq START="51" END="54">霍尔维克</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E2-3" TYPE="PRO">
    <extent><charseq START="66" END="66">他</charseq></extent>
    <head><charseq START="66" END="66">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E2-4" TYPE="NOM">
    <extent><charseq START="68" END="80">挪威企业诺澜航运的
董事长</charseq></extent>
    <head><charseq START="78" END="80">董事长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E2-5" TYPE="NAM">
    <extent><charseq START="84" END="87">霍尔维克</charseq></extent>
    <head><charseq START="84" END="87">霍尔维克</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E2-6" TYPE="NAM">
    <extent><charseq START="151" END="154">霍尔维克</charseq></extent>
    <head><charseq START="151" END="154">霍尔维克</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E3" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E3-1" TYPE="NOM">
    <extent><charseq START="58" END="59">飞机</charseq></extent>
    <head><charseq START="58" END="59">飞机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E4-1" TYPE="NAM">
    <extent><charseq START="63" END="64">北京</charseq></extent>
    <head><charseq START="63" END="64">北京</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E4-2" TYPE="NAM">
    <extent><charseq START="91" END="92">北京</charseq></extent>
    <head><charseq START="91" END="92">北京</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E5-1" TYPE="NOM">
    <extent><charseq START="68" END="71">挪威企业</charseq></extent>
    <head><charseq START="70" END="71">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E5-2" TYPE="NAM">
    <extent><charseq START="72" END="75">诺澜航运</charseq></extent>
    <head><charseq START="72" END="75">诺澜航运</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E5-3" TYPE="NAM">
    <extent><charseq START="108" END="111">诺澜航运</charseq></extent>
    <head><charseq START="108" END="111">诺澜航运</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E5-4" TYPE="NAM">
    <extent><charseq START="164" END="167">诺澜航运</charseq></extent>
    <head><charseq START="164" END="167">诺澜航运</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E6" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E6-1" TYPE="NOM">
    <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    <head><charseq START="95" END="96">饭店</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E7-1" TYPE="NAM">
    <extent><charseq START="100" END="103">沧屿船业</charseq></extent>
    <head><charseq START="100" END="103">沧屿船业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E7-2" TYPE="NAM">
    <extent><charseq START="122" END="125">沧屿船业</charseq></extent>
    <head><charseq START="122" END="125">沧屿船业</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E8-1" TYPE="NOM">
    <extent><charseq START="100" END="106">沧屿船业的总裁</charseq></extent>
    <head><charseq START="105" END="106">总裁</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E9" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E9-1" TYPE="NOM">
    <extent><charseq START="122" END="129">沧屿船业的子公司</charseq></extent>
    <head><charseq START="127" END="129">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0006-E9-2" TYPE="NOM">
    <extent><charseq START="133" END="136">该子公司</charseq></extent>
    <head><charseq START="134" END="136">子公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E10" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E10-1" TYPE="NOM">
    <extent><charseq START="133" END="141">该子公司建造的货轮</charseq></extent>
    <head><charseq START="140" END="141">货轮</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E11-1" TYPE="NAM">
    <extent><charseq START="145" END="146">天津</charseq></extent>
    <head><charseq START="145" END="146">天津</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E12-1" TYPE="NOM">
    <extent><charseq START="145" END="149">天津的码头</charseq></extent>
    <head><charseq START="148" END="149">码头</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0006-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0006-E13-1" TYPE="NOM">
    <extent><charseq START="151" END="157">霍尔维克的女儿</charseq></extent>
    <head><charseq START="156" END="157">女儿</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0006-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0006-V1-1">
    <extent><charseq START="115" END="119">五百万美元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0006-V2" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0006-V2-1">
    <extent><charseq START="169" END="171">副总裁</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0006-T1">
   <timex2_mention ID="SAMPLE_CMN_0006-T1-1">
    <extent><charseq START="55" END="56">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0006-T2">
   <timex2_mention ID="SAMPLE_CMN_0006-T2-1">
    <extent><charseq START="88" END="89">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0006-T3">
   <timex2_mention ID="SAMPLE_CMN_0006-T3-1">
    <extent><charseq START="158" END="159">明年</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0006-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R1-1">
    <extent><charseq START="47" END="50">挪威商人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">挪威商人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="48">挪威</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R2-1">
    <extent><charseq START="51" END="64">霍尔维克周日乘飞机抵达了北京</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-2" ROLE="Arg-1">
     <extent><charseq START="51" END="54">霍尔维克</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E4-1" ROLE="Arg-2">
     <extent><charseq START="63" END="64">北京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R3-1">
    <extent><charseq START="51" END="59">霍尔维克周日乘飞机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-2" ROLE="Arg-1">
     <extent><charseq START="51" END="54">霍尔维克</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E3-1" ROLE="Arg-2">
     <extent><charseq START="58" END="59">飞机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0006-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R4-1">
    <extent><charseq START="68" END="71">挪威企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E5-1" ROLE="Arg-1">
     <extent><charseq START="68" END="71">挪威企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E1-2" ROLE="Arg-2">
     <extent><charseq START="68" END="69">挪威</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R5-1">
    <extent><charseq START="68" END="80">挪威企业诺澜航运的
董事长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-4" ROLE="Arg-1">
     <extent><charseq START="68" END="80">挪威企业诺澜航运的
董事长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E5-1" ROLE="Arg-2">
     <extent><charseq START="68" END="71">挪威企业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R6-1">
    <extent><charseq START="84" END="96">霍尔维克周一在北京一家饭店</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-5" ROLE="Arg-1">
     <extent><charseq START="84" END="87">霍尔维克</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E6-1" ROLE="Arg-2">
     <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0006-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R7-1">
    <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E6-1" ROLE="Arg-1">
     <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E4-2" ROLE="Arg-2">
     <extent><charseq START="91" END="92">北京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0006-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R8-1">
    <extent><charseq START="100" END="106">沧屿船业的总裁</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E8-1" ROLE="Arg-1">
     <extent><charseq START="100" END="106">沧屿船业的总裁</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E7-1" ROLE="Arg-2">
     <extent><charseq START="100" END="103">沧屿船业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0006-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R9-1">
    <extent><charseq START="91" END="106">北京一家饭店会见了沧屿船业的总裁</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E8-1" ROLE="Arg-1">
     <extent><charseq START="100" END="106">沧屿船业的总裁</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E6-1" ROLE="Arg-2">
     <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0006-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R10-1">
    <extent><charseq START="122" END="129">沧屿船业的子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E9-1" ROLE="Arg-1">
     <extent><charseq START="122" END="129">沧屿船业的子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E7-2" ROLE="Arg-2">
     <extent><charseq START="122" END="125">沧屿船业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R11" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0006-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R11-1">
    <extent><charseq START="133" END="141">该子公司建造的货轮</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E9-2" ROLE="Arg-1">
     <extent><charseq START="133" END="136">该子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E10-1" ROLE="Arg-2">
     <extent><charseq START="133" END="141">该子公司建造的货轮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0006-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R12-1">
    <extent><charseq START="145" END="149">天津的码头</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E12-1" ROLE="Arg-1">
     <extent><charseq START="145" END="149">天津的码头</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E11-1" ROLE="Arg-2">
     <extent><charseq START="145" END="146">天津</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R13" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R13-1">
    <extent><charseq START="151" END="157">霍尔维克的女儿</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E2-6" ROLE="Arg-1">
     <extent><charseq START="151" END="154">霍尔维克</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E13-1" ROLE="Arg-2">
     <extent><charseq START="151" END="157">霍尔维克的女儿</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0006-R14" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0006-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0006-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0006-R14-1">
    <extent><charseq START="151" END="167">霍尔维克的女儿明年将出任
诺澜航运</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E13-1" ROLE="Arg-1">
     <extent><charseq START="151" END="157">霍尔维克的女儿</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0006-E5-4" ROLE="Arg-2">
     <extent><charseq START="164" END="167">诺澜航运</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0006-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0006-E3" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0006-E4" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0006-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0006-EV1-1">
    <extent><charseq START="51" END="64">霍尔维克周日乘飞机抵达了北京</charseq></extent>
    <ldc_scope><charseq START="47" END="64">挪威商人霍尔维克周日乘飞机抵达了北京</charseq></ldc_scope>
    <anchor><charseq START="60" END="61">抵达</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E2-2" ROLE="Artifact">
     <extent><charseq START="51" END="54">霍尔维克</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E3-1" ROLE="Vehicle">
     <extent><charseq START="58" END="59">飞机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E4-1" ROLE="Destination">
     <extent><charseq START="63" END="64">北京</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-T1-1" ROLE="Time-Within">
     <extent><charseq START="55" END="56">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0006-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0006-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0006-E8" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0006-E6" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0006-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0006-EV2-1">
    <extent><charseq START="84" END="106">霍尔维克周一在北京一家饭店会见了沧屿船业的总裁</charseq></extent>
    <ldc_scope><charseq START="84" END="106">霍尔维克周一在北京一家饭店会见了沧屿船业的总裁</charseq></ldc_scope>
    <anchor><charseq START="97" END="98">会见</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E2-5" ROLE="Entity">
     <extent><charseq START="84" END="87">霍尔维克</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E8-1" ROLE="Entity">
     <extent><charseq START="100" END="106">沧屿船业的总裁</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E6-1" ROLE="Place">
     <extent><charseq START="91" END="96">北京一家饭店</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-T2-1" ROLE="Time-Within">
     <extent><charseq START="88" END="89">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0006-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0006-E5" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0006-E9" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0006-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0006-EV3-1">
    <extent><charseq START="108" END="129">诺澜航运已把
五百万美元汇给沧屿船业的子公司</charseq></extent>
    <ldc_scope><charseq START="108" END="129">诺澜航运已把
五百万美元汇给沧屿船业的子公司</charseq></ldc_scope>
    <anchor><charseq START="120" END="121">汇给</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E5-3" ROLE="Giver">
     <extent><charseq START="108" END="111">诺澜航运</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E9-1" ROLE="Recipient">
     <extent><charseq START="122" END="129">沧屿船业的子公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-V1-1" ROLE="Money">
     <extent><charseq START="115" END="119">五百万美元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0006-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0006-E13" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0006-E5" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0006-V2" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0006-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0006-EV4-1">
    <extent><charseq START="151" END="171">霍尔维克的女儿明年将出任
诺澜航运的副总裁</charseq></extent>
    <ldc_scope><charseq START="151" END="171">霍尔维克的女儿明年将出任
诺澜航运的副总裁</charseq></ldc_scope>
    <anchor><charseq START="161" END="162">出任</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E13-1" ROLE="Person">
     <extent><charseq START="151" END="157">霍尔维克的女儿</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-E5-4" ROLE="Entity">
     <extent><charseq START="164" END="167">诺澜航运</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-V2-1" ROLE="Position">
     <extent><charseq START="169" END="171">副总裁</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0006-T3-1" ROLE="Time-Within">
     <extent><charseq START="158" END="159">明年</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
