<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0022.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0022">
<entity ID="SAMPLE_ENG_0022-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="52">Teachers</charseq></extent>
    <head><charseq START="45" END="52">Teachers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E1-2" TYPE="PRO">
    <extent><charseq START="110" END="113">They</charseq></extent>
    <head><charseq START="110" END="113">They</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E1-3" TYPE="NOM">
    <extent><charseq START="268" END="276">the crowd</charseq></extent>
    <head><charseq START="272" END="276">crowd</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E1-4" TYPE="NOM">
    <extent><charseq START="491" END="502">its teachers</charseq></extent>
    <head><charseq START="495" END="502">teachers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E2-1" TYPE="NAM">
    <extent><charseq START="67" END="73">Nairobi</charseq></extent>
    <head><charseq START="67" END="73">Nairobi</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E3" TYPE="ORG" SUBTYPE="Educational" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E3-1" TYPE="NAM">
    <extent><charseq START="124" END="141">Brightpath Academy</charseq></extent>
    <head><charseq START="124" END="141">Brightpath Academy</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E3-2" TYPE="NOM">
    <extent><charseq START="144" END="172">a branch of Solenne Education</charseq></extent>
    <head><charseq START="146" END="151">branch</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E3-3" TYPE="NOM">
    <extent><charseq START="340" END="350">the academy</charseq></extent>
    <head><charseq START="344" END="350">academy</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E4-1" TYPE="NAM">
    <extent><charseq START="156" END="172">Solenne Education</charseq></extent>
    <head><charseq START="156" END="172">Solenne Education</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E4-2" TYPE="NOM">
    <extent><charseq START="386" END="402">the Paris company</charseq></extent>
    <head><charseq START="396" END="402">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E4-3" TYPE="NOM">
    <extent><charseq START="448" END="458">the company</charseq></extent>
    <head><charseq START="452" END="458">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E4-4" TYPE="PRO">
    <extent><charseq START="491" END="493">its</charseq></extent>
    <head><charseq START="491" END="493">its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E5-1" TYPE="NAM">
    <extent><charseq START="175" END="187">Grace
Omwendi</charseq></extent>
    <head><charseq START="175" END="187">Grace
Omwendi</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E5-2" TYPE="NOM">
    <extent><charseq START="190" END="211">a Kenyan mathematician</charseq></extent>
    <head><charseq START="199" END="211">mathematician</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E5-3" TYPE="PRO">
    <extent><charseq START="299" END="301">her</charseq></extent>
    <head><charseq START="299" END="301">her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E6-1" TYPE="NAM">
    <extent><charseq START="192" END="197">Kenyan</charseq></extent>
    <head><charseq START="192" END="197">Kenyan</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0022-E6-2" TYPE="NAM">
    <extent><charseq START="412" END="416">Kenya</charseq></extent>
    <head><charseq START="412" END="416">Kenya</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E7-1" TYPE="NOM">
    <extent><charseq START="244" END="257">Private guards</charseq></extent>
    <head><charseq START="252" END="257">guards</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E8" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E8-1" TYPE="NOM">
    <extent><charseq START="283" END="287">clubs</charseq></extent>
    <head><charseq START="283" END="287">clubs</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E9-1" TYPE="NOM">
    <extent><charseq START="299" END="308">her sister</charseq></extent>
    <head><charseq START="303" END="308">sister</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E10-1" TYPE="NOM">
    <extent><charseq START="311" END="321">Four guards</charseq></extent>
    <head><charseq START="316" END="321">guards</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E11" TYPE="FAC" SUBTYPE="Subarea-Facility" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E11-1" TYPE="NOM">
    <extent><charseq START="340" END="357">the academy's gate</charseq></extent>
    <head><charseq START="354" END="357">gate</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E12-1" TYPE="NOM">
    <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    <head><charseq START="374" END="381">director</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E13" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E13-1" TYPE="NAM">
    <extent><charseq START="390" END="394">Paris</charseq></extent>
    <head><charseq START="390" END="394">Paris</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E14" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E14-1" TYPE="NOM">
    <extent><charseq START="533" END="553">the campus in Mbarini</charseq></extent>
    <head><charseq START="537" END="542">campus</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0022-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0022-E15-1" TYPE="NAM">
    <extent><charseq START="547" END="553">Mbarini</charseq></extent>
    <head><charseq START="547" END="553">Mbarini</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0022-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0022-V1-1">
    <extent><charseq START="473" END="486">70,000 dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0022-T1">
  <timex2_mention ID="SAMPLE_ENG_0022-T1-1">
    <extent><charseq START="78" END="86">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0022-T2">
  <timex2_mention ID="SAMPLE_ENG_0022-T2-1">
    <extent><charseq START="362" END="369">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0022-T3">
  <timex2_mention ID="SAMPLE_ENG_0022-T3-1">
    <extent><charseq START="440" END="445">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0022-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R1-1">
    <extent><charseq START="45" END="73">Teachers protested in Nairobi</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="52">Teachers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E2-1" ROLE="Arg-2">
      <extent><charseq START="67" END="73">Nairobi</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R2-1">
    <extent><charseq START="110" END="141">They
teach at Brightpath Academy</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E1-2" ROLE="Arg-1">
      <extent><charseq START="110" END="113">They</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E3-1" ROLE="Arg-2">
      <extent><charseq START="124" END="141">Brightpath Academy</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0022-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R3-1">
    <extent><charseq START="144" END="172">a branch of Solenne Education</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E3-2" ROLE="Arg-1">
      <extent><charseq START="144" END="172">a branch of Solenne Education</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E4-1" ROLE="Arg-2">
      <extent><charseq START="156" END="172">Solenne Education</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0022-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R4-1">
    <extent><charseq START="190" END="211">a Kenyan mathematician</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E5-2" ROLE="Arg-1">
      <extent><charseq START="190" END="211">a Kenyan mathematician</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E6-1" ROLE="Arg-2">
      <extent><charseq START="192" END="197">Kenyan</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0022-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R5-1">
    <extent><charseq START="299" END="308">her sister</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E5-3" ROLE="Arg-1">
      <extent><charseq START="299" END="301">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E9-1" ROLE="Arg-2">
      <extent><charseq START="299" END="308">her sister</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R6" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0022-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R6-1">
    <extent><charseq START="244" END="287">Private guards attacked the crowd with clubs</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E7-1" ROLE="Arg-1">
      <extent><charseq START="244" END="257">Private guards</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E8-1" ROLE="Arg-2">
      <extent><charseq START="283" END="287">clubs</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0022-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R7-1">
    <extent><charseq START="340" END="357">the academy's gate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E3-3" ROLE="Arg-1">
      <extent><charseq START="340" END="350">the academy</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E11-1" ROLE="Arg-2">
      <extent><charseq START="340" END="357">the academy's gate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0022-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R8-1">
    <extent><charseq START="311" END="357">Four guards were arrested at the academy's gate</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E10-1" ROLE="Arg-1">
      <extent><charseq START="311" END="321">Four guards</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E11-1" ROLE="Arg-2">
      <extent><charseq START="340" END="357">the academy's gate</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0022-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R9-1">
    <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E12-1" ROLE="Arg-1">
      <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E4-2" ROLE="Arg-2">
      <extent><charseq START="386" END="402">the Paris company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0022-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R10-1">
    <extent><charseq START="386" END="402">the Paris company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E4-2" ROLE="Arg-1">
      <extent><charseq START="386" END="402">the Paris company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E13-1" ROLE="Arg-2">
      <extent><charseq START="390" END="394">Paris</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0022-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R11-1">
    <extent><charseq START="372" END="416">A
director of the Paris company flew to Kenya</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E12-1" ROLE="Arg-1">
      <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E6-2" ROLE="Arg-2">
      <extent><charseq START="412" END="416">Kenya</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R12-1">
    <extent><charseq START="491" END="502">its teachers</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E1-4" ROLE="Arg-1">
      <extent><charseq START="491" END="502">its teachers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E4-4" ROLE="Arg-2">
      <extent><charseq START="491" END="493">its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0022-R13" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0022-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0022-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0022-R13-1">
    <extent><charseq START="533" END="553">the campus in Mbarini</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E14-1" ROLE="Arg-1">
      <extent><charseq START="533" END="553">the campus in Mbarini</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0022-E15-1" ROLE="Arg-2">
      <extent><charseq START="547" END="553">Mbarini</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0022-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0022-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0022-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0022-EV1-1">
    <extent><charseq START="45" END="86">Teachers protested in Nairobi on Wednesday</charseq></extent>
    <ldc_scope><charseq START="45" END="107">Teachers protested in Nairobi on Wednesday over unpaid salaries</charseq></ldc_scope>
    <anchor><charseq START="54" END="62">protested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="52">Teachers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E2-1" ROLE="Place">
      <extent><charseq START="67" END="73">Nairobi</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-T1-1" ROLE="Time-Within">
      <extent><charseq START="78" END="86">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV2" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E5" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ENG_0022-EV2-1">
    <extent><charseq START="175" END="240">Grace
Omwendi, a Kenyan mathematician, organized the demonstration</charseq></extent>
    <ldc_scope><charseq START="175" END="240">Grace
Omwendi, a Kenyan mathematician, organized the demonstration</charseq></ldc_scope>
    <anchor><charseq START="228" END="240">demonstration</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E5-1" ROLE="Entity">
      <extent><charseq START="175" END="187">Grace
Omwendi</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E7" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0022-E8" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0022-EV3-1">
    <extent><charseq START="244" END="287">Private guards attacked the crowd with clubs</charseq></extent>
    <ldc_scope><charseq START="244" END="308">Private guards attacked the crowd with clubs, injuring her sister</charseq></ldc_scope>
    <anchor><charseq START="259" END="266">attacked</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E7-1" ROLE="Attacker">
      <extent><charseq START="244" END="257">Private guards</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E1-3" ROLE="Target">
      <extent><charseq START="268" END="276">the crowd</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E8-1" ROLE="Instrument">
      <extent><charseq START="283" END="287">clubs</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E7" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0022-E9" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0022-E8" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0022-EV4-1">
    <extent><charseq START="244" END="308">Private guards attacked the crowd with clubs, injuring her sister</charseq></extent>
    <ldc_scope><charseq START="244" END="308">Private guards attacked the crowd with clubs, injuring her sister</charseq></ldc_scope>
    <anchor><charseq START="290" END="297">injuring</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E7-1" ROLE="Agent">
      <extent><charseq START="244" END="257">Private guards</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E9-1" ROLE="Victim">
      <extent><charseq START="299" END="308">her sister</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E8-1" ROLE="Instrument">
      <extent><charseq START="283" END="287">clubs</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E10" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0022-E11" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0022-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0022-EV5-1">
    <extent><charseq START="311" END="369">Four guards were arrested at the academy's gate on Thursday</charseq></extent>
    <ldc_scope><charseq START="311" END="369">Four guards were arrested at the academy's gate on Thursday</charseq></ldc_scope>
    <anchor><charseq START="328" END="335">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E10-1" ROLE="Person">
      <extent><charseq START="311" END="321">Four guards</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E11-1" ROLE="Place">
      <extent><charseq START="340" END="357">the academy's gate</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-T2-1" ROLE="Time-Within">
      <extent><charseq START="362" END="369">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV6" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E12" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0022-E6" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0022-EV6-1">
    <extent><charseq START="372" END="416">A
director of the Paris company flew to Kenya</charseq></extent>
    <ldc_scope><charseq START="372" END="433">A
director of the Paris company flew to Kenya for negotiations</charseq></ldc_scope>
    <anchor><charseq START="404" END="407">flew</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E12-1" ROLE="Artifact">
      <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E6-2" ROLE="Destination">
      <extent><charseq START="412" END="416">Kenya</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV7" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E12" ROLE="Entity"/>
  <event_mention ID="SAMPLE_ENG_0022-EV7-1">
    <extent><charseq START="372" END="433">A
director of the Paris company flew to Kenya for negotiations</charseq></extent>
    <ldc_scope><charseq START="372" END="433">A
director of the Paris company flew to Kenya for negotiations</charseq></ldc_scope>
    <anchor><charseq START="422" END="433">negotiations</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E12-1" ROLE="Entity">
      <extent><charseq START="372" END="402">A
director of the Paris company</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0022-EV8" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0022-E4" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0022-E1" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0022-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0022-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0022-EV8-1">
    <extent><charseq START="440" END="502">Monday, the company finally paid 70,000 dollars to its teachers</charseq></extent>
    <ldc_scope><charseq START="437" END="502">On Monday, the company finally paid 70,000 dollars to its teachers</charseq></ldc_scope>
    <anchor><charseq START="468" END="471">paid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E4-3" ROLE="Giver">
      <extent><charseq START="448" END="458">the company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-E1-4" ROLE="Recipient">
      <extent><charseq START="491" END="502">its teachers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-V1-1" ROLE="Money">
      <extent><charseq START="473" END="486">70,000 dollars</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0022-T3-1" ROLE="Time-Within">
      <extent><charseq START="440" END="445">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
