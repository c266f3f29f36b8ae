<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0027.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0027">
  <entity ID="SAMPLE_CMN_0027-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">锚湾港务</charseq></extent>
    <head><charseq START="47" END="50">锚湾港务</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E1-2" TYPE="NOM">
    <extent><charseq START="112" END="113">公司</charseq></extent>
    <head><charseq START="112" END="113">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E1-3" TYPE="NAM">
    <extent><charseq START="143" END="146">锚湾港务</charseq></extent>
    <head><charseq START="143" END="146">锚湾港务</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="54">锚湾港务的装卸工</charseq></extent>
    <head><charseq START="52" END="54">装卸工</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E2-2" TYPE="PRO">
    <extent><charseq START="83" END="84">他们</charseq></extent>
    <head><charseq START="83" END="84">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E3-1" TYPE="NAM">
    <extent><charseq START="58" END="60">潮砾镇</charseq></extent>
    <head><charseq START="58" END="60">潮砾镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E3-2" TYPE="NAM">
    <extent><charseq START="105" END="107">潮砾镇</charseq></extent>
    <head><charseq START="105" END="107">潮砾镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E4-1" TYPE="NOM">
    <extent><charseq START="58" END="63">潮砾镇的码头</charseq></extent>
    <head><charseq START="62" END="63">码头</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E5-1" TYPE="NOM">
    <extent><charseq START="67" END="70">一群暴徒</charseq></extent>
    <head><charseq START="69" END="70">暴徒</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E5-2" TYPE="NOM">
    <extent><charseq START="120" END="121">暴徒</charseq></extent>
    <head><charseq START="120" END="121">暴徒</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E6" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E6-1" TYPE="NOM">
    <extent><charseq START="78" END="79">铁棍</charseq></extent>
    <head><charseq START="78" END="79">铁棍</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E7" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E7-1" TYPE="NOM">
    <extent><charseq START="86" END="87">工会</charseq></extent>
    <head><charseq START="86" END="87">工会</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E8-1" TYPE="NOM">
    <extent><charseq START="86" END="89">工会主席</charseq></extent>
    <head><charseq START="88" END="89">主席</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E8-2" TYPE="NAM">
    <extent><charseq START="90" END="92">雷望潮</charseq></extent>
    <head><charseq START="90" END="92">雷望潮</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E8-3" TYPE="PRO">
    <extent><charseq START="94" END="94">他</charseq></extent>
    <head><charseq START="94" END="94">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E9-1" TYPE="NOM">
    <extent><charseq START="94" END="97">他的外甥</charseq></extent>
    <head><charseq START="96" END="97">外甥</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E10-1" TYPE="NOM">
    <extent><charseq START="105" END="109">潮砾镇警方</charseq></extent>
    <head><charseq START="108" END="109">警方</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E11-1" TYPE="NOM">
    <extent><charseq START="112" END="116">公司的副总</charseq></extent>
    <head><charseq START="115" END="116">副总</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E11-2" TYPE="NOM">
    <extent><charseq START="126" END="130">这名青岛人</charseq></extent>
    <head><charseq START="130" END="130">人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0027-E11-3" TYPE="PRO">
    <extent><charseq START="134" END="134">他</charseq></extent>
    <head><charseq START="134" END="134">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E12-1" TYPE="NAM">
    <extent><charseq START="128" END="129">青岛</charseq></extent>
    <head><charseq START="128" END="129">青岛</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E13" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E13-1" TYPE="NOM">
    <extent><charseq START="134" END="138">他
的别墅</charseq></extent>
    <head><charseq START="137" END="138">别墅</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E14" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E14-1" TYPE="NOM">
    <extent><charseq START="143" END="150">锚湾港务的母公司</charseq></extent>
    <head><charseq START="148" END="150">母公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0027-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0027-E15-1" TYPE="NAM">
    <extent><charseq START="155" END="157">席海宁</charseq></extent>
    <head><charseq START="155" END="157">席海宁</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0027-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0027-V1-1">
    <extent><charseq START="122" END="124">六万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0027-V2" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0027-V2-1">
    <extent><charseq START="159" END="162">副总经理</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0027-T1">
   <timex2_mention ID="SAMPLE_CMN_0027-T1-1">
    <extent><charseq START="55" END="56">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0027-T2">
   <timex2_mention ID="SAMPLE_CMN_0027-T2-1">
    <extent><charseq START="71" END="74">当天中午</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0027-T3">
   <timex2_mention ID="SAMPLE_CMN_0027-T3-1">
    <extent><charseq START="131" END="132">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0027-T4">
   <timex2_mention ID="SAMPLE_CMN_0027-T4-1">
    <extent><charseq START="151" END="152">周五</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0027-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0027-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R1-1">
    <extent><charseq START="47" END="54">锚湾港务的装卸工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="54">锚湾港务的装卸工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="50">锚湾港务</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0027-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R2-1">
    <extent><charseq START="47" END="63">锚湾港务的装卸工周一在潮砾镇的码头</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="54">锚湾港务的装卸工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E4-1" ROLE="Arg-2">
     <extent><charseq START="58" END="63">潮砾镇的码头</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0027-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R3-1">
    <extent><charseq START="58" END="63">潮砾镇的码头</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E4-1" ROLE="Arg-1">
     <extent><charseq START="58" END="63">潮砾镇的码头</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E3-1" ROLE="Arg-2">
     <extent><charseq START="58" END="60">潮砾镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0027-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R4-1">
    <extent><charseq START="67" END="79">一群暴徒当天中午拿着
铁棍</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E5-1" ROLE="Arg-1">
     <extent><charseq START="67" END="70">一群暴徒</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E6-1" ROLE="Arg-2">
     <extent><charseq START="78" END="79">铁棍</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0027-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R5-1">
    <extent><charseq START="86" END="89">工会主席</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E8-1" ROLE="Arg-1">
     <extent><charseq START="86" END="89">工会主席</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E7-1" ROLE="Arg-2">
     <extent><charseq START="86" END="87">工会</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R6" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0027-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R6-1">
    <extent><charseq START="94" END="97">他的外甥</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E8-3" ROLE="Arg-1">
     <extent><charseq START="94" END="94">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E9-1" ROLE="Arg-2">
     <extent><charseq START="94" END="97">他的外甥</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0027-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R7-1">
    <extent><charseq START="105" END="109">潮砾镇警方</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E10-1" ROLE="Arg-1">
     <extent><charseq START="105" END="109">潮砾镇警方</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E3-2" ROLE="Arg-2">
     <extent><charseq START="105" END="107">潮砾镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R8-1">
    <extent><charseq START="112" END="116">公司的副总</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E11-1" ROLE="Arg-1">
     <extent><charseq START="112" END="116">公司的副总</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E1-2" ROLE="Arg-2">
     <extent><charseq START="112" END="113">公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R9" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R9-1">
    <extent><charseq START="126" END="130">这名青岛人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E11-2" ROLE="Arg-1">
     <extent><charseq START="126" END="130">这名青岛人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E12-1" ROLE="Arg-2">
     <extent><charseq START="128" END="129">青岛</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R10-1">
    <extent><charseq START="134" END="138">他
的别墅</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E11-3" ROLE="Arg-1">
     <extent><charseq START="134" END="134">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E13-1" ROLE="Arg-2">
     <extent><charseq START="134" END="138">他
的别墅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R11" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R11-1">
    <extent><charseq START="126" END="138">这名青岛人周三在他
的别墅</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E11-2" ROLE="Arg-1">
     <extent><charseq START="126" END="130">这名青岛人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E13-1" ROLE="Arg-2">
     <extent><charseq START="134" END="138">他
的别墅</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0027-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0027-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0027-E14" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0027-R12-1">
    <extent><charseq START="143" END="150">锚湾港务的母公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E1-3" ROLE="Arg-1">
     <extent><charseq START="143" END="146">锚湾港务</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0027-E14-1" ROLE="Arg-2">
     <extent><charseq START="143" END="150">锚湾港务的母公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0027-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0027-E4" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0027-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0027-EV1-1">
    <extent><charseq START="47" END="65">锚湾港务的装卸工周一在潮砾镇的码头集会</charseq></extent>
    <ldc_scope><charseq START="47" END="65">锚湾港务的装卸工周一在潮砾镇的码头集会</charseq></ldc_scope>
    <anchor><charseq START="64" END="65">集会</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="54">锚湾港务的装卸工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E4-1" ROLE="Place">
     <extent><charseq START="58" END="63">潮砾镇的码头</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-T1-1" ROLE="Time-Within">
     <extent><charseq START="55" END="56">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0027-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E5" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0027-E2" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0027-E6" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0027-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0027-EV2-1">
    <extent><charseq START="67" END="84">一群暴徒当天中午拿着
铁棍殴打了他们</charseq></extent>
    <ldc_scope><charseq START="67" END="84">一群暴徒当天中午拿着
铁棍殴打了他们</charseq></ldc_scope>
    <anchor><charseq START="80" END="81">殴打</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E5-1" ROLE="Attacker">
     <extent><charseq START="67" END="70">一群暴徒</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E2-2" ROLE="Target">
     <extent><charseq START="83" END="84">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E6-1" ROLE="Instrument">
     <extent><charseq START="78" END="79">铁棍</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-T2-1" ROLE="Time-Within">
     <extent><charseq START="71" END="74">当天中午</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0027-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E8" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0027-E9" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0027-EV3-1">
    <extent><charseq START="90" END="101">雷望潮和他的外甥都受了伤</charseq></extent>
    <ldc_scope><charseq START="86" END="101">工会主席雷望潮和他的外甥都受了伤</charseq></ldc_scope>
    <anchor><charseq START="99" END="101">受了伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E8-2" ROLE="Victim">
     <extent><charseq START="90" END="92">雷望潮</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E9-1" ROLE="Victim">
     <extent><charseq START="94" END="97">他的外甥</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0027-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0027-E5" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0027-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0027-EV4-1">
    <extent><charseq START="112" END="124">公司的副总曾付给暴徒六万元</charseq></extent>
    <ldc_scope><charseq START="105" END="124">潮砾镇警方说，公司的副总曾付给暴徒六万元</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">付给</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E11-1" ROLE="Giver">
     <extent><charseq START="112" END="116">公司的副总</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E5-2" ROLE="Recipient">
     <extent><charseq START="120" END="121">暴徒</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-V1-1" ROLE="Money">
     <extent><charseq START="122" END="124">六万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0027-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E11" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0027-E13" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0027-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0027-EV5-1">
    <extent><charseq START="126" END="141">这名青岛人周三在他
的别墅里被捕</charseq></extent>
    <ldc_scope><charseq START="126" END="141">这名青岛人周三在他
的别墅里被捕</charseq></ldc_scope>
    <anchor><charseq START="140" END="141">被捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E11-2" ROLE="Person">
     <extent><charseq START="126" END="130">这名青岛人</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E13-1" ROLE="Place">
     <extent><charseq START="134" END="138">他
的别墅</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-T3-1" ROLE="Time-Within">
     <extent><charseq START="131" END="132">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0027-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0027-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0027-E15" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0027-V2" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0027-T4" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0027-EV6-1">
    <extent><charseq START="143" END="162">锚湾港务的母公司周五任命席海宁为副总经理</charseq></extent>
    <ldc_scope><charseq START="143" END="162">锚湾港务的母公司周五任命席海宁为副总经理</charseq></ldc_scope>
    <anchor><charseq START="153" END="154">任命</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E14-1" ROLE="Entity">
     <extent><charseq START="143" END="150">锚湾港务的母公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-E15-1" ROLE="Person">
     <extent><charseq START="155" END="157">席海宁</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-V2-1" ROLE="Position">
     <extent><charseq START="159" END="162">副总经理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0027-T4-1" ROLE="Time-Within">
     <extent><charseq START="151" END="152">周五</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
