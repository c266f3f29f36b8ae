<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0013" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="54" length="14">
        <mention_text>The insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="58" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="105" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="110" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="121" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="153" length="13">
        <mention_text>local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="159" length="7">traders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="170" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="189" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="207" length="15">
        <mention_text>the former head</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="218" length="4">head</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="226" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="271" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="247" length="13">
        <mention_text>Nessa Korvane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="293" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="313" length="13">
        <mention_text>Border guards</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="320" length="6">guards</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="336" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="GPE" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0013" offset="352" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="361" length="8">
        <mention_text>Officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="361" length="8">Officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="380" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="388" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="403" length="11">
        <mention_text>a warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="405" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="445" length="15">
        <mention_text>armed smugglers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="451" length="9">smugglers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-18" type="PER" specificity="specific">
      <entity_mention id="m-23" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="470" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="475" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-19" type="PER" specificity="specific">
      <entity_mention id="m-24" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="483" length="17">
        <mention_text>Several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="491" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-20" type="FAC" specificity="specific">
      <entity_mention id="m-25" noun_type="NOM" source="SAMPLE_ENG_NW_0013" offset="518" length="10">
        <mention_text>the bridge</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0013" offset="522" length="6">bridge</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-2" source="SAMPLE_ENG_NW_0013" offset="78" length="15" type="vehicle">an armoured van</filler>
    <filler id="f-10" source="SAMPLE_ENG_NW_0013" offset="238" length="7" type="time">Tuesday</filler>
    <filler id="f-20" source="SAMPLE_ENG_NW_0013" offset="418" length="5" type="vehicle">a bus</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0013" offset="437" length="6" type="time">Monday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-8" role="leader">the former head</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-9" role="entity">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-11" role="employeemember">Nessa Korvane</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-12" role="org">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="resident">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-11" role="per">Nessa Korvane</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-13" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-12" entity_mention_id="m-15" role="entity">Mirel Oskaby</rel_arg1>
        <rel_arg2 entity_id="ent-13" entity_mention_id="m-16" role="loc">Velmora</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-5" type="physical" subtype="locatednear">
      <relation_mention id="relm-5" realis="true">
        <rel_arg1 entity_id="ent-19" entity_mention_id="m-24" role="entity">Several villagers</rel_arg1>
        <rel_arg2 entity_id="ent-20" entity_mention_id="m-25" role="loc">the bridge</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="69" length="8">ambushed</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="attacker" realis="true">The insurgents</em_arg>
        <em_arg filler_id="f-2" role="target" realis="true">an armoured van</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="98" length="6">killed</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">The insurgents</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-3" role="victim" realis="true">many residents</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="142" length="5">talks</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="entity" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="entity" realis="true">local traders</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="place" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="203" length="3">met</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="entity" realis="true">Kesh Arlovane</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="entity" realis="true">the former head</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="327" length="8">arrested</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="agent" realis="true">Border guards</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="person" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-16" role="place" realis="true">Velmora</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="370" length="9">evacuated</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-17" role="agent" realis="true">Officers</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-18" role="person" realis="true">several villagers</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-19" role="origin" realis="true">a warehouse</em_arg>
        <em_arg filler_id="f-20" role="instrument" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="461" length="5">fired</trigger>
        <em_arg filler_id="f-21" role="time" realis="true">Monday</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-22" role="attacker" realis="true">armed smugglers</em_arg>
        <em_arg entity_id="ent-18" entity_mention_id="m-23" role="target" realis="true">five miners</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0013" offset="506" length="6">killed</trigger>
        <em_arg entity_id="ent-19" entity_mention_id="m-24" role="victim" realis="true">Several villagers</em_arg>
        <em_arg entity_id="ent-20" entity_mention_id="m-25" role="place" realis="true">the bridge</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
