<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0007.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0007">
  <entity ID="SAMPLE_CMN_0007-E1" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="50">一枚炸弹</charseq></extent>
    <head><charseq START="49" END="50">炸弹</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E2-1" TYPE="NAM">
    <extent><charseq START="56" END="58">赭岩镇</charseq></extent>
    <head><charseq START="56" END="58">赭岩镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E2-2" TYPE="NAM">
    <extent><charseq START="65" END="67">赭岩镇</charseq></extent>
    <head><charseq START="65" END="67">赭岩镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E2-3" TYPE="NAM">
    <extent><charseq START="115" END="117">赭岩镇</charseq></extent>
    <head><charseq START="115" END="117">赭岩镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E3-1" TYPE="NOM">
    <extent><charseq START="56" END="61">赭岩镇的市场</charseq></extent>
    <head><charseq START="60" END="61">市场</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E3-2" TYPE="NOM">
    <extent><charseq START="85" END="86">市场</charseq></extent>
    <head><charseq START="85" END="86">市场</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E4-1" TYPE="NOM">
    <extent><charseq START="65" END="69">赭岩镇商贩</charseq></extent>
    <head><charseq START="68" END="69">商贩</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E4-2" TYPE="NAM">
    <extent><charseq START="70" END="72">阿迪罕</charseq></extent>
    <head><charseq START="70" END="72">阿迪罕</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E4-3" TYPE="PRO">
    <extent><charseq START="74" END="74">他</charseq></extent>
    <head><charseq START="74" END="74">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E5-1" TYPE="NOM">
    <extent><charseq START="74" END="78">他的妻
子</charseq></extent>
    <head><charseq START="76" END="78">妻
子</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E6-1" TYPE="NOM">
    <extent><charseq START="84" END="94">在市场里巡逻的三名警察</charseq></extent>
    <head><charseq START="93" END="94">警察</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E6-2" TYPE="NOM">
    <extent><charseq START="120" END="121">伤者</charseq></extent>
    <head><charseq START="120" END="121">伤者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E7" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E7-1" TYPE="NAM">
    <extent><charseq START="103" END="106">沙棘岭县</charseq></extent>
    <head><charseq START="103" END="106">沙棘岭县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E7-2" TYPE="NAM">
    <extent><charseq START="136" END="139">沙棘岭县</charseq></extent>
    <head><charseq START="136" END="139">沙棘岭县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E7-3" TYPE="NAM">
    <extent><charseq START="146" END="149">沙棘岭县</charseq></extent>
    <head><charseq START="146" END="149">沙棘岭县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E8-1" TYPE="NOM">
    <extent><charseq START="103" END="108">沙棘岭县县长</charseq></extent>
    <head><charseq START="107" END="108">县长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E9-1" TYPE="NOM">
    <extent><charseq START="123" END="131">一名涉嫌谋杀的男子</charseq></extent>
    <head><charseq START="130" END="131">男子</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0007-E9-2" TYPE="PRO">
    <extent><charseq START="153" END="153">他</charseq></extent>
    <head><charseq START="153" END="153">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E10" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E10-1" TYPE="NOM">
    <extent><charseq START="136" END="141">沙棘岭县西部</charseq></extent>
    <head><charseq START="140" END="141">西部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E11-1" TYPE="NOM">
    <extent><charseq START="146" END="151">沙棘岭县警方</charseq></extent>
    <head><charseq START="150" END="151">警方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E12" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E12-1" TYPE="NOM">
    <extent><charseq START="153" END="156">他的汽车</charseq></extent>
    <head><charseq START="155" END="156">汽车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0007-E13" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0007-E13-1" TYPE="NOM">
    <extent><charseq START="161" END="162">炸药</charseq></extent>
    <head><charseq START="161" END="162">炸药</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0007-V1" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0007-V1-1">
    <extent><charseq START="127" END="128">谋杀</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0007-T1">
   <timex2_mention ID="SAMPLE_CMN_0007-T1-1">
    <extent><charseq START="51" END="54">周四上午</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0007-T2">
   <timex2_mention ID="SAMPLE_CMN_0007-T2-1">
    <extent><charseq START="109" END="112">当天下午</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0007-T3">
   <timex2_mention ID="SAMPLE_CMN_0007-T3-1">
    <extent><charseq START="132" END="134">周
五</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0007-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0007-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R1-1">
    <extent><charseq START="56" END="61">赭岩镇的市场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E3-1" ROLE="Arg-1">
     <extent><charseq START="56" END="61">赭岩镇的市场</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E2-1" ROLE="Arg-2">
     <extent><charseq START="56" END="58">赭岩镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0007-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R2-1">
    <extent><charseq START="65" END="69">赭岩镇商贩</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E4-1" ROLE="Arg-1">
     <extent><charseq START="65" END="69">赭岩镇商贩</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E2-2" ROLE="Arg-2">
     <extent><charseq START="65" END="67">赭岩镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R3" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0007-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R3-1">
    <extent><charseq START="74" END="78">他的妻
子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E4-3" ROLE="Arg-1">
     <extent><charseq START="74" END="74">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E5-1" ROLE="Arg-2">
     <extent><charseq START="74" END="78">他的妻
子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R4" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0007-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R4-1">
    <extent><charseq START="84" END="94">在市场里巡逻的三名警察</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E6-1" ROLE="Arg-1">
     <extent><charseq START="84" END="94">在市场里巡逻的三名警察</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E3-2" ROLE="Arg-2">
     <extent><charseq START="85" END="86">市场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0007-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R5-1">
    <extent><charseq START="103" END="108">沙棘岭县县长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E8-1" ROLE="Arg-1">
     <extent><charseq START="103" END="108">沙棘岭县县长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E7-1" ROLE="Arg-2">
     <extent><charseq START="103" END="106">沙棘岭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0007-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R6-1">
    <extent><charseq START="103" END="117">沙棘岭县县长当天下午前往赭岩镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E8-1" ROLE="Arg-1">
     <extent><charseq START="103" END="108">沙棘岭县县长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E2-3" ROLE="Arg-2">
     <extent><charseq START="115" END="117">赭岩镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0007-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R7-1">
    <extent><charseq START="123" END="141">一名涉嫌谋杀的男子周
五在沙棘岭县西部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E9-1" ROLE="Arg-1">
     <extent><charseq START="123" END="131">一名涉嫌谋杀的男子</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E10-1" ROLE="Arg-2">
     <extent><charseq START="136" END="141">沙棘岭县西部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0007-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R8-1">
    <extent><charseq START="136" END="141">沙棘岭县西部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E10-1" ROLE="Arg-1">
     <extent><charseq START="136" END="141">沙棘岭县西部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E7-2" ROLE="Arg-2">
     <extent><charseq START="136" END="139">沙棘岭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0007-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R9-1">
    <extent><charseq START="146" END="151">沙棘岭县警方</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E11-1" ROLE="Arg-1">
     <extent><charseq START="146" END="151">沙棘岭县警方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E7-3" ROLE="Arg-2">
     <extent><charseq START="146" END="149">沙棘岭县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0007-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0007-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0007-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0007-R10-1">
    <extent><charseq START="153" END="156">他的汽车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E9-2" ROLE="Arg-1">
     <extent><charseq START="153" END="153">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0007-E12-1" ROLE="Arg-2">
     <extent><charseq START="153" END="156">他的汽车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0007-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0007-E1" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0007-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0007-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0007-EV1-1">
    <extent><charseq START="47" END="63">一枚炸弹周四上午在赭岩镇的市场爆炸</charseq></extent>
    <ldc_scope><charseq START="47" END="63">一枚炸弹周四上午在赭岩镇的市场爆炸</charseq></ldc_scope>
    <anchor><charseq START="62" END="63">爆炸</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E1-1" ROLE="Instrument">
     <extent><charseq START="47" END="50">一枚炸弹</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E3-1" ROLE="Place">
     <extent><charseq START="56" END="61">赭岩镇的市场</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-T1-1" ROLE="Time-Within">
     <extent><charseq START="51" END="54">周四上午</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0007-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0007-E4" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0007-E5" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0007-EV2-1">
    <extent><charseq START="70" END="82">阿迪罕和他的妻
子不幸遇难</charseq></extent>
    <ldc_scope><charseq START="65" END="82">赭岩镇商贩阿迪罕和他的妻
子不幸遇难</charseq></ldc_scope>
    <anchor><charseq START="81" END="82">遇难</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E4-2" ROLE="Victim">
     <extent><charseq START="70" END="72">阿迪罕</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E5-1" ROLE="Victim">
     <extent><charseq START="74" END="78">他的妻
子</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0007-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0007-E6" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0007-EV3-1">
    <extent><charseq START="84" END="99">在市场里巡逻的三名警察也受了重伤</charseq></extent>
    <ldc_scope><charseq START="84" END="99">在市场里巡逻的三名警察也受了重伤</charseq></ldc_scope>
    <anchor><charseq START="96" END="99">受了重伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E6-1" ROLE="Victim">
     <extent><charseq START="84" END="94">在市场里巡逻的三名警察</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0007-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0007-E8" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0007-E2" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0007-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0007-EV4-1">
    <extent><charseq START="103" END="117">沙棘岭县县长当天下午前往赭岩镇</charseq></extent>
    <ldc_scope><charseq START="103" END="121">沙棘岭县县长当天下午前往赭岩镇慰问伤者</charseq></ldc_scope>
    <anchor><charseq START="113" END="114">前往</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E8-1" ROLE="Artifact">
     <extent><charseq START="103" END="108">沙棘岭县县长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E2-3" ROLE="Destination">
     <extent><charseq START="115" END="117">赭岩镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-T2-1" ROLE="Time-Within">
     <extent><charseq START="109" END="112">当天下午</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0007-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0007-E9" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0007-E10" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0007-V1" ROLE="Crime" />
   <event_argument REFID="SAMPLE_CMN_0007-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0007-EV5-1">
    <extent><charseq START="123" END="144">一名涉嫌谋杀的男子周
五在沙棘岭县西部被逮捕</charseq></extent>
    <ldc_scope><charseq START="123" END="144">一名涉嫌谋杀的男子周
五在沙棘岭县西部被逮捕</charseq></ldc_scope>
    <anchor><charseq START="143" END="144">逮捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E9-1" ROLE="Person">
     <extent><charseq START="123" END="131">一名涉嫌谋杀的男子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-E10-1" ROLE="Place">
     <extent><charseq START="136" END="141">沙棘岭县西部</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-V1-1" ROLE="Crime">
     <extent><charseq START="127" END="128">谋杀</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0007-T3-1" ROLE="Time-Within">
     <extent><charseq START="132" END="134">周
五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
