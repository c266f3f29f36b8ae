<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0003" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="54" length="11">
        <mention_text>Los agentes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="58" length="7">agentes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="79" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="96" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="106" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="173" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="280" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="139" length="13">
        <mention_text>Banco Torvela</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="325" length="13">
        <mention_text>Banco Torvela</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="202" length="12">
        <mention_text>la directora</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="205" length="9">directora</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="218" length="8">
        <mention_text>Ferrovex</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="228" length="8">
        <mention_text>Ferrovex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_SPA_NW_0003" offset="255" length="14">
        <mention_text>Irela Montavés</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="309" length="12">
        <mention_text>la directora</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="312" length="9">directora</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="340" length="15">
        <mention_text>Unos pistoleros</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="345" length="10">pistoleros</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="366" length="14">
        <mention_text>varios vecinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="373" length="7">vecinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_SPA_NW_0003" offset="384" length="11">
        <mention_text>la estación</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0003" offset="387" length="8">estación</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-5" source="SAMPLE_SPA_NW_0003" offset="126" length="10" type="money">80 dólares</filler>
    <filler id="f-7" source="SAMPLE_SPA_NW_0003" offset="153" length="9" type="time">el sábado</filler>
    <filler id="f-12" source="SAMPLE_SPA_NW_0003" offset="242" length="10" type="money">5000 euros</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-2" role="entity">Tano Berruval</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="loc">Valdoria</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-9" role="leader">la directora</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-10" role="entity">Ferrovex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-15" role="leader">la directora</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-16" role="entity">Banco Torvela</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-18" role="entity">varios vecinos</rel_arg1>
        <rel_arg2 entity_id="ent-12" entity_mention_id="m-19" role="loc">la estación</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="66" length="10">detuvieron</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">Los agentes</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">Valdoria</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="121" length="4">donó</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="giver" realis="true">Celia Arvandel</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">80 dólares</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="recipient" realis="true">Banco Torvela</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">el sábado</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="191" length="6">reunió</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-8" role="entity" realis="true">Celia Arvandel</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-9" role="entity" realis="true">la directora</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="237" length="4">pagó</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-11" role="giver" realis="true">Ferrovex</em_arg>
        <em_arg filler_id="f-12" role="money" realis="true">5000 euros</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-13" role="recipient" realis="true">Irela Montavés</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="298" length="6">reunió</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-14" role="entity" realis="true">Celia Arvandel</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-15" role="entity" realis="true">la directora</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0003" offset="356" length="7">mataron</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-17" role="agent" realis="true">Unos pistoleros</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-18" role="victim" realis="true">varios vecinos</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-19" role="place" realis="true">la estación</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
