<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0022.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0022">
<entity ID="SAMPLE_ARB_0022-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="61">رئيسا بلديتين</charseq></extent>
    <head><charseq START="49" END="53">رئيسا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E1-5" TYPE="NOM">
    <extent><charseq START="101" END="107">الرجلان</charseq></extent>
    <head><charseq START="101" END="107">الرجلان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E2" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E2-2" TYPE="NOM">
    <extent><charseq START="55" END="61">بلديتين</charseq></extent>
    <head><charseq START="55" END="61">بلديتين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E3-3" TYPE="NOM">
    <extent><charseq START="71" END="81">قلعة دهمشان</charseq></extent>
    <head><charseq START="71" END="74">قلعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E4-4" TYPE="NAM">
    <extent><charseq START="76" END="81">دهمشان</charseq></extent>
    <head><charseq START="76" END="81">دهمشان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E4-10" TYPE="NAM">
    <extent><charseq START="151" END="156">دهمشان</charseq></extent>
    <head><charseq START="151" END="156">دهمشان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E4-15" TYPE="NOM">
    <extent><charseq START="225" END="230">البلدة</charseq></extent>
    <head><charseq START="225" END="230">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E5" TYPE="LOC" SUBTYPE="Water-Body" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E5-6" TYPE="NOM">
    <extent><charseq START="114" END="132">نهر في شرق المقاطعة</charseq></extent>
    <head><charseq START="114" END="116">نهر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E6" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E6-7" TYPE="NOM">
    <extent><charseq START="121" END="132">شرق المقاطعة</charseq></extent>
    <head><charseq START="121" END="123">شرق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E7" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E7-8" TYPE="NOM">
    <extent><charseq START="125" END="132">المقاطعة</charseq></extent>
    <head><charseq START="125" END="132">المقاطعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E7-18" TYPE="NOM">
    <extent><charseq START="291" END="298">المقاطعة</charseq></extent>
    <head><charseq START="291" END="298">المقاطعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E8-9" TYPE="NOM">
    <extent><charseq START="145" END="156">أهالي دهمشان</charseq></extent>
    <head><charseq START="145" END="149">أهالي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E9" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E9-11" TYPE="NOM">
    <extent><charseq START="165" END="188">مدبغة تابعة لشركة العقيق</charseq></extent>
    <head><charseq START="165" END="169">مدبغة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E10" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E10-12" TYPE="NAM">
    <extent><charseq START="178" END="188">شركة العقيق</charseq></extent>
    <head><charseq START="178" END="188">شركة العقيق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E10-16" TYPE="NOM">
    <extent><charseq START="253" END="258">الشركة</charseq></extent>
    <head><charseq START="253" END="258">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E10-19" TYPE="NAM">
    <extent><charseq START="312" END="317">العقيق</charseq></extent>
    <head><charseq START="312" END="317">العقيق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0022-E10-23" TYPE="PRO">
    <extent><charseq START="351" END="352">ها</charseq></extent>
    <head><charseq START="351" END="352">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E11-13" TYPE="NOM">
    <extent><charseq START="206" END="214">مئتا محتج</charseq></extent>
    <head><charseq START="211" END="214">محتج</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E12" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E12-14" TYPE="NOM">
    <extent><charseq START="219" END="230">شوارع البلدة</charseq></extent>
    <head><charseq START="219" END="223">شوارع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E13" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E13-17" TYPE="NOM">
    <extent><charseq START="276" END="298">جمعية بيئية في المقاطعة</charseq></extent>
    <head><charseq START="276" END="280">جمعية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E14-20" TYPE="NOM">
    <extent><charseq START="319" END="330">خبيرا سويديا</charseq></extent>
    <head><charseq START="319" END="323">خبيرا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E15" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E15-21" TYPE="NAM">
    <extent><charseq START="325" END="330">سويديا</charseq></extent>
    <head><charseq START="325" END="330">سويديا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0022-E16" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0022-E16-22" TYPE="NOM">
    <extent><charseq START="346" END="352">مصانعها</charseq></extent>
    <head><charseq START="346" END="350">مصانع</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0022-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0022-V1-1">
    <extent><charseq START="260" END="273">تسعين ألف
درهم</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0022-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0022-V2-1">
    <extent><charseq START="332" END="343">مراقبا
بيئيا</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0022-T1">
  <timex2_mention ID="SAMPLE_ARB_0022-T1-1">
    <extent><charseq START="83" END="91">يوم الأحد</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0022-T2">
  <timex2_mention ID="SAMPLE_ARB_0022-T2-1">
    <extent><charseq START="232" END="245">الأسبوع الماضي</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0022-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0022-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R1-1">
    <extent><charseq START="49" END="61">رئيسا بلديتين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="61">رئيسا بلديتين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E2-2" ROLE="Arg-2">
      <extent><charseq START="55" END="61">بلديتين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0022-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R2-1">
    <extent><charseq START="71" END="81">قلعة دهمشان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E3-3" ROLE="Arg-1">
      <extent><charseq START="71" END="81">قلعة دهمشان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E4-4" ROLE="Arg-2">
      <extent><charseq START="76" END="81">دهمشان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0022-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R3-1">
    <extent><charseq START="49" END="81">رئيسا بلديتين لقاء في قلعة دهمشان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="61">رئيسا بلديتين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E3-3" ROLE="Arg-2">
      <extent><charseq START="71" END="81">قلعة دهمشان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0022-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R4-1">
    <extent><charseq START="114" END="132">نهر في شرق المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E5-6" ROLE="Arg-1">
      <extent><charseq START="114" END="132">نهر في شرق المقاطعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E6-7" ROLE="Arg-2">
      <extent><charseq START="121" END="132">شرق المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0022-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R5-1">
    <extent><charseq START="121" END="132">شرق المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E6-7" ROLE="Arg-1">
      <extent><charseq START="121" END="132">شرق المقاطعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E7-8" ROLE="Arg-2">
      <extent><charseq START="125" END="132">المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0022-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R6-1">
    <extent><charseq START="145" END="156">أهالي دهمشان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E8-9" ROLE="Arg-1">
      <extent><charseq START="145" END="156">أهالي دهمشان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E4-10" ROLE="Arg-2">
      <extent><charseq START="151" END="156">دهمشان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0022-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R7-1">
    <extent><charseq START="165" END="188">مدبغة تابعة لشركة العقيق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E9-11" ROLE="Arg-1">
      <extent><charseq START="165" END="188">مدبغة تابعة لشركة العقيق</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E10-12" ROLE="Arg-2">
      <extent><charseq START="178" END="188">شركة العقيق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0022-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R8-1">
    <extent><charseq START="219" END="230">شوارع البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E12-14" ROLE="Arg-1">
      <extent><charseq START="219" END="230">شوارع البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E4-15" ROLE="Arg-2">
      <extent><charseq START="225" END="230">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0022-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R9-1">
    <extent><charseq START="206" END="230">مئتا محتج في شوارع البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E11-13" ROLE="Arg-1">
      <extent><charseq START="206" END="214">مئتا محتج</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E12-14" ROLE="Arg-2">
      <extent><charseq START="219" END="230">شوارع البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0022-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R10-1">
    <extent><charseq START="276" END="298">جمعية بيئية في المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E13-17" ROLE="Arg-1">
      <extent><charseq START="276" END="298">جمعية بيئية في المقاطعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E7-18" ROLE="Arg-2">
      <extent><charseq START="291" END="298">المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0022-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R11-1">
    <extent><charseq START="319" END="330">خبيرا سويديا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E14-20" ROLE="Arg-1">
      <extent><charseq START="319" END="330">خبيرا سويديا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E15-21" ROLE="Arg-2">
      <extent><charseq START="325" END="330">سويديا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0022-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R12-1">
    <extent><charseq START="312" END="330">العقيق خبيرا سويديا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E14-20" ROLE="Arg-1">
      <extent><charseq START="319" END="330">خبيرا سويديا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E10-19" ROLE="Arg-2">
      <extent><charseq START="312" END="317">العقيق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0022-R13" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0022-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0022-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0022-R13-1">
    <extent><charseq START="346" END="352">مصانعها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E10-23" ROLE="Arg-1">
      <extent><charseq START="351" END="352">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0022-E16-22" ROLE="Arg-2">
      <extent><charseq START="346" END="352">مصانعها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0022-EV1" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0022-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0022-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0022-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0022-EV1-1">
    <extent><charseq START="49" END="91">رئيسا بلديتين لقاء في قلعة دهمشان يوم الأحد</charseq></extent>
    <ldc_scope><charseq START="45" END="91">عقد رئيسا بلديتين لقاء في قلعة دهمشان يوم الأحد</charseq></ldc_scope>
    <anchor><charseq START="63" END="66">لقاء</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E1-1" ROLE="Entity">
      <extent><charseq START="49" END="61">رئيسا بلديتين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E3-3" ROLE="Place">
      <extent><charseq START="71" END="81">قلعة دهمشان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-T1-1" ROLE="Time-Within">
      <extent><charseq START="83" END="91">يوم الأحد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0022-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0022-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0022-E12" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0022-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0022-EV2-1">
    <extent><charseq START="202" END="245">سار مئتا محتج في شوارع البلدة الأسبوع الماضي</charseq></extent>
    <ldc_scope><charseq START="201" END="245">وسار مئتا محتج في شوارع البلدة الأسبوع الماضي</charseq></ldc_scope>
    <anchor><charseq START="202" END="204">سار</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E11-13" ROLE="Entity">
      <extent><charseq START="206" END="214">مئتا محتج</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E12-14" ROLE="Place">
      <extent><charseq START="219" END="230">شوارع البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-T2-1" ROLE="Time-Within">
      <extent><charseq START="232" END="245">الأسبوع الماضي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0022-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0022-E10" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0022-E13" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0022-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0022-EV3-1">
    <extent><charseq START="248" END="298">سددت الشركة تسعين ألف
درهم لجمعية بيئية في المقاطعة</charseq></extent>
    <ldc_scope><charseq START="248" END="298">سددت الشركة تسعين ألف
درهم لجمعية بيئية في المقاطعة</charseq></ldc_scope>
    <anchor><charseq START="248" END="251">سددت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E10-16" ROLE="Giver">
      <extent><charseq START="253" END="258">الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E13-17" ROLE="Recipient">
      <extent><charseq START="276" END="298">جمعية بيئية في المقاطعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-V1-1" ROLE="Money">
      <extent><charseq START="260" END="273">تسعين ألف
درهم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0022-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0022-E10" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0022-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0022-V2" ROLE="Position"/>
  <event_mention ID="SAMPLE_ARB_0022-EV4-1">
    <extent><charseq START="305" END="343">اختارت العقيق خبيرا سويديا مراقبا
بيئيا</charseq></extent>
    <ldc_scope><charseq START="301" END="352">كما اختارت العقيق خبيرا سويديا مراقبا
بيئيا لمصانعها</charseq></ldc_scope>
    <anchor><charseq START="305" END="310">اختارت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E10-19" ROLE="Entity">
      <extent><charseq START="312" END="317">العقيق</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-E14-20" ROLE="Person">
      <extent><charseq START="319" END="330">خبيرا سويديا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0022-V2-1" ROLE="Position">
      <extent><charseq START="332" END="343">مراقبا
بيئيا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
