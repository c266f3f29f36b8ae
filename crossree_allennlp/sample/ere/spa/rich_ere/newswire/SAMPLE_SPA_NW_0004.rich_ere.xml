<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0004" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0004" offset="54" length="15">
        <mention_text>Los insurgentes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0004" offset="58" length="11">insurgentes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="83" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="198" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="108" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="220" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="360" length="13">
        <mention_text>Tano Berruval</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="139" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="174" length="14">
        <mention_text>Irela Montavés</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="242" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="288" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="305" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_SPA_NW_0004" offset="334" length="12">
        <mention_text>Los soldados</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0004" offset="338" length="8">soldados</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_SPA_NW_0004" offset="377" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_SPA_NW_0004" offset="98" length="8" type="weapon">morteros</filler>
    <filler id="f-5" source="SAMPLE_SPA_NW_0004" offset="127" length="9" type="money">300 pesos</filler>
    <filler id="f-7" source="SAMPLE_SPA_NW_0004" offset="154" length="9" type="time">el martes</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0004" offset="209" length="9" type="time">el sábado</filler>
    <filler id="f-13" source="SAMPLE_SPA_NW_0004" offset="251" length="9" type="time">el sábado</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-3" entity_mention_id="m-11" role="entity">Tano Berruval</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-12" role="loc">Alcorvén</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-3" entity_mention_id="m-17" role="entity">Tano Berruval</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-18" role="loc">Puerto Brumal</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="70" length="12">bombardearon</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="attacker" realis="true">Los insurgentes</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="target" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-3" role="instrument" realis="true">morteros</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="122" length="4">donó</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="giver" realis="true">Tano Berruval</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">300 pesos</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-6" role="recipient" realis="true">Naviera Zulmar</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="189" length="5">murió</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-8" role="victim" realis="true">Irela Montavés</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-9" role="place" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">el sábado</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="234" length="5">viajó</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-11" role="person" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-12" role="destination" realis="true">Alcorvén</em_arg>
        <em_arg filler_id="f-13" role="time" realis="true">el sábado</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="274" length="7">reunión</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-14" role="entity" realis="true">Celia Arvandel</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-15" role="entity" realis="true">Nuria Olvetra</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0004" offset="347" length="10">detuvieron</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-16" role="agent" realis="true">Los soldados</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-17" role="person" realis="true">Tano Berruval</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-18" role="place" realis="true">Puerto Brumal</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
