<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0011.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0011">
<entity ID="SAMPLE_ARB_0011-E1" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E1-1" TYPE="NOM">
    <extent><charseq START="52" END="56">قنبلة</charseq></extent>
    <head><charseq START="52" END="56">قنبلة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E2-2" TYPE="NOM">
    <extent><charseq START="61" END="84">محطة قطارات ببلدة فرزانة</charseq></extent>
    <head><charseq START="61" END="64">محطة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E2-8" TYPE="NOM">
    <extent><charseq START="133" END="138">المحطة</charseq></extent>
    <head><charseq START="133" END="138">المحطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E3-3" TYPE="NOM">
    <extent><charseq START="74" END="84">بلدة فرزانة</charseq></extent>
    <head><charseq START="74" END="77">بلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E3-4" TYPE="NAM">
    <extent><charseq START="79" END="84">فرزانة</charseq></extent>
    <head><charseq START="79" END="84">فرزانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E3-17" TYPE="NOM">
    <extent><charseq START="227" END="232">البلدة</charseq></extent>
    <head><charseq START="227" END="232">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E4-5" TYPE="NOM">
    <extent><charseq START="103" END="122">موظفان في
هيئة السكك</charseq></extent>
    <head><charseq START="103" END="108">موظفان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E5" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E5-6" TYPE="NOM">
    <extent><charseq START="113" END="122">هيئة السكك</charseq></extent>
    <head><charseq START="113" END="116">هيئة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E5-23" TYPE="NOM">
    <extent><charseq START="294" END="299">الهيئة</charseq></extent>
    <head><charseq START="294" END="299">الهيئة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E5-25" TYPE="PRO">
    <extent><charseq START="310" END="311">ها</charseq></extent>
    <head><charseq START="310" END="311">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E6" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E6-7" TYPE="NOM">
    <extent><charseq START="128" END="138">رصيف المحطة</charseq></extent>
    <head><charseq START="128" END="131">رصيف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E7-9" TYPE="NOM">
    <extent><charseq START="166" END="175">مسافر تركي</charseq></extent>
    <head><charseq START="166" END="170">مسافر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E7-12" TYPE="PRO">
    <extent><charseq START="183" END="183">ه</charseq></extent>
    <head><charseq START="183" END="183">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E8-10" TYPE="NAM">
    <extent><charseq START="172" END="175">تركي</charseq></extent>
    <head><charseq START="172" END="175">تركي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E9-11" TYPE="NOM">
    <extent><charseq START="178" END="183">والدته</charseq></extent>
    <head><charseq START="178" END="182">والدت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E10-13" TYPE="NOM">
    <extent><charseq START="187" END="196">قوات الأمن</charseq></extent>
    <head><charseq START="187" END="190">قوات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E11-14" TYPE="NOM">
    <extent><charseq START="203" END="208">الركاب</charseq></extent>
    <head><charseq START="203" END="208">الركاب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E12" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E12-15" TYPE="NOM">
    <extent><charseq START="214" END="232">مدرسة في وسط البلدة</charseq></extent>
    <head><charseq START="214" END="218">مدرسة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E13" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E13-16" TYPE="NOM">
    <extent><charseq START="223" END="232">وسط البلدة</charseq></extent>
    <head><charseq START="223" END="225">وسط</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E14-18" TYPE="NOM">
    <extent><charseq START="244" END="248">مشتبه</charseq></extent>
    <head><charseq START="244" END="248">مشتبه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0011-E14-21" TYPE="PRO">
    <extent><charseq START="260" END="260">ه</charseq></extent>
    <head><charseq START="260" END="260">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E15-19" TYPE="NOM">
    <extent><charseq START="253" END="260">منزل
عمه</charseq></extent>
    <head><charseq START="253" END="256">منزل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E16-20" TYPE="NOM">
    <extent><charseq START="258" END="260">عمه</charseq></extent>
    <head><charseq START="258" END="259">عم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E17" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E17-22" TYPE="NOM">
    <extent><charseq START="282" END="299">متحدثة باسم الهيئة</charseq></extent>
    <head><charseq START="282" END="287">متحدثة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0011-E18" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0011-E18-24" TYPE="NOM">
    <extent><charseq START="304" END="311">قطاراتها</charseq></extent>
    <head><charseq START="304" END="309">قطارات</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0011-T1">
  <timex2_mention ID="SAMPLE_ARB_0011-T1-1">
    <extent><charseq START="86" END="95">صباح الأحد</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0011-T2">
  <timex2_mention ID="SAMPLE_ARB_0011-T2-1">
    <extent><charseq START="262" END="273">ليلة الاثنين</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0011-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0011-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R1-1">
    <extent><charseq START="61" END="84">محطة قطارات ببلدة فرزانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E2-2" ROLE="Arg-1">
      <extent><charseq START="61" END="84">محطة قطارات ببلدة فرزانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E3-3" ROLE="Arg-2">
      <extent><charseq START="74" END="84">بلدة فرزانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0011-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R2-1">
    <extent><charseq START="103" END="122">موظفان في
هيئة السكك</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E4-5" ROLE="Arg-1">
      <extent><charseq START="103" END="122">موظفان في
هيئة السكك</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E5-6" ROLE="Arg-2">
      <extent><charseq START="113" END="122">هيئة السكك</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0011-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R3-1">
    <extent><charseq START="128" END="138">رصيف المحطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E6-7" ROLE="Arg-1">
      <extent><charseq START="128" END="138">رصيف المحطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E2-8" ROLE="Arg-2">
      <extent><charseq START="133" END="138">المحطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0011-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R4-1">
    <extent><charseq START="103" END="138">موظفان في
هيئة السكك على رصيف المحطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E4-5" ROLE="Arg-1">
      <extent><charseq START="103" END="122">موظفان في
هيئة السكك</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E6-7" ROLE="Arg-2">
      <extent><charseq START="128" END="138">رصيف المحطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R5" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R5-1">
    <extent><charseq START="166" END="175">مسافر تركي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E7-9" ROLE="Arg-1">
      <extent><charseq START="166" END="175">مسافر تركي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E8-10" ROLE="Arg-2">
      <extent><charseq START="172" END="175">تركي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R6-1">
    <extent><charseq START="178" END="183">والدته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E7-12" ROLE="Arg-1">
      <extent><charseq START="183" END="183">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E9-11" ROLE="Arg-2">
      <extent><charseq START="178" END="183">والدته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0011-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R7-1">
    <extent><charseq START="214" END="232">مدرسة في وسط البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E12-15" ROLE="Arg-1">
      <extent><charseq START="214" END="232">مدرسة في وسط البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E13-16" ROLE="Arg-2">
      <extent><charseq START="223" END="232">وسط البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0011-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R8-1">
    <extent><charseq START="223" END="232">وسط البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E13-16" ROLE="Arg-1">
      <extent><charseq START="223" END="232">وسط البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E3-17" ROLE="Arg-2">
      <extent><charseq START="227" END="232">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0011-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R9-1">
    <extent><charseq START="203" END="232">الركاب إلى مدرسة في وسط البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E11-14" ROLE="Arg-1">
      <extent><charseq START="203" END="208">الركاب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E12-15" ROLE="Arg-2">
      <extent><charseq START="214" END="232">مدرسة في وسط البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R10" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0011-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R10-1">
    <extent><charseq START="258" END="260">عمه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E14-21" ROLE="Arg-1">
      <extent><charseq START="260" END="260">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E16-20" ROLE="Arg-2">
      <extent><charseq START="258" END="260">عمه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R11" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0011-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R11-1">
    <extent><charseq START="253" END="260">منزل
عمه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E16-20" ROLE="Arg-1">
      <extent><charseq START="258" END="260">عمه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E15-19" ROLE="Arg-2">
      <extent><charseq START="253" END="260">منزل
عمه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0011-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R12-1">
    <extent><charseq START="244" END="260">مشتبه في منزل
عمه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E14-18" ROLE="Arg-1">
      <extent><charseq START="244" END="248">مشتبه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E15-19" ROLE="Arg-2">
      <extent><charseq START="253" END="260">منزل
عمه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0011-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R13-1">
    <extent><charseq START="282" END="299">متحدثة باسم الهيئة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E17-22" ROLE="Arg-1">
      <extent><charseq START="282" END="299">متحدثة باسم الهيئة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E5-23" ROLE="Arg-2">
      <extent><charseq START="294" END="299">الهيئة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0011-R14" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0011-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0011-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0011-R14-1">
    <extent><charseq START="304" END="311">قطاراتها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E5-25" ROLE="Arg-1">
      <extent><charseq START="310" END="311">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0011-E18-24" ROLE="Arg-2">
      <extent><charseq START="304" END="311">قطاراتها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0011-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0011-E1" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0011-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0011-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0011-EV1-1">
    <extent><charseq START="45" END="95">انفجرت قنبلة في محطة قطارات ببلدة فرزانة صباح الأحد</charseq></extent>
    <ldc_scope><charseq START="45" END="95">انفجرت قنبلة في محطة قطارات ببلدة فرزانة صباح الأحد</charseq></ldc_scope>
    <anchor><charseq START="45" END="50">انفجرت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E1-1" ROLE="Instrument">
      <extent><charseq START="52" END="56">قنبلة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E2-2" ROLE="Place">
      <extent><charseq START="61" END="84">محطة قطارات ببلدة فرزانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-T1-1" ROLE="Time-Within">
      <extent><charseq START="86" END="95">صباح الأحد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0011-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0011-E4" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0011-E6" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0011-EV2-1">
    <extent><charseq START="99" END="138">قتل موظفان في
هيئة السكك على رصيف المحطة</charseq></extent>
    <ldc_scope><charseq START="98" END="138">وقتل موظفان في
هيئة السكك على رصيف المحطة</charseq></ldc_scope>
    <anchor><charseq START="99" END="101">قتل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E4-5" ROLE="Victim">
      <extent><charseq START="103" END="122">موظفان في
هيئة السكك</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E6-7" ROLE="Place">
      <extent><charseq START="128" END="138">رصيف المحطة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0011-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ARB_0011-EV3-1">
    <extent><charseq START="146" END="152">التفجير</charseq></extent>
    <ldc_scope><charseq START="141" END="183">أسفر التفجير أيضا عن جرح مسافر تركي
ووالدته</charseq></ldc_scope>
    <anchor><charseq START="146" END="152">التفجير</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0011-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0011-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0011-E9" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0011-EV4-1">
    <extent><charseq START="162" END="183">جرح مسافر تركي
ووالدته</charseq></extent>
    <ldc_scope><charseq START="141" END="183">أسفر التفجير أيضا عن جرح مسافر تركي
ووالدته</charseq></ldc_scope>
    <anchor><charseq START="162" END="164">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E7-9" ROLE="Victim">
      <extent><charseq START="166" END="175">مسافر تركي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E9-11" ROLE="Victim">
      <extent><charseq START="178" END="183">والدته</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0011-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0011-E10" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0011-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0011-E12" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0011-EV5-1">
    <extent><charseq START="187" END="232">قوات الأمن أجلت الركاب إلى مدرسة في وسط البلدة</charseq></extent>
    <ldc_scope><charseq START="187" END="232">قوات الأمن أجلت الركاب إلى مدرسة في وسط البلدة</charseq></ldc_scope>
    <anchor><charseq START="198" END="201">أجلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E10-13" ROLE="Agent">
      <extent><charseq START="187" END="196">قوات الأمن</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E11-14" ROLE="Artifact">
      <extent><charseq START="203" END="208">الركاب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E12-15" ROLE="Destination">
      <extent><charseq START="214" END="232">مدرسة في وسط البلدة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0011-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0011-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0011-E15" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0011-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0011-EV6-1">
    <extent><charseq START="236" END="273">قبض على مشتبه في منزل
عمه ليلة الاثنين</charseq></extent>
    <ldc_scope><charseq START="235" END="273">وقبض على مشتبه في منزل
عمه ليلة الاثنين</charseq></ldc_scope>
    <anchor><charseq START="236" END="238">قبض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E14-18" ROLE="Person">
      <extent><charseq START="244" END="248">مشتبه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-E15-19" ROLE="Place">
      <extent><charseq START="253" END="260">منزل
عمه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0011-T2-1" ROLE="Time-Within">
      <extent><charseq START="262" END="273">ليلة الاثنين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
