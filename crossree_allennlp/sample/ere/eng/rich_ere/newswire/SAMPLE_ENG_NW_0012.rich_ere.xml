<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0012" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="54" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="435" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="77" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="165" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="94" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="123" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="148" length="13">
        <mention_text>local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="154" length="7">traders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="184" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="189" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="224" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="338" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="238" length="14">
        <mention_text>The insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="242" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="270" length="8">
        <mention_text>officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="270" length="8">officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="300" length="6">
        <mention_text>Gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="300" length="6">Gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="315" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="374" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="398" length="14">
        <mention_text>The old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="406" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0012" offset="427" length="6">
        <mention_text>rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0012" offset="427" length="6">rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="GPE" specificity="specific">
      <entity_mention id="m-21" noun_type="NAM" source="SAMPLE_ENG_NW_0012" offset="458" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-8" source="SAMPLE_ENG_NW_0012" offset="208" length="10" type="money">2000 euros</filler>
    <filler id="f-12" source="SAMPLE_ENG_NW_0012" offset="282" length="7" type="time">Tuesday</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0012" offset="329" length="7" type="weapon">mortars</filler>
    <filler id="f-22" source="SAMPLE_ENG_NW_0012" offset="469" length="9" type="time">Wednesday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="resident">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-5" entity_mention_id="m-5" role="per">local traders</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-6" role="loc">Brannick</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="69" length="4">flew</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="destination" realis="true">Brannick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="89" length="4">meet</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="entity" realis="true">Ilsa Vantorre</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="113" length="6">arrest</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="person" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="199" length="8">borrowed</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="recipient" realis="true">Many residents</em_arg>
        <em_arg filler_id="f-8" role="money" realis="true">2000 euros</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="giver" realis="true">Quorvel Bank</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="258" length="8">detained</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-10" role="person" realis="true">The insurgents</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="agent" realis="true">officers</em_arg>
        <em_arg filler_id="f-12" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="307" length="7">shelled</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="attacker" realis="true">Gunmen</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="target" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-15" role="instrument" realis="true">mortars</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="365" length="5">death</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-17" role="victim" realis="true">Kesh Arlovane</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="417" length="6">bombed</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-18" role="target" realis="true">The old market</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-19" role="attacker" realis="true">rebels</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0012" offset="450" length="4">died</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-20" role="victim" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-21" role="place" realis="true">Velmora</em_arg>
        <em_arg filler_id="f-22" role="time" realis="true">Wednesday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
