<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0028.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0028">
<entity ID="SAMPLE_ARB_0028-E1" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="66">طائرات الميليشيا</charseq></extent>
    <head><charseq START="51" END="56">طائرات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E2" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E2-2" TYPE="NOM">
    <extent><charseq START="58" END="66">الميليشيا</charseq></extent>
    <head><charseq START="58" END="66">الميليشيا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E2-22" TYPE="NOM">
    <extent><charseq START="272" END="280">الميليشيا</charseq></extent>
    <head><charseq START="272" END="280">الميليشيا</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E3-3" TYPE="NOM">
    <extent><charseq START="72" END="88">قرية في سهل غيدان</charseq></extent>
    <head><charseq START="72" END="75">قرية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E3-9" TYPE="NOM">
    <extent><charseq START="139" END="144">القرية</charseq></extent>
    <head><charseq START="139" END="144">القرية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E3-11" TYPE="NOM">
    <extent><charseq START="156" END="161">القرية</charseq></extent>
    <head><charseq START="156" END="161">القرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E4" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E4-4" TYPE="NAM">
    <extent><charseq START="80" END="88">سهل غيدان</charseq></extent>
    <head><charseq START="80" END="88">سهل غيدان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E5-5" TYPE="NOM">
    <extent><charseq START="115" END="119">راعيا</charseq></extent>
    <head><charseq START="115" END="119">راعيا</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E5-7" TYPE="PRO">
    <extent><charseq START="126" END="126">ه</charseq></extent>
    <head><charseq START="126" END="126">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E6-6" TYPE="NOM">
    <extent><charseq START="122" END="126">أخويه</charseq></extent>
    <head><charseq START="122" END="125">أخوي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E7" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E7-8" TYPE="NOM">
    <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    <head><charseq START="131" END="133">حقل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E8-10" TYPE="NOM">
    <extent><charseq START="152" END="161">أهل القرية</charseq></extent>
    <head><charseq START="152" END="154">أهل</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E9-12" TYPE="NOM">
    <extent><charseq START="167" END="190">مخيم
تديره منظمة سويسرية</charseq></extent>
    <head><charseq START="167" END="170">مخيم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E9-13" TYPE="PRO">
    <extent><charseq START="176" END="176">ه</charseq></extent>
    <head><charseq START="176" END="176">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E10" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E10-14" TYPE="NOM">
    <extent><charseq START="178" END="190">منظمة سويسرية</charseq></extent>
    <head><charseq START="178" END="182">منظمة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0028-E10-20" TYPE="NOM">
    <extent><charseq START="256" END="262">المنظمة</charseq></extent>
    <head><charseq START="256" END="262">المنظمة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E11-15" TYPE="NAM">
    <extent><charseq START="184" END="190">سويسرية</charseq></extent>
    <head><charseq START="184" END="190">سويسرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E12-16" TYPE="NOM">
    <extent><charseq START="201" END="204">نساء</charseq></extent>
    <head><charseq START="201" END="204">نساء</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E13-17" TYPE="NOM">
    <extent><charseq START="209" END="221">عاصمة الإقليم</charseq></extent>
    <head><charseq START="209" END="213">عاصمة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E14" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E14-18" TYPE="NOM">
    <extent><charseq START="215" END="221">الإقليم</charseq></extent>
    <head><charseq START="215" END="221">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E15-19" TYPE="NOM">
    <extent><charseq START="250" END="262">مبعوث المنظمة</charseq></extent>
    <head><charseq START="250" END="254">مبعوث</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E16" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E16-21" TYPE="NOM">
    <extent><charseq START="267" END="280">قادة الميليشيا</charseq></extent>
    <head><charseq START="267" END="270">قادة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E17" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E17-23" TYPE="NOM">
    <extent><charseq START="285" END="288">فندق</charseq></extent>
    <head><charseq START="285" END="288">فندق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E18" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E18-24" TYPE="NOM">
    <extent><charseq START="303" END="318">عائلات المتطوعين</charseq></extent>
    <head><charseq START="303" END="308">عائلات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0028-E19" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0028-E19-25" TYPE="NOM">
    <extent><charseq START="310" END="318">المتطوعين</charseq></extent>
    <head><charseq START="310" END="318">المتطوعين</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0028-T1">
  <timex2_mention ID="SAMPLE_ARB_0028-T1-1">
    <extent><charseq START="90" END="99">فجر الجمعة</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0028-T2">
  <timex2_mention ID="SAMPLE_ARB_0028-T2-1">
    <extent><charseq START="232" END="240">يوم السبت</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0028-T3">
  <timex2_mention ID="SAMPLE_ARB_0028-T3-1">
    <extent><charseq START="290" END="292">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0028-T4">
  <timex2_mention ID="SAMPLE_ARB_0028-T4-1">
    <extent><charseq START="330" END="343">الأسبوع الأخير</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0028-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0028-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R1-1">
    <extent><charseq START="51" END="66">طائرات الميليشيا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E2-2" ROLE="Arg-1">
      <extent><charseq START="58" END="66">الميليشيا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E1-1" ROLE="Arg-2">
      <extent><charseq START="51" END="66">طائرات الميليشيا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0028-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R2-1">
    <extent><charseq START="72" END="88">قرية في سهل غيدان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E3-3" ROLE="Arg-1">
      <extent><charseq START="72" END="88">قرية في سهل غيدان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E4-4" ROLE="Arg-2">
      <extent><charseq START="80" END="88">سهل غيدان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R3" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0028-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R3-1">
    <extent><charseq START="122" END="126">أخويه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E5-7" ROLE="Arg-1">
      <extent><charseq START="126" END="126">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E6-6" ROLE="Arg-2">
      <extent><charseq START="122" END="126">أخويه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0028-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R4-1">
    <extent><charseq START="115" END="144">راعيا وأخويه في حقل قرب القرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E5-5" ROLE="Arg-1">
      <extent><charseq START="115" END="119">راعيا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E7-8" ROLE="Arg-2">
      <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R5" TYPE="PHYS" SUBTYPE="Near">
  <relation_argument REFID="SAMPLE_ARB_0028-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R5-1">
    <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E7-8" ROLE="Arg-1">
      <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E3-9" ROLE="Arg-2">
      <extent><charseq START="139" END="144">القرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0028-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R6-1">
    <extent><charseq START="152" END="161">أهل القرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E8-10" ROLE="Arg-1">
      <extent><charseq START="152" END="161">أهل القرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E3-11" ROLE="Arg-2">
      <extent><charseq START="156" END="161">القرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0028-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R7-1">
    <extent><charseq START="152" END="190">أهل القرية إلى مخيم
تديره منظمة سويسرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E8-10" ROLE="Arg-1">
      <extent><charseq START="152" END="161">أهل القرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E9-12" ROLE="Arg-2">
      <extent><charseq START="167" END="190">مخيم
تديره منظمة سويسرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0028-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R8-1">
    <extent><charseq START="176" END="190">ه منظمة سويسرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E10-14" ROLE="Arg-1">
      <extent><charseq START="178" END="190">منظمة سويسرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E9-13" ROLE="Arg-2">
      <extent><charseq START="176" END="176">ه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0028-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R9-1">
    <extent><charseq START="178" END="190">منظمة سويسرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E10-14" ROLE="Arg-1">
      <extent><charseq START="178" END="190">منظمة سويسرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E11-15" ROLE="Arg-2">
      <extent><charseq START="184" END="190">سويسرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R10" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0028-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R10-1">
    <extent><charseq START="209" END="221">عاصمة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E13-17" ROLE="Arg-1">
      <extent><charseq START="209" END="221">عاصمة الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E14-18" ROLE="Arg-2">
      <extent><charseq START="215" END="221">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0028-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R11-1">
    <extent><charseq START="201" END="221">نساء في عاصمة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E12-16" ROLE="Arg-1">
      <extent><charseq START="201" END="204">نساء</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E13-17" ROLE="Arg-2">
      <extent><charseq START="209" END="221">عاصمة الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0028-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R12-1">
    <extent><charseq START="250" END="262">مبعوث المنظمة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E15-19" ROLE="Arg-1">
      <extent><charseq START="250" END="262">مبعوث المنظمة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E10-20" ROLE="Arg-2">
      <extent><charseq START="256" END="262">المنظمة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0028-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R13-1">
    <extent><charseq START="267" END="280">قادة الميليشيا</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E16-21" ROLE="Arg-1">
      <extent><charseq START="267" END="280">قادة الميليشيا</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E2-22" ROLE="Arg-2">
      <extent><charseq START="272" END="280">الميليشيا</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R14" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0028-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R14-1">
    <extent><charseq START="250" END="288">مبعوث المنظمة
مع قادة الميليشيا في فندق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E15-19" ROLE="Arg-1">
      <extent><charseq START="250" END="262">مبعوث المنظمة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E17-23" ROLE="Arg-2">
      <extent><charseq START="285" END="288">فندق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0028-R15" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0028-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0028-E19" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0028-R15-1">
    <extent><charseq START="303" END="318">عائلات المتطوعين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E18-24" ROLE="Arg-1">
      <extent><charseq START="303" END="318">عائلات المتطوعين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0028-E19-25" ROLE="Arg-2">
      <extent><charseq START="310" END="318">المتطوعين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0028-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E2" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0028-E1" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0028-E3" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0028-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0028-EV1-1">
    <extent><charseq START="45" END="99">أغارت طائرات الميليشيا على قرية في سهل غيدان فجر الجمعة</charseq></extent>
    <ldc_scope><charseq START="45" END="99">أغارت طائرات الميليشيا على قرية في سهل غيدان فجر الجمعة</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">أغارت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E2-2" ROLE="Attacker">
      <extent><charseq START="58" END="66">الميليشيا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E1-1" ROLE="Instrument">
      <extent><charseq START="51" END="66">طائرات الميليشيا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E3-3" ROLE="Target">
      <extent><charseq START="72" END="88">قرية في سهل غيدان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-T1-1" ROLE="Time-Within">
      <extent><charseq START="90" END="99">فجر الجمعة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E7" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0028-EV2-1">
    <extent><charseq START="103" END="144">الغارة قتلت راعيا وأخويه في حقل قرب القرية</charseq></extent>
    <ldc_scope><charseq START="103" END="144">الغارة قتلت راعيا وأخويه في حقل قرب القرية</charseq></ldc_scope>
    <anchor><charseq START="103" END="108">الغارة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E7-8" ROLE="Place">
      <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0028-E6" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0028-E7" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0028-EV3-1">
    <extent><charseq START="110" END="144">قتلت راعيا وأخويه في حقل قرب القرية</charseq></extent>
    <ldc_scope><charseq START="103" END="144">الغارة قتلت راعيا وأخويه في حقل قرب القرية</charseq></ldc_scope>
    <anchor><charseq START="110" END="113">قتلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E5-5" ROLE="Victim">
      <extent><charseq START="115" END="119">راعيا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E6-6" ROLE="Victim">
      <extent><charseq START="122" END="126">أخويه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E7-8" ROLE="Place">
      <extent><charseq START="131" END="144">حقل قرب القرية</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E8" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0028-E9" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0028-EV4-1">
    <extent><charseq START="148" END="190">نزح أهل القرية إلى مخيم
تديره منظمة سويسرية</charseq></extent>
    <ldc_scope><charseq START="147" END="190">ونزح أهل القرية إلى مخيم
تديره منظمة سويسرية</charseq></ldc_scope>
    <anchor><charseq START="148" END="150">نزح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E8-10" ROLE="Artifact">
      <extent><charseq START="152" END="161">أهل القرية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E9-12" ROLE="Destination">
      <extent><charseq START="167" END="190">مخيم
تديره منظمة سويسرية</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0028-E13" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0028-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0028-EV5-1">
    <extent><charseq START="194" END="240">تظاهرت نساء في عاصمة الإقليم ضد الحرب يوم السبت</charseq></extent>
    <ldc_scope><charseq START="194" END="240">تظاهرت نساء في عاصمة الإقليم ضد الحرب يوم السبت</charseq></ldc_scope>
    <anchor><charseq START="194" END="199">تظاهرت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E12-16" ROLE="Entity">
      <extent><charseq START="201" END="204">نساء</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E13-17" ROLE="Place">
      <extent><charseq START="209" END="221">عاصمة الإقليم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-T2-1" ROLE="Time-Within">
      <extent><charseq START="232" END="240">يوم السبت</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV6" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ARB_0028-EV6-1">
    <extent><charseq START="226" END="230">الحرب</charseq></extent>
    <ldc_scope><charseq START="194" END="240">تظاهرت نساء في عاصمة الإقليم ضد الحرب يوم السبت</charseq></ldc_scope>
    <anchor><charseq START="226" END="230">الحرب</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0028-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0028-E17" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0028-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0028-EV7-1">
    <extent><charseq START="244" END="292">تفاوض مبعوث المنظمة
مع قادة الميليشيا في فندق أمس</charseq></extent>
    <ldc_scope><charseq START="243" END="292">وتفاوض مبعوث المنظمة
مع قادة الميليشيا في فندق أمس</charseq></ldc_scope>
    <anchor><charseq START="244" END="248">تفاوض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E15-19" ROLE="Entity">
      <extent><charseq START="250" END="262">مبعوث المنظمة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E16-21" ROLE="Entity">
      <extent><charseq START="267" END="280">قادة الميليشيا</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E17-23" ROLE="Place">
      <extent><charseq START="285" END="288">فندق</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-T3-1" ROLE="Time-Within">
      <extent><charseq START="290" END="292">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0028-EV8" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Negative" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0028-E18" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0028-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0028-EV8-1">
    <extent><charseq START="299" END="343">تصب عائلات المتطوعين بأذى خلال
الأسبوع الأخير</charseq></extent>
    <ldc_scope><charseq START="295" END="343">ولم تصب عائلات المتطوعين بأذى خلال
الأسبوع الأخير</charseq></ldc_scope>
    <anchor><charseq START="299" END="301">تصب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0028-E18-24" ROLE="Victim">
      <extent><charseq START="303" END="318">عائلات المتطوعين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0028-T4-1" ROLE="Time-Within">
      <extent><charseq START="330" END="343">الأسبوع الأخير</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
