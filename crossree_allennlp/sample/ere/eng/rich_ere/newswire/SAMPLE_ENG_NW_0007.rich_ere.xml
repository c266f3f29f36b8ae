<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0007" source_type="newswire">
  <entities>
    <entity id="ent-1" type="FAC" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="67" length="10">
        <mention_text>the bridge</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="71" length="6">bridge</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="85" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="89" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="98" length="10">
        <mention_text>Masked men</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="105" length="3">men</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="137" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="142" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="162" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="293" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="183" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="201" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="249" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="389" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="217" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="274" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="FAC" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="313" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="317" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="326" length="14">
        <mention_text>The insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="330" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="367" length="11">
        <mention_text>five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="372" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0007" offset="438" length="12">
        <mention_text>A checkpoint</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0007" offset="440" length="10">checkpoint</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="GPE" specificity="specific">
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0007" offset="454" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-4" source="SAMPLE_ENG_NW_0007" offset="118" length="7" type="vehicle">a truck</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0007" offset="350" length="5" type="vehicle">a bus</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-13" entity_mention_id="m-18" role="entity">A checkpoint</rel_arg1>
        <rel_arg2 entity_id="ent-14" entity_mention_id="m-19" role="loc">Brannick</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="57" length="6">attack</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="target" realis="true">the bridge</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="78" length="6">killed</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="victim" realis="true">two farmers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="109" length="8">ambushed</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="attacker" realis="true">Masked men</em_arg>
        <em_arg filler_id="f-4" role="target" realis="true">a truck</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="130" length="6">killed</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="agent" realis="true">Masked men</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="victim" realis="true">many residents</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="175" length="4">flew</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="person" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="destination" realis="true">Dunmarrow</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="196" length="4">meet</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="entity" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="entity" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="240" length="5">death</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-10" role="victim" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="306" length="3">met</trigger>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-12" role="entity" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="place" realis="true">the airport</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="341" length="8">ambushed</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="attacker" realis="true">The insurgents</em_arg>
        <em_arg filler_id="f-15" role="target" realis="true">a bus</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-10">
      <event_mention id="em-10" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0007" offset="360" length="6">killed</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="agent" realis="true">The insurgents</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-16" role="victim" realis="true">five miners</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
