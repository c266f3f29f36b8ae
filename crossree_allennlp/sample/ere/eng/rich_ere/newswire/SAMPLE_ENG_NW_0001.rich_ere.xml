<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0001" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="54" length="6">
        <mention_text>Rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="54" length="6">Rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="78" length="8">
        <mention_text>soldiers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="78" length="8">soldiers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="FAC" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="111" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="119" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="133" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="138" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="169" length="13">
        <mention_text>Nessa Korvane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="193" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="201" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="214" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="225" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="239" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="275" length="14">
        <mention_text>The insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="279" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="298" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="414" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="333" length="12">
        <mention_text>A checkpoint</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="335" length="10">checkpoint</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="360" length="6">
        <mention_text>rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="360" length="6">rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="377" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="382" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="GPE" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0001" offset="402" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="428" length="6">
        <mention_text>Gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="428" length="6">Gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0001" offset="461" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0001" offset="465" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_ENG_NW_0001" offset="90" length="6" type="time">Monday</filler>
    <filler id="f-11" source="SAMPLE_ENG_NW_0001" offset="254" length="10" type="money">75 dollars</filler>
    <filler id="f-14" source="SAMPLE_ENG_NW_0001" offset="316" length="15" type="weapon">heavy artillery</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0001" offset="444" length="5" type="vehicle">a bus</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="resident">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-7" role="per">several villagers</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-8" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="66" length="8">detained</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Rebels</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="agent" realis="true">soldiers</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="101" length="6">attack</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="target" realis="true">the old market</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="126" length="6">killed</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="victim" realis="true">five miners</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="159" length="6">arrest</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="person" realis="true">Nessa Korvane</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="234" length="4">paid</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="giver" realis="true">Nordavex</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-10" role="recipient" realis="true">Doran Quellick</em_arg>
        <em_arg filler_id="f-11" role="money" realis="true">75 dollars</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="290" length="7">shelled</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="attacker" realis="true">The insurgents</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-13" role="target" realis="true">Port Ashvale</em_arg>
        <em_arg filler_id="f-14" role="instrument" realis="true">heavy artillery</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="350" length="6">bombed</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="target" realis="true">A checkpoint</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-16" role="attacker" realis="true">rebels</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="392" length="4">fled</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-17" role="person" realis="true">Many residents</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-18" role="origin" realis="true">Brannick</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-19" role="destination" realis="true">Port Ashvale</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="435" length="8">ambushed</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-20" role="attacker" realis="true">Gunmen</em_arg>
        <em_arg filler_id="f-21" role="target" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-10">
      <event_mention id="em-10" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0001" offset="454" length="6">killed</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-20" role="agent" realis="true">Gunmen</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-22" role="victim" realis="true">two farmers</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
