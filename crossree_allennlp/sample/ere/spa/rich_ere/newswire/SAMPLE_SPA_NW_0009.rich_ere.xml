<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_SPA_NW_0009" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="54" length="13">
        <mention_text>Nuria Olvetra</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="81" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="133" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="337" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="363" length="14">
        <mention_text>Naviera Zulmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="106" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="286" length="8">
        <mention_text>Alcorvén</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_SPA_NW_0009" offset="116" length="13">
        <mention_text>La presidenta</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0009" offset="119" length="10">presidenta</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_SPA_NW_0009" offset="184" length="12">
        <mention_text>Los rebeldes</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0009" offset="188" length="8">rebeldes</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="FAC" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="SAMPLE_SPA_NW_0009" offset="206" length="10">
        <mention_text>un cuartel</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0009" offset="209" length="7">cuartel</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="220" length="10">
        <mention_text>Montecirro</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_SPA_NW_0009" offset="241" length="13">
        <mention_text>Cinco mineros</mention_text>
        <nom_head source="SAMPLE_SPA_NW_0009" offset="247" length="7">mineros</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="266" length="13">
        <mention_text>Puerto Brumal</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="305" length="13">
        <mention_text>Dario Quelmar</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_SPA_NW_0009" offset="395" length="14">
        <mention_text>Celia Arvandel</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-6" source="SAMPLE_SPA_NW_0009" offset="166" length="7" type="crime">soborno</filler>
    <filler id="f-10" source="SAMPLE_SPA_NW_0009" offset="231" length="8" type="time">el lunes</filler>
    <filler id="f-15" source="SAMPLE_SPA_NW_0009" offset="324" length="10" type="money">5000 euros</filler>
    <filler id="f-17" source="SAMPLE_SPA_NW_0009" offset="352" length="9" type="time">el martes</filler>
    <filler id="f-19" source="SAMPLE_SPA_NW_0009" offset="383" length="9" type="money">300 pesos</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-1" role="employeemember">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-2" role="org">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="resident">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-1" role="per">Nuria Olvetra</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="loc">Alcorvén</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-4" role="leader">La presidenta</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-5" role="entity">Naviera Zulmar</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-8" role="entity">un cuartel</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-9" role="loc">Montecirro</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0009" offset="152" length="9">arrestada</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="person" realis="true">La presidenta</em_arg>
        <em_arg filler_id="f-6" role="crime" realis="true">soborno</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0009" offset="197" length="8">atacaron</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-7" role="attacker" realis="true">Los rebeldes</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="target" realis="true">un cuartel</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="place" realis="true">Montecirro</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">el lunes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0009" offset="255" length="7">huyeron</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="person" realis="true">Cinco mineros</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-12" role="origin" realis="true">Puerto Brumal</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-13" role="destination" realis="true">Alcorvén</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0009" offset="319" length="4">donó</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-14" role="giver" realis="true">Dario Quelmar</em_arg>
        <em_arg filler_id="f-15" role="money" realis="true">5000 euros</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-16" role="recipient" realis="true">Naviera Zulmar</em_arg>
        <em_arg filler_id="f-17" role="time" realis="true">el martes</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_SPA_NW_0009" offset="378" length="4">pagó</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-18" role="giver" realis="true">Naviera Zulmar</em_arg>
        <em_arg filler_id="f-19" role="money" realis="true">300 pesos</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-20" role="recipient" realis="true">Celia Arvandel</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
