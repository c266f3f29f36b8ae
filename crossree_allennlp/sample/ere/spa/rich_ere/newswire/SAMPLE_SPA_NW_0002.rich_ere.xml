<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0002" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_SPA_NW_0002" offset="54" length="14">
        <mention_text>Dos campesinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0002" offset="58" length="10">campesinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="80" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="258" length="8">
        <mention_text>Valdoria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="95" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="FAC" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_SPA_NW_0002" offset="124" length="10">
        <mention_text>un cuartel</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0002" offset="127" length="7">cuartel</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_SPA_NW_0002" offset="142" length="14">
        <mention_text>varios vecinos</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0002" offset="149" length="7">vecinos</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="167" length="14">
        <mention_text>Irela Montavés</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="195" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="351" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="220" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="235" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="319" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0002" offset="287" length="13">
        <mention_text>Banco Torvela</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_SPA_NW_0002" offset="335" length="12">
        <mention_text>La directora</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0002" offset="338" length="9">directora</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-11" source="SAMPLE_SPA_NW_0002" offset="267" length="9" type="time">el sábado</filler>
    <filler id="f-13" source="SAMPLE_SPA_NW_0002" offset="306" length="10" type="money">80 dólares</filler>
    <filler id="f-17" source="SAMPLE_SPA_NW_0002" offset="384" length="7" type="crime">soborno</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-6" role="employeemember">Irela Montavés</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-7" role="org">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="resident">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-6" role="per">Irela Montavés</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-8" role="loc">Puerto Brumal</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-9" role="entity">Celia Arvandel</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-10" role="loc">Valdoria</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-15" role="leader">La directora</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-16" role="entity">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="69" length="7">huyeron</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Dos campesinos</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="origin" realis="true">Valdoria</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="destination" realis="true">Montecirro</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="110" length="6">ataque</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="target" realis="true">un cuartel</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="135" length="4">mató</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-5" role="victim" realis="true">varios vecinos</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="250" length="5">viajó</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-9" role="person" realis="true">Celia Arvandel</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-10" role="destination" realis="true">Valdoria</em_arg>
        <em_arg filler_id="f-11" role="time" realis="true">el sábado</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="301" length="4">pagó</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="giver" realis="true">Banco Torvela</em_arg>
        <em_arg filler_id="f-13" role="money" realis="true">80 dólares</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-14" role="recipient" realis="true">Celia Arvandel</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0002" offset="370" length="9">arrestada</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="person" realis="true">La directora</em_arg>
        <em_arg filler_id="f-17" role="crime" realis="true">soborno</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
