<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0029.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0029">
<entity ID="SAMPLE_ARB_0029-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E1-1" TYPE="NAM">
    <extent><charseq START="52" END="65">مجموعة الدردار</charseq></extent>
    <head><charseq START="52" END="65">مجموعة الدردار</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E1-9" TYPE="NOM">
    <extent><charseq START="151" END="158">المجموعة</charseq></extent>
    <head><charseq START="151" END="158">المجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E1-23" TYPE="NOM">
    <extent><charseq START="311" END="318">المجموعة</charseq></extent>
    <head><charseq START="311" END="318">المجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E1-25" TYPE="PRO">
    <extent><charseq START="345" END="346">ها</charseq></extent>
    <head><charseq START="345" END="346">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E2-2" TYPE="NOM">
    <extent><charseq START="67" END="86">فرعا في بلدة ليمونان</charseq></extent>
    <head><charseq START="67" END="70">فرعا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E2-5" TYPE="NOM">
    <extent><charseq START="105" END="109">الفرع</charseq></extent>
    <head><charseq START="105" END="109">الفرع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E2-21" TYPE="NOM">
    <extent><charseq START="278" END="282">الفرع</charseq></extent>
    <head><charseq START="278" END="282">الفرع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E3-3" TYPE="NOM">
    <extent><charseq START="75" END="86">بلدة ليمونان</charseq></extent>
    <head><charseq START="75" END="78">بلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E3-4" TYPE="NAM">
    <extent><charseq START="80" END="86">ليمونان</charseq></extent>
    <head><charseq START="80" END="86">ليمونان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E3-7" TYPE="NOM">
    <extent><charseq START="126" END="131">البلدة</charseq></extent>
    <head><charseq START="126" END="131">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E3-18" TYPE="NAM">
    <extent><charseq START="236" END="242">ليمونان</charseq></extent>
    <head><charseq START="236" END="242">ليمونان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E4-6" TYPE="NOM">
    <extent><charseq START="111" END="131">أربعين شابا من البلدة</charseq></extent>
    <head><charseq START="118" END="121">شابا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E5-8" TYPE="NOM">
    <extent><charseq START="145" END="158">رئيسة المجموعة</charseq></extent>
    <head><charseq START="145" END="149">رئيسة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E5-10" TYPE="NAM">
    <extent><charseq START="160" END="171">لمى الصفصافي</charseq></extent>
    <head><charseq START="160" END="171">لمى الصفصافي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E5-13" TYPE="PRO">
    <extent><charseq START="194" END="195">ها</charseq></extent>
    <head><charseq START="194" END="195">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E5-14" TYPE="NAM">
    <extent><charseq START="206" END="213">الصفصافي</charseq></extent>
    <head><charseq START="206" END="213">الصفصافي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E6-11" TYPE="NAM">
    <extent><charseq START="181" END="186">الدوحة</charseq></extent>
    <head><charseq START="181" END="186">الدوحة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E7-12" TYPE="NOM">
    <extent><charseq START="191" END="195">ابنها</charseq></extent>
    <head><charseq START="191" END="193">ابن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E8-15" TYPE="NOM">
    <extent><charseq START="215" END="227">أصحاب المتاجر</charseq></extent>
    <head><charseq START="215" END="219">أصحاب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E9-16" TYPE="NOM">
    <extent><charseq START="221" END="227">المتاجر</charseq></extent>
    <head><charseq START="221" END="227">المتاجر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E10-17" TYPE="NOM">
    <extent><charseq START="232" END="242">سوق ليمونان</charseq></extent>
    <head><charseq START="232" END="234">سوق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E11-19" TYPE="NOM">
    <extent><charseq START="254" END="259">الباعة</charseq></extent>
    <head><charseq START="254" END="259">الباعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0029-E11-22" TYPE="PRO">
    <extent><charseq START="308" END="309">هم</charseq></extent>
    <head><charseq START="308" END="309">هم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E12-20" TYPE="NOM">
    <extent><charseq START="273" END="282">مخزن الفرع</charseq></extent>
    <head><charseq START="273" END="276">مخزن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0029-E13" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0029-E13-24" TYPE="NOM">
    <extent><charseq START="341" END="346">مصرفها</charseq></extent>
    <head><charseq START="341" END="344">مصرف</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0029-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0029-V1-1">
    <extent><charseq START="320" END="335">ثلاثمئة ألف ليرة</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0029-T1">
  <timex2_mention ID="SAMPLE_ARB_0029-T1-1">
    <extent><charseq START="88" END="97">يوم الخميس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0029-T2">
  <timex2_mention ID="SAMPLE_ARB_0029-T2-1">
    <extent><charseq START="138" END="142">الصيف</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0029-T3">
  <timex2_mention ID="SAMPLE_ARB_0029-T3-1">
    <extent><charseq START="244" END="247">مساء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0029-T4">
  <timex2_mention ID="SAMPLE_ARB_0029-T4-1">
    <extent><charseq START="348" END="350">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0029-R1" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R1-1">
    <extent><charseq START="52" END="86">مجموعة الدردار فرعا في بلدة ليمونان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E2-2" ROLE="Arg-1">
      <extent><charseq START="67" END="86">فرعا في بلدة ليمونان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E1-1" ROLE="Arg-2">
      <extent><charseq START="52" END="65">مجموعة الدردار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R2-1">
    <extent><charseq START="67" END="86">فرعا في بلدة ليمونان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E2-2" ROLE="Arg-1">
      <extent><charseq START="67" END="86">فرعا في بلدة ليمونان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E3-3" ROLE="Arg-2">
      <extent><charseq START="75" END="86">بلدة ليمونان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0029-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R3-1">
    <extent><charseq START="105" END="131">الفرع
أربعين شابا من البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E4-6" ROLE="Arg-1">
      <extent><charseq START="111" END="131">أربعين شابا من البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E2-5" ROLE="Arg-2">
      <extent><charseq START="105" END="109">الفرع</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0029-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R4-1">
    <extent><charseq START="111" END="131">أربعين شابا من البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E4-6" ROLE="Arg-1">
      <extent><charseq START="111" END="131">أربعين شابا من البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E3-7" ROLE="Arg-2">
      <extent><charseq START="126" END="131">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0029-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R5-1">
    <extent><charseq START="145" END="158">رئيسة المجموعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E5-8" ROLE="Arg-1">
      <extent><charseq START="145" END="158">رئيسة المجموعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E1-9" ROLE="Arg-2">
      <extent><charseq START="151" END="158">المجموعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0029-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R6-1">
    <extent><charseq START="191" END="195">ابنها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E5-13" ROLE="Arg-1">
      <extent><charseq START="194" END="195">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E7-12" ROLE="Arg-2">
      <extent><charseq START="191" END="195">ابنها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0029-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R7-1">
    <extent><charseq START="215" END="227">أصحاب المتاجر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E8-15" ROLE="Arg-1">
      <extent><charseq START="215" END="227">أصحاب المتاجر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E9-16" ROLE="Arg-2">
      <extent><charseq START="221" END="227">المتاجر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0029-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R8-1">
    <extent><charseq START="232" END="242">سوق ليمونان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E10-17" ROLE="Arg-1">
      <extent><charseq START="232" END="242">سوق ليمونان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E3-18" ROLE="Arg-2">
      <extent><charseq START="236" END="242">ليمونان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0029-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R9-1">
    <extent><charseq START="206" END="242">الصفصافي أصحاب المتاجر في سوق ليمونان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E5-14" ROLE="Arg-1">
      <extent><charseq START="206" END="213">الصفصافي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E10-17" ROLE="Arg-2">
      <extent><charseq START="232" END="242">سوق ليمونان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R10-1">
    <extent><charseq START="273" END="282">مخزن الفرع</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E2-21" ROLE="Arg-1">
      <extent><charseq START="278" END="282">الفرع</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E12-20" ROLE="Arg-2">
      <extent><charseq START="273" END="282">مخزن الفرع</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0029-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R11-1">
    <extent><charseq START="254" END="282">الباعة احتجوا
أمام مخزن الفرع</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E11-19" ROLE="Arg-1">
      <extent><charseq START="254" END="259">الباعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E12-20" ROLE="Arg-2">
      <extent><charseq START="273" END="282">مخزن الفرع</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0029-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0029-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0029-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0029-R12-1">
    <extent><charseq START="341" END="346">مصرفها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E13-24" ROLE="Arg-1">
      <extent><charseq START="341" END="346">مصرفها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0029-E1-25" ROLE="Arg-2">
      <extent><charseq START="345" END="346">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0029-EV1" TYPE="Business" SUBTYPE="Start-Org" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Org"/>
  <event_argument REFID="SAMPLE_ARB_0029-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0029-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0029-EV1-1">
    <extent><charseq START="45" END="97">افتتحت مجموعة الدردار فرعا في بلدة ليمونان يوم الخميس</charseq></extent>
    <ldc_scope><charseq START="45" END="97">افتتحت مجموعة الدردار فرعا في بلدة ليمونان يوم الخميس</charseq></ldc_scope>
    <anchor><charseq START="45" END="50">افتتحت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E1-1" ROLE="Agent">
      <extent><charseq START="52" END="65">مجموعة الدردار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E2-2" ROLE="Org">
      <extent><charseq START="67" END="86">فرعا في بلدة ليمونان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E3-3" ROLE="Place">
      <extent><charseq START="75" END="86">بلدة ليمونان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-T1-1" ROLE="Time-Within">
      <extent><charseq START="88" END="97">يوم الخميس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0029-EV2" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0029-E4" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0029-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0029-EV2-1">
    <extent><charseq START="101" END="142">وظف الفرع
أربعين شابا من البلدة خلال الصيف</charseq></extent>
    <ldc_scope><charseq START="100" END="142">ووظف الفرع
أربعين شابا من البلدة خلال الصيف</charseq></ldc_scope>
    <anchor><charseq START="101" END="103">وظف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E2-5" ROLE="Entity">
      <extent><charseq START="105" END="109">الفرع</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E4-6" ROLE="Person">
      <extent><charseq START="111" END="131">أربعين شابا من البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-T2-1" ROLE="Time-Within">
      <extent><charseq START="138" END="142">الصيف</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0029-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0029-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0029-E6" ROLE="Origin"/>
  <event_mention ID="SAMPLE_ARB_0029-EV3-1">
    <extent><charseq START="145" END="195">رئيسة المجموعة لمى الصفصافي جاءت من
الدوحة مع ابنها</charseq></extent>
    <ldc_scope><charseq START="145" END="195">رئيسة المجموعة لمى الصفصافي جاءت من
الدوحة مع ابنها</charseq></ldc_scope>
    <anchor><charseq START="173" END="176">جاءت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E5-8" ROLE="Artifact">
      <extent><charseq START="145" END="158">رئيسة المجموعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E7-12" ROLE="Artifact">
      <extent><charseq START="191" END="195">ابنها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E6-11" ROLE="Origin">
      <extent><charseq START="181" END="186">الدوحة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0029-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E5" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0029-E8" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0029-E10" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0029-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0029-EV4-1">
    <extent><charseq START="200" END="247">قابلت الصفصافي أصحاب المتاجر في سوق ليمونان مساء</charseq></extent>
    <ldc_scope><charseq START="199" END="247">وقابلت الصفصافي أصحاب المتاجر في سوق ليمونان مساء</charseq></ldc_scope>
    <anchor><charseq START="200" END="204">قابلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E5-14" ROLE="Entity">
      <extent><charseq START="206" END="213">الصفصافي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E8-15" ROLE="Entity">
      <extent><charseq START="215" END="227">أصحاب المتاجر</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E10-17" ROLE="Place">
      <extent><charseq START="232" END="242">سوق ليمونان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-T3-1" ROLE="Time-Within">
      <extent><charseq START="244" END="247">مساء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0029-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0029-E12" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0029-EV5-1">
    <extent><charseq START="254" END="282">الباعة احتجوا
أمام مخزن الفرع</charseq></extent>
    <ldc_scope><charseq START="250" END="299">لكن الباعة احتجوا
أمام مخزن الفرع خوفا من المنافسة</charseq></ldc_scope>
    <anchor><charseq START="261" END="266">احتجوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E11-19" ROLE="Entity">
      <extent><charseq START="254" END="259">الباعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E12-20" ROLE="Place">
      <extent><charseq START="273" END="282">مخزن الفرع</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0029-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0029-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0029-E11" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0029-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ARB_0029-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0029-EV6-1">
    <extent><charseq START="303" END="350">أقرضتهم المجموعة ثلاثمئة ألف ليرة
عبر مصرفها أمس</charseq></extent>
    <ldc_scope><charseq START="302" END="350">فأقرضتهم المجموعة ثلاثمئة ألف ليرة
عبر مصرفها أمس</charseq></ldc_scope>
    <anchor><charseq START="303" END="307">أقرضت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E1-23" ROLE="Giver">
      <extent><charseq START="311" END="318">المجموعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-E11-22" ROLE="Recipient">
      <extent><charseq START="308" END="309">هم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-V1-1" ROLE="Money">
      <extent><charseq START="320" END="335">ثلاثمئة ألف ليرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0029-T4-1" ROLE="Time-Within">
      <extent><charseq START="348" END="350">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
