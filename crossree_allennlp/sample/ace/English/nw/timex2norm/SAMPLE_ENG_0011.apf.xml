<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0011.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0011">
<entity ID="SAMPLE_ENG_0011-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="51">Pirates</charseq></extent>
    <head><charseq START="45" END="51">Pirates</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E1-2" TYPE="NOM">
    <extent><charseq START="192" END="204">the attackers</charseq></extent>
    <head><charseq START="196" END="204">attackers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E1-3" TYPE="PRO">
    <extent><charseq START="212" END="216">their</charseq></extent>
    <head><charseq START="212" END="216">their</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E1-4" TYPE="NOM">
    <extent><charseq START="300" END="308">seven men</charseq></extent>
    <head><charseq START="306" END="308">men</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E1-5" TYPE="NOM">
    <extent><charseq START="404" END="414">the pirates</charseq></extent>
    <head><charseq START="408" END="414">pirates</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E2" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E2-1" TYPE="NOM">
    <extent><charseq START="62" END="69">a tanker</charseq></extent>
    <head><charseq START="64" END="69">tanker</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E2-2" TYPE="NOM">
    <extent><charseq START="97" END="104">The ship</charseq></extent>
    <head><charseq START="101" END="104">ship</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E3" TYPE="LOC" SUBTYPE="Water-Body" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E3-1" TYPE="NAM">
    <extent><charseq START="74" END="83">Sarrow Bay</charseq></extent>
    <head><charseq START="74" END="83">Sarrow Bay</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E4-1" TYPE="NAM">
    <extent><charseq START="117" END="132">Corvane Shipping</charseq></extent>
    <head><charseq START="117" END="132">Corvane Shipping</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E4-2" TYPE="NOM">
    <extent><charseq START="135" END="156">a firm based in Athens</charseq></extent>
    <head><charseq START="137" END="140">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E4-3" TYPE="NAM">
    <extent><charseq START="361" END="376">Corvane Shipping</charseq></extent>
    <head><charseq START="361" END="376">Corvane Shipping</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E4-4" TYPE="NOM">
    <extent><charseq START="390" END="397">the firm</charseq></extent>
    <head><charseq START="394" END="397">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E4-5" TYPE="NOM">
    <extent><charseq START="466" END="476">The company</charseq></extent>
    <head><charseq START="470" END="476">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E5-1" TYPE="NAM">
    <extent><charseq START="151" END="156">Athens</charseq></extent>
    <head><charseq START="151" END="156">Athens</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E6-1" TYPE="NAM">
    <extent><charseq START="161" END="168">Filipino</charseq></extent>
    <head><charseq START="161" END="168">Filipino</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E7-1" TYPE="NOM">
    <extent><charseq START="159" END="173">A
Filipino cook</charseq></extent>
    <head><charseq START="170" END="173">cook</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E7-2" TYPE="PRO">
    <extent><charseq START="249" END="251">him</charseq></extent>
    <head><charseq START="249" END="251">him</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E7-3" TYPE="NOM">
    <extent><charseq START="417" END="424">The
cook</charseq></extent>
    <head><charseq START="421" END="424">cook</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0011-E7-4" TYPE="PRO">
    <extent><charseq START="456" END="458">his</charseq></extent>
    <head><charseq START="456" END="458">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E8" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E8-1" TYPE="NOM">
    <extent><charseq START="212" END="223">their rifles</charseq></extent>
    <head><charseq START="218" END="223">rifles</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E9" TYPE="VEH" SUBTYPE="Air" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E9-1" TYPE="NOM">
    <extent><charseq START="226" END="237">A
helicopter</charseq></extent>
    <head><charseq START="228" END="237">helicopter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E10-1" TYPE="NOM">
    <extent><charseq START="256" END="279">a hospital in Port Imbra</charseq></extent>
    <head><charseq START="258" END="265">hospital</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E11-1" TYPE="NAM">
    <extent><charseq START="270" END="279">Port Imbra</charseq></extent>
    <head><charseq START="270" END="279">Port Imbra</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E12-1" TYPE="NOM">
    <extent><charseq START="283" END="289">Marines</charseq></extent>
    <head><charseq START="283" END="289">Marines</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E13" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E13-1" TYPE="NOM">
    <extent><charseq START="324" END="332">an island</charseq></extent>
    <head><charseq START="327" END="332">island</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E14-1" TYPE="NOM">
    <extent><charseq START="348" END="376">A
lawyer for Corvane Shipping</charseq></extent>
    <head><charseq START="350" END="355">lawyer</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E15-1" TYPE="NOM">
    <extent><charseq START="417" END="433">The
cook's mother</charseq></extent>
    <head><charseq START="428" END="433">mother</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E16-1" TYPE="NAM">
    <extent><charseq START="444" END="449">Manila</charseq></extent>
    <head><charseq START="444" END="449">Manila</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E17-1" TYPE="NOM">
    <extent><charseq START="456" END="463">his sons</charseq></extent>
    <head><charseq START="460" END="463">sons</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0011-E18" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0011-E18-1" TYPE="NOM">
    <extent><charseq START="466" END="495">The company's legal
department</charseq></extent>
    <head><charseq START="486" END="495">department</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0011-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0011-V1-1">
    <extent><charseq START="314" END="319">piracy</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0011-T1">
  <timex2_mention ID="SAMPLE_ENG_0011-T1-1">
    <extent><charseq START="88" END="93">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0011-T2">
  <timex2_mention ID="SAMPLE_ENG_0011-T2-1">
    <extent><charseq START="337" END="345">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0011-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R1-1">
    <extent><charseq START="45" END="83">Pirates attacked a tanker in Sarrow Bay</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="51">Pirates</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E3-1" ROLE="Arg-2">
      <extent><charseq START="74" END="83">Sarrow Bay</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0011-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R2-1">
    <extent><charseq START="97" END="132">The ship belongs to Corvane Shipping</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E4-1" ROLE="Arg-1">
      <extent><charseq START="117" END="132">Corvane Shipping</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E2-2" ROLE="Arg-2">
      <extent><charseq START="97" END="104">The ship</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R3" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0011-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R3-1">
    <extent><charseq START="135" END="156">a firm based in Athens</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E4-2" ROLE="Arg-1">
      <extent><charseq START="135" END="156">a firm based in Athens</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E5-1" ROLE="Arg-2">
      <extent><charseq START="151" END="156">Athens</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R4" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R4-1">
    <extent><charseq START="159" END="173">A
Filipino cook</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E7-1" ROLE="Arg-1">
      <extent><charseq START="159" END="173">A
Filipino cook</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E6-1" ROLE="Arg-2">
      <extent><charseq START="161" END="168">Filipino</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R5-1">
    <extent><charseq START="212" END="223">their rifles</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E1-3" ROLE="Arg-1">
      <extent><charseq START="212" END="216">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E8-1" ROLE="Arg-2">
      <extent><charseq START="212" END="223">their rifles</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R6-1">
    <extent><charseq START="249" END="279">him to a hospital in Port Imbra</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E7-2" ROLE="Arg-1">
      <extent><charseq START="249" END="251">him</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E10-1" ROLE="Arg-2">
      <extent><charseq START="256" END="279">a hospital in Port Imbra</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R7" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0011-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R7-1">
    <extent><charseq START="256" END="279">a hospital in Port Imbra</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E10-1" ROLE="Arg-1">
      <extent><charseq START="256" END="279">a hospital in Port Imbra</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E11-1" ROLE="Arg-2">
      <extent><charseq START="270" END="279">Port Imbra</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R8-1">
    <extent><charseq START="300" END="332">seven men for piracy on an island</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E1-4" ROLE="Arg-1">
      <extent><charseq START="300" END="308">seven men</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E13-1" ROLE="Arg-2">
      <extent><charseq START="324" END="332">an island</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0011-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R9-1">
    <extent><charseq START="348" END="376">A
lawyer for Corvane Shipping</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E14-1" ROLE="Arg-1">
      <extent><charseq START="348" END="376">A
lawyer for Corvane Shipping</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E4-3" ROLE="Arg-2">
      <extent><charseq START="361" END="376">Corvane Shipping</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R10" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R10-1">
    <extent><charseq START="417" END="433">The
cook's mother</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E7-3" ROLE="Arg-1">
      <extent><charseq START="417" END="424">The
cook</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E15-1" ROLE="Arg-2">
      <extent><charseq START="417" END="433">The
cook's mother</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0011-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R11-1">
    <extent><charseq START="417" END="449">The
cook's mother lives in Manila</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E15-1" ROLE="Arg-1">
      <extent><charseq START="417" END="433">The
cook's mother</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E16-1" ROLE="Arg-2">
      <extent><charseq START="444" END="449">Manila</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R12-1">
    <extent><charseq START="456" END="463">his sons</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E7-4" ROLE="Arg-1">
      <extent><charseq START="456" END="458">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E17-1" ROLE="Arg-2">
      <extent><charseq START="456" END="463">his sons</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0011-R13" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0011-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0011-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0011-R13-1">
    <extent><charseq START="466" END="495">The company's legal
department</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E18-1" ROLE="Arg-1">
      <extent><charseq START="466" END="495">The company's legal
department</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0011-E4-5" ROLE="Arg-2">
      <extent><charseq START="466" END="476">The company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0011-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0011-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0011-E3" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0011-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0011-EV1-1">
    <extent><charseq START="45" END="93">Pirates attacked a tanker in Sarrow Bay on Monday</charseq></extent>
    <ldc_scope><charseq START="45" END="93">Pirates attacked a tanker in Sarrow Bay on Monday</charseq></ldc_scope>
    <anchor><charseq START="53" END="60">attacked</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="51">Pirates</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E2-1" ROLE="Target">
      <extent><charseq START="62" END="69">a tanker</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E3-1" ROLE="Place">
      <extent><charseq START="74" END="83">Sarrow Bay</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-T1-1" ROLE="Time-Within">
      <extent><charseq START="88" END="93">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0011-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0011-E8" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0011-EV2-1">
    <extent><charseq START="159" END="223">A
Filipino cook was wounded when the attackers fired their rifles</charseq></extent>
    <ldc_scope><charseq START="159" END="223">A
Filipino cook was wounded when the attackers fired their rifles</charseq></ldc_scope>
    <anchor><charseq START="179" END="185">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E1-2" ROLE="Agent">
      <extent><charseq START="192" END="204">the attackers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E7-1" ROLE="Victim">
      <extent><charseq START="159" END="173">A
Filipino cook</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E8-1" ROLE="Instrument">
      <extent><charseq START="212" END="223">their rifles</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0011-EV3" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0011-E8" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0011-EV3-1">
    <extent><charseq START="159" END="223">A
Filipino cook was wounded when the attackers fired their rifles</charseq></extent>
    <ldc_scope><charseq START="159" END="223">A
Filipino cook was wounded when the attackers fired their rifles</charseq></ldc_scope>
    <anchor><charseq START="206" END="210">fired</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E1-2" ROLE="Attacker">
      <extent><charseq START="192" END="204">the attackers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E7-1" ROLE="Target">
      <extent><charseq START="159" END="173">A
Filipino cook</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E8-1" ROLE="Instrument">
      <extent><charseq START="212" END="223">their rifles</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0011-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E7" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0011-E9" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0011-E10" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0011-EV4-1">
    <extent><charseq START="226" END="279">A
helicopter evacuated him to a hospital in Port Imbra</charseq></extent>
    <ldc_scope><charseq START="226" END="279">A
helicopter evacuated him to a hospital in Port Imbra</charseq></ldc_scope>
    <anchor><charseq START="239" END="247">evacuated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E7-2" ROLE="Artifact">
      <extent><charseq START="249" END="251">him</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E9-1" ROLE="Vehicle">
      <extent><charseq START="226" END="237">A
helicopter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E10-1" ROLE="Destination">
      <extent><charseq START="256" END="279">a hospital in Port Imbra</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0011-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0011-V1" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0011-E13" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0011-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0011-EV5-1">
    <extent><charseq START="283" END="345">Marines arrested seven men for piracy on an island on Wednesday</charseq></extent>
    <ldc_scope><charseq START="283" END="345">Marines arrested seven men for piracy on an island on Wednesday</charseq></ldc_scope>
    <anchor><charseq START="291" END="298">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E12-1" ROLE="Agent">
      <extent><charseq START="283" END="289">Marines</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E1-4" ROLE="Person">
      <extent><charseq START="300" END="308">seven men</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-V1-1" ROLE="Crime">
      <extent><charseq START="314" END="319">piracy</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E13-1" ROLE="Place">
      <extent><charseq START="324" END="332">an island</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-T2-1" ROLE="Time-Within">
      <extent><charseq START="337" END="345">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0011-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Other" POLARITY="Negative" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0011-E4" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0011-E1" ROLE="Recipient"/>
  <event_mention ID="SAMPLE_ENG_0011-EV6-1">
    <extent><charseq START="390" END="414">the firm paid the pirates</charseq></extent>
    <ldc_scope><charseq START="348" END="414">A
lawyer for Corvane Shipping denied that the firm paid the pirates</charseq></ldc_scope>
    <anchor><charseq START="399" END="402">paid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E4-4" ROLE="Giver">
      <extent><charseq START="390" END="397">the firm</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0011-E1-5" ROLE="Recipient">
      <extent><charseq START="404" END="414">the pirates</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
