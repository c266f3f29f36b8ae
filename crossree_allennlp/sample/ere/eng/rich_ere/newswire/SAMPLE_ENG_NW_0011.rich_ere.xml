<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0011" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="54" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="344" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="71" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="414" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="FAC" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="92" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="104" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="113" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="150" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="217" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="400" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="179" length="13">
        <mention_text>Border guards</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="186" length="6">guards</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="200" length="13">
        <mention_text>the president</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="204" length="9">president</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="FAC" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="250" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="258" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="272" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="277" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="297" length="11">
        <mention_text>Two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="301" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="319" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="GPE" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="335" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="SAMPLE_ENG_NW_0011" offset="473" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="441" length="6">
        <mention_text>Gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="441" length="6">Gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="FAC" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0011" offset="457" length="12">
        <mention_text>a checkpoint</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0011" offset="459" length="10">checkpoint</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-5" source="SAMPLE_ENG_NW_0011" offset="136" length="10" type="money">2000 euros</filler>
    <filler id="f-7" source="SAMPLE_ENG_NW_0011" offset="162" length="6" type="time">Sunday</filler>
    <filler id="f-11" source="SAMPLE_ENG_NW_0011" offset="230" length="5" type="crime">fraud</filler>
    <filler id="f-20" source="SAMPLE_ENG_NW_0011" offset="428" length="11" type="money">9000 crowns</filler>
    <filler id="f-24" source="SAMPLE_ENG_NW_0011" offset="484" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-9" role="leader">the president</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-10" role="entity">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-14" entity_mention_id="m-22" role="entity">a checkpoint</rel_arg1>
        <rel_arg2 entity_id="ent-12" entity_mention_id="m-23" role="loc">Velmora</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="85" length="3">met</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="entity" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="entity" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">the railway station</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="128" length="7">donated</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="giver" realis="true">Joren Maltwick</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">2000 euros</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="recipient" realis="true">Nordavex</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="193" length="6">jailed</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="agent" realis="true">Border guards</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="person" realis="true">the president</em_arg>
        <em_arg filler_id="f-11" role="crime" realis="true">fraud</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="240" length="6">attack</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-12" role="target" realis="true">the old market</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="265" length="6">killed</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-13" role="victim" realis="true">many residents</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="309" length="4">fled</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-14" role="person" realis="true">Two farmers</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="origin" realis="true">Port Ashvale</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="destination" realis="true">Velmora</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="409" length="4">paid</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-18" role="giver" realis="true">Nordavex</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-19" role="recipient" realis="true">Ilsa Vantorre</em_arg>
        <em_arg filler_id="f-20" role="money" realis="true">9000 crowns</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0011" offset="448" length="8">attacked</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-21" role="attacker" realis="true">Gunmen</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-22" role="target" realis="true">a checkpoint</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-23" role="place" realis="true">Velmora</em_arg>
        <em_arg filler_id="f-24" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
