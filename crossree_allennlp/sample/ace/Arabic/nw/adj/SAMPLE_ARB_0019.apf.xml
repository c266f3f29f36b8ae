<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0019.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0019">
<entity ID="SAMPLE_ARB_0019-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="66">ممرضات مستشفى البيلسان</charseq></extent>
    <head><charseq START="45" END="50">ممرضات</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E1-20" TYPE="NOM">
    <extent><charseq START="263" END="270">الممرضات</charseq></extent>
    <head><charseq START="263" END="270">الممرضات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E2" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E2-2" TYPE="NAM">
    <extent><charseq START="52" END="66">مستشفى البيلسان</charseq></extent>
    <head><charseq START="52" END="66">مستشفى البيلسان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E2-5" TYPE="NOM">
    <extent><charseq START="112" END="119">المستشفى</charseq></extent>
    <head><charseq START="112" END="119">المستشفى</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E2-22" TYPE="NOM">
    <extent><charseq START="297" END="304">المستشفى</charseq></extent>
    <head><charseq START="297" END="304">المستشفى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E3-3" TYPE="NOM">
    <extent><charseq START="78" END="90">حديقة ياقوتان</charseq></extent>
    <head><charseq START="78" END="82">حديقة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E4-4" TYPE="NAM">
    <extent><charseq START="84" END="90">ياقوتان</charseq></extent>
    <head><charseq START="84" END="90">ياقوتان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E4-13" TYPE="NOM">
    <extent><charseq START="213" END="218">البلدة</charseq></extent>
    <head><charseq START="213" END="218">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E5" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E5-6" TYPE="NOM">
    <extent><charseq START="125" END="147">مؤسسة طبية تعمل من جنيف</charseq></extent>
    <head><charseq START="125" END="129">مؤسسة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E5-19" TYPE="NOM">
    <extent><charseq START="252" END="258">المؤسسة</charseq></extent>
    <head><charseq START="252" END="258">المؤسسة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E6-7" TYPE="NAM">
    <extent><charseq START="144" END="147">جنيف</charseq></extent>
    <head><charseq START="144" END="147">جنيف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E7-8" TYPE="NOM">
    <extent><charseq START="173" END="176">مريض</charseq></extent>
    <head><charseq START="173" END="176">مريض</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E7-14" TYPE="NOM">
    <extent><charseq START="220" END="226">المعتدي</charseq></extent>
    <head><charseq START="220" END="226">المعتدي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0019-E7-17" TYPE="PRO">
    <extent><charseq START="238" END="238">ه</charseq></extent>
    <head><charseq START="238" END="238">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E8-9" TYPE="NOM">
    <extent><charseq START="178" END="190">ممرضة فلبينية</charseq></extent>
    <head><charseq START="178" END="182">ممرضة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E9" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E9-10" TYPE="NAM">
    <extent><charseq START="184" END="190">فلبينية</charseq></extent>
    <head><charseq START="184" END="190">فلبينية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E10" TYPE="WEA" SUBTYPE="Sharp" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E10-11" TYPE="NOM">
    <extent><charseq START="193" END="196">خنجر</charseq></extent>
    <head><charseq START="193" END="196">خنجر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E11" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E11-12" TYPE="NOM">
    <extent><charseq START="208" END="218">شرطة البلدة</charseq></extent>
    <head><charseq START="208" END="211">شرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E12" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E12-15" TYPE="NOM">
    <extent><charseq START="231" END="238">شقة أخته</charseq></extent>
    <head><charseq START="231" END="233">شقة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E13-16" TYPE="NOM">
    <extent><charseq START="235" END="238">أخته</charseq></extent>
    <head><charseq START="235" END="237">أخت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E14-18" TYPE="NOM">
    <extent><charseq START="247" END="258">مدير المؤسسة</charseq></extent>
    <head><charseq START="247" END="250">مدير</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E15" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E15-21" TYPE="NOM">
    <extent><charseq START="275" END="284">قاعة مغلقة</charseq></extent>
    <head><charseq START="275" END="278">قاعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0019-E16" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0019-E16-23" TYPE="NOM">
    <extent><charseq START="316" END="324">عشرة حراس</charseq></extent>
    <head><charseq START="321" END="324">حراس</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0019-T1">
  <timex2_mention ID="SAMPLE_ARB_0019-T1-1">
    <extent><charseq START="92" END="102">صباح الخميس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0019-T2">
  <timex2_mention ID="SAMPLE_ARB_0019-T2-1">
    <extent><charseq START="286" END="288">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0019-T3">
  <timex2_mention ID="SAMPLE_ARB_0019-T3-1">
    <extent><charseq START="329" END="342">الأسبوع المقبل</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0019-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0019-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R1-1">
    <extent><charseq START="45" END="66">ممرضات مستشفى البيلسان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="66">ممرضات مستشفى البيلسان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E2-2" ROLE="Arg-2">
      <extent><charseq START="52" END="66">مستشفى البيلسان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0019-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R2-1">
    <extent><charseq START="78" END="90">حديقة ياقوتان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E3-3" ROLE="Arg-1">
      <extent><charseq START="78" END="90">حديقة ياقوتان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E4-4" ROLE="Arg-2">
      <extent><charseq START="84" END="90">ياقوتان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0019-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R3-1">
    <extent><charseq START="45" END="90">ممرضات مستشفى البيلسان اعتصمن في حديقة ياقوتان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="66">ممرضات مستشفى البيلسان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E3-3" ROLE="Arg-2">
      <extent><charseq START="78" END="90">حديقة ياقوتان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0019-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R4-1">
    <extent><charseq START="112" END="147">المستشفى إلى مؤسسة طبية تعمل من جنيف</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E2-5" ROLE="Arg-1">
      <extent><charseq START="112" END="119">المستشفى</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E5-6" ROLE="Arg-2">
      <extent><charseq START="125" END="147">مؤسسة طبية تعمل من جنيف</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R5" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0019-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R5-1">
    <extent><charseq START="125" END="147">مؤسسة طبية تعمل من جنيف</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E5-6" ROLE="Arg-1">
      <extent><charseq START="125" END="147">مؤسسة طبية تعمل من جنيف</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E6-7" ROLE="Arg-2">
      <extent><charseq START="144" END="147">جنيف</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0019-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R6-1">
    <extent><charseq START="178" END="190">ممرضة فلبينية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E8-9" ROLE="Arg-1">
      <extent><charseq START="178" END="190">ممرضة فلبينية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E9-10" ROLE="Arg-2">
      <extent><charseq START="184" END="190">فلبينية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0019-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R7-1">
    <extent><charseq START="173" END="196">مريض ممرضة فلبينية بخنجر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E7-8" ROLE="Arg-1">
      <extent><charseq START="173" END="176">مريض</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E10-11" ROLE="Arg-2">
      <extent><charseq START="193" END="196">خنجر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0019-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R8-1">
    <extent><charseq START="208" END="218">شرطة البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E11-12" ROLE="Arg-1">
      <extent><charseq START="208" END="218">شرطة البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E4-13" ROLE="Arg-2">
      <extent><charseq START="213" END="218">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0019-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R9-1">
    <extent><charseq START="235" END="238">أخته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E7-17" ROLE="Arg-1">
      <extent><charseq START="238" END="238">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E13-16" ROLE="Arg-2">
      <extent><charseq START="235" END="238">أخته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R10" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0019-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R10-1">
    <extent><charseq START="231" END="238">شقة أخته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E13-16" ROLE="Arg-1">
      <extent><charseq START="235" END="238">أخته</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E12-15" ROLE="Arg-2">
      <extent><charseq START="231" END="238">شقة أخته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0019-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R11-1">
    <extent><charseq START="220" END="238">المعتدي في شقة أخته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E7-14" ROLE="Arg-1">
      <extent><charseq START="220" END="226">المعتدي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E12-15" ROLE="Arg-2">
      <extent><charseq START="231" END="238">شقة أخته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0019-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R12-1">
    <extent><charseq START="247" END="258">مدير المؤسسة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E14-18" ROLE="Arg-1">
      <extent><charseq START="247" END="258">مدير المؤسسة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E5-19" ROLE="Arg-2">
      <extent><charseq START="252" END="258">المؤسسة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0019-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R13-1">
    <extent><charseq START="247" END="284">مدير المؤسسة مع
الممرضات في قاعة مغلقة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E14-18" ROLE="Arg-1">
      <extent><charseq START="247" END="258">مدير المؤسسة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E15-21" ROLE="Arg-2">
      <extent><charseq START="275" END="284">قاعة مغلقة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0019-R14" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0019-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0019-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0019-R14-1">
    <extent><charseq START="297" END="324">المستشفى على توظيف عشرة حراس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E16-23" ROLE="Arg-1">
      <extent><charseq START="316" END="324">عشرة حراس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0019-E2-22" ROLE="Arg-2">
      <extent><charseq START="297" END="304">المستشفى</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0019-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0019-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0019-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0019-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0019-EV1-1">
    <extent><charseq START="45" END="102">ممرضات مستشفى البيلسان اعتصمن في حديقة ياقوتان صباح الخميس</charseq></extent>
    <ldc_scope><charseq START="45" END="102">ممرضات مستشفى البيلسان اعتصمن في حديقة ياقوتان صباح الخميس</charseq></ldc_scope>
    <anchor><charseq START="68" END="73">اعتصمن</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="66">ممرضات مستشفى البيلسان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E3-3" ROLE="Place">
      <extent><charseq START="78" END="90">حديقة ياقوتان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-T1-1" ROLE="Time-Within">
      <extent><charseq START="92" END="102">صباح الخميس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0019-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ARB_0019-EV2-1">
    <extent><charseq START="154" END="161">الاحتجاج</charseq></extent>
    <ldc_scope><charseq START="150" END="196">بدأ الاحتجاج بعدما طعن
مريض ممرضة فلبينية بخنجر</charseq></ldc_scope>
    <anchor><charseq START="154" END="161">الاحتجاج</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0019-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0019-E7" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0019-E8" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0019-E10" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ARB_0019-EV3-1">
    <extent><charseq START="169" END="196">طعن
مريض ممرضة فلبينية بخنجر</charseq></extent>
    <ldc_scope><charseq START="150" END="196">بدأ الاحتجاج بعدما طعن
مريض ممرضة فلبينية بخنجر</charseq></ldc_scope>
    <anchor><charseq START="169" END="171">طعن</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E7-8" ROLE="Attacker">
      <extent><charseq START="173" END="176">مريض</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E8-9" ROLE="Target">
      <extent><charseq START="178" END="190">ممرضة فلبينية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E10-11" ROLE="Instrument">
      <extent><charseq START="193" END="196">خنجر</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0019-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0019-E11" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0019-E7" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0019-E12" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0019-EV4-1">
    <extent><charseq START="201" END="238">احتجزت شرطة البلدة المعتدي في شقة أخته</charseq></extent>
    <ldc_scope><charseq START="200" END="238">واحتجزت شرطة البلدة المعتدي في شقة أخته</charseq></ldc_scope>
    <anchor><charseq START="201" END="206">احتجزت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E11-12" ROLE="Agent">
      <extent><charseq START="208" END="218">شرطة البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E7-14" ROLE="Person">
      <extent><charseq START="220" END="226">المعتدي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E12-15" ROLE="Place">
      <extent><charseq START="231" END="238">شقة أخته</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0019-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0019-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0019-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0019-E15" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0019-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0019-EV5-1">
    <extent><charseq START="241" END="288">تباحث مدير المؤسسة مع
الممرضات في قاعة مغلقة أمس</charseq></extent>
    <ldc_scope><charseq START="241" END="288">تباحث مدير المؤسسة مع
الممرضات في قاعة مغلقة أمس</charseq></ldc_scope>
    <anchor><charseq START="241" END="245">تباحث</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E14-18" ROLE="Entity">
      <extent><charseq START="247" END="258">مدير المؤسسة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E1-20" ROLE="Entity">
      <extent><charseq START="263" END="270">الممرضات</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E15-21" ROLE="Place">
      <extent><charseq START="275" END="284">قاعة مغلقة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-T2-1" ROLE="Time-Within">
      <extent><charseq START="286" END="288">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0019-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0019-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0019-E16" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0019-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0019-EV6-1">
    <extent><charseq START="297" END="342">المستشفى على توظيف عشرة حراس في
الأسبوع المقبل</charseq></extent>
    <ldc_scope><charseq START="291" END="342">ووافق المستشفى على توظيف عشرة حراس في
الأسبوع المقبل</charseq></ldc_scope>
    <anchor><charseq START="310" END="314">توظيف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E2-22" ROLE="Entity">
      <extent><charseq START="297" END="304">المستشفى</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-E16-23" ROLE="Person">
      <extent><charseq START="316" END="324">عشرة حراس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0019-T3-1" ROLE="Time-Within">
      <extent><charseq START="329" END="342">الأسبوع المقبل</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
