<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0021.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0021">
<entity ID="SAMPLE_ARB_0021-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E1-1" TYPE="NOM">
    <extent><charseq START="52" END="67">الصحفية العراقية</charseq></extent>
    <head><charseq START="52" END="58">الصحفية</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E1-3" TYPE="NAM">
    <extent><charseq START="69" END="82">دينا الفرقداني</charseq></extent>
    <head><charseq START="69" END="82">دينا الفرقداني</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E1-10" TYPE="NAM">
    <extent><charseq START="158" END="166">الفرقداني</charseq></extent>
    <head><charseq START="158" END="166">الفرقداني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E2-2" TYPE="NAM">
    <extent><charseq START="60" END="67">العراقية</charseq></extent>
    <head><charseq START="60" END="67">العراقية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E3" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E3-4" TYPE="NAM">
    <extent><charseq START="85" END="95">قناة السديم</charseq></extent>
    <head><charseq START="85" END="95">قناة السديم</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E3-5" TYPE="NOM">
    <extent><charseq START="106" END="128">القناة
التي تبث من لندن</charseq></extent>
    <head><charseq START="106" END="111">القناة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E3-6" TYPE="PRO">
    <extent><charseq START="113" END="116">التي</charseq></extent>
    <head><charseq START="113" END="116">التي</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E3-8" TYPE="NOM">
    <extent><charseq START="130" END="148">جزء من شبكة المجرات</charseq></extent>
    <head><charseq START="130" END="132">جزء</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E3-12" TYPE="NOM">
    <extent><charseq START="176" END="181">القناة</charseq></extent>
    <head><charseq START="176" END="181">القناة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E4-7" TYPE="NAM">
    <extent><charseq START="125" END="128">لندن</charseq></extent>
    <head><charseq START="125" END="128">لندن</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E5" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E5-9" TYPE="NAM">
    <extent><charseq START="137" END="148">شبكة المجرات</charseq></extent>
    <head><charseq START="137" END="148">شبكة المجرات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E6-11" TYPE="NOM">
    <extent><charseq START="171" END="181">مصور القناة</charseq></extent>
    <head><charseq START="171" END="174">مصور</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E6-16" TYPE="NOM">
    <extent><charseq START="218" END="223">المصور</charseq></extent>
    <head><charseq START="218" END="223">المصور</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E6-18" TYPE="PRO">
    <extent><charseq START="237" END="237">ه</charseq></extent>
    <head><charseq START="237" END="237">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E6-20" TYPE="PRO">
    <extent><charseq START="264" END="264">ه</charseq></extent>
    <head><charseq START="264" END="264">ه</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E6-21" TYPE="PRO">
    <extent><charseq START="268" END="268">ه</charseq></extent>
    <head><charseq START="268" END="268">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E7-13" TYPE="NOM">
    <extent><charseq START="187" END="197">بلدة خزامان</charseq></extent>
    <head><charseq START="187" END="190">بلدة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E7-14" TYPE="NAM">
    <extent><charseq START="192" END="197">خزامان</charseq></extent>
    <head><charseq START="192" END="197">خزامان</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0021-E7-23" TYPE="NAM">
    <extent><charseq START="310" END="315">خزامان</charseq></extent>
    <head><charseq START="310" END="315">خزامان</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E8-15" TYPE="NOM">
    <extent><charseq START="206" END="212">مجهولون</charseq></extent>
    <head><charseq START="206" END="212">مجهولون</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E9" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E9-17" TYPE="NOM">
    <extent><charseq START="232" END="237">سيارته</charseq></extent>
    <head><charseq START="232" END="236">سيارت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E10-19" TYPE="NOM">
    <extent><charseq START="260" END="264">زوجته</charseq></extent>
    <head><charseq START="260" END="263">زوجت</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E11" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E11-22" TYPE="NOM">
    <extent><charseq START="304" END="315">نيابة خزامان</charseq></extent>
    <head><charseq START="304" END="308">نيابة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0021-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0021-E12-24" TYPE="NOM">
    <extent><charseq START="324" END="328">شابين</charseq></extent>
    <head><charseq START="324" END="328">شابين</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0021-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ARB_0021-V1-1">
    <extent><charseq START="336" END="350">إتلاف الممتلكات</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0021-T1">
  <timex2_mention ID="SAMPLE_ARB_0021-T1-1">
    <extent><charseq START="100" END="103">آذار</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0021-T2">
  <timex2_mention ID="SAMPLE_ARB_0021-T2-1">
    <extent><charseq START="239" END="250">مساء الاثنين</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0021-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0021-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R1-1">
    <extent><charseq START="52" END="67">الصحفية العراقية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E1-1" ROLE="Arg-1">
      <extent><charseq START="52" END="67">الصحفية العراقية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E2-2" ROLE="Arg-2">
      <extent><charseq START="60" END="67">العراقية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0021-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R2-1">
    <extent><charseq START="52" END="95">الصحفية العراقية دينا الفرقداني بقناة السديم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E1-1" ROLE="Arg-1">
      <extent><charseq START="52" END="67">الصحفية العراقية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E3-4" ROLE="Arg-2">
      <extent><charseq START="85" END="95">قناة السديم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0021-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R3-1">
    <extent><charseq START="113" END="128">التي تبث من لندن</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E3-6" ROLE="Arg-1">
      <extent><charseq START="113" END="116">التي</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E4-7" ROLE="Arg-2">
      <extent><charseq START="125" END="128">لندن</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R4" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0021-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R4-1">
    <extent><charseq START="130" END="148">جزء من شبكة المجرات</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E3-8" ROLE="Arg-1">
      <extent><charseq START="130" END="148">جزء من شبكة المجرات</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E5-9" ROLE="Arg-2">
      <extent><charseq START="137" END="148">شبكة المجرات</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R5-1">
    <extent><charseq START="171" END="181">مصور القناة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E6-11" ROLE="Arg-1">
      <extent><charseq START="171" END="181">مصور القناة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E3-12" ROLE="Arg-2">
      <extent><charseq START="176" END="181">القناة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0021-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R6-1">
    <extent><charseq START="158" END="197">الفرقداني مع مصور القناة إلى بلدة خزامان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E1-10" ROLE="Arg-1">
      <extent><charseq START="158" END="166">الفرقداني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E7-13" ROLE="Arg-2">
      <extent><charseq START="187" END="197">بلدة خزامان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R7-1">
    <extent><charseq START="232" END="237">سيارته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E6-18" ROLE="Arg-1">
      <extent><charseq START="237" END="237">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E9-17" ROLE="Arg-2">
      <extent><charseq START="232" END="237">سيارته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R8-1">
    <extent><charseq START="260" END="264">زوجته</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E6-20" ROLE="Arg-1">
      <extent><charseq START="264" END="264">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E10-19" ROLE="Arg-2">
      <extent><charseq START="260" END="264">زوجته</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0021-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ARB_0021-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0021-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0021-R9-1">
    <extent><charseq START="304" END="315">نيابة خزامان</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E11-22" ROLE="Arg-1">
      <extent><charseq START="304" END="315">نيابة خزامان</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0021-E7-23" ROLE="Arg-2">
      <extent><charseq START="310" END="315">خزامان</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0021-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0021-E3" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0021-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0021-EV1-1">
    <extent><charseq START="45" END="103">التحقت الصحفية العراقية دينا الفرقداني بقناة السديم في آذار</charseq></extent>
    <ldc_scope><charseq START="45" END="103">التحقت الصحفية العراقية دينا الفرقداني بقناة السديم في آذار</charseq></ldc_scope>
    <anchor><charseq START="45" END="50">التحقت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E1-1" ROLE="Person">
      <extent><charseq START="52" END="67">الصحفية العراقية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E3-4" ROLE="Entity">
      <extent><charseq START="85" END="95">قناة السديم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-T1-1" ROLE="Time-Within">
      <extent><charseq START="100" END="103">آذار</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0021-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0021-E7" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0021-EV2-1">
    <extent><charseq START="153" END="197">ذهبت الفرقداني مع مصور القناة إلى بلدة خزامان</charseq></extent>
    <ldc_scope><charseq START="152" END="197">وذهبت الفرقداني مع مصور القناة إلى بلدة خزامان</charseq></ldc_scope>
    <anchor><charseq START="153" END="156">ذهبت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E1-10" ROLE="Artifact">
      <extent><charseq START="158" END="166">الفرقداني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E6-11" ROLE="Artifact">
      <extent><charseq START="171" END="181">مصور القناة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E7-13" ROLE="Destination">
      <extent><charseq START="187" END="197">بلدة خزامان</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0021-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E8" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Target"/>
  <event_mention ID="SAMPLE_ARB_0021-EV3-1">
    <extent><charseq START="200" END="223">اعتدى مجهولون على
المصور</charseq></extent>
    <ldc_scope><charseq START="200" END="250">اعتدى مجهولون على
المصور وحطموا سيارته مساء الاثنين</charseq></ldc_scope>
    <anchor><charseq START="200" END="204">اعتدى</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E8-15" ROLE="Attacker">
      <extent><charseq START="206" END="212">مجهولون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E6-16" ROLE="Target">
      <extent><charseq START="218" END="223">المصور</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0021-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E8" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ARB_0021-E9" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ARB_0021-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0021-EV4-1">
    <extent><charseq START="206" END="250">مجهولون على
المصور وحطموا سيارته مساء الاثنين</charseq></extent>
    <ldc_scope><charseq START="200" END="250">اعتدى مجهولون على
المصور وحطموا سيارته مساء الاثنين</charseq></ldc_scope>
    <anchor><charseq START="226" END="230">حطموا</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E8-15" ROLE="Attacker">
      <extent><charseq START="206" END="212">مجهولون</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E9-17" ROLE="Target">
      <extent><charseq START="232" END="237">سيارته</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-T2-1" ROLE="Time-Within">
      <extent><charseq START="239" END="250">مساء الاثنين</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0021-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ARB_0021-EV5-1">
    <extent><charseq START="268" END="273">ه أصيب</charseq></extent>
    <ldc_scope><charseq START="254" END="294">وقالت زوجته إنه أصيب بجروح طفيفة في الوجه</charseq></ldc_scope>
    <anchor><charseq START="270" END="273">أصيب</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E6-21" ROLE="Victim">
      <extent><charseq START="268" END="268">ه</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0021-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0021-E12" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0021-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ARB_0021-EV6-1">
    <extent><charseq START="317" END="350">اعتقال
شابين بتهمة إتلاف الممتلكات</charseq></extent>
    <ldc_scope><charseq START="297" END="350">وأعلنت نيابة خزامان اعتقال
شابين بتهمة إتلاف الممتلكات</charseq></ldc_scope>
    <anchor><charseq START="317" END="322">اعتقال</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0021-E12-24" ROLE="Person">
      <extent><charseq START="324" END="328">شابين</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0021-V1-1" ROLE="Crime">
      <extent><charseq START="336" END="350">إتلاف الممتلكات</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
