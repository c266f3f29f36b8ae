<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0002.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0002">
<entity ID="SAMPLE_ARB_0002-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="68">عمال شركة السنديان</charseq></extent>
    <head><charseq START="51" END="54">عمال</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E1-20" TYPE="NOM">
    <extent><charseq START="273" END="279">موظفيها</charseq></extent>
    <head><charseq START="273" END="277">موظفي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E2-2" TYPE="NAM">
    <extent><charseq START="56" END="68">شركة السنديان</charseq></extent>
    <head><charseq START="56" END="68">شركة السنديان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E2-4" TYPE="NOM">
    <extent><charseq START="91" END="116">الشركة التي تعمل في
البلدة</charseq></extent>
    <head><charseq START="91" END="96">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E2-5" TYPE="PRO">
    <extent><charseq START="98" END="101">التي</charseq></extent>
    <head><charseq START="98" END="101">التي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E2-7" TYPE="NOM">
    <extent><charseq START="118" END="142">فرع من مجموعة الأفق الفضي</charseq></extent>
    <head><charseq START="118" END="120">فرع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E2-22" TYPE="NOM">
    <extent><charseq START="305" END="310">الشركة</charseq></extent>
    <head><charseq START="305" END="310">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E3-3" TYPE="NAM">
    <extent><charseq START="73" END="78">كرمدان</charseq></extent>
    <head><charseq START="73" END="78">كرمدان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E3-6" TYPE="NOM">
    <extent><charseq START="111" END="116">البلدة</charseq></extent>
    <head><charseq START="111" END="116">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E3-11" TYPE="NAM">
    <extent><charseq START="168" END="173">كرمدان</charseq></extent>
    <head><charseq START="168" END="173">كرمدان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E3-18" TYPE="NOM">
    <extent><charseq START="238" END="243">البلدة</charseq></extent>
    <head><charseq START="238" END="243">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E4-8" TYPE="NAM">
    <extent><charseq START="125" END="142">مجموعة الأفق الفضي</charseq></extent>
    <head><charseq START="125" END="142">مجموعة الأفق الفضي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E4-10" TYPE="NOM">
    <extent><charseq START="155" END="162">المجموعة</charseq></extent>
    <head><charseq START="155" END="162">المجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E4-19" TYPE="NOM">
    <extent><charseq START="252" END="259">المجموعة</charseq></extent>
    <head><charseq START="252" END="259">المجموعة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E4-21" TYPE="PRO">
    <extent><charseq START="278" END="279">ها</charseq></extent>
    <head><charseq START="278" END="279">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E5-9" TYPE="NOM">
    <extent><charseq START="150" END="162">رئيس المجموعة</charseq></extent>
    <head><charseq START="150" END="153">رئيس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E5-13" TYPE="PRO">
    <extent><charseq START="181" END="181">ه</charseq></extent>
    <head><charseq START="181" END="181">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E5-14" TYPE="NAM">
    <extent><charseq START="198" END="210">نادر البرقوشي</charseq></extent>
    <head><charseq START="198" END="210">نادر البرقوشي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E6" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E6-12" TYPE="NOM">
    <extent><charseq START="176" END="188">طائرته الخاصة</charseq></extent>
    <head><charseq START="176" END="180">طائرت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E7-15" TYPE="NOM">
    <extent><charseq START="215" END="227">ممثلي النقابة</charseq></extent>
    <head><charseq START="215" END="219">ممثلي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E8" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E8-16" TYPE="NOM">
    <extent><charseq START="221" END="227">النقابة</charseq></extent>
    <head><charseq START="221" END="227">النقابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E9-17" TYPE="NOM">
    <extent><charseq START="232" END="243">فندق بالبلدة</charseq></extent>
    <head><charseq START="232" END="235">فندق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E10-23" TYPE="NOM">
    <extent><charseq START="312" END="328">المهندسة الأردنية</charseq></extent>
    <head><charseq START="312" END="319">المهندسة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0002-E10-25" TYPE="NAM">
    <extent><charseq START="330" END="341">ريم الشلفاوي</charseq></extent>
    <head><charseq START="330" END="341">ريم الشلفاوي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0002-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0002-E11-24" TYPE="NAM">
    <extent><charseq START="321" END="328">الأردنية</charseq></extent>
    <head><charseq START="321" END="328">الأردنية</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0002-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0002-V1-1">
    <extent><charseq START="261" END="270">ألفي دولار</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0002-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0002-V2-1">
    <extent><charseq START="343" END="352">مديرة عامة</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0002-T1">
  <timex2_mention ID="SAMPLE_ARB_0002-T1-1">
    <extent><charseq START="80" END="88">يوم الأحد</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0002-T2">
  <timex2_mention ID="SAMPLE_ARB_0002-T2-1">
    <extent><charseq START="281" END="293">مساء الثلاثاء</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0002-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0002-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R1-1">
    <extent><charseq START="51" END="68">عمال شركة السنديان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="68">عمال شركة السنديان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E2-2" ROLE="Arg-2">
      <extent><charseq START="56" END="68">شركة السنديان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0002-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R2-1">
    <extent><charseq START="51" END="78">عمال شركة السنديان في كرمدان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="68">عمال شركة السنديان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E3-3" ROLE="Arg-2">
      <extent><charseq START="73" END="78">كرمدان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0002-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R3-1">
    <extent><charseq START="98" END="116">التي تعمل في
البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E2-5" ROLE="Arg-1">
      <extent><charseq START="98" END="101">التي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E3-6" ROLE="Arg-2">
      <extent><charseq START="111" END="116">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0002-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R4-1">
    <extent><charseq START="118" END="142">فرع من مجموعة الأفق الفضي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E2-7" ROLE="Arg-1">
      <extent><charseq START="118" END="142">فرع من مجموعة الأفق الفضي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E4-8" ROLE="Arg-2">
      <extent><charseq START="125" END="142">مجموعة الأفق الفضي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R5-1">
    <extent><charseq START="150" END="162">رئيس المجموعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E5-9" ROLE="Arg-1">
      <extent><charseq START="150" END="162">رئيس المجموعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E4-10" ROLE="Arg-2">
      <extent><charseq START="155" END="162">المجموعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R6-1">
    <extent><charseq START="176" END="188">طائرته الخاصة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E5-13" ROLE="Arg-1">
      <extent><charseq START="181" END="181">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E6-12" ROLE="Arg-2">
      <extent><charseq START="176" END="188">طائرته الخاصة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R7-1">
    <extent><charseq START="150" END="173">رئيس المجموعة إلى كرمدان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E5-9" ROLE="Arg-1">
      <extent><charseq START="150" END="162">رئيس المجموعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E3-11" ROLE="Arg-2">
      <extent><charseq START="168" END="173">كرمدان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0002-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R8-1">
    <extent><charseq START="215" END="227">ممثلي النقابة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E7-15" ROLE="Arg-1">
      <extent><charseq START="215" END="227">ممثلي النقابة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E8-16" ROLE="Arg-2">
      <extent><charseq START="221" END="227">النقابة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0002-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R9-1">
    <extent><charseq START="232" END="243">فندق بالبلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E9-17" ROLE="Arg-1">
      <extent><charseq START="232" END="243">فندق بالبلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E3-18" ROLE="Arg-2">
      <extent><charseq START="238" END="243">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R10-1">
    <extent><charseq START="198" END="243">نادر البرقوشي مع ممثلي النقابة في فندق بالبلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E5-14" ROLE="Arg-1">
      <extent><charseq START="198" END="210">نادر البرقوشي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E9-17" ROLE="Arg-2">
      <extent><charseq START="232" END="243">فندق بالبلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0002-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R11-1">
    <extent><charseq START="273" END="279">موظفيها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E1-20" ROLE="Arg-1">
      <extent><charseq START="273" END="279">موظفيها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E4-21" ROLE="Arg-2">
      <extent><charseq START="278" END="279">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R12" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0002-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R12-1">
    <extent><charseq START="312" END="328">المهندسة الأردنية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E10-23" ROLE="Arg-1">
      <extent><charseq START="312" END="328">المهندسة الأردنية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E11-24" ROLE="Arg-2">
      <extent><charseq START="321" END="328">الأردنية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0002-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0002-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0002-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0002-R13-1">
    <extent><charseq START="305" END="328">الشركة المهندسة الأردنية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E10-23" ROLE="Arg-1">
      <extent><charseq START="312" END="328">المهندسة الأردنية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0002-E2-22" ROLE="Arg-2">
      <extent><charseq START="305" END="310">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0002-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0002-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0002-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0002-EV1-1">
    <extent><charseq START="45" END="88">تظاهر عمال شركة السنديان في كرمدان يوم الأحد</charseq></extent>
    <ldc_scope><charseq START="45" END="88">تظاهر عمال شركة السنديان في كرمدان يوم الأحد</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">تظاهر</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E1-1" ROLE="Entity">
      <extent><charseq START="51" END="68">عمال شركة السنديان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E3-3" ROLE="Place">
      <extent><charseq START="73" END="78">كرمدان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-T1-1" ROLE="Time-Within">
      <extent><charseq START="80" END="88">يوم الأحد</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0002-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0002-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0002-E6" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ARB_0002-EV2-1">
    <extent><charseq START="146" END="188">وصل رئيس المجموعة إلى كرمدان
بطائرته الخاصة</charseq></extent>
    <ldc_scope><charseq START="145" END="188">ووصل رئيس المجموعة إلى كرمدان
بطائرته الخاصة</charseq></ldc_scope>
    <anchor><charseq START="146" END="148">وصل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E5-9" ROLE="Artifact">
      <extent><charseq START="150" END="162">رئيس المجموعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E3-11" ROLE="Destination">
      <extent><charseq START="168" END="173">كرمدان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E6-12" ROLE="Vehicle">
      <extent><charseq START="176" END="188">طائرته الخاصة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0002-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0002-E5" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0002-E7" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0002-E9" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0002-EV3-1">
    <extent><charseq START="192" END="243">اجتمع نادر البرقوشي مع ممثلي النقابة في فندق بالبلدة</charseq></extent>
    <ldc_scope><charseq START="192" END="243">اجتمع نادر البرقوشي مع ممثلي النقابة في فندق بالبلدة</charseq></ldc_scope>
    <anchor><charseq START="192" END="196">اجتمع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E5-14" ROLE="Entity">
      <extent><charseq START="198" END="210">نادر البرقوشي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E7-15" ROLE="Entity">
      <extent><charseq START="215" END="227">ممثلي النقابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E9-17" ROLE="Place">
      <extent><charseq START="232" END="243">فندق بالبلدة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0002-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0002-E4" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0002-E1" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0002-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ARB_0002-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0002-EV4-1">
    <extent><charseq START="247" END="293">صرفت المجموعة
ألفي دولار لموظفيها مساء الثلاثاء</charseq></extent>
    <ldc_scope><charseq START="246" END="293">وصرفت المجموعة
ألفي دولار لموظفيها مساء الثلاثاء</charseq></ldc_scope>
    <anchor><charseq START="247" END="250">صرفت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E4-19" ROLE="Giver">
      <extent><charseq START="252" END="259">المجموعة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E1-20" ROLE="Recipient">
      <extent><charseq START="273" END="279">موظفيها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-V1-1" ROLE="Money">
      <extent><charseq START="261" END="270">ألفي دولار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-T2-1" ROLE="Time-Within">
      <extent><charseq START="281" END="293">مساء الثلاثاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0002-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0002-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0002-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0002-V2" ROLE="Position"/>
  <event_mention ID="SAMPLE_ARB_0002-EV5-1">
    <extent><charseq START="300" END="352">عينت الشركة المهندسة الأردنية
ريم الشلفاوي مديرة عامة</charseq></extent>
    <ldc_scope><charseq START="296" END="352">كما عينت الشركة المهندسة الأردنية
ريم الشلفاوي مديرة عامة</charseq></ldc_scope>
    <anchor><charseq START="300" END="303">عينت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E2-22" ROLE="Entity">
      <extent><charseq START="305" END="310">الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-E10-23" ROLE="Person">
      <extent><charseq START="312" END="328">المهندسة الأردنية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0002-V2-1" ROLE="Position">
      <extent><charseq START="343" END="352">مديرة عامة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
