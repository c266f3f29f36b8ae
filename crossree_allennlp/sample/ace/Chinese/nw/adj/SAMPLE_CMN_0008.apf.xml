<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0008.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0008">
  <entity ID="SAMPLE_CMN_0008-E1" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">杏浦大学</charseq></extent>
    <head><charseq START="47" END="50">杏浦大学</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E1-2" TYPE="NOM">
    <extent><charseq START="68" END="78">这所设在杏浦镇的大
学</charseq></extent>
    <head><charseq START="76" END="78">大
学</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E1-3" TYPE="NOM">
    <extent><charseq START="115" END="116">学校</charseq></extent>
    <head><charseq START="115" END="116">学校</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E1-4" TYPE="NOM">
    <extent><charseq START="142" END="145">这所大学</charseq></extent>
    <head><charseq START="144" END="145">大学</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E2-1" TYPE="NAM">
    <extent><charseq START="55" END="56">法国</charseq></extent>
    <head><charseq START="55" END="56">法国</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E3-1" TYPE="NOM">
    <extent><charseq START="55" END="58">法国学者</charseq></extent>
    <head><charseq START="57" END="58">学者</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E3-2" TYPE="NAM">
    <extent><charseq START="59" END="61">杜莱纳</charseq></extent>
    <head><charseq START="59" END="61">杜莱纳</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E3-3" TYPE="NAM">
    <extent><charseq START="91" END="93">杜莱纳</charseq></extent>
    <head><charseq START="91" END="93">杜莱纳</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E3-4" TYPE="PRO">
    <extent><charseq START="95" END="95">她</charseq></extent>
    <head><charseq START="95" END="95">她</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E3-5" TYPE="PRO">
    <extent><charseq START="111" END="111">她</charseq></extent>
    <head><charseq START="111" END="111">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E4-1" TYPE="NAM">
    <extent><charseq START="72" END="74">杏浦镇</charseq></extent>
    <head><charseq START="72" END="74">杏浦镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E4-2" TYPE="NAM">
    <extent><charseq START="107" END="109">杏浦镇</charseq></extent>
    <head><charseq START="107" END="109">杏浦镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E5" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E5-1" TYPE="NOM">
    <extent><charseq START="81" END="87">一个海洋研究所</charseq></extent>
    <head><charseq START="85" END="87">研究所</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E5-2" TYPE="NOM">
    <extent><charseq START="124" END="126">研究所</charseq></extent>
    <head><charseq START="124" END="126">研究所</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E5-3" TYPE="NOM">
    <extent><charseq START="164" END="166">研究所</charseq></extent>
    <head><charseq START="164" END="166">研究所</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E6-1" TYPE="NOM">
    <extent><charseq START="95" END="98">她的丈夫</charseq></extent>
    <head><charseq START="97" END="98">丈夫</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E7-1" TYPE="NAM">
    <extent><charseq START="102" END="103">巴黎</charseq></extent>
    <head><charseq START="102" END="103">巴黎</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E8" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E8-1" TYPE="NOM">
    <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    <head><charseq START="118" END="119">礼堂</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E9-1" TYPE="NOM">
    <extent><charseq START="124" END="129">研究所的教授</charseq></extent>
    <head><charseq START="128" END="129">教授</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E10" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E10-1" TYPE="NAM">
    <extent><charseq START="133" END="134">杭州</charseq></extent>
    <head><charseq START="133" END="134">杭州</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E11" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E11-1" TYPE="NAM">
    <extent><charseq START="133" END="140">杭州的润芷基金会</charseq></extent>
    <head><charseq START="136" END="140">润芷基金会</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0008-E11-2" TYPE="NOM">
    <extent><charseq START="154" END="156">基金会</charseq></extent>
    <head><charseq START="154" END="156">基金会</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E12-1" TYPE="NOM">
    <extent><charseq START="154" END="159">基金会秘书长</charseq></extent>
    <head><charseq START="157" END="159">秘书长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0008-E13" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0008-E13-1" TYPE="NOM">
    <extent><charseq START="164" END="170">研究所的考察船</charseq></extent>
    <head><charseq START="168" END="170">考察船</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0008-V1" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0008-V1-1">
    <extent><charseq START="64" END="66">副校长</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0008-V2" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0008-V2-1">
    <extent><charseq START="149" END="152">六百万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0008-T1">
   <timex2_mention ID="SAMPLE_CMN_0008-T1-1">
    <extent><charseq START="51" END="52">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0008-T2">
   <timex2_mention ID="SAMPLE_CMN_0008-T2-1">
    <extent><charseq START="99" END="100">上月</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0008-T3">
   <timex2_mention ID="SAMPLE_CMN_0008-T3-1">
    <extent><charseq START="112" END="113">今天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0008-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R1-1">
    <extent><charseq START="55" END="58">法国学者</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E3-1" ROLE="Arg-1">
     <extent><charseq START="55" END="58">法国学者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E2-1" ROLE="Arg-2">
     <extent><charseq START="55" END="56">法国</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0008-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R2-1">
    <extent><charseq START="68" END="78">这所设在杏浦镇的大
学</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E1-2" ROLE="Arg-1">
     <extent><charseq START="68" END="78">这所设在杏浦镇的大
学</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E4-1" ROLE="Arg-2">
     <extent><charseq START="72" END="74">杏浦镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0008-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R3-1">
    <extent><charseq START="68" END="87">这所设在杏浦镇的大
学下设一个海洋研究所</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E5-1" ROLE="Arg-1">
     <extent><charseq START="81" END="87">一个海洋研究所</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E1-2" ROLE="Arg-2">
     <extent><charseq START="68" END="78">这所设在杏浦镇的大
学</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R4" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R4-1">
    <extent><charseq START="95" END="98">她的丈夫</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E3-4" ROLE="Arg-1">
     <extent><charseq START="95" END="95">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E6-1" ROLE="Arg-2">
     <extent><charseq START="95" END="98">她的丈夫</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R5-1">
    <extent><charseq START="91" END="109">杜莱纳和她的丈夫上月从巴黎搬到了杏浦镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E3-3" ROLE="Arg-1">
     <extent><charseq START="91" END="93">杜莱纳</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E4-2" ROLE="Arg-2">
     <extent><charseq START="107" END="109">杏浦镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0008-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R6-1">
    <extent><charseq START="95" END="109">她的丈夫上月从巴黎搬到了杏浦镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E6-1" ROLE="Arg-1">
     <extent><charseq START="95" END="98">她的丈夫</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E4-2" ROLE="Arg-2">
     <extent><charseq START="107" END="109">杏浦镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R7-1">
    <extent><charseq START="111" END="119">她今天在学校的礼堂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E3-5" ROLE="Arg-1">
     <extent><charseq START="111" END="111">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0008-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R8-1">
    <extent><charseq START="115" END="129">学校的礼堂接
见了研究所的教授</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E9-1" ROLE="Arg-1">
     <extent><charseq START="124" END="129">研究所的教授</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0008-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R9-1">
    <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E1-3" ROLE="Arg-1">
     <extent><charseq START="115" END="116">学校</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0008-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R10-1">
    <extent><charseq START="124" END="129">研究所的教授</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E9-1" ROLE="Arg-1">
     <extent><charseq START="124" END="129">研究所的教授</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E5-2" ROLE="Arg-2">
     <extent><charseq START="124" END="126">研究所</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0008-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R11-1">
    <extent><charseq START="133" END="140">杭州的润芷基金会</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E11-1" ROLE="Arg-1">
     <extent><charseq START="133" END="140">杭州的润芷基金会</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E10-1" ROLE="Arg-2">
     <extent><charseq START="133" END="134">杭州</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0008-E12" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R12-1">
    <extent><charseq START="154" END="159">基金会秘书长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E12-1" ROLE="Arg-1">
     <extent><charseq START="154" END="159">基金会秘书长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E11-2" ROLE="Arg-2">
     <extent><charseq START="154" END="156">基金会</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0008-R13" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0008-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0008-E13" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0008-R13-1">
    <extent><charseq START="164" END="170">研究所的考察船</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E5-3" ROLE="Arg-1">
     <extent><charseq START="164" END="166">研究所</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0008-E13-1" ROLE="Arg-2">
     <extent><charseq START="164" END="170">研究所的考察船</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0008-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0008-E1" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0008-V1" ROLE="Position" />
   <event_argument REFID="SAMPLE_CMN_0008-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0008-EV1-1">
    <extent><charseq START="47" END="66">杏浦大学昨天聘请法国学者杜莱纳担任副校长</charseq></extent>
    <ldc_scope><charseq START="47" END="66">杏浦大学昨天聘请法国学者杜莱纳担任副校长</charseq></ldc_scope>
    <anchor><charseq START="53" END="54">聘请</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E1-1" ROLE="Entity">
     <extent><charseq START="47" END="50">杏浦大学</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E3-2" ROLE="Person">
     <extent><charseq START="59" END="61">杜莱纳</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-V1-1" ROLE="Position">
     <extent><charseq START="64" END="66">副校长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-T1-1" ROLE="Time-Within">
     <extent><charseq START="51" END="52">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0008-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0008-E6" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0008-E7" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0008-E4" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0008-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0008-EV2-1">
    <extent><charseq START="91" END="109">杜莱纳和她的丈夫上月从巴黎搬到了杏浦镇</charseq></extent>
    <ldc_scope><charseq START="91" END="109">杜莱纳和她的丈夫上月从巴黎搬到了杏浦镇</charseq></ldc_scope>
    <anchor><charseq START="104" END="105">搬到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E3-3" ROLE="Artifact">
     <extent><charseq START="91" END="93">杜莱纳</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E6-1" ROLE="Artifact">
     <extent><charseq START="95" END="98">她的丈夫</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E7-1" ROLE="Origin">
     <extent><charseq START="102" END="103">巴黎</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E4-2" ROLE="Destination">
     <extent><charseq START="107" END="109">杏浦镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-T2-1" ROLE="Time-Within">
     <extent><charseq START="99" END="100">上月</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0008-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0008-E3" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0008-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0008-E8" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0008-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0008-EV3-1">
    <extent><charseq START="111" END="129">她今天在学校的礼堂接
见了研究所的教授</charseq></extent>
    <ldc_scope><charseq START="111" END="129">她今天在学校的礼堂接
见了研究所的教授</charseq></ldc_scope>
    <anchor><charseq START="120" END="122">接
见</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E3-5" ROLE="Entity">
     <extent><charseq START="111" END="111">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E9-1" ROLE="Entity">
     <extent><charseq START="124" END="129">研究所的教授</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E8-1" ROLE="Place">
     <extent><charseq START="115" END="119">学校的礼堂</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-T3-1" ROLE="Time-Within">
     <extent><charseq START="112" END="113">今天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0008-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0008-E11" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0008-E1" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0008-V2" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0008-EV4-1">
    <extent><charseq START="133" END="152">杭州的润芷基金会向这所大学捐赠了六百万元</charseq></extent>
    <ldc_scope><charseq START="133" END="152">杭州的润芷基金会向这所大学捐赠了六百万元</charseq></ldc_scope>
    <anchor><charseq START="146" END="147">捐赠</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E11-1" ROLE="Giver">
     <extent><charseq START="133" END="140">杭州的润芷基金会</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-E1-4" ROLE="Recipient">
     <extent><charseq START="142" END="145">这所大学</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0008-V2-1" ROLE="Money">
     <extent><charseq START="149" END="152">六百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
