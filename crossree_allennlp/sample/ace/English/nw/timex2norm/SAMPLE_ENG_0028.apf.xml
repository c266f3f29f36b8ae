<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0028.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0028">
<entity ID="SAMPLE_ENG_0028-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E1-1" TYPE="NOM">
    <extent><charseq START="65" END="78">three climbers</charseq></extent>
    <head><charseq START="71" END="78">climbers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E1-2" TYPE="PRO">
    <extent><charseq START="109" END="113">Their</charseq></extent>
    <head><charseq START="109" END="113">Their</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E1-3" TYPE="NOM">
    <extent><charseq START="227" END="237">The victims</charseq></extent>
    <head><charseq START="231" END="237">victims</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E2" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E2-1" TYPE="NAM">
    <extent><charseq START="83" END="94">Mount Verrin</charseq></extent>
    <head><charseq START="83" END="94">Mount Verrin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E2-2" TYPE="NOM">
    <extent><charseq START="274" END="285">The mountain</charseq></extent>
    <head><charseq START="278" END="285">mountain</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E3" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E3-1" TYPE="NOM">
    <extent><charseq START="109" END="149">Their
guide, who works for Highline Tours</charseq></extent>
    <head><charseq START="115" END="119">guide</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E3-2" TYPE="PRO">
    <extent><charseq START="122" END="124">who</charseq></extent>
    <head><charseq START="122" END="124">who</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E3-3" TYPE="PRO">
    <extent><charseq START="201" END="203">her</charseq></extent>
    <head><charseq START="201" END="203">her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E4-1" TYPE="NAM">
    <extent><charseq START="136" END="149">Highline Tours</charseq></extent>
    <head><charseq START="136" END="149">Highline Tours</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E4-2" TYPE="NOM">
    <extent><charseq START="171" END="181">The company</charseq></extent>
    <head><charseq START="175" END="181">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E4-3" TYPE="NOM">
    <extent><charseq START="369" END="385">the Munich agency</charseq></extent>
    <head><charseq START="380" END="385">agency</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E4-4" TYPE="NOM">
    <extent><charseq START="469" END="478">The
agency</charseq></extent>
    <head><charseq START="473" END="478">agency</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E5" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E5-1" TYPE="NOM">
    <extent><charseq START="171" END="194">The company's
helicopter</charseq></extent>
    <head><charseq START="185" END="194">helicopter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E6" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E6-1" TYPE="NAM">
    <extent><charseq START="208" END="213">Zurich</charseq></extent>
    <head><charseq START="208" END="213">Zurich</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E7" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E7-1" TYPE="NAM">
    <extent><charseq START="246" END="250">Czech</charseq></extent>
    <head><charseq START="246" END="250">Czech</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E8-1" TYPE="NOM">
    <extent><charseq START="244" END="257">a Czech couple</charseq></extent>
    <head><charseq START="252" END="257">couple</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E8-2" TYPE="PRO">
    <extent><charseq START="263" END="267">their</charseq></extent>
    <head><charseq START="263" END="267">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E9-1" TYPE="NOM">
    <extent><charseq START="263" END="271">their son</charseq></extent>
    <head><charseq START="269" END="271">son</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E10" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E10-1" TYPE="NAM">
    <extent><charseq START="299" END="305">Obertal</charseq></extent>
    <head><charseq START="299" END="305">Obertal</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E10-2" TYPE="NOM">
    <extent><charseq START="308" END="330">a resort in Switzerland</charseq></extent>
    <head><charseq START="310" END="315">resort</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E10-3" TYPE="NAM">
    <extent><charseq START="430" END="436">Obertal</charseq></extent>
    <head><charseq START="430" END="436">Obertal</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E11" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E11-1" TYPE="NAM">
    <extent><charseq START="320" END="330">Switzerland</charseq></extent>
    <head><charseq START="320" END="330">Switzerland</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E12-1" TYPE="NOM">
    <extent><charseq START="333" END="343">Authorities</charseq></extent>
    <head><charseq START="333" END="343">Authorities</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E13-1" TYPE="NOM">
    <extent><charseq START="354" END="385">the
manager of the Munich agency</charseq></extent>
    <head><charseq START="358" END="364">manager</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E14-1" TYPE="NAM">
    <extent><charseq START="373" END="378">Munich</charseq></extent>
    <head><charseq START="373" END="378">Munich</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E15-1" TYPE="NOM">
    <extent><charseq START="404" END="415">Local guides</charseq></extent>
    <head><charseq START="410" END="415">guides</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E16" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E16-1" TYPE="NOM">
    <extent><charseq START="469" END="487">The
agency's parent</charseq></extent>
    <head><charseq START="482" END="487">parent</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0028-E16-2" TYPE="NAM">
    <extent><charseq START="490" END="505">Wanderlund Group</charseq></extent>
    <head><charseq START="490" END="505">Wanderlund Group</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0028-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0028-E17-1" TYPE="NOM">
    <extent><charseq START="533" END="541">customers</charseq></extent>
    <head><charseq START="533" END="541">customers</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0028-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0028-V1-1">
    <extent><charseq START="391" END="400">negligence</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0028-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0028-V2-1">
    <extent><charseq START="517" END="528">90,000 euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0028-T1">
  <timex2_mention ID="SAMPLE_ENG_0028-T1-1">
    <extent><charseq START="99" END="106">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0028-T2">
  <timex2_mention ID="SAMPLE_ENG_0028-T2-1">
    <extent><charseq START="218" END="223">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0028-T3">
  <timex2_mention ID="SAMPLE_ENG_0028-T3-1">
    <extent><charseq START="441" END="447">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0028-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0028-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R1-1">
    <extent><charseq START="65" END="94">three climbers on Mount Verrin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E1-1" ROLE="Arg-1">
      <extent><charseq START="65" END="78">three climbers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E2-1" ROLE="Arg-2">
      <extent><charseq START="83" END="94">Mount Verrin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R2" TYPE="PER-SOC" SUBTYPE="Business">
  <relation_argument REFID="SAMPLE_ENG_0028-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R2-1">
    <extent><charseq START="109" END="149">Their
guide, who works for Highline Tours</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E1-2" ROLE="Arg-1">
      <extent><charseq START="109" END="113">Their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E3-1" ROLE="Arg-2">
      <extent><charseq START="109" END="149">Their
guide, who works for Highline Tours</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0028-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R3-1">
    <extent><charseq START="122" END="149">who works for Highline Tours</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E3-2" ROLE="Arg-1">
      <extent><charseq START="122" END="124">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E4-1" ROLE="Arg-2">
      <extent><charseq START="136" END="149">Highline Tours</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0028-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R4-1">
    <extent><charseq START="171" END="194">The company's
helicopter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E4-2" ROLE="Arg-1">
      <extent><charseq START="171" END="181">The company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E5-1" ROLE="Arg-2">
      <extent><charseq START="171" END="194">The company's
helicopter</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0028-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R5-1">
    <extent><charseq START="201" END="213">her to Zurich</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E3-3" ROLE="Arg-1">
      <extent><charseq START="201" END="203">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E6-1" ROLE="Arg-2">
      <extent><charseq START="208" END="213">Zurich</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0028-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R6-1">
    <extent><charseq START="244" END="257">a Czech couple</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E8-1" ROLE="Arg-1">
      <extent><charseq START="244" END="257">a Czech couple</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E7-1" ROLE="Arg-2">
      <extent><charseq START="246" END="250">Czech</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0028-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R7-1">
    <extent><charseq START="263" END="271">their son</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E8-2" ROLE="Arg-1">
      <extent><charseq START="263" END="267">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E9-1" ROLE="Arg-2">
      <extent><charseq START="263" END="271">their son</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0028-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R8-1">
    <extent><charseq START="308" END="330">a resort in Switzerland</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E10-2" ROLE="Arg-1">
      <extent><charseq START="308" END="330">a resort in Switzerland</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E11-1" ROLE="Arg-2">
      <extent><charseq START="320" END="330">Switzerland</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0028-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R9-1">
    <extent><charseq START="354" END="385">the
manager of the Munich agency</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E13-1" ROLE="Arg-1">
      <extent><charseq START="354" END="385">the
manager of the Munich agency</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E4-3" ROLE="Arg-2">
      <extent><charseq START="369" END="385">the Munich agency</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0028-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R10-1">
    <extent><charseq START="369" END="385">the Munich agency</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E4-3" ROLE="Arg-1">
      <extent><charseq START="369" END="385">the Munich agency</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E14-1" ROLE="Arg-2">
      <extent><charseq START="373" END="378">Munich</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0028-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R11-1">
    <extent><charseq START="404" END="436">Local guides protested in Obertal</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E15-1" ROLE="Arg-1">
      <extent><charseq START="404" END="415">Local guides</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E10-3" ROLE="Arg-2">
      <extent><charseq START="430" END="436">Obertal</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0028-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0028-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0028-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0028-R12-1">
    <extent><charseq START="469" END="487">The
agency's parent</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E4-4" ROLE="Arg-1">
      <extent><charseq START="469" END="478">The
agency</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0028-E16-1" ROLE="Arg-2">
      <extent><charseq START="469" END="487">The
agency's parent</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0028-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0028-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0028-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0028-EV1-1">
    <extent><charseq START="58" END="106">killed three climbers on Mount Verrin on Saturday</charseq></extent>
    <ldc_scope><charseq START="45" END="106">An avalanche killed three climbers on Mount Verrin on Saturday</charseq></ldc_scope>
    <anchor><charseq START="58" END="63">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E1-1" ROLE="Victim">
      <extent><charseq START="65" END="78">three climbers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E2-1" ROLE="Place">
      <extent><charseq START="83" END="94">Mount Verrin</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-T1-1" ROLE="Time-Within">
      <extent><charseq START="99" END="106">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E3" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0028-EV2-1">
    <extent><charseq START="109" END="168">Their
guide, who works for Highline Tours, was badly injured</charseq></extent>
    <ldc_scope><charseq START="109" END="168">Their
guide, who works for Highline Tours, was badly injured</charseq></ldc_scope>
    <anchor><charseq START="162" END="168">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E3-1" ROLE="Victim">
      <extent><charseq START="109" END="149">Their
guide, who works for Highline Tours</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E3" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0028-E5" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0028-E6" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0028-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0028-EV3-1">
    <extent><charseq START="171" END="223">The company's
helicopter took her to Zurich on Sunday</charseq></extent>
    <ldc_scope><charseq START="171" END="223">The company's
helicopter took her to Zurich on Sunday</charseq></ldc_scope>
    <anchor><charseq START="196" END="199">took</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E3-3" ROLE="Artifact">
      <extent><charseq START="201" END="203">her</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E5-1" ROLE="Vehicle">
      <extent><charseq START="171" END="194">The company's
helicopter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E6-1" ROLE="Destination">
      <extent><charseq START="208" END="213">Zurich</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-T2-1" ROLE="Time-Within">
      <extent><charseq START="218" END="223">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0028-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0028-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ENG_0028-EV4-1">
    <extent><charseq START="333" END="400">Authorities detained the
manager of the Munich agency for negligence</charseq></extent>
    <ldc_scope><charseq START="333" END="400">Authorities detained the
manager of the Munich agency for negligence</charseq></ldc_scope>
    <anchor><charseq START="345" END="352">detained</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E12-1" ROLE="Agent">
      <extent><charseq START="333" END="343">Authorities</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E13-1" ROLE="Person">
      <extent><charseq START="354" END="385">the
manager of the Munich agency</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-V1-1" ROLE="Crime">
      <extent><charseq START="391" END="400">negligence</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV5" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E15" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0028-E10" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0028-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0028-EV5-1">
    <extent><charseq START="404" END="447">Local guides protested in Obertal on Tuesday</charseq></extent>
    <ldc_scope><charseq START="404" END="466">Local guides protested in Obertal on Tuesday against the arrest</charseq></ldc_scope>
    <anchor><charseq START="417" END="425">protested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E15-1" ROLE="Entity">
      <extent><charseq START="404" END="415">Local guides</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E10-3" ROLE="Place">
      <extent><charseq START="430" END="436">Obertal</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-T3-1" ROLE="Time-Within">
      <extent><charseq START="441" END="447">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV6" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0028-EV6-1">
    <extent><charseq START="461" END="466">arrest</charseq></extent>
    <ldc_scope><charseq START="404" END="466">Local guides protested in Obertal on Tuesday against the arrest</charseq></ldc_scope>
    <anchor><charseq START="461" END="466">arrest</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0028-EV7" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0028-E16" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0028-E17" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0028-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0028-EV7-1">
    <extent><charseq START="469" END="541">The
agency's parent, Wanderlund Group, refunded 90,000 euros to customers</charseq></extent>
    <ldc_scope><charseq START="469" END="541">The
agency's parent, Wanderlund Group, refunded 90,000 euros to customers</charseq></ldc_scope>
    <anchor><charseq START="508" END="515">refunded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E16-1" ROLE="Giver">
      <extent><charseq START="469" END="487">The
agency's parent</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-E17-1" ROLE="Recipient">
      <extent><charseq START="533" END="541">customers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0028-V2-1" ROLE="Money">
      <extent><charseq START="517" END="528">90,000 euros</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
