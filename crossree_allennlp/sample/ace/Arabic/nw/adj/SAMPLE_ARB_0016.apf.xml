<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0016.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0016">
<entity ID="SAMPLE_ARB_0016-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E1-1" TYPE="NOM">
    <extent><charseq START="48" END="53">قراصنة</charseq></extent>
    <head><charseq START="48" END="53">قراصنة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E1-4" TYPE="NOM">
    <extent><charseq START="110" END="118">المهاجمون</charseq></extent>
    <head><charseq START="110" END="118">المهاجمون</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E1-8" TYPE="PRO">
    <extent><charseq START="140" END="141">هم</charseq></extent>
    <head><charseq START="140" END="141">هم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E2" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E2-2" TYPE="NOM">
    <extent><charseq START="65" END="88">سفينة شركة اللؤلؤ الأسمر</charseq></extent>
    <head><charseq START="65" END="69">سفينة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E2-11" TYPE="NOM">
    <extent><charseq START="160" END="166">السفينة</charseq></extent>
    <head><charseq START="160" END="166">السفينة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E2-14" TYPE="NOM">
    <extent><charseq START="212" END="218">السفينة</charseq></extent>
    <head><charseq START="212" END="218">السفينة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E3-3" TYPE="NAM">
    <extent><charseq START="71" END="88">شركة اللؤلؤ الأسمر</charseq></extent>
    <head><charseq START="71" END="88">شركة اللؤلؤ الأسمر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E3-24" TYPE="NOM">
    <extent><charseq START="339" END="344">الشركة</charseq></extent>
    <head><charseq START="339" END="344">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E4-5" TYPE="NOM">
    <extent><charseq START="120" END="132">بحارا يونانيا</charseq></extent>
    <head><charseq START="120" END="124">بحارا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E4-22" TYPE="NOM">
    <extent><charseq START="326" END="331">البحار</charseq></extent>
    <head><charseq START="326" END="331">البحار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E5-6" TYPE="NAM">
    <extent><charseq START="126" END="132">يونانيا</charseq></extent>
    <head><charseq START="126" END="132">يونانيا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E6" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E6-7" TYPE="NOM">
    <extent><charseq START="135" END="141">بنادقهم</charseq></extent>
    <head><charseq START="135" END="139">بنادق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E7" TYPE="LOC" SUBTYPE="Water-Body" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E7-9" TYPE="NOM">
    <extent><charseq START="146" END="151">الخليج</charseq></extent>
    <head><charseq START="146" END="151">الخليج</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E8-10" TYPE="NOM">
    <extent><charseq START="154" END="166">قبطان السفينة</charseq></extent>
    <head><charseq START="154" END="158">قبطان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0016-E8-12" TYPE="NAM">
    <extent><charseq START="168" END="180">أنور
السرحاوي</charseq></extent>
    <head><charseq START="168" END="180">أنور
السرحاوي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E9" TYPE="WEA" SUBTYPE="Projectile" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E9-13" TYPE="NOM">
    <extent><charseq START="188" END="192">رصاصة</charseq></extent>
    <head><charseq START="188" END="192">رصاصة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E10-15" TYPE="NOM">
    <extent><charseq START="224" END="235">ميناء مرسانة</charseq></extent>
    <head><charseq START="224" END="228">ميناء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E11-16" TYPE="NAM">
    <extent><charseq START="230" END="235">مرسانة</charseq></extent>
    <head><charseq START="230" END="235">مرسانة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E12" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E12-17" TYPE="NOM">
    <extent><charseq START="256" END="274">دورية تابعة للبحرية</charseq></extent>
    <head><charseq START="256" END="260">دورية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E13" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E13-18" TYPE="NOM">
    <extent><charseq START="269" END="274">لبحرية</charseq></extent>
    <head><charseq START="269" END="274">لبحرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E14-19" TYPE="NOM">
    <extent><charseq START="291" END="301">خمسة قراصنة</charseq></extent>
    <head><charseq START="296" END="301">قراصنة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E15" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E15-20" TYPE="NOM">
    <extent><charseq START="306" END="310">جزيرة</charseq></extent>
    <head><charseq START="306" END="310">جزيرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E16-21" TYPE="NOM">
    <extent><charseq START="320" END="331">والدة البحار</charseq></extent>
    <head><charseq START="320" END="324">والدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E17" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E17-23" TYPE="NOM">
    <extent><charseq START="333" END="344">محامي الشركة</charseq></extent>
    <head><charseq START="333" END="337">محامي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0016-E18" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0016-E18-25" TYPE="NAM">
    <extent><charseq START="349" END="353">أثينا</charseq></extent>
    <head><charseq START="349" END="353">أثينا</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0016-T1">
  <timex2_mention ID="SAMPLE_ARB_0016-T1-1">
    <extent><charseq START="90" END="101">فجر الثلاثاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0016-T2">
  <timex2_mention ID="SAMPLE_ARB_0016-T2-1">
    <extent><charseq START="237" END="253">مساء اليوم التالي</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0016-T3">
  <timex2_mention ID="SAMPLE_ARB_0016-T3-1">
    <extent><charseq START="355" END="357">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0016-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0016-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R1-1">
    <extent><charseq START="65" END="88">سفينة شركة اللؤلؤ الأسمر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E3-3" ROLE="Arg-1">
      <extent><charseq START="71" END="88">شركة اللؤلؤ الأسمر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E2-2" ROLE="Arg-2">
      <extent><charseq START="65" END="88">سفينة شركة اللؤلؤ الأسمر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0016-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R2-1">
    <extent><charseq START="120" END="132">بحارا يونانيا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E4-5" ROLE="Arg-1">
      <extent><charseq START="120" END="132">بحارا يونانيا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E5-6" ROLE="Arg-2">
      <extent><charseq START="126" END="132">يونانيا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0016-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R3-1">
    <extent><charseq START="135" END="141">بنادقهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E1-8" ROLE="Arg-1">
      <extent><charseq START="140" END="141">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E6-7" ROLE="Arg-2">
      <extent><charseq START="135" END="141">بنادقهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0016-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R4-1">
    <extent><charseq START="110" END="151">المهاجمون بحارا يونانيا ببنادقهم في الخليج</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E1-4" ROLE="Arg-1">
      <extent><charseq START="110" END="118">المهاجمون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E7-9" ROLE="Arg-2">
      <extent><charseq START="146" END="151">الخليج</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0016-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R5-1">
    <extent><charseq START="154" END="166">قبطان السفينة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E8-10" ROLE="Arg-1">
      <extent><charseq START="154" END="166">قبطان السفينة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E2-11" ROLE="Arg-2">
      <extent><charseq START="160" END="166">السفينة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0016-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R6-1">
    <extent><charseq START="224" END="235">ميناء مرسانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E10-15" ROLE="Arg-1">
      <extent><charseq START="224" END="235">ميناء مرسانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E11-16" ROLE="Arg-2">
      <extent><charseq START="230" END="235">مرسانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0016-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R7-1">
    <extent><charseq START="256" END="274">دورية تابعة للبحرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E12-17" ROLE="Arg-1">
      <extent><charseq START="256" END="274">دورية تابعة للبحرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E13-18" ROLE="Arg-2">
      <extent><charseq START="269" END="274">لبحرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0016-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R8-1">
    <extent><charseq START="291" END="310">خمسة قراصنة في جزيرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E14-19" ROLE="Arg-1">
      <extent><charseq START="291" END="301">خمسة قراصنة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E15-20" ROLE="Arg-2">
      <extent><charseq START="306" END="310">جزيرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0016-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R9-1">
    <extent><charseq START="320" END="331">والدة البحار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E16-21" ROLE="Arg-1">
      <extent><charseq START="320" END="331">والدة البحار</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E4-22" ROLE="Arg-2">
      <extent><charseq START="326" END="331">البحار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0016-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R10-1">
    <extent><charseq START="333" END="344">محامي الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E17-23" ROLE="Arg-1">
      <extent><charseq START="333" END="344">محامي الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E3-24" ROLE="Arg-2">
      <extent><charseq START="339" END="344">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0016-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0016-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0016-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0016-R11-1">
    <extent><charseq START="320" END="353">والدة البحار محامي الشركة
في أثينا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E16-21" ROLE="Arg-1">
      <extent><charseq START="320" END="331">والدة البحار</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0016-E18-25" ROLE="Arg-2">
      <extent><charseq START="349" END="353">أثينا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0016-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0016-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0016-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0016-EV1-1">
    <extent><charseq START="48" END="101">قراصنة هجوما على سفينة شركة اللؤلؤ الأسمر فجر الثلاثاء</charseq></extent>
    <ldc_scope><charseq START="45" END="101">شن قراصنة هجوما على سفينة شركة اللؤلؤ الأسمر فجر الثلاثاء</charseq></ldc_scope>
    <anchor><charseq START="55" END="59">هجوما</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E1-1" ROLE="Attacker">
      <extent><charseq START="48" END="53">قراصنة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E2-2" ROLE="Target">
      <extent><charseq START="65" END="88">سفينة شركة اللؤلؤ الأسمر</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-T1-1" ROLE="Time-Within">
      <extent><charseq START="90" END="101">فجر الثلاثاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0016-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0016-E4" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0016-E6" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0016-E7" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0016-EV2-1">
    <extent><charseq START="106" END="151">قتل المهاجمون بحارا يونانيا ببنادقهم في الخليج</charseq></extent>
    <ldc_scope><charseq START="105" END="151">وقتل المهاجمون بحارا يونانيا ببنادقهم في الخليج</charseq></ldc_scope>
    <anchor><charseq START="106" END="108">قتل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E1-4" ROLE="Agent">
      <extent><charseq START="110" END="118">المهاجمون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E4-5" ROLE="Victim">
      <extent><charseq START="120" END="132">بحارا يونانيا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E6-7" ROLE="Instrument">
      <extent><charseq START="135" END="141">بنادقهم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E7-9" ROLE="Place">
      <extent><charseq START="146" END="151">الخليج</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0016-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E8" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0016-E9" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ARB_0016-EV3-1">
    <extent><charseq START="154" END="192">قبطان السفينة أنور
السرحاوي أصيب برصاصة</charseq></extent>
    <ldc_scope><charseq START="154" END="201">قبطان السفينة أنور
السرحاوي أصيب برصاصة في الكتف</charseq></ldc_scope>
    <anchor><charseq START="182" END="185">أصيب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E8-10" ROLE="Victim">
      <extent><charseq START="154" END="166">قبطان السفينة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E9-13" ROLE="Instrument">
      <extent><charseq START="188" END="192">رصاصة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0016-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0016-E10" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0016-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0016-EV4-1">
    <extent><charseq START="206" END="253">أبحرت السفينة إلى ميناء مرسانة مساء اليوم التالي</charseq></extent>
    <ldc_scope><charseq START="205" END="253">وأبحرت السفينة إلى ميناء مرسانة مساء اليوم التالي</charseq></ldc_scope>
    <anchor><charseq START="206" END="210">أبحرت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E2-14" ROLE="Artifact">
      <extent><charseq START="212" END="218">السفينة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E10-15" ROLE="Destination">
      <extent><charseq START="224" END="235">ميناء مرسانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-T2-1" ROLE="Time-Within">
      <extent><charseq START="237" END="253">مساء اليوم التالي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0016-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0016-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0016-E15" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0016-EV5-1">
    <extent><charseq START="256" END="310">دورية تابعة للبحرية
ألقت القبض على خمسة قراصنة في جزيرة</charseq></extent>
    <ldc_scope><charseq START="256" END="310">دورية تابعة للبحرية
ألقت القبض على خمسة قراصنة في جزيرة</charseq></ldc_scope>
    <anchor><charseq START="276" END="285">ألقت القبض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E12-17" ROLE="Agent">
      <extent><charseq START="256" END="274">دورية تابعة للبحرية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E14-19" ROLE="Person">
      <extent><charseq START="291" END="301">خمسة قراصنة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E15-20" ROLE="Place">
      <extent><charseq START="306" END="310">جزيرة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0016-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0016-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0016-E17" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0016-E18" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0016-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0016-EV6-1">
    <extent><charseq START="314" END="357">التقت والدة البحار محامي الشركة
في أثينا أمس</charseq></extent>
    <ldc_scope><charseq START="313" END="357">والتقت والدة البحار محامي الشركة
في أثينا أمس</charseq></ldc_scope>
    <anchor><charseq START="314" END="318">التقت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E16-21" ROLE="Entity">
      <extent><charseq START="320" END="331">والدة البحار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E17-23" ROLE="Entity">
      <extent><charseq START="333" END="344">محامي الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-E18-25" ROLE="Place">
      <extent><charseq START="349" END="353">أثينا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0016-T3-1" ROLE="Time-Within">
      <extent><charseq START="355" END="357">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
