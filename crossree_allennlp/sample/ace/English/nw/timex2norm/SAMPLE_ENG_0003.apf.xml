<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0003.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0003">
<entity ID="SAMPLE_ENG_0003-E1" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="57">Brindle Foods</charseq></extent>
    <head><charseq START="45" END="57">Brindle Foods</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E1-2" TYPE="NOM">
    <extent><charseq START="228" END="246">The Toronto
company</charseq></extent>
    <head><charseq START="240" END="246">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E1-3" TYPE="PRO">
    <extent><charseq START="277" END="279">Its</charseq></extent>
    <head><charseq START="277" END="279">Its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E1-4" TYPE="NAM">
    <extent><charseq START="475" END="487">Brindle Foods</charseq></extent>
    <head><charseq START="475" END="487">Brindle Foods</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E2-1" TYPE="NAM">
    <extent><charseq START="65" END="76">Anja Korvell</charseq></extent>
    <head><charseq START="65" END="76">Anja Korvell</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E2-2" TYPE="NAM">
    <extent><charseq START="112" END="118">Korvell</charseq></extent>
    <head><charseq START="112" END="118">Korvell</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E2-3" TYPE="NOM">
    <extent><charseq START="121" END="136">a Danish citizen</charseq></extent>
    <head><charseq START="130" END="136">citizen</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E2-4" TYPE="PRO">
    <extent><charseq START="175" END="177">She</charseq></extent>
    <head><charseq START="175" END="177">She</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E2-5" TYPE="PRO">
    <extent><charseq START="205" END="207">her</charseq></extent>
    <head><charseq START="205" END="207">her</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E2-6" TYPE="NAM">
    <extent><charseq START="426" END="432">Korvell</charseq></extent>
    <head><charseq START="426" END="432">Korvell</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E3-1" TYPE="NAM">
    <extent><charseq START="123" END="128">Danish</charseq></extent>
    <head><charseq START="123" END="128">Danish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E4-1" TYPE="NAM">
    <extent><charseq START="161" END="171">Tessel Bank</charseq></extent>
    <head><charseq START="161" END="171">Tessel Bank</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E4-2" TYPE="NAM">
    <extent><charseq START="338" END="348">Tessel Bank</charseq></extent>
    <head><charseq START="338" END="348">Tessel Bank</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E4-3" TYPE="NOM">
    <extent><charseq START="413" END="420">the bank</charseq></extent>
    <head><charseq START="417" END="420">bank</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E5-1" TYPE="NAM">
    <extent><charseq START="192" END="198">Toronto</charseq></extent>
    <head><charseq START="192" END="198">Toronto</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E5-2" TYPE="NAM">
    <extent><charseq START="232" END="238">Toronto</charseq></extent>
    <head><charseq START="232" END="238">Toronto</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E6-1" TYPE="NOM">
    <extent><charseq START="205" END="217">her daughters</charseq></extent>
    <head><charseq START="209" END="217">daughters</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E7-1" TYPE="NOM">
    <extent><charseq START="253" END="274">six bakeries in Canada</charseq></extent>
    <head><charseq START="257" END="264">bakeries</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E8" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E8-1" TYPE="NAM">
    <extent><charseq START="269" END="274">Canada</charseq></extent>
    <head><charseq START="269" END="274">Canada</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E9" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E9-1" TYPE="NOM">
    <extent><charseq START="277" END="292">Its largest unit</charseq></extent>
    <head><charseq START="289" END="292">unit</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E9-2" TYPE="NAM">
    <extent><charseq START="295" END="307">Oakmere Mills</charseq></extent>
    <head><charseq START="295" END="307">Oakmere Mills</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0003-E9-3" TYPE="NOM">
    <extent><charseq START="379" END="386">the unit</charseq></extent>
    <head><charseq START="383" END="386">unit</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E10-1" TYPE="NOM">
    <extent><charseq START="326" END="334">customers</charseq></extent>
    <head><charseq START="326" END="334">customers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E11-1" TYPE="NOM">
    <extent><charseq START="399" END="420">Executives of the bank</charseq></extent>
    <head><charseq START="399" END="408">Executives</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E12-1" TYPE="NAM">
    <extent><charseq START="437" END="446">Copenhagen</charseq></extent>
    <head><charseq START="437" END="446">Copenhagen</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E13-1" TYPE="NOM">
    <extent><charseq START="459" END="487">A
spokesman for Brindle Foods</charseq></extent>
    <head><charseq START="461" END="469">spokesman</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0003-E14" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0003-E14-1" TYPE="NOM">
    <extent><charseq START="499" END="509">no bakeries</charseq></extent>
    <head><charseq START="502" END="509">bakeries</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0003-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0003-V1-1">
    <extent><charseq START="81" END="96">finance director</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0003-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0003-V2-1">
    <extent><charseq START="355" END="374">four million dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0003-T1">
  <timex2_mention ID="SAMPLE_ENG_0003-T1-1">
    <extent><charseq START="101" END="109">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0003-T2">
  <timex2_mention ID="SAMPLE_ENG_0003-T2-1">
    <extent><charseq START="222" END="225">June</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0003-T3">
  <timex2_mention ID="SAMPLE_ENG_0003-T3-1">
    <extent><charseq START="388" END="396">last year</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0003-T4">
  <timex2_mention ID="SAMPLE_ENG_0003-T4-1">
    <extent><charseq START="448" END="456">yesterday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0003-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R1-1">
    <extent><charseq START="45" END="76">Brindle Foods hired Anja Korvell</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E2-1" ROLE="Arg-1">
      <extent><charseq START="65" END="76">Anja Korvell</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="57">Brindle Foods</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R2-1">
    <extent><charseq START="121" END="136">a Danish citizen</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E2-3" ROLE="Arg-1">
      <extent><charseq START="121" END="136">a Danish citizen</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E3-1" ROLE="Arg-2">
      <extent><charseq START="123" END="128">Danish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R3-1">
    <extent><charseq START="112" END="171">Korvell, a Danish citizen, previously worked for Tessel Bank</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E2-2" ROLE="Arg-1">
      <extent><charseq START="112" END="118">Korvell</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E4-1" ROLE="Arg-2">
      <extent><charseq START="161" END="171">Tessel Bank</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R4-1">
    <extent><charseq START="175" END="198">She will move to Toronto</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E2-4" ROLE="Arg-1">
      <extent><charseq START="175" END="177">She</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E5-1" ROLE="Arg-2">
      <extent><charseq START="192" END="198">Toronto</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R5-1">
    <extent><charseq START="205" END="217">her daughters</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E2-5" ROLE="Arg-1">
      <extent><charseq START="205" END="207">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E6-1" ROLE="Arg-2">
      <extent><charseq START="205" END="217">her daughters</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R6" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R6-1">
    <extent><charseq START="228" END="246">The Toronto
company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E1-2" ROLE="Arg-1">
      <extent><charseq START="228" END="246">The Toronto
company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E5-2" ROLE="Arg-2">
      <extent><charseq START="232" END="238">Toronto</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R7-1">
    <extent><charseq START="228" END="274">The Toronto
company owns six bakeries in Canada</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E1-2" ROLE="Arg-1">
      <extent><charseq START="228" END="246">The Toronto
company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E7-1" ROLE="Arg-2">
      <extent><charseq START="253" END="274">six bakeries in Canada</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0003-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R8-1">
    <extent><charseq START="253" END="274">six bakeries in Canada</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E7-1" ROLE="Arg-1">
      <extent><charseq START="253" END="274">six bakeries in Canada</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E8-1" ROLE="Arg-2">
      <extent><charseq START="269" END="274">Canada</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0003-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R9-1">
    <extent><charseq START="277" END="292">Its largest unit</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E9-1" ROLE="Arg-1">
      <extent><charseq START="277" END="292">Its largest unit</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E1-3" ROLE="Arg-2">
      <extent><charseq START="277" END="279">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0003-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R10-1">
    <extent><charseq START="399" END="420">Executives of the bank</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E11-1" ROLE="Arg-1">
      <extent><charseq START="399" END="420">Executives of the bank</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E4-3" ROLE="Arg-2">
      <extent><charseq START="413" END="420">the bank</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0003-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R11-1">
    <extent><charseq START="399" END="446">Executives of the bank met Korvell in Copenhagen</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E11-1" ROLE="Arg-1">
      <extent><charseq START="399" END="420">Executives of the bank</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E12-1" ROLE="Arg-2">
      <extent><charseq START="437" END="446">Copenhagen</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0003-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0003-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0003-R12-1">
    <extent><charseq START="459" END="487">A
spokesman for Brindle Foods</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E13-1" ROLE="Arg-1">
      <extent><charseq START="459" END="487">A
spokesman for Brindle Foods</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0003-E1-4" ROLE="Arg-2">
      <extent><charseq START="475" END="487">Brindle Foods</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0003-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0003-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0003-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0003-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0003-EV1-1">
    <extent><charseq START="45" END="109">Brindle Foods hired Anja Korvell as finance director on Wednesday</charseq></extent>
    <ldc_scope><charseq START="45" END="109">Brindle Foods hired Anja Korvell as finance director on Wednesday</charseq></ldc_scope>
    <anchor><charseq START="59" END="63">hired</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="57">Brindle Foods</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E2-1" ROLE="Person">
      <extent><charseq START="65" END="76">Anja Korvell</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-V1-1" ROLE="Position">
      <extent><charseq START="81" END="96">finance director</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-T1-1" ROLE="Time-Within">
      <extent><charseq START="101" END="109">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0003-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0003-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0003-E5" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0003-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0003-EV2-1">
    <extent><charseq START="175" END="225">She will move to Toronto with her daughters in June</charseq></extent>
    <ldc_scope><charseq START="175" END="225">She will move to Toronto with her daughters in June</charseq></ldc_scope>
    <anchor><charseq START="184" END="187">move</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E2-4" ROLE="Artifact">
      <extent><charseq START="175" END="177">She</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E6-1" ROLE="Artifact">
      <extent><charseq START="205" END="217">her daughters</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E5-1" ROLE="Destination">
      <extent><charseq START="192" END="198">Toronto</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-T2-1" ROLE="Time-Within">
      <extent><charseq START="222" END="225">June</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0003-EV3" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0003-E4" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0003-E9" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0003-V2" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0003-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0003-EV3-1">
    <extent><charseq START="338" END="396">Tessel Bank lent four million dollars to the unit last year</charseq></extent>
    <ldc_scope><charseq START="338" END="396">Tessel Bank lent four million dollars to the unit last year</charseq></ldc_scope>
    <anchor><charseq START="350" END="353">lent</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E4-2" ROLE="Giver">
      <extent><charseq START="338" END="348">Tessel Bank</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E9-3" ROLE="Recipient">
      <extent><charseq START="379" END="386">the unit</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-V2-1" ROLE="Money">
      <extent><charseq START="355" END="374">four million dollars</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-T3-1" ROLE="Time-Within">
      <extent><charseq START="388" END="396">last year</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0003-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0003-E11" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0003-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0003-E12" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0003-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0003-EV4-1">
    <extent><charseq START="399" END="456">Executives of the bank met Korvell in Copenhagen yesterday</charseq></extent>
    <ldc_scope><charseq START="399" END="456">Executives of the bank met Korvell in Copenhagen yesterday</charseq></ldc_scope>
    <anchor><charseq START="422" END="424">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E11-1" ROLE="Entity">
      <extent><charseq START="399" END="420">Executives of the bank</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E2-6" ROLE="Entity">
      <extent><charseq START="426" END="432">Korvell</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-E12-1" ROLE="Place">
      <extent><charseq START="437" END="446">Copenhagen</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0003-T4-1" ROLE="Time-Within">
      <extent><charseq START="448" END="456">yesterday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
