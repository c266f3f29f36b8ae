<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0020.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0020">
<entity ID="SAMPLE_ARB_0020-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E1-1" TYPE="NOM">
    <extent><charseq START="55" END="70">قرى إقليم نرجسان</charseq></extent>
    <head><charseq START="55" END="57">قرى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E2" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E2-2" TYPE="NAM">
    <extent><charseq START="59" END="70">إقليم نرجسان</charseq></extent>
    <head><charseq START="59" END="70">إقليم نرجسان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0020-E2-11" TYPE="NOM">
    <extent><charseq START="169" END="175">الإقليم</charseq></extent>
    <head><charseq START="169" END="175">الإقليم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0020-E2-23" TYPE="NOM">
    <extent><charseq START="320" END="326">الإقليم</charseq></extent>
    <head><charseq START="320" END="326">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E3-3" TYPE="NOM">
    <extent><charseq START="87" END="90">معلم</charseq></extent>
    <head><charseq START="87" END="90">معلم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0020-E3-5" TYPE="PRO">
    <extent><charseq START="97" END="97">ه</charseq></extent>
    <head><charseq START="97" END="97">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E4-4" TYPE="NOM">
    <extent><charseq START="93" END="97">ابنته</charseq></extent>
    <head><charseq START="93" END="96">ابنت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E5-6" TYPE="PRO">
    <extent><charseq START="108" END="110">هما</charseq></extent>
    <head><charseq START="108" END="110">هما</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0020-E5-8" TYPE="PRO">
    <extent><charseq START="119" END="121">هما</charseq></extent>
    <head><charseq START="119" END="121">هما</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E6" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E6-7" TYPE="NOM">
    <extent><charseq START="115" END="121">منزلهما</charseq></extent>
    <head><charseq START="115" END="118">منزل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E7-9" TYPE="NOM">
    <extent><charseq START="149" END="175">ثلاثين شخصا من سكان الإقليم</charseq></extent>
    <head><charseq START="156" END="159">شخصا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E8-10" TYPE="NOM">
    <extent><charseq START="164" END="175">سكان الإقليم</charseq></extent>
    <head><charseq START="164" END="167">سكان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E9" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E9-12" TYPE="NOM">
    <extent><charseq START="179" END="191">منظمة نرويجية</charseq></extent>
    <head><charseq START="179" END="183">منظمة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0020-E9-15" TYPE="PRO">
    <extent><charseq START="204" END="205">ها</charseq></extent>
    <head><charseq START="204" END="205">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E10" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E10-13" TYPE="NAM">
    <extent><charseq START="185" END="191">نرويجية</charseq></extent>
    <head><charseq START="185" END="191">نرويجية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E11-14" TYPE="NOM">
    <extent><charseq START="199" END="205">أطباءها</charseq></extent>
    <head><charseq START="199" END="203">أطباء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E12" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E12-16" TYPE="NOM">
    <extent><charseq START="211" END="217">المنطقة</charseq></extent>
    <head><charseq START="211" END="217">المنطقة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E13-17" TYPE="NOM">
    <extent><charseq START="238" END="246">تاجر قطري</charseq></extent>
    <head><charseq START="238" END="241">تاجر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E14" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E14-18" TYPE="NAM">
    <extent><charseq START="243" END="246">قطري</charseq></extent>
    <head><charseq START="243" END="246">قطري</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E15" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E15-19" TYPE="NOM">
    <extent><charseq START="269" END="281">صندوق الإغاثة</charseq></extent>
    <head><charseq START="269" END="273">صندوق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E16" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E16-20" TYPE="NOM">
    <extent><charseq START="289" END="296">النازحون</charseq></extent>
    <head><charseq START="289" END="296">النازحون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E17" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E17-21" TYPE="NOM">
    <extent><charseq START="310" END="326">مقر
حكومة الإقليم</charseq></extent>
    <head><charseq START="310" END="312">مقر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0020-E18" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0020-E18-22" TYPE="NOM">
    <extent><charseq START="314" END="326">حكومة الإقليم</charseq></extent>
    <head><charseq START="314" END="318">حكومة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0020-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0020-V1-1">
    <extent><charseq START="248" END="263">خمسة ملايين ريال</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0020-T1">
  <timex2_mention ID="SAMPLE_ARB_0020-T1-1">
    <extent><charseq START="75" END="84">ساعة مبكرة</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0020-T2">
  <timex2_mention ID="SAMPLE_ARB_0020-T2-1">
    <extent><charseq START="123" END="125">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0020-T3">
  <timex2_mention ID="SAMPLE_ARB_0020-T3-1">
    <extent><charseq START="219" END="230">يوم الأربعاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0020-T4">
  <timex2_mention ID="SAMPLE_ARB_0020-T4-1">
    <extent><charseq START="328" END="330">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0020-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R1-1">
    <extent><charseq START="55" END="70">قرى إقليم نرجسان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E1-1" ROLE="Arg-1">
      <extent><charseq START="55" END="70">قرى إقليم نرجسان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E2-2" ROLE="Arg-2">
      <extent><charseq START="59" END="70">إقليم نرجسان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R2" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0020-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R2-1">
    <extent><charseq START="93" END="97">ابنته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E3-5" ROLE="Arg-1">
      <extent><charseq START="97" END="97">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E4-4" ROLE="Arg-2">
      <extent><charseq START="93" END="97">ابنته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0020-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R3-1">
    <extent><charseq START="115" END="121">منزلهما</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E5-8" ROLE="Arg-1">
      <extent><charseq START="119" END="121">هما</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E6-7" ROLE="Arg-2">
      <extent><charseq START="115" END="121">منزلهما</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0020-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R4-1">
    <extent><charseq START="87" END="121">معلم وابنته لقيا مصرعهما في
منزلهما</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E3-3" ROLE="Arg-1">
      <extent><charseq START="87" END="90">معلم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E6-7" ROLE="Arg-2">
      <extent><charseq START="115" END="121">منزلهما</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R5" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0020-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R5-1">
    <extent><charseq START="164" END="175">سكان الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E8-10" ROLE="Arg-1">
      <extent><charseq START="164" END="175">سكان الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E2-11" ROLE="Arg-2">
      <extent><charseq START="169" END="175">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R6" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0020-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R6-1">
    <extent><charseq START="179" END="191">منظمة نرويجية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E9-12" ROLE="Arg-1">
      <extent><charseq START="179" END="191">منظمة نرويجية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E10-13" ROLE="Arg-2">
      <extent><charseq START="185" END="191">نرويجية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0020-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R7-1">
    <extent><charseq START="199" END="205">أطباءها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E11-14" ROLE="Arg-1">
      <extent><charseq START="199" END="205">أطباءها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E9-15" ROLE="Arg-2">
      <extent><charseq START="204" END="205">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0020-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R8-1">
    <extent><charseq START="199" END="217">أطباءها إلى المنطقة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E11-14" ROLE="Arg-1">
      <extent><charseq START="199" END="205">أطباءها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E12-16" ROLE="Arg-2">
      <extent><charseq START="211" END="217">المنطقة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R9" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0020-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R9-1">
    <extent><charseq START="238" END="246">تاجر قطري</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E13-17" ROLE="Arg-1">
      <extent><charseq START="238" END="246">تاجر قطري</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E14-18" ROLE="Arg-2">
      <extent><charseq START="243" END="246">قطري</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0020-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R10-1">
    <extent><charseq START="310" END="326">مقر
حكومة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E18-22" ROLE="Arg-1">
      <extent><charseq START="314" END="326">حكومة الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E17-21" ROLE="Arg-2">
      <extent><charseq START="310" END="326">مقر
حكومة الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0020-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R11-1">
    <extent><charseq START="314" END="326">حكومة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E18-22" ROLE="Arg-1">
      <extent><charseq START="314" END="326">حكومة الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E2-23" ROLE="Arg-2">
      <extent><charseq START="320" END="326">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0020-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0020-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0020-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0020-R12-1">
    <extent><charseq START="289" END="326">النازحون مظاهرة أمام مقر
حكومة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E16-20" ROLE="Arg-1">
      <extent><charseq START="289" END="296">النازحون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0020-E17-21" ROLE="Arg-2">
      <extent><charseq START="310" END="326">مقر
حكومة الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0020-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0020-T2" ROLE="Time-Within"/>
  <event_argument REFID="SAMPLE_ARB_0020-E3" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0020-E4" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0020-E6" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0020-EV1-1">
    <extent><charseq START="87" END="125">معلم وابنته لقيا مصرعهما في
منزلهما أمس</charseq></extent>
    <ldc_scope><charseq START="87" END="125">معلم وابنته لقيا مصرعهما في
منزلهما أمس</charseq></ldc_scope>
    <anchor><charseq START="99" END="107">لقيا مصرع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0020-T2-1" ROLE="Time-Within">
      <extent><charseq START="123" END="125">أمس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E3-3" ROLE="Victim">
      <extent><charseq START="87" END="90">معلم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E4-4" ROLE="Victim">
      <extent><charseq START="93" END="97">ابنته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E6-7" ROLE="Place">
      <extent><charseq START="115" END="121">منزلهما</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0020-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0020-E7" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0020-EV2-1">
    <extent><charseq START="143" END="175">إصابة ثلاثين شخصا من سكان الإقليم</charseq></extent>
    <ldc_scope><charseq START="128" END="175">تسببت الهزة في إصابة ثلاثين شخصا من سكان الإقليم</charseq></ldc_scope>
    <anchor><charseq START="143" END="147">إصابة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E7-9" ROLE="Victim">
      <extent><charseq START="149" END="175">ثلاثين شخصا من سكان الإقليم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0020-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0020-E9" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0020-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0020-E12" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0020-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0020-EV3-1">
    <extent><charseq START="179" END="230">منظمة نرويجية أوفدت أطباءها إلى المنطقة يوم الأربعاء</charseq></extent>
    <ldc_scope><charseq START="179" END="230">منظمة نرويجية أوفدت أطباءها إلى المنطقة يوم الأربعاء</charseq></ldc_scope>
    <anchor><charseq START="193" END="197">أوفدت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E9-12" ROLE="Agent">
      <extent><charseq START="179" END="191">منظمة نرويجية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E11-14" ROLE="Artifact">
      <extent><charseq START="199" END="205">أطباءها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E12-16" ROLE="Destination">
      <extent><charseq START="211" END="217">المنطقة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-T3-1" ROLE="Time-Within">
      <extent><charseq START="219" END="230">يوم الأربعاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0020-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0020-E13" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0020-E15" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0020-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0020-EV4-1">
    <extent><charseq START="234" END="281">قدم تاجر قطري
خمسة ملايين ريال إلى صندوق الإغاثة</charseq></extent>
    <ldc_scope><charseq START="233" END="281">وقدم تاجر قطري
خمسة ملايين ريال إلى صندوق الإغاثة</charseq></ldc_scope>
    <anchor><charseq START="234" END="236">قدم</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E13-17" ROLE="Giver">
      <extent><charseq START="238" END="246">تاجر قطري</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E15-19" ROLE="Recipient">
      <extent><charseq START="269" END="281">صندوق الإغاثة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-V1-1" ROLE="Money">
      <extent><charseq START="248" END="263">خمسة ملايين ريال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0020-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0020-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0020-E17" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0020-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0020-EV5-1">
    <extent><charseq START="289" END="330">النازحون مظاهرة أمام مقر
حكومة الإقليم أمس</charseq></extent>
    <ldc_scope><charseq START="284" END="330">ونظم النازحون مظاهرة أمام مقر
حكومة الإقليم أمس</charseq></ldc_scope>
    <anchor><charseq START="298" END="303">مظاهرة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E16-20" ROLE="Entity">
      <extent><charseq START="289" END="296">النازحون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-E17-21" ROLE="Place">
      <extent><charseq START="310" END="326">مقر
حكومة الإقليم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0020-T4-1" ROLE="Time-Within">
      <extent><charseq START="328" END="330">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
