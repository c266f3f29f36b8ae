<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0009.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0009">
  <entity ID="SAMPLE_CMN_0009-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">墨岭矿业</charseq></extent>
    <head><charseq START="47" END="50">墨岭矿业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E1-2" TYPE="NAM">
    <extent><charseq START="82" END="85">墨岭矿业</charseq></extent>
    <head><charseq START="82" END="85">墨岭矿业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E1-3" TYPE="NAM">
    <extent><charseq START="121" END="124">墨岭矿业</charseq></extent>
    <head><charseq START="121" END="124">墨岭矿业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E1-4" TYPE="NOM">
    <extent><charseq START="141" END="143">该公司</charseq></extent>
    <head><charseq START="142" END="143">公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="55">墨岭矿业的一座煤矿</charseq></extent>
    <head><charseq START="54" END="55">煤矿</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E2-2" TYPE="NOM">
    <extent><charseq START="70" END="71">矿井</charseq></extent>
    <head><charseq START="70" END="71">矿井</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E3-1" TYPE="NOM">
    <extent><charseq START="65" END="75">六名被困在矿井里的矿工</charseq></extent>
    <head><charseq START="74" END="75">矿工</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E3-2" TYPE="NOM">
    <extent><charseq START="103" END="104">死者</charseq></extent>
    <head><charseq START="103" END="104">死者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E4-1" TYPE="NOM">
    <extent><charseq START="82" END="88">墨岭矿业工程师</charseq></extent>
    <head><charseq START="86" END="88">工程师</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E4-2" TYPE="NAM">
    <extent><charseq START="89" END="91">冉启松</charseq></extent>
    <head><charseq START="89" END="91">冉启松</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E5-1" TYPE="NOM">
    <extent><charseq START="103" END="107">死者的亲属</charseq></extent>
    <head><charseq START="106" END="107">亲属</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E5-2" TYPE="PRO">
    <extent><charseq START="134" END="135">他们</charseq></extent>
    <head><charseq START="134" END="135">他们</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E6" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E6-1" TYPE="NAM">
    <extent><charseq START="111" END="113">松砚县</charseq></extent>
    <head><charseq START="111" END="113">松砚县</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0009-E6-2" TYPE="NAM">
    <extent><charseq START="150" END="152">松砚县</charseq></extent>
    <head><charseq START="150" END="152">松砚县</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E7-1" TYPE="NAM">
    <extent><charseq START="111" END="117">松砚县的炭溪镇</charseq></extent>
    <head><charseq START="115" END="117">炭溪镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E8-1" TYPE="NOM">
    <extent><charseq START="121" END="128">墨岭矿业的母公司</charseq></extent>
    <head><charseq START="126" END="128">母公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E9-1" TYPE="NOM">
    <extent><charseq START="141" END="145">该公司经理</charseq></extent>
    <head><charseq START="144" END="145">经理</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0009-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0009-E10-1" TYPE="NOM">
    <extent><charseq START="150" END="154">松砚县警察</charseq></extent>
    <head><charseq START="153" END="154">警察</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0009-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0009-V1-1">
    <extent><charseq START="136" END="139">九百万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0009-V2" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0009-V2-1">
    <extent><charseq START="147" END="148">行贿</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0009-T1">
   <timex2_mention ID="SAMPLE_CMN_0009-T1-1">
    <extent><charseq START="56" END="57">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0009-T2">
   <timex2_mention ID="SAMPLE_CMN_0009-T2-1">
    <extent><charseq START="108" END="109">周三</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0009-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0009-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R1-1">
    <extent><charseq START="47" END="55">墨岭矿业的一座煤矿</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">墨岭矿业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="55">墨岭矿业的一座煤矿</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0009-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R2-1">
    <extent><charseq START="65" END="75">六名被困在矿井里的矿工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E3-1" ROLE="Arg-1">
     <extent><charseq START="65" END="75">六名被困在矿井里的矿工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E2-2" ROLE="Arg-2">
     <extent><charseq START="70" END="71">矿井</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0009-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R3-1">
    <extent><charseq START="82" END="88">墨岭矿业工程师</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E4-1" ROLE="Arg-1">
     <extent><charseq START="82" END="88">墨岭矿业工程师</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E1-2" ROLE="Arg-2">
     <extent><charseq START="82" END="85">墨岭矿业</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R4" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0009-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R4-1">
    <extent><charseq START="103" END="107">死者的亲属</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E3-2" ROLE="Arg-1">
     <extent><charseq START="103" END="104">死者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E5-1" ROLE="Arg-2">
     <extent><charseq START="103" END="107">死者的亲属</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0009-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R5-1">
    <extent><charseq START="111" END="117">松砚县的炭溪镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E7-1" ROLE="Arg-1">
     <extent><charseq START="111" END="117">松砚县的炭溪镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E6-1" ROLE="Arg-2">
     <extent><charseq START="111" END="113">松砚县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0009-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R6-1">
    <extent><charseq START="103" END="117">死者的亲属周三在松砚县的炭溪镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E5-1" ROLE="Arg-1">
     <extent><charseq START="103" END="107">死者的亲属</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E7-1" ROLE="Arg-2">
     <extent><charseq START="111" END="117">松砚县的炭溪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0009-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R7-1">
    <extent><charseq START="121" END="128">墨岭矿业的母公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E1-3" ROLE="Arg-1">
     <extent><charseq START="121" END="124">墨岭矿业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E8-1" ROLE="Arg-2">
     <extent><charseq START="121" END="128">墨岭矿业的母公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0009-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R8-1">
    <extent><charseq START="141" END="145">该公司经理</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E9-1" ROLE="Arg-1">
     <extent><charseq START="141" END="145">该公司经理</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E1-4" ROLE="Arg-2">
     <extent><charseq START="141" END="143">该公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0009-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0009-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0009-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0009-R9-1">
    <extent><charseq START="150" END="154">松砚县警察</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E10-1" ROLE="Arg-1">
     <extent><charseq START="150" END="154">松砚县警察</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0009-E6-2" ROLE="Arg-2">
     <extent><charseq START="150" END="152">松砚县</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0009-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0009-E3" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0009-E2" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0009-EV1-1">
    <extent><charseq START="65" END="80">六名被困在矿井里的矿工已
经死亡</charseq></extent>
    <ldc_scope><charseq START="65" END="80">六名被困在矿井里的矿工已
经死亡</charseq></ldc_scope>
    <anchor><charseq START="79" END="80">死亡</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E3-1" ROLE="Victim">
     <extent><charseq START="65" END="75">六名被困在矿井里的矿工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E2-2" ROLE="Place">
     <extent><charseq START="70" END="71">矿井</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0009-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0009-E4" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0009-EV2-1">
    <extent><charseq START="89" END="99">冉启松被落下的石头砸伤</charseq></extent>
    <ldc_scope><charseq START="82" END="99">墨岭矿业工程师冉启松被落下的石头砸伤</charseq></ldc_scope>
    <anchor><charseq START="98" END="99">砸伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E4-2" ROLE="Victim">
     <extent><charseq START="89" END="91">冉启松</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0009-EV3" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0009-E5" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0009-E7" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0009-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0009-EV3-1">
    <extent><charseq START="103" END="119">死者的亲属周三在松砚县的炭溪镇集会</charseq></extent>
    <ldc_scope><charseq START="103" END="119">死者的亲属周三在松砚县的炭溪镇集会</charseq></ldc_scope>
    <anchor><charseq START="118" END="119">集会</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E5-1" ROLE="Entity">
     <extent><charseq START="103" END="107">死者的亲属</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E7-1" ROLE="Place">
     <extent><charseq START="111" END="117">松砚县的炭溪镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-T2-1" ROLE="Time-Within">
     <extent><charseq START="108" END="109">周三</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0009-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0009-E8" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0009-E5" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0009-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0009-EV4-1">
    <extent><charseq START="121" END="139">墨岭矿业的母公司答应付给
他们九百万元</charseq></extent>
    <ldc_scope><charseq START="121" END="139">墨岭矿业的母公司答应付给
他们九百万元</charseq></ldc_scope>
    <anchor><charseq START="131" END="132">付给</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E8-1" ROLE="Giver">
     <extent><charseq START="121" END="128">墨岭矿业的母公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E5-2" ROLE="Recipient">
     <extent><charseq START="134" END="135">他们</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-V1-1" ROLE="Money">
     <extent><charseq START="136" END="139">九百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0009-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0009-E9" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0009-E10" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0009-V2" ROLE="Crime" />
   <event_mention ID="SAMPLE_CMN_0009-EV5-1">
    <extent><charseq START="141" END="156">该公司经理因行贿被松砚县警察带走</charseq></extent>
    <ldc_scope><charseq START="141" END="156">该公司经理因行贿被松砚县警察带走</charseq></ldc_scope>
    <anchor><charseq START="155" END="156">带走</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E9-1" ROLE="Person">
     <extent><charseq START="141" END="145">该公司经理</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-E10-1" ROLE="Agent">
     <extent><charseq START="150" END="154">松砚县警察</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0009-V2-1" ROLE="Crime">
     <extent><charseq START="147" END="148">行贿</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
