<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0001.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0001">
  <entity ID="SAMPLE_CMN_0001-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E1-1" TYPE="NAM">
    <extent><charseq START="50" END="53">海岑公司</charseq></extent>
    <head><charseq START="50" END="53">海岑公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E1-2" TYPE="NOM">
    <extent><charseq START="69" END="79">这家位于澜溪镇的
企业</charseq></extent>
    <head><charseq START="78" END="79">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E1-3" TYPE="NOM">
    <extent><charseq START="81" END="88">鼎梧集团的子公司</charseq></extent>
    <head><charseq START="86" END="88">子公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E1-4" TYPE="NOM">
    <extent><charseq START="115" END="116">公司</charseq></extent>
    <head><charseq START="115" END="116">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E1-5" TYPE="NAM">
    <extent><charseq START="136" END="139">海岑公司</charseq></extent>
    <head><charseq START="136" END="139">海岑公司</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="55">数百名海岑公司工人</charseq></extent>
    <head><charseq START="54" END="55">工人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E2-2" TYPE="NOM">
    <extent><charseq START="126" END="127">工人</charseq></extent>
    <head><charseq START="126" END="127">工人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E2-3" TYPE="NOM">
    <extent><charseq START="136" END="141">海岑公司员工</charseq></extent>
    <head><charseq START="140" END="141">员工</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E3-1" TYPE="NAM">
    <extent><charseq START="59" END="61">澜溪镇</charseq></extent>
    <head><charseq START="59" END="61">澜溪镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E3-2" TYPE="NAM">
    <extent><charseq START="73" END="75">澜溪镇</charseq></extent>
    <head><charseq START="73" END="75">澜溪镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E3-3" TYPE="NAM">
    <extent><charseq START="106" END="109">澜溪
镇</charseq></extent>
    <head><charseq START="106" END="109">澜溪
镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E3-4" TYPE="NAM">
    <extent><charseq START="150" END="152">澜溪镇</charseq></extent>
    <head><charseq START="150" END="152">澜溪镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E4-1" TYPE="NOM">
    <extent><charseq START="59" END="63">澜溪镇广场</charseq></extent>
    <head><charseq START="62" END="63">广场</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E5-1" TYPE="NAM">
    <extent><charseq START="81" END="84">鼎梧集团</charseq></extent>
    <head><charseq START="81" END="84">鼎梧集团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E5-2" TYPE="NAM">
    <extent><charseq START="90" END="93">鼎梧集团</charseq></extent>
    <head><charseq START="90" END="93">鼎梧集团</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E5-3" TYPE="NOM">
    <extent><charseq START="131" END="132">集团</charseq></extent>
    <head><charseq START="131" END="132">集团</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E6-1" TYPE="NOM">
    <extent><charseq START="90" END="95">鼎梧集团总裁</charseq></extent>
    <head><charseq START="94" END="95">总裁</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E6-2" TYPE="NAM">
    <extent><charseq START="96" END="98">邵景桓</charseq></extent>
    <head><charseq START="96" END="98">邵景桓</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E6-3" TYPE="PRO">
    <extent><charseq START="113" END="113">他</charseq></extent>
    <head><charseq START="113" END="113">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E7-1" TYPE="NAM">
    <extent><charseq START="102" END="103">上海</charseq></extent>
    <head><charseq START="102" END="103">上海</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E8" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E8-1" TYPE="NOM">
    <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    <head><charseq START="118" END="119">仓库</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E9-1" TYPE="NOM">
    <extent><charseq START="124" END="129">五名工人代表</charseq></extent>
    <head><charseq START="128" END="129">代表</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E10-1" TYPE="NOM">
    <extent><charseq START="150" END="154">澜溪镇居民</charseq></extent>
    <head><charseq START="153" END="154">居民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E10-2" TYPE="NAM">
    <extent><charseq START="155" END="157">葛秀岚</charseq></extent>
    <head><charseq START="155" END="157">葛秀岚</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0001-E10-3" TYPE="PRO">
    <extent><charseq START="160" END="160">她</charseq></extent>
    <head><charseq START="160" END="160">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0001-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0001-E11-1" TYPE="NOM">
    <extent><charseq START="160" END="163">她的丈夫</charseq></extent>
    <head><charseq START="162" END="163">丈夫</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0001-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0001-V1-1">
    <extent><charseq START="145" END="148">三百万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0001-T1">
   <timex2_mention ID="SAMPLE_CMN_0001-T1-1">
    <extent><charseq START="56" END="57">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0001-T2">
   <timex2_mention ID="SAMPLE_CMN_0001-T2-1">
    <extent><charseq START="99" END="100">周二</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0001-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0001-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R1-1">
    <extent><charseq START="47" END="55">数百名海岑公司工人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="55">数百名海岑公司工人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E1-1" ROLE="Arg-2">
     <extent><charseq START="50" END="53">海岑公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0001-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R2-1">
    <extent><charseq START="47" END="63">数百名海岑公司工人周一在澜溪镇广场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="55">数百名海岑公司工人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E4-1" ROLE="Arg-2">
     <extent><charseq START="59" END="63">澜溪镇广场</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0001-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R3-1">
    <extent><charseq START="59" END="63">澜溪镇广场</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E4-1" ROLE="Arg-1">
     <extent><charseq START="59" END="63">澜溪镇广场</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E3-1" ROLE="Arg-2">
     <extent><charseq START="59" END="61">澜溪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0001-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R4-1">
    <extent><charseq START="69" END="79">这家位于澜溪镇的
企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E1-2" ROLE="Arg-1">
     <extent><charseq START="69" END="79">这家位于澜溪镇的
企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E3-2" ROLE="Arg-2">
     <extent><charseq START="73" END="75">澜溪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R5" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0001-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R5-1">
    <extent><charseq START="81" END="88">鼎梧集团的子公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E1-3" ROLE="Arg-1">
     <extent><charseq START="81" END="88">鼎梧集团的子公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E5-1" ROLE="Arg-2">
     <extent><charseq START="81" END="84">鼎梧集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0001-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R6-1">
    <extent><charseq START="90" END="95">鼎梧集团总裁</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E6-1" ROLE="Arg-1">
     <extent><charseq START="90" END="95">鼎梧集团总裁</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E5-2" ROLE="Arg-2">
     <extent><charseq START="90" END="93">鼎梧集团</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R7" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0001-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R7-1">
    <extent><charseq START="96" END="109">邵景桓周二从上海赶到澜溪
镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E6-2" ROLE="Arg-1">
     <extent><charseq START="96" END="98">邵景桓</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E3-3" ROLE="Arg-2">
     <extent><charseq START="106" END="109">澜溪
镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0001-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R8-1">
    <extent><charseq START="113" END="119">他在公司的仓库</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E6-3" ROLE="Arg-1">
     <extent><charseq START="113" END="113">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R9" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0001-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R9-1">
    <extent><charseq START="115" END="129">公司的仓库里会见了五名工人代表</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E9-1" ROLE="Arg-1">
     <extent><charseq START="124" END="129">五名工人代表</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0001-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E8" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R10-1">
    <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E1-4" ROLE="Arg-1">
     <extent><charseq START="115" END="116">公司</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E8-1" ROLE="Arg-2">
     <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0001-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R11-1">
    <extent><charseq START="136" END="141">海岑公司员工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E2-3" ROLE="Arg-1">
     <extent><charseq START="136" END="141">海岑公司员工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E1-5" ROLE="Arg-2">
     <extent><charseq START="136" END="139">海岑公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R12" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0001-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R12-1">
    <extent><charseq START="150" END="154">澜溪镇居民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E10-1" ROLE="Arg-1">
     <extent><charseq START="150" END="154">澜溪镇居民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E3-4" ROLE="Arg-2">
     <extent><charseq START="150" END="152">澜溪镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0001-R13" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0001-E10" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0001-E11" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0001-R13-1">
    <extent><charseq START="160" END="163">她的丈夫</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E10-3" ROLE="Arg-1">
     <extent><charseq START="160" END="160">她</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0001-E11-1" ROLE="Arg-2">
     <extent><charseq START="160" END="163">她的丈夫</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0001-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0001-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0001-E4" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0001-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0001-EV1-1">
    <extent><charseq START="47" END="67">数百名海岑公司工人周一在澜溪镇广场举行示威</charseq></extent>
    <ldc_scope><charseq START="47" END="67">数百名海岑公司工人周一在澜溪镇广场举行示威</charseq></ldc_scope>
    <anchor><charseq START="66" END="67">示威</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="55">数百名海岑公司工人</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E4-1" ROLE="Place">
     <extent><charseq START="59" END="63">澜溪镇广场</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-T1-1" ROLE="Time-Within">
     <extent><charseq START="56" END="57">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0001-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0001-E6" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0001-E7" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0001-E3" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0001-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0001-EV2-1">
    <extent><charseq START="96" END="109">邵景桓周二从上海赶到澜溪
镇</charseq></extent>
    <ldc_scope><charseq START="90" END="109">鼎梧集团总裁邵景桓周二从上海赶到澜溪
镇</charseq></ldc_scope>
    <anchor><charseq START="104" END="105">赶到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E6-2" ROLE="Artifact">
     <extent><charseq START="96" END="98">邵景桓</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E7-1" ROLE="Origin">
     <extent><charseq START="102" END="103">上海</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E3-3" ROLE="Destination">
     <extent><charseq START="106" END="109">澜溪
镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-T2-1" ROLE="Time-Within">
     <extent><charseq START="99" END="100">周二</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0001-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0001-E6" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0001-E9" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0001-E8" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0001-EV3-1">
    <extent><charseq START="113" END="129">他在公司的仓库里会见了五名工人代表</charseq></extent>
    <ldc_scope><charseq START="113" END="129">他在公司的仓库里会见了五名工人代表</charseq></ldc_scope>
    <anchor><charseq START="121" END="122">会见</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E6-3" ROLE="Entity">
     <extent><charseq START="113" END="113">他</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E9-1" ROLE="Entity">
     <extent><charseq START="124" END="129">五名工人代表</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E8-1" ROLE="Place">
     <extent><charseq START="115" END="119">公司的仓库</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0001-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0001-E5" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0001-E2" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0001-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0001-EV4-1">
    <extent><charseq START="131" END="148">集团同意向海岑公司员工支
付三百万元</charseq></extent>
    <ldc_scope><charseq START="131" END="148">集团同意向海岑公司员工支
付三百万元</charseq></ldc_scope>
    <anchor><charseq START="142" END="144">支
付</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E5-3" ROLE="Giver">
     <extent><charseq START="131" END="132">集团</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-E2-3" ROLE="Recipient">
     <extent><charseq START="136" END="141">海岑公司员工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0001-V1-1" ROLE="Money">
     <extent><charseq START="145" END="148">三百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
