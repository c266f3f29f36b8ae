<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0030.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0030">
<entity ID="SAMPLE_ARB_0030-E1" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="80">نفق في منجم شركة الصوان الأحمر</charseq></extent>
    <head><charseq START="51" END="53">نفق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E1-6" TYPE="NOM">
    <extent><charseq START="137" END="148">النفق المظلم</charseq></extent>
    <head><charseq START="137" END="141">النفق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E2" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E2-2" TYPE="NOM">
    <extent><charseq START="58" END="80">منجم شركة الصوان الأحمر</charseq></extent>
    <head><charseq START="58" END="61">منجم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E3-3" TYPE="NAM">
    <extent><charseq START="63" END="80">شركة الصوان الأحمر</charseq></extent>
    <head><charseq START="63" END="80">شركة الصوان الأحمر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E3-8" TYPE="NOM">
    <extent><charseq START="158" END="163">الشركة</charseq></extent>
    <head><charseq START="158" END="163">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E3-17" TYPE="NOM">
    <extent><charseq START="278" END="283">الشركة</charseq></extent>
    <head><charseq START="278" END="283">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E3-18" TYPE="NAM">
    <extent><charseq START="313" END="318">الصوان</charseq></extent>
    <head><charseq START="313" END="318">الصوان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E3-19" TYPE="NOM">
    <extent><charseq START="321" END="339">فرع مجموعة أسترالية</charseq></extent>
    <head><charseq START="321" END="323">فرع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E4-4" TYPE="NOM">
    <extent><charseq START="102" END="122">ثلاثة عمال
موريتانيين</charseq></extent>
    <head><charseq START="108" END="111">عمال</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E4-11" TYPE="NOM">
    <extent><charseq START="210" END="216">الضحايا</charseq></extent>
    <head><charseq START="210" END="216">الضحايا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E5-5" TYPE="NAM">
    <extent><charseq START="113" END="122">موريتانيين</charseq></extent>
    <head><charseq START="113" END="122">موريتانيين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E6-7" TYPE="NOM">
    <extent><charseq START="152" END="163">مهندس الشركة</charseq></extent>
    <head><charseq START="152" END="156">مهندس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E6-9" TYPE="NAM">
    <extent><charseq START="165" END="178">بشير الولاتاني</charseq></extent>
    <head><charseq START="165" END="178">بشير الولاتاني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E7-10" TYPE="NOM">
    <extent><charseq START="205" END="216">إخوة الضحايا</charseq></extent>
    <head><charseq START="205" END="208">إخوة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E8-12" TYPE="NOM">
    <extent><charseq START="233" END="243">بلدة تبرانة</charseq></extent>
    <head><charseq START="233" END="236">بلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E8-13" TYPE="NAM">
    <extent><charseq START="238" END="243">تبرانة</charseq></extent>
    <head><charseq START="238" END="243">تبرانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0030-E8-15" TYPE="NOM">
    <extent><charseq START="262" END="267">البلدة</charseq></extent>
    <head><charseq START="262" END="267">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E9" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E9-14" TYPE="NOM">
    <extent><charseq START="256" END="267">محكمة البلدة</charseq></extent>
    <head><charseq START="256" END="260">محكمة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E10-16" TYPE="NOM">
    <extent><charseq START="269" END="283">مشرفا في الشركة</charseq></extent>
    <head><charseq START="269" END="273">مشرفا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E11" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E11-20" TYPE="NOM">
    <extent><charseq START="325" END="339">مجموعة أسترالية</charseq></extent>
    <head><charseq START="325" END="330">مجموعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E12" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E12-21" TYPE="NAM">
    <extent><charseq START="332" END="339">أسترالية</charseq></extent>
    <head><charseq START="332" END="339">أسترالية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0030-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0030-E13-22" TYPE="NAM">
    <extent><charseq START="342" END="354">منى الشنقراوي</charseq></extent>
    <head><charseq START="342" END="354">منى الشنقراوي</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0030-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0030-V1-1">
    <extent><charseq START="291" END="304">تزوير التقارير</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0030-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0030-V2-1">
    <extent><charseq START="356" END="360">مفتشة</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0030-T1">
  <timex2_mention ID="SAMPLE_ARB_0030-T1-1">
    <extent><charseq START="82" END="94">صباح الثلاثاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0030-T2">
  <timex2_mention ID="SAMPLE_ARB_0030-T2-1">
    <extent><charseq START="245" END="247">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0030-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0030-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R1-1">
    <extent><charseq START="51" END="80">نفق في منجم شركة الصوان الأحمر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="80">نفق في منجم شركة الصوان الأحمر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E2-2" ROLE="Arg-2">
      <extent><charseq START="58" END="80">منجم شركة الصوان الأحمر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R2-1">
    <extent><charseq START="58" END="80">منجم شركة الصوان الأحمر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E3-3" ROLE="Arg-1">
      <extent><charseq START="63" END="80">شركة الصوان الأحمر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E2-2" ROLE="Arg-2">
      <extent><charseq START="58" END="80">منجم شركة الصوان الأحمر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0030-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R3-1">
    <extent><charseq START="102" END="122">ثلاثة عمال
موريتانيين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E4-4" ROLE="Arg-1">
      <extent><charseq START="102" END="122">ثلاثة عمال
موريتانيين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E5-5" ROLE="Arg-2">
      <extent><charseq START="113" END="122">موريتانيين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0030-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R4-1">
    <extent><charseq START="102" END="148">ثلاثة عمال
موريتانيين اختناقا داخل النفق المظلم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E4-4" ROLE="Arg-1">
      <extent><charseq START="102" END="122">ثلاثة عمال
موريتانيين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E1-6" ROLE="Arg-2">
      <extent><charseq START="137" END="148">النفق المظلم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0030-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R5-1">
    <extent><charseq START="152" END="163">مهندس الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E6-7" ROLE="Arg-1">
      <extent><charseq START="152" END="163">مهندس الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E3-8" ROLE="Arg-2">
      <extent><charseq START="158" END="163">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0030-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R6-1">
    <extent><charseq START="205" END="216">إخوة الضحايا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E7-10" ROLE="Arg-1">
      <extent><charseq START="205" END="216">إخوة الضحايا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E4-11" ROLE="Arg-2">
      <extent><charseq START="210" END="216">الضحايا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0030-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R7-1">
    <extent><charseq START="205" END="243">إخوة الضحايا
مسيرة غاضبة في بلدة تبرانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E7-10" ROLE="Arg-1">
      <extent><charseq START="205" END="216">إخوة الضحايا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E8-12" ROLE="Arg-2">
      <extent><charseq START="233" END="243">بلدة تبرانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0030-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R8-1">
    <extent><charseq START="256" END="267">محكمة البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E9-14" ROLE="Arg-1">
      <extent><charseq START="256" END="267">محكمة البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E8-15" ROLE="Arg-2">
      <extent><charseq START="262" END="267">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0030-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R9-1">
    <extent><charseq START="269" END="283">مشرفا في الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E10-16" ROLE="Arg-1">
      <extent><charseq START="269" END="283">مشرفا في الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E3-17" ROLE="Arg-2">
      <extent><charseq START="278" END="283">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R10-1">
    <extent><charseq START="321" END="339">فرع مجموعة أسترالية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E3-19" ROLE="Arg-1">
      <extent><charseq START="321" END="339">فرع مجموعة أسترالية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E11-20" ROLE="Arg-2">
      <extent><charseq START="325" END="339">مجموعة أسترالية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0030-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R11-1">
    <extent><charseq START="325" END="339">مجموعة أسترالية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E11-20" ROLE="Arg-1">
      <extent><charseq START="325" END="339">مجموعة أسترالية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E12-21" ROLE="Arg-2">
      <extent><charseq START="332" END="339">أسترالية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0030-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0030-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0030-R12-1">
    <extent><charseq START="313" END="354">الصوان،
فرع مجموعة أسترالية، منى الشنقراوي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E13-22" ROLE="Arg-1">
      <extent><charseq START="342" END="354">منى الشنقراوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0030-E3-18" ROLE="Arg-2">
      <extent><charseq START="313" END="318">الصوان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0030-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0030-E4" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0030-E1" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0030-EV1-1">
    <extent><charseq START="98" END="148">مات ثلاثة عمال
موريتانيين اختناقا داخل النفق المظلم</charseq></extent>
    <ldc_scope><charseq START="97" END="148">ومات ثلاثة عمال
موريتانيين اختناقا داخل النفق المظلم</charseq></ldc_scope>
    <anchor><charseq START="98" END="100">مات</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E4-4" ROLE="Victim">
      <extent><charseq START="102" END="122">ثلاثة عمال
موريتانيين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E1-6" ROLE="Place">
      <extent><charseq START="137" END="148">النفق المظلم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0030-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0030-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0030-EV2-1">
    <extent><charseq START="152" END="183">مهندس الشركة بشير الولاتاني أصيب</charseq></extent>
    <ldc_scope><charseq START="152" END="197">مهندس الشركة بشير الولاتاني أصيب بكسر في الساق</charseq></ldc_scope>
    <anchor><charseq START="180" END="183">أصيب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E6-7" ROLE="Victim">
      <extent><charseq START="152" END="163">مهندس الشركة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0030-EV3" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0030-E7" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0030-E8" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0030-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0030-EV3-1">
    <extent><charseq START="205" END="247">إخوة الضحايا
مسيرة غاضبة في بلدة تبرانة أمس</charseq></extent>
    <ldc_scope><charseq START="200" END="247">وقاد إخوة الضحايا
مسيرة غاضبة في بلدة تبرانة أمس</charseq></ldc_scope>
    <anchor><charseq START="218" END="222">مسيرة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E7-10" ROLE="Entity">
      <extent><charseq START="205" END="216">إخوة الضحايا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E8-12" ROLE="Place">
      <extent><charseq START="233" END="243">بلدة تبرانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-T2-1" ROLE="Time-Within">
      <extent><charseq START="245" END="247">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0030-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0030-E9" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0030-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0030-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0030-EV4-1">
    <extent><charseq START="251" END="304">حبست محكمة البلدة مشرفا في الشركة بتهمة تزوير التقارير</charseq></extent>
    <ldc_scope><charseq START="251" END="304">حبست محكمة البلدة مشرفا في الشركة بتهمة تزوير التقارير</charseq></ldc_scope>
    <anchor><charseq START="251" END="254">حبست</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E9-14" ROLE="Agent">
      <extent><charseq START="256" END="267">محكمة البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E10-16" ROLE="Person">
      <extent><charseq START="269" END="283">مشرفا في الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-V1-1" ROLE="Crime">
      <extent><charseq START="291" END="304">تزوير التقارير</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0030-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0030-E3" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0030-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0030-V2" ROLE="Position"/>
  <event_mention ID="SAMPLE_ARB_0030-EV5-1">
    <extent><charseq START="308" END="360">عينت الصوان،
فرع مجموعة أسترالية، منى الشنقراوي مفتشة</charseq></extent>
    <ldc_scope><charseq START="307" END="360">وعينت الصوان،
فرع مجموعة أسترالية، منى الشنقراوي مفتشة</charseq></ldc_scope>
    <anchor><charseq START="308" END="311">عينت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E3-18" ROLE="Entity">
      <extent><charseq START="313" END="318">الصوان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-E13-22" ROLE="Person">
      <extent><charseq START="342" END="354">منى الشنقراوي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0030-V2-1" ROLE="Position">
      <extent><charseq START="356" END="360">مفتشة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
