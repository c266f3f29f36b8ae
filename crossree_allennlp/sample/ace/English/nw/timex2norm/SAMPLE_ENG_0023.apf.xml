<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0023.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0023">
<entity ID="SAMPLE_ENG_0023-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="50">Gunmen</charseq></extent>
    <head><charseq START="45" END="50">Gunmen</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E2" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E2-1" TYPE="NOM">
    <extent><charseq START="61" END="68">a convoy</charseq></extent>
    <head><charseq START="63" END="68">convoy</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E2-2" TYPE="NOM">
    <extent><charseq START="112" END="131">The charity's trucks</charseq></extent>
    <head><charseq START="126" END="131">trucks</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E3" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E3-1" TYPE="NOM">
    <extent><charseq START="73" END="98">a road in the Adrel Desert</charseq></extent>
    <head><charseq START="75" END="78">road</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E4" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E4-1" TYPE="NAM">
    <extent><charseq START="83" END="98">the Adrel Desert</charseq></extent>
    <head><charseq START="87" END="98">Adrel Desert</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E5" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E5-1" TYPE="NOM">
    <extent><charseq START="112" END="122">The charity</charseq></extent>
    <head><charseq START="116" END="122">charity</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E5-2" TYPE="NAM">
    <extent><charseq START="182" END="193">Open Granary</charseq></extent>
    <head><charseq START="182" END="193">Open Granary</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E5-3" TYPE="NOM">
    <extent><charseq START="353" END="370">The Geneva charity</charseq></extent>
    <head><charseq START="364" END="370">charity</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E5-4" TYPE="PRO">
    <extent><charseq START="416" END="418">Its</charseq></extent>
    <head><charseq START="416" END="418">Its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E5-5" TYPE="NOM">
    <extent><charseq START="482" END="490">The
group</charseq></extent>
    <head><charseq START="486" END="490">group</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E6-1" TYPE="NOM">
    <extent><charseq START="147" END="153">doctors</charseq></extent>
    <head><charseq START="147" END="153">doctors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E7-1" TYPE="NAM">
    <extent><charseq START="158" END="166">Wadi Senn</charseq></extent>
    <head><charseq START="158" END="166">Wadi Senn</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E7-2" TYPE="NAM">
    <extent><charseq START="461" END="469">Wadi Senn</charseq></extent>
    <head><charseq START="461" END="469">Wadi Senn</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E8" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E8-1" TYPE="NOM">
    <extent><charseq START="169" END="193">A driver for
Open Granary</charseq></extent>
    <head><charseq START="171" END="176">driver</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E8-2" TYPE="NOM">
    <extent><charseq START="395" END="404">the driver</charseq></extent>
    <head><charseq START="399" END="404">driver</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E9" TYPE="WEA" SUBTYPE="Exploding" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E9-1" TYPE="NOM">
    <extent><charseq START="226" END="234">A grenade</charseq></extent>
    <head><charseq START="228" END="234">grenade</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E10" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E10-1" TYPE="NAM">
    <extent><charseq START="248" END="254">Spanish</charseq></extent>
    <head><charseq START="248" END="254">Spanish</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E11-1" TYPE="NOM">
    <extent><charseq START="244" END="261">two
Spanish nurses</charseq></extent>
    <head><charseq START="256" END="261">nurses</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E12-1" TYPE="NOM">
    <extent><charseq START="283" END="288">Troops</charseq></extent>
    <head><charseq START="283" END="288">Troops</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E13-1" TYPE="NOM">
    <extent><charseq START="299" END="312">three suspects</charseq></extent>
    <head><charseq START="305" END="312">suspects</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0023-E13-2" TYPE="PRO">
    <extent><charseq START="338" END="342">their</charseq></extent>
    <head><charseq START="338" END="342">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E14-1" TYPE="NOM">
    <extent><charseq START="317" END="325">a village</charseq></extent>
    <head><charseq START="319" END="325">village</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E15" TYPE="WEA" SUBTYPE="Underspecified" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E15-1" TYPE="NOM">
    <extent><charseq START="338" END="350">their weapons</charseq></extent>
    <head><charseq START="344" END="350">weapons</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E16-1" TYPE="NAM">
    <extent><charseq START="357" END="362">Geneva</charseq></extent>
    <head><charseq START="357" END="362">Geneva</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E17-1" TYPE="NOM">
    <extent><charseq START="395" END="413">the driver's family</charseq></extent>
    <head><charseq START="408" END="413">family</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E18" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E18-1" TYPE="NOM">
    <extent><charseq START="416" END="427">Its
director</charseq></extent>
    <head><charseq START="420" END="427">director</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E19" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E19-1" TYPE="NOM">
    <extent><charseq START="444" END="456">tribal elders</charseq></extent>
    <head><charseq START="451" END="456">elders</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0023-E20" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0023-E20-1" TYPE="NOM">
    <extent><charseq START="482" END="505">The
group's local branch</charseq></extent>
    <head><charseq START="500" END="505">branch</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0023-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0023-V1-1">
    <extent><charseq START="377" END="390">20,000 dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0023-T1">
  <timex2_mention ID="SAMPLE_ENG_0023-T1-1">
    <extent><charseq START="103" END="108">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0023-T2">
  <timex2_mention ID="SAMPLE_ENG_0023-T2-1">
    <extent><charseq START="216" END="223">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0023-T3">
  <timex2_mention ID="SAMPLE_ENG_0023-T3-1">
    <extent><charseq START="474" END="479">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0023-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0023-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R1-1">
    <extent><charseq START="73" END="98">a road in the Adrel Desert</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E3-1" ROLE="Arg-1">
      <extent><charseq START="73" END="98">a road in the Adrel Desert</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E4-1" ROLE="Arg-2">
      <extent><charseq START="83" END="98">the Adrel Desert</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0023-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R2-1">
    <extent><charseq START="45" END="98">Gunmen ambushed a convoy on a road in the Adrel Desert</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="50">Gunmen</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E3-1" ROLE="Arg-2">
      <extent><charseq START="73" END="98">a road in the Adrel Desert</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R3-1">
    <extent><charseq START="112" END="131">The charity's trucks</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E5-1" ROLE="Arg-1">
      <extent><charseq START="112" END="122">The charity</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E2-2" ROLE="Arg-2">
      <extent><charseq START="112" END="131">The charity's trucks</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0023-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R4-1">
    <extent><charseq START="147" END="166">doctors to Wadi Senn</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E6-1" ROLE="Arg-1">
      <extent><charseq START="147" END="153">doctors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E7-1" ROLE="Arg-2">
      <extent><charseq START="158" END="166">Wadi Senn</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0023-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R5-1">
    <extent><charseq START="169" END="193">A driver for
Open Granary</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E8-1" ROLE="Arg-1">
      <extent><charseq START="169" END="193">A driver for
Open Granary</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E5-2" ROLE="Arg-2">
      <extent><charseq START="182" END="193">Open Granary</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0023-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R6-1">
    <extent><charseq START="244" END="261">two
Spanish nurses</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E11-1" ROLE="Arg-1">
      <extent><charseq START="244" END="261">two
Spanish nurses</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E10-1" ROLE="Arg-2">
      <extent><charseq START="248" END="254">Spanish</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0023-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R7-1">
    <extent><charseq START="299" END="325">three suspects in a village</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E13-1" ROLE="Arg-1">
      <extent><charseq START="299" END="312">three suspects</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E14-1" ROLE="Arg-2">
      <extent><charseq START="317" END="325">a village</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0023-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R8-1">
    <extent><charseq START="338" END="350">their weapons</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E13-2" ROLE="Arg-1">
      <extent><charseq START="338" END="342">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E15-1" ROLE="Arg-2">
      <extent><charseq START="338" END="350">their weapons</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R9-1">
    <extent><charseq START="353" END="370">The Geneva charity</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E5-3" ROLE="Arg-1">
      <extent><charseq START="353" END="370">The Geneva charity</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E16-1" ROLE="Arg-2">
      <extent><charseq START="357" END="362">Geneva</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R10" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0023-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R10-1">
    <extent><charseq START="395" END="413">the driver's family</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E8-2" ROLE="Arg-1">
      <extent><charseq START="395" END="404">the driver</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E17-1" ROLE="Arg-2">
      <extent><charseq START="395" END="413">the driver's family</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0023-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R11-1">
    <extent><charseq START="416" END="427">Its
director</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E18-1" ROLE="Arg-1">
      <extent><charseq START="416" END="427">Its
director</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E5-4" ROLE="Arg-2">
      <extent><charseq START="416" END="418">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0023-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R12-1">
    <extent><charseq START="416" END="469">Its
director conferred with tribal elders in Wadi Senn</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E18-1" ROLE="Arg-1">
      <extent><charseq START="416" END="427">Its
director</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E7-2" ROLE="Arg-2">
      <extent><charseq START="461" END="469">Wadi Senn</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0023-R13" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0023-E20" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0023-R13-1">
    <extent><charseq START="482" END="505">The
group's local branch</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E20-1" ROLE="Arg-1">
      <extent><charseq START="482" END="505">The
group's local branch</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0023-E5-5" ROLE="Arg-2">
      <extent><charseq START="482" END="490">The
group</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0023-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0023-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0023-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0023-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0023-EV1-1">
    <extent><charseq START="45" END="108">Gunmen ambushed a convoy on a road in the Adrel Desert on Friday</charseq></extent>
    <ldc_scope><charseq START="45" END="108">Gunmen ambushed a convoy on a road in the Adrel Desert on Friday</charseq></ldc_scope>
    <anchor><charseq START="52" END="59">ambushed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="50">Gunmen</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E2-1" ROLE="Target">
      <extent><charseq START="61" END="68">a convoy</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E3-1" ROLE="Place">
      <extent><charseq START="73" END="98">a road in the Adrel Desert</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-T1-1" ROLE="Time-Within">
      <extent><charseq START="103" END="108">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0023-E2" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0023-E7" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0023-EV2-1">
    <extent><charseq START="112" END="166">The charity's trucks were carrying doctors to Wadi Senn</charseq></extent>
    <ldc_scope><charseq START="112" END="166">The charity's trucks were carrying doctors to Wadi Senn</charseq></ldc_scope>
    <anchor><charseq START="138" END="145">carrying</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E6-1" ROLE="Artifact">
      <extent><charseq START="147" END="153">doctors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E2-2" ROLE="Vehicle">
      <extent><charseq START="112" END="131">The charity's trucks</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E7-1" ROLE="Destination">
      <extent><charseq START="158" END="166">Wadi Senn</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E8" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0023-EV3-1">
    <extent><charseq START="169" END="202">A driver for
Open Granary was shot</charseq></extent>
    <ldc_scope><charseq START="169" END="223">A driver for
Open Granary was shot and died on Saturday</charseq></ldc_scope>
    <anchor><charseq START="199" END="202">shot</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E8-1" ROLE="Target">
      <extent><charseq START="169" END="193">A driver for
Open Granary</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV4" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E8" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0023-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0023-EV4-1">
    <extent><charseq START="169" END="223">A driver for
Open Granary was shot and died on Saturday</charseq></extent>
    <ldc_scope><charseq START="169" END="223">A driver for
Open Granary was shot and died on Saturday</charseq></ldc_scope>
    <anchor><charseq START="208" END="211">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E8-1" ROLE="Victim">
      <extent><charseq START="169" END="193">A driver for
Open Granary</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-T2-1" ROLE="Time-Within">
      <extent><charseq START="216" END="223">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E11" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0023-E9" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0023-EV5-1">
    <extent><charseq START="226" END="261">A grenade wounded two
Spanish nurses</charseq></extent>
    <ldc_scope><charseq START="226" END="279">A grenade wounded two
Spanish nurses during the ambush</charseq></ldc_scope>
    <anchor><charseq START="236" END="242">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E11-1" ROLE="Victim">
      <extent><charseq START="244" END="261">two
Spanish nurses</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E9-1" ROLE="Instrument">
      <extent><charseq START="226" END="234">A grenade</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV6" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E11" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0023-E9" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0023-EV6-1">
    <extent><charseq START="226" END="279">A grenade wounded two
Spanish nurses during the ambush</charseq></extent>
    <ldc_scope><charseq START="226" END="279">A grenade wounded two
Spanish nurses during the ambush</charseq></ldc_scope>
    <anchor><charseq START="274" END="279">ambush</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E11-1" ROLE="Target">
      <extent><charseq START="244" END="261">two
Spanish nurses</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E9-1" ROLE="Instrument">
      <extent><charseq START="226" END="234">A grenade</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV7" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0023-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0023-E14" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0023-EV7-1">
    <extent><charseq START="283" END="325">Troops captured three suspects in a village</charseq></extent>
    <ldc_scope><charseq START="283" END="350">Troops captured three suspects in a village and seized their weapons</charseq></ldc_scope>
    <anchor><charseq START="290" END="297">captured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E12-1" ROLE="Agent">
      <extent><charseq START="283" END="288">Troops</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E13-1" ROLE="Person">
      <extent><charseq START="299" END="312">three suspects</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E14-1" ROLE="Place">
      <extent><charseq START="317" END="325">a village</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV8" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E5" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0023-E17" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0023-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0023-EV8-1">
    <extent><charseq START="353" END="413">The Geneva charity sent 20,000 dollars to the driver's family</charseq></extent>
    <ldc_scope><charseq START="353" END="413">The Geneva charity sent 20,000 dollars to the driver's family</charseq></ldc_scope>
    <anchor><charseq START="372" END="375">sent</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E5-3" ROLE="Giver">
      <extent><charseq START="353" END="370">The Geneva charity</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E17-1" ROLE="Recipient">
      <extent><charseq START="395" END="413">the driver's family</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-V1-1" ROLE="Money">
      <extent><charseq START="377" END="390">20,000 dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0023-EV9" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0023-E18" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0023-E19" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0023-E7" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0023-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0023-EV9-1">
    <extent><charseq START="416" END="479">Its
director conferred with tribal elders in Wadi Senn on Monday</charseq></extent>
    <ldc_scope><charseq START="416" END="479">Its
director conferred with tribal elders in Wadi Senn on Monday</charseq></ldc_scope>
    <anchor><charseq START="429" END="437">conferred</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E18-1" ROLE="Entity">
      <extent><charseq START="416" END="427">Its
director</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E19-1" ROLE="Entity">
      <extent><charseq START="444" END="456">tribal elders</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-E7-2" ROLE="Place">
      <extent><charseq START="461" END="469">Wadi Senn</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0023-T3-1" ROLE="Time-Within">
      <extent><charseq START="474" END="479">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
