<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0024.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0024">
<entity ID="SAMPLE_ARB_0024-E1" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="74">طائرة تملكها شركة الباشق</charseq></extent>
    <head><charseq START="51" END="55">طائرة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E1-2" TYPE="PRO">
    <extent><charseq START="61" END="62">ها</charseq></extent>
    <head><charseq START="61" END="62">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E1-6" TYPE="NOM">
    <extent><charseq START="104" END="110">الطائرة</charseq></extent>
    <head><charseq START="104" END="110">الطائرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E2-3" TYPE="NAM">
    <extent><charseq START="64" END="74">شركة الباشق</charseq></extent>
    <head><charseq START="64" END="74">شركة الباشق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E2-11" TYPE="NAM">
    <extent><charseq START="151" END="156">الباشق</charseq></extent>
    <head><charseq START="151" END="156">الباشق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E2-13" TYPE="PRO">
    <extent><charseq START="167" END="168">ها</charseq></extent>
    <head><charseq START="167" END="168">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E2-22" TYPE="NOM">
    <extent><charseq START="295" END="300">الشركة</charseq></extent>
    <head><charseq START="295" END="300">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E3" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E3-4" TYPE="NOM">
    <extent><charseq START="79" END="95">صحراء إقليم رملان</charseq></extent>
    <head><charseq START="79" END="83">صحراء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E4" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E4-5" TYPE="NAM">
    <extent><charseq START="85" END="95">إقليم رملان</charseq></extent>
    <head><charseq START="85" END="95">إقليم رملان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E5-7" TYPE="NOM">
    <extent><charseq START="117" END="133">مهندسي شركة كندية</charseq></extent>
    <head><charseq START="117" END="122">مهندسي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E6-8" TYPE="NOM">
    <extent><charseq START="124" END="133">شركة كندية</charseq></extent>
    <head><charseq START="124" END="127">شركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E7" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E7-9" TYPE="NAM">
    <extent><charseq START="129" END="133">كندية</charseq></extent>
    <head><charseq START="129" END="133">كندية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E7-16" TYPE="NAM">
    <extent><charseq START="206" END="211">كنديين</charseq></extent>
    <head><charseq START="206" END="211">كنديين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E8" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E8-10" TYPE="NOM">
    <extent><charseq START="139" END="142">منجم</charseq></extent>
    <head><charseq START="139" END="142">منجم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E9-12" TYPE="NOM">
    <extent><charseq START="163" END="168">طيارها</charseq></extent>
    <head><charseq START="163" END="166">طيار</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E9-14" TYPE="NAM">
    <extent><charseq START="170" END="182">عادل النسراوي</charseq></extent>
    <head><charseq START="170" END="182">عادل النسراوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E9-21" TYPE="NOM">
    <extent><charseq START="276" END="281">الطيار</charseq></extent>
    <head><charseq START="276" END="281">الطيار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E10-15" TYPE="NOM">
    <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    <head><charseq START="201" END="204">ركاب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E11-17" TYPE="NOM">
    <extent><charseq START="230" END="240">مستوصف قريب</charseq></extent>
    <head><charseq START="230" END="235">مستوصف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E12-18" TYPE="NOM">
    <extent><charseq START="252" END="269">محققو هيئة الطيران</charseq></extent>
    <head><charseq START="252" END="256">محققو</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E13" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E13-19" TYPE="NOM">
    <extent><charseq START="258" END="269">هيئة الطيران</charseq></extent>
    <head><charseq START="258" END="261">هيئة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E14-20" TYPE="NOM">
    <extent><charseq START="271" END="281">شقيق الطيار</charseq></extent>
    <head><charseq START="271" END="274">شقيق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E15" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E15-23" TYPE="NOM">
    <extent><charseq START="310" END="343">مجموعة استثمارية في مدينة سنغافورة</charseq></extent>
    <head><charseq START="310" END="315">مجموعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0024-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0024-E16-24" TYPE="NOM">
    <extent><charseq START="330" END="343">مدينة سنغافورة</charseq></extent>
    <head><charseq START="330" END="334">مدينة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0024-E16-25" TYPE="NAM">
    <extent><charseq START="336" END="343">سنغافورة</charseq></extent>
    <head><charseq START="336" END="343">سنغافورة</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0024-T1">
  <timex2_mention ID="SAMPLE_ARB_0024-T1-1">
    <extent><charseq START="184" END="193">يوم الخميس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0024-T2">
  <timex2_mention ID="SAMPLE_ARB_0024-T2-1">
    <extent><charseq START="283" END="291">صباح الغد</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0024-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0024-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R1-1">
    <extent><charseq START="61" END="74">ها شركة الباشق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E2-3" ROLE="Arg-1">
      <extent><charseq START="64" END="74">شركة الباشق</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E1-2" ROLE="Arg-2">
      <extent><charseq START="61" END="62">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0024-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R2-1">
    <extent><charseq START="79" END="95">صحراء إقليم رملان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E3-4" ROLE="Arg-1">
      <extent><charseq START="79" END="95">صحراء إقليم رملان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E4-5" ROLE="Arg-2">
      <extent><charseq START="85" END="95">إقليم رملان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0024-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R3-1">
    <extent><charseq START="117" END="133">مهندسي شركة كندية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E5-7" ROLE="Arg-1">
      <extent><charseq START="117" END="133">مهندسي شركة كندية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E6-8" ROLE="Arg-2">
      <extent><charseq START="124" END="133">شركة كندية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0024-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R4-1">
    <extent><charseq START="124" END="133">شركة كندية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E6-8" ROLE="Arg-1">
      <extent><charseq START="124" END="133">شركة كندية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E7-9" ROLE="Arg-2">
      <extent><charseq START="129" END="133">كندية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0024-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R5-1">
    <extent><charseq START="163" END="168">طيارها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E9-12" ROLE="Arg-1">
      <extent><charseq START="163" END="168">طيارها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E2-13" ROLE="Arg-2">
      <extent><charseq START="167" END="168">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0024-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R6-1">
    <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E10-15" ROLE="Arg-1">
      <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E7-16" ROLE="Arg-2">
      <extent><charseq START="206" END="211">كنديين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0024-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R7-1">
    <extent><charseq START="196" END="240">خمسة ركاب كنديين
جرحوا ونقلوا إلى مستوصف قريب</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E10-15" ROLE="Arg-1">
      <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E11-17" ROLE="Arg-2">
      <extent><charseq START="230" END="240">مستوصف قريب</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0024-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R8-1">
    <extent><charseq START="252" END="269">محققو هيئة الطيران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E12-18" ROLE="Arg-1">
      <extent><charseq START="252" END="269">محققو هيئة الطيران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E13-19" ROLE="Arg-2">
      <extent><charseq START="258" END="269">هيئة الطيران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0024-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R9-1">
    <extent><charseq START="271" END="281">شقيق الطيار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E14-20" ROLE="Arg-1">
      <extent><charseq START="271" END="281">شقيق الطيار</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E9-21" ROLE="Arg-2">
      <extent><charseq START="276" END="281">الطيار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0024-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R10-1">
    <extent><charseq START="295" END="343">الشركة مملوكة
لمجموعة استثمارية في مدينة سنغافورة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E2-22" ROLE="Arg-1">
      <extent><charseq START="295" END="300">الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E15-23" ROLE="Arg-2">
      <extent><charseq START="310" END="343">مجموعة استثمارية في مدينة سنغافورة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0024-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0024-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0024-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0024-R11-1">
    <extent><charseq START="310" END="343">مجموعة استثمارية في مدينة سنغافورة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E15-23" ROLE="Arg-1">
      <extent><charseq START="310" END="343">مجموعة استثمارية في مدينة سنغافورة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0024-E16-24" ROLE="Arg-2">
      <extent><charseq START="330" END="343">مدينة سنغافورة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0024-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0024-E1" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0024-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0024-E8" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0024-EV1-1">
    <extent><charseq START="104" END="142">الطائرة
تنقل مهندسي شركة كندية إلى منجم</charseq></extent>
    <ldc_scope><charseq START="98" END="142">وكانت الطائرة
تنقل مهندسي شركة كندية إلى منجم</charseq></ldc_scope>
    <anchor><charseq START="112" END="115">تنقل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E1-6" ROLE="Vehicle">
      <extent><charseq START="104" END="110">الطائرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E5-7" ROLE="Artifact">
      <extent><charseq START="117" END="133">مهندسي شركة كندية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E8-10" ROLE="Destination">
      <extent><charseq START="139" END="142">منجم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0024-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0024-E9" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0024-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0024-EV2-1">
    <extent><charseq START="158" END="193">وفاة طيارها عادل النسراوي يوم الخميس</charseq></extent>
    <ldc_scope><charseq START="146" END="193">أكدت الباشق وفاة طيارها عادل النسراوي يوم الخميس</charseq></ldc_scope>
    <anchor><charseq START="158" END="161">وفاة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E9-12" ROLE="Victim">
      <extent><charseq START="163" END="168">طيارها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-T1-1" ROLE="Time-Within">
      <extent><charseq START="184" END="193">يوم الخميس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0024-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0024-E10" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0024-EV3-1">
    <extent><charseq START="196" END="217">خمسة ركاب كنديين
جرحوا</charseq></extent>
    <ldc_scope><charseq START="196" END="240">خمسة ركاب كنديين
جرحوا ونقلوا إلى مستوصف قريب</charseq></ldc_scope>
    <anchor><charseq START="213" END="217">جرحوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E10-15" ROLE="Victim">
      <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0024-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0024-E10" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0024-E11" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0024-EV4-1">
    <extent><charseq START="196" END="240">خمسة ركاب كنديين
جرحوا ونقلوا إلى مستوصف قريب</charseq></extent>
    <ldc_scope><charseq START="196" END="240">خمسة ركاب كنديين
جرحوا ونقلوا إلى مستوصف قريب</charseq></ldc_scope>
    <anchor><charseq START="220" END="224">نقلوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E10-15" ROLE="Artifact">
      <extent><charseq START="196" END="211">خمسة ركاب كنديين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E11-17" ROLE="Destination">
      <extent><charseq START="230" END="240">مستوصف قريب</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0024-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0024-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0024-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0024-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0024-EV5-1">
    <extent><charseq START="246" END="291">يلتقي محققو هيئة الطيران شقيق الطيار صباح الغد</charseq></extent>
    <ldc_scope><charseq START="244" END="291">وسيلتقي محققو هيئة الطيران شقيق الطيار صباح الغد</charseq></ldc_scope>
    <anchor><charseq START="246" END="250">يلتقي</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E12-18" ROLE="Entity">
      <extent><charseq START="252" END="269">محققو هيئة الطيران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-E14-20" ROLE="Entity">
      <extent><charseq START="271" END="281">شقيق الطيار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0024-T2-1" ROLE="Time-Within">
      <extent><charseq START="283" END="291">صباح الغد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
