<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0016.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0016">
<entity ID="SAMPLE_ENG_0016-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="67">Fennick &amp; Daughters</charseq></extent>
    <head><charseq START="45" END="67">Fennick &amp; Daughters</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E1-2" TYPE="NOM">
    <extent><charseq START="132" END="148">The Boston brewer</charseq></extent>
    <head><charseq START="143" END="148">brewer</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E2" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E2-1" TYPE="NAM">
    <extent><charseq START="102" END="118">Elsworth
Hospital</charseq></extent>
    <head><charseq START="102" END="118">Elsworth
Hospital</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E2-2" TYPE="NOM">
    <extent><charseq START="281" END="292">the hospital</charseq></extent>
    <head><charseq START="285" END="292">hospital</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E2-3" TYPE="NOM">
    <extent><charseq START="324" END="335">The
hospital</charseq></extent>
    <head><charseq START="328" END="335">hospital</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E2-4" TYPE="NOM">
    <extent><charseq START="451" END="462">the hospital</charseq></extent>
    <head><charseq START="455" END="462">hospital</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E2-5" TYPE="NOM">
    <extent><charseq START="500" END="511">The
hospital</charseq></extent>
    <head><charseq START="504" END="511">hospital</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E3-1" TYPE="NAM">
    <extent><charseq START="136" END="141">Boston</charseq></extent>
    <head><charseq START="136" END="141">Boston</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E3-2" TYPE="NAM">
    <extent><charseq START="408" END="413">Boston</charseq></extent>
    <head><charseq START="408" END="413">Boston</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E4-1" TYPE="NAM">
    <extent><charseq START="160" END="171">Alma Fennick</charseq></extent>
    <head><charseq START="160" END="171">Alma Fennick</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E4-2" TYPE="PRO">
    <extent><charseq START="177" END="179">her</charseq></extent>
    <head><charseq START="177" END="179">her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E5-1" TYPE="NOM">
    <extent><charseq START="177" END="187">her
brother</charseq></extent>
    <head><charseq START="181" END="187">brother</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E6-1" TYPE="PRO">
    <extent><charseq START="190" END="194">Their</charseq></extent>
    <head><charseq START="190" END="194">Their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E7-1" TYPE="NOM">
    <extent><charseq START="190" END="201">Their mother</charseq></extent>
    <head><charseq START="196" END="201">mother</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E8" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E8-1" TYPE="NOM">
    <extent><charseq START="211" END="222">the hospital</charseq></extent>
    <head><charseq START="215" END="222">hospital</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E9" TYPE="ORG" SUBTYPE="Medical-Science" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E9-1" TYPE="NOM">
    <extent><charseq START="281" END="306">the hospital's cancer unit</charseq></extent>
    <head><charseq START="303" END="306">unit</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E10-1" TYPE="NAM">
    <extent><charseq START="351" END="362">Ravi Anandel</charseq></extent>
    <head><charseq START="351" END="362">Ravi Anandel</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E10-2" TYPE="NOM">
    <extent><charseq START="365" END="381">an Indian surgeon</charseq></extent>
    <head><charseq START="375" END="381">surgeon</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E10-3" TYPE="PRO">
    <extent><charseq START="397" END="398">He</charseq></extent>
    <head><charseq START="397" END="398">He</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E10-4" TYPE="PRO">
    <extent><charseq START="420" END="422">his</charseq></extent>
    <head><charseq START="420" END="422">his</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0016-E10-5" TYPE="PRO">
    <extent><charseq START="468" END="470">him</charseq></extent>
    <head><charseq START="468" END="470">him</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E11-1" TYPE="NAM">
    <extent><charseq START="368" END="373">Indian</charseq></extent>
    <head><charseq START="368" END="373">Indian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E12-1" TYPE="NOM">
    <extent><charseq START="420" END="427">his wife</charseq></extent>
    <head><charseq START="424" END="427">wife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E13-1" TYPE="NOM">
    <extent><charseq START="441" END="462">Nurses at the hospital</charseq></extent>
    <head><charseq START="441" END="446">Nurses</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E14" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E14-1" TYPE="NOM">
    <extent><charseq START="475" END="487">the cafeteria</charseq></extent>
    <head><charseq START="479" END="487">cafeteria</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E15-1" TYPE="NOM">
    <extent><charseq START="500" END="539">The
hospital's new clinic in Pryor Falls</charseq></extent>
    <head><charseq START="519" END="524">clinic</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0016-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0016-E16-1" TYPE="NAM">
    <extent><charseq START="529" END="539">Pryor Falls</charseq></extent>
    <head><charseq START="529" END="539">Pryor Falls</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0016-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0016-V1-1">
    <extent><charseq START="77" END="97">three million dollars</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0016-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0016-V2-1">
    <extent><charseq START="387" END="394">director</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0016-T1">
  <timex2_mention ID="SAMPLE_ENG_0016-T1-1">
    <extent><charseq START="123" END="129">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0016-T2">
  <timex2_mention ID="SAMPLE_ENG_0016-T2-1">
    <extent><charseq START="227" END="233">January</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0016-T3">
  <timex2_mention ID="SAMPLE_ENG_0016-T3-1">
    <extent><charseq START="312" END="321">five years</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0016-T4">
  <timex2_mention ID="SAMPLE_ENG_0016-T4-1">
    <extent><charseq START="429" END="437">last week</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0016-T5">
  <timex2_mention ID="SAMPLE_ENG_0016-T5-1">
    <extent><charseq START="492" END="497">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0016-T6">
  <timex2_mention ID="SAMPLE_ENG_0016-T6-1">
    <extent><charseq START="550" END="552">May</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0016-R1" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0016-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R1-1">
    <extent><charseq START="132" END="148">The Boston brewer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E1-2" ROLE="Arg-1">
      <extent><charseq START="132" END="148">The Boston brewer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E3-1" ROLE="Arg-2">
      <extent><charseq START="136" END="141">Boston</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0016-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R2-1">
    <extent><charseq START="132" END="171">The Boston brewer is run by Alma Fennick</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E4-1" ROLE="Arg-1">
      <extent><charseq START="160" END="171">Alma Fennick</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E1-2" ROLE="Arg-2">
      <extent><charseq START="132" END="148">The Boston brewer</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0016-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R3-1">
    <extent><charseq START="132" END="187">The Boston brewer is run by Alma Fennick and her
brother</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E5-1" ROLE="Arg-1">
      <extent><charseq START="177" END="187">her
brother</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E1-2" ROLE="Arg-2">
      <extent><charseq START="132" END="148">The Boston brewer</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R4" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0016-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R4-1">
    <extent><charseq START="177" END="187">her
brother</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E4-2" ROLE="Arg-1">
      <extent><charseq START="177" END="179">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E5-1" ROLE="Arg-2">
      <extent><charseq START="177" END="187">her
brother</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0016-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R5-1">
    <extent><charseq START="190" END="201">Their mother</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E6-1" ROLE="Arg-1">
      <extent><charseq START="190" END="194">Their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E7-1" ROLE="Arg-2">
      <extent><charseq START="190" END="201">Their mother</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0016-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R6-1">
    <extent><charseq START="190" END="222">Their mother died at the hospital</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E7-1" ROLE="Arg-1">
      <extent><charseq START="190" END="201">Their mother</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E8-1" ROLE="Arg-2">
      <extent><charseq START="211" END="222">the hospital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R7" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0016-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R7-1">
    <extent><charseq START="281" END="306">the hospital's cancer unit</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E9-1" ROLE="Arg-1">
      <extent><charseq START="281" END="306">the hospital's cancer unit</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E2-2" ROLE="Arg-2">
      <extent><charseq START="281" END="292">the hospital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R8" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R8-1">
    <extent><charseq START="365" END="381">an Indian surgeon</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E10-2" ROLE="Arg-1">
      <extent><charseq START="365" END="381">an Indian surgeon</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E11-1" ROLE="Arg-2">
      <extent><charseq START="368" END="373">Indian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R9-1">
    <extent><charseq START="324" END="362">The
hospital has recruited Ravi Anandel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E10-1" ROLE="Arg-1">
      <extent><charseq START="351" END="362">Ravi Anandel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E2-3" ROLE="Arg-2">
      <extent><charseq START="324" END="335">The
hospital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R10-1">
    <extent><charseq START="397" END="413">He flew to Boston</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E10-3" ROLE="Arg-1">
      <extent><charseq START="397" END="398">He</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E3-2" ROLE="Arg-2">
      <extent><charseq START="408" END="413">Boston</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R11" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R11-1">
    <extent><charseq START="420" END="427">his wife</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E10-4" ROLE="Arg-1">
      <extent><charseq START="420" END="422">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E12-1" ROLE="Arg-2">
      <extent><charseq START="420" END="427">his wife</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0016-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R12-1">
    <extent><charseq START="441" END="462">Nurses at the hospital</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E13-1" ROLE="Arg-1">
      <extent><charseq START="441" END="462">Nurses at the hospital</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E2-4" ROLE="Arg-2">
      <extent><charseq START="451" END="462">the hospital</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0016-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R13-1">
    <extent><charseq START="441" END="487">Nurses at the hospital met him in the cafeteria</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E13-1" ROLE="Arg-1">
      <extent><charseq START="441" END="462">Nurses at the hospital</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E14-1" ROLE="Arg-2">
      <extent><charseq START="475" END="487">the cafeteria</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R14" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R14-1">
    <extent><charseq START="500" END="539">The
hospital's new clinic in Pryor Falls</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E2-5" ROLE="Arg-1">
      <extent><charseq START="500" END="511">The
hospital</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E15-1" ROLE="Arg-2">
      <extent><charseq START="500" END="539">The
hospital's new clinic in Pryor Falls</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0016-R15" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0016-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0016-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0016-R15-1">
    <extent><charseq START="500" END="539">The
hospital's new clinic in Pryor Falls</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E15-1" ROLE="Arg-1">
      <extent><charseq START="500" END="539">The
hospital's new clinic in Pryor Falls</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0016-E16-1" ROLE="Arg-2">
      <extent><charseq START="529" END="539">Pryor Falls</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0016-EV1" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0016-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0016-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0016-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0016-EV1-1">
    <extent><charseq START="45" END="129">Fennick &amp; Daughters donated three million dollars to Elsworth
Hospital on Tuesday</charseq></extent>
    <ldc_scope><charseq START="45" END="129">Fennick &amp; Daughters donated three million dollars to Elsworth
Hospital on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="69" END="75">donated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E1-1" ROLE="Giver">
      <extent><charseq START="45" END="67">Fennick &amp; Daughters</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E2-1" ROLE="Recipient">
      <extent><charseq START="102" END="118">Elsworth
Hospital</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-V1-1" ROLE="Money">
      <extent><charseq START="77" END="97">three million dollars</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-T1-1" ROLE="Time-Within">
      <extent><charseq START="123" END="129">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0016-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0016-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0016-E8" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0016-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0016-EV2-1">
    <extent><charseq START="190" END="233">Their mother died at the hospital in January</charseq></extent>
    <ldc_scope><charseq START="190" END="254">Their mother died at the hospital in January after a long
illness</charseq></ldc_scope>
    <anchor><charseq START="203" END="206">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E7-1" ROLE="Victim">
      <extent><charseq START="190" END="201">Their mother</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E8-1" ROLE="Place">
      <extent><charseq START="211" END="222">the hospital</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-T2-1" ROLE="Time-Within">
      <extent><charseq START="227" END="233">January</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0016-EV3" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0016-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0016-V2" ROLE="Position"/>
  <event_mention ID="SAMPLE_ENG_0016-EV3-1">
    <extent><charseq START="324" END="394">The
hospital has recruited Ravi Anandel, an Indian surgeon, as director</charseq></extent>
    <ldc_scope><charseq START="324" END="394">The
hospital has recruited Ravi Anandel, an Indian surgeon, as director</charseq></ldc_scope>
    <anchor><charseq START="341" END="349">recruited</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E2-3" ROLE="Entity">
      <extent><charseq START="324" END="335">The
hospital</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E10-1" ROLE="Person">
      <extent><charseq START="351" END="362">Ravi Anandel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-V2-1" ROLE="Position">
      <extent><charseq START="387" END="394">director</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0016-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0016-E12" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0016-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0016-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0016-EV4-1">
    <extent><charseq START="397" END="437">He flew to Boston with his wife last week</charseq></extent>
    <ldc_scope><charseq START="397" END="437">He flew to Boston with his wife last week</charseq></ldc_scope>
    <anchor><charseq START="400" END="403">flew</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E10-3" ROLE="Artifact">
      <extent><charseq START="397" END="398">He</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E12-1" ROLE="Artifact">
      <extent><charseq START="420" END="427">his wife</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E3-2" ROLE="Destination">
      <extent><charseq START="408" END="413">Boston</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-T4-1" ROLE="Time-Within">
      <extent><charseq START="429" END="437">last week</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0016-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0016-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0016-E10" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0016-E14" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0016-T5" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0016-EV5-1">
    <extent><charseq START="441" END="497">Nurses at the hospital met him in the cafeteria on Monday</charseq></extent>
    <ldc_scope><charseq START="441" END="497">Nurses at the hospital met him in the cafeteria on Monday</charseq></ldc_scope>
    <anchor><charseq START="464" END="466">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E13-1" ROLE="Entity">
      <extent><charseq START="441" END="462">Nurses at the hospital</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E10-5" ROLE="Entity">
      <extent><charseq START="468" END="470">him</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-E14-1" ROLE="Place">
      <extent><charseq START="475" END="487">the cafeteria</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0016-T5-1" ROLE="Time-Within">
      <extent><charseq START="492" END="497">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
