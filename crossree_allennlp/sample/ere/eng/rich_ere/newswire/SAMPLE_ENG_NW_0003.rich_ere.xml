<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0003" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="54" length="8">
        <mention_text>Officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="54" length="8">Officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="73" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="77" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="FAC" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="90" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="98" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="FAC" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="115" length="12">
        <mention_text>A checkpoint</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="117" length="10">checkpoint</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="131" length="12">
        <mention_text>Port Ashvale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="166" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="422" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="192" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="213" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="242" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="246" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="257" length="7">
        <mention_text>Tolvany</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="275" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="324" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="329" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="356" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="364" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="ORG" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="381" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0003" offset="438" length="13">
        <mention_text>Local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0003" offset="444" length="7">traders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="ORG" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0003" offset="477" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-4" source="SAMPLE_ENG_NW_0003" offset="108" length="5" type="vehicle">a bus</filler>
    <filler id="f-9" source="SAMPLE_ENG_NW_0003" offset="205" length="6" type="time">Friday</filler>
    <filler id="f-19" source="SAMPLE_ENG_NW_0003" offset="461" length="10" type="money">75 dollars</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="entity">A checkpoint</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="loc">Port Ashvale</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-7" role="entity">Joren Maltwick</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-8" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-12" entity_mention_id="m-14" role="entity">Many residents</rel_arg1>
        <rel_arg2 entity_id="ent-13" entity_mention_id="m-15" role="loc">the old market</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="63" length="9">evacuated</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">Officers</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">two farmers</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="origin" realis="true">the old market</em_arg>
        <em_arg filler_id="f-4" role="instrument" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="181" length="7">arrived</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="person" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="destination" realis="true">Dunmarrow</em_arg>
        <em_arg filler_id="f-9" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="231" length="5">talks</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-10" role="entity" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="entity" realis="true">two farmers</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="place" realis="true">Tolvany</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="344" length="6">killed</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-14" role="victim" realis="true">Many residents</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-15" role="place" realis="true">the old market</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="413" length="5">death</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-17" role="victim" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0003" offset="452" length="8">borrowed</trigger>
        <em_arg entity_id="ent-15" entity_mention_id="m-18" role="recipient" realis="true">Local traders</em_arg>
        <em_arg filler_id="f-19" role="money" realis="true">75 dollars</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-20" role="giver" realis="true">Nordavex</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
