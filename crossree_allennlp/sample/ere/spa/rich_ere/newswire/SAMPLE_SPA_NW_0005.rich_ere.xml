<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0005" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="54" length="12">
        <mention_text>La directora</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="57" length="9">directora</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="70" length="8">
        <mention_text>Ferrovex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="105" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="ORG" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="132" length="13">
        <mention_text>Banco Torvela</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="156" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="314" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="180" length="14">
        <mention_text>Dos campesinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="184" length="10">campesinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="206" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="221" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="GPE" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_SPA_NW_0005" offset="255" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="274" length="15">
        <mention_text>Hombres armados</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="274" length="7">Hombres</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="FAC" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="299" length="11">
        <mention_text>la estación</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="302" length="8">estación</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="355" length="10">
        <mention_text>un cuartel</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="358" length="7">cuartel</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_SPA_NW_0005" offset="373" length="14">
        <mention_text>dos campesinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0005" offset="377" length="10">campesinos</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_SPA_NW_0005" offset="97" length="6" type="crime">fraude</filler>
    <filler id="f-14" source="SAMPLE_SPA_NW_0005" offset="328" length="8" type="time">el lunes</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-1" role="leader">La directora</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-2" role="entity">Ferrovex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-3" entity_mention_id="m-4" role="employeemember">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-4" entity_mention_id="m-5" role="org">Banco Torvela</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="resident">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-3" entity_mention_id="m-4" role="per">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="loc">Puerto Brumal</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-12" role="entity">la estación</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-13" role="loc">Puerto Brumal</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0005" offset="83" length="9">arrestada</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">La directora</em_arg>
        <em_arg filler_id="f-3" role="crime" realis="true">fraude</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0005" offset="195" length="7">huyeron</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="person" realis="true">Dos campesinos</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="origin" realis="true">Alcorvén</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="destination" realis="true">Montecirro</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0005" offset="290" length="8">atacaron</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-11" role="attacker" realis="true">Hombres armados</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-12" role="target" realis="true">la estación</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-13" role="place" realis="true">Puerto Brumal</em_arg>
        <em_arg filler_id="f-14" role="time" realis="true">el lunes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0005" offset="341" length="6">ataque</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="target" realis="true">un cuartel</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0005" offset="366" length="4">mató</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-16" role="victim" realis="true">dos campesinos</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
