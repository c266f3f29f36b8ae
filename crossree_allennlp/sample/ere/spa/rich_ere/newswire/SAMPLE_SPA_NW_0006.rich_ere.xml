<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0006" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="54" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="297" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="76" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="101" length="12">
        <mention_text>Los rebeldes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="105" length="8">rebeldes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="GPE" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="127" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="FAC" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="178" length="16">
        <mention_text>el mercado viejo</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="181" length="7">mercado</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="202" length="19">
        <mention_text>muchos comerciantes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="209" length="12">comerciantes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="223" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="256" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_SPA_NW_0006" offset="313" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="342" length="15">
        <mention_text>Hombres armados</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="342" length="7">Hombres</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="368" length="14">
        <mention_text>varios vecinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="375" length="7">vecinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_SPA_NW_0006" offset="386" length="9">
        <mention_text>el puente</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0006" offset="389" length="6">puente</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_SPA_NW_0006" offset="90" length="9" type="time">el martes</filler>
    <filler id="f-6" source="SAMPLE_SPA_NW_0006" offset="142" length="8" type="weapon">morteros</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0006" offset="243" length="10" type="money">5000 euros</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-1" role="entity">Tano Berruval</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-2" role="loc">Puerto Brumal</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-15" role="entity">varios vecinos</rel_arg1>
        <rel_arg2 entity_id="ent-12" entity_mention_id="m-16" role="loc">el puente</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="68" length="5">viajó</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="destination" realis="true">Puerto Brumal</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="114" length="12">bombardearon</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="attacker" realis="true">Los rebeldes</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="target" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-6" role="instrument" realis="true">morteros</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="164" length="6">ataque</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-7" role="target" realis="true">el mercado viejo</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="195" length="4">mató</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="victim" realis="true">muchos comerciantes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="238" length="4">pagó</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="giver" realis="true">Naviera Zulmar</em_arg>
        <em_arg filler_id="f-10" role="money" realis="true">5000 euros</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="recipient" realis="true">Dario Quelmar</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="283" length="7">reunión</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-12" role="entity" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-13" role="entity" realis="true">Nuria Olvetra</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0006" offset="358" length="7">mataron</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-14" role="agent" realis="true">Hombres armados</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="victim" realis="true">varios vecinos</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="place" realis="true">el puente</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
