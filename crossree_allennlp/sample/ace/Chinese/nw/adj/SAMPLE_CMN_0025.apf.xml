<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0025.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0025">
  <entity ID="SAMPLE_CMN_0025-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="48">东京</charseq></extent>
    <head><charseq START="47" END="48">东京</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E2-1" TYPE="NAM">
    <extent><charseq START="47" END="53">东京的森濑汽车</charseq></extent>
    <head><charseq START="50" END="53">森濑汽车</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E2-2" TYPE="PRO">
    <extent><charseq START="57" END="57">其</charseq></extent>
    <head><charseq START="57" END="57">其</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E2-3" TYPE="NAM">
    <extent><charseq START="88" END="91">森濑汽车</charseq></extent>
    <head><charseq START="88" END="91">森濑汽车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E3-1" TYPE="NAM">
    <extent><charseq START="58" END="59">中国</charseq></extent>
    <head><charseq START="58" END="59">中国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E4-1" TYPE="NOM">
    <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    <head><charseq START="60" END="62">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E4-2" TYPE="NOM">
    <extent><charseq START="69" END="73">这家子公司</charseq></extent>
    <head><charseq START="71" END="73">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E4-3" TYPE="NOM">
    <extent><charseq START="132" END="135">该子公司</charseq></extent>
    <head><charseq START="133" END="135">子公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E5" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E5-1" TYPE="NOM">
    <extent><charseq START="69" END="76">这家子公司的工厂</charseq></extent>
    <head><charseq START="75" END="76">工厂</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E5-2" TYPE="NOM">
    <extent><charseq START="119" END="120">工厂</charseq></extent>
    <head><charseq START="119" END="120">工厂</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E6" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E6-1" TYPE="NAM">
    <extent><charseq START="80" END="82">柳铎县</charseq></extent>
    <head><charseq START="80" END="82">柳铎县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E6-2" TYPE="NAM">
    <extent><charseq START="113" END="115">柳铎县</charseq></extent>
    <head><charseq START="113" END="115">柳铎县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E7-1" TYPE="NAM">
    <extent><charseq START="80" END="86">柳铎县的辔河镇</charseq></extent>
    <head><charseq START="84" END="86">辔河镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E7-2" TYPE="NAM">
    <extent><charseq START="106" END="109">辔河
镇</charseq></extent>
    <head><charseq START="106" END="109">辔河
镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E7-3" TYPE="NAM">
    <extent><charseq START="147" END="149">辔河镇</charseq></extent>
    <head><charseq START="147" END="149">辔河镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E8-1" TYPE="NOM">
    <extent><charseq START="88" END="93">森濑汽车社长</charseq></extent>
    <head><charseq START="92" END="93">社长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E8-2" TYPE="NAM">
    <extent><charseq START="94" END="97">早濑宗吾</charseq></extent>
    <head><charseq START="94" END="97">早濑宗吾</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E8-3" TYPE="NOM">
    <extent><charseq START="123" END="128">这位日本客人</charseq></extent>
    <head><charseq START="127" END="128">客人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E8-4" TYPE="NAM">
    <extent><charseq START="162" END="165">早濑宗吾</charseq></extent>
    <head><charseq START="162" END="165">早濑宗吾</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E9" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E9-1" TYPE="NOM">
    <extent><charseq START="102" END="103">专机</charseq></extent>
    <head><charseq START="102" END="103">专机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E10-1" TYPE="NOM">
    <extent><charseq START="113" END="117">柳铎县县长</charseq></extent>
    <head><charseq START="116" END="117">县长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E11-1" TYPE="NAM">
    <extent><charseq START="125" END="126">日本</charseq></extent>
    <head><charseq START="125" END="126">日本</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E12-1" TYPE="NOM">
    <extent><charseq START="144" END="151">四百名辔河镇居民</charseq></extent>
    <head><charseq START="150" END="151">居民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0025-E12-2" TYPE="PRO">
    <extent><charseq START="153" END="154">他们</charseq></extent>
    <head><charseq START="153" END="154">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E13" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E13-1" TYPE="NOM">
    <extent><charseq START="153" END="159">他们制造的客车</charseq></extent>
    <head><charseq START="158" END="159">客车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0025-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0025-E14-1" TYPE="NOM">
    <extent><charseq START="162" END="168">早濑宗吾的弟弟</charseq></extent>
    <head><charseq START="167" END="168">弟弟</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0025-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0025-V1-1">
    <extent><charseq START="65" END="67">一亿元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0025-T1">
   <timex2_mention ID="SAMPLE_CMN_0025-T1-1">
    <extent><charseq START="54" END="55">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0025-T2">
   <timex2_mention ID="SAMPLE_CMN_0025-T2-1">
    <extent><charseq START="98" END="99">周四</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0025-T3">
   <timex2_mention ID="SAMPLE_CMN_0025-T3-1">
    <extent><charseq START="136" END="137">今年</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0025-R1" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0025-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R1-1">
    <extent><charseq START="47" END="53">东京的森濑汽车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="53">东京的森濑汽车</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="48">东京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R2" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R2-1">
    <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E4-1" ROLE="Arg-1">
     <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E2-2" ROLE="Arg-2">
     <extent><charseq START="57" END="57">其</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R3-1">
    <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E4-1" ROLE="Arg-1">
     <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E3-1" ROLE="Arg-2">
     <extent><charseq START="58" END="59">中国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R4-1">
    <extent><charseq START="69" END="76">这家子公司的工厂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E4-2" ROLE="Arg-1">
     <extent><charseq START="69" END="73">这家子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E5-1" ROLE="Arg-2">
     <extent><charseq START="69" END="76">这家子公司的工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0025-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R5-1">
    <extent><charseq START="69" END="86">这家子公司的工厂
设在柳铎县的辔河镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E5-1" ROLE="Arg-1">
     <extent><charseq START="69" END="76">这家子公司的工厂</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E7-1" ROLE="Arg-2">
     <extent><charseq START="80" END="86">柳铎县的辔河镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0025-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R6-1">
    <extent><charseq START="80" END="86">柳铎县的辔河镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E7-1" ROLE="Arg-1">
     <extent><charseq START="80" END="86">柳铎县的辔河镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E6-1" ROLE="Arg-2">
     <extent><charseq START="80" END="82">柳铎县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R7-1">
    <extent><charseq START="88" END="93">森濑汽车社长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-1" ROLE="Arg-1">
     <extent><charseq START="88" END="93">森濑汽车社长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E2-3" ROLE="Arg-2">
     <extent><charseq START="88" END="91">森濑汽车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R8-1">
    <extent><charseq START="94" END="103">早濑宗吾周四乘坐专机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-2" ROLE="Arg-1">
     <extent><charseq START="94" END="97">早濑宗吾</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E9-1" ROLE="Arg-2">
     <extent><charseq START="102" END="103">专机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R9-1">
    <extent><charseq START="94" END="109">早濑宗吾周四乘坐专机到达辔河
镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-2" ROLE="Arg-1">
     <extent><charseq START="94" END="97">早濑宗吾</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E7-2" ROLE="Arg-2">
     <extent><charseq START="106" END="109">辔河
镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0025-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R10-1">
    <extent><charseq START="113" END="117">柳铎县县长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E10-1" ROLE="Arg-1">
     <extent><charseq START="113" END="117">柳铎县县长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E6-2" ROLE="Arg-2">
     <extent><charseq START="113" END="115">柳铎县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0025-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R11-1">
    <extent><charseq START="113" END="120">柳铎县县长在工厂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E10-1" ROLE="Arg-1">
     <extent><charseq START="113" END="117">柳铎县县长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E5-2" ROLE="Arg-2">
     <extent><charseq START="119" END="120">工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R12" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R12-1">
    <extent><charseq START="123" END="128">这位日本客人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-3" ROLE="Arg-1">
     <extent><charseq START="123" END="128">这位日本客人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E11-1" ROLE="Arg-2">
     <extent><charseq START="125" END="126">日本</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R13" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R13-1">
    <extent><charseq START="119" END="128">工厂里同这位日本客人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-3" ROLE="Arg-1">
     <extent><charseq START="123" END="128">这位日本客人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E5-2" ROLE="Arg-2">
     <extent><charseq START="119" END="120">工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R14" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0025-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R14-1">
    <extent><charseq START="144" END="151">四百名辔河镇居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E12-1" ROLE="Arg-1">
     <extent><charseq START="144" END="151">四百名辔河镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E7-3" ROLE="Arg-2">
     <extent><charseq START="147" END="149">辔河镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R15" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0025-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R15-1">
    <extent><charseq START="132" END="151">该子公司今年已经雇用了
四百名辔河镇居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E12-1" ROLE="Arg-1">
     <extent><charseq START="144" END="151">四百名辔河镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E4-3" ROLE="Arg-2">
     <extent><charseq START="132" END="135">该子公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R16" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0025-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R16-1">
    <extent><charseq START="153" END="159">他们制造的客车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E12-2" ROLE="Arg-1">
     <extent><charseq START="153" END="154">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E13-1" ROLE="Arg-2">
     <extent><charseq START="153" END="159">他们制造的客车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0025-R17" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0025-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0025-R17-1">
    <extent><charseq START="162" END="168">早濑宗吾的弟弟</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E8-4" ROLE="Arg-1">
     <extent><charseq START="162" END="165">早濑宗吾</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0025-E14-1" ROLE="Arg-2">
     <extent><charseq START="162" END="168">早濑宗吾的弟弟</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0025-EV1" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0025-E2" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0025-V1" ROLE="Money" />
   <event_argument REFID="SAMPLE_CMN_0025-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0025-EV1-1">
    <extent><charseq START="47" END="67">东京的森濑汽车周三向其中国子公司投资一亿元</charseq></extent>
    <ldc_scope><charseq START="47" END="67">东京的森濑汽车周三向其中国子公司投资一亿元</charseq></ldc_scope>
    <anchor><charseq START="63" END="64">投资</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E2-1" ROLE="Giver">
     <extent><charseq START="47" END="53">东京的森濑汽车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E4-1" ROLE="Recipient">
     <extent><charseq START="57" END="62">其中国子公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-V1-1" ROLE="Money">
     <extent><charseq START="65" END="67">一亿元</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0025-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0025-E9" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0025-E7" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0025-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0025-EV2-1">
    <extent><charseq START="94" END="109">早濑宗吾周四乘坐专机到达辔河
镇</charseq></extent>
    <ldc_scope><charseq START="88" END="109">森濑汽车社长早濑宗吾周四乘坐专机到达辔河
镇</charseq></ldc_scope>
    <anchor><charseq START="104" END="105">到达</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E8-2" ROLE="Artifact">
     <extent><charseq START="94" END="97">早濑宗吾</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E9-1" ROLE="Vehicle">
     <extent><charseq START="102" END="103">专机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E7-2" ROLE="Destination">
     <extent><charseq START="106" END="109">辔河
镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-T2-1" ROLE="Time-Within">
     <extent><charseq START="98" END="99">周四</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0025-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0025-E10" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0025-E8" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0025-E5" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0025-EV3-1">
    <extent><charseq START="113" END="130">柳铎县县长在工厂里同这位日本客人交谈</charseq></extent>
    <ldc_scope><charseq START="113" END="130">柳铎县县长在工厂里同这位日本客人交谈</charseq></ldc_scope>
    <anchor><charseq START="129" END="130">交谈</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E10-1" ROLE="Entity">
     <extent><charseq START="113" END="117">柳铎县县长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E8-3" ROLE="Entity">
     <extent><charseq START="123" END="128">这位日本客人</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E5-2" ROLE="Place">
     <extent><charseq START="119" END="120">工厂</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0025-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0025-E4" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0025-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0025-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0025-EV4-1">
    <extent><charseq START="132" END="151">该子公司今年已经雇用了
四百名辔河镇居民</charseq></extent>
    <ldc_scope><charseq START="132" END="151">该子公司今年已经雇用了
四百名辔河镇居民</charseq></ldc_scope>
    <anchor><charseq START="140" END="141">雇用</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E4-3" ROLE="Entity">
     <extent><charseq START="132" END="135">该子公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-E12-1" ROLE="Person">
     <extent><charseq START="144" END="151">四百名辔河镇居民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0025-T3-1" ROLE="Time-Within">
     <extent><charseq START="136" END="137">今年</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
