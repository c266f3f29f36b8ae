<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0007.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0007">
<entity ID="SAMPLE_ARB_0007-E1" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E1-1" TYPE="NOM">
    <extent><charseq START="52" END="75">حافلة شركة الغزال الأزرق</charseq></extent>
    <head><charseq START="52" END="56">حافلة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E1-5" TYPE="NOM">
    <extent><charseq START="103" END="109">الحافلة</charseq></extent>
    <head><charseq START="103" END="109">الحافلة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E1-11" TYPE="PRO">
    <extent><charseq START="159" END="160">ها</charseq></extent>
    <head><charseq START="159" END="160">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E2-2" TYPE="NAM">
    <extent><charseq START="58" END="75">شركة الغزال الأزرق</charseq></extent>
    <head><charseq START="58" END="75">شركة الغزال الأزرق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E2-19" TYPE="NOM">
    <extent><charseq START="266" END="271">الشركة</charseq></extent>
    <head><charseq START="266" END="271">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E2-22" TYPE="NOM">
    <extent><charseq START="315" END="324">شركة النقل</charseq></extent>
    <head><charseq START="315" END="318">شركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E3" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E3-3" TYPE="NOM">
    <extent><charseq START="81" END="93">طريق في سرفيل</charseq></extent>
    <head><charseq START="81" END="84">طريق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E4-4" TYPE="NAM">
    <extent><charseq START="89" END="93">سرفيل</charseq></extent>
    <head><charseq START="89" END="93">سرفيل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E5-6" TYPE="NOM">
    <extent><charseq START="115" END="126">سياحا ألمانا</charseq></extent>
    <head><charseq START="115" END="119">سياحا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E6-7" TYPE="NAM">
    <extent><charseq START="121" END="126">ألمانا</charseq></extent>
    <head><charseq START="121" END="126">ألمانا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E7" TYPE="FAC" SUBTYPE="Airport" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E7-8" TYPE="NOM">
    <extent><charseq START="131" END="136">المطار</charseq></extent>
    <head><charseq START="131" END="136">المطار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E8" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E8-9" TYPE="NOM">
    <extent><charseq START="142" END="147">الساحل</charseq></extent>
    <head><charseq START="142" END="147">الساحل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E9-10" TYPE="NOM">
    <extent><charseq START="155" END="160">سائقها</charseq></extent>
    <head><charseq START="155" END="158">سائق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E9-12" TYPE="NAM">
    <extent><charseq START="162" END="174">مراد
الحلفاني</charseq></extent>
    <head><charseq START="162" END="174">مراد
الحلفاني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E10-13" TYPE="NOM">
    <extent><charseq START="179" END="186">المستشفى</charseq></extent>
    <head><charseq START="179" END="186">المستشفى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E11-14" TYPE="NOM">
    <extent><charseq START="200" END="204">سائحة</charseq></extent>
    <head><charseq START="200" END="204">سائحة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0007-E11-16" TYPE="PRO">
    <extent><charseq START="210" END="211">ها</charseq></extent>
    <head><charseq START="210" END="211">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E12-15" TYPE="NOM">
    <extent><charseq START="207" END="211">زوجها</charseq></extent>
    <head><charseq START="207" END="209">زوج</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E13-17" TYPE="NOM">
    <extent><charseq START="247" END="254">المحققون</charseq></extent>
    <head><charseq START="247" END="254">المحققون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E14-18" TYPE="NOM">
    <extent><charseq START="256" END="271">مسؤولا في
الشركة</charseq></extent>
    <head><charseq START="256" END="261">مسؤولا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E15" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E15-20" TYPE="NOM">
    <extent><charseq START="301" END="313">مجموعة من دبي</charseq></extent>
    <head><charseq START="301" END="306">مجموعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0007-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0007-E16-21" TYPE="NAM">
    <extent><charseq START="311" END="313">دبي</charseq></extent>
    <head><charseq START="311" END="313">دبي</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0007-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0007-V1-1">
    <extent><charseq START="279" END="292">الإهمال الجسيم</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0007-T1">
  <timex2_mention ID="SAMPLE_ARB_0007-T1-1">
    <extent><charseq START="188" END="196">ظهر السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0007-T2">
  <timex2_mention ID="SAMPLE_ARB_0007-T2-1">
    <extent><charseq START="235" END="237">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0007-T3">
  <timex2_mention ID="SAMPLE_ARB_0007-T3-1">
    <extent><charseq START="330" END="334">عامين</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0007-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R1-1">
    <extent><charseq START="52" END="75">حافلة شركة الغزال الأزرق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E2-2" ROLE="Arg-1">
      <extent><charseq START="58" END="75">شركة الغزال الأزرق</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E1-1" ROLE="Arg-2">
      <extent><charseq START="52" END="75">حافلة شركة الغزال الأزرق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0007-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R2-1">
    <extent><charseq START="81" END="93">طريق في سرفيل</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E3-3" ROLE="Arg-1">
      <extent><charseq START="81" END="93">طريق في سرفيل</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E4-4" ROLE="Arg-2">
      <extent><charseq START="89" END="93">سرفيل</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0007-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R3-1">
    <extent><charseq START="115" END="126">سياحا ألمانا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E5-6" ROLE="Arg-1">
      <extent><charseq START="115" END="126">سياحا ألمانا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E6-7" ROLE="Arg-2">
      <extent><charseq START="121" END="126">ألمانا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0007-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R4-1">
    <extent><charseq START="155" END="160">سائقها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E9-10" ROLE="Arg-1">
      <extent><charseq START="155" END="160">سائقها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E1-11" ROLE="Arg-2">
      <extent><charseq START="159" END="160">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0007-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R5-1">
    <extent><charseq START="155" END="186">سائقها مراد
الحلفاني في المستشفى</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E9-10" ROLE="Arg-1">
      <extent><charseq START="155" END="160">سائقها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E10-13" ROLE="Arg-2">
      <extent><charseq START="179" END="186">المستشفى</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0007-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R6-1">
    <extent><charseq START="207" END="211">زوجها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E11-16" ROLE="Arg-1">
      <extent><charseq START="210" END="211">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E12-15" ROLE="Arg-2">
      <extent><charseq START="207" END="211">زوجها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0007-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R7-1">
    <extent><charseq START="256" END="271">مسؤولا في
الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E14-18" ROLE="Arg-1">
      <extent><charseq START="256" END="271">مسؤولا في
الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E2-19" ROLE="Arg-2">
      <extent><charseq START="266" END="271">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R8" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0007-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R8-1">
    <extent><charseq START="301" END="313">مجموعة من دبي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E15-20" ROLE="Arg-1">
      <extent><charseq START="301" END="313">مجموعة من دبي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E16-21" ROLE="Arg-2">
      <extent><charseq START="311" END="313">دبي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0007-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0007-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0007-R9-1">
    <extent><charseq START="301" END="324">مجموعة من دبي شركة النقل</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E2-22" ROLE="Arg-1">
      <extent><charseq START="315" END="324">شركة النقل</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0007-E15-20" ROLE="Arg-2">
      <extent><charseq START="301" END="313">مجموعة من دبي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0007-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0007-E1" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0007-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0007-E7" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ARB_0007-E8" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0007-EV1-1">
    <extent><charseq START="103" END="147">الحافلة تقل سياحا ألمانا من المطار إلى الساحل</charseq></extent>
    <ldc_scope><charseq START="97" END="147">وكانت الحافلة تقل سياحا ألمانا من المطار إلى الساحل</charseq></ldc_scope>
    <anchor><charseq START="111" END="113">تقل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E1-5" ROLE="Vehicle">
      <extent><charseq START="103" END="109">الحافلة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E5-6" ROLE="Artifact">
      <extent><charseq START="115" END="126">سياحا ألمانا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E7-8" ROLE="Origin">
      <extent><charseq START="131" END="136">المطار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E8-9" ROLE="Destination">
      <extent><charseq START="142" END="147">الساحل</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0007-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0007-E9" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0007-E10" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0007-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0007-EV2-1">
    <extent><charseq START="150" END="196">توفي سائقها مراد
الحلفاني في المستشفى ظهر السبت</charseq></extent>
    <ldc_scope><charseq START="150" END="196">توفي سائقها مراد
الحلفاني في المستشفى ظهر السبت</charseq></ldc_scope>
    <anchor><charseq START="150" END="153">توفي</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E9-10" ROLE="Victim">
      <extent><charseq START="155" END="160">سائقها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E10-13" ROLE="Place">
      <extent><charseq START="179" END="186">المستشفى</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-T1-1" ROLE="Time-Within">
      <extent><charseq START="188" END="196">ظهر السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0007-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0007-E11" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0007-E12" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0007-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0007-EV3-1">
    <extent><charseq START="200" END="237">سائحة وزوجها أصيبا بكسور في الحادث أمس</charseq></extent>
    <ldc_scope><charseq START="200" END="237">سائحة وزوجها أصيبا بكسور في الحادث أمس</charseq></ldc_scope>
    <anchor><charseq START="213" END="217">أصيبا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E11-14" ROLE="Victim">
      <extent><charseq START="200" END="204">سائحة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E12-15" ROLE="Victim">
      <extent><charseq START="207" END="211">زوجها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-T2-1" ROLE="Time-Within">
      <extent><charseq START="235" END="237">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0007-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0007-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0007-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0007-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0007-EV4-1">
    <extent><charseq START="241" END="292">احتجز المحققون مسؤولا في
الشركة بتهمة الإهمال الجسيم</charseq></extent>
    <ldc_scope><charseq START="240" END="292">واحتجز المحققون مسؤولا في
الشركة بتهمة الإهمال الجسيم</charseq></ldc_scope>
    <anchor><charseq START="241" END="245">احتجز</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E13-17" ROLE="Agent">
      <extent><charseq START="247" END="254">المحققون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-E14-18" ROLE="Person">
      <extent><charseq START="256" END="271">مسؤولا في
الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0007-V1-1" ROLE="Crime">
      <extent><charseq START="279" END="292">الإهمال الجسيم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
