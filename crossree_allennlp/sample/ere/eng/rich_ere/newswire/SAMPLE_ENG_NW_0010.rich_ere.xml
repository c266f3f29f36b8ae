<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0010" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="68" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="94" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="102" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="115" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="126" length="13">
        <mention_text>Border guards</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="133" length="6">guards</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="150" length="13">
        <mention_text>local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="156" length="7">traders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="FAC" specificity="specific">
      <entity_mention id="m-6" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="169" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="173" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="202" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="223" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="242" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="261" length="13">
        <mention_text>the president</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="265" length="9">president</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="ORG" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="278" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="313" length="6">
        <mention_text>Rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="313" length="6">Rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="337" length="8">
        <mention_text>soldiers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="337" length="8">soldiers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="357" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="GPE" specificity="specific">
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="382" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
      <entity_mention id="m-25" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="477" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="416" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="GPE" specificity="specific">
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_NW_0010" offset="442" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-18" type="FAC" specificity="specific">
      <entity_mention id="m-24" noun_type="NOM" source="SAMPLE_ENG_NW_0010" offset="462" length="11">
        <mention_text>A warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0010" offset="464" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-7" source="SAMPLE_ENG_NW_0010" offset="184" length="7" type="vehicle">a truck</filler>
    <filler id="f-10" source="SAMPLE_ENG_NW_0010" offset="234" length="6" type="time">Friday</filler>
    <filler id="f-14" source="SAMPLE_ENG_NW_0010" offset="295" length="7" type="time">Tuesday</filler>
    <filler id="f-17" source="SAMPLE_ENG_NW_0010" offset="349" length="6" type="time">Sunday</filler>
    <filler id="f-20" source="SAMPLE_ENG_NW_0010" offset="398" length="7" type="time">Tuesday</filler>
    <filler id="f-23" source="SAMPLE_ENG_NW_0010" offset="454" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="resident">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-2" role="per">several villagers</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-10" entity_mention_id="m-12" role="leader">the president</rel_arg1>
        <rel_arg2 entity_id="ent-11" entity_mention_id="m-13" role="entity">Tessary Mills</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-14" entity_mention_id="m-18" role="entity">Kesh Arlovane</rel_arg1>
        <rel_arg2 entity_id="ent-15" entity_mention_id="m-19" role="loc">Port Ashvale</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-16" entity_mention_id="m-21" role="entity">Joren Maltwick</rel_arg1>
        <rel_arg2 entity_id="ent-17" entity_mention_id="m-22" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-5" type="physical" subtype="locatednear">
      <relation_mention id="relm-5" realis="true">
        <rel_arg1 entity_id="ent-18" entity_mention_id="m-24" role="entity">A warehouse</rel_arg1>
        <rel_arg2 entity_id="ent-15" entity_mention_id="m-25" role="loc">Port Ashvale</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="58" length="6">arrest</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Tavin Brelloway</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="140" length="9">evacuated</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="agent" realis="true">Border guards</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-5" role="person" realis="true">local traders</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-6" role="origin" realis="true">the airport</em_arg>
        <em_arg filler_id="f-7" role="instrument" realis="true">a truck</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="215" length="4">died</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="victim" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-9" role="place" realis="true">Velmora</em_arg>
        <em_arg filler_id="f-10" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="257" length="3">met</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="entity" realis="true">the president</em_arg>
        <em_arg filler_id="f-14" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="325" length="8">detained</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="person" realis="true">Rebels</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-16" role="agent" realis="true">soldiers</em_arg>
        <em_arg filler_id="f-17" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="371" length="7">arrived</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-18" role="person" realis="true">Kesh Arlovane</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-19" role="destination" realis="true">Port Ashvale</em_arg>
        <em_arg filler_id="f-20" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0010" offset="431" length="7">arrived</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-21" role="person" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-22" role="destination" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-23" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
