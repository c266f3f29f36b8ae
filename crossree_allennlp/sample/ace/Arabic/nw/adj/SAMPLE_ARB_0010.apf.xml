<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0010.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0010">
<entity ID="SAMPLE_ARB_0010-E1" TYPE="ORG" SUBTYPE="Sports" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E1-1" TYPE="NAM">
    <extent><charseq START="51" END="68">نادي الشهاب الأبيض</charseq></extent>
    <head><charseq START="51" END="68">نادي الشهاب الأبيض</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E1-9" TYPE="NOM">
    <extent><charseq START="148" END="153">النادي</charseq></extent>
    <head><charseq START="148" END="153">النادي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E1-14" TYPE="NOM">
    <extent><charseq START="222" END="227">النادي</charseq></extent>
    <head><charseq START="222" END="227">النادي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E1-19" TYPE="NOM">
    <extent><charseq START="269" END="274">النادي</charseq></extent>
    <head><charseq START="269" END="274">النادي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E2-2" TYPE="NOM">
    <extent><charseq START="73" END="84">مدرب برازيلي</charseq></extent>
    <head><charseq START="73" END="76">مدرب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E2-4" TYPE="NOM">
    <extent><charseq START="105" END="110">المدرب</charseq></extent>
    <head><charseq START="105" END="110">المدرب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E2-5" TYPE="NAM">
    <extent><charseq START="112" END="125">باولو تريفالدو</charseq></extent>
    <head><charseq START="112" END="125">باولو تريفالدو</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E2-8" TYPE="PRO">
    <extent><charseq START="145" END="145">ه</charseq></extent>
    <head><charseq START="145" END="145">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E3-3" TYPE="NAM">
    <extent><charseq START="78" END="84">برازيلي</charseq></extent>
    <head><charseq START="78" END="84">برازيلي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E4-6" TYPE="NAM">
    <extent><charseq START="131" END="136">مهرانة</charseq></extent>
    <head><charseq START="131" END="136">مهرانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E4-16" TYPE="NOM">
    <extent><charseq START="251" END="256">البلدة</charseq></extent>
    <head><charseq START="251" END="256">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E4-22" TYPE="NAM">
    <extent><charseq START="301" END="306">مهرانة</charseq></extent>
    <head><charseq START="301" END="306">مهرانة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E5-7" TYPE="NOM">
    <extent><charseq START="141" END="145">زوجته</charseq></extent>
    <head><charseq START="141" END="144">زوجت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E6" TYPE="ORG" SUBTYPE="Sports" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E6-10" TYPE="NOM">
    <extent><charseq START="175" END="188">فريق في لشبونة</charseq></extent>
    <head><charseq START="175" END="178">فريق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E7-11" TYPE="NAM">
    <extent><charseq START="183" END="188">لشبونة</charseq></extent>
    <head><charseq START="183" END="188">لشبونة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E8-12" TYPE="NOM">
    <extent><charseq START="198" END="210">مشجعون غاضبون</charseq></extent>
    <head><charseq START="198" END="203">مشجعون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E9-13" TYPE="NOM">
    <extent><charseq START="217" END="227">ملعب النادي</charseq></extent>
    <head><charseq START="217" END="220">ملعب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E10-15" TYPE="NOM">
    <extent><charseq START="243" END="256">شبان من البلدة</charseq></extent>
    <head><charseq START="243" END="246">شبان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E11" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E11-17" TYPE="NOM">
    <extent><charseq START="258" END="274">سيارة رئيس النادي</charseq></extent>
    <head><charseq START="258" END="262">سيارة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E12-18" TYPE="NOM">
    <extent><charseq START="264" END="274">رئيس النادي</charseq></extent>
    <head><charseq START="264" END="267">رئيس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0010-E12-24" TYPE="NOM">
    <extent><charseq START="315" END="320">الرئيس</charseq></extent>
    <head><charseq START="315" END="320">الرئيس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E13" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E13-20" TYPE="NOM">
    <extent><charseq START="277" END="283">الحجارة</charseq></extent>
    <head><charseq START="277" END="283">الحجارة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E14" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E14-21" TYPE="NOM">
    <extent><charseq START="292" END="306">صحيفة في مهرانة</charseq></extent>
    <head><charseq START="292" END="296">صحيفة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0010-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0010-E15-23" TYPE="NOM">
    <extent><charseq START="311" END="320">ابن الرئيس</charseq></extent>
    <head><charseq START="311" END="313">ابن</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0010-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0010-V1-1">
    <extent><charseq START="159" END="172">نصف مليون
يورو</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0010-T1">
  <timex2_mention ID="SAMPLE_ARB_0010-T1-1">
    <extent><charseq START="86" END="96">يوم الاثنين</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0010-T2">
  <timex2_mention ID="SAMPLE_ARB_0010-T2-1">
    <extent><charseq START="229" END="236">مساء أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0010-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R1-1">
    <extent><charseq START="73" END="84">مدرب برازيلي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E2-2" ROLE="Arg-1">
      <extent><charseq START="73" END="84">مدرب برازيلي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E3-3" ROLE="Arg-2">
      <extent><charseq START="78" END="84">برازيلي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R2-1">
    <extent><charseq START="51" END="84">نادي الشهاب الأبيض مع مدرب برازيلي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E2-2" ROLE="Arg-1">
      <extent><charseq START="73" END="84">مدرب برازيلي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E1-1" ROLE="Arg-2">
      <extent><charseq START="51" END="68">نادي الشهاب الأبيض</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R3" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R3-1">
    <extent><charseq START="141" END="145">زوجته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E2-8" ROLE="Arg-1">
      <extent><charseq START="145" END="145">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E5-7" ROLE="Arg-2">
      <extent><charseq START="141" END="145">زوجته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R4-1">
    <extent><charseq START="105" END="136">المدرب باولو تريفالدو إلى مهرانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E2-4" ROLE="Arg-1">
      <extent><charseq START="105" END="110">المدرب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E4-6" ROLE="Arg-2">
      <extent><charseq START="131" END="136">مهرانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R5" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0010-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R5-1">
    <extent><charseq START="175" END="188">فريق في لشبونة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E6-10" ROLE="Arg-1">
      <extent><charseq START="175" END="188">فريق في لشبونة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E7-11" ROLE="Arg-2">
      <extent><charseq START="183" END="188">لشبونة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0010-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R6-1">
    <extent><charseq START="217" END="227">ملعب النادي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E1-14" ROLE="Arg-1">
      <extent><charseq START="222" END="227">النادي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E9-13" ROLE="Arg-2">
      <extent><charseq START="217" END="227">ملعب النادي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0010-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R7-1">
    <extent><charseq START="198" END="227">مشجعون غاضبون أمام ملعب النادي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E8-12" ROLE="Arg-1">
      <extent><charseq START="198" END="210">مشجعون غاضبون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E9-13" ROLE="Arg-2">
      <extent><charseq START="217" END="227">ملعب النادي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R8" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0010-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R8-1">
    <extent><charseq START="243" END="256">شبان من البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E10-15" ROLE="Arg-1">
      <extent><charseq START="243" END="256">شبان من البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E4-16" ROLE="Arg-2">
      <extent><charseq START="251" END="256">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R9" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0010-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R9-1">
    <extent><charseq START="258" END="274">سيارة رئيس النادي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E12-18" ROLE="Arg-1">
      <extent><charseq START="264" END="274">رئيس النادي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E11-17" ROLE="Arg-2">
      <extent><charseq START="258" END="274">سيارة رئيس النادي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0010-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R10-1">
    <extent><charseq START="264" END="274">رئيس النادي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E12-18" ROLE="Arg-1">
      <extent><charseq START="264" END="274">رئيس النادي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E1-19" ROLE="Arg-2">
      <extent><charseq START="269" END="274">النادي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0010-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R11-1">
    <extent><charseq START="292" END="306">صحيفة في مهرانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E14-21" ROLE="Arg-1">
      <extent><charseq START="292" END="306">صحيفة في مهرانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E4-22" ROLE="Arg-2">
      <extent><charseq START="301" END="306">مهرانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0010-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0010-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0010-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0010-R12-1">
    <extent><charseq START="311" END="320">ابن الرئيس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E15-23" ROLE="Arg-1">
      <extent><charseq START="311" END="320">ابن الرئيس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0010-E12-24" ROLE="Arg-2">
      <extent><charseq START="315" END="320">الرئيس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0010-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0010-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0010-EV1-1">
    <extent><charseq START="45" END="96">تعاقد نادي الشهاب الأبيض مع مدرب برازيلي يوم الاثنين</charseq></extent>
    <ldc_scope><charseq START="45" END="96">تعاقد نادي الشهاب الأبيض مع مدرب برازيلي يوم الاثنين</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">تعاقد</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E1-1" ROLE="Entity">
      <extent><charseq START="51" END="68">نادي الشهاب الأبيض</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E2-2" ROLE="Person">
      <extent><charseq START="73" END="84">مدرب برازيلي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-T1-1" ROLE="Time-Within">
      <extent><charseq START="86" END="96">يوم الاثنين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0010-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0010-E4" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0010-EV2-1">
    <extent><charseq START="101" END="145">قدم المدرب باولو تريفالدو إلى مهرانة مع زوجته</charseq></extent>
    <ldc_scope><charseq START="100" END="145">وقدم المدرب باولو تريفالدو إلى مهرانة مع زوجته</charseq></ldc_scope>
    <anchor><charseq START="101" END="103">قدم</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E2-4" ROLE="Artifact">
      <extent><charseq START="105" END="110">المدرب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E5-7" ROLE="Artifact">
      <extent><charseq START="141" END="145">زوجته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E4-6" ROLE="Destination">
      <extent><charseq START="131" END="136">مهرانة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0010-E6" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0010-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0010-EV3-1">
    <extent><charseq START="148" END="188">النادي دفع نصف مليون
يورو لفريق في لشبونة</charseq></extent>
    <ldc_scope><charseq START="148" END="188">النادي دفع نصف مليون
يورو لفريق في لشبونة</charseq></ldc_scope>
    <anchor><charseq START="155" END="157">دفع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E1-9" ROLE="Giver">
      <extent><charseq START="148" END="153">النادي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E6-10" ROLE="Recipient">
      <extent><charseq START="175" END="188">فريق في لشبونة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-V1-1" ROLE="Money">
      <extent><charseq START="159" END="172">نصف مليون
يورو</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E8" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0010-E9" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0010-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0010-EV4-1">
    <extent><charseq START="193" END="236">احتج مشجعون غاضبون أمام ملعب النادي مساء أمس</charseq></extent>
    <ldc_scope><charseq START="192" END="236">واحتج مشجعون غاضبون أمام ملعب النادي مساء أمس</charseq></ldc_scope>
    <anchor><charseq START="193" END="196">احتج</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E8-12" ROLE="Entity">
      <extent><charseq START="198" END="210">مشجعون غاضبون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E9-13" ROLE="Place">
      <extent><charseq START="217" END="227">ملعب النادي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-T2-1" ROLE="Time-Within">
      <extent><charseq START="229" END="236">مساء أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV5" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E10" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0010-E11" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0010-E13" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ARB_0010-EV5-1">
    <extent><charseq START="239" END="283">رشق شبان من البلدة
سيارة رئيس النادي بالحجارة</charseq></extent>
    <ldc_scope><charseq START="239" END="283">رشق شبان من البلدة
سيارة رئيس النادي بالحجارة</charseq></ldc_scope>
    <anchor><charseq START="239" END="241">رشق</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E10-15" ROLE="Attacker">
      <extent><charseq START="243" END="256">شبان من البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E11-17" ROLE="Target">
      <extent><charseq START="258" END="274">سيارة رئيس النادي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E13-20" ROLE="Instrument">
      <extent><charseq START="277" END="283">الحجارة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV6" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E15" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0010-EV6-1">
    <extent><charseq START="311" END="324">ابن الرئيس جرح</charseq></extent>
    <ldc_scope><charseq START="286" END="336">وذكرت صحيفة في مهرانة أن ابن الرئيس جرح في
الاعتداء</charseq></ldc_scope>
    <anchor><charseq START="322" END="324">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E15-23" ROLE="Victim">
      <extent><charseq START="311" END="320">ابن الرئيس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0010-EV7" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0010-E15" ROLE="Target"/>
  <event_mention ID="SAMPLE_ARB_0010-EV7-1">
    <extent><charseq START="311" END="336">ابن الرئيس جرح في
الاعتداء</charseq></extent>
    <ldc_scope><charseq START="286" END="336">وذكرت صحيفة في مهرانة أن ابن الرئيس جرح في
الاعتداء</charseq></ldc_scope>
    <anchor><charseq START="329" END="336">الاعتداء</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0010-E15-23" ROLE="Target">
      <extent><charseq START="311" END="320">ابن الرئيس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
