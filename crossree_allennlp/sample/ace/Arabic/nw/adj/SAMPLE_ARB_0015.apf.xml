<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0015.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0015">
<entity ID="SAMPLE_ARB_0015-E1" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E1-1" TYPE="NOM">
    <extent><charseq START="56" END="82">مستودع شركة هندية في صندلان</charseq></extent>
    <head><charseq START="56" END="61">مستودع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E1-7" TYPE="NOM">
    <extent><charseq START="129" END="136">المستودع</charseq></extent>
    <head><charseq START="129" END="136">المستودع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E2-2" TYPE="NOM">
    <extent><charseq START="63" END="72">شركة هندية</charseq></extent>
    <head><charseq START="63" END="66">شركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E2-16" TYPE="NOM">
    <extent><charseq START="249" END="254">الشركة</charseq></extent>
    <head><charseq START="249" END="254">الشركة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E2-21" TYPE="NOM">
    <extent><charseq START="327" END="332">الشركة</charseq></extent>
    <head><charseq START="327" END="332">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E3-3" TYPE="NAM">
    <extent><charseq START="68" END="72">هندية</charseq></extent>
    <head><charseq START="68" END="72">هندية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E4-4" TYPE="NAM">
    <extent><charseq START="77" END="82">صندلان</charseq></extent>
    <head><charseq START="77" END="82">صندلان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E4-14" TYPE="NOM">
    <extent><charseq START="220" END="234">البلدة المنكوبة</charseq></extent>
    <head><charseq START="220" END="225">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E4-18" TYPE="NAM">
    <extent><charseq START="274" END="279">صندلان</charseq></extent>
    <head><charseq START="274" END="279">صندلان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E5-5" TYPE="NOM">
    <extent><charseq START="108" END="122">عاملين
نيباليين</charseq></extent>
    <head><charseq START="108" END="113">عاملين</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E5-20" TYPE="NOM">
    <extent><charseq START="300" END="307">الضحيتين</charseq></extent>
    <head><charseq START="300" END="307">الضحيتين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E6-6" TYPE="NAM">
    <extent><charseq START="115" END="122">نيباليين</charseq></extent>
    <head><charseq START="115" END="122">نيباليين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E7-8" TYPE="NOM">
    <extent><charseq START="140" END="164">سبعة رجال من فرقة الإطفاء</charseq></extent>
    <head><charseq START="145" END="148">رجال</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E8" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E8-9" TYPE="NOM">
    <extent><charseq START="153" END="164">فرقة الإطفاء</charseq></extent>
    <head><charseq START="153" END="156">فرقة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E9" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E9-10" TYPE="NOM">
    <extent><charseq START="192" END="204">حكومة الإقليم</charseq></extent>
    <head><charseq START="192" END="196">حكومة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0015-E9-13" TYPE="PRO">
    <extent><charseq START="213" END="214">ها</charseq></extent>
    <head><charseq START="213" END="214">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E10" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E10-11" TYPE="NOM">
    <extent><charseq START="198" END="204">الإقليم</charseq></extent>
    <head><charseq START="198" END="204">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E11" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E11-12" TYPE="NOM">
    <extent><charseq START="206" END="214">مروحياتها</charseq></extent>
    <head><charseq START="206" END="212">مروحيات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E12-15" TYPE="NOM">
    <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    <head><charseq START="243" END="247">موظفو</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E13" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E13-17" TYPE="NOM">
    <extent><charseq START="268" END="279">شوارع صندلان</charseq></extent>
    <head><charseq START="268" END="272">شوارع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0015-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0015-E14-19" TYPE="NOM">
    <extent><charseq START="294" END="307">أقارب الضحيتين</charseq></extent>
    <head><charseq START="294" END="298">أقارب</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0015-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0015-V1-1">
    <extent><charseq START="309" END="322">ستين ألف دولار</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0015-T1">
  <timex2_mention ID="SAMPLE_ARB_0015-T1-1">
    <extent><charseq START="84" END="86">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0015-T2">
  <timex2_mention ID="SAMPLE_ARB_0015-T2-1">
    <extent><charseq START="179" END="182">ليلا</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0015-T3">
  <timex2_mention ID="SAMPLE_ARB_0015-T3-1">
    <extent><charseq START="281" END="285">اليوم</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0015-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0015-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R1-1">
    <extent><charseq START="56" END="82">مستودع شركة هندية في صندلان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E2-2" ROLE="Arg-1">
      <extent><charseq START="63" END="72">شركة هندية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E1-1" ROLE="Arg-2">
      <extent><charseq START="56" END="82">مستودع شركة هندية في صندلان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R2" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0015-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R2-1">
    <extent><charseq START="63" END="72">شركة هندية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E2-2" ROLE="Arg-1">
      <extent><charseq START="63" END="72">شركة هندية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E3-3" ROLE="Arg-2">
      <extent><charseq START="68" END="72">هندية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0015-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R3-1">
    <extent><charseq START="56" END="82">مستودع شركة هندية في صندلان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E1-1" ROLE="Arg-1">
      <extent><charseq START="56" END="82">مستودع شركة هندية في صندلان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E4-4" ROLE="Arg-2">
      <extent><charseq START="77" END="82">صندلان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0015-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R4-1">
    <extent><charseq START="108" END="122">عاملين
نيباليين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E5-5" ROLE="Arg-1">
      <extent><charseq START="108" END="122">عاملين
نيباليين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E6-6" ROLE="Arg-2">
      <extent><charseq START="115" END="122">نيباليين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0015-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R5-1">
    <extent><charseq START="108" END="136">عاملين
نيباليين داخل المستودع</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E5-5" ROLE="Arg-1">
      <extent><charseq START="108" END="122">عاملين
نيباليين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E1-7" ROLE="Arg-2">
      <extent><charseq START="129" END="136">المستودع</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0015-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R6-1">
    <extent><charseq START="140" END="164">سبعة رجال من فرقة الإطفاء</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E7-8" ROLE="Arg-1">
      <extent><charseq START="140" END="164">سبعة رجال من فرقة الإطفاء</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E8-9" ROLE="Arg-2">
      <extent><charseq START="153" END="164">فرقة الإطفاء</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0015-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R7-1">
    <extent><charseq START="192" END="204">حكومة الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E9-10" ROLE="Arg-1">
      <extent><charseq START="192" END="204">حكومة الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E10-11" ROLE="Arg-2">
      <extent><charseq START="198" END="204">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0015-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R8-1">
    <extent><charseq START="206" END="214">مروحياتها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E9-13" ROLE="Arg-1">
      <extent><charseq START="213" END="214">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E11-12" ROLE="Arg-2">
      <extent><charseq START="206" END="214">مروحياتها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0015-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R9-1">
    <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E12-15" ROLE="Arg-1">
      <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E2-16" ROLE="Arg-2">
      <extent><charseq START="249" END="254">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R10" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0015-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R10-1">
    <extent><charseq START="268" END="279">شوارع صندلان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E13-17" ROLE="Arg-1">
      <extent><charseq START="268" END="279">شوارع صندلان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E4-18" ROLE="Arg-2">
      <extent><charseq START="274" END="279">صندلان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0015-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R11-1">
    <extent><charseq START="243" END="279">موظفو الشركة وتظاهروا في شوارع صندلان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E12-15" ROLE="Arg-1">
      <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E13-17" ROLE="Arg-2">
      <extent><charseq START="268" END="279">شوارع صندلان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0015-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0015-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0015-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0015-R12-1">
    <extent><charseq START="294" END="307">أقارب الضحيتين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E14-19" ROLE="Arg-1">
      <extent><charseq START="294" END="307">أقارب الضحيتين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0015-E5-20" ROLE="Arg-2">
      <extent><charseq START="300" END="307">الضحيتين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0015-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0015-E1" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0015-EV1-1">
    <extent><charseq START="90" END="136">أودى الحريق بحياة عاملين
نيباليين داخل المستودع</charseq></extent>
    <ldc_scope><charseq START="89" END="136">وأودى الحريق بحياة عاملين
نيباليين داخل المستودع</charseq></ldc_scope>
    <anchor><charseq START="90" END="93">أودى</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E5-5" ROLE="Victim">
      <extent><charseq START="108" END="122">عاملين
نيباليين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E1-7" ROLE="Place">
      <extent><charseq START="129" END="136">المستودع</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0015-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0015-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0015-EV2-1">
    <extent><charseq START="140" END="182">سبعة رجال من فرقة الإطفاء أصيبوا بحروق ليلا</charseq></extent>
    <ldc_scope><charseq START="140" END="182">سبعة رجال من فرقة الإطفاء أصيبوا بحروق ليلا</charseq></ldc_scope>
    <anchor><charseq START="166" END="171">أصيبوا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E7-8" ROLE="Victim">
      <extent><charseq START="140" END="164">سبعة رجال من فرقة الإطفاء</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-T2-1" ROLE="Time-Within">
      <extent><charseq START="179" END="182">ليلا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0015-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E9" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0015-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0015-E4" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0015-EV3-1">
    <extent><charseq START="186" END="234">أرسلت حكومة الإقليم
مروحياتها إلى البلدة المنكوبة</charseq></extent>
    <ldc_scope><charseq START="185" END="234">وأرسلت حكومة الإقليم
مروحياتها إلى البلدة المنكوبة</charseq></ldc_scope>
    <anchor><charseq START="186" END="190">أرسلت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E9-10" ROLE="Agent">
      <extent><charseq START="192" END="204">حكومة الإقليم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E11-12" ROLE="Artifact">
      <extent><charseq START="206" END="214">مروحياتها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E4-14" ROLE="Destination">
      <extent><charseq START="220" END="234">البلدة المنكوبة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0015-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E12" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ARB_0015-EV4-1">
    <extent><charseq START="238" END="254">أضرب موظفو الشركة</charseq></extent>
    <ldc_scope><charseq START="238" END="285">أضرب موظفو الشركة وتظاهروا في شوارع صندلان اليوم</charseq></ldc_scope>
    <anchor><charseq START="238" END="241">أضرب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E12-15" ROLE="Entity">
      <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0015-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0015-E13" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0015-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0015-EV5-1">
    <extent><charseq START="243" END="285">موظفو الشركة وتظاهروا في شوارع صندلان اليوم</charseq></extent>
    <ldc_scope><charseq START="238" END="285">أضرب موظفو الشركة وتظاهروا في شوارع صندلان اليوم</charseq></ldc_scope>
    <anchor><charseq START="257" END="263">تظاهروا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E12-15" ROLE="Entity">
      <extent><charseq START="243" END="254">موظفو الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E13-17" ROLE="Place">
      <extent><charseq START="268" END="279">شوارع صندلان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-T3-1" ROLE="Time-Within">
      <extent><charseq START="281" END="285">اليوم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0015-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0015-E14" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0015-E2" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0015-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0015-EV6-1">
    <extent><charseq START="289" END="332">تلقى أقارب الضحيتين
ستين ألف دولار من الشركة</charseq></extent>
    <ldc_scope><charseq START="288" END="332">وتلقى أقارب الضحيتين
ستين ألف دولار من الشركة</charseq></ldc_scope>
    <anchor><charseq START="289" END="292">تلقى</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E14-19" ROLE="Recipient">
      <extent><charseq START="294" END="307">أقارب الضحيتين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-E2-21" ROLE="Giver">
      <extent><charseq START="327" END="332">الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0015-V1-1" ROLE="Money">
      <extent><charseq START="309" END="322">ستين ألف دولار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
