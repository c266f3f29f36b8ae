<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0010" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="54" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="76" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="119" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="227" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="143" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="171" length="13">
        <mention_text>la presidenta</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="174" length="10">presidenta</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="ORG" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_SPA_NW_0010" offset="188" length="8">
        <mention_text>Ferrovex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="198" length="15">
        <mention_text>Unos pistoleros</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="203" length="10">pistoleros</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="263" length="15">
        <mention_text>Los insurgentes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="267" length="11">insurgentes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="289" length="14">
        <mention_text>dos campesinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="293" length="10">campesinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="FAC" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="307" length="16">
        <mention_text>el mercado viejo</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="310" length="7">mercado</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="FAC" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="342" length="11">
        <mention_text>la estación</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="345" length="8">estación</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0010" offset="361" length="14">
        <mention_text>varios vecinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0010" offset="368" length="7">vecinos</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_SPA_NW_0010" offset="87" length="8" type="time">el lunes</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0010" offset="245" length="7" type="weapon">cohetes</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-1" role="entity">Dario Quelmar</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-2" role="loc">Montecirro</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-5" entity_mention_id="m-6" role="leader">la presidenta</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-7" role="entity">Ferrovex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-12" role="entity">dos campesinos</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-13" role="loc">el mercado viejo</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="68" length="5">viajó</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Dario Quelmar</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="destination" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">el lunes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="160" length="6">reunió</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="entity" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="entity" realis="true">la presidenta</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="214" length="12">bombardearon</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="attacker" realis="true">Unos pistoleros</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-9" role="target" realis="true">Puerto Brumal</em_arg>
        <em_arg filler_id="f-10" role="instrument" realis="true">cohetes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="279" length="7">mataron</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="agent" realis="true">Los insurgentes</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-12" role="victim" realis="true">dos campesinos</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="place" realis="true">el mercado viejo</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="328" length="6">ataque</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="target" realis="true">la estación</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0010" offset="354" length="4">mató</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="victim" realis="true">varios vecinos</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
