<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0017.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0017">
<entity ID="SAMPLE_ARB_0017-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="67">الكاتبة الجزائرية</charseq></extent>
    <head><charseq START="51" END="57">الكاتبة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E1-3" TYPE="NAM">
    <extent><charseq START="69" END="82">نوال التلمقاني</charseq></extent>
    <head><charseq START="69" END="82">نوال التلمقاني</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E1-5" TYPE="NOM">
    <extent><charseq START="111" END="117">الراحلة</charseq></extent>
    <head><charseq START="111" END="117">الراحلة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E1-12" TYPE="NOM">
    <extent><charseq START="185" END="191">الكاتبة</charseq></extent>
    <head><charseq START="185" END="191">الكاتبة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E1-14" TYPE="PRO">
    <extent><charseq START="204" END="205">ها</charseq></extent>
    <head><charseq START="204" END="205">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E1-21" TYPE="PRO">
    <extent><charseq START="288" END="289">ها</charseq></extent>
    <head><charseq START="288" END="289">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E2-2" TYPE="NAM">
    <extent><charseq START="59" END="67">الجزائرية</charseq></extent>
    <head><charseq START="59" END="67">الجزائرية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E2-17" TYPE="NAM">
    <extent><charseq START="226" END="232">الجزائر</charseq></extent>
    <head><charseq START="226" END="232">الجزائر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E3-4" TYPE="NAM">
    <extent><charseq START="87" END="91">باريس</charseq></extent>
    <head><charseq START="87" END="91">باريس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E4" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E4-6" TYPE="NOM">
    <extent><charseq START="133" END="150">مجلة تصدر في وهران</charseq></extent>
    <head><charseq START="133" END="136">مجلة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E4-8" TYPE="NOM">
    <extent><charseq START="153" END="158">المجلة</charseq></extent>
    <head><charseq START="153" END="158">المجلة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E4-23" TYPE="NOM">
    <extent><charseq START="333" END="338">المجلة</charseq></extent>
    <head><charseq START="333" END="338">المجلة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E5-7" TYPE="NAM">
    <extent><charseq START="146" END="150">وهران</charseq></extent>
    <head><charseq START="146" END="150">وهران</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E6" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E6-9" TYPE="NOM">
    <extent><charseq START="165" END="191">دار نشر يديرها
شقيق الكاتبة</charseq></extent>
    <head><charseq START="165" END="167">دار</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E6-10" TYPE="PRO">
    <extent><charseq START="177" END="178">ها</charseq></extent>
    <head><charseq START="177" END="178">ها</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E6-18" TYPE="NOM">
    <extent><charseq START="244" END="248">الدار</charseq></extent>
    <head><charseq START="244" END="248">الدار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E7-11" TYPE="NOM">
    <extent><charseq START="180" END="191">شقيق الكاتبة</charseq></extent>
    <head><charseq START="180" END="183">شقيق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E8-13" TYPE="NOM">
    <extent><charseq START="201" END="205">ابنها</charseq></extent>
    <head><charseq START="201" END="203">ابن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E9" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E9-15" TYPE="NOM">
    <extent><charseq START="211" END="232">قرية تيزران في الجزائر</charseq></extent>
    <head><charseq START="211" END="214">قرية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E9-16" TYPE="NAM">
    <extent><charseq START="216" END="221">تيزران</charseq></extent>
    <head><charseq START="216" END="221">تيزران</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0017-E9-20" TYPE="NOM">
    <extent><charseq START="273" END="278">القرية</charseq></extent>
    <head><charseq START="273" END="278">القرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E10" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E10-19" TYPE="NOM">
    <extent><charseq START="264" END="278">مدرسة في القرية</charseq></extent>
    <head><charseq START="264" END="268">مدرسة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0017-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0017-E11-22" TYPE="NAM">
    <extent><charseq START="300" END="314">كمال البوزرقاني</charseq></extent>
    <head><charseq START="300" END="314">كمال البوزرقاني</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0017-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0017-V1-1">
    <extent><charseq START="250" END="261">مليوني دينار</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0017-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0017-V2-1">
    <extent><charseq START="316" END="328">رئاسة التحرير</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0017-T1">
  <timex2_mention ID="SAMPLE_ARB_0017-T1-1">
    <extent><charseq START="93" END="102">يوم الجمعة</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0017-T2">
  <timex2_mention ID="SAMPLE_ARB_0017-T2-1">
    <extent><charseq START="119" END="128">عشرين عاما</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0017-T3">
  <timex2_mention ID="SAMPLE_ARB_0017-T3-1">
    <extent><charseq START="234" END="236">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0017-T4">
  <timex2_mention ID="SAMPLE_ARB_0017-T4-1">
    <extent><charseq START="340" END="342">غدا</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0017-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R1-1">
    <extent><charseq START="51" END="67">الكاتبة الجزائرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="67">الكاتبة الجزائرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E2-2" ROLE="Arg-2">
      <extent><charseq START="59" END="67">الجزائرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R2-1">
    <extent><charseq START="51" END="91">الكاتبة الجزائرية نوال التلمقاني في باريس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="67">الكاتبة الجزائرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E3-4" ROLE="Arg-2">
      <extent><charseq START="87" END="91">باريس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R3-1">
    <extent><charseq START="111" END="150">الراحلة عشرين عاما في مجلة تصدر في وهران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E1-5" ROLE="Arg-1">
      <extent><charseq START="111" END="117">الراحلة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E4-6" ROLE="Arg-2">
      <extent><charseq START="133" END="150">مجلة تصدر في وهران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0017-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R4-1">
    <extent><charseq START="133" END="150">مجلة تصدر في وهران</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E4-6" ROLE="Arg-1">
      <extent><charseq START="133" END="150">مجلة تصدر في وهران</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E5-7" ROLE="Arg-2">
      <extent><charseq START="146" END="150">وهران</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R5" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0017-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R5-1">
    <extent><charseq START="153" END="191">المجلة تتبع دار نشر يديرها
شقيق الكاتبة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E4-8" ROLE="Arg-1">
      <extent><charseq START="153" END="158">المجلة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E6-9" ROLE="Arg-2">
      <extent><charseq START="165" END="191">دار نشر يديرها
شقيق الكاتبة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0017-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R6-1">
    <extent><charseq START="177" END="191">ها
شقيق الكاتبة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E7-11" ROLE="Arg-1">
      <extent><charseq START="180" END="191">شقيق الكاتبة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E6-10" ROLE="Arg-2">
      <extent><charseq START="177" END="178">ها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0017-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R7-1">
    <extent><charseq START="180" END="191">شقيق الكاتبة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E7-11" ROLE="Arg-1">
      <extent><charseq START="180" END="191">شقيق الكاتبة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E1-12" ROLE="Arg-2">
      <extent><charseq START="185" END="191">الكاتبة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R8-1">
    <extent><charseq START="201" END="205">ابنها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E1-14" ROLE="Arg-1">
      <extent><charseq START="204" END="205">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E8-13" ROLE="Arg-2">
      <extent><charseq START="201" END="205">ابنها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0017-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R9-1">
    <extent><charseq START="211" END="232">قرية تيزران في الجزائر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E9-15" ROLE="Arg-1">
      <extent><charseq START="211" END="232">قرية تيزران في الجزائر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E2-17" ROLE="Arg-2">
      <extent><charseq START="226" END="232">الجزائر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0017-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R10-1">
    <extent><charseq START="201" END="232">ابنها إلى قرية تيزران في الجزائر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E8-13" ROLE="Arg-1">
      <extent><charseq START="201" END="205">ابنها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E9-15" ROLE="Arg-2">
      <extent><charseq START="211" END="232">قرية تيزران في الجزائر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0017-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R11-1">
    <extent><charseq START="264" END="278">مدرسة في القرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E10-19" ROLE="Arg-1">
      <extent><charseq START="264" END="278">مدرسة في القرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E9-20" ROLE="Arg-2">
      <extent><charseq START="273" END="278">القرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0017-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0017-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0017-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0017-R12-1">
    <extent><charseq START="300" END="338">كمال البوزرقاني رئاسة التحرير في
المجلة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E11-22" ROLE="Arg-1">
      <extent><charseq START="300" END="314">كمال البوزرقاني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0017-E4-23" ROLE="Arg-2">
      <extent><charseq START="333" END="338">المجلة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0017-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0017-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0017-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0017-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0017-EV1-1">
    <extent><charseq START="45" END="102">توفيت الكاتبة الجزائرية نوال التلمقاني في باريس يوم الجمعة</charseq></extent>
    <ldc_scope><charseq START="45" END="102">توفيت الكاتبة الجزائرية نوال التلمقاني في باريس يوم الجمعة</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">توفيت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E1-1" ROLE="Victim">
      <extent><charseq START="51" END="67">الكاتبة الجزائرية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E3-4" ROLE="Place">
      <extent><charseq START="87" END="91">باريس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-T1-1" ROLE="Time-Within">
      <extent><charseq START="93" END="102">يوم الجمعة</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0017-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0017-E8" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0017-E9" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0017-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0017-EV2-1">
    <extent><charseq START="196" END="236">سافر ابنها إلى قرية تيزران في الجزائر أمس</charseq></extent>
    <ldc_scope><charseq START="195" END="236">وسافر ابنها إلى قرية تيزران في الجزائر أمس</charseq></ldc_scope>
    <anchor><charseq START="196" END="199">سافر</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E8-13" ROLE="Artifact">
      <extent><charseq START="201" END="205">ابنها</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E9-15" ROLE="Destination">
      <extent><charseq START="211" END="232">قرية تيزران في الجزائر</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-T3-1" ROLE="Time-Within">
      <extent><charseq START="234" END="236">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0017-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0017-E6" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0017-E10" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0017-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0017-EV3-1">
    <extent><charseq START="239" END="278">خصصت الدار مليوني دينار
لمدرسة في القرية</charseq></extent>
    <ldc_scope><charseq START="239" END="289">خصصت الدار مليوني دينار
لمدرسة في القرية تكريما لها</charseq></ldc_scope>
    <anchor><charseq START="239" END="242">خصصت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E6-18" ROLE="Giver">
      <extent><charseq START="244" END="248">الدار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E10-19" ROLE="Recipient">
      <extent><charseq START="264" END="278">مدرسة في القرية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-V1-1" ROLE="Money">
      <extent><charseq START="250" END="261">مليوني دينار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0017-EV4" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ARB_0017-E11" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0017-E4" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0017-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0017-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0017-EV4-1">
    <extent><charseq START="294" END="342">يتسلم كمال البوزرقاني رئاسة التحرير في
المجلة غدا</charseq></extent>
    <ldc_scope><charseq START="292" END="342">وسيتسلم كمال البوزرقاني رئاسة التحرير في
المجلة غدا</charseq></ldc_scope>
    <anchor><charseq START="294" END="298">يتسلم</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E11-22" ROLE="Person">
      <extent><charseq START="300" END="314">كمال البوزرقاني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-E4-23" ROLE="Entity">
      <extent><charseq START="333" END="338">المجلة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-V2-1" ROLE="Position">
      <extent><charseq START="316" END="328">رئاسة التحرير</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0017-T4-1" ROLE="Time-Within">
      <extent><charseq START="340" END="342">غدا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
