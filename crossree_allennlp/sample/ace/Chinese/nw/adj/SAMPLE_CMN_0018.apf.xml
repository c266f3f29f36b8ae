<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0018.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0018">
  <entity ID="SAMPLE_CMN_0018-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E1-1" TYPE="NOM">
    <extent><charseq START="47" END="50">著名画家</charseq></extent>
    <head><charseq START="49" END="50">画家</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-2" TYPE="NAM">
    <extent><charseq START="51" END="53">谷砚秋</charseq></extent>
    <head><charseq START="51" END="53">谷砚秋</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-3" TYPE="NOM">
    <extent><charseq START="65" END="70">这位梅篱镇人</charseq></extent>
    <head><charseq START="70" END="70">人</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-4" TYPE="NOM">
    <extent><charseq START="73" END="80">澄墨画院
的院长</charseq></extent>
    <head><charseq START="79" END="80">院长</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-5" TYPE="PRO">
    <extent><charseq START="84" END="84">他</charseq></extent>
    <head><charseq START="84" END="84">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-6" TYPE="PRO">
    <extent><charseq START="133" END="133">他</charseq></extent>
    <head><charseq START="133" END="133">他</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E1-7" TYPE="NAM">
    <extent><charseq START="147" END="149">谷砚秋</charseq></extent>
    <head><charseq START="147" END="149">谷砚秋</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E2-1" TYPE="NAM">
    <extent><charseq START="57" END="58">南京</charseq></extent>
    <head><charseq START="57" END="58">南京</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E2-2" TYPE="NAM">
    <extent><charseq START="98" END="99">南京</charseq></extent>
    <head><charseq START="98" END="99">南京</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E3-1" TYPE="NOM">
    <extent><charseq START="57" END="61">南京的寓所</charseq></extent>
    <head><charseq START="60" END="61">寓所</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E4-1" TYPE="NAM">
    <extent><charseq START="67" END="69">梅篱镇</charseq></extent>
    <head><charseq START="67" END="69">梅篱镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E4-2" TYPE="NAM">
    <extent><charseq START="110" END="112">梅篱镇</charseq></extent>
    <head><charseq START="110" END="112">梅篱镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E5" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E5-1" TYPE="NAM">
    <extent><charseq START="73" END="76">澄墨画院</charseq></extent>
    <head><charseq START="73" END="76">澄墨画院</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E5-2" TYPE="NAM">
    <extent><charseq START="122" END="125">澄墨画院</charseq></extent>
    <head><charseq START="122" END="125">澄墨画院</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E5-3" TYPE="NOM">
    <extent><charseq START="140" END="141">画院</charseq></extent>
    <head><charseq START="140" END="141">画院</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E6-1" TYPE="NOM">
    <extent><charseq START="84" END="87">他的女儿</charseq></extent>
    <head><charseq START="86" END="87">女儿</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E6-2" TYPE="NAM">
    <extent><charseq START="88" END="90">谷念慈</charseq></extent>
    <head><charseq START="88" END="90">谷念慈</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0018-E6-3" TYPE="PRO">
    <extent><charseq START="101" END="101">她</charseq></extent>
    <head><charseq START="101" END="101">她</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E7-1" TYPE="NAM">
    <extent><charseq START="94" END="95">悉尼</charseq></extent>
    <head><charseq START="94" END="95">悉尼</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E8" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E8-1" TYPE="NOM">
    <extent><charseq START="110" END="118">梅篱镇的
一所小学</charseq></extent>
    <head><charseq START="117" END="118">小学</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E9-1" TYPE="NOM">
    <extent><charseq START="122" END="129">澄墨画院的陈列馆</charseq></extent>
    <head><charseq START="127" END="129">陈列馆</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0018-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0018-E10-1" TYPE="NOM">
    <extent><charseq START="147" END="153">谷砚秋的侄
子</charseq></extent>
    <head><charseq START="151" END="153">侄
子</charseq></head>
   </entity_mention>
  </entity>
  <value ID="SAMPLE_CMN_0018-V1" TYPE="Numeric" SUBTYPE="Money">
   <value_mention ID="SAMPLE_CMN_0018-V1-1">
    <extent><charseq START="103" END="106">三百万元</charseq></extent>
   </value_mention>
  </value>
  <value ID="SAMPLE_CMN_0018-V2" TYPE="Job-Title">
   <value_mention ID="SAMPLE_CMN_0018-V2-1">
    <extent><charseq START="157" END="158">顾问</charseq></extent>
   </value_mention>
  </value>
  <timex2 ID="SAMPLE_CMN_0018-T1">
   <timex2_mention ID="SAMPLE_CMN_0018-T1-1">
    <extent><charseq START="54" END="55">周一</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0018-T2">
   <timex2_mention ID="SAMPLE_CMN_0018-T2-1">
    <extent><charseq START="91" END="92">昨天</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0018-T3">
   <timex2_mention ID="SAMPLE_CMN_0018-T3-1">
    <extent><charseq START="142" END="143">今天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0018-R1" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R1-1">
    <extent><charseq START="51" END="61">谷砚秋周一在南京的寓所</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E1-2" ROLE="Arg-1">
     <extent><charseq START="51" END="53">谷砚秋</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E3-1" ROLE="Arg-2">
     <extent><charseq START="57" END="61">南京的寓所</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0018-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R2-1">
    <extent><charseq START="57" END="61">南京的寓所</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E3-1" ROLE="Arg-1">
     <extent><charseq START="57" END="61">南京的寓所</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E2-1" ROLE="Arg-2">
     <extent><charseq START="57" END="58">南京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R3-1">
    <extent><charseq START="65" END="70">这位梅篱镇人</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E1-3" ROLE="Arg-1">
     <extent><charseq START="65" END="70">这位梅篱镇人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E4-1" ROLE="Arg-2">
     <extent><charseq START="67" END="69">梅篱镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R4-1">
    <extent><charseq START="73" END="80">澄墨画院
的院长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E1-4" ROLE="Arg-1">
     <extent><charseq START="73" END="80">澄墨画院
的院长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E5-1" ROLE="Arg-2">
     <extent><charseq START="73" END="76">澄墨画院</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R5" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E6" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R5-1">
    <extent><charseq START="84" END="87">他的女儿</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E1-5" ROLE="Arg-1">
     <extent><charseq START="84" END="84">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E6-1" ROLE="Arg-2">
     <extent><charseq START="84" END="87">他的女儿</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R6" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0018-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E2" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R6-1">
    <extent><charseq START="88" END="99">谷念慈昨天从悉尼回到南京</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E6-2" ROLE="Arg-1">
     <extent><charseq START="88" END="90">谷念慈</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E2-2" ROLE="Arg-2">
     <extent><charseq START="98" END="99">南京</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R7" TYPE="GEN-AFF" SUBTYPE="Org-Location">
   <relation_argument REFID="SAMPLE_CMN_0018-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R7-1">
    <extent><charseq START="110" END="118">梅篱镇的
一所小学</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E8-1" ROLE="Arg-1">
     <extent><charseq START="110" END="118">梅篱镇的
一所小学</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E4-2" ROLE="Arg-2">
     <extent><charseq START="110" END="112">梅篱镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0018-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E9" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R8-1">
    <extent><charseq START="122" END="129">澄墨画院的陈列馆</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E5-2" ROLE="Arg-1">
     <extent><charseq START="122" END="125">澄墨画院</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E9-1" ROLE="Arg-2">
     <extent><charseq START="122" END="129">澄墨画院的陈列馆</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0018-R9" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0018-E10" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0018-R9-1">
    <extent><charseq START="147" END="153">谷砚秋的侄
子</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E1-7" ROLE="Arg-1">
     <extent><charseq START="147" END="149">谷砚秋</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0018-E10-1" ROLE="Arg-2">
     <extent><charseq START="147" END="153">谷砚秋的侄
子</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0018-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0018-E1" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0018-E3" ROLE="Place" />
   <event_argument REFID="SAMPLE_CMN_0018-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0018-EV1-1">
    <extent><charseq START="51" END="63">谷砚秋周一在南京的寓所去世</charseq></extent>
    <ldc_scope><charseq START="47" END="63">著名画家谷砚秋周一在南京的寓所去世</charseq></ldc_scope>
    <anchor><charseq START="62" END="63">去世</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E1-2" ROLE="Victim">
     <extent><charseq START="51" END="53">谷砚秋</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E3-1" ROLE="Place">
     <extent><charseq START="57" END="61">南京的寓所</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-T1-1" ROLE="Time-Within">
     <extent><charseq START="54" END="55">周一</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0018-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0018-E6" ROLE="Artifact" />
   <event_argument REFID="SAMPLE_CMN_0018-E7" ROLE="Origin" />
   <event_argument REFID="SAMPLE_CMN_0018-E2" ROLE="Destination" />
   <event_argument REFID="SAMPLE_CMN_0018-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0018-EV2-1">
    <extent><charseq START="88" END="99">谷念慈昨天从悉尼回到南京</charseq></extent>
    <ldc_scope><charseq START="84" END="99">他的女儿谷念慈昨天从悉尼回到南京</charseq></ldc_scope>
    <anchor><charseq START="96" END="97">回到</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E6-2" ROLE="Artifact">
     <extent><charseq START="88" END="90">谷念慈</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E7-1" ROLE="Origin">
     <extent><charseq START="94" END="95">悉尼</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E2-2" ROLE="Destination">
     <extent><charseq START="98" END="99">南京</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-T2-1" ROLE="Time-Within">
     <extent><charseq START="91" END="92">昨天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0018-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0018-E6" ROLE="Giver" />
   <event_argument REFID="SAMPLE_CMN_0018-E8" ROLE="Recipient" />
   <event_argument REFID="SAMPLE_CMN_0018-V1" ROLE="Money" />
   <event_mention ID="SAMPLE_CMN_0018-EV3-1">
    <extent><charseq START="101" END="118">她把三百万元捐给了梅篱镇的
一所小学</charseq></extent>
    <ldc_scope><charseq START="101" END="118">她把三百万元捐给了梅篱镇的
一所小学</charseq></ldc_scope>
    <anchor><charseq START="107" END="108">捐给</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E6-3" ROLE="Giver">
     <extent><charseq START="101" END="101">她</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E8-1" ROLE="Recipient">
     <extent><charseq START="110" END="118">梅篱镇的
一所小学</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-V1-1" ROLE="Money">
     <extent><charseq START="103" END="106">三百万元</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0018-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0018-E10" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0018-E5" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0018-V2" ROLE="Position" />
   <event_mention ID="SAMPLE_CMN_0018-EV4-1">
    <extent><charseq START="140" END="158">画院今天宣布，谷砚秋的侄
子将出任顾问</charseq></extent>
    <ldc_scope><charseq START="140" END="158">画院今天宣布，谷砚秋的侄
子将出任顾问</charseq></ldc_scope>
    <anchor><charseq START="155" END="156">出任</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E10-1" ROLE="Person">
     <extent><charseq START="147" END="153">谷砚秋的侄
子</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-E5-3" ROLE="Entity">
     <extent><charseq START="140" END="141">画院</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0018-V2-1" ROLE="Position">
     <extent><charseq START="157" END="158">顾问</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
