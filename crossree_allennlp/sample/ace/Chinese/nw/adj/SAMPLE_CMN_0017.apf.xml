<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0017.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0017">
  <entity ID="SAMPLE_CMN_0017-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">迅蓬物流</charseq></extent>
    <head><charseq START="47" END="50">迅蓬物流</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E1-2" TYPE="NAM">
    <extent><charseq START="132" END="136">迅蓬物
流</charseq></extent>
    <head><charseq START="132" END="136">迅蓬物
流</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E1-3" TYPE="NOM">
    <extent><charseq START="143" END="144">公司</charseq></extent>
    <head><charseq START="143" END="144">公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="53">迅蓬物流的司机</charseq></extent>
    <head><charseq START="52" END="53">司机</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E2-2" TYPE="PRO">
    <extent><charseq START="67" END="68">他们</charseq></extent>
    <head><charseq START="67" END="68">他们</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E2-3" TYPE="NOM">
    <extent><charseq START="160" END="161">司机</charseq></extent>
    <head><charseq START="160" END="161">司机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E3-1" TYPE="NAM">
    <extent><charseq START="57" END="59">驿槐镇</charseq></extent>
    <head><charseq START="57" END="59">驿槐镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E3-2" TYPE="NAM">
    <extent><charseq START="73" END="75">驿槐镇</charseq></extent>
    <head><charseq START="73" END="75">驿槐镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E3-3" TYPE="NAM">
    <extent><charseq START="93" END="95">驿槐镇</charseq></extent>
    <head><charseq START="93" END="95">驿槐镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E4" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E4-1" TYPE="NOM">
    <extent><charseq START="57" END="62">驿槐镇的公路</charseq></extent>
    <head><charseq START="61" END="62">公路</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E5" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E5-1" TYPE="NOM">
    <extent><charseq START="67" END="71">他们的卡车</charseq></extent>
    <head><charseq START="70" END="71">卡车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E6" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E6-1" TYPE="NOM">
    <extent><charseq START="73" END="79">驿槐镇的
大桥</charseq></extent>
    <head><charseq START="78" END="79">大桥</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E7-1" TYPE="NOM">
    <extent><charseq START="84" END="87">一些司机</charseq></extent>
    <head><charseq START="86" END="87">司机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E8-1" TYPE="NOM">
    <extent><charseq START="93" END="97">驿槐镇警察</charseq></extent>
    <head><charseq START="96" END="97">警察</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E8-2" TYPE="NOM">
    <extent><charseq START="113" END="114">警察</charseq></extent>
    <head><charseq START="113" END="114">警察</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E8-3" TYPE="NOM">
    <extent><charseq START="122" END="123">警方</charseq></extent>
    <head><charseq START="122" END="123">警方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E9" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E9-1" TYPE="NAM">
    <extent><charseq START="105" END="106">蒙古</charseq></extent>
    <head><charseq START="105" END="106">蒙古</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E10-1" TYPE="NOM">
    <extent><charseq START="105" END="108">蒙古司机</charseq></extent>
    <head><charseq START="107" END="108">司机</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0017-E10-2" TYPE="NAM">
    <extent><charseq START="109" END="111">巴图洛</charseq></extent>
    <head><charseq START="109" END="111">巴图洛</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E11" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E11-1" TYPE="NOM">
    <extent><charseq START="113" END="117">警察的警棍</charseq></extent>
    <head><charseq START="116" END="117">警棍</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E12-1" TYPE="NOM">
    <extent><charseq START="132" END="141">迅蓬物
流的七名员工</charseq></extent>
    <head><charseq START="140" END="141">员工</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E13" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E13-1" TYPE="NOM">
    <extent><charseq START="143" END="148">公司的母公司</charseq></extent>
    <head><charseq START="146" END="148">母公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E14-1" TYPE="NOM">
    <extent><charseq START="143" END="151">公司的母公司的代表</charseq></extent>
    <head><charseq START="150" END="151">代表</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0017-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0017-E15-1" TYPE="NAM">
    <extent><charseq START="155" END="156">武汉</charseq></extent>
    <head><charseq START="155" END="156">武汉</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0017-V1" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0017-V1-1">
    <extent><charseq START="125" END="128">寻衅滋事</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0017-T1">
   <timex2_mention ID="SAMPLE_CMN_0017-T1-1">
    <extent><charseq START="54" END="55">周四</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0017-T2">
   <timex2_mention ID="SAMPLE_CMN_0017-T2-1">
    <extent><charseq START="88" END="91">当天傍晚</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0017-T3">
   <timex2_mention ID="SAMPLE_CMN_0017-T3-1">
    <extent><charseq START="152" END="153">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0017-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R1-1">
    <extent><charseq START="47" END="53">迅蓬物流的司机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="53">迅蓬物流的司机</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">迅蓬物流</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R2-1">
    <extent><charseq START="47" END="62">迅蓬物流的司机周四在驿槐镇的公路</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="53">迅蓬物流的司机</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E4-1" ROLE="Arg-2">
     <extent><charseq START="57" END="62">驿槐镇的公路</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0017-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R3-1">
    <extent><charseq START="57" END="62">驿槐镇的公路</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E4-1" ROLE="Arg-1">
     <extent><charseq START="57" END="62">驿槐镇的公路</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E3-1" ROLE="Arg-2">
     <extent><charseq START="57" END="59">驿槐镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R4-1">
    <extent><charseq START="67" END="71">他们的卡车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E2-2" ROLE="Arg-1">
     <extent><charseq START="67" END="68">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E5-1" ROLE="Arg-2">
     <extent><charseq START="67" END="71">他们的卡车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0017-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R5-1">
    <extent><charseq START="73" END="79">驿槐镇的
大桥</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E6-1" ROLE="Arg-1">
     <extent><charseq START="73" END="79">驿槐镇的
大桥</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E3-2" ROLE="Arg-2">
     <extent><charseq START="73" END="75">驿槐镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R6-1">
    <extent><charseq START="93" END="97">驿槐镇警察</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E8-1" ROLE="Arg-1">
     <extent><charseq START="93" END="97">驿槐镇警察</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E3-3" ROLE="Arg-2">
     <extent><charseq START="93" END="95">驿槐镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R7" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0017-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R7-1">
    <extent><charseq START="105" END="108">蒙古司机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E10-1" ROLE="Arg-1">
     <extent><charseq START="105" END="108">蒙古司机</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E9-1" ROLE="Arg-2">
     <extent><charseq START="105" END="106">蒙古</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R8-1">
    <extent><charseq START="113" END="117">警察的警棍</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E8-2" ROLE="Arg-1">
     <extent><charseq START="113" END="114">警察</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E11-1" ROLE="Arg-2">
     <extent><charseq START="113" END="117">警察的警棍</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0017-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R9-1">
    <extent><charseq START="132" END="141">迅蓬物
流的七名员工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E12-1" ROLE="Arg-1">
     <extent><charseq START="132" END="141">迅蓬物
流的七名员工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E1-2" ROLE="Arg-2">
     <extent><charseq START="132" END="136">迅蓬物
流</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0017-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R10-1">
    <extent><charseq START="143" END="148">公司的母公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E1-3" ROLE="Arg-1">
     <extent><charseq START="143" END="144">公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E13-1" ROLE="Arg-2">
     <extent><charseq START="143" END="148">公司的母公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0017-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R11-1">
    <extent><charseq START="143" END="151">公司的母公司的代表</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E14-1" ROLE="Arg-1">
     <extent><charseq START="143" END="151">公司的母公司的代表</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E13-1" ROLE="Arg-2">
     <extent><charseq START="143" END="148">公司的母公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R12" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0017-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R12-1">
    <extent><charseq START="143" END="156">公司的母公司的代表周五在武汉</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E14-1" ROLE="Arg-1">
     <extent><charseq START="143" END="151">公司的母公司的代表</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E15-1" ROLE="Arg-2">
     <extent><charseq START="155" END="156">武汉</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0017-R13" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0017-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0017-R13-1">
    <extent><charseq START="155" END="161">武汉约见了司机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E2-3" ROLE="Arg-1">
     <extent><charseq START="160" END="161">司机</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0017-E15-1" ROLE="Arg-2">
     <extent><charseq START="155" END="156">武汉</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0017-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0017-E4" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0017-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0017-EV1-1">
    <extent><charseq START="47" END="65">迅蓬物流的司机周四在驿槐镇的公路上静坐</charseq></extent>
    <ldc_scope><charseq START="47" END="65">迅蓬物流的司机周四在驿槐镇的公路上静坐</charseq></ldc_scope>
    <anchor><charseq START="64" END="65">静坐</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="53">迅蓬物流的司机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E4-1" ROLE="Place">
     <extent><charseq START="57" END="62">驿槐镇的公路</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周四</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0017-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E7" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0017-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0017-EV2-1">
    <extent><charseq START="84" END="101">一些司机当天傍晚同驿槐镇警察发生冲突</charseq></extent>
    <ldc_scope><charseq START="84" END="101">一些司机当天傍晚同驿槐镇警察发生冲突</charseq></ldc_scope>
    <anchor><charseq START="100" END="101">冲突</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E7-1" ROLE="Attacker">
     <extent><charseq START="84" END="87">一些司机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E8-1" ROLE="Attacker">
     <extent><charseq START="93" END="97">驿槐镇警察</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-T2-1" ROLE="Time-Within">
     <extent><charseq START="88" END="91">当天傍晚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0017-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E10" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0017-E11" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Agent" />
   <event_mention ID="SAMPLE_CMN_0017-EV3-1">
    <extent><charseq START="109" END="119">巴图洛被警察的警棍打伤</charseq></extent>
    <ldc_scope><charseq START="105" END="120">蒙古司机巴图洛被警察的警棍打伤了</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">打伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E10-2" ROLE="Victim">
     <extent><charseq START="109" END="111">巴图洛</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E11-1" ROLE="Instrument">
     <extent><charseq START="113" END="117">警察的警棍</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E8-2" ROLE="Agent">
     <extent><charseq START="113" END="114">警察</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0017-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E10" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0017-E11" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Attacker" />
   <event_mention ID="SAMPLE_CMN_0017-EV4-1">
    <extent><charseq START="109" END="119">巴图洛被警察的警棍打伤</charseq></extent>
    <ldc_scope><charseq START="105" END="120">蒙古司机巴图洛被警察的警棍打伤了</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">打伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E10-2" ROLE="Target">
     <extent><charseq START="109" END="111">巴图洛</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E11-1" ROLE="Instrument">
     <extent><charseq START="113" END="117">警察的警棍</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E8-2" ROLE="Attacker">
     <extent><charseq START="113" END="114">警察</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0017-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E8" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0017-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0017-V1" ROLE="Crime" />
   <event_mention ID="SAMPLE_CMN_0017-EV5-1">
    <extent><charseq START="122" END="141">警方以寻衅滋事拘捕了迅蓬物
流的七名员工</charseq></extent>
    <ldc_scope><charseq START="122" END="141">警方以寻衅滋事拘捕了迅蓬物
流的七名员工</charseq></ldc_scope>
    <anchor><charseq START="129" END="130">拘捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E8-3" ROLE="Agent">
     <extent><charseq START="122" END="123">警方</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E12-1" ROLE="Person">
     <extent><charseq START="132" END="141">迅蓬物
流的七名员工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-V1-1" ROLE="Crime">
     <extent><charseq START="125" END="128">寻衅滋事</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0017-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0017-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0017-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0017-E15" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0017-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0017-EV6-1">
    <extent><charseq START="143" END="161">公司的母公司的代表周五在武汉约见了司机</charseq></extent>
    <ldc_scope><charseq START="143" END="161">公司的母公司的代表周五在武汉约见了司机</charseq></ldc_scope>
    <anchor><charseq START="157" END="158">约见</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E14-1" ROLE="Entity">
     <extent><charseq START="143" END="151">公司的母公司的代表</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E2-3" ROLE="Entity">
     <extent><charseq START="160" END="161">司机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-E15-1" ROLE="Place">
     <extent><charseq START="155" END="156">武汉</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0017-T3-1" ROLE="Time-Within">
     <extent><charseq START="152" END="153">周五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
