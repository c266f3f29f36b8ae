<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0008" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0008" offset="54" length="12">
        <mention_text>Los rebeldes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0008" offset="58" length="8">rebeldes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="FAC" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_SPA_NW_0008" offset="76" length="11">
        <mention_text>la estación</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0008" offset="79" length="8">estación</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="91" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="110" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="137" length="8">
        <mention_text>Ferrovex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="156" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="347" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="177" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="330" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="200" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="237" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="359" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="253" length="14">
        <mention_text>Irela Montavés</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_SPA_NW_0008" offset="292" length="24">
        <mention_text>Los guardias fronterizos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0008" offset="296" length="8">guardias</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="GPE" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_SPA_NW_0008" offset="382" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-4" source="SAMPLE_SPA_NW_0008" offset="100" length="8" type="time">el lunes</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0008" offset="209" length="9" type="time">el martes</filler>
    <filler id="f-18" source="SAMPLE_SPA_NW_0008" offset="396" length="9" type="time">el martes</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-2" role="entity">la estación</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="loc">Valdoria</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="employeemember">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="org">Ferrovex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="resident">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="per">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-7" role="loc">Montecirro</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-14" role="entity">Dario Quelmar</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-15" role="loc">Montecirro</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0008" offset="67" length="8">atacaron</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="attacker" realis="true">Los rebeldes</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="target" realis="true">la estación</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">Valdoria</em_arg>
        <em_arg filler_id="f-4" role="time" realis="true">el lunes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0008" offset="191" length="5">murió</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="victim" realis="true">Dario Quelmar</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="place" realis="true">Alcorvén</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0008" offset="223" length="7">reunión</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="entity" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="entity" realis="true">Irela Montavés</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0008" offset="317" length="10">detuvieron</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-13" role="agent" realis="true">Los guardias fronterizos</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-14" role="person" realis="true">Dario Quelmar</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-15" role="place" realis="true">Montecirro</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0008" offset="373" length="5">murió</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-16" role="victim" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-17" role="place" realis="true">Puerto Brumal</em_arg>
        <em_arg filler_id="f-18" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
