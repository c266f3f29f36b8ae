<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0006" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="54" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="160" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0006" offset="101" length="17">
        <mention_text>Several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0006" offset="109" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="129" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="141" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="183" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="209" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="410" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="220" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="293" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="433" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_ENG_NW_0006" offset="239" length="13">
        <mention_text>the president</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0006" offset="243" length="9">president</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="256" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="319" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NAM" source="SAMPLE_ENG_NW_0006" offset="456" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0006" offset="339" length="6">
        <mention_text>Rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0006" offset="339" length="6">Rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0006" offset="363" length="8">
        <mention_text>officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0006" offset="363" length="8">officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0006" offset="392" length="14">
        <mention_text>The old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0006" offset="400" length="6">market</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-11" source="SAMPLE_ENG_NW_0006" offset="275" length="7" type="time">Tuesday</filler>
    <filler id="f-14" source="SAMPLE_ENG_NW_0006" offset="331" length="6" type="time">Sunday</filler>
    <filler id="f-17" source="SAMPLE_ENG_NW_0006" offset="375" length="6" type="time">Monday</filler>
    <filler id="f-22" source="SAMPLE_ENG_NW_0006" offset="468" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-5" role="employeemember">Oda Fennerly</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="org">Quorvel Bank</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="resident">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-1" entity_mention_id="m-5" role="per">Oda Fennerly</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-7" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-8" entity_mention_id="m-9" role="leader">the president</rel_arg1>
        <rel_arg2 entity_id="ent-9" entity_mention_id="m-10" role="entity">Veltra Shipping</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-12" role="entity">Doran Quellick</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-13" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-5" type="physical" subtype="locatednear">
      <relation_mention id="relm-5" realis="true">
        <rel_arg1 entity_id="ent-13" entity_mention_id="m-18" role="entity">The old market</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-19" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0006" offset="119" length="4">fled</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">Several villagers</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="origin" realis="true">Karvessa</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="destination" realis="true">Brannick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0006" offset="235" length="3">met</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="entity" realis="true">the president</em_arg>
        <em_arg filler_id="f-11" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0006" offset="308" length="7">arrived</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-12" role="person" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="destination" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-14" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0006" offset="351" length="8">detained</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="person" realis="true">Rebels</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="agent" realis="true">officers</em_arg>
        <em_arg filler_id="f-17" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0006" offset="448" length="4">died</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-20" role="victim" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-21" role="place" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-22" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
