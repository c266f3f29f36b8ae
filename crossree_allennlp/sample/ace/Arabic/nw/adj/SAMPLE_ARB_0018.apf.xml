<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0018.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0018">
<entity ID="SAMPLE_ARB_0018-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="62">جنود الحكومة</charseq></extent>
    <head><charseq START="51" END="54">جنود</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E1-12" TYPE="NOM">
    <extent><charseq START="203" END="208">الجنود</charseq></extent>
    <head><charseq START="203" END="208">الجنود</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E2" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E2-2" TYPE="NOM">
    <extent><charseq START="56" END="62">الحكومة</charseq></extent>
    <head><charseq START="56" END="62">الحكومة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E3" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E3-3" TYPE="NOM">
    <extent><charseq START="67" END="72">مهربين</charseq></extent>
    <head><charseq START="67" END="72">مهربين</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E3-14" TYPE="NOM">
    <extent><charseq START="217" END="224">المهربين</charseq></extent>
    <head><charseq START="217" END="224">المهربين</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E3-16" TYPE="PRO">
    <extent><charseq START="233" END="234">هم</charseq></extent>
    <head><charseq START="233" END="234">هم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E4" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E4-4" TYPE="NAM">
    <extent><charseq START="77" END="87">وادي سمهران</charseq></extent>
    <head><charseq START="77" END="87">وادي سمهران</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E4-5" TYPE="NOM">
    <extent><charseq START="107" END="112">الوادي</charseq></extent>
    <head><charseq START="107" END="112">الوادي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E5" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E5-6" TYPE="NOM">
    <extent><charseq START="117" END="132">غرب محافظة جلنار</charseq></extent>
    <head><charseq START="117" END="119">غرب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E6" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E6-7" TYPE="NAM">
    <extent><charseq START="121" END="132">محافظة جلنار</charseq></extent>
    <head><charseq START="121" END="132">محافظة جلنار</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E6-20" TYPE="NOM">
    <extent><charseq START="281" END="288">المحافظة</charseq></extent>
    <head><charseq START="281" END="288">المحافظة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E7" TYPE="LOC" SUBTYPE="Boundary" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E7-8" TYPE="NOM">
    <extent><charseq START="138" END="143">الحدود</charseq></extent>
    <head><charseq START="138" END="143">الحدود</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E8-9" TYPE="NOM">
    <extent><charseq START="147" END="159">ضابط في الجيش</charseq></extent>
    <head><charseq START="147" END="150">ضابط</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E8-24" TYPE="NOM">
    <extent><charseq START="327" END="332">الضابط</charseq></extent>
    <head><charseq START="327" END="332">الضابط</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E9" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E9-10" TYPE="NOM">
    <extent><charseq START="155" END="159">الجيش</charseq></extent>
    <head><charseq START="155" END="159">الجيش</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E9-22" TYPE="NOM">
    <extent><charseq START="314" END="318">الجيش</charseq></extent>
    <head><charseq START="314" END="318">الجيش</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E10-11" TYPE="NOM">
    <extent><charseq START="170" END="181">أربعة مهربين</charseq></extent>
    <head><charseq START="176" END="181">مهربين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E11" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E11-13" TYPE="NOM">
    <extent><charseq START="210" END="224">رشاشات
المهربين</charseq></extent>
    <head><charseq START="210" END="215">رشاشات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E12" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E12-15" TYPE="NOM">
    <extent><charseq START="227" END="234">شاحناتهم</charseq></extent>
    <head><charseq START="227" END="232">شاحنات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E13-17" TYPE="NOM">
    <extent><charseq START="254" END="262">الموقوفون</charseq></extent>
    <head><charseq START="254" END="262">الموقوفون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E14" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E14-18" TYPE="NOM">
    <extent><charseq START="268" END="288">سجن في عاصمة المحافظة</charseq></extent>
    <head><charseq START="268" END="270">سجن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E15-19" TYPE="NOM">
    <extent><charseq START="275" END="288">عاصمة المحافظة</charseq></extent>
    <head><charseq START="275" END="279">عاصمة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E16-21" TYPE="NOM">
    <extent><charseq START="309" END="318">قائد
الجيش</charseq></extent>
    <head><charseq START="309" END="312">قائد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E17-23" TYPE="NOM">
    <extent><charseq START="321" END="332">والدي الضابط</charseq></extent>
    <head><charseq START="321" END="325">والدي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0018-E17-26" TYPE="PRO">
    <extent><charseq START="341" END="343">هما</charseq></extent>
    <head><charseq START="341" END="343">هما</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0018-E18" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0018-E18-25" TYPE="NOM">
    <extent><charseq START="337" END="343">قريتهما</charseq></extent>
    <head><charseq START="337" END="340">قريت</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0018-T1">
  <timex2_mention ID="SAMPLE_ARB_0018-T1-1">
    <extent><charseq START="89" END="98">ليلة السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0018-T2">
  <timex2_mention ID="SAMPLE_ARB_0018-T2-1">
    <extent><charseq START="240" END="244">الفجر</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0018-T3">
  <timex2_mention ID="SAMPLE_ARB_0018-T3-1">
    <extent><charseq START="290" END="299">صباح الأحد</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0018-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R1-1">
    <extent><charseq START="51" END="62">جنود الحكومة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="62">جنود الحكومة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E2-2" ROLE="Arg-2">
      <extent><charseq START="56" END="62">الحكومة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0018-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R2-1">
    <extent><charseq START="51" END="87">جنود الحكومة مع مهربين في وادي سمهران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="62">جنود الحكومة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E4-4" ROLE="Arg-2">
      <extent><charseq START="77" END="87">وادي سمهران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0018-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R3-1">
    <extent><charseq START="107" END="132">الوادي
في غرب محافظة جلنار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E4-5" ROLE="Arg-1">
      <extent><charseq START="107" END="112">الوادي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E5-6" ROLE="Arg-2">
      <extent><charseq START="117" END="132">غرب محافظة جلنار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0018-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R4-1">
    <extent><charseq START="117" END="132">غرب محافظة جلنار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E5-6" ROLE="Arg-1">
      <extent><charseq START="117" END="132">غرب محافظة جلنار</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E6-7" ROLE="Arg-2">
      <extent><charseq START="121" END="132">محافظة جلنار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0018-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R5-1">
    <extent><charseq START="147" END="159">ضابط في الجيش</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E8-9" ROLE="Arg-1">
      <extent><charseq START="147" END="159">ضابط في الجيش</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E9-10" ROLE="Arg-2">
      <extent><charseq START="155" END="159">الجيش</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0018-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R6-1">
    <extent><charseq START="210" END="224">رشاشات
المهربين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E3-14" ROLE="Arg-1">
      <extent><charseq START="217" END="224">المهربين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E11-13" ROLE="Arg-2">
      <extent><charseq START="210" END="224">رشاشات
المهربين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0018-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R7-1">
    <extent><charseq START="227" END="234">شاحناتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E3-16" ROLE="Arg-1">
      <extent><charseq START="233" END="234">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E12-15" ROLE="Arg-2">
      <extent><charseq START="227" END="234">شاحناتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0018-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R8-1">
    <extent><charseq START="268" END="288">سجن في عاصمة المحافظة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E14-18" ROLE="Arg-1">
      <extent><charseq START="268" END="288">سجن في عاصمة المحافظة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E15-19" ROLE="Arg-2">
      <extent><charseq START="275" END="288">عاصمة المحافظة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0018-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R9-1">
    <extent><charseq START="275" END="288">عاصمة المحافظة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E15-19" ROLE="Arg-1">
      <extent><charseq START="275" END="288">عاصمة المحافظة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E6-20" ROLE="Arg-2">
      <extent><charseq START="281" END="288">المحافظة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0018-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R10-1">
    <extent><charseq START="254" END="288">الموقوفون إلى سجن في عاصمة المحافظة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E13-17" ROLE="Arg-1">
      <extent><charseq START="254" END="262">الموقوفون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E14-18" ROLE="Arg-2">
      <extent><charseq START="268" END="288">سجن في عاصمة المحافظة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0018-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R11-1">
    <extent><charseq START="309" END="318">قائد
الجيش</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E16-21" ROLE="Arg-1">
      <extent><charseq START="309" END="318">قائد
الجيش</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E9-22" ROLE="Arg-2">
      <extent><charseq START="314" END="318">الجيش</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0018-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R12-1">
    <extent><charseq START="321" END="332">والدي الضابط</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E17-23" ROLE="Arg-1">
      <extent><charseq START="321" END="332">والدي الضابط</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E8-24" ROLE="Arg-2">
      <extent><charseq START="327" END="332">الضابط</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R13" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0018-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R13-1">
    <extent><charseq START="337" END="343">قريتهما</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E17-26" ROLE="Arg-1">
      <extent><charseq START="341" END="343">هما</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E18-25" ROLE="Arg-2">
      <extent><charseq START="337" END="343">قريتهما</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0018-R14" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0018-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0018-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0018-R14-1">
    <extent><charseq START="309" END="343">قائد
الجيش بوالدي الضابط في قريتهما</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E16-21" ROLE="Arg-1">
      <extent><charseq START="309" END="318">قائد
الجيش</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0018-E18-25" ROLE="Arg-2">
      <extent><charseq START="337" END="343">قريتهما</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0018-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0018-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0018-E3" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0018-E4" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0018-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0018-EV1-1">
    <extent><charseq START="45" END="98">اشتبك جنود الحكومة مع مهربين في وادي سمهران ليلة السبت</charseq></extent>
    <ldc_scope><charseq START="45" END="98">اشتبك جنود الحكومة مع مهربين في وادي سمهران ليلة السبت</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">اشتبك</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E1-1" ROLE="Attacker">
      <extent><charseq START="51" END="62">جنود الحكومة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E3-3" ROLE="Attacker">
      <extent><charseq START="67" END="72">مهربين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E4-4" ROLE="Place">
      <extent><charseq START="77" END="87">وادي سمهران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-T1-1" ROLE="Time-Within">
      <extent><charseq START="89" END="98">ليلة السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0018-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0018-E8" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0018-EV2-1">
    <extent><charseq START="147" END="163">ضابط في الجيش قتل</charseq></extent>
    <ldc_scope><charseq START="147" END="194">ضابط في الجيش قتل وجرح أربعة مهربين خلال المعركة</charseq></ldc_scope>
    <anchor><charseq START="161" END="163">قتل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E8-9" ROLE="Victim">
      <extent><charseq START="147" END="159">ضابط في الجيش</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0018-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0018-E10" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0018-EV3-1">
    <extent><charseq START="166" END="181">جرح أربعة مهربين</charseq></extent>
    <ldc_scope><charseq START="147" END="194">ضابط في الجيش قتل وجرح أربعة مهربين خلال المعركة</charseq></ldc_scope>
    <anchor><charseq START="166" END="168">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E10-11" ROLE="Victim">
      <extent><charseq START="170" END="181">أربعة مهربين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0018-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ARB_0018-EV4-1">
    <extent><charseq START="188" END="194">المعركة</charseq></extent>
    <ldc_scope><charseq START="147" END="194">ضابط في الجيش قتل وجرح أربعة مهربين خلال المعركة</charseq></ldc_scope>
    <anchor><charseq START="188" END="194">المعركة</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0018-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0018-E13" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0018-E14" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0018-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0018-EV5-1">
    <extent><charseq START="248" END="299">اقتيد الموقوفون إلى سجن في عاصمة المحافظة صباح الأحد</charseq></extent>
    <ldc_scope><charseq START="248" END="299">اقتيد الموقوفون إلى سجن في عاصمة المحافظة صباح الأحد</charseq></ldc_scope>
    <anchor><charseq START="248" END="252">اقتيد</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E13-17" ROLE="Artifact">
      <extent><charseq START="254" END="262">الموقوفون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E14-18" ROLE="Destination">
      <extent><charseq START="268" END="288">سجن في عاصمة المحافظة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-T3-1" ROLE="Time-Within">
      <extent><charseq START="290" END="299">صباح الأحد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0018-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0018-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0018-E17" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0018-E18" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0018-EV6-1">
    <extent><charseq START="303" END="343">اجتمع قائد
الجيش بوالدي الضابط في قريتهما</charseq></extent>
    <ldc_scope><charseq START="302" END="343">واجتمع قائد
الجيش بوالدي الضابط في قريتهما</charseq></ldc_scope>
    <anchor><charseq START="303" END="307">اجتمع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E16-21" ROLE="Entity">
      <extent><charseq START="309" END="318">قائد
الجيش</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E17-23" ROLE="Entity">
      <extent><charseq START="321" END="332">والدي الضابط</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0018-E18-25" ROLE="Place">
      <extent><charseq START="337" END="343">قريتهما</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
