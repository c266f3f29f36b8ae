<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0006.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0006">
<entity ID="SAMPLE_ENG_0006-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="50">Rebels</charseq></extent>
    <head><charseq START="45" END="50">Rebels</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E1-2" TYPE="PRO">
    <extent><charseq START="117" END="121">Their</charseq></extent>
    <head><charseq START="117" END="121">Their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E2-1" TYPE="NAM">
    <extent><charseq START="59" END="65">Tamberu</charseq></extent>
    <head><charseq START="59" END="65">Tamberu</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E2-2" TYPE="NOM">
    <extent><charseq START="68" END="101">a village in the eastern highlands</charseq></extent>
    <head><charseq START="70" END="76">village</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E2-3" TYPE="NAM">
    <extent><charseq START="198" END="204">Tamberu</charseq></extent>
    <head><charseq START="198" END="204">Tamberu</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E3" TYPE="LOC" SUBTYPE="Land-Region-Natural" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E3-1" TYPE="NOM">
    <extent><charseq START="81" END="101">the eastern highlands</charseq></extent>
    <head><charseq START="93" END="101">highlands</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E3-2" TYPE="NOM">
    <extent><charseq START="315" END="324">the
region</charseq></extent>
    <head><charseq START="319" END="324">region</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E4" TYPE="WEA" SUBTYPE="Projectile" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E4-1" TYPE="NOM">
    <extent><charseq START="117" END="129">Their rockets</charseq></extent>
    <head><charseq START="123" END="129">rockets</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E5" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E5-1" TYPE="NOM">
    <extent><charseq START="141" END="148">a school</charseq></extent>
    <head><charseq START="143" END="148">school</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E6" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E6-1" TYPE="NOM">
    <extent><charseq START="154" END="164">two bridges</charseq></extent>
    <head><charseq START="158" END="164">bridges</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E7" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E7-1" TYPE="NOM">
    <extent><charseq START="180" END="204">Five residents of Tamberu</charseq></extent>
    <head><charseq START="185" END="193">residents</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E8-1" TYPE="NOM">
    <extent><charseq START="231" END="242">Many farmers</charseq></extent>
    <head><charseq START="236" END="242">farmers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E8-2" TYPE="PRO">
    <extent><charseq START="269" END="273">their</charseq></extent>
    <head><charseq START="269" END="273">their</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E8-3" TYPE="NOM">
    <extent><charseq START="459" END="471">the villagers</charseq></extent>
    <head><charseq START="463" END="471">villagers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E9" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E9-1" TYPE="NAM">
    <extent><charseq START="252" END="262">Osk Landing</charseq></extent>
    <head><charseq START="252" END="262">Osk Landing</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E9-2" TYPE="NAM">
    <extent><charseq START="515" END="525">Osk Landing</charseq></extent>
    <head><charseq START="515" END="525">Osk Landing</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E10-1" TYPE="NOM">
    <extent><charseq START="269" END="282">their children</charseq></extent>
    <head><charseq START="275" END="282">children</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E11" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E11-1" TYPE="NOM">
    <extent><charseq START="285" END="292">The army</charseq></extent>
    <head><charseq START="289" END="292">army</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E11-2" TYPE="NOM">
    <extent><charseq START="365" END="372">the army</charseq></extent>
    <head><charseq START="369" END="372">army</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E12-1" TYPE="NOM">
    <extent><charseq START="299" END="310">300 soldiers</charseq></extent>
    <head><charseq START="303" END="310">soldiers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E13-1" TYPE="NAM">
    <extent><charseq START="338" END="389">Davo Renkati, who commands the army's second brigade</charseq></extent>
    <head><charseq START="338" END="349">Davo Renkati</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E13-2" TYPE="PRO">
    <extent><charseq START="352" END="354">who</charseq></extent>
    <head><charseq START="352" END="354">who</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E14" TYPE="ORG" SUBTYPE="Government" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E14-1" TYPE="NOM">
    <extent><charseq START="365" END="389">the army's second brigade</charseq></extent>
    <head><charseq START="383" END="389">brigade</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E15" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E15-1" TYPE="NAM">
    <extent><charseq START="404" END="413">Lanternway</charseq></extent>
    <head><charseq START="404" END="413">Lanternway</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E15-2" TYPE="NOM">
    <extent><charseq START="416" END="430">a Swiss charity</charseq></extent>
    <head><charseq START="424" END="430">charity</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0006-E15-3" TYPE="PRO">
    <extent><charseq START="474" END="476">Its</charseq></extent>
    <head><charseq START="474" END="476">Its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E16" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E16-1" TYPE="NAM">
    <extent><charseq START="418" END="422">Swiss</charseq></extent>
    <head><charseq START="418" END="422">Swiss</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E17" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E17-1" TYPE="NOM">
    <extent><charseq START="474" END="484">Its doctors</charseq></extent>
    <head><charseq START="478" END="484">doctors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0006-E18" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0006-E18-1" TYPE="NOM">
    <extent><charseq START="505" END="525">a camp in Osk Landing</charseq></extent>
    <head><charseq START="507" END="510">camp</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0006-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0006-V1-1">
    <extent><charseq START="441" END="454">80,000 dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0006-T1">
  <timex2_mention ID="SAMPLE_ENG_0006-T1-1">
    <extent><charseq START="107" END="114">Saturday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0006-T2">
  <timex2_mention ID="SAMPLE_ENG_0006-T2-1">
    <extent><charseq START="173" END="176">dawn</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0006-T3">
  <timex2_mention ID="SAMPLE_ENG_0006-T3-1">
    <extent><charseq START="329" END="334">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0006-R1" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0006-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R1-1">
    <extent><charseq START="68" END="101">a village in the eastern highlands</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E2-2" ROLE="Arg-1">
      <extent><charseq START="68" END="101">a village in the eastern highlands</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E3-1" ROLE="Arg-2">
      <extent><charseq START="81" END="101">the eastern highlands</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R2" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0006-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R2-1">
    <extent><charseq START="117" END="129">Their rockets</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E1-2" ROLE="Arg-1">
      <extent><charseq START="117" END="121">Their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E4-1" ROLE="Arg-2">
      <extent><charseq START="117" END="129">Their rockets</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0006-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R3-1">
    <extent><charseq START="180" END="204">Five residents of Tamberu</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E7-1" ROLE="Arg-1">
      <extent><charseq START="180" END="204">Five residents of Tamberu</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E2-3" ROLE="Arg-2">
      <extent><charseq START="198" END="204">Tamberu</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R4" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0006-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R4-1">
    <extent><charseq START="231" END="262">Many farmers fled
to Osk Landing</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E8-1" ROLE="Arg-1">
      <extent><charseq START="231" END="242">Many farmers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E9-1" ROLE="Arg-2">
      <extent><charseq START="252" END="262">Osk Landing</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0006-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R5-1">
    <extent><charseq START="269" END="282">their children</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E8-2" ROLE="Arg-1">
      <extent><charseq START="269" END="273">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E10-1" ROLE="Arg-2">
      <extent><charseq START="269" END="282">their children</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0006-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R6-1">
    <extent><charseq START="299" END="324">300 soldiers to the
region</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E12-1" ROLE="Arg-1">
      <extent><charseq START="299" END="310">300 soldiers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E3-2" ROLE="Arg-2">
      <extent><charseq START="315" END="324">the
region</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0006-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R7-1">
    <extent><charseq START="285" END="310">The army sent 300 soldiers</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E12-1" ROLE="Arg-1">
      <extent><charseq START="299" END="310">300 soldiers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E11-1" ROLE="Arg-2">
      <extent><charseq START="285" END="292">The army</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0006-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R8-1">
    <extent><charseq START="352" END="389">who commands the army's second brigade</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E13-2" ROLE="Arg-1">
      <extent><charseq START="352" END="354">who</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E14-1" ROLE="Arg-2">
      <extent><charseq START="365" END="389">the army's second brigade</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R9" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0006-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R9-1">
    <extent><charseq START="365" END="389">the army's second brigade</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E14-1" ROLE="Arg-1">
      <extent><charseq START="365" END="389">the army's second brigade</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E11-2" ROLE="Arg-2">
      <extent><charseq START="365" END="372">the army</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R10" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0006-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R10-1">
    <extent><charseq START="416" END="430">a Swiss charity</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E15-2" ROLE="Arg-1">
      <extent><charseq START="416" END="430">a Swiss charity</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E16-1" ROLE="Arg-2">
      <extent><charseq START="418" END="422">Swiss</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R11" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0006-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R11-1">
    <extent><charseq START="474" END="484">Its doctors</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E17-1" ROLE="Arg-1">
      <extent><charseq START="474" END="484">Its doctors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E15-3" ROLE="Arg-2">
      <extent><charseq START="474" END="476">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0006-E17" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R12-1">
    <extent><charseq START="474" END="525">Its doctors are now staying in a camp in Osk Landing</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E17-1" ROLE="Arg-1">
      <extent><charseq START="474" END="484">Its doctors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E18-1" ROLE="Arg-2">
      <extent><charseq START="505" END="525">a camp in Osk Landing</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0006-R13" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0006-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0006-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0006-R13-1">
    <extent><charseq START="505" END="525">a camp in Osk Landing</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E18-1" ROLE="Arg-1">
      <extent><charseq START="505" END="525">a camp in Osk Landing</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0006-E9-2" ROLE="Arg-2">
      <extent><charseq START="515" END="525">Osk Landing</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0006-EV1" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0006-E2" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0006-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0006-EV1-1">
    <extent><charseq START="45" END="114">Rebels raided Tamberu, a village in the eastern highlands, on
Saturday</charseq></extent>
    <ldc_scope><charseq START="45" END="114">Rebels raided Tamberu, a village in the eastern highlands, on
Saturday</charseq></ldc_scope>
    <anchor><charseq START="52" END="57">raided</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E1-1" ROLE="Attacker">
      <extent><charseq START="45" END="50">Rebels</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E2-1" ROLE="Target">
      <extent><charseq START="59" END="65">Tamberu</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-T1-1" ROLE="Time-Within">
      <extent><charseq START="107" END="114">Saturday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E1" ROLE="Attacker"/>
  <event_argument REFID="SAMPLE_ENG_0006-E5" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0006-E6" ROLE="Target"/>
  <event_argument REFID="SAMPLE_ENG_0006-E4" ROLE="Instrument"/>
  <event_mention ID="SAMPLE_ENG_0006-EV2-1">
    <extent><charseq START="117" END="164">Their rockets destroyed a school and two bridges</charseq></extent>
    <ldc_scope><charseq START="117" END="176">Their rockets destroyed a school and two bridges before
dawn</charseq></ldc_scope>
    <anchor><charseq START="131" END="139">destroyed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E1-2" ROLE="Attacker">
      <extent><charseq START="117" END="121">Their</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E5-1" ROLE="Target">
      <extent><charseq START="141" END="148">a school</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E6-1" ROLE="Target">
      <extent><charseq START="154" END="164">two bridges</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E4-1" ROLE="Instrument">
      <extent><charseq START="117" END="129">Their rockets</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV3" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E7" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0006-EV3-1">
    <extent><charseq START="180" END="216">Five residents of Tamberu were killed</charseq></extent>
    <ldc_scope><charseq START="180" END="228">Five residents of Tamberu were killed in the raid</charseq></ldc_scope>
    <anchor><charseq START="211" END="216">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E7-1" ROLE="Victim">
      <extent><charseq START="180" END="204">Five residents of Tamberu</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV4" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E7" ROLE="Target"/>
  <event_mention ID="SAMPLE_ENG_0006-EV4-1">
    <extent><charseq START="180" END="228">Five residents of Tamberu were killed in the raid</charseq></extent>
    <ldc_scope><charseq START="180" END="228">Five residents of Tamberu were killed in the raid</charseq></ldc_scope>
    <anchor><charseq START="225" END="228">raid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E7-1" ROLE="Target">
      <extent><charseq START="180" END="204">Five residents of Tamberu</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV5" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E8" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0006-E10" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0006-E9" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0006-EV5-1">
    <extent><charseq START="231" END="282">Many farmers fled
to Osk Landing with their children</charseq></extent>
    <ldc_scope><charseq START="231" END="282">Many farmers fled
to Osk Landing with their children</charseq></ldc_scope>
    <anchor><charseq START="244" END="247">fled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E8-1" ROLE="Artifact">
      <extent><charseq START="231" END="242">Many farmers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E10-1" ROLE="Artifact">
      <extent><charseq START="269" END="282">their children</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E9-1" ROLE="Destination">
      <extent><charseq START="252" END="262">Osk Landing</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV6" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E11" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0006-E12" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0006-E3" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0006-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0006-EV6-1">
    <extent><charseq START="285" END="334">The army sent 300 soldiers to the
region on Sunday</charseq></extent>
    <ldc_scope><charseq START="285" END="334">The army sent 300 soldiers to the
region on Sunday</charseq></ldc_scope>
    <anchor><charseq START="294" END="297">sent</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E11-1" ROLE="Agent">
      <extent><charseq START="285" END="292">The army</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E12-1" ROLE="Artifact">
      <extent><charseq START="299" END="310">300 soldiers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E3-2" ROLE="Destination">
      <extent><charseq START="315" END="324">the
region</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-T3-1" ROLE="Time-Within">
      <extent><charseq START="329" END="334">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0006-EV7" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0006-E15" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0006-E8" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0006-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0006-EV7-1">
    <extent><charseq START="404" END="471">Lanternway, a Swiss charity, donated 80,000 dollars to the villagers</charseq></extent>
    <ldc_scope><charseq START="404" END="471">Lanternway, a Swiss charity, donated 80,000 dollars to the villagers</charseq></ldc_scope>
    <anchor><charseq START="433" END="439">donated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E15-1" ROLE="Giver">
      <extent><charseq START="404" END="413">Lanternway</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-E8-3" ROLE="Recipient">
      <extent><charseq START="459" END="471">the villagers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0006-V1-1" ROLE="Money">
      <extent><charseq START="441" END="454">80,000 dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
