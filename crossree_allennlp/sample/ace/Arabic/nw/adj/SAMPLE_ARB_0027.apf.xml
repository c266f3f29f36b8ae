<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0027.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0027">
<entity ID="SAMPLE_ARB_0027-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E1-1" TYPE="NOM">
    <extent><charseq START="52" END="56">عصابة</charseq></extent>
    <head><charseq START="52" END="56">عصابة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E1-5" TYPE="NOM">
    <extent><charseq START="101" END="106">اللصوص</charseq></extent>
    <head><charseq START="101" END="106">اللصوص</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E1-8" TYPE="NOM">
    <extent><charseq START="142" END="148">العصابة</charseq></extent>
    <head><charseq START="142" END="148">العصابة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E1-12" TYPE="PRO">
    <extent><charseq START="192" END="193">ها</charseq></extent>
    <head><charseq START="192" END="193">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E1-16" TYPE="NOM">
    <extent><charseq START="238" END="244">العصابة</charseq></extent>
    <head><charseq START="238" END="244">العصابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E2-2" TYPE="NOM">
    <extent><charseq START="58" END="69">متحف إستبران</charseq></extent>
    <head><charseq START="58" END="61">متحف</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E2-26" TYPE="NOM">
    <extent><charseq START="340" END="345">المتحف</charseq></extent>
    <head><charseq START="340" END="345">المتحف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E3-3" TYPE="NAM">
    <extent><charseq START="63" END="69">إستبران</charseq></extent>
    <head><charseq START="63" END="69">إستبران</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E3-24" TYPE="NAM">
    <extent><charseq START="320" END="326">إستبران</charseq></extent>
    <head><charseq START="320" END="326">إستبران</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E4" TYPE="WEA" SUBTYPE="Underspecified" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E4-4" TYPE="NOM">
    <extent><charseq START="72" END="78">الأسلحة</charseq></extent>
    <head><charseq START="72" END="78">الأسلحة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E5-6" TYPE="NOM">
    <extent><charseq START="108" END="132">حارسا
يعمل لدى شركة الترس</charseq></extent>
    <head><charseq START="108" END="112">حارسا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E6-7" TYPE="NAM">
    <extent><charseq START="123" END="132">شركة الترس</charseq></extent>
    <head><charseq START="123" END="132">شركة الترس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E7-9" TYPE="NOM">
    <extent><charseq START="172" END="185">ميناء في جزيرة</charseq></extent>
    <head><charseq START="172" END="176">ميناء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E8" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E8-10" TYPE="NOM">
    <extent><charseq START="181" END="185">جزيرة</charseq></extent>
    <head><charseq START="181" END="185">جزيرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E9" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E9-11" TYPE="NOM">
    <extent><charseq START="188" END="193">زورقها</charseq></extent>
    <head><charseq START="188" END="191">زورق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E10-13" TYPE="NOM">
    <extent><charseq START="201" END="215">جامع تحف
إيطالي</charseq></extent>
    <head><charseq START="201" END="204">جامع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E11-14" TYPE="NAM">
    <extent><charseq START="210" END="215">إيطالي</charseq></extent>
    <head><charseq START="210" END="215">إيطالي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E12-15" TYPE="NOM">
    <extent><charseq START="233" END="244">زعيم العصابة</charseq></extent>
    <head><charseq START="233" END="236">زعيم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E12-19" TYPE="NOM">
    <extent><charseq START="274" END="279">الزعيم</charseq></extent>
    <head><charseq START="274" END="279">الزعيم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0027-E12-21" TYPE="PRO">
    <extent><charseq START="286" END="286">ه</charseq></extent>
    <head><charseq START="286" END="286">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E13" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E13-17" TYPE="NOM">
    <extent><charseq START="253" END="272">قسم الآثار في الشرطة</charseq></extent>
    <head><charseq START="253" END="255">قسم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E14" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E14-18" TYPE="NOM">
    <extent><charseq START="267" END="272">الشرطة</charseq></extent>
    <head><charseq START="267" END="272">الشرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E15-20" TYPE="NOM">
    <extent><charseq START="282" END="286">زوجته</charseq></extent>
    <head><charseq START="282" END="285">زوجت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E16-22" TYPE="NOM">
    <extent><charseq START="308" END="326">رئيسة
بلدية إستبران</charseq></extent>
    <head><charseq START="308" END="312">رئيسة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E17" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E17-23" TYPE="NOM">
    <extent><charseq START="314" END="326">بلدية إستبران</charseq></extent>
    <head><charseq START="314" END="318">بلدية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0027-E18" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0027-E18-25" TYPE="NOM">
    <extent><charseq START="328" END="335">المحققين</charseq></extent>
    <head><charseq START="328" END="335">المحققين</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0027-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0027-V1-1">
    <extent><charseq START="217" END="230">سبعين ألف يورو</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0027-T1">
  <timex2_mention ID="SAMPLE_ARB_0027-T1-1">
    <extent><charseq START="80" END="92">ليلة الأربعاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0027-T2">
  <timex2_mention ID="SAMPLE_ARB_0027-T2-1">
    <extent><charseq START="288" END="296">يوم السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0027-T3">
  <timex2_mention ID="SAMPLE_ARB_0027-T3-1">
    <extent><charseq START="347" END="349">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0027-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0027-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R1-1">
    <extent><charseq START="58" END="69">متحف إستبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E2-2" ROLE="Arg-1">
      <extent><charseq START="58" END="69">متحف إستبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E3-3" ROLE="Arg-2">
      <extent><charseq START="63" END="69">إستبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0027-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R2-1">
    <extent><charseq START="52" END="78">عصابة متحف إستبران بالأسلحة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E1-1" ROLE="Arg-1">
      <extent><charseq START="52" END="56">عصابة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E4-4" ROLE="Arg-2">
      <extent><charseq START="72" END="78">الأسلحة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0027-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R3-1">
    <extent><charseq START="108" END="132">حارسا
يعمل لدى شركة الترس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E5-6" ROLE="Arg-1">
      <extent><charseq START="108" END="132">حارسا
يعمل لدى شركة الترس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E6-7" ROLE="Arg-2">
      <extent><charseq START="123" END="132">شركة الترس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0027-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R4-1">
    <extent><charseq START="172" END="185">ميناء في جزيرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E7-9" ROLE="Arg-1">
      <extent><charseq START="172" END="185">ميناء في جزيرة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E8-10" ROLE="Arg-2">
      <extent><charseq START="181" END="185">جزيرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0027-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R5-1">
    <extent><charseq START="188" END="193">زورقها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E1-12" ROLE="Arg-1">
      <extent><charseq START="192" END="193">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E9-11" ROLE="Arg-2">
      <extent><charseq START="188" END="193">زورقها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0027-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R6-1">
    <extent><charseq START="201" END="215">جامع تحف
إيطالي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E10-13" ROLE="Arg-1">
      <extent><charseq START="201" END="215">جامع تحف
إيطالي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E11-14" ROLE="Arg-2">
      <extent><charseq START="210" END="215">إيطالي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0027-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R7-1">
    <extent><charseq START="253" END="272">قسم الآثار في الشرطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E13-17" ROLE="Arg-1">
      <extent><charseq START="253" END="272">قسم الآثار في الشرطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E14-18" ROLE="Arg-2">
      <extent><charseq START="267" END="272">الشرطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0027-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R8-1">
    <extent><charseq START="282" END="286">زوجته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E12-21" ROLE="Arg-1">
      <extent><charseq START="286" END="286">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E15-20" ROLE="Arg-2">
      <extent><charseq START="282" END="286">زوجته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0027-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R9-1">
    <extent><charseq START="308" END="326">رئيسة
بلدية إستبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E16-22" ROLE="Arg-1">
      <extent><charseq START="308" END="326">رئيسة
بلدية إستبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E17-23" ROLE="Arg-2">
      <extent><charseq START="314" END="326">بلدية إستبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0027-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R10-1">
    <extent><charseq START="314" END="326">بلدية إستبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E17-23" ROLE="Arg-1">
      <extent><charseq START="314" END="326">بلدية إستبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E3-24" ROLE="Arg-2">
      <extent><charseq START="320" END="326">إستبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0027-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0027-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0027-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0027-R11-1">
    <extent><charseq START="308" END="345">رئيسة
بلدية إستبران المحققين في المتحف</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E16-22" ROLE="Arg-1">
      <extent><charseq START="308" END="326">رئيسة
بلدية إستبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0027-E2-26" ROLE="Arg-2">
      <extent><charseq START="340" END="345">المتحف</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0027-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0027-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0027-E4" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0027-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0027-EV1-1">
    <extent><charseq START="45" END="92">اقتحمت عصابة متحف إستبران بالأسلحة ليلة الأربعاء</charseq></extent>
    <ldc_scope><charseq START="45" END="92">اقتحمت عصابة متحف إستبران بالأسلحة ليلة الأربعاء</charseq></ldc_scope>
    <anchor><charseq START="45" END="50">اقتحمت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E1-1" ROLE="Attacker">
      <extent><charseq START="52" END="56">عصابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E2-2" ROLE="Target">
      <extent><charseq START="58" END="69">متحف إستبران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E4-4" ROLE="Instrument">
      <extent><charseq START="72" END="78">الأسلحة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-T1-1" ROLE="Time-Within">
      <extent><charseq START="80" END="92">ليلة الأربعاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0027-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0027-E5" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0027-EV2-1">
    <extent><charseq START="96" END="132">أصاب اللصوص حارسا
يعمل لدى شركة الترس</charseq></extent>
    <ldc_scope><charseq START="95" END="138">وأصاب اللصوص حارسا
يعمل لدى شركة الترس بجروح</charseq></ldc_scope>
    <anchor><charseq START="96" END="99">أصاب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E1-5" ROLE="Agent">
      <extent><charseq START="101" END="106">اللصوص</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E5-6" ROLE="Victim">
      <extent><charseq START="108" END="132">حارسا
يعمل لدى شركة الترس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0027-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0027-E7" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0027-E9" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ARB_0027-EV3-1">
    <extent><charseq START="142" END="193">العصابة هربت ثلاثة تماثيل إلى ميناء في جزيرة بزورقها</charseq></extent>
    <ldc_scope><charseq START="142" END="193">العصابة هربت ثلاثة تماثيل إلى ميناء في جزيرة بزورقها</charseq></ldc_scope>
    <anchor><charseq START="150" END="153">هربت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E1-8" ROLE="Agent">
      <extent><charseq START="142" END="148">العصابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E7-9" ROLE="Destination">
      <extent><charseq START="172" END="185">ميناء في جزيرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E9-11" ROLE="Vehicle">
      <extent><charseq START="188" END="193">زورقها</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0027-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E10" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0027-E12" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0027-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0027-EV4-1">
    <extent><charseq START="197" END="244">دفع جامع تحف
إيطالي سبعين ألف يورو لزعيم العصابة</charseq></extent>
    <ldc_scope><charseq START="196" END="244">ودفع جامع تحف
إيطالي سبعين ألف يورو لزعيم العصابة</charseq></ldc_scope>
    <anchor><charseq START="197" END="199">دفع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E10-13" ROLE="Giver">
      <extent><charseq START="201" END="215">جامع تحف
إيطالي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E12-15" ROLE="Recipient">
      <extent><charseq START="233" END="244">زعيم العصابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-V1-1" ROLE="Money">
      <extent><charseq START="217" END="230">سبعين ألف يورو</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0027-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0027-E12" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0027-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0027-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0027-EV5-1">
    <extent><charseq START="248" END="296">أوقف قسم الآثار في الشرطة الزعيم وزوجته يوم السبت</charseq></extent>
    <ldc_scope><charseq START="248" END="296">أوقف قسم الآثار في الشرطة الزعيم وزوجته يوم السبت</charseq></ldc_scope>
    <anchor><charseq START="248" END="251">أوقف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E13-17" ROLE="Agent">
      <extent><charseq START="253" END="272">قسم الآثار في الشرطة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E12-19" ROLE="Person">
      <extent><charseq START="274" END="279">الزعيم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E15-20" ROLE="Person">
      <extent><charseq START="282" END="286">زوجته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-T2-1" ROLE="Time-Within">
      <extent><charseq START="288" END="296">يوم السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0027-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0027-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0027-E18" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0027-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0027-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0027-EV6-1">
    <extent><charseq START="300" END="349">استقبلت رئيسة
بلدية إستبران المحققين في المتحف أمس</charseq></extent>
    <ldc_scope><charseq START="299" END="349">واستقبلت رئيسة
بلدية إستبران المحققين في المتحف أمس</charseq></ldc_scope>
    <anchor><charseq START="300" END="306">استقبلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E16-22" ROLE="Entity">
      <extent><charseq START="308" END="326">رئيسة
بلدية إستبران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E18-25" ROLE="Entity">
      <extent><charseq START="328" END="335">المحققين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-E2-26" ROLE="Place">
      <extent><charseq START="340" END="345">المتحف</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0027-T3-1" ROLE="Time-Within">
      <extent><charseq START="347" END="349">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
