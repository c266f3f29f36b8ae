<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0012.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0012">
  <entity ID="SAMPLE_CMN_0012-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="50">两名劫匪</charseq></extent>
    <head><charseq START="49" END="50">劫匪</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E1-2" TYPE="PRO">
    <extent><charseq START="88" END="89">他们</charseq></extent>
    <head><charseq START="88" END="89">他们</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E1-3" TYPE="NOM">
    <extent><charseq START="105" END="106">劫匪</charseq></extent>
    <head><charseq START="105" END="106">劫匪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E2" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E2-1" TYPE="NOM">
    <extent><charseq START="54" END="55">手枪</charseq></extent>
    <head><charseq START="54" END="55">手枪</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="62">汇杉银行</charseq></extent>
    <head><charseq START="59" END="62">汇杉银行</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E3-2" TYPE="NOM">
    <extent><charseq START="67" END="74">这家雁泊镇的银行</charseq></extent>
    <head><charseq START="73" END="74">银行</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E3-3" TYPE="NOM">
    <extent><charseq START="97" END="98">银行</charseq></extent>
    <head><charseq START="97" END="98">银行</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E4-1" TYPE="NOM">
    <extent><charseq START="59" END="65">汇杉银行的金库</charseq></extent>
    <head><charseq START="64" END="65">金库</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E5-1" TYPE="NAM">
    <extent><charseq START="69" END="71">雁泊镇</charseq></extent>
    <head><charseq START="69" END="71">雁泊镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E5-2" TYPE="NAM">
    <extent><charseq START="119" END="121">雁泊镇</charseq></extent>
    <head><charseq START="119" END="121">雁泊镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E5-3" TYPE="NAM">
    <extent><charseq START="127" END="129">雁泊镇</charseq></extent>
    <head><charseq START="127" END="129">雁泊镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E6-1" TYPE="NAM">
    <extent><charseq START="76" END="80">汇
杉集团</charseq></extent>
    <head><charseq START="76" END="80">汇
杉集团</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E7" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E7-1" TYPE="NOM">
    <extent><charseq START="91" END="92">大厅</charseq></extent>
    <head><charseq START="91" END="92">大厅</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E8-1" TYPE="NOM">
    <extent><charseq START="97" END="100">银行职员</charseq></extent>
    <head><charseq START="99" END="100">职员</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E8-2" TYPE="NAM">
    <extent><charseq START="101" END="103">童晓芸</charseq></extent>
    <head><charseq START="101" END="103">童晓芸</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E8-3" TYPE="NAM">
    <extent><charseq START="145" END="147">童晓芸</charseq></extent>
    <head><charseq START="145" END="147">童晓芸</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E8-4" TYPE="PRO">
    <extent><charseq START="153" END="153">她</charseq></extent>
    <head><charseq START="153" END="153">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E9" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E9-1" TYPE="NOM">
    <extent><charseq START="111" END="115">一辆面包车</charseq></extent>
    <head><charseq START="113" END="115">面包车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E10" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E10-1" TYPE="NOM">
    <extent><charseq START="119" END="123">雁泊镇北郊</charseq></extent>
    <head><charseq START="122" END="123">北郊</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E11-1" TYPE="NOM">
    <extent><charseq START="127" END="131">雁泊镇警方</charseq></extent>
    <head><charseq START="130" END="131">警方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E12-1" TYPE="NOM">
    <extent><charseq START="135" END="136">主犯</charseq></extent>
    <head><charseq START="135" END="136">主犯</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0012-E12-2" TYPE="PRO">
    <extent><charseq START="138" END="138">他</charseq></extent>
    <head><charseq START="138" END="138">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E13-1" TYPE="NOM">
    <extent><charseq START="138" END="141">他的表弟</charseq></extent>
    <head><charseq START="140" END="141">表弟</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E14-1" TYPE="NOM">
    <extent><charseq START="145" END="150">童晓芸的父亲</charseq></extent>
    <head><charseq START="149" END="150">父亲</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0012-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0012-E15-1" TYPE="NOM">
    <extent><charseq START="158" END="159">医院</charseq></extent>
    <head><charseq START="158" END="159">医院</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0012-T1">
   <timex2_mention ID="SAMPLE_CMN_0012-T1-1">
    <extent><charseq START="51" END="52">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0012-T2">
   <timex2_mention ID="SAMPLE_CMN_0012-T2-1">
    <extent><charseq START="132" END="133">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0012-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R1-1">
    <extent><charseq START="47" END="55">两名劫匪周三持手枪</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">两名劫匪</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E2-1" ROLE="Arg-2">
     <extent><charseq START="54" END="55">手枪</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0012-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R2-1">
    <extent><charseq START="59" END="65">汇杉银行的金库</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E3-1" ROLE="Arg-1">
     <extent><charseq START="59" END="62">汇杉银行</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E4-1" ROLE="Arg-2">
     <extent><charseq START="59" END="65">汇杉银行的金库</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0012-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R3-1">
    <extent><charseq START="67" END="74">这家雁泊镇的银行</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E3-2" ROLE="Arg-1">
     <extent><charseq START="67" END="74">这家雁泊镇的银行</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E5-1" ROLE="Arg-2">
     <extent><charseq START="69" END="71">雁泊镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0012-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R4-1">
    <extent><charseq START="67" END="80">这家雁泊镇的银行由汇
杉集团</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E3-2" ROLE="Arg-1">
     <extent><charseq START="67" END="74">这家雁泊镇的银行</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E6-1" ROLE="Arg-2">
     <extent><charseq START="76" END="80">汇
杉集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R5-1">
    <extent><charseq START="88" END="92">他们在大厅</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E1-2" ROLE="Arg-1">
     <extent><charseq START="88" END="89">他们</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E7-1" ROLE="Arg-2">
     <extent><charseq START="91" END="92">大厅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R6-1">
    <extent><charseq START="97" END="100">银行职员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E8-1" ROLE="Arg-1">
     <extent><charseq START="97" END="100">银行职员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E3-3" ROLE="Arg-2">
     <extent><charseq START="97" END="98">银行</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R7-1">
    <extent><charseq START="91" END="103">大厅里打伤了银行职员童晓芸</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E8-2" ROLE="Arg-1">
     <extent><charseq START="101" END="103">童晓芸</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E7-1" ROLE="Arg-2">
     <extent><charseq START="91" END="92">大厅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R8-1">
    <extent><charseq START="105" END="115">劫匪随后开着一辆面包车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E1-3" ROLE="Arg-1">
     <extent><charseq START="105" END="106">劫匪</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E9-1" ROLE="Arg-2">
     <extent><charseq START="111" END="115">一辆面包车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0012-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R9-1">
    <extent><charseq START="119" END="123">雁泊镇北郊</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E10-1" ROLE="Arg-1">
     <extent><charseq START="119" END="123">雁泊镇北郊</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E5-2" ROLE="Arg-2">
     <extent><charseq START="119" END="121">雁泊镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R10" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R10-1">
    <extent><charseq START="105" END="123">劫匪随后开着一辆面包车逃往
雁泊镇北郊</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E1-3" ROLE="Arg-1">
     <extent><charseq START="105" END="106">劫匪</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E10-1" ROLE="Arg-2">
     <extent><charseq START="119" END="123">雁泊镇北郊</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0012-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R11-1">
    <extent><charseq START="127" END="131">雁泊镇警方</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E11-1" ROLE="Arg-1">
     <extent><charseq START="127" END="131">雁泊镇警方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E5-3" ROLE="Arg-2">
     <extent><charseq START="127" END="129">雁泊镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R12" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0012-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R12-1">
    <extent><charseq START="138" END="141">他的表弟</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E12-2" ROLE="Arg-1">
     <extent><charseq START="138" END="138">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E13-1" ROLE="Arg-2">
     <extent><charseq START="138" END="141">他的表弟</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R13" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R13-1">
    <extent><charseq START="145" END="150">童晓芸的父亲</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E8-3" ROLE="Arg-1">
     <extent><charseq START="145" END="147">童晓芸</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E14-1" ROLE="Arg-2">
     <extent><charseq START="145" END="150">童晓芸的父亲</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0012-R14" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0012-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0012-R14-1">
    <extent><charseq START="153" END="159">她仍住在
医院</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E8-4" ROLE="Arg-1">
     <extent><charseq START="153" END="153">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0012-E15-1" ROLE="Arg-2">
     <extent><charseq START="158" END="159">医院</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0012-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0012-E4" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0012-E2" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0012-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0012-EV1-1">
    <extent><charseq START="47" END="65">两名劫匪周三持手枪抢劫了汇杉银行的金库</charseq></extent>
    <ldc_scope><charseq START="47" END="65">两名劫匪周三持手枪抢劫了汇杉银行的金库</charseq></ldc_scope>
    <anchor><charseq START="56" END="57">抢劫</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="50">两名劫匪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E4-1" ROLE="Target">
     <extent><charseq START="59" END="65">汇杉银行的金库</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E2-1" ROLE="Instrument">
     <extent><charseq START="54" END="55">手枪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-T1-1" ROLE="Time-Within">
     <extent><charseq START="51" END="52">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0012-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0012-E7" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0012-EV2-1">
    <extent><charseq START="88" END="103">他们在大厅里打伤了银行职员童晓芸</charseq></extent>
    <ldc_scope><charseq START="88" END="103">他们在大厅里打伤了银行职员童晓芸</charseq></ldc_scope>
    <anchor><charseq START="94" END="95">打伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E1-2" ROLE="Agent">
     <extent><charseq START="88" END="89">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E8-2" ROLE="Victim">
     <extent><charseq START="101" END="103">童晓芸</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E7-1" ROLE="Place">
     <extent><charseq START="91" END="92">大厅</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0012-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0012-E8" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0012-E7" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0012-EV3-1">
    <extent><charseq START="88" END="103">他们在大厅里打伤了银行职员童晓芸</charseq></extent>
    <ldc_scope><charseq START="88" END="103">他们在大厅里打伤了银行职员童晓芸</charseq></ldc_scope>
    <anchor><charseq START="94" END="95">打伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E1-2" ROLE="Attacker">
     <extent><charseq START="88" END="89">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E8-2" ROLE="Target">
     <extent><charseq START="101" END="103">童晓芸</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E7-1" ROLE="Place">
     <extent><charseq START="91" END="92">大厅</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0012-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0012-E1" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0012-E9" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0012-E10" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0012-EV4-1">
    <extent><charseq START="105" END="123">劫匪随后开着一辆面包车逃往
雁泊镇北郊</charseq></extent>
    <ldc_scope><charseq START="105" END="123">劫匪随后开着一辆面包车逃往
雁泊镇北郊</charseq></ldc_scope>
    <anchor><charseq START="116" END="117">逃往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E1-3" ROLE="Artifact">
     <extent><charseq START="105" END="106">劫匪</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E9-1" ROLE="Vehicle">
     <extent><charseq START="111" END="115">一辆面包车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E10-1" ROLE="Destination">
     <extent><charseq START="119" END="123">雁泊镇北郊</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0012-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0012-E11" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0012-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0012-E13" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0012-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0012-EV5-1">
    <extent><charseq START="127" END="143">雁泊镇警方周五把主犯和他的表弟抓获</charseq></extent>
    <ldc_scope><charseq START="127" END="143">雁泊镇警方周五把主犯和他的表弟抓获</charseq></ldc_scope>
    <anchor><charseq START="142" END="143">抓获</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E11-1" ROLE="Agent">
     <extent><charseq START="127" END="131">雁泊镇警方</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E12-1" ROLE="Person">
     <extent><charseq START="135" END="136">主犯</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-E13-1" ROLE="Person">
     <extent><charseq START="138" END="141">他的表弟</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0012-T2-1" ROLE="Time-Within">
     <extent><charseq START="132" END="133">周五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
