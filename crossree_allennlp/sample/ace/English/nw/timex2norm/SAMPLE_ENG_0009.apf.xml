<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0009.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0009">
<entity ID="SAMPLE_ENG_0009-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="52">A gunman</charseq></extent>
    <head><charseq START="47" END="52">gunman</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-2" TYPE="NOM">
    <extent><charseq START="165" END="174">The robber</charseq></extent>
    <head><charseq START="169" END="174">robber</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-3" TYPE="PRO">
    <extent><charseq START="208" END="210">his</charseq></extent>
    <head><charseq START="208" END="210">his</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-4" TYPE="PRO">
    <extent><charseq START="220" END="221">He</charseq></extent>
    <head><charseq START="220" END="221">He</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-5" TYPE="PRO">
    <extent><charseq START="247" END="249">his</charseq></extent>
    <head><charseq START="247" END="249">his</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-6" TYPE="PRO">
    <extent><charseq START="286" END="288">him</charseq></extent>
    <head><charseq START="286" END="288">him</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-7" TYPE="NAM">
    <extent><charseq START="326" END="336">Wade Ostrey</charseq></extent>
    <head><charseq START="326" END="336">Wade Ostrey</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E1-8" TYPE="NOM">
    <extent><charseq START="339" END="364">a resident of Cullen Ridge</charseq></extent>
    <head><charseq START="341" END="348">resident</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E2" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E2-1" TYPE="NOM">
    <extent><charseq START="69" END="90">a bank in Cullen Ridge</charseq></extent>
    <head><charseq START="71" END="74">bank</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E3-1" TYPE="NAM">
    <extent><charseq START="79" END="90">Cullen Ridge</charseq></extent>
    <head><charseq START="79" END="90">Cullen Ridge</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E3-2" TYPE="NAM">
    <extent><charseq START="353" END="364">Cullen Ridge</charseq></extent>
    <head><charseq START="353" END="364">Cullen Ridge</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E4" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E4-1" TYPE="NOM">
    <extent><charseq START="104" END="143">A guard who
worked for Stallard Security</charseq></extent>
    <head><charseq START="106" END="110">guard</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E4-2" TYPE="PRO">
    <extent><charseq START="112" END="114">who</charseq></extent>
    <head><charseq START="112" END="114">who</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E4-3" TYPE="NOM">
    <extent><charseq START="432" END="440">the guard</charseq></extent>
    <head><charseq START="436" END="440">guard</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E5-1" TYPE="NAM">
    <extent><charseq START="127" END="143">Stallard Security</charseq></extent>
    <head><charseq START="127" END="143">Stallard Security</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E5-2" TYPE="NAM">
    <extent><charseq START="391" END="407">Stallard Security</charseq></extent>
    <head><charseq START="391" END="407">Stallard Security</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E5-3" TYPE="NOM">
    <extent><charseq START="451" END="466">The
Chicago firm</charseq></extent>
    <head><charseq START="463" END="466">firm</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E6" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E6-1" TYPE="NOM">
    <extent><charseq START="153" END="161">the scene</charseq></extent>
    <head><charseq START="157" END="161">scene</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E7-1" TYPE="NOM">
    <extent><charseq START="189" END="201">two customers</charseq></extent>
    <head><charseq START="193" END="201">customers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E8" TYPE="WEA" SUBTYPE="Shooting" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E8-1" TYPE="NOM">
    <extent><charseq START="208" END="217">his pistol</charseq></extent>
    <head><charseq START="212" END="217">pistol</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E9" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E9-1" TYPE="NAM">
    <extent><charseq START="237" END="242">Denver</charseq></extent>
    <head><charseq START="237" END="242">Denver</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E9-2" TYPE="NAM">
    <extent><charseq START="304" END="309">Denver</charseq></extent>
    <head><charseq START="304" END="309">Denver</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E10-1" TYPE="NOM">
    <extent><charseq START="247" END="255">his uncle</charseq></extent>
    <head><charseq START="251" END="255">uncle</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E11" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E11-1" TYPE="NOM">
    <extent><charseq START="247" END="263">his uncle's truck</charseq></extent>
    <head><charseq START="259" END="263">truck</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E12-1" TYPE="NOM">
    <extent><charseq START="266" END="275">Detectives</charseq></extent>
    <head><charseq START="266" END="275">Detectives</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E13" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E13-1" TYPE="NOM">
    <extent><charseq START="293" END="309">a motel in
Denver</charseq></extent>
    <head><charseq START="295" END="299">motel</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E14" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E14-1" TYPE="NOM">
    <extent><charseq START="432" END="448">the guard's widow</charseq></extent>
    <head><charseq START="444" END="448">widow</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E15" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E15-1" TYPE="NAM">
    <extent><charseq START="455" END="461">Chicago</charseq></extent>
    <head><charseq START="455" END="461">Chicago</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E16" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E16-1" TYPE="NAM">
    <extent><charseq START="480" END="494">Merrow Holdings</charseq></extent>
    <head><charseq START="480" END="494">Merrow Holdings</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0009-E16-2" TYPE="NOM">
    <extent><charseq START="497" END="512">a Canadian group</charseq></extent>
    <head><charseq START="508" END="512">group</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0009-E17" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0009-E17-1" TYPE="NAM">
    <extent><charseq START="499" END="506">Canadian</charseq></extent>
    <head><charseq START="499" END="506">Canadian</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0009-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0009-V1-1">
    <extent><charseq START="414" END="427">30,000 dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0009-T1">
  <timex2_mention ID="SAMPLE_ENG_0009-T1-1">
    <extent><charseq START="95" END="101">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0009-T2">
  <timex2_mention ID="SAMPLE_ENG_0009-T2-1">
    <extent><charseq START="314" END="322">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0009-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0009-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R1-1">
    <extent><charseq START="69" END="90">a bank in Cullen Ridge</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E2-1" ROLE="Arg-1">
      <extent><charseq START="69" END="90">a bank in Cullen Ridge</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E3-1" ROLE="Arg-2">
      <extent><charseq START="79" END="90">Cullen Ridge</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R2-1">
    <extent><charseq START="45" END="90">A gunman opened fire at a bank in Cullen Ridge</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="52">A gunman</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E2-1" ROLE="Arg-2">
      <extent><charseq START="69" END="90">a bank in Cullen Ridge</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0009-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R3-1">
    <extent><charseq START="112" END="143">who
worked for Stallard Security</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E4-2" ROLE="Arg-1">
      <extent><charseq START="112" END="114">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E5-1" ROLE="Arg-2">
      <extent><charseq START="127" END="143">Stallard Security</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0009-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R4-1">
    <extent><charseq START="104" END="161">A guard who
worked for Stallard Security died at the scene</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E4-1" ROLE="Arg-1">
      <extent><charseq START="104" END="143">A guard who
worked for Stallard Security</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E6-1" ROLE="Arg-2">
      <extent><charseq START="153" END="161">the scene</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R5-1">
    <extent><charseq START="208" END="217">his pistol</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-3" ROLE="Arg-1">
      <extent><charseq START="208" END="210">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E8-1" ROLE="Arg-2">
      <extent><charseq START="208" END="217">his pistol</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R6-1">
    <extent><charseq START="220" END="242">He then drove
to Denver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-4" ROLE="Arg-1">
      <extent><charseq START="220" END="221">He</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E9-1" ROLE="Arg-2">
      <extent><charseq START="237" END="242">Denver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R7" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R7-1">
    <extent><charseq START="247" END="255">his uncle</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-5" ROLE="Arg-1">
      <extent><charseq START="247" END="249">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E10-1" ROLE="Arg-2">
      <extent><charseq START="247" END="255">his uncle</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R8" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0009-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R8-1">
    <extent><charseq START="247" END="263">his uncle's truck</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E10-1" ROLE="Arg-1">
      <extent><charseq START="247" END="255">his uncle</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E11-1" ROLE="Arg-2">
      <extent><charseq START="247" END="263">his uncle's truck</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R9-1">
    <extent><charseq START="286" END="309">him at a motel in
Denver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-6" ROLE="Arg-1">
      <extent><charseq START="286" END="288">him</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E13-1" ROLE="Arg-2">
      <extent><charseq START="293" END="309">a motel in
Denver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R10" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0009-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R10-1">
    <extent><charseq START="293" END="309">a motel in
Denver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E13-1" ROLE="Arg-1">
      <extent><charseq START="293" END="309">a motel in
Denver</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E9-2" ROLE="Arg-2">
      <extent><charseq START="304" END="309">Denver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R11" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R11-1">
    <extent><charseq START="339" END="364">a resident of Cullen Ridge</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E1-8" ROLE="Arg-1">
      <extent><charseq START="339" END="364">a resident of Cullen Ridge</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E3-2" ROLE="Arg-2">
      <extent><charseq START="353" END="364">Cullen Ridge</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R12" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0009-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R12-1">
    <extent><charseq START="432" END="448">the guard's widow</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E4-3" ROLE="Arg-1">
      <extent><charseq START="432" END="440">the guard</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E14-1" ROLE="Arg-2">
      <extent><charseq START="432" END="448">the guard's widow</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R13" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0009-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R13-1">
    <extent><charseq START="451" END="466">The
Chicago firm</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E5-3" ROLE="Arg-1">
      <extent><charseq START="451" END="466">The
Chicago firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E15-1" ROLE="Arg-2">
      <extent><charseq START="455" END="461">Chicago</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R14" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0009-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R14-1">
    <extent><charseq START="451" END="494">The
Chicago firm is owned by Merrow Holdings</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E5-3" ROLE="Arg-1">
      <extent><charseq START="451" END="466">The
Chicago firm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E16-1" ROLE="Arg-2">
      <extent><charseq START="480" END="494">Merrow Holdings</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0009-R15" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0009-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0009-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0009-R15-1">
    <extent><charseq START="497" END="512">a Canadian group</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E16-2" ROLE="Arg-1">
      <extent><charseq START="497" END="512">a Canadian group</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0009-E17-1" ROLE="Arg-2">
      <extent><charseq START="499" END="506">Canadian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0009-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0009-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0009-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0009-EV1-1">
    <extent><charseq START="45" END="101">A gunman opened fire at a bank in Cullen Ridge on Tuesday</charseq></extent>
    <ldc_scope><charseq START="45" END="101">A gunman opened fire at a bank in Cullen Ridge on Tuesday</charseq></ldc_scope>
    <anchor><charseq START="54" END="64">opened fire</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="52">A gunman</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E2-1" ROLE="Place">
      <extent><charseq START="69" END="90">a bank in Cullen Ridge</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-T1-1" ROLE="Time-Within">
      <extent><charseq START="95" END="101">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0009-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E4" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0009-E6" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0009-EV2-1">
    <extent><charseq START="104" END="161">A guard who
worked for Stallard Security died at the scene</charseq></extent>
    <ldc_scope><charseq START="104" END="161">A guard who
worked for Stallard Security died at the scene</charseq></ldc_scope>
    <anchor><charseq START="145" END="148">died</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E4-1" ROLE="Victim">
      <extent><charseq START="104" END="143">A guard who
worked for Stallard Security</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E6-1" ROLE="Place">
      <extent><charseq START="153" END="161">the scene</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0009-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0009-E7" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0009-E8" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0009-EV3-1">
    <extent><charseq START="165" END="217">The robber also wounded two customers with his pistol</charseq></extent>
    <ldc_scope><charseq START="165" END="217">The robber also wounded two customers with his pistol</charseq></ldc_scope>
    <anchor><charseq START="181" END="187">wounded</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E1-2" ROLE="Agent">
      <extent><charseq START="165" END="174">The robber</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E7-1" ROLE="Victim">
      <extent><charseq START="189" END="201">two customers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E8-1" ROLE="Instrument">
      <extent><charseq START="208" END="217">his pistol</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0009-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0009-E9" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0009-E11" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0009-EV4-1">
    <extent><charseq START="220" END="263">He then drove
to Denver in his uncle's truck</charseq></extent>
    <ldc_scope><charseq START="220" END="263">He then drove
to Denver in his uncle's truck</charseq></ldc_scope>
    <anchor><charseq START="228" END="232">drove</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E1-4" ROLE="Artifact">
      <extent><charseq START="220" END="221">He</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E9-1" ROLE="Destination">
      <extent><charseq START="237" END="242">Denver</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E11-1" ROLE="Vehicle">
      <extent><charseq START="247" END="263">his uncle's truck</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0009-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0009-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0009-E13" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0009-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0009-EV5-1">
    <extent><charseq START="266" END="322">Detectives captured him at a motel in
Denver on Wednesday</charseq></extent>
    <ldc_scope><charseq START="266" END="322">Detectives captured him at a motel in
Denver on Wednesday</charseq></ldc_scope>
    <anchor><charseq START="277" END="284">captured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E12-1" ROLE="Agent">
      <extent><charseq START="266" END="275">Detectives</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E1-6" ROLE="Person">
      <extent><charseq START="286" END="288">him</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E13-1" ROLE="Place">
      <extent><charseq START="293" END="309">a motel in
Denver</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-T2-1" ROLE="Time-Within">
      <extent><charseq START="314" END="322">Wednesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0009-EV6" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0009-E5" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0009-E14" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0009-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0009-EV6-1">
    <extent><charseq START="391" END="448">Stallard Security gave 30,000 dollars to the guard's widow</charseq></extent>
    <ldc_scope><charseq START="391" END="448">Stallard Security gave 30,000 dollars to the guard's widow</charseq></ldc_scope>
    <anchor><charseq START="409" END="412">gave</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E5-2" ROLE="Giver">
      <extent><charseq START="391" END="407">Stallard Security</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-E14-1" ROLE="Recipient">
      <extent><charseq START="432" END="448">the guard's widow</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0009-V1-1" ROLE="Money">
      <extent><charseq START="414" END="427">30,000 dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
