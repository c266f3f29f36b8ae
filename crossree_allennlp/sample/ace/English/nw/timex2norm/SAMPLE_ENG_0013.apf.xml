<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0013.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0013">
<entity ID="SAMPLE_ENG_0013-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E1-1" TYPE="NOM">
    <extent><charseq START="59" END="70">eight people</charseq></extent>
    <head><charseq START="65" END="70">people</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E2" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E2-1" TYPE="NAM">
    <extent><charseq START="75" END="81">Belmora</charseq></extent>
    <head><charseq START="75" END="81">Belmora</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E2-2" TYPE="NAM">
    <extent><charseq START="246" END="252">Belmora</charseq></extent>
    <head><charseq START="246" END="252">Belmora</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E2-3" TYPE="NOM">
    <extent><charseq START="279" END="286">The town</charseq></extent>
    <head><charseq START="283" END="286">town</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E2-4" TYPE="NOM">
    <extent><charseq START="444" END="451">the town</charseq></extent>
    <head><charseq START="448" END="451">town</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E2-5" TYPE="NAM">
    <extent><charseq START="488" END="494">Belmora</charseq></extent>
    <head><charseq START="488" END="494">Belmora</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E3-1" TYPE="NAM">
    <extent><charseq START="84" END="89">Brazil</charseq></extent>
    <head><charseq START="84" END="89">Brazil</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E4" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E4-1" TYPE="NAM">
    <extent><charseq START="105" END="112">Peruvian</charseq></extent>
    <head><charseq START="105" END="112">Peruvian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E5" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E5-1" TYPE="NOM">
    <extent><charseq START="103" END="120">A Peruvian
tourist</charseq></extent>
    <head><charseq START="114" END="120">tourist</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E5-2" TYPE="PRO">
    <extent><charseq START="126" END="128">her</charseq></extent>
    <head><charseq START="126" END="128">her</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E6" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E6-1" TYPE="NOM">
    <extent><charseq START="126" END="136">her husband</charseq></extent>
    <head><charseq START="130" END="136">husband</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E7" TYPE="FAC" SUBTYPE="Path" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E7-1" TYPE="NOM">
    <extent><charseq START="154" END="161">a bridge</charseq></extent>
    <head><charseq START="156" END="161">bridge</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E8-1" TYPE="NOM">
    <extent><charseq START="164" END="175">Firefighters</charseq></extent>
    <head><charseq START="164" END="175">Firefighters</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E9" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E9-1" TYPE="NOM">
    <extent><charseq START="183" END="195">400 residents</charseq></extent>
    <head><charseq START="187" END="195">residents</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E10" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E10-1" TYPE="NOM">
    <extent><charseq START="200" END="208">a stadium</charseq></extent>
    <head><charseq START="202" END="208">stadium</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E11" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E11-1" TYPE="NOM">
    <extent><charseq START="213" END="217">boats</charseq></extent>
    <head><charseq START="213" END="217">boats</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E12" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E12-1" TYPE="NOM">
    <extent><charseq START="221" END="252">The southern district of Belmora</charseq></extent>
    <head><charseq START="234" END="241">district</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E13-1" TYPE="NOM">
    <extent><charseq START="279" END="294">The town's
mayor</charseq></extent>
    <head><charseq START="290" END="294">mayor</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E14-1" TYPE="NOM">
    <extent><charseq START="300" END="329">engineers from Aquaterra Works</charseq></extent>
    <head><charseq START="300" END="308">engineers</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E15" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E15-1" TYPE="NAM">
    <extent><charseq START="315" END="329">Aquaterra Works</charseq></extent>
    <head><charseq START="315" END="329">Aquaterra Works</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E15-2" TYPE="NOM">
    <extent><charseq START="342" END="362">The Recife
contractor</charseq></extent>
    <head><charseq START="353" END="362">contractor</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E15-3" TYPE="PRO">
    <extent><charseq START="394" END="396">Its</charseq></extent>
    <head><charseq START="394" END="396">Its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E16" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E16-1" TYPE="NAM">
    <extent><charseq START="346" END="351">Recife</charseq></extent>
    <head><charseq START="346" END="351">Recife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E17" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E17-1" TYPE="NOM">
    <extent><charseq START="370" END="390">the levee that failed</charseq></extent>
    <head><charseq START="374" END="378">levee</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0013-E17-2" TYPE="PRO">
    <extent><charseq START="380" END="383">that</charseq></extent>
    <head><charseq START="380" END="383">that</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E18" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E18-1" TYPE="NOM">
    <extent><charseq START="394" END="411">Its parent company</charseq></extent>
    <head><charseq START="405" END="411">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0013-E19" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0013-E19-1" TYPE="NOM">
    <extent><charseq START="454" END="470">Homeless
families</charseq></extent>
    <head><charseq START="463" END="470">families</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0013-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0013-V1-1">
    <extent><charseq START="421" END="439">one million dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0013-T1">
  <timex2_mention ID="SAMPLE_ENG_0013-T1-1">
    <extent><charseq START="95" END="100">Sunday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0013-T2">
  <timex2_mention ID="SAMPLE_ENG_0013-T2-1">
    <extent><charseq START="334" END="339">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0013-T3">
  <timex2_mention ID="SAMPLE_ENG_0013-T3-1">
    <extent><charseq START="499" END="505">Tuesday</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0013-R1" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0013-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R1-1">
    <extent><charseq START="59" END="81">eight people in Belmora</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E1-1" ROLE="Arg-1">
      <extent><charseq START="59" END="70">eight people</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E2-1" ROLE="Arg-2">
      <extent><charseq START="75" END="81">Belmora</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R2-1">
    <extent><charseq START="75" END="89">Belmora, Brazil</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E2-1" ROLE="Arg-1">
      <extent><charseq START="75" END="81">Belmora</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E3-1" ROLE="Arg-2">
      <extent><charseq START="84" END="89">Brazil</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R3" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0013-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R3-1">
    <extent><charseq START="103" END="120">A Peruvian
tourist</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E5-1" ROLE="Arg-1">
      <extent><charseq START="103" END="120">A Peruvian
tourist</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E4-1" ROLE="Arg-2">
      <extent><charseq START="105" END="112">Peruvian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R4" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0013-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R4-1">
    <extent><charseq START="126" END="136">her husband</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E5-2" ROLE="Arg-1">
      <extent><charseq START="126" END="128">her</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E6-1" ROLE="Arg-2">
      <extent><charseq START="126" END="136">her husband</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R5" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0013-E5" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R5-1">
    <extent><charseq START="103" END="161">A Peruvian
tourist and her husband were injured on a bridge</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E5-1" ROLE="Arg-1">
      <extent><charseq START="103" END="120">A Peruvian
tourist</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E7-1" ROLE="Arg-2">
      <extent><charseq START="154" END="161">a bridge</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R6" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0013-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R6-1">
    <extent><charseq START="126" END="161">her husband were injured on a bridge</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E6-1" ROLE="Arg-1">
      <extent><charseq START="126" END="136">her husband</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E7-1" ROLE="Arg-2">
      <extent><charseq START="154" END="161">a bridge</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0013-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E10" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R7-1">
    <extent><charseq START="183" END="208">400 residents to a stadium</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E9-1" ROLE="Arg-1">
      <extent><charseq START="183" END="195">400 residents</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E10-1" ROLE="Arg-2">
      <extent><charseq START="200" END="208">a stadium</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0013-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R8-1">
    <extent><charseq START="221" END="252">The southern district of Belmora</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E12-1" ROLE="Arg-1">
      <extent><charseq START="221" END="252">The southern district of Belmora</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E2-2" ROLE="Arg-2">
      <extent><charseq START="246" END="252">Belmora</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R9" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0013-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R9-1">
    <extent><charseq START="279" END="294">The town's
mayor</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E13-1" ROLE="Arg-1">
      <extent><charseq START="279" END="294">The town's
mayor</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E2-3" ROLE="Arg-2">
      <extent><charseq START="279" END="286">The town</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0013-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E15" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R10-1">
    <extent><charseq START="300" END="329">engineers from Aquaterra Works</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E14-1" ROLE="Arg-1">
      <extent><charseq START="300" END="329">engineers from Aquaterra Works</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E15-1" ROLE="Arg-2">
      <extent><charseq START="315" END="329">Aquaterra Works</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R11" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0013-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R11-1">
    <extent><charseq START="342" END="362">The Recife
contractor</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E15-2" ROLE="Arg-1">
      <extent><charseq START="342" END="362">The Recife
contractor</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E16-1" ROLE="Arg-2">
      <extent><charseq START="346" END="351">Recife</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R12" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0013-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R12-1">
    <extent><charseq START="342" END="390">The Recife
contractor built the levee that failed</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E15-2" ROLE="Arg-1">
      <extent><charseq START="342" END="362">The Recife
contractor</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E17-1" ROLE="Arg-2">
      <extent><charseq START="370" END="390">the levee that failed</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R13" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0013-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E18" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R13-1">
    <extent><charseq START="394" END="411">Its parent company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E15-3" ROLE="Arg-1">
      <extent><charseq START="394" END="396">Its</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E18-1" ROLE="Arg-2">
      <extent><charseq START="394" END="411">Its parent company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0013-R14" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0013-E19" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0013-R14-1">
    <extent><charseq START="454" END="494">Homeless
families demonstrated in Belmora</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E19-1" ROLE="Arg-1">
      <extent><charseq START="454" END="470">Homeless
families</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0013-E2-5" ROLE="Arg-2">
      <extent><charseq START="488" END="494">Belmora</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0013-EV1" TYPE="Life" SUBTYPE="Die" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E1" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0013-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0013-EV1-1">
    <extent><charseq START="52" END="100">killed eight people in Belmora, Brazil, on Sunday</charseq></extent>
    <ldc_scope><charseq START="45" END="100">Floods killed eight people in Belmora, Brazil, on Sunday</charseq></ldc_scope>
    <anchor><charseq START="52" END="57">killed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E1-1" ROLE="Victim">
      <extent><charseq START="59" END="70">eight people</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E2-1" ROLE="Place">
      <extent><charseq START="75" END="81">Belmora</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-T1-1" ROLE="Time-Within">
      <extent><charseq START="95" END="100">Sunday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0013-EV2" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E5" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0013-E6" ROLE="Victim"/>
  <event_argument REFID="SAMPLE_ENG_0013-E7" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0013-EV2-1">
    <extent><charseq START="103" END="161">A Peruvian
tourist and her husband were injured on a bridge</charseq></extent>
    <ldc_scope><charseq START="103" END="161">A Peruvian
tourist and her husband were injured on a bridge</charseq></ldc_scope>
    <anchor><charseq START="143" END="149">injured</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E5-1" ROLE="Victim">
      <extent><charseq START="103" END="120">A Peruvian
tourist</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E6-1" ROLE="Victim">
      <extent><charseq START="126" END="136">her husband</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E7-1" ROLE="Place">
      <extent><charseq START="154" END="161">a bridge</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0013-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E8" ROLE="Agent"/>
  <event_argument REFID="SAMPLE_ENG_0013-E9" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0013-E10" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0013-E11" ROLE="Vehicle"/>
  <event_mention ID="SAMPLE_ENG_0013-EV3-1">
    <extent><charseq START="164" END="217">Firefighters moved
400 residents to a stadium in boats</charseq></extent>
    <ldc_scope><charseq START="164" END="217">Firefighters moved
400 residents to a stadium in boats</charseq></ldc_scope>
    <anchor><charseq START="177" END="181">moved</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E8-1" ROLE="Agent">
      <extent><charseq START="164" END="175">Firefighters</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E9-1" ROLE="Artifact">
      <extent><charseq START="183" END="195">400 residents</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E10-1" ROLE="Destination">
      <extent><charseq START="200" END="208">a stadium</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E11-1" ROLE="Vehicle">
      <extent><charseq START="213" END="217">boats</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0013-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0013-E14" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0013-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0013-EV4-1">
    <extent><charseq START="279" END="339">The town's
mayor met engineers from Aquaterra Works on Monday</charseq></extent>
    <ldc_scope><charseq START="279" END="339">The town's
mayor met engineers from Aquaterra Works on Monday</charseq></ldc_scope>
    <anchor><charseq START="296" END="298">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E13-1" ROLE="Entity">
      <extent><charseq START="279" END="294">The town's
mayor</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E14-1" ROLE="Entity">
      <extent><charseq START="300" END="329">engineers from Aquaterra Works</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-T2-1" ROLE="Time-Within">
      <extent><charseq START="334" END="339">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0013-EV5" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E18" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0013-V1" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0013-EV5-1">
    <extent><charseq START="394" END="451">Its parent company donated one million dollars to the town</charseq></extent>
    <ldc_scope><charseq START="394" END="451">Its parent company donated one million dollars to the town</charseq></ldc_scope>
    <anchor><charseq START="413" END="419">donated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E18-1" ROLE="Giver">
      <extent><charseq START="394" END="411">Its parent company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E2-4" ROLE="Recipient">
      <extent><charseq START="444" END="451">the town</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-V1-1" ROLE="Money">
      <extent><charseq START="421" END="439">one million dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0013-EV6" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0013-E19" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0013-E2" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0013-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0013-EV6-1">
    <extent><charseq START="454" END="505">Homeless
families demonstrated in Belmora on Tuesday</charseq></extent>
    <ldc_scope><charseq START="454" END="527">Homeless
families demonstrated in Belmora on Tuesday, demanding an inquiry</charseq></ldc_scope>
    <anchor><charseq START="472" END="483">demonstrated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E19-1" ROLE="Entity">
      <extent><charseq START="454" END="470">Homeless
families</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-E2-5" ROLE="Place">
      <extent><charseq START="488" END="494">Belmora</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0013-T3-1" ROLE="Time-Within">
      <extent><charseq START="499" END="505">Tuesday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
