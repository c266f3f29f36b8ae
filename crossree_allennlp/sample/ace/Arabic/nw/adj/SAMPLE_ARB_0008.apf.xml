<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ARB_0008.sgm" SOURCE="newswire" TYPE="text" ENCODING="UTF-8">
<document DOCID="SAMPLE_ARB_0008">
<entity ID="SAMPLE_ARB_0008-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E1-1" TYPE="NOM">
    <extent><charseq START="49" END="57">وفد عماني</charseq></extent>
    <head><charseq START="49" END="51">وفد</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E1-4" TYPE="NOM">
    <extent><charseq START="107" END="111">الوفد</charseq></extent>
    <head><charseq START="107" END="111">الوفد</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E1-10" TYPE="NOM">
    <extent><charseq START="173" END="178">الضيوف</charseq></extent>
    <head><charseq START="173" END="178">الضيوف</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E2" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E2-2" TYPE="NAM">
    <extent><charseq START="53" END="57">عماني</charseq></extent>
    <head><charseq START="53" END="57">عماني</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E3-3" TYPE="NAM">
    <extent><charseq START="63" END="69">القاهرة</charseq></extent>
    <head><charseq START="63" END="69">القاهرة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E4-5" TYPE="NOM">
    <extent><charseq START="113" END="139">خبراء من معهد زراعي في مسقط</charseq></extent>
    <head><charseq START="113" END="117">خبراء</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E4-13" TYPE="NOM">
    <extent><charseq START="199" END="205">الخبراء</charseq></extent>
    <head><charseq START="199" END="205">الخبراء</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E4-15" TYPE="PRO">
    <extent><charseq START="214" END="215">هم</charseq></extent>
    <head><charseq START="214" END="215">هم</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E5" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E5-6" TYPE="NOM">
    <extent><charseq START="122" END="139">معهد زراعي في مسقط</charseq></extent>
    <head><charseq START="122" END="125">معهد</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E5-18" TYPE="NOM">
    <extent><charseq START="236" END="241">المعهد</charseq></extent>
    <head><charseq START="236" END="241">المعهد</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E6-7" TYPE="NAM">
    <extent><charseq START="136" END="139">مسقط</charseq></extent>
    <head><charseq START="136" END="139">مسقط</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E7-8" TYPE="NOM">
    <extent><charseq START="149" END="171">مدير شركة السنابل الخضر</charseq></extent>
    <head><charseq START="149" END="152">مدير</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E7-12" TYPE="PRO">
    <extent><charseq START="187" END="187">ه</charseq></extent>
    <head><charseq START="187" END="187">ه</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E8-9" TYPE="NAM">
    <extent><charseq START="154" END="171">شركة السنابل الخضر</charseq></extent>
    <head><charseq START="154" END="171">شركة السنابل الخضر</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E8-21" TYPE="NOM">
    <extent><charseq START="293" END="298">الشركة</charseq></extent>
    <head><charseq START="293" END="298">الشركة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E9" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E9-11" TYPE="NOM">
    <extent><charseq START="183" END="187">مكتبه</charseq></extent>
    <head><charseq START="183" END="186">مكتب</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E10" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E10-14" TYPE="NOM">
    <extent><charseq START="208" END="215">سياراتهم</charseq></extent>
    <head><charseq START="208" END="213">سيارات</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E11-16" TYPE="NAM">
    <extent><charseq START="221" END="233">طرنادة في مصر</charseq></extent>
    <head><charseq START="221" END="226">طرنادة</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ARB_0008-E11-20" TYPE="NOM">
    <extent><charseq START="253" END="258">القرية</charseq></extent>
    <head><charseq START="253" END="258">القرية</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E12" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E12-17" TYPE="NAM">
    <extent><charseq START="231" END="233">مصر</charseq></extent>
    <head><charseq START="231" END="233">مصر</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E13-19" TYPE="NOM">
    <extent><charseq START="247" END="258">فلاحي القرية</charseq></extent>
    <head><charseq START="247" END="251">فلاحي</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E14-22" TYPE="NOM">
    <extent><charseq START="300" END="310">ابنة العمدة</charseq></extent>
    <head><charseq START="300" END="303">ابنة</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ARB_0008-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ARB_0008-E15-23" TYPE="NOM">
    <extent><charseq START="305" END="310">العمدة</charseq></extent>
    <head><charseq START="305" END="310">العمدة</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ARB_0008-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ARB_0008-V1-1">
    <extent><charseq START="260" END="271">مئة ألف ريال</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ARB_0008-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ARB_0008-V2-1">
    <extent><charseq START="312" END="324">مشرفة ميدانية</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ARB_0008-T1">
  <timex2_mention ID="SAMPLE_ARB_0008-T1-1">
    <extent><charseq START="71" END="82">يوم الثلاثاء</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ARB_0008-T2">
  <timex2_mention ID="SAMPLE_ARB_0008-T2-1">
    <extent><charseq START="326" END="339">الأسبوع الماضي</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ARB_0008-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0008-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R1-1">
    <extent><charseq START="49" END="57">وفد عماني</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="57">وفد عماني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E2-2" ROLE="Arg-2">
      <extent><charseq START="53" END="57">عماني</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0008-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R2-1">
    <extent><charseq START="49" END="69">وفد عماني إلى القاهرة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E1-1" ROLE="Arg-1">
      <extent><charseq START="49" END="57">وفد عماني</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E3-3" ROLE="Arg-2">
      <extent><charseq START="63" END="69">القاهرة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0008-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R3-1">
    <extent><charseq START="113" END="139">خبراء من معهد زراعي في مسقط</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E4-5" ROLE="Arg-1">
      <extent><charseq START="113" END="139">خبراء من معهد زراعي في مسقط</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E5-6" ROLE="Arg-2">
      <extent><charseq START="122" END="139">معهد زراعي في مسقط</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ARB_0008-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R4-1">
    <extent><charseq START="122" END="139">معهد زراعي في مسقط</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E5-6" ROLE="Arg-1">
      <extent><charseq START="122" END="139">معهد زراعي في مسقط</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E6-7" ROLE="Arg-2">
      <extent><charseq START="136" END="139">مسقط</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0008-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R5-1">
    <extent><charseq START="149" END="171">مدير شركة السنابل الخضر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E7-8" ROLE="Arg-1">
      <extent><charseq START="149" END="171">مدير شركة السنابل الخضر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E8-9" ROLE="Arg-2">
      <extent><charseq START="154" END="171">شركة السنابل الخضر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0008-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R6-1">
    <extent><charseq START="183" END="187">مكتبه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E7-12" ROLE="Arg-1">
      <extent><charseq START="187" END="187">ه</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E9-11" ROLE="Arg-2">
      <extent><charseq START="183" END="187">مكتبه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0008-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R7-1">
    <extent><charseq START="149" END="187">مدير شركة السنابل الخضر الضيوف في
مكتبه</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E7-8" ROLE="Arg-1">
      <extent><charseq START="149" END="171">مدير شركة السنابل الخضر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E9-11" ROLE="Arg-2">
      <extent><charseq START="183" END="187">مكتبه</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ARB_0008-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R8-1">
    <extent><charseq START="208" END="215">سياراتهم</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E4-15" ROLE="Arg-1">
      <extent><charseq START="214" END="215">هم</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E10-14" ROLE="Arg-2">
      <extent><charseq START="208" END="215">سياراتهم</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R9" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ARB_0008-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R9-1">
    <extent><charseq START="221" END="233">طرنادة في مصر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E11-16" ROLE="Arg-1">
      <extent><charseq START="221" END="233">طرنادة في مصر</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E12-17" ROLE="Arg-2">
      <extent><charseq START="231" END="233">مصر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ARB_0008-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R10-1">
    <extent><charseq START="199" END="233">الخبراء بسياراتهم إلى طرنادة في مصر</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E4-13" ROLE="Arg-1">
      <extent><charseq START="199" END="205">الخبراء</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E11-16" ROLE="Arg-2">
      <extent><charseq START="221" END="233">طرنادة في مصر</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ARB_0008-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R11-1">
    <extent><charseq START="247" END="258">فلاحي القرية</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E13-19" ROLE="Arg-1">
      <extent><charseq START="247" END="258">فلاحي القرية</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E11-20" ROLE="Arg-2">
      <extent><charseq START="253" END="258">القرية</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ARB_0008-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R12-1">
    <extent><charseq START="300" END="310">ابنة العمدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E14-22" ROLE="Arg-1">
      <extent><charseq START="300" END="310">ابنة العمدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E15-23" ROLE="Arg-2">
      <extent><charseq START="305" END="310">العمدة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ARB_0008-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ARB_0008-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ARB_0008-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ARB_0008-R13-1">
    <extent><charseq START="293" END="310">الشركة ابنة العمدة</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E14-22" ROLE="Arg-1">
      <extent><charseq START="300" END="310">ابنة العمدة</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ARB_0008-E8-21" ROLE="Arg-2">
      <extent><charseq START="293" END="298">الشركة</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ARB_0008-EV1" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0008-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0008-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ARB_0008-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0008-EV1-1">
    <extent><charseq START="45" END="82">وصل وفد عماني إلى القاهرة يوم الثلاثاء</charseq></extent>
    <ldc_scope><charseq START="45" END="99">وصل وفد عماني إلى القاهرة يوم الثلاثاء لبحث مشروع زراعي</charseq></ldc_scope>
    <anchor><charseq START="45" END="47">وصل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E1-1" ROLE="Artifact">
      <extent><charseq START="49" END="57">وفد عماني</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E3-3" ROLE="Destination">
      <extent><charseq START="63" END="69">القاهرة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-T1-1" ROLE="Time-Within">
      <extent><charseq START="71" END="82">يوم الثلاثاء</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0008-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0008-E7" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0008-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0008-E9" ROLE="Place"/>
  <event_mention ID="SAMPLE_ARB_0008-EV2-1">
    <extent><charseq START="142" END="187">استقبل مدير شركة السنابل الخضر الضيوف في
مكتبه</charseq></extent>
    <ldc_scope><charseq START="142" END="187">استقبل مدير شركة السنابل الخضر الضيوف في
مكتبه</charseq></ldc_scope>
    <anchor><charseq START="142" END="147">استقبل</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E7-8" ROLE="Entity">
      <extent><charseq START="149" END="171">مدير شركة السنابل الخضر</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E1-10" ROLE="Entity">
      <extent><charseq START="173" END="178">الضيوف</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E9-11" ROLE="Place">
      <extent><charseq START="183" END="187">مكتبه</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0008-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0008-E4" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ARB_0008-E10" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ARB_0008-E11" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ARB_0008-EV3-1">
    <extent><charseq START="194" END="233">توجه الخبراء بسياراتهم إلى طرنادة في مصر</charseq></extent>
    <ldc_scope><charseq START="191" END="233">ثم توجه الخبراء بسياراتهم إلى طرنادة في مصر</charseq></ldc_scope>
    <anchor><charseq START="194" END="197">توجه</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E4-13" ROLE="Artifact">
      <extent><charseq START="199" END="205">الخبراء</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E10-14" ROLE="Vehicle">
      <extent><charseq START="208" END="215">سياراتهم</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E11-16" ROLE="Destination">
      <extent><charseq START="221" END="233">طرنادة في مصر</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0008-EV4" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0008-E5" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ARB_0008-E13" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ARB_0008-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ARB_0008-EV4-1">
    <extent><charseq START="236" END="271">المعهد منح فلاحي القرية
مئة ألف ريال</charseq></extent>
    <ldc_scope><charseq START="236" END="284">المعهد منح فلاحي القرية
مئة ألف ريال لشراء البذور</charseq></ldc_scope>
    <anchor><charseq START="243" END="245">منح</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E5-18" ROLE="Giver">
      <extent><charseq START="236" END="241">المعهد</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E13-19" ROLE="Recipient">
      <extent><charseq START="247" END="258">فلاحي القرية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-V1-1" ROLE="Money">
      <extent><charseq START="260" END="271">مئة ألف ريال</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ARB_0008-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ARB_0008-E8" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ARB_0008-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ARB_0008-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ARB_0008-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ARB_0008-EV5-1">
    <extent><charseq START="288" END="339">وظفت الشركة ابنة العمدة مشرفة ميدانية
الأسبوع الماضي</charseq></extent>
    <ldc_scope><charseq START="287" END="339">ووظفت الشركة ابنة العمدة مشرفة ميدانية
الأسبوع الماضي</charseq></ldc_scope>
    <anchor><charseq START="288" END="291">وظفت</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E8-21" ROLE="Entity">
      <extent><charseq START="293" END="298">الشركة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-E14-22" ROLE="Person">
      <extent><charseq START="300" END="310">ابنة العمدة</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-V2-1" ROLE="Position">
      <extent><charseq START="312" END="324">مشرفة ميدانية</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ARB_0008-T2-1" ROLE="Time-Within">
      <extent><charseq START="326" END="339">الأسبوع الماضي</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
