<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0026.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0026">
  <entity ID="SAMPLE_CMN_0026-E1" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E1-1" TYPE="NAM">
    <extent><charseq START="54" END="56">泽葭县</charseq></extent>
    <head><charseq START="54" END="56">泽葭县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E1-2" TYPE="NAM">
    <extent><charseq START="107" END="109">泽葭县</charseq></extent>
    <head><charseq START="107" END="109">泽葭县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E2-1" TYPE="NAM">
    <extent><charseq START="54" END="61">泽葭县的菱塘坞镇</charseq></extent>
    <head><charseq START="58" END="61">菱塘坞镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E2-2" TYPE="NAM">
    <extent><charseq START="68" END="71">菱塘坞镇</charseq></extent>
    <head><charseq START="68" END="71">菱塘坞镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E3-1" TYPE="NOM">
    <extent><charseq START="63" END="66">两个村庄</charseq></extent>
    <head><charseq START="65" END="66">村庄</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E4-1" TYPE="NOM">
    <extent><charseq START="68" END="73">菱塘坞镇老人</charseq></extent>
    <head><charseq START="72" END="73">老人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E4-2" TYPE="NAM">
    <extent><charseq START="74" END="76">范福堤</charseq></extent>
    <head><charseq START="74" END="76">范福堤</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E4-3" TYPE="PRO">
    <extent><charseq START="79" END="80">自己</charseq></extent>
    <head><charseq START="79" END="80">自己</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E4-4" TYPE="PRO">
    <extent><charseq START="97" END="97">他</charseq></extent>
    <head><charseq START="97" END="97">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E5" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E5-1" TYPE="NOM">
    <extent><charseq START="79" END="83">自己的房子</charseq></extent>
    <head><charseq START="82" END="83">房子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E6-1" TYPE="NOM">
    <extent><charseq START="90" END="91">士兵</charseq></extent>
    <head><charseq START="90" END="91">士兵</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E7" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E7-1" TYPE="NOM">
    <extent><charseq START="93" END="95">冲锋舟</charseq></extent>
    <head><charseq START="93" END="95">冲锋舟</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E8-1" TYPE="NOM">
    <extent><charseq START="97" END="100">他的老伴</charseq></extent>
    <head><charseq START="99" END="100">老伴</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E9" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E9-1" TYPE="NOM">
    <extent><charseq START="104" END="105">县城</charseq></extent>
    <head><charseq START="104" END="105">县城</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E10-1" TYPE="NAM">
    <extent><charseq START="107" END="112">泽葭县水利局</charseq></extent>
    <head><charseq START="110" END="112">水利局</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E10-2" TYPE="NAM">
    <extent><charseq START="150" END="152">水利局</charseq></extent>
    <head><charseq START="150" END="152">水利局</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E11-1" TYPE="NOM">
    <extent><charseq START="107" END="118">泽葭县水利局的一名技术员</charseq></extent>
    <head><charseq START="116" END="118">技术员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E12-1" TYPE="NOM">
    <extent><charseq START="123" END="124">大坝</charseq></extent>
    <head><charseq START="123" END="124">大坝</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E13-1" TYPE="NAM">
    <extent><charseq START="131" END="132">香港</charseq></extent>
    <head><charseq START="131" END="132">香港</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E14" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E14-1" TYPE="NAM">
    <extent><charseq START="131" END="137">香港的恒渚保险</charseq></extent>
    <head><charseq START="134" END="137">恒渚保险</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E15-1" TYPE="NOM">
    <extent><charseq START="140" END="141">灾民</charseq></extent>
    <head><charseq START="140" END="141">灾民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0026-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0026-E16-1" TYPE="NOM">
    <extent><charseq START="150" END="155">水利局副局长</charseq></extent>
    <head><charseq START="153" END="155">副局长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0026-E16-2" TYPE="NAM">
    <extent><charseq START="156" END="158">庞济川</charseq></extent>
    <head><charseq START="156" END="158">庞济川</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0026-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0026-V1-1">
    <extent><charseq START="145" END="148">五十万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0026-V2" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0026-V2-1">
    <extent><charseq START="163" END="164">渎职</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0026-T1">
   <timex2_mention ID="SAMPLE_CMN_0026-T1-1">
    <extent><charseq START="49" END="50">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0026-T2">
   <timex2_mention ID="SAMPLE_CMN_0026-T2-1">
    <extent><charseq START="119" END="121">周
三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0026-T3">
   <timex2_mention ID="SAMPLE_CMN_0026-T3-1">
    <extent><charseq START="159" END="160">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0026-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0026-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R1-1">
    <extent><charseq START="54" END="61">泽葭县的菱塘坞镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E2-1" ROLE="Arg-1">
     <extent><charseq START="54" END="61">泽葭县的菱塘坞镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E1-1" ROLE="Arg-2">
     <extent><charseq START="54" END="56">泽葭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0026-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R2-1">
    <extent><charseq START="54" END="66">泽葭县的菱塘坞镇和两个村庄</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E3-1" ROLE="Arg-1">
     <extent><charseq START="63" END="66">两个村庄</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E1-1" ROLE="Arg-2">
     <extent><charseq START="54" END="56">泽葭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0026-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R3-1">
    <extent><charseq START="68" END="73">菱塘坞镇老人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E4-1" ROLE="Arg-1">
     <extent><charseq START="68" END="73">菱塘坞镇老人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E2-2" ROLE="Arg-2">
     <extent><charseq START="68" END="71">菱塘坞镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0026-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R4-1">
    <extent><charseq START="79" END="83">自己的房子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E4-3" ROLE="Arg-1">
     <extent><charseq START="79" END="80">自己</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E5-1" ROLE="Arg-2">
     <extent><charseq START="79" END="83">自己的房子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0026-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R5-1">
    <extent><charseq START="74" END="83">范福堤
在自己的房子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E4-2" ROLE="Arg-1">
     <extent><charseq START="74" END="76">范福堤</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E5-1" ROLE="Arg-2">
     <extent><charseq START="79" END="83">自己的房子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0026-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R6-1">
    <extent><charseq START="90" END="95">士兵用冲锋舟</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E6-1" ROLE="Arg-1">
     <extent><charseq START="90" END="91">士兵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E7-1" ROLE="Arg-2">
     <extent><charseq START="93" END="95">冲锋舟</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R7" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0026-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R7-1">
    <extent><charseq START="97" END="100">他的老伴</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E4-4" ROLE="Arg-1">
     <extent><charseq START="97" END="97">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E8-1" ROLE="Arg-2">
     <extent><charseq START="97" END="100">他的老伴</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0026-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R8-1">
    <extent><charseq START="97" END="105">他的老伴转移到县城</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E8-1" ROLE="Arg-1">
     <extent><charseq START="97" END="100">他的老伴</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E9-1" ROLE="Arg-2">
     <extent><charseq START="104" END="105">县城</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0026-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R9-1">
    <extent><charseq START="107" END="112">泽葭县水利局</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E10-1" ROLE="Arg-1">
     <extent><charseq START="107" END="112">泽葭县水利局</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E1-2" ROLE="Arg-2">
     <extent><charseq START="107" END="109">泽葭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0026-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R10-1">
    <extent><charseq START="107" END="118">泽葭县水利局的一名技术员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E11-1" ROLE="Arg-1">
     <extent><charseq START="107" END="118">泽葭县水利局的一名技术员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E10-1" ROLE="Arg-2">
     <extent><charseq START="107" END="112">泽葭县水利局</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0026-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R11-1">
    <extent><charseq START="107" END="124">泽葭县水利局的一名技术员周
三在大坝</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E11-1" ROLE="Arg-1">
     <extent><charseq START="107" END="118">泽葭县水利局的一名技术员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E12-1" ROLE="Arg-2">
     <extent><charseq START="123" END="124">大坝</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0026-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R12-1">
    <extent><charseq START="131" END="137">香港的恒渚保险</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E14-1" ROLE="Arg-1">
     <extent><charseq START="131" END="137">香港的恒渚保险</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E13-1" ROLE="Arg-2">
     <extent><charseq START="131" END="132">香港</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0026-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0026-E16" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0026-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0026-R13-1">
    <extent><charseq START="150" END="155">水利局副局长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E16-1" ROLE="Arg-1">
     <extent><charseq START="150" END="155">水利局副局长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0026-E10-2" ROLE="Arg-2">
     <extent><charseq START="150" END="152">水利局</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0026-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0026-E4" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0026-E5" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0026-EV1-1">
    <extent><charseq START="74" END="86">范福堤
在自己的房子里溺亡</charseq></extent>
    <ldc_scope><charseq START="68" END="86">菱塘坞镇老人范福堤
在自己的房子里溺亡</charseq></ldc_scope>
    <anchor><charseq START="85" END="86">溺亡</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E4-2" ROLE="Victim">
     <extent><charseq START="74" END="76">范福堤</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E5-1" ROLE="Place">
     <extent><charseq START="79" END="83">自己的房子</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0026-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0026-E6" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0026-E8" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0026-E7" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0026-E9" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0026-EV2-1">
    <extent><charseq START="90" END="105">士兵用冲锋舟把他的老伴转移到县城</charseq></extent>
    <ldc_scope><charseq START="90" END="105">士兵用冲锋舟把他的老伴转移到县城</charseq></ldc_scope>
    <anchor><charseq START="101" END="102">转移</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E6-1" ROLE="Agent">
     <extent><charseq START="90" END="91">士兵</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E8-1" ROLE="Artifact">
     <extent><charseq START="97" END="100">他的老伴</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E7-1" ROLE="Vehicle">
     <extent><charseq START="93" END="95">冲锋舟</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E9-1" ROLE="Destination">
     <extent><charseq START="104" END="105">县城</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0026-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0026-E11" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0026-E12" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0026-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0026-EV3-1">
    <extent><charseq START="107" END="127">泽葭县水利局的一名技术员周
三在大坝上受伤</charseq></extent>
    <ldc_scope><charseq START="107" END="127">泽葭县水利局的一名技术员周
三在大坝上受伤</charseq></ldc_scope>
    <anchor><charseq START="126" END="127">受伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E11-1" ROLE="Victim">
     <extent><charseq START="107" END="118">泽葭县水利局的一名技术员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E12-1" ROLE="Place">
     <extent><charseq START="123" END="124">大坝</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-T2-1" ROLE="Time-Within">
     <extent><charseq START="119" END="121">周
三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0026-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0026-E14" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0026-E15" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0026-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0026-EV4-1">
    <extent><charseq START="131" END="148">香港的恒渚保险已给灾民发放了五十万元</charseq></extent>
    <ldc_scope><charseq START="131" END="148">香港的恒渚保险已给灾民发放了五十万元</charseq></ldc_scope>
    <anchor><charseq START="142" END="143">发放</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E14-1" ROLE="Giver">
     <extent><charseq START="131" END="137">香港的恒渚保险</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E15-1" ROLE="Recipient">
     <extent><charseq START="140" END="141">灾民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-V1-1" ROLE="Money">
     <extent><charseq START="145" END="148">五十万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0026-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0026-E16" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0026-V2" ROLE="Crime" />
   <event_argument REFID="SAMPLE_CMN_0026-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0026-EV5-1">
    <extent><charseq START="156" END="167">庞济川周五
因渎职被关押</charseq></extent>
    <ldc_scope><charseq START="150" END="167">水利局副局长庞济川周五
因渎职被关押</charseq></ldc_scope>
    <anchor><charseq START="166" END="167">关押</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0026-E16-2" ROLE="Person">
     <extent><charseq START="156" END="158">庞济川</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-V2-1" ROLE="Crime">
     <extent><charseq START="163" END="164">渎职</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0026-T3-1" ROLE="Time-Within">
     <extent><charseq START="159" END="160">周五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
