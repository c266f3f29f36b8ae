<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0019.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0019">
<entity ID="SAMPLE_ENG_0019-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="50">Police</charseq></extent>
    <head><charseq START="45" END="50">Police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E2-1" TYPE="NOM">
    <extent><charseq START="59" END="82">a warehouse in Rotterdam</charseq></extent>
    <head><charseq START="61" END="69">warehouse</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E3-1" TYPE="NAM">
    <extent><charseq START="74" END="82">Rotterdam</charseq></extent>
    <head><charseq START="74" END="82">Rotterdam</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E4-1" TYPE="NOM">
    <extent><charseq START="107" END="120">five
smugglers</charseq></extent>
    <head><charseq START="112" END="120">smugglers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E5" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E5-1" TYPE="NOM">
    <extent><charseq START="123" END="130">The gang</charseq></extent>
    <head><charseq START="127" END="130">gang</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E5-2" TYPE="PRO">
    <extent><charseq START="178" END="180">Its</charseq></extent>
    <head><charseq START="178" END="180">Its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E5-3" TYPE="NOM">
    <extent><charseq START="410" END="417">the gang</charseq></extent>
    <head><charseq START="414" END="417">gang</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E6" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E6-1" TYPE="NOM">
    <extent><charseq START="144" END="149">rifles</charseq></extent>
    <head><charseq START="144" END="149">rifles</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E7" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E7-1" TYPE="NAM">
    <extent><charseq START="156" END="165">Port Kessa</charseq></extent>
    <head><charseq START="156" END="165">Port Kessa</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E8" TYPE="GPE" SUBTYPE="Continent" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E8-1" TYPE="NAM">
    <extent><charseq START="170" END="175">Europe</charseq></extent>
    <head><charseq START="170" END="175">Europe</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E9-1" TYPE="NOM">
    <extent><charseq START="178" END="187">Its
leader</charseq></extent>
    <head><charseq START="182" END="187">leader</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E9-2" TYPE="NAM">
    <extent><charseq START="190" END="202">Marko Zelvane</charseq></extent>
    <head><charseq START="190" END="202">Marko Zelvane</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E9-3" TYPE="NAM">
    <extent><charseq START="305" END="311">Zelvane</charseq></extent>
    <head><charseq START="305" END="311">Zelvane</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E10-1" TYPE="NOM">
    <extent><charseq START="210" END="220">a detective</charseq></extent>
    <head><charseq START="212" END="220">detective</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E10-2" TYPE="NOM">
    <extent><charseq START="240" END="252">The detective</charseq></extent>
    <head><charseq START="244" END="252">detective</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E10-3" TYPE="NOM">
    <extent><charseq START="255" END="273">a native of Utrecht</charseq></extent>
    <head><charseq START="257" END="262">native</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E11" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E11-1" TYPE="NOM">
    <extent><charseq START="227" END="236">a revolver</charseq></extent>
    <head><charseq START="229" END="236">revolver</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E12-1" TYPE="NAM">
    <extent><charseq START="267" END="273">Utrecht</charseq></extent>
    <head><charseq START="267" END="273">Utrecht</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E13-1" TYPE="NOM">
    <extent><charseq START="305" END="320">Zelvane's cousin</charseq></extent>
    <head><charseq START="315" END="320">cousin</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E13-2" TYPE="PRO">
    <extent><charseq START="370" END="371">He</charseq></extent>
    <head><charseq START="370" END="371">He</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E14" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E14-1" TYPE="NAM">
    <extent><charseq START="332" END="348">Dunmarrow Freight</charseq></extent>
    <head><charseq START="332" END="348">Dunmarrow Freight</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E14-2" TYPE="NOM">
    <extent><charseq START="351" END="367">a Hamburg company</charseq></extent>
    <head><charseq START="361" END="367">company</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E14-3" TYPE="NAM">
    <extent><charseq START="484" END="500">Dunmarrow Freight</charseq></extent>
    <head><charseq START="484" END="500">Dunmarrow Freight</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0019-E14-4" TYPE="PRO">
    <extent><charseq START="513" END="515">its</charseq></extent>
    <head><charseq START="513" END="515">its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E15-1" TYPE="NAM">
    <extent><charseq START="353" END="359">Hamburg</charseq></extent>
    <head><charseq START="353" END="359">Hamburg</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E16" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E16-1" TYPE="NOM">
    <extent><charseq START="433" END="443">The two men</charseq></extent>
    <head><charseq START="441" END="443">men</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E17" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E17-1" TYPE="NOM">
    <extent><charseq START="465" END="481">a cafe in Antwerp</charseq></extent>
    <head><charseq START="467" END="470">cafe</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E18" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E18-1" TYPE="NAM">
    <extent><charseq START="475" END="481">Antwerp</charseq></extent>
    <head><charseq START="475" END="481">Antwerp</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E19" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E19-1" TYPE="NAM">
    <extent><charseq START="517" END="521">Dutch</charseq></extent>
    <head><charseq START="517" END="521">Dutch</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0019-E20" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0019-E20-1" TYPE="NOM">
    <extent><charseq START="513" END="532">its Dutch subsidiary</charseq></extent>
    <head><charseq START="523" END="532">subsidiary</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0019-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0019-V1-1">
    <extent><charseq START="392" END="403">40,000 euros</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0019-T1">
  <timex2_mention ID="SAMPLE_ENG_0019-T1-1">
    <extent><charseq START="87" END="92">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0019-T2">
  <timex2_mention ID="SAMPLE_ENG_0019-T2-1">
    <extent><charseq START="422" END="429">February</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0019-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0019-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R1-1">
    <extent><charseq START="59" END="82">a warehouse in Rotterdam</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E2-1" ROLE="Arg-1">
      <extent><charseq START="59" END="82">a warehouse in Rotterdam</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E3-1" ROLE="Arg-2">
      <extent><charseq START="74" END="82">Rotterdam</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0019-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R2-1">
    <extent><charseq START="59" END="120">a warehouse in Rotterdam on Monday and arrested five
smugglers</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E4-1" ROLE="Arg-1">
      <extent><charseq START="107" END="120">five
smugglers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E2-1" ROLE="Arg-2">
      <extent><charseq START="59" END="82">a warehouse in Rotterdam</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R3" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0019-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R3-1">
    <extent><charseq START="123" END="149">The gang had shipped rifles</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E5-1" ROLE="Arg-1">
      <extent><charseq START="123" END="130">The gang</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E6-1" ROLE="Arg-2">
      <extent><charseq START="144" END="149">rifles</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R4" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0019-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R4-1">
    <extent><charseq START="178" END="187">Its
leader</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E9-1" ROLE="Arg-1">
      <extent><charseq START="178" END="187">Its
leader</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E5-2" ROLE="Arg-2">
      <extent><charseq START="178" END="180">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0019-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R5-1">
    <extent><charseq START="178" END="236">Its
leader, Marko Zelvane, shot a detective with a revolver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E9-1" ROLE="Arg-1">
      <extent><charseq START="178" END="187">Its
leader</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E11-1" ROLE="Arg-2">
      <extent><charseq START="227" END="236">a revolver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R6" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0019-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R6-1">
    <extent><charseq START="255" END="273">a native of Utrecht</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E10-3" ROLE="Arg-1">
      <extent><charseq START="255" END="273">a native of Utrecht</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E12-1" ROLE="Arg-2">
      <extent><charseq START="267" END="273">Utrecht</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0019-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R7-1">
    <extent><charseq START="305" END="320">Zelvane's cousin</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E9-3" ROLE="Arg-1">
      <extent><charseq START="305" END="311">Zelvane</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E13-1" ROLE="Arg-2">
      <extent><charseq START="305" END="320">Zelvane's cousin</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0019-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R8-1">
    <extent><charseq START="305" END="348">Zelvane's cousin works for Dunmarrow Freight</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E13-1" ROLE="Arg-1">
      <extent><charseq START="305" END="320">Zelvane's cousin</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E14-1" ROLE="Arg-2">
      <extent><charseq START="332" END="348">Dunmarrow Freight</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0019-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R9-1">
    <extent><charseq START="351" END="367">a Hamburg company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E14-2" ROLE="Arg-1">
      <extent><charseq START="351" END="367">a Hamburg company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E15-1" ROLE="Arg-2">
      <extent><charseq START="353" END="359">Hamburg</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0019-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R10-1">
    <extent><charseq START="433" END="481">The two men had met secretly at a cafe in Antwerp</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E16-1" ROLE="Arg-1">
      <extent><charseq START="433" END="443">The two men</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E17-1" ROLE="Arg-2">
      <extent><charseq START="465" END="481">a cafe in Antwerp</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0019-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R11-1">
    <extent><charseq START="465" END="481">a cafe in Antwerp</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E17-1" ROLE="Arg-1">
      <extent><charseq START="465" END="481">a cafe in Antwerp</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E18-1" ROLE="Arg-2">
      <extent><charseq START="475" END="481">Antwerp</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R12" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0019-E20" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R12-1">
    <extent><charseq START="513" END="532">its Dutch subsidiary</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E20-1" ROLE="Arg-1">
      <extent><charseq START="513" END="532">its Dutch subsidiary</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E14-4" ROLE="Arg-2">
      <extent><charseq START="513" END="515">its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0019-R13" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0019-E20" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0019-E19" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0019-R13-1">
    <extent><charseq START="513" END="532">its Dutch subsidiary</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E20-1" ROLE="Arg-1">
      <extent><charseq START="513" END="532">its Dutch subsidiary</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0019-E19-1" ROLE="Arg-2">
      <extent><charseq START="517" END="521">Dutch</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0019-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0019-E4" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0019-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0019-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0019-EV1-1">
    <extent><charseq START="45" END="120">Police raided a warehouse in Rotterdam on Monday and arrested five
smugglers</charseq></extent>
    <ldc_scope><charseq START="45" END="120">Police raided a warehouse in Rotterdam on Monday and arrested five
smugglers</charseq></ldc_scope>
    <anchor><charseq START="98" END="105">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E1-1" ROLE="Agent">
      <extent><charseq START="45" END="50">Police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E4-1" ROLE="Person">
      <extent><charseq START="107" END="120">five
smugglers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E2-1" ROLE="Place">
      <extent><charseq START="59" END="82">a warehouse in Rotterdam</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-T1-1" ROLE="Time-Within">
      <extent><charseq START="87" END="92">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0019-EV2" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E5" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0019-E6" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0019-E7" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ENG_0019-E8" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0019-EV2-1">
    <extent><charseq START="123" END="175">The gang had shipped rifles from Port Kessa to Europe</charseq></extent>
    <ldc_scope><charseq START="123" END="175">The gang had shipped rifles from Port Kessa to Europe</charseq></ldc_scope>
    <anchor><charseq START="136" END="142">shipped</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E5-1" ROLE="Agent">
      <extent><charseq START="123" END="130">The gang</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E6-1" ROLE="Artifact">
      <extent><charseq START="144" END="149">rifles</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E7-1" ROLE="Origin">
      <extent><charseq START="156" END="165">Port Kessa</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E8-1" ROLE="Destination">
      <extent><charseq START="170" END="175">Europe</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0019-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E9" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0019-E10" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0019-E11" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0019-EV3-1">
    <extent><charseq START="178" END="236">Its
leader, Marko Zelvane, shot a detective with a revolver</charseq></extent>
    <ldc_scope><charseq START="178" END="236">Its
leader, Marko Zelvane, shot a detective with a revolver</charseq></ldc_scope>
    <anchor><charseq START="205" END="208">shot</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E9-1" ROLE="Attacker">
      <extent><charseq START="178" END="187">Its
leader</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E10-1" ROLE="Target">
      <extent><charseq START="210" END="220">a detective</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E11-1" ROLE="Instrument">
      <extent><charseq START="227" END="236">a revolver</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0019-EV4" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E10" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0019-EV4-1">
    <extent><charseq START="240" END="286">The detective, a native of Utrecht, was wounded</charseq></extent>
    <ldc_scope><charseq START="240" END="302">The detective, a native of Utrecht, was wounded in the shoulder</charseq></ldc_scope>
    <anchor><charseq START="280" END="286">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E10-2" ROLE="Victim">
      <extent><charseq START="240" END="252">The detective</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0019-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E5" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0019-E13" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0019-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0019-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0019-EV5-1">
    <extent><charseq START="370" END="429">He
allegedly received 40,000 euros from the gang in February</charseq></extent>
    <ldc_scope><charseq START="370" END="429">He
allegedly received 40,000 euros from the gang in February</charseq></ldc_scope>
    <anchor><charseq START="383" END="390">received</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E5-3" ROLE="Giver">
      <extent><charseq START="410" END="417">the gang</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E13-2" ROLE="Recipient">
      <extent><charseq START="370" END="371">He</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-V1-1" ROLE="Money">
      <extent><charseq START="392" END="403">40,000 euros</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-T2-1" ROLE="Time-Within">
      <extent><charseq START="422" END="429">February</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0019-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0019-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0019-E17" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0019-EV6-1">
    <extent><charseq START="433" END="481">The two men had met secretly at a cafe in Antwerp</charseq></extent>
    <ldc_scope><charseq START="433" END="481">The two men had met secretly at a cafe in Antwerp</charseq></ldc_scope>
    <anchor><charseq START="449" END="451">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E16-1" ROLE="Entity">
      <extent><charseq START="433" END="443">The two men</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0019-E17-1" ROLE="Place">
      <extent><charseq START="465" END="481">a cafe in Antwerp</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
