<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0001" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="54" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="77" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="308" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="119" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="248" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="157" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0001" offset="174" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="203" length="15">
        <mention_text>Los insurgentes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="207" length="11">insurgentes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="FAC" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="228" length="16">
        <mention_text>el mercado viejo</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="231" length="7">mercado</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="279" length="15">
        <mention_text>Unos pistoleros</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="284" length="10">pistoleros</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="330" length="15">
        <mention_text>Unos pistoleros</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="335" length="10">pistoleros</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="356" length="14">
        <mention_text>dos campesinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="360" length="10">campesinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="FAC" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_SPA_NW_0001" offset="374" length="10">
        <mention_text>un cuartel</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0001" offset="377" length="7">cuartel</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_SPA_NW_0001" offset="86" length="9" type="time">el sábado</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0001" offset="259" length="9" type="time">el martes</filler>
    <filler id="f-13" source="SAMPLE_SPA_NW_0001" offset="321" length="7" type="weapon">cohetes</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-8" role="entity">el mercado viejo</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-9" role="loc">Montecirro</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-10" entity_mention_id="m-15" role="entity">dos campesinos</rel_arg1>
        <rel_arg2 entity_id="ent-11" entity_mention_id="m-16" role="loc">un cuartel</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0001" offset="68" length="5">murió</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="victim" realis="true">Dario Quelmar</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="place" realis="true">Valdoria</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">el sábado</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0001" offset="143" length="7">reunión</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="entity" realis="true">Celia Arvandel</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="entity" realis="true">Tano Berruval</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0001" offset="219" length="8">atacaron</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="attacker" realis="true">Los insurgentes</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="target" realis="true">el mercado viejo</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-9" role="place" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0001" offset="295" length="12">bombardearon</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="attacker" realis="true">Unos pistoleros</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-12" role="target" realis="true">Valdoria</em_arg>
        <em_arg filler_id="f-13" role="instrument" realis="true">cohetes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0001" offset="346" length="7">mataron</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-14" role="agent" realis="true">Unos pistoleros</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-15" role="victim" realis="true">dos campesinos</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-16" role="place" realis="true">un cuartel</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
