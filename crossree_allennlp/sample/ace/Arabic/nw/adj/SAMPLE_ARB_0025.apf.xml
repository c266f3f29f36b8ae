<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0025.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0025">
<entity ID="SAMPLE_ARB_0025-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="73">سائقو شركة البرق الأصفر</charseq></extent>
    <head><charseq START="51" END="55">سائقو</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E1-5" TYPE="NOM">
    <extent><charseq START="111" END="118">السائقون</charseq></extent>
    <head><charseq START="111" END="118">السائقون</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E1-7" TYPE="PRO">
    <extent><charseq START="126" END="127">هم</charseq></extent>
    <head><charseq START="126" END="127">هم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E1-12" TYPE="NOM">
    <extent><charseq START="180" END="188">المعتصمين</charseq></extent>
    <head><charseq START="180" END="188">المعتصمين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E2-2" TYPE="NAM">
    <extent><charseq START="57" END="73">شركة البرق الأصفر</charseq></extent>
    <head><charseq START="57" END="73">شركة البرق الأصفر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E2-9" TYPE="NOM">
    <extent><charseq START="140" END="145">الشركة</charseq></extent>
    <head><charseq START="140" END="145">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E2-21" TYPE="NOM">
    <extent><charseq START="295" END="300">الشركة</charseq></extent>
    <head><charseq START="295" END="300">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E3-3" TYPE="NOM">
    <extent><charseq START="78" END="89">ميدان عنبران</charseq></extent>
    <head><charseq START="78" END="82">ميدان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E4-4" TYPE="NAM">
    <extent><charseq START="84" END="89">عنبران</charseq></extent>
    <head><charseq START="84" END="89">عنبران</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E4-24" TYPE="NAM">
    <extent><charseq START="357" END="362">عنبران</charseq></extent>
    <head><charseq START="357" END="362">عنبران</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E5" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E5-6" TYPE="NOM">
    <extent><charseq START="120" END="127">حافلاتهم</charseq></extent>
    <head><charseq START="120" END="125">حافلات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E6" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E6-8" TYPE="NOM">
    <extent><charseq START="134" END="145">مكاتب الشركة</charseq></extent>
    <head><charseq START="134" END="138">مكاتب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E7-10" TYPE="NOM">
    <extent><charseq START="160" END="171">عناصر الشرطة</charseq></extent>
    <head><charseq START="160" END="164">عناصر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E8" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E8-11" TYPE="NOM">
    <extent><charseq START="166" END="171">الشرطة</charseq></extent>
    <head><charseq START="166" END="171">الشرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E9" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E9-13" TYPE="NOM">
    <extent><charseq START="191" END="198">الهراوات</charseq></extent>
    <head><charseq START="191" END="198">الهراوات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E10-14" TYPE="NOM">
    <extent><charseq START="220" END="231">نقابي سوداني</charseq></extent>
    <head><charseq START="220" END="224">نقابي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E10-17" TYPE="PRO">
    <extent><charseq START="237" END="237">ه</charseq></extent>
    <head><charseq START="237" END="237">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E11-15" TYPE="NAM">
    <extent><charseq START="226" END="231">سوداني</charseq></extent>
    <head><charseq START="226" END="231">سوداني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E12-16" TYPE="NOM">
    <extent><charseq START="234" END="237">نجله</charseq></extent>
    <head><charseq START="234" END="236">نجل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E13-18" TYPE="NOM">
    <extent><charseq START="274" END="287">محامية
النقابة</charseq></extent>
    <head><charseq START="274" END="279">محامية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E14" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E14-19" TYPE="NOM">
    <extent><charseq START="281" END="287">النقابة</charseq></extent>
    <head><charseq START="281" END="287">النقابة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0025-E14-22" TYPE="NOM">
    <extent><charseq START="322" END="328">النقابة</charseq></extent>
    <head><charseq START="322" END="328">النقابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E15-20" TYPE="NOM">
    <extent><charseq START="290" END="300">مدير الشركة</charseq></extent>
    <head><charseq START="290" END="293">مدير</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0025-E16" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0025-E16-23" TYPE="NOM">
    <extent><charseq START="351" END="362">محكمة عنبران</charseq></extent>
    <head><charseq START="351" END="355">محكمة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0025-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0025-V1-1">
    <extent><charseq START="245" END="255">إثارة الشغب</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0025-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0025-V2-1">
    <extent><charseq START="330" END="345">ثمانية آلاف جنيه</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0025-T1">
  <timex2_mention ID="SAMPLE_ARB_0025-T1-1">
    <extent><charseq START="91" END="101">ظهر الاثنين</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0025-T2">
  <timex2_mention ID="SAMPLE_ARB_0025-T2-1">
    <extent><charseq START="152" END="157">النهار</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0025-T3">
  <timex2_mention ID="SAMPLE_ARB_0025-T3-1">
    <extent><charseq START="204" END="209">الغروب</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0025-T4">
  <timex2_mention ID="SAMPLE_ARB_0025-T4-1">
    <extent><charseq START="302" END="313">يوم الثلاثاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0025-T5">
  <timex2_mention ID="SAMPLE_ARB_0025-T5-1">
    <extent><charseq START="364" END="366">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0025-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0025-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R1-1">
    <extent><charseq START="51" END="73">سائقو شركة البرق الأصفر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="73">سائقو شركة البرق الأصفر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E2-2" ROLE="Arg-2">
      <extent><charseq START="57" END="73">شركة البرق الأصفر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0025-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R2-1">
    <extent><charseq START="78" END="89">ميدان عنبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E3-3" ROLE="Arg-1">
      <extent><charseq START="78" END="89">ميدان عنبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E4-4" ROLE="Arg-2">
      <extent><charseq START="84" END="89">عنبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0025-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R3-1">
    <extent><charseq START="51" END="89">سائقو شركة البرق الأصفر في ميدان عنبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="73">سائقو شركة البرق الأصفر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E3-3" ROLE="Arg-2">
      <extent><charseq START="78" END="89">ميدان عنبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0025-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R4-1">
    <extent><charseq START="120" END="127">حافلاتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E1-7" ROLE="Arg-1">
      <extent><charseq START="126" END="127">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E5-6" ROLE="Arg-2">
      <extent><charseq START="120" END="127">حافلاتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0025-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R5-1">
    <extent><charseq START="134" END="145">مكاتب الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E2-9" ROLE="Arg-1">
      <extent><charseq START="140" END="145">الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E6-8" ROLE="Arg-2">
      <extent><charseq START="134" END="145">مكاتب الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0025-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R6-1">
    <extent><charseq START="160" END="171">عناصر الشرطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E7-10" ROLE="Arg-1">
      <extent><charseq START="160" END="171">عناصر الشرطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E8-11" ROLE="Arg-2">
      <extent><charseq START="166" END="171">الشرطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0025-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R7-1">
    <extent><charseq START="160" END="198">عناصر الشرطة
هاجموا المعتصمين بالهراوات</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E7-10" ROLE="Arg-1">
      <extent><charseq START="160" END="171">عناصر الشرطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E9-13" ROLE="Arg-2">
      <extent><charseq START="191" END="198">الهراوات</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R8" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0025-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R8-1">
    <extent><charseq START="220" END="231">نقابي سوداني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E10-14" ROLE="Arg-1">
      <extent><charseq START="220" END="231">نقابي سوداني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E11-15" ROLE="Arg-2">
      <extent><charseq START="226" END="231">سوداني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0025-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R9-1">
    <extent><charseq START="234" END="237">نجله</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E10-17" ROLE="Arg-1">
      <extent><charseq START="237" END="237">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E12-16" ROLE="Arg-2">
      <extent><charseq START="234" END="237">نجله</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0025-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R10-1">
    <extent><charseq START="274" END="287">محامية
النقابة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E13-18" ROLE="Arg-1">
      <extent><charseq START="274" END="287">محامية
النقابة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E14-19" ROLE="Arg-2">
      <extent><charseq START="281" END="287">النقابة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0025-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R11-1">
    <extent><charseq START="290" END="300">مدير الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E15-20" ROLE="Arg-1">
      <extent><charseq START="290" END="300">مدير الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E2-21" ROLE="Arg-2">
      <extent><charseq START="295" END="300">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0025-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0025-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0025-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0025-R12-1">
    <extent><charseq START="351" END="362">محكمة عنبران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E16-23" ROLE="Arg-1">
      <extent><charseq START="351" END="362">محكمة عنبران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0025-E4-24" ROLE="Arg-2">
      <extent><charseq START="357" END="362">عنبران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0025-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0025-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0025-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0025-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0025-EV1-1">
    <extent><charseq START="45" END="101">احتشد سائقو شركة البرق الأصفر في ميدان عنبران ظهر الاثنين</charseq></extent>
    <ldc_scope><charseq START="45" END="101">احتشد سائقو شركة البرق الأصفر في ميدان عنبران ظهر الاثنين</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">احتشد</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E1-1" ROLE="Entity">
      <extent><charseq START="51" END="73">سائقو شركة البرق الأصفر</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E3-3" ROLE="Place">
      <extent><charseq START="78" END="89">ميدان عنبران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-T1-1" ROLE="Time-Within">
      <extent><charseq START="91" END="101">ظهر الاثنين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0025-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0025-E7" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0025-E1" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0025-E9" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0025-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0025-EV2-1">
    <extent><charseq START="160" END="209">عناصر الشرطة
هاجموا المعتصمين بالهراوات بعد الغروب</charseq></extent>
    <ldc_scope><charseq START="160" END="209">عناصر الشرطة
هاجموا المعتصمين بالهراوات بعد الغروب</charseq></ldc_scope>
    <anchor><charseq START="173" END="178">هاجموا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E7-10" ROLE="Attacker">
      <extent><charseq START="160" END="171">عناصر الشرطة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E1-12" ROLE="Target">
      <extent><charseq START="180" END="188">المعتصمين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E9-13" ROLE="Instrument">
      <extent><charseq START="191" END="198">الهراوات</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-T3-1" ROLE="Time-Within">
      <extent><charseq START="204" END="209">الغروب</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0025-EV3" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0025-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0025-E12" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0025-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0025-EV3-1">
    <extent><charseq START="214" END="255">اعتقل نقابي سوداني ونجله بتهمة إثارة الشغب</charseq></extent>
    <ldc_scope><charseq START="213" END="255">واعتقل نقابي سوداني ونجله بتهمة إثارة الشغب</charseq></ldc_scope>
    <anchor><charseq START="214" END="218">اعتقل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E10-14" ROLE="Person">
      <extent><charseq START="220" END="231">نقابي سوداني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E12-16" ROLE="Person">
      <extent><charseq START="234" END="237">نجله</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-V1-1" ROLE="Crime">
      <extent><charseq START="245" END="255">إثارة الشغب</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0025-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0025-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0025-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0025-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0025-EV4-1">
    <extent><charseq START="262" END="313">اجتماع طارئ محامية
النقابة ومدير الشركة يوم الثلاثاء</charseq></extent>
    <ldc_scope><charseq START="258" END="313">جمع اجتماع طارئ محامية
النقابة ومدير الشركة يوم الثلاثاء</charseq></ldc_scope>
    <anchor><charseq START="262" END="267">اجتماع</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E13-18" ROLE="Entity">
      <extent><charseq START="274" END="287">محامية
النقابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E15-20" ROLE="Entity">
      <extent><charseq START="290" END="300">مدير الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-T4-1" ROLE="Time-Within">
      <extent><charseq START="302" END="313">يوم الثلاثاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0025-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0025-E14" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0025-E16" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0025-V2" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ARB_0025-T5" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0025-EV5-1">
    <extent><charseq START="317" END="366">دفعت النقابة ثمانية آلاف جنيه إلى
محكمة عنبران أمس</charseq></extent>
    <ldc_scope><charseq START="316" END="366">ودفعت النقابة ثمانية آلاف جنيه إلى
محكمة عنبران أمس</charseq></ldc_scope>
    <anchor><charseq START="317" END="320">دفعت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E14-22" ROLE="Giver">
      <extent><charseq START="322" END="328">النقابة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-E16-23" ROLE="Recipient">
      <extent><charseq START="351" END="362">محكمة عنبران</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-V2-1" ROLE="Money">
      <extent><charseq START="330" END="345">ثمانية آلاف جنيه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0025-T5-1" ROLE="Time-Within">
      <extent><charseq START="364" END="366">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
