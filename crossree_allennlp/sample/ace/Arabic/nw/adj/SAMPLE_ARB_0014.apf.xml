<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0014.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0014">
<entity ID="SAMPLE_ARB_0014-E1" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E1-1" TYPE="NOM">
    <extent><charseq START="52" END="63">شرطة لازوردة</charseq></extent>
    <head><charseq START="52" END="55">شرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E2-2" TYPE="NAM">
    <extent><charseq START="57" END="63">لازوردة</charseq></extent>
    <head><charseq START="57" END="63">لازوردة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E2-16" TYPE="NOM">
    <extent><charseq START="225" END="230">البلدة</charseq></extent>
    <head><charseq START="225" END="230">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E2-19" TYPE="NAM">
    <extent><charseq START="264" END="270">لازوردة</charseq></extent>
    <head><charseq START="264" END="270">لازوردة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E3-3" TYPE="NOM">
    <extent><charseq START="65" END="85">محاسبا في بنك المرجان</charseq></extent>
    <head><charseq START="65" END="70">محاسبا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E3-5" TYPE="NOM">
    <extent><charseq START="108" END="114">المحاسب</charseq></extent>
    <head><charseq START="108" END="114">المحاسب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E3-6" TYPE="NAM">
    <extent><charseq START="116" END="129">فادي الزعتراني</charseq></extent>
    <head><charseq START="116" END="129">فادي الزعتراني</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E3-8" TYPE="PRO">
    <extent><charseq START="156" END="156">ه</charseq></extent>
    <head><charseq START="156" END="156">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E4-4" TYPE="NAM">
    <extent><charseq START="75" END="85">بنك المرجان</charseq></extent>
    <head><charseq START="75" END="85">بنك المرجان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E4-20" TYPE="NOM">
    <extent><charseq START="297" END="301">البنك</charseq></extent>
    <head><charseq START="297" END="301">البنك</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E4-23" TYPE="PRO">
    <extent><charseq START="335" END="335">ه</charseq></extent>
    <head><charseq START="335" END="335">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E5-7" TYPE="NOM">
    <extent><charseq START="153" END="156">صهره</charseq></extent>
    <head><charseq START="153" END="155">صهر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E5-9" TYPE="NOM">
    <extent><charseq START="159" END="181">الصهر الذي يقيم في قبرص</charseq></extent>
    <head><charseq START="159" END="163">الصهر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E5-10" TYPE="PRO">
    <extent><charseq START="165" END="168">الذي</charseq></extent>
    <head><charseq START="165" END="168">الذي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E5-14" TYPE="NOM">
    <extent><charseq START="207" END="211">الرجل</charseq></extent>
    <head><charseq START="207" END="211">الرجل</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E5-17" TYPE="PRO">
    <extent><charseq START="254" END="254">ه</charseq></extent>
    <head><charseq START="254" END="254">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E6-11" TYPE="NAM">
    <extent><charseq START="178" END="181">قبرص</charseq></extent>
    <head><charseq START="178" END="181">قبرص</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0014-E6-15" TYPE="NAM">
    <extent><charseq START="216" END="219">قبرص</charseq></extent>
    <head><charseq START="216" END="219">قبرص</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E7" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E7-12" TYPE="NOM">
    <extent><charseq START="188" END="191">يختا</charseq></extent>
    <head><charseq START="188" END="191">يختا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E8" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E8-13" TYPE="NOM">
    <extent><charseq START="194" END="198">فندقا</charseq></extent>
    <head><charseq START="194" END="198">فندقا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E9" TYPE="FAC" SUBTYPE="Airport" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E9-18" TYPE="NOM">
    <extent><charseq START="259" END="270">مطار لازوردة</charseq></extent>
    <head><charseq START="259" END="262">مطار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E10-21" TYPE="NAM">
    <extent><charseq START="309" END="321">سلمى الكردوسي</charseq></extent>
    <head><charseq START="309" END="321">سلمى الكردوسي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0014-E11" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0014-E11-22" TYPE="NOM">
    <extent><charseq START="332" END="335">فرعه</charseq></extent>
    <head><charseq START="332" END="334">فرع</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0014-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0014-V1-1">
    <extent><charseq START="93" END="100">الاختلاس</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0014-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0014-V2-1">
    <extent><charseq START="131" END="147">أربعمئة ألف دولار</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0014-V3" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0014-V3-1">
    <extent><charseq START="278" END="288">غسل الأموال</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0014-V4" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0014-V4-1">
    <extent><charseq START="323" END="327">مدققة</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0014-T1">
  <timex2_mention ID="SAMPLE_ARB_0014-T1-1">
    <extent><charseq START="232" END="243">يوم الأربعاء</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0014-R1" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R1-1">
    <extent><charseq START="52" END="63">شرطة لازوردة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E1-1" ROLE="Arg-1">
      <extent><charseq START="52" END="63">شرطة لازوردة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E2-2" ROLE="Arg-2">
      <extent><charseq START="57" END="63">لازوردة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0014-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R2-1">
    <extent><charseq START="65" END="85">محاسبا في بنك المرجان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E3-3" ROLE="Arg-1">
      <extent><charseq START="65" END="85">محاسبا في بنك المرجان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E4-4" ROLE="Arg-2">
      <extent><charseq START="75" END="85">بنك المرجان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R3" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0014-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R3-1">
    <extent><charseq START="153" END="156">صهره</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E3-8" ROLE="Arg-1">
      <extent><charseq START="156" END="156">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-7" ROLE="Arg-2">
      <extent><charseq START="153" END="156">صهره</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R4-1">
    <extent><charseq START="165" END="181">الذي يقيم في قبرص</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-10" ROLE="Arg-1">
      <extent><charseq START="165" END="168">الذي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E6-11" ROLE="Arg-2">
      <extent><charseq START="178" END="181">قبرص</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R5-1">
    <extent><charseq START="159" END="191">الصهر الذي يقيم في قبرص
يملك يختا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-9" ROLE="Arg-1">
      <extent><charseq START="159" END="181">الصهر الذي يقيم في قبرص</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E7-12" ROLE="Arg-2">
      <extent><charseq START="188" END="191">يختا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R6-1">
    <extent><charseq START="159" END="198">الصهر الذي يقيم في قبرص
يملك يختا وفندقا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-9" ROLE="Arg-1">
      <extent><charseq START="159" END="181">الصهر الذي يقيم في قبرص</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E8-13" ROLE="Arg-2">
      <extent><charseq START="194" END="198">فندقا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R7-1">
    <extent><charseq START="207" END="230">الرجل من قبرص إلى البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-14" ROLE="Arg-1">
      <extent><charseq START="207" END="211">الرجل</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E2-16" ROLE="Arg-2">
      <extent><charseq START="225" END="230">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0014-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R8-1">
    <extent><charseq START="259" END="270">مطار لازوردة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E9-18" ROLE="Arg-1">
      <extent><charseq START="259" END="270">مطار لازوردة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E2-19" ROLE="Arg-2">
      <extent><charseq START="264" END="270">لازوردة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R9-1">
    <extent><charseq START="254" END="270">ه في مطار لازوردة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E5-17" ROLE="Arg-1">
      <extent><charseq START="254" END="254">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E9-18" ROLE="Arg-2">
      <extent><charseq START="259" END="270">مطار لازوردة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0014-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R10-1">
    <extent><charseq START="309" END="335">سلمى الكردوسي مدققة في فرعه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E10-21" ROLE="Arg-1">
      <extent><charseq START="309" END="321">سلمى الكردوسي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E11-22" ROLE="Arg-2">
      <extent><charseq START="332" END="335">فرعه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0014-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0014-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0014-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0014-R11-1">
    <extent><charseq START="332" END="335">فرعه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E11-22" ROLE="Arg-1">
      <extent><charseq START="332" END="335">فرعه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0014-E4-23" ROLE="Arg-2">
      <extent><charseq START="335" END="335">ه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0014-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0014-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0014-E3" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0014-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0014-EV1-1">
    <extent><charseq START="45" END="100">اعتقلت شرطة لازوردة محاسبا في بنك المرجان بتهمة الاختلاس</charseq></extent>
    <ldc_scope><charseq START="45" END="100">اعتقلت شرطة لازوردة محاسبا في بنك المرجان بتهمة الاختلاس</charseq></ldc_scope>
    <anchor><charseq START="45" END="50">اعتقلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E1-1" ROLE="Agent">
      <extent><charseq START="52" END="63">شرطة لازوردة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E3-3" ROLE="Person">
      <extent><charseq START="65" END="85">محاسبا في بنك المرجان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-V1-1" ROLE="Crime">
      <extent><charseq START="93" END="100">الاختلاس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0014-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0014-E3" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0014-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0014-EV2-1">
    <extent><charseq START="104" END="156">حول المحاسب
فادي الزعتراني أربعمئة ألف دولار إلى صهره</charseq></extent>
    <ldc_scope><charseq START="103" END="156">وحول المحاسب
فادي الزعتراني أربعمئة ألف دولار إلى صهره</charseq></ldc_scope>
    <anchor><charseq START="104" END="106">حول</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E3-5" ROLE="Giver">
      <extent><charseq START="108" END="114">المحاسب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E5-7" ROLE="Recipient">
      <extent><charseq START="153" END="156">صهره</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-V2-1" ROLE="Money">
      <extent><charseq START="131" END="147">أربعمئة ألف دولار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0014-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0014-E6" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ARB_0014-E2" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0014-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0014-EV3-1">
    <extent><charseq START="203" END="243">عاد الرجل من قبرص إلى البلدة يوم الأربعاء</charseq></extent>
    <ldc_scope><charseq START="202" END="243">وعاد الرجل من قبرص إلى البلدة يوم الأربعاء</charseq></ldc_scope>
    <anchor><charseq START="203" END="205">عاد</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E5-14" ROLE="Artifact">
      <extent><charseq START="207" END="211">الرجل</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E6-15" ROLE="Origin">
      <extent><charseq START="216" END="219">قبرص</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E2-16" ROLE="Destination">
      <extent><charseq START="225" END="230">البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-T1-1" ROLE="Time-Within">
      <extent><charseq START="232" END="243">يوم الأربعاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0014-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0014-E5" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0014-E9" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0014-V3" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0014-EV4-1">
    <extent><charseq START="249" END="288">توقيفه في مطار لازوردة
بتهمة غسل الأموال</charseq></extent>
    <ldc_scope><charseq START="246" END="288">تم توقيفه في مطار لازوردة
بتهمة غسل الأموال</charseq></ldc_scope>
    <anchor><charseq START="249" END="253">توقيف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E5-17" ROLE="Person">
      <extent><charseq START="254" END="254">ه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E9-18" ROLE="Place">
      <extent><charseq START="259" END="270">مطار لازوردة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-V3-1" ROLE="Crime">
      <extent><charseq START="278" END="288">غسل الأموال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0014-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0014-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0014-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0014-V4" ROLE="Position"/>
  <event_mention ID="SAMPLE_ARB_0014-EV5-1">
    <extent><charseq START="303" END="335">تعيين سلمى الكردوسي مدققة في فرعه</charseq></extent>
    <ldc_scope><charseq START="291" END="335">وأعلن البنك تعيين سلمى الكردوسي مدققة في فرعه</charseq></ldc_scope>
    <anchor><charseq START="303" END="307">تعيين</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E10-21" ROLE="Person">
      <extent><charseq START="309" END="321">سلمى الكردوسي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-E11-22" ROLE="Entity">
      <extent><charseq START="332" END="335">فرعه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0014-V4-1" ROLE="Position">
      <extent><charseq START="323" END="327">مدققة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
