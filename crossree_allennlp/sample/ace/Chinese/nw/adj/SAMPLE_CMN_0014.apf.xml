<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0014.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0014">
  <entity ID="SAMPLE_CMN_0014-E1" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="48">叛军</charseq></extent>
    <head><charseq START="47" END="48">叛军</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E1-2" TYPE="NOM">
    <extent><charseq START="167" END="168">叛军</charseq></extent>
    <head><charseq START="167" END="168">叛军</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E2" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="51">叛军的大炮</charseq></extent>
    <head><charseq START="50" END="51">大炮</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E3" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E3-1" TYPE="NAM">
    <extent><charseq START="57" END="60">塔勒坎省</charseq></extent>
    <head><charseq START="57" END="60">塔勒坎省</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E3-2" TYPE="NAM">
    <extent><charseq START="127" END="130">塔勒坎省</charseq></extent>
    <head><charseq START="127" END="130">塔勒坎省</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E3-3" TYPE="NAM">
    <extent><charseq START="159" END="162">塔勒坎省</charseq></extent>
    <head><charseq START="159" END="162">塔勒坎省</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E4-1" TYPE="NAM">
    <extent><charseq START="57" END="65">塔勒坎省的库姆沙镇</charseq></extent>
    <head><charseq START="62" END="65">库姆沙镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E4-2" TYPE="NAM">
    <extent><charseq START="70" END="73">库姆沙镇</charseq></extent>
    <head><charseq START="70" END="73">库姆沙镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E4-3" TYPE="NOM">
    <extent><charseq START="102" END="103">该镇</charseq></extent>
    <head><charseq START="102" END="103">该镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E5-1" TYPE="NOM">
    <extent><charseq START="67" END="75">十二名库姆沙镇居民</charseq></extent>
    <head><charseq START="74" END="75">居民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E6" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E6-1" TYPE="NAM">
    <extent><charseq START="91" END="95">远帆通讯社</charseq></extent>
    <head><charseq START="91" END="95">远帆通讯社</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E7-1" TYPE="NOM">
    <extent><charseq START="91" END="97">远帆通讯社记者</charseq></extent>
    <head><charseq START="96" END="97">记者</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E7-2" TYPE="NAM">
    <extent><charseq START="98" END="100">尤思齐</charseq></extent>
    <head><charseq START="98" END="100">尤思齐</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E8" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E8-1" TYPE="NOM">
    <extent><charseq START="102" END="106">该镇的车站</charseq></extent>
    <head><charseq START="105" END="106">车站</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E9" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E9-1" TYPE="NOM">
    <extent><charseq START="108" END="109">弹片</charseq></extent>
    <head><charseq START="108" END="109">弹片</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E10-1" TYPE="NOM">
    <extent><charseq START="113" END="117">数千名难民</charseq></extent>
    <head><charseq START="116" END="117">难民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0014-E10-2" TYPE="NOM">
    <extent><charseq START="149" END="150">难民</charseq></extent>
    <head><charseq START="149" END="150">难民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E11" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E11-1" TYPE="NOM">
    <extent><charseq START="127" END="132">塔勒坎省南部</charseq></extent>
    <head><charseq START="131" END="132">南部</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E12-1" TYPE="NAM">
    <extent><charseq START="139" END="141">日内瓦</charseq></extent>
    <head><charseq START="139" END="141">日内瓦</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E13" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E13-1" TYPE="NAM">
    <extent><charseq START="136" END="147">总部在日内瓦的白桦救援会</charseq></extent>
    <head><charseq START="143" END="147">白桦救援会</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E14-1" TYPE="NOM">
    <extent><charseq START="159" END="164">塔勒坎省省长</charseq></extent>
    <head><charseq START="163" END="164">省长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0014-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0014-E15-1" TYPE="NOM">
    <extent><charseq START="167" END="172">叛军的指挥官</charseq></extent>
    <head><charseq START="170" END="172">指挥官</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0014-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0014-V1-1">
    <extent><charseq START="153" END="157">七十万美元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0014-T1">
   <timex2_mention ID="SAMPLE_CMN_0014-T1-1">
    <extent><charseq START="52" END="53">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0014-T2">
   <timex2_mention ID="SAMPLE_CMN_0014-T2-1">
    <extent><charseq START="173" END="174">明天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0014-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0014-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R1-1">
    <extent><charseq START="47" END="51">叛军的大炮</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="48">叛军</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="51">叛军的大炮</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0014-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R2-1">
    <extent><charseq START="57" END="65">塔勒坎省的库姆沙镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E4-1" ROLE="Arg-1">
     <extent><charseq START="57" END="65">塔勒坎省的库姆沙镇</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E3-1" ROLE="Arg-2">
     <extent><charseq START="57" END="60">塔勒坎省</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0014-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R3-1">
    <extent><charseq START="67" END="75">十二名库姆沙镇居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E5-1" ROLE="Arg-1">
     <extent><charseq START="67" END="75">十二名库姆沙镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E4-2" ROLE="Arg-2">
     <extent><charseq START="70" END="73">库姆沙镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0014-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R4-1">
    <extent><charseq START="91" END="97">远帆通讯社记者</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E7-1" ROLE="Arg-1">
     <extent><charseq START="91" END="97">远帆通讯社记者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E6-1" ROLE="Arg-2">
     <extent><charseq START="91" END="95">远帆通讯社</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0014-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R5-1">
    <extent><charseq START="98" END="106">尤思齐在该镇的车站</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E7-2" ROLE="Arg-1">
     <extent><charseq START="98" END="100">尤思齐</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E8-1" ROLE="Arg-2">
     <extent><charseq START="102" END="106">该镇的车站</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0014-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R6-1">
    <extent><charseq START="102" END="106">该镇的车站</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E8-1" ROLE="Arg-1">
     <extent><charseq START="102" END="106">该镇的车站</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E4-3" ROLE="Arg-2">
     <extent><charseq START="102" END="103">该镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0014-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R7-1">
    <extent><charseq START="127" END="132">塔勒坎省南部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E11-1" ROLE="Arg-1">
     <extent><charseq START="127" END="132">塔勒坎省南部</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E3-2" ROLE="Arg-2">
     <extent><charseq START="127" END="130">塔勒坎省</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0014-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R8-1">
    <extent><charseq START="113" END="132">数千名难民已经离
开家园逃到塔勒坎省南部</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E10-1" ROLE="Arg-1">
     <extent><charseq START="113" END="117">数千名难民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E11-1" ROLE="Arg-2">
     <extent><charseq START="127" END="132">塔勒坎省南部</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0014-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R9-1">
    <extent><charseq START="136" END="147">总部在日内瓦的白桦救援会</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E13-1" ROLE="Arg-1">
     <extent><charseq START="136" END="147">总部在日内瓦的白桦救援会</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E12-1" ROLE="Arg-2">
     <extent><charseq START="139" END="141">日内瓦</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0014-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R10-1">
    <extent><charseq START="159" END="164">塔勒坎省省长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E14-1" ROLE="Arg-1">
     <extent><charseq START="159" END="164">塔勒坎省省长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E3-3" ROLE="Arg-2">
     <extent><charseq START="159" END="162">塔勒坎省</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0014-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0014-E15" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0014-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0014-R11-1">
    <extent><charseq START="167" END="172">叛军的指挥官</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E15-1" ROLE="Arg-1">
     <extent><charseq START="167" END="172">叛军的指挥官</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0014-E1-2" ROLE="Arg-2">
     <extent><charseq START="167" END="168">叛军</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0014-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E1" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0014-E2" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0014-E4" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0014-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0014-EV1-1">
    <extent><charseq START="47" END="65">叛军的大炮周日轰击了塔勒坎省的库姆沙镇</charseq></extent>
    <ldc_scope><charseq START="47" END="65">叛军的大炮周日轰击了塔勒坎省的库姆沙镇</charseq></ldc_scope>
    <anchor><charseq START="54" END="55">轰击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E1-1" ROLE="Attacker">
     <extent><charseq START="47" END="48">叛军</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E2-1" ROLE="Instrument">
     <extent><charseq START="47" END="51">叛军的大炮</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E4-1" ROLE="Target">
     <extent><charseq START="57" END="65">塔勒坎省的库姆沙镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-T1-1" ROLE="Time-Within">
     <extent><charseq START="52" END="53">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E5" ROLE="Target" />
   <event_mention ID="SAMPLE_CMN_0014-EV2-1">
    <extent><charseq START="67" END="81">十二名库姆沙镇居民在
这次炮击</charseq></extent>
    <ldc_scope><charseq START="67" END="87">十二名库姆沙镇居民在
这次炮击中失去了生命</charseq></ldc_scope>
    <anchor><charseq START="80" END="81">炮击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E5-1" ROLE="Target">
     <extent><charseq START="67" END="75">十二名库姆沙镇居民</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E5" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0014-EV3-1">
    <extent><charseq START="67" END="87">十二名库姆沙镇居民在
这次炮击中失去了生命</charseq></extent>
    <ldc_scope><charseq START="67" END="87">十二名库姆沙镇居民在
这次炮击中失去了生命</charseq></ldc_scope>
    <anchor><charseq START="83" END="87">失去了生命</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E5-1" ROLE="Victim">
     <extent><charseq START="67" END="75">十二名库姆沙镇居民</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E7" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0014-E9" ROLE="Instrument" />
   <event_argument REFID="SAMPLE_CMN_0014-E8" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0014-EV4-1">
    <extent><charseq START="98" END="111">尤思齐在该镇的车站被弹片击伤</charseq></extent>
    <ldc_scope><charseq START="91" END="111">远帆通讯社记者尤思齐在该镇的车站被弹片击伤</charseq></ldc_scope>
    <anchor><charseq START="110" END="111">击伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E7-2" ROLE="Victim">
     <extent><charseq START="98" END="100">尤思齐</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E9-1" ROLE="Instrument">
     <extent><charseq START="108" END="109">弹片</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E8-1" ROLE="Place">
     <extent><charseq START="102" END="106">该镇的车站</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E10" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0014-E11" ROLE="Destination" />
   <event_mention ID="SAMPLE_CMN_0014-EV5-1">
    <extent><charseq START="113" END="132">数千名难民已经离
开家园逃到塔勒坎省南部</charseq></extent>
    <ldc_scope><charseq START="113" END="132">数千名难民已经离
开家园逃到塔勒坎省南部</charseq></ldc_scope>
    <anchor><charseq START="125" END="126">逃到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E10-1" ROLE="Artifact">
     <extent><charseq START="113" END="117">数千名难民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E11-1" ROLE="Destination">
     <extent><charseq START="127" END="132">塔勒坎省南部</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0014-E13" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0014-E10" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0014-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0014-EV6-1">
    <extent><charseq START="136" END="157">总部在日内瓦的白桦救援会向难民捐款七十万美元</charseq></extent>
    <ldc_scope><charseq START="136" END="157">总部在日内瓦的白桦救援会向难民捐款七十万美元</charseq></ldc_scope>
    <anchor><charseq START="151" END="152">捐款</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E13-1" ROLE="Giver">
     <extent><charseq START="136" END="147">总部在日内瓦的白桦救援会</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E10-2" ROLE="Recipient">
     <extent><charseq START="149" END="150">难民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-V1-1" ROLE="Money">
     <extent><charseq START="153" END="157">七十万美元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0014-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0014-E14" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0014-E15" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0014-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0014-EV7-1">
    <extent><charseq START="159" END="179">塔勒坎省省长和
叛军的指挥官明天将举行谈判</charseq></extent>
    <ldc_scope><charseq START="159" END="179">塔勒坎省省长和
叛军的指挥官明天将举行谈判</charseq></ldc_scope>
    <anchor><charseq START="178" END="179">谈判</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E14-1" ROLE="Entity">
     <extent><charseq START="159" END="164">塔勒坎省省长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-E15-1" ROLE="Entity">
     <extent><charseq START="167" END="172">叛军的指挥官</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0014-T2-1" ROLE="Time-Within">
     <extent><charseq START="173" END="174">明天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
