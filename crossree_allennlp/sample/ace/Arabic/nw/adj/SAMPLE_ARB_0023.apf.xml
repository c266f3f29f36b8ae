<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0023.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0023">
<entity ID="SAMPLE_ARB_0023-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E1-1" TYPE="NOM">
    <extent><charseq START="51" END="61">عمدة سوسنان</charseq></extent>
    <head><charseq START="51" END="54">عمدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-3" TYPE="NAM">
    <extent><charseq START="63" END="76">رفيق الجندلاوي</charseq></extent>
    <head><charseq START="63" END="76">رفيق الجندلاوي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-5" TYPE="PRO">
    <extent><charseq START="86" END="86">ه</charseq></extent>
    <head><charseq START="86" END="86">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-7" TYPE="PRO">
    <extent><charseq START="119" END="119">ه</charseq></extent>
    <head><charseq START="119" END="119">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-10" TYPE="NOM">
    <extent><charseq START="145" END="150">العمدة</charseq></extent>
    <head><charseq START="145" END="150">العمدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-12" TYPE="PRO">
    <extent><charseq START="166" END="166">ه</charseq></extent>
    <head><charseq START="166" END="166">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E1-26" TYPE="NAM">
    <extent><charseq START="290" END="298">الجندلاوي</charseq></extent>
    <head><charseq START="290" END="298">الجندلاوي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E2-2" TYPE="NAM">
    <extent><charseq START="56" END="61">سوسنان</charseq></extent>
    <head><charseq START="56" END="61">سوسنان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E2-14" TYPE="NOM">
    <extent><charseq START="197" END="202">البلدة</charseq></extent>
    <head><charseq START="197" END="202">البلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E2-24" TYPE="NOM">
    <extent><charseq START="277" END="282">البلدة</charseq></extent>
    <head><charseq START="277" END="282">البلدة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E3" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E3-4" TYPE="NOM">
    <extent><charseq START="83" END="86">داره</charseq></extent>
    <head><charseq START="83" END="85">دار</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E4-6" TYPE="NOM">
    <extent><charseq START="98" END="101">مسلح</charseq></extent>
    <head><charseq START="98" END="101">مسلح</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E4-13" TYPE="NOM">
    <extent><charseq START="190" END="195">القاتل</charseq></extent>
    <head><charseq START="190" END="195">القاتل</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E4-17" TYPE="PRO">
    <extent><charseq START="216" END="216">ه</charseq></extent>
    <head><charseq START="216" END="216">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E4-20" TYPE="PRO">
    <extent><charseq START="246" END="246">ه</charseq></extent>
    <head><charseq START="246" END="246">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E5" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E5-8" TYPE="NOM">
    <extent><charseq START="124" END="127">مسدس</charseq></extent>
    <head><charseq START="124" END="127">مسدس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E6-9" TYPE="NOM">
    <extent><charseq START="140" END="166">حفيد العمدة الذي كان يرافقه</charseq></extent>
    <head><charseq START="140" END="143">حفيد</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0023-E6-11" TYPE="PRO">
    <extent><charseq START="152" END="155">الذي</charseq></extent>
    <head><charseq START="152" END="155">الذي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E7" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E7-15" TYPE="NOM">
    <extent><charseq START="207" END="216">شاحنة خاله</charseq></extent>
    <head><charseq START="207" END="211">شاحنة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E8-16" TYPE="NOM">
    <extent><charseq START="213" END="216">خاله</charseq></extent>
    <head><charseq START="213" END="215">خال</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E9-18" TYPE="NOM">
    <extent><charseq START="228" END="241">عناصر من الدرك</charseq></extent>
    <head><charseq START="228" END="232">عناصر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E10" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E10-19" TYPE="NOM">
    <extent><charseq START="237" END="241">الدرك</charseq></extent>
    <head><charseq START="237" END="241">الدرك</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E11" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E11-21" TYPE="NOM">
    <extent><charseq START="251" END="264">مزرعة بالإقليم</charseq></extent>
    <head><charseq START="251" END="255">مزرعة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E12" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E12-22" TYPE="NOM">
    <extent><charseq START="258" END="264">الإقليم</charseq></extent>
    <head><charseq START="258" END="264">الإقليم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E13" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E13-23" TYPE="NOM">
    <extent><charseq START="272" END="282">مجلس البلدة</charseq></extent>
    <head><charseq START="272" END="275">مجلس</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0023-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0023-E14-25" TYPE="NOM">
    <extent><charseq START="284" END="298">أرملة الجندلاوي</charseq></extent>
    <head><charseq START="284" END="288">أرملة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0023-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0023-V1-1">
    <extent><charseq START="300" END="310">رئيسة مؤقتة</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0023-T1">
  <timex2_mention ID="SAMPLE_ARB_0023-T1-1">
    <extent><charseq START="88" END="90">أمس</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0023-T2">
  <timex2_mention ID="SAMPLE_ARB_0023-T2-1">
    <extent><charseq START="133" END="137">الظهر</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0023-T3">
  <timex2_mention ID="SAMPLE_ARB_0023-T3-1">
    <extent><charseq START="218" END="221">ليلا</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0023-T4">
  <timex2_mention ID="SAMPLE_ARB_0023-T4-1">
    <extent><charseq START="312" END="316">اليوم</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0023-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R1-1">
    <extent><charseq START="51" END="61">عمدة سوسنان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="61">عمدة سوسنان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E2-2" ROLE="Arg-2">
      <extent><charseq START="56" END="61">سوسنان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R2-1">
    <extent><charseq START="83" END="86">داره</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E1-5" ROLE="Arg-1">
      <extent><charseq START="86" END="86">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E3-4" ROLE="Arg-2">
      <extent><charseq START="83" END="86">داره</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R3-1">
    <extent><charseq START="51" END="86">عمدة سوسنان رفيق الجندلاوي أمام داره</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E1-1" ROLE="Arg-1">
      <extent><charseq START="51" END="61">عمدة سوسنان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E3-4" ROLE="Arg-2">
      <extent><charseq START="83" END="86">داره</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R4-1">
    <extent><charseq START="98" END="127">مسلح قد فتح النار
عليه من مسدس</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E4-6" ROLE="Arg-1">
      <extent><charseq START="98" END="101">مسلح</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E5-8" ROLE="Arg-2">
      <extent><charseq START="124" END="127">مسدس</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0023-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R5-1">
    <extent><charseq START="140" END="166">حفيد العمدة الذي كان يرافقه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E6-9" ROLE="Arg-1">
      <extent><charseq START="140" END="166">حفيد العمدة الذي كان يرافقه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E1-10" ROLE="Arg-2">
      <extent><charseq START="145" END="150">العمدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R6" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R6-1">
    <extent><charseq START="213" END="216">خاله</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E4-17" ROLE="Arg-1">
      <extent><charseq START="216" END="216">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E8-16" ROLE="Arg-2">
      <extent><charseq START="213" END="216">خاله</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0023-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R7-1">
    <extent><charseq START="207" END="216">شاحنة خاله</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E8-16" ROLE="Arg-1">
      <extent><charseq START="213" END="216">خاله</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E7-15" ROLE="Arg-2">
      <extent><charseq START="207" END="216">شاحنة خاله</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0023-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R8-1">
    <extent><charseq START="228" END="241">عناصر من الدرك</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E9-18" ROLE="Arg-1">
      <extent><charseq START="228" END="241">عناصر من الدرك</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E10-19" ROLE="Arg-2">
      <extent><charseq START="237" END="241">الدرك</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0023-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R9-1">
    <extent><charseq START="251" END="264">مزرعة بالإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E11-21" ROLE="Arg-1">
      <extent><charseq START="251" END="264">مزرعة بالإقليم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E12-22" ROLE="Arg-2">
      <extent><charseq START="258" END="264">الإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R10-1">
    <extent><charseq START="246" END="264">ه في
مزرعة بالإقليم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E4-20" ROLE="Arg-1">
      <extent><charseq START="246" END="246">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E11-21" ROLE="Arg-2">
      <extent><charseq START="251" END="264">مزرعة بالإقليم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0023-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R11-1">
    <extent><charseq START="272" END="282">مجلس البلدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E13-23" ROLE="Arg-1">
      <extent><charseq START="272" END="282">مجلس البلدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E2-24" ROLE="Arg-2">
      <extent><charseq START="277" END="282">البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0023-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R12-1">
    <extent><charseq START="284" END="298">أرملة الجندلاوي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E14-25" ROLE="Arg-1">
      <extent><charseq START="284" END="298">أرملة الجندلاوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E1-26" ROLE="Arg-2">
      <extent><charseq START="290" END="298">الجندلاوي</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0023-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0023-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0023-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0023-R13-1">
    <extent><charseq START="272" END="298">مجلس البلدة أرملة الجندلاوي</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E14-25" ROLE="Arg-1">
      <extent><charseq START="284" END="298">أرملة الجندلاوي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0023-E13-23" ROLE="Arg-2">
      <extent><charseq START="272" END="282">مجلس البلدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0023-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ARB_0023-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ARB_0023-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0023-EV1-1">
    <extent><charseq START="45" END="90">اغتيل عمدة سوسنان رفيق الجندلاوي أمام داره أمس</charseq></extent>
    <ldc_scope><charseq START="45" END="90">اغتيل عمدة سوسنان رفيق الجندلاوي أمام داره أمس</charseq></ldc_scope>
    <anchor><charseq START="45" END="49">اغتيل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E1-1" ROLE="Victim">
      <extent><charseq START="51" END="61">عمدة سوسنان</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E3-4" ROLE="Place">
      <extent><charseq START="83" END="86">داره</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-T1-1" ROLE="Time-Within">
      <extent><charseq START="88" END="90">أمس</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0023-E1" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0023-E5" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ARB_0023-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0023-EV2-1">
    <extent><charseq START="98" END="137">مسلح قد فتح النار
عليه من مسدس عند الظهر</charseq></extent>
    <ldc_scope><charseq START="93" END="137">وكان مسلح قد فتح النار
عليه من مسدس عند الظهر</charseq></ldc_scope>
    <anchor><charseq START="106" END="114">فتح النار</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E4-6" ROLE="Attacker">
      <extent><charseq START="98" END="101">مسلح</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E1-7" ROLE="Target">
      <extent><charseq START="119" END="119">ه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E5-8" ROLE="Instrument">
      <extent><charseq START="124" END="127">مسدس</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-T2-1" ROLE="Time-Within">
      <extent><charseq START="133" END="137">الظهر</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0023-EV3-1">
    <extent><charseq START="140" END="170">حفيد العمدة الذي كان يرافقه جرح</charseq></extent>
    <ldc_scope><charseq START="140" END="180">حفيد العمدة الذي كان يرافقه جرح في الهجوم</charseq></ldc_scope>
    <anchor><charseq START="168" END="170">جرح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E6-9" ROLE="Victim">
      <extent><charseq START="140" END="166">حفيد العمدة الذي كان يرافقه</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E6" ROLE="Target"/>
  <event_mention ID="SAMPLE_ARB_0023-EV4-1">
    <extent><charseq START="140" END="180">حفيد العمدة الذي كان يرافقه جرح في الهجوم</charseq></extent>
    <ldc_scope><charseq START="140" END="180">حفيد العمدة الذي كان يرافقه جرح في الهجوم</charseq></ldc_scope>
    <anchor><charseq START="175" END="180">الهجوم</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E6-9" ROLE="Target">
      <extent><charseq START="140" END="166">حفيد العمدة الذي كان يرافقه</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0023-E2" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ARB_0023-E7" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0023-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0023-EV5-1">
    <extent><charseq START="185" END="221">غادر القاتل البلدة في شاحنة خاله ليلا</charseq></extent>
    <ldc_scope><charseq START="184" END="221">وغادر القاتل البلدة في شاحنة خاله ليلا</charseq></ldc_scope>
    <anchor><charseq START="185" END="188">غادر</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E4-13" ROLE="Artifact">
      <extent><charseq START="190" END="195">القاتل</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E2-14" ROLE="Origin">
      <extent><charseq START="197" END="202">البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E7-15" ROLE="Vehicle">
      <extent><charseq START="207" END="216">شاحنة خاله</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-T3-1" ROLE="Time-Within">
      <extent><charseq START="218" END="221">ليلا</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E9" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ARB_0023-E4" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0023-E11" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0023-EV6-1">
    <extent><charseq START="224" END="264">قبض عناصر من الدرك عليه في
مزرعة بالإقليم</charseq></extent>
    <ldc_scope><charseq START="224" END="264">قبض عناصر من الدرك عليه في
مزرعة بالإقليم</charseq></ldc_scope>
    <anchor><charseq START="224" END="226">قبض</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E9-18" ROLE="Agent">
      <extent><charseq START="228" END="241">عناصر من الدرك</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E4-20" ROLE="Person">
      <extent><charseq START="246" END="246">ه</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E11-21" ROLE="Place">
      <extent><charseq START="251" END="264">مزرعة بالإقليم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0023-EV7" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0023-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0023-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0023-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0023-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0023-EV7-1">
    <extent><charseq START="268" END="316">عين مجلس البلدة أرملة الجندلاوي رئيسة مؤقتة اليوم</charseq></extent>
    <ldc_scope><charseq START="267" END="316">وعين مجلس البلدة أرملة الجندلاوي رئيسة مؤقتة اليوم</charseq></ldc_scope>
    <anchor><charseq START="268" END="270">عين</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E13-23" ROLE="Entity">
      <extent><charseq START="272" END="282">مجلس البلدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-E14-25" ROLE="Person">
      <extent><charseq START="284" END="298">أرملة الجندلاوي</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-V1-1" ROLE="Position">
      <extent><charseq START="300" END="310">رئيسة مؤقتة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0023-T4-1" ROLE="Time-Within">
      <extent><charseq START="312" END="316">اليوم</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
