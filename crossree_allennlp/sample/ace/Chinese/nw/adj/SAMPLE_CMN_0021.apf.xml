<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0021.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0021">
  <entity ID="SAMPLE_CMN_0021-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">青稻湾镇</charseq></extent>
    <head><charseq START="47" END="50">青稻湾镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E1-2" TYPE="NAM">
    <extent><charseq START="143" END="146">青稻湾镇</charseq></extent>
    <head><charseq START="143" END="146">青稻湾镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="56">青稻湾镇的三百名农民</charseq></extent>
    <head><charseq START="55" END="56">农民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E2-2" TYPE="PRO">
    <extent><charseq START="65" END="66">他们</charseq></extent>
    <head><charseq START="65" END="66">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E3-1" TYPE="NOM">
    <extent><charseq START="60" END="61">县城</charseq></extent>
    <head><charseq START="60" END="61">县城</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E4-1" TYPE="NAM">
    <extent><charseq START="69" END="72">穗沅粮业</charseq></extent>
    <head><charseq START="69" END="72">穗沅粮业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E4-2" TYPE="NOM">
    <extent><charseq START="109" END="110">公司</charseq></extent>
    <head><charseq START="109" END="110">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E4-3" TYPE="NAM">
    <extent><charseq START="141" END="151">位于青稻湾镇的穗沅粮业</charseq></extent>
    <head><charseq START="148" END="151">穗沅粮业</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E5-1" TYPE="NOM">
    <extent><charseq START="69" END="75">穗沅粮业的会计</charseq></extent>
    <head><charseq START="74" END="75">会计</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E5-2" TYPE="NOM">
    <extent><charseq START="83" END="84">会计</charseq></extent>
    <head><charseq START="83" END="84">会计</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E5-3" TYPE="NAM">
    <extent><charseq START="85" END="87">佟有禄</charseq></extent>
    <head><charseq START="85" END="87">佟有禄</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E5-4" TYPE="PRO">
    <extent><charseq START="91" END="91">他</charseq></extent>
    <head><charseq START="91" END="91">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E5-5" TYPE="PRO">
    <extent><charseq START="104" END="104">他</charseq></extent>
    <head><charseq START="104" END="104">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E5-6" TYPE="NAM">
    <extent><charseq START="120" END="127">涉嫌贪污的佟有禄</charseq></extent>
    <head><charseq START="125" END="127">佟有禄</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E6-1" TYPE="NOM">
    <extent><charseq START="91" END="94">他的妹夫</charseq></extent>
    <head><charseq START="93" END="94">妹夫</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E7" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E7-1" TYPE="NOM">
    <extent><charseq START="109" END="113">公司的轿车</charseq></extent>
    <head><charseq START="112" END="113">轿车</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E8-1" TYPE="NAM">
    <extent><charseq START="117" END="118">昆明</charseq></extent>
    <head><charseq START="117" END="118">昆明</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0021-E8-2" TYPE="NAM">
    <extent><charseq START="131" END="132">昆明</charseq></extent>
    <head><charseq START="131" END="132">昆明</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E9" TYPE="FAC" SUBTYPE="Airport" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E9-1" TYPE="NOM">
    <extent><charseq START="131" END="136">昆明的
机场</charseq></extent>
    <head><charseq START="135" END="136">机场</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0021-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0021-E10-1" TYPE="NAM">
    <extent><charseq START="155" END="157">纪清禾</charseq></extent>
    <head><charseq START="155" END="157">纪清禾</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0021-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0021-V1-1">
    <extent><charseq START="97" END="100">九十万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0021-V2" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0021-V2-1">
    <extent><charseq START="122" END="123">贪污</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0021-V3" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0021-V3-1">
    <extent><charseq START="159" END="162">财务总监</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0021-T1">
   <timex2_mention ID="SAMPLE_CMN_0021-T1-1">
    <extent><charseq START="57" END="58">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0021-T2">
   <timex2_mention ID="SAMPLE_CMN_0021-T2-1">
    <extent><charseq START="88" END="89">上月</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0021-T3">
   <timex2_mention ID="SAMPLE_CMN_0021-T3-1">
    <extent><charseq START="105" END="106">周四</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0021-T4">
   <timex2_mention ID="SAMPLE_CMN_0021-T4-1">
    <extent><charseq START="128" END="129">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0021-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0021-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R1-1">
    <extent><charseq START="47" END="56">青稻湾镇的三百名农民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="56">青稻湾镇的三百名农民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">青稻湾镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0021-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R2-1">
    <extent><charseq START="47" END="61">青稻湾镇的三百名农民周三在县城</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="56">青稻湾镇的三百名农民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E3-1" ROLE="Arg-2">
     <extent><charseq START="60" END="61">县城</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R3-1">
    <extent><charseq START="69" END="75">穗沅粮业的会计</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E5-1" ROLE="Arg-1">
     <extent><charseq START="69" END="75">穗沅粮业的会计</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E4-1" ROLE="Arg-2">
     <extent><charseq START="69" END="72">穗沅粮业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R4" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R4-1">
    <extent><charseq START="91" END="94">他的妹夫</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E5-4" ROLE="Arg-1">
     <extent><charseq START="91" END="91">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E6-1" ROLE="Arg-2">
     <extent><charseq START="91" END="94">他的妹夫</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0021-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R5-1">
    <extent><charseq START="109" END="113">公司的轿车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E4-2" ROLE="Arg-1">
     <extent><charseq START="109" END="110">公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E7-1" ROLE="Arg-2">
     <extent><charseq START="109" END="113">公司的轿车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R6-1">
    <extent><charseq START="104" END="113">他周四驾驶公司的轿车</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E5-5" ROLE="Arg-1">
     <extent><charseq START="104" END="104">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E7-1" ROLE="Arg-2">
     <extent><charseq START="109" END="113">公司的轿车</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R7-1">
    <extent><charseq START="104" END="118">他周四驾驶公司的轿车潜逃到昆明</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E5-5" ROLE="Arg-1">
     <extent><charseq START="104" END="104">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E8-1" ROLE="Arg-2">
     <extent><charseq START="117" END="118">昆明</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R8-1">
    <extent><charseq START="120" END="136">涉嫌贪污的佟有禄昨天在昆明的
机场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E5-6" ROLE="Arg-1">
     <extent><charseq START="120" END="127">涉嫌贪污的佟有禄</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E9-1" ROLE="Arg-2">
     <extent><charseq START="131" END="136">昆明的
机场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0021-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R9-1">
    <extent><charseq START="131" END="136">昆明的
机场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E9-1" ROLE="Arg-1">
     <extent><charseq START="131" END="136">昆明的
机场</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E8-2" ROLE="Arg-2">
     <extent><charseq START="131" END="132">昆明</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0021-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R10-1">
    <extent><charseq START="141" END="151">位于青稻湾镇的穗沅粮业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E4-3" ROLE="Arg-1">
     <extent><charseq START="141" END="151">位于青稻湾镇的穗沅粮业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E1-2" ROLE="Arg-2">
     <extent><charseq START="143" END="146">青稻湾镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0021-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0021-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0021-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0021-R11-1">
    <extent><charseq START="141" END="157">位于青稻湾镇的穗沅粮业已聘用纪清禾</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E10-1" ROLE="Arg-1">
     <extent><charseq START="155" END="157">纪清禾</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0021-E4-3" ROLE="Arg-2">
     <extent><charseq START="141" END="151">位于青稻湾镇的穗沅粮业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0021-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0021-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0021-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0021-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0021-EV1-1">
    <extent><charseq START="47" END="63">青稻湾镇的三百名农民周三在县城示威</charseq></extent>
    <ldc_scope><charseq START="47" END="63">青稻湾镇的三百名农民周三在县城示威</charseq></ldc_scope>
    <anchor><charseq START="62" END="63">示威</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="56">青稻湾镇的三百名农民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E3-1" ROLE="Place">
     <extent><charseq START="60" END="61">县城</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-T1-1" ROLE="Time-Within">
     <extent><charseq START="57" END="58">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0021-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0021-E6" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0021-V1" ROLE="Money" />
   <event_argument REFID="SAMPLE_CMN_0021-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0021-EV2-1">
    <extent><charseq START="85" END="100">佟有禄上月给他的妹夫汇了九十万元</charseq></extent>
    <ldc_scope><charseq START="83" END="100">会计佟有禄上月给他的妹夫汇了九十万元</charseq></ldc_scope>
    <anchor><charseq START="95" END="95">汇</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E5-3" ROLE="Giver">
     <extent><charseq START="85" END="87">佟有禄</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E6-1" ROLE="Recipient">
     <extent><charseq START="91" END="94">他的妹夫</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-V1-1" ROLE="Money">
     <extent><charseq START="97" END="100">九十万元</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-T2-1" ROLE="Time-Within">
     <extent><charseq START="88" END="89">上月</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0021-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0021-E7" ROLE="Vehicle" />
   <event_argument REFID="SAMPLE_CMN_0021-E8" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0021-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0021-EV3-1">
    <extent><charseq START="104" END="118">他周四驾驶公司的轿车潜逃到昆明</charseq></extent>
    <ldc_scope><charseq START="104" END="118">他周四驾驶公司的轿车潜逃到昆明</charseq></ldc_scope>
    <anchor><charseq START="114" END="115">潜逃</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E5-5" ROLE="Artifact">
     <extent><charseq START="104" END="104">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E7-1" ROLE="Vehicle">
     <extent><charseq START="109" END="113">公司的轿车</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E8-1" ROLE="Destination">
     <extent><charseq START="117" END="118">昆明</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-T3-1" ROLE="Time-Within">
     <extent><charseq START="105" END="106">周四</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0021-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0021-E5" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0021-E9" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0021-V2" ROLE="Crime" />
   <event_argument REFID="SAMPLE_CMN_0021-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0021-EV4-1">
    <extent><charseq START="120" END="139">涉嫌贪污的佟有禄昨天在昆明的
机场被扣留</charseq></extent>
    <ldc_scope><charseq START="120" END="139">涉嫌贪污的佟有禄昨天在昆明的
机场被扣留</charseq></ldc_scope>
    <anchor><charseq START="138" END="139">扣留</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E5-6" ROLE="Person">
     <extent><charseq START="120" END="127">涉嫌贪污的佟有禄</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E9-1" ROLE="Place">
     <extent><charseq START="131" END="136">昆明的
机场</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-V2-1" ROLE="Crime">
     <extent><charseq START="122" END="123">贪污</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-T4-1" ROLE="Time-Within">
     <extent><charseq START="128" END="129">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0021-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0021-E4" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0021-E10" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0021-V3" ROLE="Position" />
   <event_mention ID="SAMPLE_CMN_0021-EV5-1">
    <extent><charseq START="141" END="162">位于青稻湾镇的穗沅粮业已聘用纪清禾当财务总监</charseq></extent>
    <ldc_scope><charseq START="141" END="162">位于青稻湾镇的穗沅粮业已聘用纪清禾当财务总监</charseq></ldc_scope>
    <anchor><charseq START="153" END="154">聘用</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E4-3" ROLE="Entity">
     <extent><charseq START="141" END="151">位于青稻湾镇的穗沅粮业</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-E10-1" ROLE="Person">
     <extent><charseq START="155" END="157">纪清禾</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0021-V3-1" ROLE="Position">
     <extent><charseq START="159" END="162">财务总监</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
