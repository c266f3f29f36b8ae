<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0004.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0004">
<entity ID="SAMPLE_ARB_0004-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E1-1" TYPE="NAM">
    <extent><charseq START="49" END="58">مصرف اليشب</charseq></extent>
    <head><charseq START="49" END="58">مصرف اليشب</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E1-3" TYPE="NOM">
    <extent><charseq START="108" END="131">المصرف الذي يقع في بيروت</charseq></extent>
    <head><charseq START="108" END="113">المصرف</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E1-4" TYPE="PRO">
    <extent><charseq START="115" END="118">الذي</charseq></extent>
    <head><charseq START="115" END="118">الذي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E1-22" TYPE="NOM">
    <extent><charseq START="309" END="314">المصرف</charseq></extent>
    <head><charseq START="309" END="314">المصرف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E2-2" TYPE="NAM">
    <extent><charseq START="60" END="73">هالة المرزباوي</charseq></extent>
    <head><charseq START="60" END="73">هالة المرزباوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E2-8" TYPE="NAM">
    <extent><charseq START="148" END="156">المرزباوي</charseq></extent>
    <head><charseq START="148" END="156">المرزباوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E2-9" TYPE="NOM">
    <extent><charseq START="159" END="174">ابنة تاجر
لبناني</charseq></extent>
    <head><charseq START="159" END="162">ابنة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E2-13" TYPE="NOM">
    <extent><charseq START="211" END="217">المديرة</charseq></extent>
    <head><charseq START="211" END="217">المديرة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E2-15" TYPE="PRO">
    <extent><charseq START="225" END="226">ها</charseq></extent>
    <head><charseq START="225" END="226">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E2-17" TYPE="NAM">
    <extent><charseq START="256" END="264">المرزباوي</charseq></extent>
    <head><charseq START="256" END="264">المرزباوي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E3-5" TYPE="NAM">
    <extent><charseq START="127" END="131">بيروت</charseq></extent>
    <head><charseq START="127" END="131">بيروت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E4-6" TYPE="NOM">
    <extent><charseq START="133" END="145">مجموعة كويتية</charseq></extent>
    <head><charseq START="133" END="138">مجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E4-19" TYPE="NOM">
    <extent><charseq START="283" END="290">المجموعة</charseq></extent>
    <head><charseq START="283" END="290">المجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E4-21" TYPE="PRO">
    <extent><charseq START="298" END="299">ها</charseq></extent>
    <head><charseq START="298" END="299">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E5-7" TYPE="NAM">
    <extent><charseq START="140" END="145">كويتية</charseq></extent>
    <head><charseq START="140" END="145">كويتية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0004-E5-16" TYPE="NAM">
    <extent><charseq START="232" END="237">الكويت</charseq></extent>
    <head><charseq START="232" END="237">الكويت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E6-10" TYPE="NOM">
    <extent><charseq START="164" END="174">تاجر
لبناني</charseq></extent>
    <head><charseq START="164" END="167">تاجر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E7" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E7-11" TYPE="NAM">
    <extent><charseq START="169" END="174">لبناني</charseq></extent>
    <head><charseq START="169" END="174">لبناني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E8-12" TYPE="NOM">
    <extent><charseq START="191" END="200">شركة تأمين</charseq></extent>
    <head><charseq START="191" END="194">شركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E9-14" TYPE="NOM">
    <extent><charseq START="222" END="226">زوجها</charseq></extent>
    <head><charseq START="222" END="224">زوج</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E10-18" TYPE="NOM">
    <extent><charseq START="277" END="290">مديري المجموعة</charseq></extent>
    <head><charseq START="277" END="281">مديري</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E11-20" TYPE="NOM">
    <extent><charseq START="295" END="299">برجها</charseq></extent>
    <head><charseq START="295" END="297">برج</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E12-23" TYPE="NOM">
    <extent><charseq START="316" END="328">مزارعي بلسانة</charseq></extent>
    <head><charseq START="316" END="321">مزارعي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0004-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0004-E13-24" TYPE="NAM">
    <extent><charseq START="323" END="328">بلسانة</charseq></extent>
    <head><charseq START="323" END="328">بلسانة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0004-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0004-V1-1">
    <extent><charseq START="75" END="87">رئيسة تنفيذية</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0004-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0004-V2-1">
    <extent><charseq START="330" END="347">ثلاثة ملايين
دولار</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0004-T1">
  <timex2_mention ID="SAMPLE_ARB_0004-T1-1">
    <extent><charseq START="89" END="98">يوم الخميس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0004-T2">
  <timex2_mention ID="SAMPLE_ARB_0004-T2-1">
    <extent><charseq START="182" END="186">سنوات</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0004-T3">
  <timex2_mention ID="SAMPLE_ARB_0004-T3-1">
    <extent><charseq START="239" END="248">صباح السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0004-T4">
  <timex2_mention ID="SAMPLE_ARB_0004-T4-1">
    <extent><charseq START="349" END="360">العام المقبل</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0004-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R1-1">
    <extent><charseq START="49" END="73">مصرف اليشب هالة المرزباوي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-2" ROLE="Arg-1">
      <extent><charseq START="60" END="73">هالة المرزباوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E1-1" ROLE="Arg-2">
      <extent><charseq START="49" END="58">مصرف اليشب</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0004-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R2-1">
    <extent><charseq START="115" END="131">الذي يقع في بيروت</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E1-4" ROLE="Arg-1">
      <extent><charseq START="115" END="118">الذي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E3-5" ROLE="Arg-2">
      <extent><charseq START="127" END="131">بيروت</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0004-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R3-1">
    <extent><charseq START="108" END="145">المصرف الذي يقع في بيروت مجموعة كويتية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E1-3" ROLE="Arg-1">
      <extent><charseq START="108" END="131">المصرف الذي يقع في بيروت</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E4-6" ROLE="Arg-2">
      <extent><charseq START="133" END="145">مجموعة كويتية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0004-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R4-1">
    <extent><charseq START="133" END="145">مجموعة كويتية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E4-6" ROLE="Arg-1">
      <extent><charseq START="133" END="145">مجموعة كويتية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E5-7" ROLE="Arg-2">
      <extent><charseq START="140" END="145">كويتية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R5-1">
    <extent><charseq START="159" END="174">ابنة تاجر
لبناني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-9" ROLE="Arg-1">
      <extent><charseq START="159" END="174">ابنة تاجر
لبناني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E6-10" ROLE="Arg-2">
      <extent><charseq START="164" END="174">تاجر
لبناني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0004-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R6-1">
    <extent><charseq START="164" END="174">تاجر
لبناني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E6-10" ROLE="Arg-1">
      <extent><charseq START="164" END="174">تاجر
لبناني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E7-11" ROLE="Arg-2">
      <extent><charseq START="169" END="174">لبناني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R7-1">
    <extent><charseq START="148" END="200">المرزباوي، ابنة تاجر
لبناني، عملت سنوات في شركة تأمين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-8" ROLE="Arg-1">
      <extent><charseq START="148" END="156">المرزباوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E8-12" ROLE="Arg-2">
      <extent><charseq START="191" END="200">شركة تأمين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R8-1">
    <extent><charseq START="222" END="226">زوجها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-15" ROLE="Arg-1">
      <extent><charseq START="225" END="226">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E9-14" ROLE="Arg-2">
      <extent><charseq START="222" END="226">زوجها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R9-1">
    <extent><charseq START="211" END="237">المديرة مع زوجها إلى الكويت</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-13" ROLE="Arg-1">
      <extent><charseq START="211" END="217">المديرة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E5-16" ROLE="Arg-2">
      <extent><charseq START="232" END="237">الكويت</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0004-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R10-1">
    <extent><charseq START="277" END="290">مديري المجموعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E10-18" ROLE="Arg-1">
      <extent><charseq START="277" END="290">مديري المجموعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E4-19" ROLE="Arg-2">
      <extent><charseq START="283" END="290">المجموعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R11" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0004-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R11-1">
    <extent><charseq START="295" END="299">برجها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E4-21" ROLE="Arg-1">
      <extent><charseq START="298" END="299">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E11-20" ROLE="Arg-2">
      <extent><charseq START="295" END="299">برجها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R12-1">
    <extent><charseq START="256" END="299">المرزباوي اجتماعا
مع مديري المجموعة في برجها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E2-17" ROLE="Arg-1">
      <extent><charseq START="256" END="264">المرزباوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E11-20" ROLE="Arg-2">
      <extent><charseq START="295" END="299">برجها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0004-R13" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0004-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0004-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0004-R13-1">
    <extent><charseq START="316" END="328">مزارعي بلسانة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E12-23" ROLE="Arg-1">
      <extent><charseq START="316" END="328">مزارعي بلسانة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0004-E13-24" ROLE="Arg-2">
      <extent><charseq START="323" END="328">بلسانة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0004-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0004-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0004-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0004-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0004-EV1-1">
    <extent><charseq START="45" END="98">عين مصرف اليشب هالة المرزباوي رئيسة تنفيذية يوم الخميس</charseq></extent>
    <ldc_scope><charseq START="45" END="98">عين مصرف اليشب هالة المرزباوي رئيسة تنفيذية يوم الخميس</charseq></ldc_scope>
    <anchor><charseq START="45" END="47">عين</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E1-1" ROLE="Entity">
      <extent><charseq START="49" END="58">مصرف اليشب</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E2-2" ROLE="Person">
      <extent><charseq START="60" END="73">هالة المرزباوي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-V1-1" ROLE="Position">
      <extent><charseq START="75" END="87">رئيسة تنفيذية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-T1-1" ROLE="Time-Within">
      <extent><charseq START="89" END="98">يوم الخميس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0004-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0004-E9" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0004-E5" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0004-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0004-EV2-1">
    <extent><charseq START="205" END="248">سافرت المديرة مع زوجها إلى الكويت صباح السبت</charseq></extent>
    <ldc_scope><charseq START="204" END="248">وسافرت المديرة مع زوجها إلى الكويت صباح السبت</charseq></ldc_scope>
    <anchor><charseq START="205" END="209">سافرت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E2-13" ROLE="Artifact">
      <extent><charseq START="211" END="217">المديرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E9-14" ROLE="Artifact">
      <extent><charseq START="222" END="226">زوجها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E5-16" ROLE="Destination">
      <extent><charseq START="232" END="237">الكويت</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-T3-1" ROLE="Time-Within">
      <extent><charseq START="239" END="248">صباح السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0004-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0004-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0004-E10" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0004-E11" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0004-EV3-1">
    <extent><charseq START="256" END="299">المرزباوي اجتماعا
مع مديري المجموعة في برجها</charseq></extent>
    <ldc_scope><charseq START="251" END="299">عقدت المرزباوي اجتماعا
مع مديري المجموعة في برجها</charseq></ldc_scope>
    <anchor><charseq START="266" END="272">اجتماعا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E2-17" ROLE="Entity">
      <extent><charseq START="256" END="264">المرزباوي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E10-18" ROLE="Entity">
      <extent><charseq START="277" END="290">مديري المجموعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E11-20" ROLE="Place">
      <extent><charseq START="295" END="299">برجها</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0004-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0004-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0004-E12" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0004-V2" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ARB_0004-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0004-EV4-1">
    <extent><charseq START="304" END="360">يقرض المصرف مزارعي بلسانة ثلاثة ملايين
دولار العام المقبل</charseq></extent>
    <ldc_scope><charseq START="302" END="360">وسيقرض المصرف مزارعي بلسانة ثلاثة ملايين
دولار العام المقبل</charseq></ldc_scope>
    <anchor><charseq START="304" END="307">يقرض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E1-22" ROLE="Giver">
      <extent><charseq START="309" END="314">المصرف</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-E12-23" ROLE="Recipient">
      <extent><charseq START="316" END="328">مزارعي بلسانة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-V2-1" ROLE="Money">
      <extent><charseq START="330" END="347">ثلاثة ملايين
دولار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0004-T4-1" ROLE="Time-Within">
      <extent><charseq START="349" END="360">العام المقبل</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
