<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0006.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0006">
<entity ID="SAMPLE_ARB_0006-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="59">طلاب مغاربة</charseq></extent>
    <head><charseq START="49" END="52">طلاب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E2-2" TYPE="NAM">
    <extent><charseq START="54" END="59">مغاربة</charseq></extent>
    <head><charseq START="54" END="59">مغاربة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E3-3" TYPE="NOM">
    <extent><charseq START="78" END="88">ساحة شمرانة</charseq></extent>
    <head><charseq START="78" END="81">ساحة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E4-4" TYPE="NAM">
    <extent><charseq START="83" END="88">شمرانة</charseq></extent>
    <head><charseq START="83" END="88">شمرانة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E4-7" TYPE="NOM">
    <extent><charseq START="132" END="137">البلدة</charseq></extent>
    <head><charseq START="132" END="137">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E5-5" TYPE="NOM">
    <extent><charseq START="114" END="137">أساتذة من كلية في البلدة</charseq></extent>
    <head><charseq START="114" END="119">أساتذة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E6" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E6-6" TYPE="NOM">
    <extent><charseq START="124" END="137">كلية في البلدة</charseq></extent>
    <head><charseq START="124" END="127">كلية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E6-16" TYPE="NOM">
    <extent><charseq START="250" END="255">الكلية</charseq></extent>
    <head><charseq START="250" END="255">الكلية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E6-21" TYPE="NOM">
    <extent><charseq START="326" END="331">الكلية</charseq></extent>
    <head><charseq START="326" END="331">الكلية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E7" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E7-8" TYPE="NOM">
    <extent><charseq START="147" END="152">الشرطة</charseq></extent>
    <head><charseq START="147" END="152">الشرطة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E7-15" TYPE="NOM">
    <extent><charseq START="224" END="229">الشرطة</charseq></extent>
    <head><charseq START="224" END="229">الشرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E8-9" TYPE="NOM">
    <extent><charseq START="154" END="161">ستة طلاب</charseq></extent>
    <head><charseq START="158" END="161">طلاب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E8-13" TYPE="NOM">
    <extent><charseq START="200" END="208">الموقوفين</charseq></extent>
    <head><charseq START="200" END="208">الموقوفين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E9-10" TYPE="NOM">
    <extent><charseq START="168" END="174">المكتبة</charseq></extent>
    <head><charseq START="168" END="174">المكتبة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E10-11" TYPE="NOM">
    <extent><charseq START="191" END="208">والد أحد الموقوفين</charseq></extent>
    <head><charseq START="191" END="194">والد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E11-12" TYPE="NOM">
    <extent><charseq START="196" END="208">أحد الموقوفين</charseq></extent>
    <head><charseq START="196" END="198">أحد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E12-14" TYPE="NOM">
    <extent><charseq START="215" END="229">ضابطا في الشرطة</charseq></extent>
    <head><charseq START="215" END="219">ضابطا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E13" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E13-17" TYPE="NAM">
    <extent><charseq START="257" END="290">جامعة الفيروز التي تأسست في الرباط</charseq></extent>
    <head><charseq START="257" END="269">جامعة الفيروز</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0006-E13-18" TYPE="PRO">
    <extent><charseq START="271" END="274">التي</charseq></extent>
    <head><charseq START="271" END="274">التي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E14-19" TYPE="NAM">
    <extent><charseq START="285" END="290">الرباط</charseq></extent>
    <head><charseq START="285" END="290">الرباط</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0006-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0006-E15-20" TYPE="NAM">
    <extent><charseq START="299" END="311">يونس الغرناسي</charseq></extent>
    <head><charseq START="299" END="311">يونس الغرناسي</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0006-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0006-V1-1">
    <extent><charseq START="182" END="188">التخريب</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0006-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0006-V2-1">
    <extent><charseq START="318" END="321">عميد</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0006-T1">
  <timex2_mention ID="SAMPLE_ARB_0006-T1-1">
    <extent><charseq START="90" END="92">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0006-T2">
  <timex2_mention ID="SAMPLE_ARB_0006-T2-1">
    <extent><charseq START="231" END="240">صباح اليوم</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0006-T3">
  <timex2_mention ID="SAMPLE_ARB_0006-T3-1">
    <extent><charseq START="333" END="344">الشهر الماضي</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0006-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0006-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R1-1">
    <extent><charseq START="49" END="59">طلاب مغاربة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="59">طلاب مغاربة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E2-2" ROLE="Arg-2">
      <extent><charseq START="54" END="59">مغاربة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0006-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R2-1">
    <extent><charseq START="78" END="88">ساحة شمرانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E3-3" ROLE="Arg-1">
      <extent><charseq START="78" END="88">ساحة شمرانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E4-4" ROLE="Arg-2">
      <extent><charseq START="83" END="88">شمرانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0006-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R3-1">
    <extent><charseq START="49" END="88">طلاب مغاربة وقفة احتجاجية في ساحة شمرانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="59">طلاب مغاربة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E3-3" ROLE="Arg-2">
      <extent><charseq START="78" END="88">ساحة شمرانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0006-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R4-1">
    <extent><charseq START="114" END="137">أساتذة من كلية في البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E5-5" ROLE="Arg-1">
      <extent><charseq START="114" END="137">أساتذة من كلية في البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E6-6" ROLE="Arg-2">
      <extent><charseq START="124" END="137">كلية في البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R5" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0006-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R5-1">
    <extent><charseq START="124" END="137">كلية في البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E6-6" ROLE="Arg-1">
      <extent><charseq START="124" END="137">كلية في البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E4-7" ROLE="Arg-2">
      <extent><charseq START="132" END="137">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0006-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R6-1">
    <extent><charseq START="154" END="174">ستة طلاب أمام المكتبة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E8-9" ROLE="Arg-1">
      <extent><charseq START="154" END="161">ستة طلاب</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E9-10" ROLE="Arg-2">
      <extent><charseq START="168" END="174">المكتبة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0006-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R7-1">
    <extent><charseq START="191" END="208">والد أحد الموقوفين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E10-11" ROLE="Arg-1">
      <extent><charseq START="191" END="208">والد أحد الموقوفين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E11-12" ROLE="Arg-2">
      <extent><charseq START="196" END="208">أحد الموقوفين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0006-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R8-1">
    <extent><charseq START="215" END="229">ضابطا في الشرطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E12-14" ROLE="Arg-1">
      <extent><charseq START="215" END="229">ضابطا في الشرطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E7-15" ROLE="Arg-2">
      <extent><charseq START="224" END="229">الشرطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0006-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R9-1">
    <extent><charseq START="250" END="290">الكلية جامعة الفيروز التي تأسست في الرباط</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E6-16" ROLE="Arg-1">
      <extent><charseq START="250" END="255">الكلية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E13-17" ROLE="Arg-2">
      <extent><charseq START="257" END="290">جامعة الفيروز التي تأسست في الرباط</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0006-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R10-1">
    <extent><charseq START="271" END="290">التي تأسست في الرباط</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E13-18" ROLE="Arg-1">
      <extent><charseq START="271" END="274">التي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E14-19" ROLE="Arg-2">
      <extent><charseq START="285" END="290">الرباط</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0006-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0006-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0006-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0006-R11-1">
    <extent><charseq START="299" END="331">يونس الغرناسي
منصب عميد في الكلية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E15-20" ROLE="Arg-1">
      <extent><charseq START="299" END="311">يونس الغرناسي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0006-E6-21" ROLE="Arg-2">
      <extent><charseq START="326" END="331">الكلية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0006-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0006-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0006-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0006-EV1-1">
    <extent><charseq START="49" END="92">طلاب مغاربة وقفة احتجاجية في ساحة شمرانة أمس</charseq></extent>
    <ldc_scope><charseq START="45" END="92">نظم طلاب مغاربة وقفة احتجاجية في ساحة شمرانة أمس</charseq></ldc_scope>
    <anchor><charseq START="61" END="73">وقفة احتجاجية</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E1-1" ROLE="Entity">
      <extent><charseq START="49" END="59">طلاب مغاربة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E3-3" ROLE="Place">
      <extent><charseq START="78" END="88">ساحة شمرانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-T1-1" ROLE="Time-Within">
      <extent><charseq START="90" END="92">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0006-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E5" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ARB_0006-EV2-1">
    <extent><charseq START="105" END="137">المظاهرة
أساتذة من كلية في البلدة</charseq></extent>
    <ldc_scope><charseq START="95" END="137">وانضم إلى المظاهرة
أساتذة من كلية في البلدة</charseq></ldc_scope>
    <anchor><charseq START="105" END="112">المظاهرة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E5-5" ROLE="Entity">
      <extent><charseq START="114" END="137">أساتذة من كلية في البلدة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0006-EV3" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E7" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0006-E8" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0006-E9" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0006-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0006-EV3-1">
    <extent><charseq START="141" END="188">أوقفت الشرطة ستة طلاب أمام المكتبة بتهمة التخريب</charseq></extent>
    <ldc_scope><charseq START="141" END="188">أوقفت الشرطة ستة طلاب أمام المكتبة بتهمة التخريب</charseq></ldc_scope>
    <anchor><charseq START="141" END="145">أوقفت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E7-8" ROLE="Agent">
      <extent><charseq START="147" END="152">الشرطة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E8-9" ROLE="Person">
      <extent><charseq START="154" END="161">ستة طلاب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E9-10" ROLE="Place">
      <extent><charseq START="168" END="174">المكتبة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-V1-1" ROLE="Crime">
      <extent><charseq START="182" END="188">التخريب</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0006-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E10" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0006-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0006-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0006-EV4-1">
    <extent><charseq START="191" END="240">والد أحد الموقوفين
قابل ضابطا في الشرطة صباح اليوم</charseq></extent>
    <ldc_scope><charseq START="191" END="240">والد أحد الموقوفين
قابل ضابطا في الشرطة صباح اليوم</charseq></ldc_scope>
    <anchor><charseq START="210" END="213">قابل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E10-11" ROLE="Entity">
      <extent><charseq START="191" END="208">والد أحد الموقوفين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E12-14" ROLE="Entity">
      <extent><charseq START="215" END="229">ضابطا في الشرطة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-T2-1" ROLE="Time-Within">
      <extent><charseq START="231" END="240">صباح اليوم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0006-EV5" TYPE="Business" SUBTYPE="Start-Org" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E13" ROLE="Org"/>
  <event_argument REFID="SAMPLE_ARB_0006-E14" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0006-EV5-1">
    <extent><charseq START="271" END="290">التي تأسست في الرباط</charseq></extent>
    <ldc_scope><charseq START="244" END="290">وتتبع الكلية جامعة الفيروز التي تأسست في الرباط</charseq></ldc_scope>
    <anchor><charseq START="276" END="280">تأسست</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E13-18" ROLE="Org">
      <extent><charseq START="271" END="274">التي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E14-19" ROLE="Place">
      <extent><charseq START="285" END="290">الرباط</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0006-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0006-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0006-E6" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0006-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0006-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0006-EV6-1">
    <extent><charseq START="294" END="344">تولى يونس الغرناسي
منصب عميد في الكلية الشهر الماضي</charseq></extent>
    <ldc_scope><charseq START="293" END="344">وتولى يونس الغرناسي
منصب عميد في الكلية الشهر الماضي</charseq></ldc_scope>
    <anchor><charseq START="294" END="297">تولى</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E15-20" ROLE="Person">
      <extent><charseq START="299" END="311">يونس الغرناسي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-E6-21" ROLE="Entity">
      <extent><charseq START="326" END="331">الكلية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-V2-1" ROLE="Position">
      <extent><charseq START="318" END="321">عميد</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0006-T3-1" ROLE="Time-Within">
      <extent><charseq START="333" END="344">الشهر الماضي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
