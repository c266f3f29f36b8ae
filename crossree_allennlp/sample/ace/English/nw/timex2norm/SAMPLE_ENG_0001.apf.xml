<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0001.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0001">
<entity ID="SAMPLE_ENG_0001-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="57">Angry workers</charseq></extent>
    <head><charseq START="51" END="57">workers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E1-2" TYPE="NOM">
    <extent><charseq START="118" END="131">The protesters</charseq></extent>
    <head><charseq START="122" END="131">protesters</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E2-1" TYPE="NAM">
    <extent><charseq START="75" END="82">Dorrowby</charseq></extent>
    <head><charseq START="75" END="82">Dorrowby</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E2-2" TYPE="NAM">
    <extent><charseq START="426" END="433">Dorrowby</charseq></extent>
    <head><charseq START="426" END="433">Dorrowby</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E2-3" TYPE="NAM">
    <extent><charseq START="539" END="546">Dorrowby</charseq></extent>
    <head><charseq START="539" END="546">Dorrowby</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E3-1" TYPE="NAM">
    <extent><charseq START="142" END="156">Halden Textiles</charseq></extent>
    <head><charseq START="142" END="156">Halden Textiles</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E3-2" TYPE="NOM">
    <extent><charseq START="159" END="190">a subsidiary of Orrin
&amp; Vale</charseq></extent>
    <head><charseq START="161" END="170">subsidiary</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E3-3" TYPE="NOM">
    <extent><charseq START="193" END="203">The company</charseq></extent>
    <head><charseq START="197" END="203">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E4-1" TYPE="NAM">
    <extent><charseq START="175" END="190">Orrin
&amp; Vale</charseq></extent>
    <head><charseq START="175" END="190">Orrin
&amp; Vale</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E4-2" TYPE="NAM">
    <extent><charseq START="462" END="503">Orrin &amp; Vale, which is based in Dublin</charseq></extent>
    <head><charseq START="462" END="477">Orrin &amp; Vale</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E4-3" TYPE="PRO">
    <extent><charseq START="480" END="484">which</charseq></extent>
    <head><charseq START="480" END="484">which</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E5-1" TYPE="NOM">
    <extent><charseq START="193" END="214">The company's director</charseq></extent>
    <head><charseq START="207" END="214">director</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E5-2" TYPE="NAM">
    <extent><charseq START="217" END="228">Mara Tolvane</charseq></extent>
    <head><charseq START="217" END="228">Mara Tolvane</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E5-3" TYPE="PRO">
    <extent><charseq START="306" END="308">her</charseq></extent>
    <head><charseq START="306" END="308">her</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E5-4" TYPE="NAM">
    <extent><charseq START="327" END="333">Tolvane</charseq></extent>
    <head><charseq START="327" END="333">Tolvane</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E6" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E6-1" TYPE="NOM">
    <extent><charseq START="235" END="239">union</charseq></extent>
    <head><charseq START="235" END="239">union</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E7-1" TYPE="NOM">
    <extent><charseq START="235" END="247">union leaders</charseq></extent>
    <head><charseq START="241" END="247">leaders</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E8" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E8-1" TYPE="NOM">
    <extent><charseq START="252" END="262">the factory</charseq></extent>
    <head><charseq START="256" END="262">factory</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E8-2" TYPE="NOM">
    <extent><charseq START="527" END="546">The
mill in Dorrowby</charseq></extent>
    <head><charseq START="531" END="534">mill</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E9-1" TYPE="NOM">
    <extent><charseq START="285" END="295">several men</charseq></extent>
    <head><charseq START="293" END="295">men</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0001-E9-2" TYPE="NOM">
    <extent><charseq START="407" END="433">three residents of Dorrowby</charseq></extent>
    <head><charseq START="413" END="421">residents</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E10" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E10-1" TYPE="NOM">
    <extent><charseq START="306" END="312">her car</charseq></extent>
    <head><charseq START="310" END="312">car</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E11" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E11-1" TYPE="NOM">
    <extent><charseq START="319" END="324">stones</charseq></extent>
    <head><charseq START="319" END="324">stones</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E12-1" TYPE="NOM">
    <extent><charseq START="327" END="343">Tolvane's
husband</charseq></extent>
    <head><charseq START="337" END="343">husband</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E13-1" TYPE="NOM">
    <extent><charseq START="391" END="396">Police</charseq></extent>
    <head><charseq START="391" END="396">Police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0001-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0001-E14-1" TYPE="NAM">
    <extent><charseq START="498" END="503">Dublin</charseq></extent>
    <head><charseq START="498" END="503">Dublin</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0001-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0001-V1-1">
    <extent><charseq START="439" END="447">vandalism</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0001-T1">
  <timex2_mention ID="SAMPLE_ENG_0001-T1-1">
    <extent><charseq START="87" END="92">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0001-T2">
  <timex2_mention ID="SAMPLE_ENG_0001-T2-1">
    <extent><charseq START="452" END="458">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0001-T3">
  <timex2_mention ID="SAMPLE_ENG_0001-T3-1">
    <extent><charseq START="575" END="583">a century</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0001-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0001-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R1-1">
    <extent><charseq START="45" END="82">Angry workers marched through Dorrowby</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="57">Angry workers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E2-1" ROLE="Arg-2">
      <extent><charseq START="75" END="82">Dorrowby</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R2" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0001-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R2-1">
    <extent><charseq START="118" END="156">The protesters work for Halden Textiles</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E1-2" ROLE="Arg-1">
      <extent><charseq START="118" END="131">The protesters</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E3-1" ROLE="Arg-2">
      <extent><charseq START="142" END="156">Halden Textiles</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R3" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0001-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R3-1">
    <extent><charseq START="159" END="190">a subsidiary of Orrin
&amp; Vale</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E3-2" ROLE="Arg-1">
      <extent><charseq START="159" END="190">a subsidiary of Orrin
&amp; Vale</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E4-1" ROLE="Arg-2">
      <extent><charseq START="175" END="190">Orrin
&amp; Vale</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0001-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R4-1">
    <extent><charseq START="193" END="214">The company's director</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E5-1" ROLE="Arg-1">
      <extent><charseq START="193" END="214">The company's director</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E3-3" ROLE="Arg-2">
      <extent><charseq START="193" END="203">The company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0001-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R5-1">
    <extent><charseq START="235" END="247">union leaders</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E7-1" ROLE="Arg-1">
      <extent><charseq START="235" END="247">union leaders</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E6-1" ROLE="Arg-2">
      <extent><charseq START="235" END="239">union</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0001-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R6-1">
    <extent><charseq START="193" END="262">The company's director, Mara Tolvane, met union leaders at
the factory</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E5-1" ROLE="Arg-1">
      <extent><charseq START="193" END="214">The company's director</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E8-1" ROLE="Arg-2">
      <extent><charseq START="252" END="262">the factory</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0001-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R7-1">
    <extent><charseq START="306" END="312">her car</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E5-3" ROLE="Arg-1">
      <extent><charseq START="306" END="308">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E10-1" ROLE="Arg-2">
      <extent><charseq START="306" END="312">her car</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R8" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0001-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R8-1">
    <extent><charseq START="327" END="343">Tolvane's
husband</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E5-4" ROLE="Arg-1">
      <extent><charseq START="327" END="333">Tolvane</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E12-1" ROLE="Arg-2">
      <extent><charseq START="327" END="343">Tolvane's
husband</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R9" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0001-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R9-1">
    <extent><charseq START="407" END="433">three residents of Dorrowby</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E9-2" ROLE="Arg-1">
      <extent><charseq START="407" END="433">three residents of Dorrowby</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E2-2" ROLE="Arg-2">
      <extent><charseq START="426" END="433">Dorrowby</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0001-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R10-1">
    <extent><charseq START="480" END="503">which is based in Dublin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E4-3" ROLE="Arg-1">
      <extent><charseq START="480" END="484">which</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E14-1" ROLE="Arg-2">
      <extent><charseq START="498" END="503">Dublin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0001-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0001-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0001-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0001-R11-1">
    <extent><charseq START="527" END="546">The
mill in Dorrowby</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E8-2" ROLE="Arg-1">
      <extent><charseq START="527" END="546">The
mill in Dorrowby</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0001-E2-3" ROLE="Arg-2">
      <extent><charseq START="539" END="546">Dorrowby</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0001-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0001-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0001-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0001-EV1-1">
    <extent><charseq START="45" END="92">Angry workers marched through Dorrowby on Monday</charseq></extent>
    <ldc_scope><charseq START="45" END="115">Angry workers marched through Dorrowby on Monday to demand higher
wages</charseq></ldc_scope>
    <anchor><charseq START="59" END="65">marched</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="57">Angry workers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E2-1" ROLE="Place">
      <extent><charseq START="75" END="82">Dorrowby</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-T1-1" ROLE="Time-Within">
      <extent><charseq START="87" END="92">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV2" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E5" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0001-E7" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0001-E8" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0001-EV2-1">
    <extent><charseq START="193" END="262">The company's director, Mara Tolvane, met union leaders at
the factory</charseq></extent>
    <ldc_scope><charseq START="193" END="262">The company's director, Mara Tolvane, met union leaders at
the factory</charseq></ldc_scope>
    <anchor><charseq START="231" END="233">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E5-1" ROLE="Entity">
      <extent><charseq START="193" END="214">The company's director</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E7-1" ROLE="Entity">
      <extent><charseq START="235" END="247">union leaders</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E8-1" ROLE="Place">
      <extent><charseq START="252" END="262">the factory</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV3" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0001-EV3-1">
    <extent><charseq START="276" END="282">meeting</charseq></extent>
    <ldc_scope><charseq START="266" END="324">After the meeting, several men attacked her car with stones</charseq></ldc_scope>
    <anchor><charseq START="276" END="282">meeting</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E9" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0001-E10" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0001-E11" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0001-EV4-1">
    <extent><charseq START="285" END="324">several men attacked her car with stones</charseq></extent>
    <ldc_scope><charseq START="266" END="324">After the meeting, several men attacked her car with stones</charseq></ldc_scope>
    <anchor><charseq START="297" END="304">attacked</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E9-1" ROLE="Attacker">
      <extent><charseq START="285" END="295">several men</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E10-1" ROLE="Target">
      <extent><charseq START="306" END="312">her car</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E11-1" ROLE="Instrument">
      <extent><charseq START="319" END="324">stones</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV5" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E12" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0001-EV5-1">
    <extent><charseq START="327" END="355">Tolvane's
husband was injured</charseq></extent>
    <ldc_scope><charseq START="327" END="388">Tolvane's
husband was injured in the attack and lost two teeth</charseq></ldc_scope>
    <anchor><charseq START="349" END="355">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E12-1" ROLE="Victim">
      <extent><charseq START="327" END="343">Tolvane's
husband</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV6" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E12" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0001-EV6-1">
    <extent><charseq START="327" END="369">Tolvane's
husband was injured in the attack</charseq></extent>
    <ldc_scope><charseq START="327" END="388">Tolvane's
husband was injured in the attack and lost two teeth</charseq></ldc_scope>
    <anchor><charseq START="364" END="369">attack</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E12-1" ROLE="Target">
      <extent><charseq START="327" END="343">Tolvane's
husband</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0001-EV7" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0001-E13" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0001-E9" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0001-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0001-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0001-EV7-1">
    <extent><charseq START="391" END="458">Police arrested
three residents of Dorrowby for vandalism on Tuesday</charseq></extent>
    <ldc_scope><charseq START="391" END="458">Police arrested
three residents of Dorrowby for vandalism on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="398" END="405">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E13-1" ROLE="Agent">
      <extent><charseq START="391" END="396">Police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-E9-2" ROLE="Person">
      <extent><charseq START="407" END="433">three residents of Dorrowby</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-V1-1" ROLE="Crime">
      <extent><charseq START="439" END="447">vandalism</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0001-T2-1" ROLE="Time-Within">
      <extent><charseq START="452" END="458">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
