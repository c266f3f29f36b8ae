<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0013.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0013">
<entity ID="SAMPLE_ARB_0013-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="61">مزارعو قرطانة</charseq></extent>
    <head><charseq START="49" END="54">مزارعو</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E1-3" TYPE="NOM">
    <extent><charseq START="110" END="117">المحتجون</charseq></extent>
    <head><charseq START="110" END="117">المحتجون</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E1-5" TYPE="PRO">
    <extent><charseq START="126" END="127">هم</charseq></extent>
    <head><charseq START="126" END="127">هم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E1-11" TYPE="NOM">
    <extent><charseq START="170" END="179">المتظاهرين</charseq></extent>
    <head><charseq START="170" END="179">المتظاهرين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E2-2" TYPE="NAM">
    <extent><charseq START="56" END="61">قرطانة</charseq></extent>
    <head><charseq START="56" END="61">قرطانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E2-8" TYPE="NOM">
    <extent><charseq START="141" END="146">البلدة</charseq></extent>
    <head><charseq START="141" END="146">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E2-16" TYPE="NAM">
    <extent><charseq START="223" END="228">قرطانة</charseq></extent>
    <head><charseq START="223" END="228">قرطانة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E3" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E3-4" TYPE="NOM">
    <extent><charseq START="120" END="127">جراراتهم</charseq></extent>
    <head><charseq START="120" END="125">جرارات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E4" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E4-6" TYPE="NOM">
    <extent><charseq START="129" END="146">جسرا في شرق البلدة</charseq></extent>
    <head><charseq START="129" END="132">جسرا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E4-13" TYPE="NOM">
    <extent><charseq START="192" END="196">الجسر</charseq></extent>
    <head><charseq START="192" END="196">الجسر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E5" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E5-7" TYPE="NOM">
    <extent><charseq START="137" END="146">شرق البلدة</charseq></extent>
    <head><charseq START="137" END="139">شرق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E6-9" TYPE="NOM">
    <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    <head><charseq START="153" END="156">حراس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E7" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E7-10" TYPE="NOM">
    <extent><charseq START="158" END="168">شركة المياه</charseq></extent>
    <head><charseq START="158" END="161">شركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E7-19" TYPE="NOM">
    <extent><charseq START="265" END="270">الشركة</charseq></extent>
    <head><charseq START="265" END="270">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E8" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E8-12" TYPE="NOM">
    <extent><charseq START="182" END="186">العصي</charseq></extent>
    <head><charseq START="182" END="186">العصي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E9-14" TYPE="NOM">
    <extent><charseq START="200" END="208">مزارع مسن</charseq></extent>
    <head><charseq START="200" END="204">مزارع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E9-23" TYPE="NOM">
    <extent><charseq START="314" END="319">الفقيد</charseq></extent>
    <head><charseq START="314" END="319">الفقيد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E10-15" TYPE="NOM">
    <extent><charseq START="217" END="228">عيادة قرطانة</charseq></extent>
    <head><charseq START="217" END="221">عيادة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E11" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E11-17" TYPE="NOM">
    <extent><charseq START="247" END="253">السلطات</charseq></extent>
    <head><charseq START="247" END="253">السلطات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E12-18" TYPE="NOM">
    <extent><charseq START="255" END="270">حارسين من
الشركة</charseq></extent>
    <head><charseq START="255" END="260">حارسين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E13-20" TYPE="NOM">
    <extent><charseq START="295" END="306">حاكم الإقليم</charseq></extent>
    <head><charseq START="295" END="298">حاكم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E14" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E14-21" TYPE="NOM">
    <extent><charseq START="300" END="306">الإقليم</charseq></extent>
    <head><charseq START="300" END="306">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E15-22" TYPE="NOM">
    <extent><charseq START="308" END="319">أبناء الفقيد</charseq></extent>
    <head><charseq START="308" END="312">أبناء</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0013-E15-25" TYPE="PRO">
    <extent><charseq START="327" END="328">هم</charseq></extent>
    <head><charseq START="327" END="328">هم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0013-E16" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0013-E16-24" TYPE="NOM">
    <extent><charseq START="324" END="328">بيتهم</charseq></extent>
    <head><charseq START="324" END="326">بيت</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0013-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0013-V1-1">
    <extent><charseq START="278" END="288">القتل الخطأ</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0013-T1">
  <timex2_mention ID="SAMPLE_ARB_0013-T1-1">
    <extent><charseq START="92" END="100">يوم السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0013-T2">
  <timex2_mention ID="SAMPLE_ARB_0013-T2-1">
    <extent><charseq START="230" END="238">فجر الأحد</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0013-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0013-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R1-1">
    <extent><charseq START="49" END="61">مزارعو قرطانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="61">مزارعو قرطانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E2-2" ROLE="Arg-2">
      <extent><charseq START="56" END="61">قرطانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0013-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R2-1">
    <extent><charseq START="120" END="127">جراراتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E1-5" ROLE="Arg-1">
      <extent><charseq START="126" END="127">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E3-4" ROLE="Arg-2">
      <extent><charseq START="120" END="127">جراراتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0013-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R3-1">
    <extent><charseq START="129" END="146">جسرا في شرق البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E4-6" ROLE="Arg-1">
      <extent><charseq START="129" END="146">جسرا في شرق البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E5-7" ROLE="Arg-2">
      <extent><charseq START="137" END="146">شرق البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0013-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R4-1">
    <extent><charseq START="137" END="146">شرق البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E5-7" ROLE="Arg-1">
      <extent><charseq START="137" END="146">شرق البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E2-8" ROLE="Arg-2">
      <extent><charseq START="141" END="146">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0013-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R5-1">
    <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E6-9" ROLE="Arg-1">
      <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E7-10" ROLE="Arg-2">
      <extent><charseq START="158" END="168">شركة المياه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0013-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R6-1">
    <extent><charseq START="153" END="186">حراس شركة المياه
المتظاهرين بالعصي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E6-9" ROLE="Arg-1">
      <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E8-12" ROLE="Arg-2">
      <extent><charseq START="182" END="186">العصي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0013-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R7-1">
    <extent><charseq START="153" END="196">حراس شركة المياه
المتظاهرين بالعصي على الجسر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E6-9" ROLE="Arg-1">
      <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E4-13" ROLE="Arg-2">
      <extent><charseq START="192" END="196">الجسر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0013-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R8-1">
    <extent><charseq START="217" END="228">عيادة قرطانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E10-15" ROLE="Arg-1">
      <extent><charseq START="217" END="228">عيادة قرطانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E2-16" ROLE="Arg-2">
      <extent><charseq START="223" END="228">قرطانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0013-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R9-1">
    <extent><charseq START="200" END="228">مزارع مسن مات في عيادة قرطانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E9-14" ROLE="Arg-1">
      <extent><charseq START="200" END="208">مزارع مسن</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E10-15" ROLE="Arg-2">
      <extent><charseq START="217" END="228">عيادة قرطانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0013-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R10-1">
    <extent><charseq START="255" END="270">حارسين من
الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E12-18" ROLE="Arg-1">
      <extent><charseq START="255" END="270">حارسين من
الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E7-19" ROLE="Arg-2">
      <extent><charseq START="265" END="270">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0013-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R11-1">
    <extent><charseq START="295" END="306">حاكم الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E13-20" ROLE="Arg-1">
      <extent><charseq START="295" END="306">حاكم الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E14-21" ROLE="Arg-2">
      <extent><charseq START="300" END="306">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0013-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R12-1">
    <extent><charseq START="308" END="319">أبناء الفقيد</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E15-22" ROLE="Arg-1">
      <extent><charseq START="308" END="319">أبناء الفقيد</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E9-23" ROLE="Arg-2">
      <extent><charseq START="314" END="319">الفقيد</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R13" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0013-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R13-1">
    <extent><charseq START="324" END="328">بيتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E15-25" ROLE="Arg-1">
      <extent><charseq START="327" END="328">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E16-24" ROLE="Arg-2">
      <extent><charseq START="324" END="328">بيتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0013-R14" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0013-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0013-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0013-R14-1">
    <extent><charseq START="295" END="328">حاكم الإقليم أبناء الفقيد في بيتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E13-20" ROLE="Arg-1">
      <extent><charseq START="295" END="306">حاكم الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0013-E16-24" ROLE="Arg-2">
      <extent><charseq START="324" END="328">بيتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0013-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0013-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0013-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0013-EV1-1">
    <extent><charseq START="49" END="100">مزارعو قرطانة في مسيرة ضد رفع أسعار المياه يوم السبت</charseq></extent>
    <ldc_scope><charseq START="45" END="100">خرج مزارعو قرطانة في مسيرة ضد رفع أسعار المياه يوم السبت</charseq></ldc_scope>
    <anchor><charseq START="66" END="70">مسيرة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E1-1" ROLE="Entity">
      <extent><charseq START="49" END="61">مزارعو قرطانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-T1-1" ROLE="Time-Within">
      <extent><charseq START="92" END="100">يوم السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0013-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0013-E6" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0013-E1" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0013-E8" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0013-E4" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0013-EV2-1">
    <extent><charseq START="149" END="196">ضرب حراس شركة المياه
المتظاهرين بالعصي على الجسر</charseq></extent>
    <ldc_scope><charseq START="149" END="196">ضرب حراس شركة المياه
المتظاهرين بالعصي على الجسر</charseq></ldc_scope>
    <anchor><charseq START="149" END="151">ضرب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E6-9" ROLE="Attacker">
      <extent><charseq START="153" END="168">حراس شركة المياه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E1-11" ROLE="Target">
      <extent><charseq START="170" END="179">المتظاهرين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E8-12" ROLE="Instrument">
      <extent><charseq START="182" END="186">العصي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E4-13" ROLE="Place">
      <extent><charseq START="192" END="196">الجسر</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0013-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0013-E9" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0013-E10" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0013-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0013-EV3-1">
    <extent><charseq START="200" END="238">مزارع مسن مات في عيادة قرطانة فجر الأحد</charseq></extent>
    <ldc_scope><charseq START="200" END="238">مزارع مسن مات في عيادة قرطانة فجر الأحد</charseq></ldc_scope>
    <anchor><charseq START="210" END="212">مات</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E9-14" ROLE="Victim">
      <extent><charseq START="200" END="208">مزارع مسن</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E10-15" ROLE="Place">
      <extent><charseq START="217" END="228">عيادة قرطانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-T2-1" ROLE="Time-Within">
      <extent><charseq START="230" END="238">فجر الأحد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0013-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0013-E11" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0013-E12" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0013-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0013-EV4-1">
    <extent><charseq START="242" END="288">سجنت السلطات حارسين من
الشركة بتهمة القتل الخطأ</charseq></extent>
    <ldc_scope><charseq START="241" END="288">وسجنت السلطات حارسين من
الشركة بتهمة القتل الخطأ</charseq></ldc_scope>
    <anchor><charseq START="242" END="245">سجنت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E11-17" ROLE="Agent">
      <extent><charseq START="247" END="253">السلطات</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E12-18" ROLE="Person">
      <extent><charseq START="255" END="270">حارسين من
الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-V1-1" ROLE="Crime">
      <extent><charseq START="278" END="288">القتل الخطأ</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0013-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0013-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0013-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0013-E16" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0013-EV5-1">
    <extent><charseq START="291" END="328">زار حاكم الإقليم أبناء الفقيد في بيتهم</charseq></extent>
    <ldc_scope><charseq START="291" END="328">زار حاكم الإقليم أبناء الفقيد في بيتهم</charseq></ldc_scope>
    <anchor><charseq START="291" END="293">زار</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E13-20" ROLE="Entity">
      <extent><charseq START="295" END="306">حاكم الإقليم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E15-22" ROLE="Entity">
      <extent><charseq START="308" END="319">أبناء الفقيد</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0013-E16-24" ROLE="Place">
      <extent><charseq START="324" END="328">بيتهم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
