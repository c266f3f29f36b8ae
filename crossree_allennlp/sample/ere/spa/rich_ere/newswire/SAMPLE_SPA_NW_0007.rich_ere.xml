<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0007" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0007" offset="54" length="12">
        <mention_text>Los soldados</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0007" offset="58" length="8">soldados</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="80" length="14">
        <mention_text>Irela Montavés</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="98" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="195" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="231" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="108" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="323" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="140" length="13">
        <mention_text>Banco Torvela</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_SPA_NW_0007" offset="205" length="14">
        <mention_text>Varios vecinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0007" offset="212" length="7">vecinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="246" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_SPA_NW_0007" offset="265" length="13">
        <mention_text>La presidenta</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0007" offset="268" length="10">presidenta</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="282" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_SPA_NW_0007" offset="368" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_SPA_NW_0007" offset="351" length="13">
        <mention_text>la presidenta</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0007" offset="354" length="10">presidenta</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-5" source="SAMPLE_SPA_NW_0007" offset="127" length="10" type="money">5000 euros</filler>
    <filler id="f-7" source="SAMPLE_SPA_NW_0007" offset="154" length="8" type="time">el lunes</filler>
    <filler id="f-14" source="SAMPLE_SPA_NW_0007" offset="315" length="6" type="crime">fraude</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-2" role="entity">Irela Montavés</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="loc">Alcorvén</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-8" entity_mention_id="m-12" role="leader">La presidenta</rel_arg1>
        <rel_arg2 entity_id="ent-9" entity_mention_id="m-13" role="entity">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-10" entity_mention_id="m-16" role="leader">la presidenta</rel_arg1>
        <rel_arg2 entity_id="ent-9" entity_mention_id="m-17" role="entity">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0007" offset="67" length="10">detuvieron</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">Los soldados</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">Irela Montavés</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">Alcorvén</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0007" offset="122" length="4">donó</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="giver" realis="true">Nuria Olvetra</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">5000 euros</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="recipient" realis="true">Banco Torvela</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">el lunes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0007" offset="220" length="7">huyeron</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-9" role="person" realis="true">Varios vecinos</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-10" role="origin" realis="true">Alcorvén</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-11" role="destination" realis="true">Valdoria</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0007" offset="301" length="9">arrestada</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-12" role="person" realis="true">La presidenta</em_arg>
        <em_arg filler_id="f-14" role="crime" realis="true">fraude</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0007" offset="340" length="6">reunió</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-15" role="entity" realis="true">Nuria Olvetra</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-16" role="entity" realis="true">la presidenta</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
