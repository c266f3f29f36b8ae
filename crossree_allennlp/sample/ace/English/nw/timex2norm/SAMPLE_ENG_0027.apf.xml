<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
<source_file URI="SAMPLE_ENG_0027.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
<document DOCID="SAMPLE_ENG_0027">
<entity ID="SAMPLE_ENG_0027-E1" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E1-1" TYPE="NOM">
    <extent><charseq START="45" END="70">Executives of Harlow Grain</charseq></extent>
    <head><charseq START="45" END="54">Executives</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E2" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E2-1" TYPE="NAM">
    <extent><charseq START="59" END="70">Harlow Grain</charseq></extent>
    <head><charseq START="59" END="70">Harlow Grain</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E2-2" TYPE="NOM">
    <extent><charseq START="117" END="138">The Argentine exporter</charseq></extent>
    <head><charseq START="131" END="138">exporter</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E2-3" TYPE="PRO">
    <extent><charseq START="155" END="157">its</charseq></extent>
    <head><charseq START="155" END="157">its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E2-4" TYPE="PRO">
    <extent><charseq START="173" END="175">Its</charseq></extent>
    <head><charseq START="173" END="175">Its</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E2-5" TYPE="NOM">
    <extent><charseq START="251" END="258">The firm</charseq></extent>
    <head><charseq START="255" END="258">firm</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E2-6" TYPE="NAM">
    <extent><charseq START="512" END="523">Harlow Grain</charseq></extent>
    <head><charseq START="512" END="523">Harlow Grain</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E3" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E3-1" TYPE="NAM">
    <extent><charseq START="76" END="83">Japanese</charseq></extent>
    <head><charseq START="76" END="83">Japanese</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E3-2" TYPE="NAM">
    <extent><charseq START="283" END="287">Japan</charseq></extent>
    <head><charseq START="283" END="287">Japan</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E4" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E4-1" TYPE="NOM">
    <extent><charseq START="76" END="93">Japanese investors</charseq></extent>
    <head><charseq START="85" END="93">investors</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E5" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E5-1" TYPE="NAM">
    <extent><charseq START="98" END="102">Tokyo</charseq></extent>
    <head><charseq START="98" END="102">Tokyo</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E6" TYPE="GPE" SUBTYPE="Nation" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E6-1" TYPE="NAM">
    <extent><charseq START="121" END="129">Argentine</charseq></extent>
    <head><charseq START="121" END="129">Argentine</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E7" TYPE="VEH" SUBTYPE="Water" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E7-1" TYPE="NOM">
    <extent><charseq START="155" END="169">its aging ships</charseq></extent>
    <head><charseq START="165" END="169">ships</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E8" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E8-1" TYPE="NOM">
    <extent><charseq START="173" END="188">Its shipping arm</charseq></extent>
    <head><charseq START="186" END="188">arm</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E9" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E9-1" TYPE="NAM">
    <extent><charseq START="226" END="238">Kitsune Trust</charseq></extent>
    <head><charseq START="226" END="238">Kitsune Trust</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E9-2" TYPE="NAM">
    <extent><charseq START="432" END="444">Kitsune Trust</charseq></extent>
    <head><charseq START="432" END="444">Kitsune Trust</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E9-3" TYPE="NOM">
    <extent><charseq START="447" END="463">a lender in Osaka</charseq></extent>
    <head><charseq START="449" END="454">lender</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E9-4" TYPE="PRO">
    <extent><charseq START="490" END="492">Its</charseq></extent>
    <head><charseq START="490" END="492">Its</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E10" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E10-1" TYPE="NOM">
    <extent><charseq START="251" END="269">The firm's chairman</charseq></extent>
    <head><charseq START="262" END="269">chairman</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E10-2" TYPE="PRO">
    <extent><charseq START="294" END="296">his</charseq></extent>
    <head><charseq START="294" END="296">his</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E11-1" TYPE="NOM">
    <extent><charseq START="294" END="305">his daughter</charseq></extent>
    <head><charseq START="298" END="305">daughter</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E12" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E12-1" TYPE="NOM">
    <extent><charseq START="308" END="314">Dockers</charseq></extent>
    <head><charseq START="308" END="314">Dockers</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E12-2" TYPE="PRO">
    <extent><charseq START="395" END="399">their</charseq></extent>
    <head><charseq START="395" END="399">their</charseq></head>
  </entity_mention>
  <entity_mention ID="SAMPLE_ENG_0027-E12-3" TYPE="PRO">
    <extent><charseq START="412" END="415">they</charseq></extent>
    <head><charseq START="412" END="415">they</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E13" TYPE="FAC" SUBTYPE="Building-Grounds" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E13-1" TYPE="NOM">
    <extent><charseq START="332" END="356">a terminal in Puerto Alvo</charseq></extent>
    <head><charseq START="334" END="341">terminal</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E14" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E14-1" TYPE="NAM">
    <extent><charseq START="346" END="356">Puerto Alvo</charseq></extent>
    <head><charseq START="346" END="356">Puerto Alvo</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E15" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E15-1" TYPE="NOM">
    <extent><charseq START="377" END="405">A spokeswoman for their union</charseq></extent>
    <head><charseq START="379" END="389">spokeswoman</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E16" TYPE="ORG" SUBTYPE="Non-Governmental" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E16-1" TYPE="NOM">
    <extent><charseq START="395" END="405">their union</charseq></extent>
    <head><charseq START="401" END="405">union</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E17" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E17-1" TYPE="NAM">
    <extent><charseq START="459" END="463">Osaka</charseq></extent>
    <head><charseq START="459" END="463">Osaka</charseq></head>
  </entity_mention>
</entity>
<entity ID="SAMPLE_ENG_0027-E18" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
  <entity_mention ID="SAMPLE_ENG_0027-E18-1" TYPE="NOM">
    <extent><charseq START="490" END="500">Its analyst</charseq></extent>
    <head><charseq START="494" END="500">analyst</charseq></head>
  </entity_mention>
</entity>
<value ID="SAMPLE_ENG_0027-V1" TYPE="Numeric" SUBTYPE="Money">
  <value_mention ID="SAMPLE_ENG_0027-V1-1">
    <extent><charseq START="199" END="219">eight million dollars</charseq></extent>
  </value_mention>
</value>
<value ID="SAMPLE_ENG_0027-V2" TYPE="Job-Title">
  <value_mention ID="SAMPLE_ENG_0027-V2-1">
    <extent><charseq START="528" END="537">controller</charseq></extent>
  </value_mention>
</value>
<timex2 ID="SAMPLE_ENG_0027-T1">
  <timex2_mention ID="SAMPLE_ENG_0027-T1-1">
    <extent><charseq START="107" END="114">Thursday</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0027-T2">
  <timex2_mention ID="SAMPLE_ENG_0027-T2-1">
    <extent><charseq START="240" END="248">last year</charseq></extent>
  </timex2_mention>
</timex2>
<timex2 ID="SAMPLE_ENG_0027-T3">
  <timex2_mention ID="SAMPLE_ENG_0027-T3-1">
    <extent><charseq START="542" END="550">September</charseq></extent>
  </timex2_mention>
</timex2>
<relation ID="SAMPLE_ENG_0027-R1" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0027-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R1-1">
    <extent><charseq START="45" END="70">Executives of Harlow Grain</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="70">Executives of Harlow Grain</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-1" ROLE="Arg-2">
      <extent><charseq START="59" END="70">Harlow Grain</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R2" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
  <relation_argument REFID="SAMPLE_ENG_0027-E4" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R2-1">
    <extent><charseq START="76" END="93">Japanese investors</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E4-1" ROLE="Arg-1">
      <extent><charseq START="76" END="93">Japanese investors</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E3-1" ROLE="Arg-2">
      <extent><charseq START="76" END="83">Japanese</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R3" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0027-E1" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E5" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R3-1">
    <extent><charseq START="45" END="102">Executives of Harlow Grain met Japanese investors in Tokyo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E1-1" ROLE="Arg-1">
      <extent><charseq START="45" END="70">Executives of Harlow Grain</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E5-1" ROLE="Arg-2">
      <extent><charseq START="98" END="102">Tokyo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R4" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E6" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R4-1">
    <extent><charseq START="117" END="138">The Argentine exporter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-2" ROLE="Arg-1">
      <extent><charseq START="117" END="138">The Argentine exporter</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E6-1" ROLE="Arg-2">
      <extent><charseq START="121" END="129">Argentine</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E7" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R5-1">
    <extent><charseq START="155" END="169">its aging ships</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-3" ROLE="Arg-1">
      <extent><charseq START="155" END="157">its</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E7-1" ROLE="Arg-2">
      <extent><charseq START="155" END="169">its aging ships</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R6" TYPE="PART-WHOLE" SUBTYPE="Subsidiary">
  <relation_argument REFID="SAMPLE_ENG_0027-E8" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R6-1">
    <extent><charseq START="173" END="188">Its shipping arm</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E8-1" ROLE="Arg-1">
      <extent><charseq START="173" END="188">Its shipping arm</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-4" ROLE="Arg-2">
      <extent><charseq START="173" END="175">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0027-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R7-1">
    <extent><charseq START="251" END="269">The firm's chairman</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E10-1" ROLE="Arg-1">
      <extent><charseq START="251" END="269">The firm's chairman</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-5" ROLE="Arg-2">
      <extent><charseq START="251" END="258">The firm</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R8" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0027-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E3" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R8-1">
    <extent><charseq START="251" END="287">The firm's chairman traveled to Japan</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E10-1" ROLE="Arg-1">
      <extent><charseq START="251" END="269">The firm's chairman</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E3-2" ROLE="Arg-2">
      <extent><charseq START="283" END="287">Japan</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R9" TYPE="PER-SOC" SUBTYPE="Family">
  <relation_argument REFID="SAMPLE_ENG_0027-E10" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E11" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R9-1">
    <extent><charseq START="294" END="305">his daughter</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E10-2" ROLE="Arg-1">
      <extent><charseq START="294" END="296">his</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E11-1" ROLE="Arg-2">
      <extent><charseq START="294" END="305">his daughter</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R10" TYPE="PHYS" SUBTYPE="Located">
  <relation_argument REFID="SAMPLE_ENG_0027-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E13" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R10-1">
    <extent><charseq START="308" END="356">Dockers demonstrated at a terminal in Puerto Alvo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E12-1" ROLE="Arg-1">
      <extent><charseq START="308" END="314">Dockers</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E13-1" ROLE="Arg-2">
      <extent><charseq START="332" END="356">a terminal in Puerto Alvo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R11" TYPE="PART-WHOLE" SUBTYPE="Geographical">
  <relation_argument REFID="SAMPLE_ENG_0027-E13" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E14" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R11-1">
    <extent><charseq START="332" END="356">a terminal in Puerto Alvo</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E13-1" ROLE="Arg-1">
      <extent><charseq START="332" END="356">a terminal in Puerto Alvo</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E14-1" ROLE="Arg-2">
      <extent><charseq START="346" END="356">Puerto Alvo</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R12" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0027-E15" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R12-1">
    <extent><charseq START="377" END="405">A spokeswoman for their union</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E15-1" ROLE="Arg-1">
      <extent><charseq START="377" END="405">A spokeswoman for their union</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E16-1" ROLE="Arg-2">
      <extent><charseq START="395" END="405">their union</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R13" TYPE="ORG-AFF" SUBTYPE="Membership">
  <relation_argument REFID="SAMPLE_ENG_0027-E12" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E16" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R13-1">
    <extent><charseq START="395" END="405">their union</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E12-2" ROLE="Arg-1">
      <extent><charseq START="395" END="399">their</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E16-1" ROLE="Arg-2">
      <extent><charseq START="395" END="405">their union</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R14" TYPE="GEN-AFF" SUBTYPE="Org-Location">
  <relation_argument REFID="SAMPLE_ENG_0027-E9" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E17" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R14-1">
    <extent><charseq START="447" END="463">a lender in Osaka</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E9-3" ROLE="Arg-1">
      <extent><charseq START="447" END="463">a lender in Osaka</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E17-1" ROLE="Arg-2">
      <extent><charseq START="459" END="463">Osaka</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R15" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0027-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E9" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R15-1">
    <extent><charseq START="490" END="500">Its analyst</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E18-1" ROLE="Arg-1">
      <extent><charseq START="490" END="500">Its analyst</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E9-4" ROLE="Arg-2">
      <extent><charseq START="490" END="492">Its</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<relation ID="SAMPLE_ENG_0027-R16" TYPE="ORG-AFF" SUBTYPE="Employment">
  <relation_argument REFID="SAMPLE_ENG_0027-E18" ROLE="Arg-1"/>
  <relation_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Arg-2"/>
  <relation_mention ID="SAMPLE_ENG_0027-R16-1">
    <extent><charseq START="490" END="523">Its analyst will join
Harlow Grain</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E18-1" ROLE="Arg-1">
      <extent><charseq START="490" END="500">Its analyst</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_ENG_0027-E2-6" ROLE="Arg-2">
      <extent><charseq START="512" END="523">Harlow Grain</charseq></extent>
    </relation_mention_argument>
  </relation_mention>
</relation>
<event ID="SAMPLE_ENG_0027-EV1" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0027-E1" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0027-E4" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0027-E5" ROLE="Place"/>
  <event_argument REFID="SAMPLE_ENG_0027-T1" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0027-EV1-1">
    <extent><charseq START="45" END="114">Executives of Harlow Grain met Japanese investors in Tokyo on
Thursday</charseq></extent>
    <ldc_scope><charseq START="45" END="114">Executives of Harlow Grain met Japanese investors in Tokyo on
Thursday</charseq></ldc_scope>
    <anchor><charseq START="72" END="74">met</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E1-1" ROLE="Entity">
      <extent><charseq START="45" END="70">Executives of Harlow Grain</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E4-1" ROLE="Entity">
      <extent><charseq START="76" END="93">Japanese investors</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E5-1" ROLE="Place">
      <extent><charseq START="98" END="102">Tokyo</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-T1-1" ROLE="Time-Within">
      <extent><charseq START="107" END="114">Thursday</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0027-EV2" TYPE="Transaction" SUBTYPE="Transfer-Money" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0027-E9" ROLE="Giver"/>
  <event_argument REFID="SAMPLE_ENG_0027-E8" ROLE="Recipient"/>
  <event_argument REFID="SAMPLE_ENG_0027-V1" ROLE="Money"/>
  <event_argument REFID="SAMPLE_ENG_0027-T2" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0027-EV2-1">
    <extent><charseq START="173" END="248">Its shipping arm borrowed eight million dollars from Kitsune Trust
last year</charseq></extent>
    <ldc_scope><charseq START="173" END="248">Its shipping arm borrowed eight million dollars from Kitsune Trust
last year</charseq></ldc_scope>
    <anchor><charseq START="190" END="197">borrowed</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E9-1" ROLE="Giver">
      <extent><charseq START="226" END="238">Kitsune Trust</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E8-1" ROLE="Recipient">
      <extent><charseq START="173" END="188">Its shipping arm</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-V1-1" ROLE="Money">
      <extent><charseq START="199" END="219">eight million dollars</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-T2-1" ROLE="Time-Within">
      <extent><charseq START="240" END="248">last year</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0027-EV3" TYPE="Movement" SUBTYPE="Transport" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0027-E10" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0027-E11" ROLE="Artifact"/>
  <event_argument REFID="SAMPLE_ENG_0027-E3" ROLE="Destination"/>
  <event_mention ID="SAMPLE_ENG_0027-EV3-1">
    <extent><charseq START="251" END="305">The firm's chairman traveled to Japan with his daughter</charseq></extent>
    <ldc_scope><charseq START="251" END="305">The firm's chairman traveled to Japan with his daughter</charseq></ldc_scope>
    <anchor><charseq START="271" END="278">traveled</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E10-1" ROLE="Artifact">
      <extent><charseq START="251" END="269">The firm's chairman</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E11-1" ROLE="Artifact">
      <extent><charseq START="294" END="305">his daughter</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E3-2" ROLE="Destination">
      <extent><charseq START="283" END="287">Japan</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0027-EV4" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_argument REFID="SAMPLE_ENG_0027-E12" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0027-E13" ROLE="Place"/>
  <event_mention ID="SAMPLE_ENG_0027-EV4-1">
    <extent><charseq START="308" END="356">Dockers demonstrated at a terminal in Puerto Alvo</charseq></extent>
    <ldc_scope><charseq START="308" END="373">Dockers demonstrated at a terminal in Puerto Alvo during the talks</charseq></ldc_scope>
    <anchor><charseq START="316" END="327">demonstrated</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E12-1" ROLE="Entity">
      <extent><charseq START="308" END="314">Dockers</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E13-1" ROLE="Place">
      <extent><charseq START="332" END="356">a terminal in Puerto Alvo</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0027-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
  <event_mention ID="SAMPLE_ENG_0027-EV5-1">
    <extent><charseq START="369" END="373">talks</charseq></extent>
    <ldc_scope><charseq START="308" END="373">Dockers demonstrated at a terminal in Puerto Alvo during the talks</charseq></ldc_scope>
    <anchor><charseq START="369" END="373">talks</charseq></anchor>
  </event_mention>
</event>
<event ID="SAMPLE_ENG_0027-EV6" TYPE="Personnel" SUBTYPE="Start-Position" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
  <event_argument REFID="SAMPLE_ENG_0027-E2" ROLE="Entity"/>
  <event_argument REFID="SAMPLE_ENG_0027-E18" ROLE="Person"/>
  <event_argument REFID="SAMPLE_ENG_0027-V2" ROLE="Position"/>
  <event_argument REFID="SAMPLE_ENG_0027-T3" ROLE="Time-Within"/>
  <event_mention ID="SAMPLE_ENG_0027-EV6-1">
    <extent><charseq START="490" END="550">Its analyst will join
Harlow Grain as controller in September</charseq></extent>
    <ldc_scope><charseq START="490" END="550">Its analyst will join
Harlow Grain as controller in September</charseq></ldc_scope>
    <anchor><charseq START="507" END="510">join</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E2-6" ROLE="Entity">
      <extent><charseq START="512" END="523">Harlow Grain</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-E18-1" ROLE="Person">
      <extent><charseq START="490" END="500">Its analyst</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-V2-1" ROLE="Position">
      <extent><charseq START="528" END="537">controller</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_ENG_0027-T3-1" ROLE="Time-Within">
      <extent><charseq START="542" END="550">September</charseq></extent>
    </event_mention_argument>
  </event_mention>
</event>
</document>
</source_file>
