<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0015" source_type="newswire">
  <entities>
    <entity id="ent-1" type="ORG" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="54" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="91" length="13">
        <mention_text>Nessa Korvane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="106" length="8">
        <mention_text>Soldiers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="106" length="8">Soldiers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="125" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="133" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="FAC" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="148" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="160" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="187" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="216" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="221" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="231" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="241" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="246" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="281" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="309" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="335" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="355" length="10">
        <mention_text>Masked men</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="362" length="3">men</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="GPE" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="374" length="7">
        <mention_text>Tolvany</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="405" length="11">
        <mention_text>A warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="407" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="GPE" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0015" offset="420" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="442" length="13">
        <mention_text>Three drivers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="448" length="7">drivers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-18" type="FAC" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0015" offset="473" length="10">
        <mention_text>the bridge</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0015" offset="477" length="6">bridge</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-6" source="SAMPLE_ENG_NW_0015" offset="171" length="5" type="vehicle">a bus</filler>
    <filler id="f-11" source="SAMPLE_ENG_NW_0015" offset="265" length="10" type="money">2000 euros</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0015" offset="347" length="6" type="time">Monday</filler>
    <filler id="f-18" source="SAMPLE_ENG_NW_0015" offset="387" length="7" type="weapon">mortars</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-13" role="entity">Doran Quellick</rel_arg1>
        <rel_arg2 entity_id="ent-12" entity_mention_id="m-14" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-19" role="entity">A warehouse</rel_arg1>
        <rel_arg2 entity_id="ent-16" entity_mention_id="m-20" role="loc">Karvessa</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-17" entity_mention_id="m-21" role="entity">Three drivers</rel_arg1>
        <rel_arg2 entity_id="ent-18" entity_mention_id="m-22" role="loc">the bridge</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="82" length="5">death</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="victim" realis="true">Nessa Korvane</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="115" length="9">evacuated</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="agent" realis="true">Soldiers</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="person" realis="true">several villagers</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-5" role="origin" realis="true">the railway station</em_arg>
        <em_arg filler_id="f-6" role="instrument" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="205" length="5">talks</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="entity" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="entity" realis="true">five miners</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="place" realis="true">Brannick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="256" length="8">borrowed</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-10" role="recipient" realis="true">Many residents</em_arg>
        <em_arg filler_id="f-11" role="money" realis="true">2000 euros</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="giver" realis="true">Ombrel University</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="324" length="7">arrived</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-13" role="person" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-14" role="destination" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-15" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="366" length="7">shelled</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-16" role="attacker" realis="true">Masked men</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-17" role="target" realis="true">Tolvany</em_arg>
        <em_arg filler_id="f-18" role="instrument" realis="true">mortars</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0015" offset="461" length="6">killed</trigger>
        <em_arg entity_id="ent-17" entity_mention_id="m-21" role="victim" realis="true">Three drivers</em_arg>
        <em_arg entity_id="ent-18" entity_mention_id="m-22" role="place" realis="true">the bridge</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
