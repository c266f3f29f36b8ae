<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0022.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0022">
  <entity ID="SAMPLE_CMN_0022-E1" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">卡兰迪亚</charseq></extent>
    <head><charseq START="47" END="50">卡兰迪亚</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E1-2" TYPE="NOM">
    <extent><charseq START="59" END="60">该国</charseq></extent>
    <head><charseq START="59" END="60">该国</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E1-3" TYPE="NAM">
    <extent><charseq START="106" END="109">卡兰迪亚</charseq></extent>
    <head><charseq START="106" END="109">卡兰迪亚</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E1-4" TYPE="NAM">
    <extent><charseq START="130" END="133">卡兰迪亚</charseq></extent>
    <head><charseq START="130" END="133">卡兰迪亚</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E1-5" TYPE="NOM">
    <extent><charseq START="150" END="151">该国</charseq></extent>
    <head><charseq START="150" END="151">该国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E2" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="53">卡兰迪亚的战机</charseq></extent>
    <head><charseq START="52" END="53">战机</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E3" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E3-1" TYPE="NOM">
    <extent><charseq START="59" END="62">该国北部</charseq></extent>
    <head><charseq START="61" END="62">北部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E4-1" TYPE="NOM">
    <extent><charseq START="59" END="67">该国北部的一处营地</charseq></extent>
    <head><charseq START="66" END="67">营地</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E4-2" TYPE="NOM">
    <extent><charseq START="80" END="81">营地</charseq></extent>
    <head><charseq START="80" END="81">营地</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E5" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E5-1" TYPE="NAM">
    <extent><charseq START="69" END="72">赤砂阵线</charseq></extent>
    <head><charseq START="69" END="72">赤砂阵线</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E5-2" TYPE="NOM">
    <extent><charseq START="89" END="90">阵线</charseq></extent>
    <head><charseq START="89" END="90">阵线</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E6-1" TYPE="NOM">
    <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    <head><charseq START="76" END="78">士
兵</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E7-1" TYPE="NOM">
    <extent><charseq START="89" END="92">阵线司令</charseq></extent>
    <head><charseq START="91" END="92">司令</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E7-2" TYPE="NAM">
    <extent><charseq START="93" END="95">哈桑杜</charseq></extent>
    <head><charseq START="93" END="95">哈桑杜</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0022-E7-3" TYPE="NAM">
    <extent><charseq START="164" END="166">哈桑杜</charseq></extent>
    <head><charseq START="164" END="166">哈桑杜</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E8-1" TYPE="NOM">
    <extent><charseq START="89" END="98">阵线司令哈桑杜的长子</charseq></extent>
    <head><charseq START="97" END="98">长子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E9" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E9-1" TYPE="NOM">
    <extent><charseq START="106" END="111">卡兰迪亚陆军</charseq></extent>
    <head><charseq START="110" END="111">陆军</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E10-1" TYPE="NOM">
    <extent><charseq START="115" END="120">两千名军
人</charseq></extent>
    <head><charseq START="118" END="120">军
人</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E11" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E11-1" TYPE="NOM">
    <extent><charseq START="123" END="126">边境地区</charseq></extent>
    <head><charseq START="125" END="126">地区</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E12-1" TYPE="NOM">
    <extent><charseq START="130" END="136">卡兰迪亚的学生</charseq></extent>
    <head><charseq START="135" END="136">学生</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E13-1" TYPE="NOM">
    <extent><charseq START="140" END="141">首都</charseq></extent>
    <head><charseq START="140" END="141">首都</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E14-1" TYPE="NOM">
    <extent><charseq START="150" END="153">该国总理</charseq></extent>
    <head><charseq START="152" END="153">总理</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0022-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0022-E15-1" TYPE="NAM">
    <extent><charseq START="159" END="162">维
也纳</charseq></extent>
    <head><charseq START="159" END="162">维
也纳</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0022-T1">
   <timex2_mention ID="SAMPLE_CMN_0022-T1-1">
    <extent><charseq START="54" END="55">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0022-T2">
   <timex2_mention ID="SAMPLE_CMN_0022-T2-1">
    <extent><charseq START="112" END="113">周六</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0022-T3">
   <timex2_mention ID="SAMPLE_CMN_0022-T3-1">
    <extent><charseq START="137" END="138">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0022-T4">
   <timex2_mention ID="SAMPLE_CMN_0022-T4-1">
    <extent><charseq START="156" END="157">下周</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0022-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R1-1">
    <extent><charseq START="47" END="53">卡兰迪亚的战机</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">卡兰迪亚</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="53">卡兰迪亚的战机</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0022-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R2-1">
    <extent><charseq START="59" END="62">该国北部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E3-1" ROLE="Arg-1">
     <extent><charseq START="59" END="62">该国北部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E1-2" ROLE="Arg-2">
     <extent><charseq START="59" END="60">该国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0022-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R3-1">
    <extent><charseq START="59" END="67">该国北部的一处营地</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E4-1" ROLE="Arg-1">
     <extent><charseq START="59" END="67">该国北部的一处营地</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E3-1" ROLE="Arg-2">
     <extent><charseq START="59" END="62">该国北部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0022-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R4-1">
    <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E6-1" ROLE="Arg-1">
     <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E5-1" ROLE="Arg-2">
     <extent><charseq START="69" END="72">赤砂阵线</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0022-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R5-1">
    <extent><charseq START="69" END="81">赤砂阵线的九名士
兵在营地</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E6-1" ROLE="Arg-1">
     <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E4-2" ROLE="Arg-2">
     <extent><charseq START="80" END="81">营地</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0022-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R6-1">
    <extent><charseq START="89" END="92">阵线司令</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E7-1" ROLE="Arg-1">
     <extent><charseq START="89" END="92">阵线司令</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E5-2" ROLE="Arg-2">
     <extent><charseq START="89" END="90">阵线</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R7" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0022-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R7-1">
    <extent><charseq START="89" END="98">阵线司令哈桑杜的长子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E7-2" ROLE="Arg-1">
     <extent><charseq START="93" END="95">哈桑杜</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E8-1" ROLE="Arg-2">
     <extent><charseq START="89" END="98">阵线司令哈桑杜的长子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0022-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R8-1">
    <extent><charseq START="106" END="111">卡兰迪亚陆军</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E9-1" ROLE="Arg-1">
     <extent><charseq START="106" END="111">卡兰迪亚陆军</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E1-3" ROLE="Arg-2">
     <extent><charseq START="106" END="109">卡兰迪亚</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0022-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R9-1">
    <extent><charseq START="115" END="126">两千名军
人调往边境地区</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E10-1" ROLE="Arg-1">
     <extent><charseq START="115" END="120">两千名军
人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E11-1" ROLE="Arg-2">
     <extent><charseq START="123" END="126">边境地区</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0022-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R10-1">
    <extent><charseq START="130" END="136">卡兰迪亚的学生</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E12-1" ROLE="Arg-1">
     <extent><charseq START="130" END="136">卡兰迪亚的学生</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E1-4" ROLE="Arg-2">
     <extent><charseq START="130" END="133">卡兰迪亚</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0022-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R11-1">
    <extent><charseq START="130" END="141">卡兰迪亚的学生周日在首都</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E12-1" ROLE="Arg-1">
     <extent><charseq START="130" END="136">卡兰迪亚的学生</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E13-1" ROLE="Arg-2">
     <extent><charseq START="140" END="141">首都</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0022-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0022-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0022-R12-1">
    <extent><charseq START="150" END="153">该国总理</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E14-1" ROLE="Arg-1">
     <extent><charseq START="150" END="153">该国总理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0022-E1-5" ROLE="Arg-2">
     <extent><charseq START="150" END="151">该国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0022-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0022-E2" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0022-E4" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0022-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0022-EV1-1">
    <extent><charseq START="47" END="67">卡兰迪亚的战机周五空袭了该国北部的一处营地</charseq></extent>
    <ldc_scope><charseq START="47" END="67">卡兰迪亚的战机周五空袭了该国北部的一处营地</charseq></ldc_scope>
    <anchor><charseq START="56" END="57">空袭</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="50">卡兰迪亚</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E2-1" ROLE="Instrument">
     <extent><charseq START="47" END="53">卡兰迪亚的战机</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E4-1" ROLE="Target">
     <extent><charseq START="59" END="67">该国北部的一处营地</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E6" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0022-E4" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0022-EV2-1">
    <extent><charseq START="69" END="85">赤砂阵线的九名士
兵在营地里被炸死</charseq></extent>
    <ldc_scope><charseq START="69" END="85">赤砂阵线的九名士
兵在营地里被炸死</charseq></ldc_scope>
    <anchor><charseq START="84" END="85">炸死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E6-1" ROLE="Victim">
     <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E4-2" ROLE="Place">
     <extent><charseq START="80" END="81">营地</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E6" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0022-E4" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0022-EV3-1">
    <extent><charseq START="69" END="85">赤砂阵线的九名士
兵在营地里被炸死</charseq></extent>
    <ldc_scope><charseq START="69" END="85">赤砂阵线的九名士
兵在营地里被炸死</charseq></ldc_scope>
    <anchor><charseq START="84" END="85">炸死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E6-1" ROLE="Target">
     <extent><charseq START="69" END="78">赤砂阵线的九名士
兵</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E4-2" ROLE="Place">
     <extent><charseq START="80" END="81">营地</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E8" ROLE="Target" />
   <event_mention ID="SAMPLE_CMN_0022-EV4-1">
    <extent><charseq START="89" END="101">阵线司令哈桑杜的长子在轰炸</charseq></extent>
    <ldc_scope><charseq START="89" END="104">阵线司令哈桑杜的长子在轰炸中受伤</charseq></ldc_scope>
    <anchor><charseq START="100" END="101">轰炸</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E8-1" ROLE="Target">
     <extent><charseq START="89" END="98">阵线司令哈桑杜的长子</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E8" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0022-EV5-1">
    <extent><charseq START="89" END="104">阵线司令哈桑杜的长子在轰炸中受伤</charseq></extent>
    <ldc_scope><charseq START="89" END="104">阵线司令哈桑杜的长子在轰炸中受伤</charseq></ldc_scope>
    <anchor><charseq START="103" END="104">受伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E8-1" ROLE="Victim">
     <extent><charseq START="89" END="98">阵线司令哈桑杜的长子</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV6" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E9" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0022-E10" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0022-E11" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0022-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0022-EV6-1">
    <extent><charseq START="106" END="126">卡兰迪亚陆军周六把两千名军
人调往边境地区</charseq></extent>
    <ldc_scope><charseq START="106" END="126">卡兰迪亚陆军周六把两千名军
人调往边境地区</charseq></ldc_scope>
    <anchor><charseq START="121" END="122">调往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E9-1" ROLE="Agent">
     <extent><charseq START="106" END="111">卡兰迪亚陆军</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E10-1" ROLE="Artifact">
     <extent><charseq START="115" END="120">两千名军
人</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E11-1" ROLE="Destination">
     <extent><charseq START="123" END="126">边境地区</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-T2-1" ROLE="Time-Within">
     <extent><charseq START="112" END="113">周六</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV7" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0022-E12" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0022-E13" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0022-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0022-EV7-1">
    <extent><charseq START="130" END="148">卡兰迪亚的学生周日在首都举行了抗议活动</charseq></extent>
    <ldc_scope><charseq START="130" END="148">卡兰迪亚的学生周日在首都举行了抗议活动</charseq></ldc_scope>
    <anchor><charseq START="145" END="148">抗议活动</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E12-1" ROLE="Entity">
     <extent><charseq START="130" END="136">卡兰迪亚的学生</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E13-1" ROLE="Place">
     <extent><charseq START="140" END="141">首都</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-T3-1" ROLE="Time-Within">
     <extent><charseq START="137" END="138">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0022-EV8" TYPE="Contact" SUBTYPE="Meet" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0022-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0022-E7" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0022-E15" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0022-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0022-EV8-1">
    <extent><charseq START="150" END="168">该国总理希望下周在维
也纳同哈桑杜会晤</charseq></extent>
    <ldc_scope><charseq START="150" END="168">该国总理希望下周在维
也纳同哈桑杜会晤</charseq></ldc_scope>
    <anchor><charseq START="167" END="168">会晤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E14-1" ROLE="Entity">
     <extent><charseq START="150" END="153">该国总理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E7-3" ROLE="Entity">
     <extent><charseq START="164" END="166">哈桑杜</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-E15-1" ROLE="Place">
     <extent><charseq START="159" END="162">维
也纳</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0022-T4-1" ROLE="Time-Within">
     <extent><charseq START="156" END="157">下周</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
