<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0012.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0012">
<entity ID="SAMPLE_ARB_0012-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E1-1" TYPE="NOM">
    <extent><charseq START="53" END="64">شركة يابانية</charseq></extent>
    <head><charseq START="53" END="56">شركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E2-2" TYPE="NAM">
    <extent><charseq START="58" END="64">يابانية</charseq></extent>
    <head><charseq START="58" END="64">يابانية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E2-18" TYPE="NAM">
    <extent><charseq START="275" END="282">الياباني</charseq></extent>
    <head><charseq START="275" END="282">الياباني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E3-3" TYPE="NAM">
    <extent><charseq START="87" END="99">شركة الكهرمان</charseq></extent>
    <head><charseq START="87" END="99">شركة الكهرمان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E3-4" TYPE="NAM">
    <extent><charseq START="112" END="119">الكهرمان</charseq></extent>
    <head><charseq START="112" END="119">الكهرمان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E3-5" TYPE="NOM">
    <extent><charseq START="122" END="140">ذراع مجموعة الرواسي</charseq></extent>
    <head><charseq START="122" END="125">ذراع</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E3-9" TYPE="PRO">
    <extent><charseq START="175" END="176">ها</charseq></extent>
    <head><charseq START="175" END="176">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E3-20" TYPE="NAM">
    <extent><charseq START="315" END="322">الكهرمان</charseq></extent>
    <head><charseq START="315" END="322">الكهرمان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E4-6" TYPE="NAM">
    <extent><charseq START="127" END="140">مجموعة الرواسي</charseq></extent>
    <head><charseq START="127" END="140">مجموعة الرواسي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E5" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E5-7" TYPE="NOM">
    <extent><charseq START="143" END="163">شاحنات كهربائية صغيرة</charseq></extent>
    <head><charseq START="143" END="148">شاحنات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E6" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E6-8" TYPE="NOM">
    <extent><charseq START="171" END="176">مصنعها</charseq></extent>
    <head><charseq START="171" END="174">مصنع</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E7-10" TYPE="NOM">
    <extent><charseq START="181" END="204">بلدة زمردان بجنوب الأردن</charseq></extent>
    <head><charseq START="181" END="184">بلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E7-11" TYPE="NAM">
    <extent><charseq START="186" END="191">زمردان</charseq></extent>
    <head><charseq START="186" END="191">زمردان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E7-24" TYPE="NAM">
    <extent><charseq START="354" END="359">زمردان</charseq></extent>
    <head><charseq START="354" END="359">زمردان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E8" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E8-12" TYPE="NOM">
    <extent><charseq START="194" END="204">جنوب الأردن</charseq></extent>
    <head><charseq START="194" END="197">جنوب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E9" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E9-13" TYPE="NAM">
    <extent><charseq START="199" END="204">الأردن</charseq></extent>
    <head><charseq START="199" END="204">الأردن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E10-14" TYPE="NOM">
    <extent><charseq START="224" END="237">مديري
الشركتين</charseq></extent>
    <head><charseq START="224" END="228">مديري</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E11" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E11-15" TYPE="NOM">
    <extent><charseq START="230" END="237">الشركتين</charseq></extent>
    <head><charseq START="230" END="237">الشركتين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E12-16" TYPE="NAM">
    <extent><charseq START="242" END="246">طوكيو</charseq></extent>
    <head><charseq START="242" END="246">طوكيو</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E13-17" TYPE="NOM">
    <extent><charseq START="267" END="282">المهندس الياباني</charseq></extent>
    <head><charseq START="267" END="273">المهندس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E13-19" TYPE="NAM">
    <extent><charseq START="284" END="296">كينجي موراتسو</charseq></extent>
    <head><charseq START="284" END="296">كينجي موراتسو</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E13-21" TYPE="NAM">
    <extent><charseq START="333" END="339">موراتسو</charseq></extent>
    <head><charseq START="333" END="339">موراتسو</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0012-E13-23" TYPE="PRO">
    <extent><charseq START="348" END="348">ه</charseq></extent>
    <head><charseq START="348" END="348">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0012-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0012-E14-22" TYPE="NOM">
    <extent><charseq START="344" END="348">أسرته</charseq></extent>
    <head><charseq START="344" END="347">أسرت</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0012-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0012-V1-1">
    <extent><charseq START="66" END="82">عشرين مليون دولار</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0012-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0012-V2-1">
    <extent><charseq START="298" END="309">مستشارا فنيا</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0012-T1">
  <timex2_mention ID="SAMPLE_ARB_0012-T1-1">
    <extent><charseq START="101" END="103">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0012-T2">
  <timex2_mention ID="SAMPLE_ARB_0012-T2-1">
    <extent><charseq START="248" END="259">الشهر الماضي</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0012-T3">
  <timex2_mention ID="SAMPLE_ARB_0012-T3-1">
    <extent><charseq START="364" END="376">الربيع المقبل</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0012-R1" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0012-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R1-1">
    <extent><charseq START="53" END="64">شركة يابانية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E1-1" ROLE="Arg-1">
      <extent><charseq START="53" END="64">شركة يابانية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E2-2" ROLE="Arg-2">
      <extent><charseq START="58" END="64">يابانية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R2" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R2-1">
    <extent><charseq START="122" END="140">ذراع مجموعة الرواسي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E3-5" ROLE="Arg-1">
      <extent><charseq START="122" END="140">ذراع مجموعة الرواسي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E4-6" ROLE="Arg-2">
      <extent><charseq START="127" END="140">مجموعة الرواسي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R3-1">
    <extent><charseq START="112" END="163">الكهرمان، ذراع مجموعة الرواسي، شاحنات كهربائية صغيرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E3-4" ROLE="Arg-1">
      <extent><charseq START="112" END="119">الكهرمان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E5-7" ROLE="Arg-2">
      <extent><charseq START="143" END="163">شاحنات كهربائية صغيرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R4-1">
    <extent><charseq START="171" END="176">مصنعها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E3-9" ROLE="Arg-1">
      <extent><charseq START="175" END="176">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E6-8" ROLE="Arg-2">
      <extent><charseq START="171" END="176">مصنعها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R5" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0012-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R5-1">
    <extent><charseq START="171" END="204">مصنعها في بلدة زمردان بجنوب الأردن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E6-8" ROLE="Arg-1">
      <extent><charseq START="171" END="176">مصنعها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E7-10" ROLE="Arg-2">
      <extent><charseq START="181" END="204">بلدة زمردان بجنوب الأردن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R6" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0012-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R6-1">
    <extent><charseq START="181" END="204">بلدة زمردان بجنوب الأردن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E7-10" ROLE="Arg-1">
      <extent><charseq START="181" END="204">بلدة زمردان بجنوب الأردن</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E8-12" ROLE="Arg-2">
      <extent><charseq START="194" END="204">جنوب الأردن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0012-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R7-1">
    <extent><charseq START="194" END="204">جنوب الأردن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E8-12" ROLE="Arg-1">
      <extent><charseq START="194" END="204">جنوب الأردن</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E9-13" ROLE="Arg-2">
      <extent><charseq START="199" END="204">الأردن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0012-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R8-1">
    <extent><charseq START="224" END="237">مديري
الشركتين</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E10-14" ROLE="Arg-1">
      <extent><charseq START="224" END="237">مديري
الشركتين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E11-15" ROLE="Arg-2">
      <extent><charseq START="230" END="237">الشركتين</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0012-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R9-1">
    <extent><charseq START="224" END="246">مديري
الشركتين في طوكيو</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E10-14" ROLE="Arg-1">
      <extent><charseq START="224" END="237">مديري
الشركتين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E12-16" ROLE="Arg-2">
      <extent><charseq START="242" END="246">طوكيو</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R10" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R10-1">
    <extent><charseq START="267" END="282">المهندس الياباني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E13-17" ROLE="Arg-1">
      <extent><charseq START="267" END="282">المهندس الياباني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E2-18" ROLE="Arg-2">
      <extent><charseq START="275" END="282">الياباني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R11-1">
    <extent><charseq START="267" END="322">المهندس الياباني كينجي موراتسو مستشارا فنيا لدى الكهرمان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E13-17" ROLE="Arg-1">
      <extent><charseq START="267" END="282">المهندس الياباني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E3-20" ROLE="Arg-2">
      <extent><charseq START="315" END="322">الكهرمان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R12-1">
    <extent><charseq START="344" END="348">أسرته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E13-23" ROLE="Arg-1">
      <extent><charseq START="348" END="348">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E14-22" ROLE="Arg-2">
      <extent><charseq START="344" END="348">أسرته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0012-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0012-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0012-R13-1">
    <extent><charseq START="333" END="359">موراتسو مع أسرته إلى زمردان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E13-21" ROLE="Arg-1">
      <extent><charseq START="333" END="339">موراتسو</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0012-E7-24" ROLE="Arg-2">
      <extent><charseq START="354" END="359">زمردان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0012-EV1" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0012-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0012-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ARB_0012-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0012-EV1-1">
    <extent><charseq START="45" END="103">استثمرت شركة يابانية عشرين مليون دولار في شركة الكهرمان أمس</charseq></extent>
    <ldc_scope><charseq START="45" END="103">استثمرت شركة يابانية عشرين مليون دولار في شركة الكهرمان أمس</charseq></ldc_scope>
    <anchor><charseq START="45" END="51">استثمرت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E1-1" ROLE="Giver">
      <extent><charseq START="53" END="64">شركة يابانية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E3-3" ROLE="Recipient">
      <extent><charseq START="87" END="99">شركة الكهرمان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-V1-1" ROLE="Money">
      <extent><charseq START="66" END="82">عشرين مليون دولار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-T1-1" ROLE="Time-Within">
      <extent><charseq START="101" END="103">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0012-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0012-E10" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0012-E12" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0012-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0012-EV2-1">
    <extent><charseq START="212" END="259">محادثات بين مديري
الشركتين في طوكيو الشهر الماضي</charseq></extent>
    <ldc_scope><charseq START="207" END="259">وجرت محادثات بين مديري
الشركتين في طوكيو الشهر الماضي</charseq></ldc_scope>
    <anchor><charseq START="212" END="218">محادثات</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E10-14" ROLE="Entity">
      <extent><charseq START="224" END="237">مديري
الشركتين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E12-16" ROLE="Place">
      <extent><charseq START="242" END="246">طوكيو</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-T2-1" ROLE="Time-Within">
      <extent><charseq START="248" END="259">الشهر الماضي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0012-EV3" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0012-E3" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0012-V2" ROLE="Position"/>
  <event_mention ID="SAMPLE_ARB_0012-EV3-1">
    <extent><charseq START="263" END="322">عين المهندس الياباني كينجي موراتسو مستشارا فنيا لدى الكهرمان</charseq></extent>
    <ldc_scope><charseq START="263" END="322">عين المهندس الياباني كينجي موراتسو مستشارا فنيا لدى الكهرمان</charseq></ldc_scope>
    <anchor><charseq START="263" END="265">عين</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E13-17" ROLE="Person">
      <extent><charseq START="267" END="282">المهندس الياباني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E3-20" ROLE="Entity">
      <extent><charseq START="315" END="322">الكهرمان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-V2-1" ROLE="Position">
      <extent><charseq START="298" END="309">مستشارا فنيا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0012-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0012-E13" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0012-E14" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0012-E7" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0012-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0012-EV4-1">
    <extent><charseq START="327" END="376">ينتقل
موراتسو مع أسرته إلى زمردان في الربيع المقبل</charseq></extent>
    <ldc_scope><charseq START="325" END="376">وسينتقل
موراتسو مع أسرته إلى زمردان في الربيع المقبل</charseq></ldc_scope>
    <anchor><charseq START="327" END="331">ينتقل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E13-21" ROLE="Artifact">
      <extent><charseq START="333" END="339">موراتسو</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E14-22" ROLE="Artifact">
      <extent><charseq START="344" END="348">أسرته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-E7-24" ROLE="Destination">
      <extent><charseq START="354" END="359">زمردان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0012-T3-1" ROLE="Time-Within">
      <extent><charseq START="364" END="376">الربيع المقبل</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
