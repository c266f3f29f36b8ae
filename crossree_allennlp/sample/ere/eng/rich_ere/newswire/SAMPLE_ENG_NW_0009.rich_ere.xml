<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0009" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="68" length="7">
        <mention_text>raiders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="68" length="7">raiders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="85" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="89" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="98" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="170" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="136" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="194" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="211" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="227" length="17">
        <mention_text>Several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="235" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="FAC" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="262" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="270" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="287" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="292" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="312" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="483" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="328" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="445" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="ORG" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="338" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0009" offset="377" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="402" length="10">
        <mention_text>Masked men</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="409" length="3">men</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="422" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="434" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0009" offset="465" length="9">
        <mention_text>Militants</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0009" offset="465" length="9">Militants</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-1" source="SAMPLE_ENG_NW_0009" offset="57" length="9" type="time">Wednesday</filler>
    <filler id="f-5" source="SAMPLE_ENG_NW_0009" offset="122" length="10" type="money">400 crowns</filler>
    <filler id="f-7" source="SAMPLE_ENG_NW_0009" offset="153" length="6" type="time">Friday</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0009" offset="457" length="6" type="time">Monday</filler>
    <filler id="f-24" source="SAMPLE_ENG_NW_0009" offset="501" length="15" type="weapon">heavy artillery</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-11" role="entity">Several villagers</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-12" role="loc">the old market</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-19" role="entity">the railway station</rel_arg1>
        <rel_arg2 entity_id="ent-11" entity_mention_id="m-20" role="loc">Karvessa</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="76" length="5">fired</trigger>
        <em_arg filler_id="f-1" role="time" realis="true">Wednesday</em_arg>
        <em_arg entity_id="ent-1" entity_mention_id="m-2" role="attacker" realis="true">raiders</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-3" role="target" realis="true">two farmers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="114" length="7">donated</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="giver" realis="true">Tavin Brelloway</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">400 crowns</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-6" role="recipient" realis="true">Tessary Mills</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="186" length="4">flew</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-8" role="person" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-9" role="destination" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="206" length="4">meet</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-8" role="entity" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-10" role="entity" realis="true">Doran Quellick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="250" length="6">killed</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-11" role="victim" realis="true">Several villagers</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-12" role="place" realis="true">the old market</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="302" length="4">fled</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-13" role="person" realis="true">Many residents</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-14" role="origin" realis="true">Port Ashvale</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="destination" realis="true">Karvessa</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="368" length="5">death</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-17" role="victim" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="413" length="8">attacked</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-18" role="attacker" realis="true">Masked men</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-19" role="target" realis="true">the railway station</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-20" role="place" realis="true">Karvessa</em_arg>
        <em_arg filler_id="f-21" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0009" offset="475" length="7">shelled</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-22" role="attacker" realis="true">Militants</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-23" role="target" realis="true">Port Ashvale</em_arg>
        <em_arg filler_id="f-24" role="instrument" realis="true">heavy artillery</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
