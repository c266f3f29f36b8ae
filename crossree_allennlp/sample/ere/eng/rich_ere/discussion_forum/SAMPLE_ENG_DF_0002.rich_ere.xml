<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_DF_0002" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="14" length="10">
        <mention_text>tin_kettle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="72" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="77" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="FAC" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="92" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="104" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="154" length="10">
        <mention_text>VelmoraFan</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="PRO" source="SAMPLE_ENG_DF_0002" offset="206" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="PRO" source="SAMPLE_ENG_DF_0002" offset="270" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="219" length="14">
        <mention_text>the insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="223" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="FAC" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="243" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="255" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="276" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="294" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="331" length="10">
        <mention_text>mossy_oak7</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="PRO" source="SAMPLE_ENG_DF_0002" offset="383" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="394" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="422" length="14">
        <mention_text>federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="430" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="446" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="487" length="7">
        <mention_text>quill42</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="PRO" source="SAMPLE_ENG_DF_0002" offset="582" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_DF_0002" offset="544" length="10">
        <mention_text>detectives</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0002" offset="544" length="10">detectives</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="564" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="588" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="GPE" specificity="specific">
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_DF_0002" offset="605" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-14" source="SAMPLE_ENG_DF_0002" offset="406" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="84" length="4">died</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="victim" realis="true">five miners</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">the railway station</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="234" length="8">attacked</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="attacker" realis="true">the insurgents</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="target" realis="true">the railway station</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="272" length="3">met</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-8" role="entity" realis="true">I</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-10" role="place" realis="true">Karvessa</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="385" length="5">drove</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-12" role="person" realis="true">I</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="destination" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-14" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="437" length="8">arrested</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="agent" realis="true">federal agents</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="person" realis="true">Tavin Brelloway</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="555" length="8">arrested</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-18" role="agent" realis="true">detectives</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-19" role="person" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0002" offset="584" length="3">met</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-20" role="entity" realis="true">I</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-21" role="entity" realis="true">Kesh Arlovane</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-22" role="place" realis="true">Brannick</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
