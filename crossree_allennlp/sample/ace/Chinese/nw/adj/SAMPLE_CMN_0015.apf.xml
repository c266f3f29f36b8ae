<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0015.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0015">
  <entity ID="SAMPLE_CMN_0015-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="50">绣川纺织</charseq></extent>
    <head><charseq START="47" END="50">绣川纺织</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E1-2" TYPE="NAM">
    <extent><charseq START="119" END="122">绣川纺织</charseq></extent>
    <head><charseq START="119" END="122">绣川纺织</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E1-3" TYPE="NOM">
    <extent><charseq START="137" END="143">这家棉渡镇企业</charseq></extent>
    <head><charseq START="142" END="143">企业</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E1-4" TYPE="PRO">
    <extent><charseq START="145" END="145">其</charseq></extent>
    <head><charseq START="145" END="145">其</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="53">绣川纺织的厂房</charseq></extent>
    <head><charseq START="52" END="53">厂房</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E2-2" TYPE="NOM">
    <extent><charseq START="69" END="70">厂房</charseq></extent>
    <head><charseq START="69" END="70">厂房</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E3-1" TYPE="NOM">
    <extent><charseq START="66" END="76">三名在厂房里值班的女工</charseq></extent>
    <head><charseq START="75" END="76">女工</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E4-1" TYPE="NAM">
    <extent><charseq START="84" END="86">棉渡镇</charseq></extent>
    <head><charseq START="84" END="86">棉渡镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E4-2" TYPE="NAM">
    <extent><charseq START="115" END="117">棉渡镇</charseq></extent>
    <head><charseq START="115" END="117">棉渡镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E4-3" TYPE="NAM">
    <extent><charseq START="139" END="141">棉渡镇</charseq></extent>
    <head><charseq START="139" END="141">棉渡镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E5-1" TYPE="NOM">
    <extent><charseq START="84" END="89">棉渡镇消防员</charseq></extent>
    <head><charseq START="87" END="89">消防员</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E5-2" TYPE="NAM">
    <extent><charseq START="90" END="92">石振坤</charseq></extent>
    <head><charseq START="90" END="92">石振坤</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0015-E5-3" TYPE="PRO">
    <extent><charseq START="103" END="103">他</charseq></extent>
    <head><charseq START="103" END="103">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E6-1" TYPE="NOM">
    <extent><charseq START="94" END="94">人</charseq></extent>
    <head><charseq START="94" END="94">人</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E7-1" TYPE="NOM">
    <extent><charseq START="103" END="106">他的姐姐</charseq></extent>
    <head><charseq START="105" END="106">姐姐</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E8-1" TYPE="NAM">
    <extent><charseq START="110" END="111">广州</charseq></extent>
    <head><charseq START="110" END="111">广州</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E9-1" TYPE="NOM">
    <extent><charseq START="119" END="127">绣川纺织的一名电工</charseq></extent>
    <head><charseq START="126" END="127">电工</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0015-E10" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0015-E10-1" TYPE="NOM">
    <extent><charseq START="145" END="148">其母公司</charseq></extent>
    <head><charseq START="146" END="148">母公司</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0015-V1" TYPE="Crime">
   <value_mention ID="SAMPLE_CMN_0015-V1-1">
    <extent><charseq START="131" END="132">纵火</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0015-V2" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0015-V2-1">
    <extent><charseq START="151" END="154">两百万元</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0015-T1">
   <timex2_mention ID="SAMPLE_CMN_0015-T1-1">
    <extent><charseq START="54" END="57">周六深夜</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0015-T2">
   <timex2_mention ID="SAMPLE_CMN_0015-T2-1">
    <extent><charseq START="107" END="108">周日</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0015-T3">
   <timex2_mention ID="SAMPLE_CMN_0015-T3-1">
    <extent><charseq START="128" END="129">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0015-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0015-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R1-1">
    <extent><charseq START="47" END="53">绣川纺织的厂房</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E1-1" ROLE="Arg-1">
     <extent><charseq START="47" END="50">绣川纺织</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E2-1" ROLE="Arg-2">
     <extent><charseq START="47" END="53">绣川纺织的厂房</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R2" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0015-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R2-1">
    <extent><charseq START="66" END="76">三名在厂房里值班的女工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E3-1" ROLE="Arg-1">
     <extent><charseq START="66" END="76">三名在厂房里值班的女工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E2-2" ROLE="Arg-2">
     <extent><charseq START="69" END="70">厂房</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0015-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R3-1">
    <extent><charseq START="84" END="89">棉渡镇消防员</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E5-1" ROLE="Arg-1">
     <extent><charseq START="84" END="89">棉渡镇消防员</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E4-1" ROLE="Arg-2">
     <extent><charseq START="84" END="86">棉渡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R4" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0015-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R4-1">
    <extent><charseq START="103" END="106">他的姐姐</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E5-3" ROLE="Arg-1">
     <extent><charseq START="103" END="103">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E7-1" ROLE="Arg-2">
     <extent><charseq START="103" END="106">他的姐姐</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R5" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0015-E7" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R5-1">
    <extent><charseq START="103" END="117">他的姐姐周日从广州赶回了棉渡镇</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E7-1" ROLE="Arg-1">
     <extent><charseq START="103" END="106">他的姐姐</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E4-2" ROLE="Arg-2">
     <extent><charseq START="115" END="117">棉渡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0015-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R6-1">
    <extent><charseq START="119" END="127">绣川纺织的一名电工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E9-1" ROLE="Arg-1">
     <extent><charseq START="119" END="127">绣川纺织的一名电工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E1-2" ROLE="Arg-2">
     <extent><charseq START="119" END="122">绣川纺织</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R7" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0015-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R7-1">
    <extent><charseq START="137" END="143">这家棉渡镇企业</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E1-3" ROLE="Arg-1">
     <extent><charseq START="137" END="143">这家棉渡镇企业</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E4-3" ROLE="Arg-2">
     <extent><charseq START="139" END="141">棉渡镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0015-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
   <relation_argument REFID="SAMPLE_CMN_0015-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0015-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0015-R8-1">
    <extent><charseq START="145" END="148">其母公司</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E1-4" ROLE="Arg-1">
     <extent><charseq START="145" END="145">其</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0015-E10-1" ROLE="Arg-2">
     <extent><charseq START="145" END="148">其母公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0015-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0015-E3" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0015-E2" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0015-EV1-1">
    <extent><charseq START="66" END="82">三名在厂房里值班的女工
被大火烧死</charseq></extent>
    <ldc_scope><charseq START="66" END="82">三名在厂房里值班的女工
被大火烧死</charseq></ldc_scope>
    <anchor><charseq START="81" END="82">烧死</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E3-1" ROLE="Victim">
     <extent><charseq START="66" END="76">三名在厂房里值班的女工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E2-2" ROLE="Place">
     <extent><charseq START="69" END="70">厂房</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0015-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0015-E5" ROLE="Victim" />
   <event_mention ID="SAMPLE_CMN_0015-EV2-1">
    <extent><charseq START="90" END="99">石振坤救人时不幸负伤</charseq></extent>
    <ldc_scope><charseq START="84" END="99">棉渡镇消防员石振坤救人时不幸负伤</charseq></ldc_scope>
    <anchor><charseq START="98" END="99">负伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E5-2" ROLE="Victim">
     <extent><charseq START="90" END="92">石振坤</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0015-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0015-E7" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0015-E8" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0015-E4" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0015-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0015-EV3-1">
    <extent><charseq START="103" END="117">他的姐姐周日从广州赶回了棉渡镇</charseq></extent>
    <ldc_scope><charseq START="103" END="117">他的姐姐周日从广州赶回了棉渡镇</charseq></ldc_scope>
    <anchor><charseq START="112" END="113">赶回</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E7-1" ROLE="Artifact">
     <extent><charseq START="103" END="106">他的姐姐</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E8-1" ROLE="Origin">
     <extent><charseq START="110" END="111">广州</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E4-2" ROLE="Destination">
     <extent><charseq START="115" END="117">棉渡镇</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-T2-1" ROLE="Time-Within">
     <extent><charseq START="107" END="108">周日</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0015-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0015-E9" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0015-V1" ROLE="Crime" />
   <event_argument REFID="SAMPLE_CMN_0015-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0015-EV4-1">
    <extent><charseq START="119" END="135">绣川纺织的一名电工昨天因纵火
被捕</charseq></extent>
    <ldc_scope><charseq START="119" END="135">绣川纺织的一名电工昨天因纵火
被捕</charseq></ldc_scope>
    <anchor><charseq START="134" END="135">被捕</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E9-1" ROLE="Person">
     <extent><charseq START="119" END="127">绣川纺织的一名电工</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-V1-1" ROLE="Crime">
     <extent><charseq START="131" END="132">纵火</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-T3-1" ROLE="Time-Within">
     <extent><charseq START="128" END="129">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0015-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0015-E1" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0015-E10" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0015-V2" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0015-EV5-1">
    <extent><charseq START="137" END="154">这家棉渡镇企业从其母公司借了两百万元</charseq></extent>
    <ldc_scope><charseq START="137" END="154">这家棉渡镇企业从其母公司借了两百万元</charseq></ldc_scope>
    <anchor><charseq START="149" END="149">借</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E1-3" ROLE="Recipient">
     <extent><charseq START="137" END="143">这家棉渡镇企业</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-E10-1" ROLE="Giver">
     <extent><charseq START="145" END="148">其母公司</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0015-V2-1" ROLE="Money">
     <extent><charseq START="151" END="154">两百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
