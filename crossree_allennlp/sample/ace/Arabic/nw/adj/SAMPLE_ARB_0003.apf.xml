<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0003.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0003">
<entity ID="SAMPLE_ARB_0003-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="66">أربعة صيادين من نهروسة</charseq></extent>
    <head><charseq START="51" END="56">صيادين</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E1-5" TYPE="PRO">
    <extent><charseq START="107" END="108">هم</charseq></extent>
    <head><charseq START="107" END="108">هم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E1-19" TYPE="NOM">
    <extent><charseq START="271" END="278">الصيادين</charseq></extent>
    <head><charseq START="271" END="278">الصيادين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E2-2" TYPE="NAM">
    <extent><charseq START="61" END="66">نهروسة</charseq></extent>
    <head><charseq START="61" END="66">نهروسة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E2-15" TYPE="NAM">
    <extent><charseq START="233" END="238">نهروسة</charseq></extent>
    <head><charseq START="233" END="238">نهروسة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E2-21" TYPE="NOM">
    <extent><charseq START="289" END="294">البلدة</charseq></extent>
    <head><charseq START="289" END="294">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E3" TYPE="LOC" SUBTYPE="Water-Body" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E3-3" TYPE="NOM">
    <extent><charseq START="77" END="83">البحيرة</charseq></extent>
    <head><charseq START="77" END="83">البحيرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E4" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E4-4" TYPE="NOM">
    <extent><charseq START="103" END="108">قاربهم</charseq></extent>
    <head><charseq START="103" END="106">قارب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E4-10" TYPE="NOM">
    <extent><charseq START="159" END="164">القارب</charseq></extent>
    <head><charseq START="159" END="164">القارب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E5" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E5-6" TYPE="NOM">
    <extent><charseq START="131" END="142">ساحل الجزيرة</charseq></extent>
    <head><charseq START="131" END="134">ساحل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E6" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E6-7" TYPE="NOM">
    <extent><charseq START="136" END="142">الجزيرة</charseq></extent>
    <head><charseq START="136" END="142">الجزيرة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E6-14" TYPE="NOM">
    <extent><charseq START="221" END="227">الجزيرة</charseq></extent>
    <head><charseq START="221" END="227">الجزيرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E7-8" TYPE="NOM">
    <extent><charseq START="150" END="164">ابن صاحب القارب</charseq></extent>
    <head><charseq START="150" END="152">ابن</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E7-11" TYPE="PRO">
    <extent><charseq START="203" END="203">ه</charseq></extent>
    <head><charseq START="203" END="203">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E8-9" TYPE="NOM">
    <extent><charseq START="154" END="164">صاحب القارب</charseq></extent>
    <head><charseq START="154" END="157">صاحب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E9" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E9-12" TYPE="NOM">
    <extent><charseq START="205" END="216">مروحية
الجيش</charseq></extent>
    <head><charseq START="205" END="210">مروحية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E10-13" TYPE="NOM">
    <extent><charseq START="212" END="216">الجيش</charseq></extent>
    <head><charseq START="212" END="216">الجيش</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E11-16" TYPE="NOM">
    <extent><charseq START="252" END="263">رئيس البلدية</charseq></extent>
    <head><charseq START="252" END="255">رئيس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E12" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E12-17" TYPE="NOM">
    <extent><charseq START="257" END="263">البلدية</charseq></extent>
    <head><charseq START="257" END="263">البلدية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E13-18" TYPE="NOM">
    <extent><charseq START="265" END="278">زوجات الصيادين</charseq></extent>
    <head><charseq START="265" END="269">زوجات</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0003-E13-24" TYPE="NOM">
    <extent><charseq START="342" END="347">لأرامل</charseq></extent>
    <head><charseq START="342" END="347">لأرامل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E14" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E14-20" TYPE="NOM">
    <extent><charseq START="283" END="294">ميناء البلدة</charseq></extent>
    <head><charseq START="283" END="287">ميناء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E15" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E15-22" TYPE="NOM">
    <extent><charseq START="304" END="322">جمعية خيرية
في تونس</charseq></extent>
    <head><charseq START="304" END="308">جمعية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0003-E16" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0003-E16-23" TYPE="NAM">
    <extent><charseq START="319" END="322">تونس</charseq></extent>
    <head><charseq START="319" END="322">تونس</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0003-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0003-V1-1">
    <extent><charseq START="325" END="339">خمسين ألف دينار</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0003-T1">
  <timex2_mention ID="SAMPLE_ARB_0003-T1-1">
    <extent><charseq START="85" END="95">ليلة الجمعة</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0003-T2">
  <timex2_mention ID="SAMPLE_ARB_0003-T2-1">
    <extent><charseq START="240" END="242">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0003-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0003-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R1-1">
    <extent><charseq START="45" END="66">أربعة صيادين من نهروسة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="66">أربعة صيادين من نهروسة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E2-2" ROLE="Arg-2">
      <extent><charseq START="61" END="66">نهروسة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0003-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R2-1">
    <extent><charseq START="45" END="83">أربعة صيادين من نهروسة غرقوا في البحيرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="66">أربعة صيادين من نهروسة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E3-3" ROLE="Arg-2">
      <extent><charseq START="77" END="83">البحيرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0003-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R3-1">
    <extent><charseq START="103" END="108">قاربهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E1-5" ROLE="Arg-1">
      <extent><charseq START="107" END="108">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E4-4" ROLE="Arg-2">
      <extent><charseq START="103" END="108">قاربهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0003-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R4-1">
    <extent><charseq START="131" END="142">ساحل الجزيرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E5-6" ROLE="Arg-1">
      <extent><charseq START="131" END="142">ساحل الجزيرة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E6-7" ROLE="Arg-2">
      <extent><charseq START="136" END="142">الجزيرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0003-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R5-1">
    <extent><charseq START="150" END="164">ابن صاحب القارب</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E7-8" ROLE="Arg-1">
      <extent><charseq START="150" END="164">ابن صاحب القارب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E8-9" ROLE="Arg-2">
      <extent><charseq START="154" END="164">صاحب القارب</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0003-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R6-1">
    <extent><charseq START="154" END="164">صاحب القارب</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E8-9" ROLE="Arg-1">
      <extent><charseq START="154" END="164">صاحب القارب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E4-10" ROLE="Arg-2">
      <extent><charseq START="159" END="164">القارب</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0003-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R7-1">
    <extent><charseq START="205" END="216">مروحية
الجيش</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E10-13" ROLE="Arg-1">
      <extent><charseq START="212" END="216">الجيش</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E9-12" ROLE="Arg-2">
      <extent><charseq START="205" END="216">مروحية
الجيش</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0003-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R8-1">
    <extent><charseq START="203" END="238">ه مروحية
الجيش من الجزيرة إلى نهروسة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E7-11" ROLE="Arg-1">
      <extent><charseq START="203" END="203">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E2-15" ROLE="Arg-2">
      <extent><charseq START="233" END="238">نهروسة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0003-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R9-1">
    <extent><charseq START="252" END="263">رئيس البلدية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E11-16" ROLE="Arg-1">
      <extent><charseq START="252" END="263">رئيس البلدية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E12-17" ROLE="Arg-2">
      <extent><charseq START="257" END="263">البلدية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R10" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0003-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R10-1">
    <extent><charseq START="265" END="278">زوجات الصيادين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E13-18" ROLE="Arg-1">
      <extent><charseq START="265" END="278">زوجات الصيادين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E1-19" ROLE="Arg-2">
      <extent><charseq START="271" END="278">الصيادين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0003-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R11-1">
    <extent><charseq START="283" END="294">ميناء البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E14-20" ROLE="Arg-1">
      <extent><charseq START="283" END="294">ميناء البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E2-21" ROLE="Arg-2">
      <extent><charseq START="289" END="294">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0003-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R12-1">
    <extent><charseq START="252" END="294">رئيس البلدية زوجات الصيادين في ميناء البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E11-16" ROLE="Arg-1">
      <extent><charseq START="252" END="263">رئيس البلدية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E14-20" ROLE="Arg-2">
      <extent><charseq START="283" END="294">ميناء البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0003-R13" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0003-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0003-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0003-R13-1">
    <extent><charseq START="304" END="322">جمعية خيرية
في تونس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E15-22" ROLE="Arg-1">
      <extent><charseq START="304" END="322">جمعية خيرية
في تونس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0003-E16-23" ROLE="Arg-2">
      <extent><charseq START="319" END="322">تونس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0003-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0003-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0003-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0003-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0003-EV1-1">
    <extent><charseq START="45" END="95">أربعة صيادين من نهروسة غرقوا في البحيرة ليلة الجمعة</charseq></extent>
    <ldc_scope><charseq START="45" END="95">أربعة صيادين من نهروسة غرقوا في البحيرة ليلة الجمعة</charseq></ldc_scope>
    <anchor><charseq START="68" END="72">غرقوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E1-1" ROLE="Victim">
      <extent><charseq START="45" END="66">أربعة صيادين من نهروسة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E3-3" ROLE="Place">
      <extent><charseq START="77" END="83">البحيرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-T1-1" ROLE="Time-Within">
      <extent><charseq START="85" END="95">ليلة الجمعة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0003-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0003-E7" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0003-EV2-1">
    <extent><charseq START="146" END="164">جرح ابن صاحب القارب</charseq></extent>
    <ldc_scope><charseq START="146" END="195">جرح ابن صاحب القارب أثناء محاولة الإنقاذ في الظلام</charseq></ldc_scope>
    <anchor><charseq START="146" END="148">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E7-8" ROLE="Victim">
      <extent><charseq START="150" END="164">ابن صاحب القارب</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0003-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0003-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0003-E9" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0003-E6" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ARB_0003-E2" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0003-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0003-EV3-1">
    <extent><charseq START="199" END="242">نقلته مروحية
الجيش من الجزيرة إلى نهروسة أمس</charseq></extent>
    <ldc_scope><charseq START="198" END="242">ونقلته مروحية
الجيش من الجزيرة إلى نهروسة أمس</charseq></ldc_scope>
    <anchor><charseq START="199" END="202">نقلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E7-11" ROLE="Artifact">
      <extent><charseq START="203" END="203">ه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E9-12" ROLE="Vehicle">
      <extent><charseq START="205" END="216">مروحية
الجيش</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E6-14" ROLE="Origin">
      <extent><charseq START="221" END="227">الجزيرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E2-15" ROLE="Destination">
      <extent><charseq START="233" END="238">نهروسة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-T2-1" ROLE="Time-Within">
      <extent><charseq START="240" END="242">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0003-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0003-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0003-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0003-E14" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0003-EV4-1">
    <extent><charseq START="246" END="294">التقى رئيس البلدية زوجات الصيادين في ميناء البلدة</charseq></extent>
    <ldc_scope><charseq START="246" END="294">التقى رئيس البلدية زوجات الصيادين في ميناء البلدة</charseq></ldc_scope>
    <anchor><charseq START="246" END="250">التقى</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E11-16" ROLE="Entity">
      <extent><charseq START="252" END="263">رئيس البلدية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E13-18" ROLE="Entity">
      <extent><charseq START="265" END="278">زوجات الصيادين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E14-20" ROLE="Place">
      <extent><charseq START="283" END="294">ميناء البلدة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0003-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0003-E15" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0003-E13" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0003-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0003-EV5-1">
    <extent><charseq START="298" END="347">تبرعت جمعية خيرية
في تونس بخمسين ألف دينار للأرامل</charseq></extent>
    <ldc_scope><charseq START="297" END="347">وتبرعت جمعية خيرية
في تونس بخمسين ألف دينار للأرامل</charseq></ldc_scope>
    <anchor><charseq START="298" END="302">تبرعت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E15-22" ROLE="Giver">
      <extent><charseq START="304" END="322">جمعية خيرية
في تونس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-E13-24" ROLE="Recipient">
      <extent><charseq START="342" END="347">لأرامل</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0003-V1-1" ROLE="Money">
      <extent><charseq START="325" END="339">خمسين ألف دينار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
