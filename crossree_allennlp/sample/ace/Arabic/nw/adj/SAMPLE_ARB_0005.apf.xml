<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0005.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0005">
<entity ID="SAMPLE_ARB_0005-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="55">متمردون</charseq></extent>
    <head><charseq START="49" END="55">متمردون</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E1-19" TYPE="NOM">
    <extent><charseq START="254" END="262">المتمردين</charseq></extent>
    <head><charseq START="254" END="262">المتمردين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E2-2" TYPE="NOM">
    <extent><charseq START="57" END="65">سوق ورداس</charseq></extent>
    <head><charseq START="57" END="59">سوق</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E2-6" TYPE="NOM">
    <extent><charseq START="127" END="131">السوق</charseq></extent>
    <head><charseq START="127" END="131">السوق</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E3-3" TYPE="NAM">
    <extent><charseq START="61" END="65">ورداس</charseq></extent>
    <head><charseq START="61" END="65">ورداس</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E3-13" TYPE="NOM">
    <extent><charseq START="191" END="196">البلدة</charseq></extent>
    <head><charseq START="191" END="196">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E3-21" TYPE="NAM">
    <extent><charseq START="279" END="283">ورداس</charseq></extent>
    <head><charseq START="279" END="283">ورداس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E4" TYPE="WEA" SUBTYPE="Projectile" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E4-4" TYPE="NOM">
    <extent><charseq START="68" END="75">الصواريخ</charseq></extent>
    <head><charseq START="68" END="75">الصواريخ</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E5-5" TYPE="NOM">
    <extent><charseq START="112" END="122">خمسة مدنيين</charseq></extent>
    <head><charseq START="117" END="122">مدنيين</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E6-7" TYPE="NOM">
    <extent><charseq START="134" END="155">طبيب في مستشفى الريحان</charseq></extent>
    <head><charseq START="134" END="137">طبيب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E7" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E7-8" TYPE="NAM">
    <extent><charseq START="142" END="155">مستشفى الريحان</charseq></extent>
    <head><charseq START="142" END="155">مستشفى الريحان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E8-9" TYPE="NOM">
    <extent><charseq START="167" END="171">امرأة</charseq></extent>
    <head><charseq START="167" END="171">امرأة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E8-11" TYPE="PRO">
    <extent><charseq START="178" END="179">ها</charseq></extent>
    <head><charseq START="178" END="179">ها</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E9-10" TYPE="NOM">
    <extent><charseq START="174" END="179">طفليها</charseq></extent>
    <head><charseq START="174" END="177">طفلي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E10-12" TYPE="NOM">
    <extent><charseq START="186" END="196">سكان البلدة</charseq></extent>
    <head><charseq START="186" END="189">سكان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E11-14" TYPE="NOM">
    <extent><charseq START="202" END="220">قرية في إقليم دلمار</charseq></extent>
    <head><charseq START="202" END="205">قرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E12" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E12-15" TYPE="NAM">
    <extent><charseq START="210" END="220">إقليم دلمار</charseq></extent>
    <head><charseq START="210" END="220">إقليم دلمار</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0005-E12-23" TYPE="NOM">
    <extent><charseq START="293" END="299">الإقليم</charseq></extent>
    <head><charseq START="293" END="299">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E13-16" TYPE="NOM">
    <extent><charseq START="235" END="247">جنود من الجيش</charseq></extent>
    <head><charseq START="235" END="238">جنود</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E14" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E14-17" TYPE="NOM">
    <extent><charseq START="243" END="247">الجيش</charseq></extent>
    <head><charseq START="243" END="247">الجيش</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E15-18" TYPE="NOM">
    <extent><charseq START="249" END="262">قائد
المتمردين</charseq></extent>
    <head><charseq START="249" END="252">قائد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E16" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E16-20" TYPE="NOM">
    <extent><charseq START="267" END="272">الجبال</charseq></extent>
    <head><charseq START="267" END="272">الجبال</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0005-E17" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0005-E17-22" TYPE="NOM">
    <extent><charseq START="288" END="299">شمال الإقليم</charseq></extent>
    <head><charseq START="288" END="291">شمال</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ARB_0005-T1">
  <timex2_mention ID="SAMPLE_ARB_0005-T1-1">
    <extent><charseq START="77" END="89">مساء الأربعاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0005-T2">
  <timex2_mention ID="SAMPLE_ARB_0005-T2-1">
    <extent><charseq START="222" END="225">ليلا</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0005-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0005-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R1-1">
    <extent><charseq START="57" END="65">سوق ورداس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E2-2" ROLE="Arg-1">
      <extent><charseq START="57" END="65">سوق ورداس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E3-3" ROLE="Arg-2">
      <extent><charseq START="61" END="65">ورداس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0005-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R2-1">
    <extent><charseq START="49" END="75">متمردون سوق ورداس بالصواريخ</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="55">متمردون</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E4-4" ROLE="Arg-2">
      <extent><charseq START="68" END="75">الصواريخ</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0005-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R3-1">
    <extent><charseq START="112" END="131">خمسة مدنيين في السوق</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E5-5" ROLE="Arg-1">
      <extent><charseq START="112" END="122">خمسة مدنيين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E2-6" ROLE="Arg-2">
      <extent><charseq START="127" END="131">السوق</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0005-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R4-1">
    <extent><charseq START="134" END="155">طبيب في مستشفى الريحان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E6-7" ROLE="Arg-1">
      <extent><charseq START="134" END="155">طبيب في مستشفى الريحان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E7-8" ROLE="Arg-2">
      <extent><charseq START="142" END="155">مستشفى الريحان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0005-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R5-1">
    <extent><charseq START="174" END="179">طفليها</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E8-11" ROLE="Arg-1">
      <extent><charseq START="178" END="179">ها</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E9-10" ROLE="Arg-2">
      <extent><charseq START="174" END="179">طفليها</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0005-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R6-1">
    <extent><charseq START="186" END="196">سكان البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E10-12" ROLE="Arg-1">
      <extent><charseq START="186" END="196">سكان البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E3-13" ROLE="Arg-2">
      <extent><charseq START="191" END="196">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0005-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R7-1">
    <extent><charseq START="202" END="220">قرية في إقليم دلمار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E11-14" ROLE="Arg-1">
      <extent><charseq START="202" END="220">قرية في إقليم دلمار</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E12-15" ROLE="Arg-2">
      <extent><charseq START="210" END="220">إقليم دلمار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0005-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R8-1">
    <extent><charseq START="186" END="220">سكان البلدة إلى قرية في إقليم دلمار</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E10-12" ROLE="Arg-1">
      <extent><charseq START="186" END="196">سكان البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E11-14" ROLE="Arg-2">
      <extent><charseq START="202" END="220">قرية في إقليم دلمار</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0005-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R9-1">
    <extent><charseq START="235" END="247">جنود من الجيش</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E13-16" ROLE="Arg-1">
      <extent><charseq START="235" END="247">جنود من الجيش</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E14-17" ROLE="Arg-2">
      <extent><charseq START="243" END="247">الجيش</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0005-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R10-1">
    <extent><charseq START="249" END="272">قائد
المتمردين في الجبال</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E15-18" ROLE="Arg-1">
      <extent><charseq START="249" END="262">قائد
المتمردين</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E16-20" ROLE="Arg-2">
      <extent><charseq START="267" END="272">الجبال</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0005-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R11-1">
    <extent><charseq START="279" END="299">ورداس في شمال الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E3-21" ROLE="Arg-1">
      <extent><charseq START="279" END="283">ورداس</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E17-22" ROLE="Arg-2">
      <extent><charseq START="288" END="299">شمال الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0005-R12" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0005-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0005-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0005-R12-1">
    <extent><charseq START="288" END="299">شمال الإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E17-22" ROLE="Arg-1">
      <extent><charseq START="288" END="299">شمال الإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0005-E12-23" ROLE="Arg-2">
      <extent><charseq START="293" END="299">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0005-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0005-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0005-E4" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0005-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0005-EV1-1">
    <extent><charseq START="45" END="89">قصف متمردون سوق ورداس بالصواريخ مساء الأربعاء</charseq></extent>
    <ldc_scope><charseq START="45" END="89">قصف متمردون سوق ورداس بالصواريخ مساء الأربعاء</charseq></ldc_scope>
    <anchor><charseq START="45" END="47">قصف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E1-1" ROLE="Attacker">
      <extent><charseq START="49" END="55">متمردون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E2-2" ROLE="Target">
      <extent><charseq START="57" END="65">سوق ورداس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E4-4" ROLE="Instrument">
      <extent><charseq START="68" END="75">الصواريخ</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-T1-1" ROLE="Time-Within">
      <extent><charseq START="77" END="89">مساء الأربعاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0005-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E2" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0005-EV2-1">
    <extent><charseq START="97" END="131">القصف إلى مقتل
خمسة مدنيين في السوق</charseq></extent>
    <ldc_scope><charseq START="92" END="131">وأدى القصف إلى مقتل
خمسة مدنيين في السوق</charseq></ldc_scope>
    <anchor><charseq START="97" END="101">القصف</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E2-6" ROLE="Place">
      <extent><charseq START="127" END="131">السوق</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0005-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0005-E2" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0005-EV3-1">
    <extent><charseq START="107" END="131">مقتل
خمسة مدنيين في السوق</charseq></extent>
    <ldc_scope><charseq START="92" END="131">وأدى القصف إلى مقتل
خمسة مدنيين في السوق</charseq></ldc_scope>
    <anchor><charseq START="107" END="110">مقتل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E5-5" ROLE="Victim">
      <extent><charseq START="112" END="122">خمسة مدنيين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E2-6" ROLE="Place">
      <extent><charseq START="127" END="131">السوق</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0005-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E8" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0005-E9" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0005-EV4-1">
    <extent><charseq START="161" END="179">إصابة امرأة وطفليها</charseq></extent>
    <ldc_scope><charseq START="134" END="179">طبيب في مستشفى الريحان أكد إصابة امرأة وطفليها</charseq></ldc_scope>
    <anchor><charseq START="161" END="165">إصابة</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E8-9" ROLE="Victim">
      <extent><charseq START="167" END="171">امرأة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E9-10" ROLE="Victim">
      <extent><charseq START="174" END="179">طفليها</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0005-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E10" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0005-E11" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0005-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0005-EV5-1">
    <extent><charseq START="183" END="225">فر سكان البلدة إلى قرية في إقليم دلمار ليلا</charseq></extent>
    <ldc_scope><charseq START="183" END="225">فر سكان البلدة إلى قرية في إقليم دلمار ليلا</charseq></ldc_scope>
    <anchor><charseq START="183" END="184">فر</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E10-12" ROLE="Artifact">
      <extent><charseq START="186" END="196">سكان البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E11-14" ROLE="Destination">
      <extent><charseq START="202" END="220">قرية في إقليم دلمار</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-T2-1" ROLE="Time-Within">
      <extent><charseq START="222" END="225">ليلا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0005-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0005-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0005-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0005-E16" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0005-EV6-1">
    <extent><charseq START="229" END="272">اعتقل جنود من الجيش قائد
المتمردين في الجبال</charseq></extent>
    <ldc_scope><charseq START="228" END="272">واعتقل جنود من الجيش قائد
المتمردين في الجبال</charseq></ldc_scope>
    <anchor><charseq START="229" END="233">اعتقل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E13-16" ROLE="Agent">
      <extent><charseq START="235" END="247">جنود من الجيش</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E15-18" ROLE="Person">
      <extent><charseq START="249" END="262">قائد
المتمردين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0005-E16-20" ROLE="Place">
      <extent><charseq START="267" END="272">الجبال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
