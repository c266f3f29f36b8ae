<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0016" source_type="newswire">
  <entities>
    <entity id="ent-1" type="FAC" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="54" length="11">
        <mention_text>The airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="58" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="80" length="6">
        <mention_text>rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="80" length="6">rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="88" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="390" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="108" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="328" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="468" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="FAC" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="129" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="133" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="151" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="176" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="205" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="229" length="14">
        <mention_text>the insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="233" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="253" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="261" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="281" length="13">
        <mention_text>Three drivers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="287" length="7">drivers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="305" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="350" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="317" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="507" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="367" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="410" length="12">
        <mention_text>the director</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="414" length="8">director</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="ORG" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0016" offset="426" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-23" noun_type="NOM" source="SAMPLE_ENG_NW_0016" offset="492" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0016" offset="497" length="6">miners</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-9" source="SAMPLE_ENG_NW_0016" offset="218" length="9" type="time">Wednesday</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0016" offset="443" length="9" type="time">Wednesday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-6" role="employeemember">Doran Quellick</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-7" role="org">Veltra Shipping</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="resident">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-6" role="per">Doran Quellick</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-8" role="loc">Karvessa</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-19" role="leader">the director</rel_arg1>
        <rel_arg2 entity_id="ent-16" entity_mention_id="m-20" role="entity">Tessary Mills</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="resident">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-17" entity_mention_id="m-23" role="per">five miners</rel_arg1>
        <rel_arg2 entity_id="ent-13" entity_mention_id="m-24" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="70" length="6">bombed</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="target" realis="true">The airport</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="attacker" realis="true">rebels</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="122" length="3">met</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="entity" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="entity" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-5" role="place" realis="true">the airport</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="244" length="5">fired</trigger>
        <em_arg filler_id="f-9" role="time" realis="true">Wednesday</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-10" role="attacker" realis="true">the insurgents</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-11" role="target" realis="true">several villagers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="295" length="4">fled</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-12" role="person" realis="true">Three drivers</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-13" role="origin" realis="true">Brannick</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-14" role="destination" realis="true">Dunmarrow</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="342" length="4">flew</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-15" role="person" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="destination" realis="true">Brannick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="362" length="4">meet</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-15" role="entity" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-17" role="entity" realis="true">Oda Fennerly</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="406" length="3">met</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-18" role="entity" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-19" role="entity" realis="true">the director</em_arg>
        <em_arg filler_id="f-21" role="time" realis="true">Wednesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0016" offset="458" length="6">arrest</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-22" role="person" realis="true">Ilsa Vantorre</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
