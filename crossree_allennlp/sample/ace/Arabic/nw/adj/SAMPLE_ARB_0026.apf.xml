<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0026.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0026">
<entity ID="SAMPLE_ARB_0026-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="61">الطبيب اليمني</charseq></extent>
    <head><charseq START="49" END="54">الطبيب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E1-3" TYPE="NAM">
    <extent><charseq START="63" END="75">هشام العقباوي</charseq></extent>
    <head><charseq START="63" END="75">هشام العقباوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E1-6" TYPE="NAM">
    <extent><charseq START="104" END="111">العقباوي</charseq></extent>
    <head><charseq START="104" END="111">العقباوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E1-14" TYPE="NOM">
    <extent><charseq START="210" END="215">الطبيب</charseq></extent>
    <head><charseq START="210" END="215">الطبيب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E1-17" TYPE="PRO">
    <extent><charseq START="257" END="257">ه</charseq></extent>
    <head><charseq START="257" END="257">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E2-2" TYPE="NAM">
    <extent><charseq START="56" END="61">اليمني</charseq></extent>
    <head><charseq START="56" END="61">اليمني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E3-4" TYPE="NAM">
    <extent><charseq START="80" END="84">برلين</charseq></extent>
    <head><charseq START="80" END="84">برلين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E4-5" TYPE="NAM">
    <extent><charseq START="90" END="96">ريحانان</charseq></extent>
    <head><charseq START="90" END="96">ريحانان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E4-15" TYPE="NOM">
    <extent><charseq START="228" END="233">البلدة</charseq></extent>
    <head><charseq START="228" END="233">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E5" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E5-7" TYPE="NAM">
    <extent><charseq START="133" END="142">مركز الشفق</charseq></extent>
    <head><charseq START="133" END="142">مركز الشفق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E5-8" TYPE="NOM">
    <extent><charseq START="156" END="161">المركز</charseq></extent>
    <head><charseq START="156" END="161">المركز</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E5-20" TYPE="NOM">
    <extent><charseq START="273" END="278">المركز</charseq></extent>
    <head><charseq START="273" END="278">المركز</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E5-22" TYPE="NOM">
    <extent><charseq START="307" END="312">المركز</charseq></extent>
    <head><charseq START="307" END="312">المركز</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E6" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E6-9" TYPE="NOM">
    <extent><charseq START="168" END="196">جمعية خيرية
يوجد مقرها في عدن</charseq></extent>
    <head><charseq START="168" END="172">جمعية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E6-11" TYPE="PRO">
    <extent><charseq START="188" END="189">ها</charseq></extent>
    <head><charseq START="188" END="189">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E7-10" TYPE="NOM">
    <extent><charseq START="185" END="189">مقرها</charseq></extent>
    <head><charseq START="185" END="187">مقر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E8-12" TYPE="NAM">
    <extent><charseq START="194" END="196">عدن</charseq></extent>
    <head><charseq START="194" END="196">عدن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E9-13" TYPE="NOM">
    <extent><charseq START="205" END="215">والد الطبيب</charseq></extent>
    <head><charseq START="205" END="208">والد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E10-16" TYPE="NOM">
    <extent><charseq START="254" END="271">عمته التي تسكن
جدة</charseq></extent>
    <head><charseq START="254" END="256">عمت</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0026-E10-18" TYPE="PRO">
    <extent><charseq START="259" END="262">التي</charseq></extent>
    <head><charseq START="259" END="262">التي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E11-19" TYPE="NAM">
    <extent><charseq START="269" END="271">جدة</charseq></extent>
    <head><charseq START="269" END="271">جدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E12-21" TYPE="NOM">
    <extent><charseq START="301" END="312">أطباء المركز</charseq></extent>
    <head><charseq START="301" END="305">أطباء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E13-23" TYPE="NOM">
    <extent><charseq START="314" END="339">رعاة أصيبوا بلغم في
التلال</charseq></extent>
    <head><charseq START="314" END="317">رعاة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E14" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E14-24" TYPE="NOM">
    <extent><charseq START="327" END="329">لغم</charseq></extent>
    <head><charseq START="327" END="329">لغم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0026-E15" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0026-E15-25" TYPE="NOM">
    <extent><charseq START="334" END="339">التلال</charseq></extent>
    <head><charseq START="334" END="339">التلال</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0026-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0026-V1-1">
    <extent><charseq START="124" END="128">جراحا</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0026-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0026-V2-1">
    <extent><charseq START="280" END="292">مئتي ألف ريال</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0026-T1">
  <timex2_mention ID="SAMPLE_ARB_0026-T1-1">
    <extent><charseq START="98" END="100">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0026-T2">
  <timex2_mention ID="SAMPLE_ARB_0026-T2-1">
    <extent><charseq START="144" END="153">صباح اليوم</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0026-T3">
  <timex2_mention ID="SAMPLE_ARB_0026-T3-1">
    <extent><charseq START="235" END="246">العام الماضي</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0026-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R1-1">
    <extent><charseq START="49" END="61">الطبيب اليمني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="61">الطبيب اليمني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E2-2" ROLE="Arg-2">
      <extent><charseq START="56" END="61">اليمني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R2-1">
    <extent><charseq START="49" END="96">الطبيب اليمني هشام العقباوي من برلين إلى ريحانان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="61">الطبيب اليمني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E4-5" ROLE="Arg-2">
      <extent><charseq START="90" END="96">ريحانان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R3-1">
    <extent><charseq START="104" END="142">العقباوي
باشر العمل جراحا في مركز الشفق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E1-6" ROLE="Arg-1">
      <extent><charseq START="104" END="111">العقباوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E5-7" ROLE="Arg-2">
      <extent><charseq START="133" END="142">مركز الشفق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0026-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R4-1">
    <extent><charseq START="156" END="196">المركز يتبع جمعية خيرية
يوجد مقرها في عدن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E5-8" ROLE="Arg-1">
      <extent><charseq START="156" END="161">المركز</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E6-9" ROLE="Arg-2">
      <extent><charseq START="168" END="196">جمعية خيرية
يوجد مقرها في عدن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0026-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R5-1">
    <extent><charseq START="185" END="189">مقرها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E6-11" ROLE="Arg-1">
      <extent><charseq START="188" END="189">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E7-10" ROLE="Arg-2">
      <extent><charseq START="185" END="189">مقرها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0026-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R6-1">
    <extent><charseq START="185" END="196">مقرها في عدن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E7-10" ROLE="Arg-1">
      <extent><charseq START="185" END="189">مقرها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E8-12" ROLE="Arg-2">
      <extent><charseq START="194" END="196">عدن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0026-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R7-1">
    <extent><charseq START="205" END="215">والد الطبيب</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E9-13" ROLE="Arg-1">
      <extent><charseq START="205" END="215">والد الطبيب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E1-14" ROLE="Arg-2">
      <extent><charseq START="210" END="215">الطبيب</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0026-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R8-1">
    <extent><charseq START="205" END="233">والد الطبيب قد توفي في البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E9-13" ROLE="Arg-1">
      <extent><charseq START="205" END="215">والد الطبيب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E4-15" ROLE="Arg-2">
      <extent><charseq START="228" END="233">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R9-1">
    <extent><charseq START="254" END="271">عمته التي تسكن
جدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E1-17" ROLE="Arg-1">
      <extent><charseq START="257" END="257">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E10-16" ROLE="Arg-2">
      <extent><charseq START="254" END="271">عمته التي تسكن
جدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0026-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R10-1">
    <extent><charseq START="259" END="271">التي تسكن
جدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E10-18" ROLE="Arg-1">
      <extent><charseq START="259" END="262">التي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E11-19" ROLE="Arg-2">
      <extent><charseq START="269" END="271">جدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0026-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R11-1">
    <extent><charseq START="301" END="312">أطباء المركز</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E12-21" ROLE="Arg-1">
      <extent><charseq START="301" END="312">أطباء المركز</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E5-22" ROLE="Arg-2">
      <extent><charseq START="307" END="312">المركز</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0026-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0026-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0026-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0026-R12-1">
    <extent><charseq START="314" END="339">رعاة أصيبوا بلغم في
التلال</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E13-23" ROLE="Arg-1">
      <extent><charseq START="314" END="339">رعاة أصيبوا بلغم في
التلال</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0026-E15-25" ROLE="Arg-2">
      <extent><charseq START="334" END="339">التلال</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0026-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0026-E3" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ARB_0026-E4" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0026-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0026-EV1-1">
    <extent><charseq START="45" END="100">رجع الطبيب اليمني هشام العقباوي من برلين إلى ريحانان أمس</charseq></extent>
    <ldc_scope><charseq START="45" END="100">رجع الطبيب اليمني هشام العقباوي من برلين إلى ريحانان أمس</charseq></ldc_scope>
    <anchor><charseq START="45" END="47">رجع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E1-1" ROLE="Artifact">
      <extent><charseq START="49" END="61">الطبيب اليمني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E3-4" ROLE="Origin">
      <extent><charseq START="80" END="84">برلين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E4-5" ROLE="Destination">
      <extent><charseq START="90" END="96">ريحانان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-T1-1" ROLE="Time-Within">
      <extent><charseq START="98" END="100">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0026-EV2" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0026-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0026-E5" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0026-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0026-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0026-EV2-1">
    <extent><charseq START="104" END="153">العقباوي
باشر العمل جراحا في مركز الشفق صباح اليوم</charseq></extent>
    <ldc_scope><charseq START="103" END="153">والعقباوي
باشر العمل جراحا في مركز الشفق صباح اليوم</charseq></ldc_scope>
    <anchor><charseq START="113" END="122">باشر العمل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E1-6" ROLE="Person">
      <extent><charseq START="104" END="111">العقباوي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E5-7" ROLE="Entity">
      <extent><charseq START="133" END="142">مركز الشفق</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-V1-1" ROLE="Position">
      <extent><charseq START="124" END="128">جراحا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-T2-1" ROLE="Time-Within">
      <extent><charseq START="144" END="153">صباح اليوم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0026-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0026-E9" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0026-E4" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0026-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0026-EV3-1">
    <extent><charseq START="205" END="246">والد الطبيب قد توفي في البلدة العام الماضي</charseq></extent>
    <ldc_scope><charseq START="200" END="246">وكان والد الطبيب قد توفي في البلدة العام الماضي</charseq></ldc_scope>
    <anchor><charseq START="220" END="223">توفي</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E9-13" ROLE="Victim">
      <extent><charseq START="205" END="215">والد الطبيب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E4-15" ROLE="Place">
      <extent><charseq START="228" END="233">البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-T3-1" ROLE="Time-Within">
      <extent><charseq START="235" END="246">العام الماضي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0026-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0026-E10" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0026-E5" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0026-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0026-EV4-1">
    <extent><charseq START="249" END="292">وهبت عمته التي تسكن
جدة المركز مئتي ألف ريال</charseq></extent>
    <ldc_scope><charseq START="249" END="292">وهبت عمته التي تسكن
جدة المركز مئتي ألف ريال</charseq></ldc_scope>
    <anchor><charseq START="249" END="252">وهبت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E10-16" ROLE="Giver">
      <extent><charseq START="254" END="271">عمته التي تسكن
جدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E5-20" ROLE="Recipient">
      <extent><charseq START="273" END="278">المركز</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-V2-1" ROLE="Money">
      <extent><charseq START="280" END="292">مئتي ألف ريال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0026-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0026-E13" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0026-E14" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0026-E15" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0026-EV5-1">
    <extent><charseq START="314" END="339">رعاة أصيبوا بلغم في
التلال</charseq></extent>
    <ldc_scope><charseq START="295" END="339">وعالج أطباء المركز رعاة أصيبوا بلغم في
التلال</charseq></ldc_scope>
    <anchor><charseq START="319" END="324">أصيبوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E13-23" ROLE="Victim">
      <extent><charseq START="314" END="339">رعاة أصيبوا بلغم في
التلال</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E14-24" ROLE="Instrument">
      <extent><charseq START="327" END="329">لغم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0026-E15-25" ROLE="Place">
      <extent><charseq START="334" END="339">التلال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
