<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0014.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0014">
<entity ID="SAMPLE_ENG_0014-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="57">Nadia Feskova</charseq></extent>
    <head><charseq START="45" END="57">Nadia Feskova</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E1-2" TYPE="NOM">
    <extent><charseq START="60" END="93">a reporter for the Tarnley Courier</charseq></extent>
    <head><charseq START="62" END="69">reporter</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E1-3" TYPE="NOM">
    <extent><charseq START="121" END="140">The Irish journalist</charseq></extent>
    <head><charseq START="131" END="140">journalist</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E1-4" TYPE="PRO">
    <extent><charseq START="193" END="195">her</charseq></extent>
    <head><charseq START="193" END="195">her</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E1-5" TYPE="PRO">
    <extent><charseq START="303" END="305">She</charseq></extent>
    <head><charseq START="303" END="305">She</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E1-6" TYPE="PRO">
    <extent><charseq START="344" END="346">Her</charseq></extent>
    <head><charseq START="344" END="346">Her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E2" TYPE="ORG" SUBTYPE="Media" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E2-1" TYPE="NAM">
    <extent><charseq START="75" END="93">the Tarnley Courier</charseq></extent>
    <head><charseq START="79" END="93">Tarnley Courier</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E2-2" TYPE="NOM">
    <extent><charseq START="374" END="386">the newspaper</charseq></extent>
    <head><charseq START="378" END="386">newspaper</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E2-3" TYPE="NOM">
    <extent><charseq START="426" END="434">the paper</charseq></extent>
    <head><charseq START="430" END="434">paper</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E2-4" TYPE="NOM">
    <extent><charseq START="464" END="476">The newspaper</charseq></extent>
    <head><charseq START="468" END="476">newspaper</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E2-5" TYPE="NOM">
    <extent><charseq START="481" END="522">a unit of Pellam Media, a
London publisher</charseq></extent>
    <head><charseq START="483" END="486">unit</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E3-1" TYPE="NAM">
    <extent><charseq START="125" END="129">Irish</charseq></extent>
    <head><charseq START="125" END="129">Irish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E4-1" TYPE="NAM">
    <extent><charseq START="154" END="159">Zerrin</charseq></extent>
    <head><charseq START="154" END="159">Zerrin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E4-2" TYPE="NAM">
    <extent><charseq START="336" END="341">Zerrin</charseq></extent>
    <head><charseq START="336" END="341">Zerrin</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E5" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E5-1" TYPE="NOM">
    <extent><charseq START="181" END="186">Guards</charseq></extent>
    <head><charseq START="181" END="186">Guards</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E5-2" TYPE="PRO">
    <extent><charseq START="215" END="219">their</charseq></extent>
    <head><charseq START="215" END="219">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E6-1" TYPE="NOM">
    <extent><charseq START="193" END="208">her photographer</charseq></extent>
    <head><charseq START="197" END="208">photographer</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E6-2" TYPE="PRO">
    <extent><charseq START="275" END="277">him</charseq></extent>
    <head><charseq START="275" END="277">him</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E7" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E7-1" TYPE="NOM">
    <extent><charseq START="215" END="226">their batons</charseq></extent>
    <head><charseq START="221" END="226">batons</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E8" TYPE="FAC" SUBTYPE="Airport" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E8-1" TYPE="NOM">
    <extent><charseq START="231" END="241">the airport</charseq></extent>
    <head><charseq START="235" END="241">airport</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E9-1" TYPE="NOM">
    <extent><charseq START="244" END="251">A doctor</charseq></extent>
    <head><charseq START="246" END="251">doctor</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E10-1" TYPE="NOM">
    <extent><charseq START="324" END="341">a prison in Zerrin</charseq></extent>
    <head><charseq START="326" END="331">prison</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E11-1" TYPE="NOM">
    <extent><charseq START="344" END="354">Her parents</charseq></extent>
    <head><charseq START="348" END="354">parents</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E12-1" TYPE="NOM">
    <extent><charseq START="360" END="386">the editor of
the newspaper</charseq></extent>
    <head><charseq START="364" END="369">editor</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E13-1" TYPE="NAM">
    <extent><charseq START="391" END="396">Dublin</charseq></extent>
    <head><charseq START="391" END="396">Dublin</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E14-1" TYPE="NOM">
    <extent><charseq START="399" END="408">Colleagues</charseq></extent>
    <head><charseq START="399" END="408">Colleagues</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E15-1" TYPE="NOM">
    <extent><charseq START="426" END="449">the paper's
headquarters</charseq></extent>
    <head><charseq START="438" END="449">headquarters</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E16" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E16-1" TYPE="NAM">
    <extent><charseq START="491" END="502">Pellam Media</charseq></extent>
    <head><charseq START="491" END="502">Pellam Media</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0014-E16-2" TYPE="NOM">
    <extent><charseq START="505" END="522">a
London publisher</charseq></extent>
    <head><charseq START="514" END="522">publisher</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0014-E17" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0014-E17-1" TYPE="NAM">
    <extent><charseq START="507" END="512">London</charseq></extent>
    <head><charseq START="507" END="512">London</charseq></head>
  </entity_mention>
</entity>
<timex2 ID="SAMPLE_ENG_0014-T1">
  <timex2_mention ID="SAMPLE_ENG_0014-T1-1">
    <extent><charseq START="112" END="117">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0014-T2">
  <timex2_mention ID="SAMPLE_ENG_0014-T2-1">
    <extent><charseq START="454" END="461">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0014-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R1-1">
    <extent><charseq START="60" END="93">a reporter for the Tarnley Courier</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-2" ROLE="Arg-1">
      <extent><charseq START="60" END="93">a reporter for the Tarnley Courier</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E2-1" ROLE="Arg-2">
      <extent><charseq START="75" END="93">the Tarnley Courier</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R2-1">
    <extent><charseq START="121" END="140">The Irish journalist</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-3" ROLE="Arg-1">
      <extent><charseq START="121" END="140">The Irish journalist</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E3-1" ROLE="Arg-2">
      <extent><charseq START="125" END="129">Irish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R3-1">
    <extent><charseq START="121" END="159">The Irish journalist had gone to Zerrin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-3" ROLE="Arg-1">
      <extent><charseq START="121" END="140">The Irish journalist</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E4-1" ROLE="Arg-2">
      <extent><charseq START="154" END="159">Zerrin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R4" TYPE="PER-SOC" SUBTYPE="Business">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R4-1">
    <extent><charseq START="193" END="208">her photographer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-4" ROLE="Arg-1">
      <extent><charseq START="193" END="195">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E6-1" ROLE="Arg-2">
      <extent><charseq START="193" END="208">her photographer</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0014-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R5-1">
    <extent><charseq START="215" END="226">their batons</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E5-2" ROLE="Arg-1">
      <extent><charseq START="215" END="219">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E7-1" ROLE="Arg-2">
      <extent><charseq START="215" END="226">their batons</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0014-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R6-1">
    <extent><charseq START="193" END="241">her photographer with their batons at the airport</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E6-1" ROLE="Arg-1">
      <extent><charseq START="193" END="208">her photographer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E8-1" ROLE="Arg-2">
      <extent><charseq START="231" END="241">the airport</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R7-1">
    <extent><charseq START="303" END="341">She is being held at a prison in Zerrin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-5" ROLE="Arg-1">
      <extent><charseq START="303" END="305">She</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E10-1" ROLE="Arg-2">
      <extent><charseq START="324" END="341">a prison in Zerrin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0014-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R8-1">
    <extent><charseq START="324" END="341">a prison in Zerrin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E10-1" ROLE="Arg-1">
      <extent><charseq START="324" END="341">a prison in Zerrin</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E4-2" ROLE="Arg-2">
      <extent><charseq START="336" END="341">Zerrin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R9-1">
    <extent><charseq START="344" END="354">Her parents</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E1-6" ROLE="Arg-1">
      <extent><charseq START="344" END="346">Her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E11-1" ROLE="Arg-2">
      <extent><charseq START="344" END="354">Her parents</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0014-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R10-1">
    <extent><charseq START="360" END="386">the editor of
the newspaper</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E12-1" ROLE="Arg-1">
      <extent><charseq START="360" END="386">the editor of
the newspaper</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E2-2" ROLE="Arg-2">
      <extent><charseq START="374" END="386">the newspaper</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0014-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R11-1">
    <extent><charseq START="344" END="396">Her parents met the editor of
the newspaper in Dublin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E11-1" ROLE="Arg-1">
      <extent><charseq START="344" END="354">Her parents</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E13-1" ROLE="Arg-2">
      <extent><charseq START="391" END="396">Dublin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R12" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0014-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R12-1">
    <extent><charseq START="426" END="449">the paper's
headquarters</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E2-3" ROLE="Arg-1">
      <extent><charseq START="426" END="434">the paper</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E15-1" ROLE="Arg-2">
      <extent><charseq START="426" END="449">the paper's
headquarters</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R13" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0014-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R13-1">
    <extent><charseq START="399" END="449">Colleagues rallied outside the paper's
headquarters</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E14-1" ROLE="Arg-1">
      <extent><charseq START="399" END="408">Colleagues</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E15-1" ROLE="Arg-2">
      <extent><charseq START="426" END="449">the paper's
headquarters</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R14" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0014-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R14-1">
    <extent><charseq START="481" END="522">a unit of Pellam Media, a
London publisher</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E2-5" ROLE="Arg-1">
      <extent><charseq START="481" END="522">a unit of Pellam Media, a
London publisher</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E16-1" ROLE="Arg-2">
      <extent><charseq START="491" END="502">Pellam Media</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0014-R15" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0014-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0014-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0014-R15-1">
    <extent><charseq START="505" END="522">a
London publisher</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E16-2" ROLE="Arg-1">
      <extent><charseq START="505" END="522">a
London publisher</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0014-E17-1" ROLE="Arg-2">
      <extent><charseq START="507" END="512">London</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0014-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0014-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0014-EV1-1">
    <extent><charseq START="45" END="117">Nadia Feskova, a reporter for the Tarnley Courier, was detained on
Monday</charseq></extent>
    <ldc_scope><charseq START="45" END="117">Nadia Feskova, a reporter for the Tarnley Courier, was detained on
Monday</charseq></ldc_scope>
    <anchor><charseq START="100" END="107">detained</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E1-1" ROLE="Person">
      <extent><charseq START="45" END="57">Nadia Feskova</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-T1-1" ROLE="Time-Within">
      <extent><charseq START="112" END="117">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0014-E4" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0014-EV2-1">
    <extent><charseq START="121" END="159">The Irish journalist had gone to Zerrin</charseq></extent>
    <ldc_scope><charseq START="121" END="178">The Irish journalist had gone to Zerrin to cover a protest</charseq></ldc_scope>
    <anchor><charseq START="146" END="149">gone</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E1-3" ROLE="Artifact">
      <extent><charseq START="121" END="140">The Irish journalist</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E4-1" ROLE="Destination">
      <extent><charseq START="154" END="159">Zerrin</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV3" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0014-EV3-1">
    <extent><charseq START="172" END="178">protest</charseq></extent>
    <ldc_scope><charseq START="121" END="178">The Irish journalist had gone to Zerrin to cover a protest</charseq></ldc_scope>
    <anchor><charseq START="172" END="178">protest</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E5" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0014-E6" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0014-E7" ROLE="Instrument"/>
  <event_argument REFID="SAMPLE_ENG_0014-E8" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0014-EV4-1">
    <extent><charseq START="181" END="241">Guards
beat her photographer with their batons at the airport</charseq></extent>
    <ldc_scope><charseq START="181" END="241">Guards
beat her photographer with their batons at the airport</charseq></ldc_scope>
    <anchor><charseq START="188" END="191">beat</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E5-1" ROLE="Attacker">
      <extent><charseq START="181" END="186">Guards</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E6-1" ROLE="Target">
      <extent><charseq START="193" END="208">her photographer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E7-1" ROLE="Instrument">
      <extent><charseq START="215" END="226">their batons</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E8-1" ROLE="Place">
      <extent><charseq START="231" END="241">the airport</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV5" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E6" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0014-EV5-1">
    <extent><charseq START="262" END="277">assault left him</charseq></extent>
    <ldc_scope><charseq START="244" END="299">A doctor said
the assault left him with serious injuries</charseq></ldc_scope>
    <anchor><charseq START="262" END="268">assault</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E6-2" ROLE="Target">
      <extent><charseq START="275" END="277">him</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV6" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0014-EV6-1">
    <extent><charseq START="275" END="299">him with serious injuries</charseq></extent>
    <ldc_scope><charseq START="244" END="299">A doctor said
the assault left him with serious injuries</charseq></ldc_scope>
    <anchor><charseq START="292" END="299">injuries</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E6-2" ROLE="Victim">
      <extent><charseq START="275" END="277">him</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0014-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0014-E13" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0014-EV7-1">
    <extent><charseq START="344" END="396">Her parents met the editor of
the newspaper in Dublin</charseq></extent>
    <ldc_scope><charseq START="344" END="396">Her parents met the editor of
the newspaper in Dublin</charseq></ldc_scope>
    <anchor><charseq START="356" END="358">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E11-1" ROLE="Entity">
      <extent><charseq START="344" END="354">Her parents</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E12-1" ROLE="Entity">
      <extent><charseq START="360" END="386">the editor of
the newspaper</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E13-1" ROLE="Place">
      <extent><charseq START="391" END="396">Dublin</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0014-EV8" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0014-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0014-E15" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0014-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0014-EV8-1">
    <extent><charseq START="399" END="461">Colleagues rallied outside the paper's
headquarters on Thursday</charseq></extent>
    <ldc_scope><charseq START="399" END="461">Colleagues rallied outside the paper's
headquarters on Thursday</charseq></ldc_scope>
    <anchor><charseq START="410" END="416">rallied</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E14-1" ROLE="Entity">
      <extent><charseq START="399" END="408">Colleagues</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-E15-1" ROLE="Place">
      <extent><charseq START="426" END="449">the paper's
headquarters</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0014-T2-1" ROLE="Time-Within">
      <extent><charseq START="454" END="461">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
