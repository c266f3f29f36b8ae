<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0009.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0009">
<entity ID="SAMPLE_ARB_0009-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="51">لص ملثم</charseq></extent>
    <head><charseq START="45" END="46">لص</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E1-8" TYPE="NOM">
    <extent><charseq START="152" END="155">اللص</charseq></extent>
    <head><charseq START="152" END="155">اللص</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E1-12" TYPE="PRO">
    <extent><charseq START="175" END="175">ه</charseq></extent>
    <head><charseq START="175" END="175">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E1-13" TYPE="NOM">
    <extent><charseq START="193" END="198">الجاني</charseq></extent>
    <head><charseq START="193" END="198">الجاني</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E1-15" TYPE="PRO">
    <extent><charseq START="206" END="206">ه</charseq></extent>
    <head><charseq START="206" END="206">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E1-19" TYPE="PRO">
    <extent><charseq START="242" END="242">ه</charseq></extent>
    <head><charseq START="242" END="242">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E2-2" TYPE="NOM">
    <extent><charseq START="68" END="71">صائغ</charseq></extent>
    <head><charseq START="68" END="71">صائغ</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E2-4" TYPE="NOM">
    <extent><charseq START="96" END="101">الصائغ</charseq></extent>
    <head><charseq START="96" END="101">الصائغ</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E2-5" TYPE="NAM">
    <extent><charseq START="103" END="117">جميل
القرنفلاوي</charseq></extent>
    <head><charseq START="103" END="117">جميل
القرنفلاوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E2-7" TYPE="PRO">
    <extent><charseq START="140" END="140">ه</charseq></extent>
    <head><charseq START="140" END="140">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E2-10" TYPE="NOM">
    <extent><charseq START="163" END="168">الضحية</charseq></extent>
    <head><charseq START="163" END="168">الضحية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E3-3" TYPE="NAM">
    <extent><charseq START="76" END="81">عسجدان</charseq></extent>
    <head><charseq START="76" END="81">عسجدان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0009-E3-23" TYPE="NAM">
    <extent><charseq START="295" END="300">عسجدان</charseq></extent>
    <head><charseq START="295" END="300">عسجدان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E4" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E4-6" TYPE="NOM">
    <extent><charseq START="136" END="140">متجره</charseq></extent>
    <head><charseq START="136" END="139">متجر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E5-9" TYPE="NOM">
    <extent><charseq START="157" END="168">شقيقة الضحية</charseq></extent>
    <head><charseq START="157" END="161">شقيقة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E6" TYPE="WEA" SUBTYPE="Sharp" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E6-11" TYPE="NOM">
    <extent><charseq START="171" END="175">سكينه</charseq></extent>
    <head><charseq START="171" END="174">سكين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E7" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E7-14" TYPE="NOM">
    <extent><charseq START="201" END="206">دراجته</charseq></extent>
    <head><charseq START="201" END="205">دراجت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E8" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E8-16" TYPE="NOM">
    <extent><charseq START="212" END="232">غابة في جنوب المقاطعة</charseq></extent>
    <head><charseq START="212" END="215">غابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E9" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E9-17" TYPE="NOM">
    <extent><charseq START="220" END="232">جنوب المقاطعة</charseq></extent>
    <head><charseq START="220" END="223">جنوب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E10" TYPE="GPE" SUBTYPE="County-or-District" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E10-18" TYPE="NOM">
    <extent><charseq START="225" END="232">المقاطعة</charseq></extent>
    <head><charseq START="225" END="232">المقاطعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E11" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E11-20" TYPE="NOM">
    <extent><charseq START="244" END="257">وحدة من الشرطة</charseq></extent>
    <head><charseq START="244" END="247">وحدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E12" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E12-21" TYPE="NOM">
    <extent><charseq START="252" END="257">الشرطة</charseq></extent>
    <head><charseq START="252" END="257">الشرطة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E13-22" TYPE="NOM">
    <extent><charseq START="290" END="300">تجار عسجدان</charseq></extent>
    <head><charseq START="290" END="293">تجار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E14" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E14-24" TYPE="NOM">
    <extent><charseq START="315" END="326">مبنى البلدية</charseq></extent>
    <head><charseq START="315" END="318">مبنى</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0009-E15" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0009-E15-25" TYPE="NOM">
    <extent><charseq START="320" END="326">البلدية</charseq></extent>
    <head><charseq START="320" END="326">البلدية</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0009-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0009-V1-1">
    <extent><charseq START="276" END="287">السطو المسلح</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0009-T1">
  <timex2_mention ID="SAMPLE_ARB_0009-T1-1">
    <extent><charseq START="83" END="93">مساء الخميس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0009-T2">
  <timex2_mention ID="SAMPLE_ARB_0009-T2-1">
    <extent><charseq START="181" END="185">الفجر</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0009-T3">
  <timex2_mention ID="SAMPLE_ARB_0009-T3-1">
    <extent><charseq START="259" END="268">يوم الجمعة</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0009-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R1-1">
    <extent><charseq START="45" END="81">لص ملثم أطلق النار على صائغ في عسجدان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="51">لص ملثم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E3-3" ROLE="Arg-2">
      <extent><charseq START="76" END="81">عسجدان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0009-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R2-1">
    <extent><charseq START="136" END="140">متجره</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E2-7" ROLE="Arg-1">
      <extent><charseq START="140" END="140">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E4-6" ROLE="Arg-2">
      <extent><charseq START="136" END="140">متجره</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0009-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R3-1">
    <extent><charseq START="96" END="140">الصائغ جميل
القرنفلاوي فارق الحياة داخل متجره</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E2-4" ROLE="Arg-1">
      <extent><charseq START="96" END="101">الصائغ</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E4-6" ROLE="Arg-2">
      <extent><charseq START="136" END="140">متجره</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R4" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0009-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R4-1">
    <extent><charseq START="157" END="168">شقيقة الضحية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E5-9" ROLE="Arg-1">
      <extent><charseq START="157" END="168">شقيقة الضحية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E2-10" ROLE="Arg-2">
      <extent><charseq START="163" END="168">الضحية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R5-1">
    <extent><charseq START="171" END="175">سكينه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E1-12" ROLE="Arg-1">
      <extent><charseq START="175" END="175">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E6-11" ROLE="Arg-2">
      <extent><charseq START="171" END="175">سكينه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R6-1">
    <extent><charseq START="201" END="206">دراجته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E1-15" ROLE="Arg-1">
      <extent><charseq START="206" END="206">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E7-14" ROLE="Arg-2">
      <extent><charseq START="201" END="206">دراجته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0009-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R7-1">
    <extent><charseq START="212" END="232">غابة في جنوب المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E8-16" ROLE="Arg-1">
      <extent><charseq START="212" END="232">غابة في جنوب المقاطعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E9-17" ROLE="Arg-2">
      <extent><charseq START="220" END="232">جنوب المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0009-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R8-1">
    <extent><charseq START="220" END="232">جنوب المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E9-17" ROLE="Arg-1">
      <extent><charseq START="220" END="232">جنوب المقاطعة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E10-18" ROLE="Arg-2">
      <extent><charseq START="225" END="232">المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R9-1">
    <extent><charseq START="193" END="232">الجاني بدراجته إلى
غابة في جنوب المقاطعة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E1-13" ROLE="Arg-1">
      <extent><charseq START="193" END="198">الجاني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E8-16" ROLE="Arg-2">
      <extent><charseq START="212" END="232">غابة في جنوب المقاطعة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0009-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R10-1">
    <extent><charseq START="244" END="257">وحدة من الشرطة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E11-20" ROLE="Arg-1">
      <extent><charseq START="244" END="257">وحدة من الشرطة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E12-21" ROLE="Arg-2">
      <extent><charseq START="252" END="257">الشرطة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0009-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R11-1">
    <extent><charseq START="290" END="300">تجار عسجدان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E13-22" ROLE="Arg-1">
      <extent><charseq START="290" END="300">تجار عسجدان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E3-23" ROLE="Arg-2">
      <extent><charseq START="295" END="300">عسجدان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R12" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0009-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R12-1">
    <extent><charseq START="315" END="326">مبنى البلدية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E15-25" ROLE="Arg-1">
      <extent><charseq START="320" END="326">البلدية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E14-24" ROLE="Arg-2">
      <extent><charseq START="315" END="326">مبنى البلدية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0009-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0009-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0009-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0009-R13-1">
    <extent><charseq START="290" END="326">تجار عسجدان
اعتصموا أمام مبنى البلدية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E13-22" ROLE="Arg-1">
      <extent><charseq START="290" END="300">تجار عسجدان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0009-E14-24" ROLE="Arg-2">
      <extent><charseq START="315" END="326">مبنى البلدية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0009-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0009-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0009-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0009-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0009-EV1-1">
    <extent><charseq START="45" END="93">لص ملثم أطلق النار على صائغ في عسجدان مساء الخميس</charseq></extent>
    <ldc_scope><charseq START="45" END="93">لص ملثم أطلق النار على صائغ في عسجدان مساء الخميس</charseq></ldc_scope>
    <anchor><charseq START="53" END="62">أطلق النار</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="51">لص ملثم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E2-2" ROLE="Target">
      <extent><charseq START="68" END="71">صائغ</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E3-3" ROLE="Place">
      <extent><charseq START="76" END="81">عسجدان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-T1-1" ROLE="Time-Within">
      <extent><charseq START="83" END="93">مساء الخميس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0009-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E2" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0009-E4" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0009-EV2-1">
    <extent><charseq START="96" END="140">الصائغ جميل
القرنفلاوي فارق الحياة داخل متجره</charseq></extent>
    <ldc_scope><charseq START="96" END="140">الصائغ جميل
القرنفلاوي فارق الحياة داخل متجره</charseq></ldc_scope>
    <anchor><charseq START="119" END="129">فارق الحياة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E2-4" ROLE="Victim">
      <extent><charseq START="96" END="101">الصائغ</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E4-6" ROLE="Place">
      <extent><charseq START="136" END="140">متجره</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0009-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0009-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0009-E6" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0009-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0009-EV3-1">
    <extent><charseq START="148" END="185">جرح اللص شقيقة الضحية بسكينه قبل الفجر</charseq></extent>
    <ldc_scope><charseq START="144" END="185">كما جرح اللص شقيقة الضحية بسكينه قبل الفجر</charseq></ldc_scope>
    <anchor><charseq START="148" END="150">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E1-8" ROLE="Agent">
      <extent><charseq START="152" END="155">اللص</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E5-9" ROLE="Victim">
      <extent><charseq START="157" END="168">شقيقة الضحية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E6-11" ROLE="Instrument">
      <extent><charseq START="171" END="175">سكينه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-T2-1" ROLE="Time-Within">
      <extent><charseq START="181" END="185">الفجر</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0009-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0009-E7" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0009-E8" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0009-EV4-1">
    <extent><charseq START="189" END="232">هرب الجاني بدراجته إلى
غابة في جنوب المقاطعة</charseq></extent>
    <ldc_scope><charseq START="188" END="232">وهرب الجاني بدراجته إلى
غابة في جنوب المقاطعة</charseq></ldc_scope>
    <anchor><charseq START="189" END="191">هرب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E1-13" ROLE="Artifact">
      <extent><charseq START="193" END="198">الجاني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E7-14" ROLE="Vehicle">
      <extent><charseq START="201" END="206">دراجته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E8-16" ROLE="Destination">
      <extent><charseq START="212" END="232">غابة في جنوب المقاطعة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0009-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E11" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0009-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0009-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ARB_0009-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0009-EV5-1">
    <extent><charseq START="236" END="287">اعتقلته وحدة من الشرطة يوم الجمعة بتهمة السطو المسلح</charseq></extent>
    <ldc_scope><charseq START="236" END="287">اعتقلته وحدة من الشرطة يوم الجمعة بتهمة السطو المسلح</charseq></ldc_scope>
    <anchor><charseq START="236" END="241">اعتقلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E11-20" ROLE="Agent">
      <extent><charseq START="244" END="257">وحدة من الشرطة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E1-19" ROLE="Person">
      <extent><charseq START="242" END="242">ه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-V1-1" ROLE="Crime">
      <extent><charseq START="276" END="287">السطو المسلح</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-T3-1" ROLE="Time-Within">
      <extent><charseq START="259" END="268">يوم الجمعة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0009-EV6" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0009-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0009-E14" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0009-EV6-1">
    <extent><charseq START="290" END="326">تجار عسجدان
اعتصموا أمام مبنى البلدية</charseq></extent>
    <ldc_scope><charseq START="290" END="342">تجار عسجدان
اعتصموا أمام مبنى البلدية للمطالبة بالأمن</charseq></ldc_scope>
    <anchor><charseq START="302" END="308">اعتصموا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E13-22" ROLE="Entity">
      <extent><charseq START="290" END="300">تجار عسجدان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0009-E14-24" ROLE="Place">
      <extent><charseq START="315" END="326">مبنى البلدية</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
