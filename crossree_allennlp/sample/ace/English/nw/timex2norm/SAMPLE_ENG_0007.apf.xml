<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0007.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0007">
<entity ID="SAMPLE_ENG_0007-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="50">Police</charseq></extent>
    <head><charseq START="45" END="50">Police</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E2" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E2-1" TYPE="NOM">
    <extent><charseq START="61" END="100">a former accountant of Quillon Insurance</charseq></extent>
    <head><charseq START="70" END="79">accountant</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-2" TYPE="NOM">
    <extent><charseq START="125" END="135">The suspect</charseq></extent>
    <head><charseq START="129" END="135">suspect</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-3" TYPE="NAM">
    <extent><charseq START="138" END="149">Teo Varnassi</charseq></extent>
    <head><charseq START="138" END="149">Teo Varnassi</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-4" TYPE="NOM">
    <extent><charseq START="155" END="172">a citizen of Italy</charseq></extent>
    <head><charseq START="157" END="163">citizen</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-5" TYPE="PRO">
    <extent><charseq START="191" END="192">he</charseq></extent>
    <head><charseq START="191" END="192">he</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-6" TYPE="PRO">
    <extent><charseq START="223" END="225">his</charseq></extent>
    <head><charseq START="223" END="225">his</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-7" TYPE="NAM">
    <extent><charseq START="282" END="289">Varnassi</charseq></extent>
    <head><charseq START="282" END="289">Varnassi</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E2-8" TYPE="PRO">
    <extent><charseq START="316" END="318">his</charseq></extent>
    <head><charseq START="316" END="318">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E3" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E3-1" TYPE="NAM">
    <extent><charseq START="84" END="100">Quillon Insurance</charseq></extent>
    <head><charseq START="84" END="100">Quillon Insurance</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E3-2" TYPE="NAM">
    <extent><charseq START="336" END="352">Quillon Insurance</charseq></extent>
    <head><charseq START="336" END="352">Quillon Insurance</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E3-3" TYPE="NOM">
    <extent><charseq START="355" END="381">a division of Astrave
Group</charseq></extent>
    <head><charseq START="357" END="364">division</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E3-4" TYPE="NOM">
    <extent><charseq START="422" END="438">The Milan insurer</charseq></extent>
    <head><charseq START="432" END="438">insurer</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E4" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E4-1" TYPE="NAM">
    <extent><charseq START="105" END="110">Madrid</charseq></extent>
    <head><charseq START="105" END="110">Madrid</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E4-2" TYPE="NAM">
    <extent><charseq START="515" END="520">Madrid</charseq></extent>
    <head><charseq START="515" END="520">Madrid</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E5-1" TYPE="NAM">
    <extent><charseq START="168" END="172">Italy</charseq></extent>
    <head><charseq START="168" END="172">Italy</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E6-1" TYPE="NOM">
    <extent><charseq START="175" END="185">Prosecutors</charseq></extent>
    <head><charseq START="175" END="185">Prosecutors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E7" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E7-1" TYPE="NOM">
    <extent><charseq START="223" END="232">his sister</charseq></extent>
    <head><charseq START="227" END="232">sister</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E7-2" TYPE="PRO">
    <extent><charseq START="236" END="238">She</charseq></extent>
    <head><charseq START="236" END="238">She</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E8-1" TYPE="NAM">
    <extent><charseq START="264" END="269">Lisbon</charseq></extent>
    <head><charseq START="264" END="269">Lisbon</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E9" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E9-1" TYPE="NAM">
    <extent><charseq START="307" END="311">Spain</charseq></extent>
    <head><charseq START="307" END="311">Spain</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E10" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E10-1" TYPE="NOM">
    <extent><charseq START="316" END="324">his yacht</charseq></extent>
    <head><charseq START="320" END="324">yacht</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E11" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E11-1" TYPE="NAM">
    <extent><charseq START="369" END="381">Astrave
Group</charseq></extent>
    <head><charseq START="369" END="381">Astrave
Group</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E12" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E12-1" TYPE="NAM">
    <extent><charseq START="426" END="430">Milan</charseq></extent>
    <head><charseq START="426" END="430">Milan</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E13-1" TYPE="NAM">
    <extent><charseq START="454" END="464">Lena Brusko</charseq></extent>
    <head><charseq START="454" END="464">Lena Brusko</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0007-E13-2" TYPE="PRO">
    <extent><charseq START="478" END="480">She</charseq></extent>
    <head><charseq START="478" END="480">She</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0007-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0007-E14-1" TYPE="NOM">
    <extent><charseq START="498" END="510">investigators</charseq></extent>
    <head><charseq START="498" END="510">investigators</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0007-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0007-V1-1">
    <extent><charseq START="206" END="218">900,000 euros</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0007-V2" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0007-V2-1">
    <extent><charseq START="255" END="259">fraud</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0007-V3" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0007-V3-1">
    <extent><charseq START="469" END="475">auditor</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0007-T1">
  <timex2_mention ID="SAMPLE_ENG_0007-T1-1">
    <extent><charseq START="115" END="122">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0007-T2">
  <timex2_mention ID="SAMPLE_ENG_0007-T2-1">
    <extent><charseq START="271" END="279">last week</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0007-T3">
  <timex2_mention ID="SAMPLE_ENG_0007-T3-1">
    <extent><charseq START="329" END="333">April</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0007-T4">
  <timex2_mention ID="SAMPLE_ENG_0007-T4-1">
    <extent><charseq START="525" END="530">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0007-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R1-1">
    <extent><charseq START="61" END="100">a former accountant of Quillon Insurance</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-1" ROLE="Arg-1">
      <extent><charseq START="61" END="100">a former accountant of Quillon Insurance</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E3-1" ROLE="Arg-2">
      <extent><charseq START="84" END="100">Quillon Insurance</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R2" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R2-1">
    <extent><charseq START="61" END="110">a former accountant of Quillon Insurance in Madrid</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-1" ROLE="Arg-1">
      <extent><charseq START="61" END="100">a former accountant of Quillon Insurance</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E4-1" ROLE="Arg-2">
      <extent><charseq START="105" END="110">Madrid</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R3-1">
    <extent><charseq START="155" END="172">a citizen of Italy</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-4" ROLE="Arg-1">
      <extent><charseq START="155" END="172">a citizen of Italy</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E5-1" ROLE="Arg-2">
      <extent><charseq START="168" END="172">Italy</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R4" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R4-1">
    <extent><charseq START="223" END="232">his sister</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-6" ROLE="Arg-1">
      <extent><charseq START="223" END="225">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E7-1" ROLE="Arg-2">
      <extent><charseq START="223" END="232">his sister</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0007-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R5-1">
    <extent><charseq START="236" END="269">She was jailed for fraud in Lisbon</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E7-2" ROLE="Arg-1">
      <extent><charseq START="236" END="238">She</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E8-1" ROLE="Arg-2">
      <extent><charseq START="264" END="269">Lisbon</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R6-1">
    <extent><charseq START="282" END="311">Varnassi had traveled to
Spain</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-7" ROLE="Arg-1">
      <extent><charseq START="282" END="289">Varnassi</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E9-1" ROLE="Arg-2">
      <extent><charseq START="307" END="311">Spain</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R7" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R7-1">
    <extent><charseq START="316" END="324">his yacht</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E2-8" ROLE="Arg-1">
      <extent><charseq START="316" END="318">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E10-1" ROLE="Arg-2">
      <extent><charseq START="316" END="324">his yacht</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R8" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0007-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R8-1">
    <extent><charseq START="355" END="381">a division of Astrave
Group</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E3-3" ROLE="Arg-1">
      <extent><charseq START="355" END="381">a division of Astrave
Group</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E11-1" ROLE="Arg-2">
      <extent><charseq START="369" END="381">Astrave
Group</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R9" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0007-E3" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R9-1">
    <extent><charseq START="422" END="438">The Milan insurer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E3-4" ROLE="Arg-1">
      <extent><charseq START="422" END="438">The Milan insurer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E12-1" ROLE="Arg-2">
      <extent><charseq START="426" END="430">Milan</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0007-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R10-1">
    <extent><charseq START="422" END="464">The Milan insurer has appointed Lena Brusko</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E13-1" ROLE="Arg-1">
      <extent><charseq START="454" END="464">Lena Brusko</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E3-4" ROLE="Arg-2">
      <extent><charseq START="422" END="438">The Milan insurer</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0007-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0007-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0007-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0007-R11-1">
    <extent><charseq START="478" END="520">She held talks
with investigators in Madrid</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E13-2" ROLE="Arg-1">
      <extent><charseq START="478" END="480">She</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0007-E4-2" ROLE="Arg-2">
      <extent><charseq START="515" END="520">Madrid</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0007-EV1" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E1" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0007-E4" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0007-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0007-EV1-1">
    <extent><charseq START="45" END="122">Police arrested a former accountant of Quillon Insurance in Madrid on
Thursday</charseq></extent>
    <ldc_scope><charseq START="45" END="122">Police arrested a former accountant of Quillon Insurance in Madrid on
Thursday</charseq></ldc_scope>
    <anchor><charseq START="52" END="59">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E1-1" ROLE="Agent">
      <extent><charseq START="45" END="50">Police</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E2-1" ROLE="Person">
      <extent><charseq START="61" END="100">a former accountant of Quillon Insurance</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E4-1" ROLE="Place">
      <extent><charseq START="105" END="110">Madrid</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-T1-1" ROLE="Time-Within">
      <extent><charseq START="115" END="122">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0007-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0007-E7" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0007-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0007-EV2-1">
    <extent><charseq START="191" END="232">he transferred 900,000 euros to his sister</charseq></extent>
    <ldc_scope><charseq START="175" END="232">Prosecutors say he transferred 900,000 euros to his sister</charseq></ldc_scope>
    <anchor><charseq START="194" END="204">transferred</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E2-5" ROLE="Giver">
      <extent><charseq START="191" END="192">he</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E7-1" ROLE="Recipient">
      <extent><charseq START="223" END="232">his sister</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-V1-1" ROLE="Money">
      <extent><charseq START="206" END="218">900,000 euros</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0007-EV3" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E7" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0007-V2" ROLE="Crime"/>
  <event_argument REFID="SAMPLE_ENG_0007-E8" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0007-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0007-EV3-1">
    <extent><charseq START="236" END="279">She was jailed for fraud in Lisbon last week</charseq></extent>
    <ldc_scope><charseq START="236" END="279">She was jailed for fraud in Lisbon last week</charseq></ldc_scope>
    <anchor><charseq START="244" END="249">jailed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E7-2" ROLE="Person">
      <extent><charseq START="236" END="238">She</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-V2-1" ROLE="Crime">
      <extent><charseq START="255" END="259">fraud</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E8-1" ROLE="Place">
      <extent><charseq START="264" END="269">Lisbon</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-T2-1" ROLE="Time-Within">
      <extent><charseq START="271" END="279">last week</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0007-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E2" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0007-E9" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0007-E10" ROLE="Vehicle"/>
  <event_argument REFID="SAMPLE_ENG_0007-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0007-EV4-1">
    <extent><charseq START="282" END="333">Varnassi had traveled to
Spain on his yacht in April</charseq></extent>
    <ldc_scope><charseq START="282" END="333">Varnassi had traveled to
Spain on his yacht in April</charseq></ldc_scope>
    <anchor><charseq START="295" END="302">traveled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E2-7" ROLE="Artifact">
      <extent><charseq START="282" END="289">Varnassi</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E9-1" ROLE="Destination">
      <extent><charseq START="307" END="311">Spain</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E10-1" ROLE="Vehicle">
      <extent><charseq START="316" END="324">his yacht</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-T3-1" ROLE="Time-Within">
      <extent><charseq START="329" END="333">April</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0007-EV5" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E3" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0007-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0007-V3" ROLE="Position"/>
  <event_mention ID="SAMPLE_ENG_0007-EV5-1">
    <extent><charseq START="422" END="475">The Milan insurer has appointed Lena Brusko as auditor</charseq></extent>
    <ldc_scope><charseq START="422" END="475">The Milan insurer has appointed Lena Brusko as auditor</charseq></ldc_scope>
    <anchor><charseq START="444" END="452">appointed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E3-4" ROLE="Entity">
      <extent><charseq START="422" END="438">The Milan insurer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E13-1" ROLE="Person">
      <extent><charseq START="454" END="464">Lena Brusko</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-V3-1" ROLE="Position">
      <extent><charseq START="469" END="475">auditor</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0007-EV6" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0007-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0007-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0007-E4" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0007-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0007-EV6-1">
    <extent><charseq START="478" END="530">She held talks
with investigators in Madrid on Friday</charseq></extent>
    <ldc_scope><charseq START="478" END="530">She held talks
with investigators in Madrid on Friday</charseq></ldc_scope>
    <anchor><charseq START="482" END="491">held talks</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E13-2" ROLE="Entity">
      <extent><charseq START="478" END="480">She</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E14-1" ROLE="Entity">
      <extent><charseq START="498" END="510">investigators</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-E4-2" ROLE="Place">
      <extent><charseq START="515" END="520">Madrid</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0007-T4-1" ROLE="Time-Within">
      <extent><charseq START="525" END="530">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
