<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0002.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0002">
  <entity ID="SAMPLE_CMN_0002-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="52">一伙武装分子</charseq></extent>
    <head><charseq START="51" END="52">分子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E2" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E2-1" TYPE="NAM">
    <extent><charseq START="60" END="62">苍砾县</charseq></extent>
    <head><charseq START="60" END="62">苍砾县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E2-2" TYPE="NAM">
    <extent><charseq START="88" END="90">苍砾县</charseq></extent>
    <head><charseq START="88" END="90">苍砾县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E2-3" TYPE="NAM">
    <extent><charseq START="121" END="123">苍砾县</charseq></extent>
    <head><charseq START="121" END="123">苍砾县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E2-4" TYPE="NAM">
    <extent><charseq START="163" END="165">苍砾县</charseq></extent>
    <head><charseq START="163" END="165">苍砾县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E3" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E3-1" TYPE="NOM">
    <extent><charseq START="60" END="64">苍砾县北部</charseq></extent>
    <head><charseq START="63" END="64">北部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E4-1" TYPE="NOM">
    <extent><charseq START="60" END="67">苍砾县北部的哨所</charseq></extent>
    <head><charseq START="66" END="67">哨所</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E4-2" TYPE="NOM">
    <extent><charseq START="73" END="74">哨所</charseq></extent>
    <head><charseq START="73" END="74">哨所</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E5-1" TYPE="NOM">
    <extent><charseq START="69" END="78">两名驻守哨所的士
兵</charseq></extent>
    <head><charseq START="76" END="78">士
兵</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E6-1" TYPE="NOM">
    <extent><charseq START="88" END="92">苍砾县农民</charseq></extent>
    <head><charseq START="91" END="92">农民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E6-2" TYPE="NAM">
    <extent><charseq START="93" END="95">鲁守田</charseq></extent>
    <head><charseq START="93" END="95">鲁守田</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E6-3" TYPE="PRO">
    <extent><charseq START="97" END="97">他</charseq></extent>
    <head><charseq START="97" END="97">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E7-1" TYPE="NOM">
    <extent><charseq START="97" END="100">他的儿子</charseq></extent>
    <head><charseq START="99" END="100">儿子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E8" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E8-1" TYPE="NOM">
    <extent><charseq START="102" END="104">手榴弹</charseq></extent>
    <head><charseq START="102" END="104">手榴弹</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E9" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E9-1" TYPE="NOM">
    <extent><charseq START="108" END="109">军方</charseq></extent>
    <head><charseq START="108" END="109">军方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E10" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E10-1" TYPE="NOM">
    <extent><charseq START="108" END="113">军方的直升机</charseq></extent>
    <head><charseq START="111" END="113">直升机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E11-1" TYPE="NOM">
    <extent><charseq START="115" END="116">伤员</charseq></extent>
    <head><charseq START="115" END="116">伤员</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E12-1" TYPE="NAM">
    <extent><charseq START="121" END="127">苍砾县的乌棠镇</charseq></extent>
    <head><charseq START="125" END="127">乌棠镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E12-2" TYPE="NAM">
    <extent><charseq START="131" END="133">乌棠镇</charseq></extent>
    <head><charseq START="131" END="133">乌棠镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E13-1" TYPE="NOM">
    <extent><charseq START="131" END="135">乌棠镇警察</charseq></extent>
    <head><charseq START="134" END="135">警察</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E14" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E14-1" TYPE="NOM">
    <extent><charseq START="139" END="142">一座山洞</charseq></extent>
    <head><charseq START="141" END="142">山洞</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E15-1" TYPE="NOM">
    <extent><charseq START="146" END="150">三名袭击者</charseq></extent>
    <head><charseq START="148" END="150">袭击者</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0002-E15-2" TYPE="PRO">
    <extent><charseq START="152" END="153">他们</charseq></extent>
    <head><charseq START="152" END="153">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E16" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E16-1" TYPE="NOM">
    <extent><charseq START="152" END="156">他们的步枪</charseq></extent>
    <head><charseq START="155" END="156">步枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E17" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E17-1" TYPE="NOM">
    <extent><charseq START="158" END="159">卡车</charseq></extent>
    <head><charseq START="158" END="159">卡车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0002-E18" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0002-E18-1" TYPE="NOM">
    <extent><charseq START="163" END="167">苍砾县警方</charseq></extent>
    <head><charseq START="166" END="167">警方</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0002-T1">
   <timex2_mention ID="SAMPLE_CMN_0002-T1-1">
    <extent><charseq START="53" END="56">昨天凌晨</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0002-T2">
   <timex2_mention ID="SAMPLE_CMN_0002-T2-1">
    <extent><charseq START="136" END="137">今天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0002-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0002-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R1-1">
    <extent><charseq START="60" END="64">苍砾县北部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E3-1" ROLE="Arg-1">
     <extent><charseq START="60" END="64">苍砾县北部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E2-1" ROLE="Arg-2">
     <extent><charseq START="60" END="62">苍砾县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0002-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R2-1">
    <extent><charseq START="60" END="67">苍砾县北部的哨所</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E4-1" ROLE="Arg-1">
     <extent><charseq START="60" END="67">苍砾县北部的哨所</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E3-1" ROLE="Arg-2">
     <extent><charseq START="60" END="64">苍砾县北部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R3" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0002-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R3-1">
    <extent><charseq START="69" END="78">两名驻守哨所的士
兵</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E5-1" ROLE="Arg-1">
     <extent><charseq START="69" END="78">两名驻守哨所的士
兵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E4-2" ROLE="Arg-2">
     <extent><charseq START="73" END="74">哨所</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0002-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R4-1">
    <extent><charseq START="88" END="92">苍砾县农民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E6-1" ROLE="Arg-1">
     <extent><charseq START="88" END="92">苍砾县农民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E2-2" ROLE="Arg-2">
     <extent><charseq START="88" END="90">苍砾县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0002-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R5-1">
    <extent><charseq START="97" END="100">他的儿子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E6-3" ROLE="Arg-1">
     <extent><charseq START="97" END="97">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E7-1" ROLE="Arg-2">
     <extent><charseq START="97" END="100">他的儿子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0002-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R6-1">
    <extent><charseq START="108" END="113">军方的直升机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E9-1" ROLE="Arg-1">
     <extent><charseq START="108" END="109">军方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E10-1" ROLE="Arg-2">
     <extent><charseq START="108" END="113">军方的直升机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0002-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R7-1">
    <extent><charseq START="121" END="127">苍砾县的乌棠镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E12-1" ROLE="Arg-1">
     <extent><charseq START="121" END="127">苍砾县的乌棠镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E2-3" ROLE="Arg-2">
     <extent><charseq START="121" END="123">苍砾县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0002-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R8-1">
    <extent><charseq START="115" END="127">伤员送
到了苍砾县的乌棠镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E11-1" ROLE="Arg-1">
     <extent><charseq START="115" END="116">伤员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E12-1" ROLE="Arg-2">
     <extent><charseq START="121" END="127">苍砾县的乌棠镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0002-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R9-1">
    <extent><charseq START="131" END="135">乌棠镇警察</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E13-1" ROLE="Arg-1">
     <extent><charseq START="131" END="135">乌棠镇警察</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E12-2" ROLE="Arg-2">
     <extent><charseq START="131" END="133">乌棠镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0002-E15" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R10-1">
    <extent><charseq START="139" END="150">一座山洞里抓获三名袭击者</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E15-1" ROLE="Arg-1">
     <extent><charseq START="146" END="150">三名袭击者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E14-1" ROLE="Arg-2">
     <extent><charseq START="139" END="142">一座山洞</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R11" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0002-E15" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E16" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R11-1">
    <extent><charseq START="152" END="156">他们的步枪</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E15-2" ROLE="Arg-1">
     <extent><charseq START="152" END="153">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E16-1" ROLE="Arg-2">
     <extent><charseq START="152" END="156">他们的步枪</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R12" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0002-E15" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E17" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R12-1">
    <extent><charseq START="152" END="159">他们的步枪和卡车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E15-2" ROLE="Arg-1">
     <extent><charseq START="152" END="153">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E17-1" ROLE="Arg-2">
     <extent><charseq START="158" END="159">卡车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0002-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0002-E18" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0002-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0002-R13-1">
    <extent><charseq START="163" END="167">苍砾县警方</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E18-1" ROLE="Arg-1">
     <extent><charseq START="163" END="167">苍砾县警方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0002-E2-4" ROLE="Arg-2">
     <extent><charseq START="163" END="165">苍砾县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0002-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0002-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0002-E4" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0002-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0002-EV1-1">
    <extent><charseq START="47" END="67">一伙武装分子昨天凌晨袭击了苍砾县北部的哨所</charseq></extent>
    <ldc_scope><charseq START="47" END="67">一伙武装分子昨天凌晨袭击了苍砾县北部的哨所</charseq></ldc_scope>
    <anchor><charseq START="57" END="58">袭击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="52">一伙武装分子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E4-1" ROLE="Target">
     <extent><charseq START="60" END="67">苍砾县北部的哨所</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-T1-1" ROLE="Time-Within">
     <extent><charseq START="53" END="56">昨天凌晨</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0002-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_mention ID="SAMPLE_CMN_0002-EV2-1">
    <extent><charseq START="80" END="81">交火</charseq></extent>
    <ldc_scope><charseq START="69" END="84">两名驻守哨所的士
兵在交火中丧生</charseq></ldc_scope>
    <anchor><charseq START="80" END="81">交火</charseq></anchor>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0002-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0002-E5" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0002-EV3-1">
    <extent><charseq START="69" END="84">两名驻守哨所的士
兵在交火中丧生</charseq></extent>
    <ldc_scope><charseq START="69" END="84">两名驻守哨所的士
兵在交火中丧生</charseq></ldc_scope>
    <anchor><charseq START="83" END="84">丧生</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E5-1" ROLE="Victim">
     <extent><charseq START="69" END="78">两名驻守哨所的士
兵</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0002-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0002-E6" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0002-E7" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0002-E8" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0002-EV4-1">
    <extent><charseq START="93" END="106">鲁守田和他的儿子被手榴弹炸伤</charseq></extent>
    <ldc_scope><charseq START="88" END="106">苍砾县农民鲁守田和他的儿子被手榴弹炸伤</charseq></ldc_scope>
    <anchor><charseq START="105" END="106">炸伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E6-2" ROLE="Victim">
     <extent><charseq START="93" END="95">鲁守田</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E7-1" ROLE="Victim">
     <extent><charseq START="97" END="100">他的儿子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E8-1" ROLE="Instrument">
     <extent><charseq START="102" END="104">手榴弹</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0002-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0002-E11" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0002-E10" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0002-E12" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0002-EV5-1">
    <extent><charseq START="108" END="127">军方的直升机把伤员送
到了苍砾县的乌棠镇</charseq></extent>
    <ldc_scope><charseq START="108" END="127">军方的直升机把伤员送
到了苍砾县的乌棠镇</charseq></ldc_scope>
    <anchor><charseq START="117" END="119">送
到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E11-1" ROLE="Artifact">
     <extent><charseq START="115" END="116">伤员</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E10-1" ROLE="Vehicle">
     <extent><charseq START="108" END="113">军方的直升机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E12-1" ROLE="Destination">
     <extent><charseq START="121" END="127">苍砾县的乌棠镇</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0002-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0002-E13" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0002-E15" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0002-E14" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0002-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0002-EV6-1">
    <extent><charseq START="131" END="150">乌棠镇警察今天在一座山洞里抓获三名袭击者</charseq></extent>
    <ldc_scope><charseq START="131" END="150">乌棠镇警察今天在一座山洞里抓获三名袭击者</charseq></ldc_scope>
    <anchor><charseq START="144" END="145">抓获</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E13-1" ROLE="Agent">
     <extent><charseq START="131" END="135">乌棠镇警察</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E15-1" ROLE="Person">
     <extent><charseq START="146" END="150">三名袭击者</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-E14-1" ROLE="Place">
     <extent><charseq START="139" END="142">一座山洞</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0002-T2-1" ROLE="Time-Within">
     <extent><charseq START="136" END="137">今天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
