<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0017.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0017">
<entity ID="SAMPLE_ENG_0017-E1" TYPE="VEH" SUBTYPE="Land" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="76">A train operated by Midvale Rail</charseq></extent>
    <head><charseq START="47" END="51">train</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E2-1" TYPE="NAM">
    <extent><charseq START="65" END="76">Midvale Rail</charseq></extent>
    <head><charseq START="65" END="76">Midvale Rail</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E2-2" TYPE="NOM">
    <extent><charseq START="346" END="356">the railway</charseq></extent>
    <head><charseq START="350" END="356">railway</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E2-3" TYPE="NOM">
    <extent><charseq START="376" END="382">Railway</charseq></extent>
    <head><charseq START="376" END="382">Railway</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E2-4" TYPE="NAM">
    <extent><charseq START="469" END="480">Midvale Rail</charseq></extent>
    <head><charseq START="469" END="480">Midvale Rail</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E3" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E3-1" TYPE="NAM">
    <extent><charseq START="92" END="100">Thornwick</charseq></extent>
    <head><charseq START="92" END="100">Thornwick</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E4-1" TYPE="NOM">
    <extent><charseq START="135" END="151">thirty passengers</charseq></extent>
    <head><charseq START="142" END="151">passengers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E4-2" TYPE="NOM">
    <extent><charseq START="182" END="202">The
injured travelers</charseq></extent>
    <head><charseq START="194" END="202">travelers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E5" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E5-1" TYPE="NAM">
    <extent><charseq START="166" END="171">French</charseq></extent>
    <head><charseq START="166" END="171">French</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E6-1" TYPE="NOM">
    <extent><charseq START="164" END="179">a French teacher</charseq></extent>
    <head><charseq START="173" END="179">teacher</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E6-2" TYPE="NOM">
    <extent><charseq START="240" END="250">The teacher</charseq></extent>
    <head><charseq START="244" END="250">teacher</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E7-1" TYPE="NOM">
    <extent><charseq START="218" END="237">hospitals in Glasgow</charseq></extent>
    <head><charseq START="218" END="226">hospitals</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E8-1" TYPE="NAM">
    <extent><charseq START="231" END="237">Glasgow</charseq></extent>
    <head><charseq START="231" END="237">Glasgow</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E9-1" TYPE="NOM">
    <extent><charseq START="240" END="261">The teacher's
daughter</charseq></extent>
    <head><charseq START="254" END="261">daughter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E10" TYPE="GPE" SUBTYPE="State-or-Province" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E10-1" TYPE="NAM">
    <extent><charseq START="271" END="278">Scotland</charseq></extent>
    <head><charseq START="271" END="278">Scotland</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E11" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E11-1" TYPE="NAM">
    <extent><charseq START="285" END="288">Lyon</charseq></extent>
    <head><charseq START="285" END="288">Lyon</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E12-1" TYPE="NOM">
    <extent><charseq START="304" END="311">Officers</charseq></extent>
    <head><charseq START="304" END="311">Officers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E13-1" TYPE="NOM">
    <extent><charseq START="322" END="356">a signalman employed by the railway</charseq></extent>
    <head><charseq START="324" END="332">signalman</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E13-2" TYPE="PRO">
    <extent><charseq START="430" END="432">his</charseq></extent>
    <head><charseq START="430" END="432">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E14-1" TYPE="NOM">
    <extent><charseq START="376" END="390">Railway workers</charseq></extent>
    <head><charseq START="384" END="390">workers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E15" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E15-1" TYPE="NOM">
    <extent><charseq START="412" END="422">the station</charseq></extent>
    <head><charseq START="416" END="422">station</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E16" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E16-1" TYPE="NAM">
    <extent><charseq START="442" END="480">Calder Transit, which owns Midvale Rail</charseq></extent>
    <head><charseq START="442" END="455">Calder Transit</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E16-2" TYPE="PRO">
    <extent><charseq START="458" END="462">which</charseq></extent>
    <head><charseq START="458" END="462">which</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0017-E16-3" TYPE="NOM">
    <extent><charseq START="507" END="521">The Dutch group</charseq></extent>
    <head><charseq START="517" END="521">group</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E17" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E17-1" TYPE="NAM">
    <extent><charseq START="511" END="515">Dutch</charseq></extent>
    <head><charseq START="511" END="515">Dutch</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0017-E18" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0017-E18-1" TYPE="NAM">
    <extent><charseq START="529" END="539">Bram Oustel</charseq></extent>
    <head><charseq START="529" END="539">Bram Oustel</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0017-V1" TYPE="Crime">
  <value_mention ID="SAMPLE_ENG_0017-V1-1">
    <extent><charseq START="362" END="373">manslaughter</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0017-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0017-V2-1">
    <extent><charseq START="544" END="552">inspector</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0017-T1">
  <timex2_mention ID="SAMPLE_ENG_0017-T1-1">
    <extent><charseq START="105" END="113">Wednesday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0017-T2">
  <timex2_mention ID="SAMPLE_ENG_0017-T2-1">
    <extent><charseq START="293" END="300">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0017-T3">
  <timex2_mention ID="SAMPLE_ENG_0017-T3-1">
    <extent><charseq START="557" END="562">Friday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0017-R1" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0017-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E1" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R1-1">
    <extent><charseq START="45" END="76">A train operated by Midvale Rail</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E2-1" ROLE="Arg-1">
      <extent><charseq START="65" END="76">Midvale Rail</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E1-1" ROLE="Arg-2">
      <extent><charseq START="45" END="76">A train operated by Midvale Rail</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0017-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R2-1">
    <extent><charseq START="164" END="179">a French teacher</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E6-1" ROLE="Arg-1">
      <extent><charseq START="164" END="179">a French teacher</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E5-1" ROLE="Arg-2">
      <extent><charseq START="166" END="171">French</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0017-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R3-1">
    <extent><charseq START="182" END="237">The
injured travelers were taken to hospitals in Glasgow</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E4-2" ROLE="Arg-1">
      <extent><charseq START="182" END="202">The
injured travelers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E7-1" ROLE="Arg-2">
      <extent><charseq START="218" END="237">hospitals in Glasgow</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R4" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0017-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R4-1">
    <extent><charseq START="218" END="237">hospitals in Glasgow</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E7-1" ROLE="Arg-1">
      <extent><charseq START="218" END="237">hospitals in Glasgow</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E8-1" ROLE="Arg-2">
      <extent><charseq START="231" END="237">Glasgow</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R5" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0017-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R5-1">
    <extent><charseq START="240" END="261">The teacher's
daughter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E6-2" ROLE="Arg-1">
      <extent><charseq START="240" END="250">The teacher</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E9-1" ROLE="Arg-2">
      <extent><charseq START="240" END="261">The teacher's
daughter</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0017-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R6-1">
    <extent><charseq START="240" END="278">The teacher's
daughter came to Scotland</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E9-1" ROLE="Arg-1">
      <extent><charseq START="240" END="261">The teacher's
daughter</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E10-1" ROLE="Arg-2">
      <extent><charseq START="271" END="278">Scotland</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0017-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R7-1">
    <extent><charseq START="322" END="356">a signalman employed by the railway</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E13-1" ROLE="Arg-1">
      <extent><charseq START="322" END="356">a signalman employed by the railway</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E2-2" ROLE="Arg-2">
      <extent><charseq START="346" END="356">the railway</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R8" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0017-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R8-1">
    <extent><charseq START="376" END="390">Railway workers</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E14-1" ROLE="Arg-1">
      <extent><charseq START="376" END="390">Railway workers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E2-3" ROLE="Arg-2">
      <extent><charseq START="376" END="382">Railway</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R9" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0017-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R9-1">
    <extent><charseq START="376" END="422">Railway workers staged a protest at the station</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E14-1" ROLE="Arg-1">
      <extent><charseq START="376" END="390">Railway workers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E15-1" ROLE="Arg-2">
      <extent><charseq START="412" END="422">the station</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R10" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0017-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R10-1">
    <extent><charseq START="458" END="480">which owns Midvale Rail</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E2-4" ROLE="Arg-1">
      <extent><charseq START="469" END="480">Midvale Rail</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E16-2" ROLE="Arg-2">
      <extent><charseq START="458" END="462">which</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0017-E16" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R11-1">
    <extent><charseq START="507" END="521">The Dutch group</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E16-3" ROLE="Arg-1">
      <extent><charseq START="507" END="521">The Dutch group</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E17-1" ROLE="Arg-2">
      <extent><charseq START="511" END="515">Dutch</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0017-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0017-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0017-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0017-R12-1">
    <extent><charseq START="507" END="539">The Dutch group hired Bram Oustel</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E18-1" ROLE="Arg-1">
      <extent><charseq START="529" END="539">Bram Oustel</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0017-E16-3" ROLE="Arg-2">
      <extent><charseq START="507" END="521">The Dutch group</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0017-EV1" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E4" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0017-EV1-1">
    <extent><charseq START="127" END="151">injured thirty passengers</charseq></extent>
    <ldc_scope><charseq START="117" END="179">The crash injured thirty passengers and killed a French teacher</charseq></ldc_scope>
    <anchor><charseq START="127" END="133">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E4-1" ROLE="Victim">
      <extent><charseq START="135" END="151">thirty passengers</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV2" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E6" ROLE="Victim"/>
  <event_mention ID="SAMPLE_ENG_0017-EV2-1">
    <extent><charseq START="157" END="179">killed a French teacher</charseq></extent>
    <ldc_scope><charseq START="117" END="179">The crash injured thirty passengers and killed a French teacher</charseq></ldc_scope>
    <anchor><charseq START="157" END="162">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E6-1" ROLE="Victim">
      <extent><charseq START="164" END="179">a French teacher</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E4" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0017-E7" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0017-EV3-1">
    <extent><charseq START="182" END="237">The
injured travelers were taken to hospitals in Glasgow</charseq></extent>
    <ldc_scope><charseq START="182" END="237">The
injured travelers were taken to hospitals in Glasgow</charseq></ldc_scope>
    <anchor><charseq START="209" END="213">taken</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E4-2" ROLE="Artifact">
      <extent><charseq START="182" END="202">The
injured travelers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E7-1" ROLE="Destination">
      <extent><charseq START="218" END="237">hospitals in Glasgow</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV4" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E9" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0017-E10" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0017-E11" ROLE="Origin"/>
  <event_argument REFID="SAMPLE_ENG_0017-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0017-EV4-1">
    <extent><charseq START="240" END="300">The teacher's
daughter came to Scotland from Lyon on Thursday</charseq></extent>
    <ldc_scope><charseq START="240" END="300">The teacher's
daughter came to Scotland from Lyon on Thursday</charseq></ldc_scope>
    <anchor><charseq START="263" END="266">came</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E9-1" ROLE="Artifact">
      <extent><charseq START="240" END="261">The teacher's
daughter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E10-1" ROLE="Destination">
      <extent><charseq START="271" END="278">Scotland</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E11-1" ROLE="Origin">
      <extent><charseq START="285" END="288">Lyon</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-T2-1" ROLE="Time-Within">
      <extent><charseq START="293" END="300">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV5" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E12" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0017-E13" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0017-V1" ROLE="Crime"/>
  <event_mention ID="SAMPLE_ENG_0017-EV5-1">
    <extent><charseq START="304" END="373">Officers arrested a signalman employed by the railway for
manslaughter</charseq></extent>
    <ldc_scope><charseq START="304" END="373">Officers arrested a signalman employed by the railway for
manslaughter</charseq></ldc_scope>
    <anchor><charseq START="313" END="320">arrested</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E12-1" ROLE="Agent">
      <extent><charseq START="304" END="311">Officers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E13-1" ROLE="Person">
      <extent><charseq START="322" END="356">a signalman employed by the railway</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-V1-1" ROLE="Crime">
      <extent><charseq START="362" END="373">manslaughter</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV6" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0017-E15" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0017-EV6-1">
    <extent><charseq START="376" END="422">Railway workers staged a protest at the station</charseq></extent>
    <ldc_scope><charseq START="376" END="439">Railway workers staged a protest at the station after
his arrest</charseq></ldc_scope>
    <anchor><charseq START="401" END="407">protest</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E14-1" ROLE="Entity">
      <extent><charseq START="376" END="390">Railway workers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E15-1" ROLE="Place">
      <extent><charseq START="412" END="422">the station</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV7" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E13" ROLE="Person"/>
  <event_mention ID="SAMPLE_ENG_0017-EV7-1">
    <extent><charseq START="430" END="439">his arrest</charseq></extent>
    <ldc_scope><charseq START="376" END="439">Railway workers staged a protest at the station after
his arrest</charseq></ldc_scope>
    <anchor><charseq START="434" END="439">arrest</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E13-2" ROLE="Person">
      <extent><charseq START="430" END="432">his</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0017-EV8" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0017-E16" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0017-E18" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0017-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0017-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0017-EV8-1">
    <extent><charseq START="507" END="562">The Dutch group hired Bram Oustel as inspector on Friday</charseq></extent>
    <ldc_scope><charseq START="507" END="562">The Dutch group hired Bram Oustel as inspector on Friday</charseq></ldc_scope>
    <anchor><charseq START="523" END="527">hired</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E16-3" ROLE="Entity">
      <extent><charseq START="507" END="521">The Dutch group</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-E18-1" ROLE="Person">
      <extent><charseq START="529" END="539">Bram Oustel</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-V2-1" ROLE="Position">
      <extent><charseq START="544" END="552">inspector</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0017-T3-1" ROLE="Time-Within">
      <extent><charseq START="557" END="562">Friday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
