<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0001.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0001">
<entity ID="SAMPLE_ARB_0001-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E1-1" TYPE="NOM">
    <extent><charseq START="50" END="55">مسلحون</charseq></extent>
    <head><charseq START="50" END="55">مسلحون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E2-2" TYPE="NOM">
    <extent><charseq START="57" END="73">مصنع شركة الزبرجد</charseq></extent>
    <head><charseq START="57" END="60">مصنع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E2-6" TYPE="NOM">
    <extent><charseq START="104" END="109">المصنع</charseq></extent>
    <head><charseq START="104" END="109">المصنع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E3-3" TYPE="NAM">
    <extent><charseq START="62" END="73">شركة الزبرجد</charseq></extent>
    <head><charseq START="62" END="73">شركة الزبرجد</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E3-23" TYPE="NOM">
    <extent><charseq START="303" END="308">الشركة</charseq></extent>
    <head><charseq START="303" END="308">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E3-24" TYPE="PRO">
    <extent><charseq START="312" END="313">ها</charseq></extent>
    <head><charseq START="312" END="313">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E4-4" TYPE="NAM">
    <extent><charseq START="78" END="83">زرفانة</charseq></extent>
    <head><charseq START="78" END="83">زرفانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E4-16" TYPE="NOM">
    <extent><charseq START="228" END="233">البلدة</charseq></extent>
    <head><charseq START="228" END="233">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E4-18" TYPE="NAM">
    <extent><charseq START="248" END="253">زرفانة</charseq></extent>
    <head><charseq START="248" END="253">زرفانة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E5-5" TYPE="NOM">
    <extent><charseq START="99" END="109">حارس المصنع</charseq></extent>
    <head><charseq START="99" END="102">حارس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E5-7" TYPE="NAM">
    <extent><charseq START="111" END="123">سالم الدرفاسي</charseq></extent>
    <head><charseq START="111" END="123">سالم الدرفاسي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E5-8" TYPE="PRO">
    <extent><charseq START="133" END="133">ه</charseq></extent>
    <head><charseq START="133" END="133">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E5-26" TYPE="NOM">
    <extent><charseq START="340" END="345">الحارس</charseq></extent>
    <head><charseq START="340" END="345">الحارس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E6" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E6-9" TYPE="NOM">
    <extent><charseq START="139" END="145">البوابة</charseq></extent>
    <head><charseq START="139" END="145">البوابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E7-10" TYPE="NOM">
    <extent><charseq START="154" END="170">ثلاثة عمال
مصريين</charseq></extent>
    <head><charseq START="160" END="163">عمال</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E7-14" TYPE="NOM">
    <extent><charseq START="210" END="215">الجرحى</charseq></extent>
    <head><charseq START="210" END="215">الجرحى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E8-11" TYPE="NAM">
    <extent><charseq START="165" END="170">مصريين</charseq></extent>
    <head><charseq START="165" END="170">مصريين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E9" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E9-12" TYPE="NOM">
    <extent><charseq START="179" END="189">قنبلة يدوية</charseq></extent>
    <head><charseq START="179" END="183">قنبلة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E10" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E10-13" TYPE="NOM">
    <extent><charseq START="198" END="208">سيارة إسعاف</charseq></extent>
    <head><charseq START="198" END="202">سيارة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E11-15" TYPE="NOM">
    <extent><charseq START="221" END="233">مستشفى البلدة</charseq></extent>
    <head><charseq START="221" END="226">مستشفى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E12" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E12-17" TYPE="NOM">
    <extent><charseq START="243" END="253">شرطة زرفانة</charseq></extent>
    <head><charseq START="243" END="246">شرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E13-19" TYPE="NOM">
    <extent><charseq START="270" END="272">رجل</charseq></extent>
    <head><charseq START="270" END="272">رجل</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0001-E13-21" TYPE="PRO">
    <extent><charseq START="279" END="279">ه</charseq></extent>
    <head><charseq START="279" END="279">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E14-20" TYPE="NOM">
    <extent><charseq START="275" END="279">شقيقه</charseq></extent>
    <head><charseq START="275" END="278">شقيق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E15-22" TYPE="NOM">
    <extent><charseq START="298" END="308">مدير الشركة</charseq></extent>
    <head><charseq START="298" END="301">مدير</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0001-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0001-E16-25" TYPE="NOM">
    <extent><charseq START="334" END="345">أرملة الحارس</charseq></extent>
    <head><charseq START="334" END="338">أرملة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0001-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0001-V1-1">
    <extent><charseq START="287" END="291">القتل</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0001-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0001-V2-1">
    <extent><charseq START="321" END="331">مليون
دينار</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0001-T1">
  <timex2_mention ID="SAMPLE_ARB_0001-T1-1">
    <extent><charseq START="85" END="95">فجر الاثنين</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0001-T2">
  <timex2_mention ID="SAMPLE_ARB_0001-T2-1">
    <extent><charseq START="235" END="239">صباحا</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0001-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0001-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R1-1">
    <extent><charseq START="57" END="73">مصنع شركة الزبرجد</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E3-3" ROLE="Arg-1">
      <extent><charseq START="62" END="73">شركة الزبرجد</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E2-2" ROLE="Arg-2">
      <extent><charseq START="57" END="73">مصنع شركة الزبرجد</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0001-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R2-1">
    <extent><charseq START="57" END="83">مصنع شركة الزبرجد في زرفانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E2-2" ROLE="Arg-1">
      <extent><charseq START="57" END="73">مصنع شركة الزبرجد</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E4-4" ROLE="Arg-2">
      <extent><charseq START="78" END="83">زرفانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0001-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R3-1">
    <extent><charseq START="50" END="83">مسلحون مصنع شركة الزبرجد في زرفانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E1-1" ROLE="Arg-1">
      <extent><charseq START="50" END="55">مسلحون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E4-4" ROLE="Arg-2">
      <extent><charseq START="78" END="83">زرفانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0001-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R4-1">
    <extent><charseq START="99" END="145">حارس المصنع سالم الدرفاسي لقي مصرعه عند البوابة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E5-5" ROLE="Arg-1">
      <extent><charseq START="99" END="109">حارس المصنع</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E6-9" ROLE="Arg-2">
      <extent><charseq START="139" END="145">البوابة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R5" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0001-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R5-1">
    <extent><charseq START="154" END="170">ثلاثة عمال
مصريين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E7-10" ROLE="Arg-1">
      <extent><charseq START="154" END="170">ثلاثة عمال
مصريين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E8-11" ROLE="Arg-2">
      <extent><charseq START="165" END="170">مصريين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0001-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R6-1">
    <extent><charseq START="221" END="233">مستشفى البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E11-15" ROLE="Arg-1">
      <extent><charseq START="221" END="233">مستشفى البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E4-16" ROLE="Arg-2">
      <extent><charseq START="228" END="233">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0001-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R7-1">
    <extent><charseq START="210" END="233">الجرحى إلى مستشفى البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E7-14" ROLE="Arg-1">
      <extent><charseq START="210" END="215">الجرحى</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E11-15" ROLE="Arg-2">
      <extent><charseq START="221" END="233">مستشفى البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0001-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R8-1">
    <extent><charseq START="243" END="253">شرطة زرفانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E12-17" ROLE="Arg-1">
      <extent><charseq START="243" END="253">شرطة زرفانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E4-18" ROLE="Arg-2">
      <extent><charseq START="248" END="253">زرفانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0001-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R9-1">
    <extent><charseq START="275" END="279">شقيقه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E13-21" ROLE="Arg-1">
      <extent><charseq START="279" END="279">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E14-20" ROLE="Arg-2">
      <extent><charseq START="275" END="279">شقيقه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0001-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R10-1">
    <extent><charseq START="298" END="308">مدير الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E15-22" ROLE="Arg-1">
      <extent><charseq START="298" END="308">مدير الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E3-23" ROLE="Arg-2">
      <extent><charseq START="303" END="308">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0001-R11" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0001-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0001-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0001-R11-1">
    <extent><charseq START="334" END="345">أرملة الحارس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E16-25" ROLE="Arg-1">
      <extent><charseq START="334" END="345">أرملة الحارس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0001-E5-26" ROLE="Arg-2">
      <extent><charseq START="340" END="345">الحارس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0001-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0001-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0001-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0001-E4" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0001-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0001-EV1-1">
    <extent><charseq START="45" END="95">هاجم مسلحون مصنع شركة الزبرجد في زرفانة فجر الاثنين</charseq></extent>
    <ldc_scope><charseq START="45" END="95">هاجم مسلحون مصنع شركة الزبرجد في زرفانة فجر الاثنين</charseq></ldc_scope>
    <anchor><charseq START="45" END="48">هاجم</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E1-1" ROLE="Attacker">
      <extent><charseq START="50" END="55">مسلحون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E2-2" ROLE="Target">
      <extent><charseq START="57" END="73">مصنع شركة الزبرجد</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E4-4" ROLE="Place">
      <extent><charseq START="78" END="83">زرفانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-T1-1" ROLE="Time-Within">
      <extent><charseq START="85" END="95">فجر الاثنين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0001-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0001-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0001-E6" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0001-EV2-1">
    <extent><charseq START="99" END="145">حارس المصنع سالم الدرفاسي لقي مصرعه عند البوابة</charseq></extent>
    <ldc_scope><charseq START="99" END="145">حارس المصنع سالم الدرفاسي لقي مصرعه عند البوابة</charseq></ldc_scope>
    <anchor><charseq START="125" END="132">لقي مصرع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E5-5" ROLE="Victim">
      <extent><charseq START="99" END="109">حارس المصنع</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E6-9" ROLE="Place">
      <extent><charseq START="139" END="145">البوابة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0001-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0001-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0001-E9" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ARB_0001-EV3-1">
    <extent><charseq START="149" END="189">أصيب ثلاثة عمال
مصريين بشظايا قنبلة يدوية</charseq></extent>
    <ldc_scope><charseq START="148" END="189">وأصيب ثلاثة عمال
مصريين بشظايا قنبلة يدوية</charseq></ldc_scope>
    <anchor><charseq START="149" END="152">أصيب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E7-10" ROLE="Victim">
      <extent><charseq START="154" END="170">ثلاثة عمال
مصريين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E9-12" ROLE="Instrument">
      <extent><charseq START="179" END="189">قنبلة يدوية</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0001-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0001-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0001-E10" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0001-E11" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0001-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0001-EV4-1">
    <extent><charseq START="193" END="239">نقلت سيارة إسعاف الجرحى إلى مستشفى البلدة صباحا</charseq></extent>
    <ldc_scope><charseq START="193" END="239">نقلت سيارة إسعاف الجرحى إلى مستشفى البلدة صباحا</charseq></ldc_scope>
    <anchor><charseq START="193" END="196">نقلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E7-14" ROLE="Artifact">
      <extent><charseq START="210" END="215">الجرحى</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E10-13" ROLE="Vehicle">
      <extent><charseq START="198" END="208">سيارة إسعاف</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E11-15" ROLE="Destination">
      <extent><charseq START="221" END="233">مستشفى البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-T2-1" ROLE="Time-Within">
      <extent><charseq START="235" END="239">صباحا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0001-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0001-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0001-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0001-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0001-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0001-EV5-1">
    <extent><charseq START="243" END="291">شرطة زرفانة ألقت
القبض على رجل وشقيقه بتهمة القتل</charseq></extent>
    <ldc_scope><charseq START="242" END="291">وشرطة زرفانة ألقت
القبض على رجل وشقيقه بتهمة القتل</charseq></ldc_scope>
    <anchor><charseq START="255" END="264">ألقت
القبض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E12-17" ROLE="Agent">
      <extent><charseq START="243" END="253">شرطة زرفانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E13-19" ROLE="Person">
      <extent><charseq START="270" END="272">رجل</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E14-20" ROLE="Person">
      <extent><charseq START="275" END="279">شقيقه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-V1-1" ROLE="Crime">
      <extent><charseq START="287" END="291">القتل</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0001-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0001-E3" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0001-E16" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0001-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0001-EV6-1">
    <extent><charseq START="312" END="345">ها ستدفع مليون
دينار لأرملة الحارس</charseq></extent>
    <ldc_scope><charseq START="294" END="345">قال مدير الشركة إنها ستدفع مليون
دينار لأرملة الحارس</charseq></ldc_scope>
    <anchor><charseq START="316" END="319">تدفع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E3-24" ROLE="Giver">
      <extent><charseq START="312" END="313">ها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-E16-25" ROLE="Recipient">
      <extent><charseq START="334" END="345">أرملة الحارس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0001-V2-1" ROLE="Money">
      <extent><charseq START="321" END="331">مليون
دينار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
