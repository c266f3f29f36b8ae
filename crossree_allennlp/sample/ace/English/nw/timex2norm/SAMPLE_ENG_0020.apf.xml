<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0020.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0020">
<entity ID="SAMPLE_ENG_0020-E1" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E1-1" TYPE="NAM">
    <extent><charseq START="45" END="57">Yusuf Dalmere</charseq></extent>
    <head><charseq START="45" END="57">Yusuf Dalmere</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-2" TYPE="NOM">
    <extent><charseq START="115" END="137">The Egyptian programmer</charseq></extent>
    <head><charseq START="128" END="137">programmer</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-3" TYPE="PRO">
    <extent><charseq START="223" END="225">him</charseq></extent>
    <head><charseq START="223" END="225">him</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-4" TYPE="PRO">
    <extent><charseq START="244" END="245">He</charseq></extent>
    <head><charseq START="244" END="245">He</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-5" TYPE="PRO">
    <extent><charseq START="316" END="318">His</charseq></extent>
    <head><charseq START="316" END="318">His</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-6" TYPE="NAM">
    <extent><charseq START="401" END="407">Dalmere</charseq></extent>
    <head><charseq START="401" END="407">Dalmere</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E1-7" TYPE="PRO">
    <extent><charseq START="448" END="449">he</charseq></extent>
    <head><charseq START="448" END="449">he</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E2-1" TYPE="NAM">
    <extent><charseq START="66" END="83">Pinecrest Software</charseq></extent>
    <head><charseq START="66" END="83">Pinecrest Software</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E2-2" TYPE="NAM">
    <extent><charseq START="172" END="215">Pinecrest
Software, headquartered in Seattle</charseq></extent>
    <head><charseq START="172" END="189">Pinecrest
Software</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E2-3" TYPE="NOM">
    <extent><charseq START="257" END="264">the firm</charseq></extent>
    <head><charseq START="261" END="264">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E2-4" TYPE="NOM">
    <extent><charseq START="534" END="552">the Seattle company</charseq></extent>
    <head><charseq START="546" END="552">company</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E3-1" TYPE="NAM">
    <extent><charseq START="119" END="126">Egyptian</charseq></extent>
    <head><charseq START="119" END="126">Egyptian</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E4" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E4-1" TYPE="NAM">
    <extent><charseq START="159" END="169">Loomis Data</charseq></extent>
    <head><charseq START="159" END="169">Loomis Data</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E4-2" TYPE="NAM">
    <extent><charseq START="380" END="390">Loomis
Data</charseq></extent>
    <head><charseq START="380" END="390">Loomis
Data</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E5-1" TYPE="NAM">
    <extent><charseq START="209" END="215">Seattle</charseq></extent>
    <head><charseq START="209" END="215">Seattle</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E5-2" TYPE="NAM">
    <extent><charseq START="412" END="418">Seattle</charseq></extent>
    <head><charseq START="412" END="418">Seattle</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E5-3" TYPE="NAM">
    <extent><charseq START="538" END="544">Seattle</charseq></extent>
    <head><charseq START="538" END="544">Seattle</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E6" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E6-1" TYPE="NOM">
    <extent><charseq START="257" END="284">the firm's research division</charseq></extent>
    <head><charseq START="277" END="284">division</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E7" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E7-1" TYPE="NOM">
    <extent><charseq START="291" END="312">an office in Vancouver</charseq></extent>
    <head><charseq START="294" END="299">office</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E8" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E8-1" TYPE="NAM">
    <extent><charseq START="304" END="312">Vancouver</charseq></extent>
    <head><charseq START="304" END="312">Vancouver</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E9-1" TYPE="NOM">
    <extent><charseq START="316" END="323">His wife</charseq></extent>
    <head><charseq START="320" END="323">wife</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E10-1" TYPE="PRO">
    <extent><charseq START="329" END="333">their</charseq></extent>
    <head><charseq START="329" END="333">their</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E11" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E11-1" TYPE="NOM">
    <extent><charseq START="329" END="339">their twins</charseq></extent>
    <head><charseq START="335" END="339">twins</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E12" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E12-1" TYPE="NAM">
    <extent><charseq START="350" END="355">Canada</charseq></extent>
    <head><charseq START="350" END="355">Canada</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E13" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E13-1" TYPE="NOM">
    <extent><charseq START="368" END="390">Lawyers for Loomis
Data</charseq></extent>
    <head><charseq START="368" END="374">Lawyers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0020-E13-2" TYPE="PRO">
    <extent><charseq START="432" END="435">They</charseq></extent>
    <head><charseq START="432" END="435">They</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0020-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0020-E14-1" TYPE="NOM">
    <extent><charseq START="489" END="513">Several former colleagues</charseq></extent>
    <head><charseq START="504" END="513">colleagues</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0020-V1" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0020-V1-1">
    <extent><charseq START="88" END="101">chief engineer</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0020-V2" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0020-V2-1">
    <extent><charseq START="227" END="241">500,000 dollars</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0020-T1">
  <timex2_mention ID="SAMPLE_ENG_0020-T1-1">
    <extent><charseq START="106" END="111">Monday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0020-T2">
  <timex2_mention ID="SAMPLE_ENG_0020-T2-1">
    <extent><charseq START="145" END="154">nine years</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0020-T3">
  <timex2_mention ID="SAMPLE_ENG_0020-T3-1">
    <extent><charseq START="360" END="365">August</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0020-T4">
  <timex2_mention ID="SAMPLE_ENG_0020-T4-1">
    <extent><charseq START="420" END="429">last month</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0020-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R1-1">
    <extent><charseq START="45" END="83">Yusuf Dalmere joined Pinecrest Software</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="57">Yusuf Dalmere</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E2-1" ROLE="Arg-2">
      <extent><charseq START="66" END="83">Pinecrest Software</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R2-1">
    <extent><charseq START="115" END="137">The Egyptian programmer</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-2" ROLE="Arg-1">
      <extent><charseq START="115" END="137">The Egyptian programmer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E3-1" ROLE="Arg-2">
      <extent><charseq START="119" END="126">Egyptian</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R3" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R3-1">
    <extent><charseq START="115" END="169">The Egyptian programmer spent nine years at Loomis Data</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-2" ROLE="Arg-1">
      <extent><charseq START="115" END="137">The Egyptian programmer</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E4-1" ROLE="Arg-2">
      <extent><charseq START="159" END="169">Loomis Data</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R4-1">
    <extent><charseq START="172" END="215">Pinecrest
Software, headquartered in Seattle</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E2-2" ROLE="Arg-1">
      <extent><charseq START="172" END="215">Pinecrest
Software, headquartered in Seattle</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E5-1" ROLE="Arg-2">
      <extent><charseq START="209" END="215">Seattle</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R5" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R5-1">
    <extent><charseq START="244" END="284">He will
lead the firm's research division</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-4" ROLE="Arg-1">
      <extent><charseq START="244" END="245">He</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E6-1" ROLE="Arg-2">
      <extent><charseq START="257" END="284">the firm's research division</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R6" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0020-E6" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R6-1">
    <extent><charseq START="257" END="284">the firm's research division</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E6-1" ROLE="Arg-1">
      <extent><charseq START="257" END="284">the firm's research division</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E2-3" ROLE="Arg-2">
      <extent><charseq START="257" END="264">the firm</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R7" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R7-1">
    <extent><charseq START="244" END="312">He will
lead the firm's research division from an office in Vancouver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-4" ROLE="Arg-1">
      <extent><charseq START="244" END="245">He</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E7-1" ROLE="Arg-2">
      <extent><charseq START="291" END="312">an office in Vancouver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R8" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0020-E7" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E8" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R8-1">
    <extent><charseq START="291" END="312">an office in Vancouver</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E7-1" ROLE="Arg-1">
      <extent><charseq START="291" END="312">an office in Vancouver</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E8-1" ROLE="Arg-2">
      <extent><charseq START="304" END="312">Vancouver</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R9-1">
    <extent><charseq START="316" END="323">His wife</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E1-5" ROLE="Arg-1">
      <extent><charseq START="316" END="318">His</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E9-1" ROLE="Arg-2">
      <extent><charseq START="316" END="323">His wife</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R10" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0020-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R10-1">
    <extent><charseq START="329" END="339">their twins</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E10-1" ROLE="Arg-1">
      <extent><charseq START="329" END="333">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E11-1" ROLE="Arg-2">
      <extent><charseq START="329" END="339">their twins</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R11" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0020-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R11-1">
    <extent><charseq START="316" END="355">His wife and their twins moved to Canada</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E9-1" ROLE="Arg-1">
      <extent><charseq START="316" END="323">His wife</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E12-1" ROLE="Arg-2">
      <extent><charseq START="350" END="355">Canada</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R12" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0020-E11" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E12" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R12-1">
    <extent><charseq START="329" END="355">their twins moved to Canada</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E11-1" ROLE="Arg-1">
      <extent><charseq START="329" END="339">their twins</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E12-1" ROLE="Arg-2">
      <extent><charseq START="350" END="355">Canada</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R13" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0020-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E4" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R13-1">
    <extent><charseq START="368" END="390">Lawyers for Loomis
Data</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E13-1" ROLE="Arg-1">
      <extent><charseq START="368" END="390">Lawyers for Loomis
Data</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E4-2" ROLE="Arg-2">
      <extent><charseq START="380" END="390">Loomis
Data</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R14" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0020-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R14-1">
    <extent><charseq START="368" END="418">Lawyers for Loomis
Data met with Dalmere in Seattle</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E13-1" ROLE="Arg-1">
      <extent><charseq START="368" END="390">Lawyers for Loomis
Data</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E5-2" ROLE="Arg-2">
      <extent><charseq START="412" END="418">Seattle</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R15" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0020-E14" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R15-1">
    <extent><charseq START="489" END="552">Several former colleagues were also
hired by the Seattle company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E14-1" ROLE="Arg-1">
      <extent><charseq START="489" END="513">Several former colleagues</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E2-4" ROLE="Arg-2">
      <extent><charseq START="534" END="552">the Seattle company</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0020-R16" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0020-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0020-R16-1">
    <extent><charseq START="534" END="552">the Seattle company</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E2-4" ROLE="Arg-1">
      <extent><charseq START="534" END="552">the Seattle company</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0020-E5-3" ROLE="Arg-2">
      <extent><charseq START="538" END="544">Seattle</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0020-EV1" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0020-V1" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0020-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0020-EV1-1">
    <extent><charseq START="45" END="111">Yusuf Dalmere joined Pinecrest Software as chief engineer on Monday</charseq></extent>
    <ldc_scope><charseq START="45" END="111">Yusuf Dalmere joined Pinecrest Software as chief engineer on Monday</charseq></ldc_scope>
    <anchor><charseq START="59" END="64">joined</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E2-1" ROLE="Entity">
      <extent><charseq START="66" END="83">Pinecrest Software</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E1-1" ROLE="Person">
      <extent><charseq START="45" END="57">Yusuf Dalmere</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-V1-1" ROLE="Position">
      <extent><charseq START="88" END="101">chief engineer</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-T1-1" ROLE="Time-Within">
      <extent><charseq START="106" END="111">Monday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0020-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0020-V2" ROLE="Money"/>
  <event_mention ID="SAMPLE_ENG_0020-EV2-1">
    <extent><charseq START="172" END="241">Pinecrest
Software, headquartered in Seattle, paid him 500,000 dollars</charseq></extent>
    <ldc_scope><charseq START="172" END="241">Pinecrest
Software, headquartered in Seattle, paid him 500,000 dollars</charseq></ldc_scope>
    <anchor><charseq START="218" END="221">paid</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E2-2" ROLE="Giver">
      <extent><charseq START="172" END="215">Pinecrest
Software, headquartered in Seattle</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E1-3" ROLE="Recipient">
      <extent><charseq START="223" END="225">him</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-V2-1" ROLE="Money">
      <extent><charseq START="227" END="241">500,000 dollars</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0020-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E9" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0020-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0020-E12" ROLE="Destination"/>
  <event_argument REFID="SAMPLE_ENG_0020-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0020-EV3-1">
    <extent><charseq START="316" END="365">His wife and their twins moved to Canada in August</charseq></extent>
    <ldc_scope><charseq START="316" END="365">His wife and their twins moved to Canada in August</charseq></ldc_scope>
    <anchor><charseq START="341" END="345">moved</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E9-1" ROLE="Artifact">
      <extent><charseq START="316" END="323">His wife</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E11-1" ROLE="Artifact">
      <extent><charseq START="329" END="339">their twins</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E12-1" ROLE="Destination">
      <extent><charseq START="350" END="355">Canada</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-T3-1" ROLE="Time-Within">
      <extent><charseq START="360" END="365">August</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0020-EV4" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E13" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0020-E5" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0020-T4" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0020-EV4-1">
    <extent><charseq START="368" END="429">Lawyers for Loomis
Data met with Dalmere in Seattle last month</charseq></extent>
    <ldc_scope><charseq START="368" END="429">Lawyers for Loomis
Data met with Dalmere in Seattle last month</charseq></ldc_scope>
    <anchor><charseq START="392" END="394">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E13-1" ROLE="Entity">
      <extent><charseq START="368" END="390">Lawyers for Loomis
Data</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E1-6" ROLE="Entity">
      <extent><charseq START="401" END="407">Dalmere</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E5-2" ROLE="Place">
      <extent><charseq START="412" END="418">Seattle</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-T4-1" ROLE="Time-Within">
      <extent><charseq START="420" END="429">last month</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0020-EV5" TYPE="Personnel" SUBTYPE="End-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E1" ROLE="Person"/>
  <event_mention ID="SAMPLE_ENG_0020-EV5-1">
    <extent><charseq START="448" END="486">he copied
secret designs before leaving</charseq></extent>
    <ldc_scope><charseq START="432" END="486">They claim that he copied
secret designs before leaving</charseq></ldc_scope>
    <anchor><charseq START="480" END="486">leaving</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E1-7" ROLE="Person">
      <extent><charseq START="448" END="449">he</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0020-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0020-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0020-E14" ROLE="Person"/>
  <event_mention ID="SAMPLE_ENG_0020-EV6-1">
    <extent><charseq START="489" END="552">Several former colleagues were also
hired by the Seattle company</charseq></extent>
    <ldc_scope><charseq START="489" END="552">Several former colleagues were also
hired by the Seattle company</charseq></ldc_scope>
    <anchor><charseq START="525" END="529">hired</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E2-4" ROLE="Entity">
      <extent><charseq START="534" END="552">the Seattle company</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0020-E14-1" ROLE="Person">
      <extent><charseq START="489" END="513">Several former colleagues</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
