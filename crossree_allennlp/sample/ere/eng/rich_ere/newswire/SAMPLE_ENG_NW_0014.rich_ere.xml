<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0014" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="54" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="97" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="77" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="134" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="413" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="172" length="13">
        <mention_text>Border guards</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="179" length="6">guards</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="195" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="212" length="7">
        <mention_text>Tolvany</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="221" length="6">
        <mention_text>Rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="221" length="6">Rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="254" length="13">
        <mention_text>three drivers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="260" length="7">drivers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="FAC" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="291" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="295" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="310" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="315" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="ORG" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="326" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="344" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="381" length="8">
        <mention_text>Officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="381" length="8">Officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_NW_0014" offset="397" length="12">
        <mention_text>the director</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0014" offset="401" length="8">director</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-23" noun_type="NAM" source="SAMPLE_ENG_NW_0014" offset="444" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_ENG_NW_0014" offset="89" length="6" type="time">Monday</filler>
    <filler id="f-5" source="SAMPLE_ENG_NW_0014" offset="120" length="10" type="money">400 crowns</filler>
    <filler id="f-7" source="SAMPLE_ENG_NW_0014" offset="155" length="6" type="time">Sunday</filler>
    <filler id="f-12" source="SAMPLE_ENG_NW_0014" offset="237" length="5" type="vehicle">a bus</filler>
    <filler id="f-18" source="SAMPLE_ENG_NW_0014" offset="359" length="11" type="money">9000 crowns</filler>
    <filler id="f-22" source="SAMPLE_ENG_NW_0014" offset="435" length="7" type="crime">bribery</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-5" entity_mention_id="m-9" role="entity">Kesh Arlovane</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-10" role="loc">Tolvany</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-14" entity_mention_id="m-20" role="leader">the director</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-21" role="entity">Ombrel University</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="69" length="4">died</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="victim" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="place" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="112" length="7">donated</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-4" role="giver" realis="true">Joren Maltwick</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">400 crowns</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-6" role="recipient" realis="true">Ombrel University</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="186" length="8">arrested</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-8" role="agent" realis="true">Border guards</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-9" role="person" realis="true">Kesh Arlovane</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-10" role="place" realis="true">Tolvany</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="228" length="8">ambushed</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-11" role="attacker" realis="true">Rebels</em_arg>
        <em_arg filler_id="f-12" role="target" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="247" length="6">killed</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-11" role="agent" realis="true">Rebels</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-13" role="victim" realis="true">three drivers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="281" length="6">attack</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-14" role="target" realis="true">the airport</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="303" length="6">killed</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-15" role="victim" realis="true">many residents</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="339" length="4">paid</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-16" role="giver" realis="true">Quorvel Bank</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-17" role="recipient" realis="true">Doran Quellick</em_arg>
        <em_arg filler_id="f-18" role="money" realis="true">9000 crowns</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0014" offset="390" length="6">jailed</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-19" role="agent" realis="true">Officers</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-20" role="person" realis="true">the director</em_arg>
        <em_arg filler_id="f-22" role="crime" realis="true">bribery</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
