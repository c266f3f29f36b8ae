<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0030.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0030">
<entity ID="SAMPLE_ENG_0030-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="56">Ostrane Wind</charseq></extent>
    <head><charseq START="45" END="56">Ostrane Wind</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E1-2" TYPE="NOM">
    <extent><charseq START="118" END="136">The Finnish company</charseq></extent>
    <head><charseq START="130" END="136">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E1-3" TYPE="NOM">
    <extent><charseq START="280" END="287">the firm</charseq></extent>
    <head><charseq START="284" END="287">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E1-4" TYPE="NOM">
    <extent><charseq START="415" END="425">the company</charseq></extent>
    <head><charseq START="419" END="425">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E1-5" TYPE="NAM">
    <extent><charseq START="565" END="576">Ostrane Wind</charseq></extent>
    <head><charseq START="565" END="576">Ostrane Wind</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E2-1" TYPE="NOM">
    <extent><charseq START="68" END="84">forty technicians</charseq></extent>
    <head><charseq START="74" END="84">technicians</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E3-1" TYPE="NAM">
    <extent><charseq START="89" END="98">Valdecorra</charseq></extent>
    <head><charseq START="89" END="98">Valdecorra</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E3-2" TYPE="NOM">
    <extent><charseq START="176" END="183">the
town</charseq></extent>
    <head><charseq START="180" END="183">town</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E3-3" TYPE="NAM">
    <extent><charseq START="209" END="218">Valdecorra</charseq></extent>
    <head><charseq START="209" END="218">Valdecorra</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E3-4" TYPE="NAM">
    <extent><charseq START="452" END="461">Valdecorra</charseq></extent>
    <head><charseq START="452" END="461">Valdecorra</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E3-5" TYPE="NOM">
    <extent><charseq START="472" END="479">the town</charseq></extent>
    <head><charseq START="476" END="479">town</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E4" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E4-1" TYPE="NAM">
    <extent><charseq START="101" END="105">Spain</charseq></extent>
    <head><charseq START="101" END="105">Spain</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E4-2" TYPE="NAM">
    <extent><charseq START="429" END="435">Spanish</charseq></extent>
    <head><charseq START="429" END="435">Spanish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E5-1" TYPE="NAM">
    <extent><charseq START="122" END="128">Finnish</charseq></extent>
    <head><charseq START="122" END="128">Finnish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E6" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E6-1" TYPE="NOM">
    <extent><charseq START="150" END="157">turbines</charseq></extent>
    <head><charseq START="150" END="157">turbines</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E7" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E7-1" TYPE="NOM">
    <extent><charseq START="162" END="183">a ridge above the
town</charseq></extent>
    <head><charseq START="164" END="168">ridge</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E8-1" TYPE="NOM">
    <extent><charseq START="187" END="218">Shepherds who live in Valdecorra</charseq></extent>
    <head><charseq START="187" END="195">Shepherds</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E8-2" TYPE="PRO">
    <extent><charseq START="197" END="199">who</charseq></extent>
    <head><charseq START="197" END="199">who</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E8-3" TYPE="NOM">
    <extent><charseq START="519" END="531">The
shepherds</charseq></extent>
    <head><charseq START="523" END="531">shepherds</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E9" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E9-1" TYPE="NOM">
    <extent><charseq START="233" END="240">the site</charseq></extent>
    <head><charseq START="237" END="240">site</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E10-1" TYPE="NOM">
    <extent><charseq START="265" END="271">vandals</charseq></extent>
    <head><charseq START="265" END="271">vandals</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E11" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E11-1" TYPE="NOM">
    <extent><charseq START="280" END="296">the firm's trucks</charseq></extent>
    <head><charseq START="291" END="296">trucks</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E12-1" TYPE="NOM">
    <extent><charseq START="310" END="319">a watchman</charseq></extent>
    <head><charseq START="312" END="319">watchman</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E13-1" TYPE="NOM">
    <extent><charseq START="322" END="327">Police</charseq></extent>
    <head><charseq START="322" END="327">Police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E14-1" TYPE="NOM">
    <extent><charseq START="338" END="345">a farmer</charseq></extent>
    <head><charseq START="340" END="345">farmer</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E14-2" TYPE="PRO">
    <extent><charseq START="351" END="353">his</charseq></extent>
    <head><charseq START="351" END="353">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E15-1" TYPE="NOM">
    <extent><charseq START="351" END="360">his nephew</charseq></extent>
    <head><charseq START="355" END="360">nephew</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E16" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E16-1" TYPE="NAM">
    <extent><charseq START="389" END="400">Aino Kervala</charseq></extent>
    <head><charseq START="389" END="400">Aino Kervala</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E16-2" TYPE="NOM">
    <extent><charseq START="403" END="440">the head of the company's Spanish unit</charseq></extent>
    <head><charseq START="407" END="410">head</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0030-E16-3" TYPE="PRO">
    <extent><charseq START="464" END="466">She</charseq></extent>
    <head><charseq START="464" END="466">She</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E17" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E17-1" TYPE="NOM">
    <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    <head><charseq START="437" END="440">unit</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E18" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E18-1" TYPE="NOM">
    <extent><charseq START="472" END="493">the town's councillors</charseq></extent>
    <head><charseq START="483" END="493">councillors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0030-E19" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0030-E19-1" TYPE="NOM">
    <extent><charseq START="498" END="504">a hotel</charseq></extent>
    <head><charseq START="500" END="504">hotel</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0030-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0030-V1-1">
    <extent><charseq START="366" END="373">sabotage</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0030-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0030-V2-1">
    <extent><charseq START="546" END="558">300,000 euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0030-T1">
  <timex2_mention ID="SAMPLE_ENG_0030-T1-1">
    <extent><charseq START="111" END="115">March</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0030-T2">
  <timex2_mention ID="SAMPLE_ENG_0030-T2-1">
    <extent><charseq START="245" END="250">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0030-T3">
  <timex2_mention ID="SAMPLE_ENG_0030-T3-1">
    <extent><charseq START="256" END="262">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0030-T4">
  <timex2_mention ID="SAMPLE_ENG_0030-T4-1">
    <extent><charseq START="378" END="385">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0030-T5">
  <timex2_mention ID="SAMPLE_ENG_0030-T5-1">
    <extent><charseq START="509" END="516">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0030-T6">
  <timex2_mention ID="SAMPLE_ENG_0030-T6-1">
    <extent><charseq START="578" END="587">next month</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0030-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0030-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R1-1">
    <extent><charseq START="45" END="84">Ostrane Wind recruited forty technicians</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E2-1" ROLE="Arg-1">
      <extent><charseq START="68" END="84">forty technicians</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="56">Ostrane Wind</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R2-1">
    <extent><charseq START="89" END="105">Valdecorra, Spain</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E3-1" ROLE="Arg-1">
      <extent><charseq START="89" END="98">Valdecorra</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E4-1" ROLE="Arg-2">
      <extent><charseq START="101" END="105">Spain</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R3-1">
    <extent><charseq START="118" END="136">The Finnish company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E1-2" ROLE="Arg-1">
      <extent><charseq START="118" END="136">The Finnish company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E5-1" ROLE="Arg-2">
      <extent><charseq START="122" END="128">Finnish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R4-1">
    <extent><charseq START="118" END="157">The Finnish company is building turbines</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E1-2" ROLE="Arg-1">
      <extent><charseq START="118" END="136">The Finnish company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E6-1" ROLE="Arg-2">
      <extent><charseq START="150" END="157">turbines</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R5" TYPE="PHYS" SUBTYPE="Near">
  <relation_argument REFID="SAMPLE_ENG_0030-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R5-1">
    <extent><charseq START="162" END="183">a ridge above the
town</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E7-1" ROLE="Arg-1">
      <extent><charseq START="162" END="183">a ridge above the
town</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E3-2" ROLE="Arg-2">
      <extent><charseq START="176" END="183">the
town</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0030-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R6-1">
    <extent><charseq START="197" END="218">who live in Valdecorra</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E8-2" ROLE="Arg-1">
      <extent><charseq START="197" END="199">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E3-3" ROLE="Arg-2">
      <extent><charseq START="209" END="218">Valdecorra</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0030-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R7-1">
    <extent><charseq START="187" END="240">Shepherds who live in Valdecorra protested at the site</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E8-1" ROLE="Arg-1">
      <extent><charseq START="187" END="218">Shepherds who live in Valdecorra</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E9-1" ROLE="Arg-2">
      <extent><charseq START="233" END="240">the site</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R8-1">
    <extent><charseq START="280" END="296">the firm's trucks</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E1-3" ROLE="Arg-1">
      <extent><charseq START="280" END="287">the firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E11-1" ROLE="Arg-2">
      <extent><charseq START="280" END="296">the firm's trucks</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0030-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R9-1">
    <extent><charseq START="351" END="360">his nephew</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E14-2" ROLE="Arg-1">
      <extent><charseq START="351" END="353">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E15-1" ROLE="Arg-2">
      <extent><charseq START="351" END="360">his nephew</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0030-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R10-1">
    <extent><charseq START="403" END="440">the head of the company's Spanish unit</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E16-2" ROLE="Arg-1">
      <extent><charseq START="403" END="440">the head of the company's Spanish unit</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E17-1" ROLE="Arg-2">
      <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R11" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0030-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R11-1">
    <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E17-1" ROLE="Arg-1">
      <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E1-4" ROLE="Arg-2">
      <extent><charseq START="415" END="425">the company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R12" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0030-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R12-1">
    <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E17-1" ROLE="Arg-1">
      <extent><charseq START="415" END="440">the company's Spanish unit</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E4-2" ROLE="Arg-2">
      <extent><charseq START="429" END="435">Spanish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0030-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R13-1">
    <extent><charseq START="389" END="461">Aino Kervala, the head of the company's Spanish unit, drove to
Valdecorra</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E16-1" ROLE="Arg-1">
      <extent><charseq START="389" END="400">Aino Kervala</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E3-4" ROLE="Arg-2">
      <extent><charseq START="452" END="461">Valdecorra</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R14" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0030-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R14-1">
    <extent><charseq START="472" END="493">the town's councillors</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E18-1" ROLE="Arg-1">
      <extent><charseq START="472" END="493">the town's councillors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E3-5" ROLE="Arg-2">
      <extent><charseq START="472" END="479">the town</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0030-R15" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0030-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0030-E19" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0030-R15-1">
    <extent><charseq START="464" END="504">She met the town's councillors at a hotel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E16-3" ROLE="Arg-1">
      <extent><charseq START="464" END="466">She</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0030-E19-1" ROLE="Arg-2">
      <extent><charseq START="498" END="504">a hotel</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0030-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0030-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0030-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV1-1">
    <extent><charseq START="45" END="115">Ostrane Wind recruited forty technicians in Valdecorra, Spain, in
March</charseq></extent>
    <ldc_scope><charseq START="45" END="115">Ostrane Wind recruited forty technicians in Valdecorra, Spain, in
March</charseq></ldc_scope>
    <anchor><charseq START="58" END="66">recruited</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="56">Ostrane Wind</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E2-1" ROLE="Person">
      <extent><charseq START="68" END="84">forty technicians</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E3-1" ROLE="Place">
      <extent><charseq START="89" END="98">Valdecorra</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T1-1" ROLE="Time-Within">
      <extent><charseq START="111" END="115">March</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E8" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0030-E9" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0030-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV2-1">
    <extent><charseq START="187" END="250">Shepherds who live in Valdecorra protested at the site on Monday</charseq></extent>
    <ldc_scope><charseq START="187" END="250">Shepherds who live in Valdecorra protested at the site on Monday</charseq></ldc_scope>
    <anchor><charseq START="220" END="228">protested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E8-1" ROLE="Entity">
      <extent><charseq START="187" END="218">Shepherds who live in Valdecorra</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E9-1" ROLE="Place">
      <extent><charseq START="233" END="240">the site</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T2-1" ROLE="Time-Within">
      <extent><charseq START="245" END="250">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E10" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0030-E11" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0030-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV3-1">
    <extent><charseq START="256" END="296">Tuesday, vandals burned the firm's trucks</charseq></extent>
    <ldc_scope><charseq START="253" END="319">On
Tuesday, vandals burned the firm's trucks and injured a watchman</charseq></ldc_scope>
    <anchor><charseq START="273" END="278">burned</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E10-1" ROLE="Attacker">
      <extent><charseq START="265" END="271">vandals</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E11-1" ROLE="Target">
      <extent><charseq START="280" END="296">the firm's trucks</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T3-1" ROLE="Time-Within">
      <extent><charseq START="256" END="262">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E10" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0030-E12" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0030-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV4-1">
    <extent><charseq START="256" END="319">Tuesday, vandals burned the firm's trucks and injured a watchman</charseq></extent>
    <ldc_scope><charseq START="253" END="319">On
Tuesday, vandals burned the firm's trucks and injured a watchman</charseq></ldc_scope>
    <anchor><charseq START="302" END="308">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E10-1" ROLE="Agent">
      <extent><charseq START="265" END="271">vandals</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E12-1" ROLE="Victim">
      <extent><charseq START="310" END="319">a watchman</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T3-1" ROLE="Time-Within">
      <extent><charseq START="256" END="262">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0030-E14" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0030-E15" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0030-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0030-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV5-1">
    <extent><charseq START="322" END="385">Police arrested a farmer and his nephew for sabotage on Thursday</charseq></extent>
    <ldc_scope><charseq START="322" END="385">Police arrested a farmer and his nephew for sabotage on Thursday</charseq></ldc_scope>
    <anchor><charseq START="329" END="336">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E13-1" ROLE="Agent">
      <extent><charseq START="322" END="327">Police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E14-1" ROLE="Person">
      <extent><charseq START="338" END="345">a farmer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E15-1" ROLE="Person">
      <extent><charseq START="351" END="360">his nephew</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-V1-1" ROLE="Crime">
      <extent><charseq START="366" END="373">sabotage</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T4-1" ROLE="Time-Within">
      <extent><charseq START="378" END="385">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV6" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E16" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0030-E3" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0030-EV6-1">
    <extent><charseq START="389" END="461">Aino Kervala, the head of the company's Spanish unit, drove to
Valdecorra</charseq></extent>
    <ldc_scope><charseq START="389" END="461">Aino Kervala, the head of the company's Spanish unit, drove to
Valdecorra</charseq></ldc_scope>
    <anchor><charseq START="443" END="447">drove</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E16-1" ROLE="Artifact">
      <extent><charseq START="389" END="400">Aino Kervala</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E3-4" ROLE="Destination">
      <extent><charseq START="452" END="461">Valdecorra</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0030-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0030-E18" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0030-E19" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0030-T5" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV7-1">
    <extent><charseq START="464" END="516">She met the town's councillors at a hotel on Saturday</charseq></extent>
    <ldc_scope><charseq START="464" END="516">She met the town's councillors at a hotel on Saturday</charseq></ldc_scope>
    <anchor><charseq START="468" END="470">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E16-3" ROLE="Entity">
      <extent><charseq START="464" END="466">She</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E18-1" ROLE="Entity">
      <extent><charseq START="472" END="493">the town's councillors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E19-1" ROLE="Place">
      <extent><charseq START="498" END="504">a hotel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T5-1" ROLE="Time-Within">
      <extent><charseq START="509" END="516">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0030-EV8" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0030-E1" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0030-E8" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0030-V2" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0030-T6" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0030-EV8-1">
    <extent><charseq START="519" END="587">The
shepherds will receive 300,000 euros from Ostrane Wind next month</charseq></extent>
    <ldc_scope><charseq START="519" END="587">The
shepherds will receive 300,000 euros from Ostrane Wind next month</charseq></ldc_scope>
    <anchor><charseq START="538" END="544">receive</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E1-5" ROLE="Giver">
      <extent><charseq START="565" END="576">Ostrane Wind</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-E8-3" ROLE="Recipient">
      <extent><charseq START="519" END="531">The
shepherds</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-V2-1" ROLE="Money">
      <extent><charseq START="546" END="558">300,000 euros</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0030-T6-1" ROLE="Time-Within">
      <extent><charseq START="578" END="587">next month</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
