<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0002" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="54" length="14">
        <mention_text>Federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="62" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="76" length="12">
        <mention_text>the director</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="80" length="8">director</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="ORG" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="92" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="150" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="427" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="112" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="337" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="179" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
      <entity_mention id="m-25" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="458" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="202" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="449" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="221" length="9">
        <mention_text>Militants</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="221" length="9">Militants</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="FAC" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="240" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="244" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="255" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="285" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="306" length="7">
        <mention_text>Tolvany</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="322" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="357" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="FAC" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="378" length="14">
        <mention_text>the old market</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="386" length="6">market</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="403" length="13">
        <mention_text>Nessa Korvane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-26" noun_type="NOM" source="SAMPLE_ENG_NW_0002" offset="477" length="15">
        <mention_text>the former head</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0002" offset="488" length="4">head</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="ORG" specificity="specific">
      <entity_mention id="m-27" noun_type="NAM" source="SAMPLE_ENG_NW_0002" offset="496" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-4" source="SAMPLE_ENG_NW_0002" offset="105" length="5" type="crime">fraud</filler>
    <filler id="f-6" source="SAMPLE_ENG_NW_0002" offset="136" length="10" type="money">2000 euros</filler>
    <filler id="f-8" source="SAMPLE_ENG_NW_0002" offset="162" length="6" type="time">Friday</filler>
    <filler id="f-11" source="SAMPLE_ENG_NW_0002" offset="213" length="6" type="time">Sunday</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0002" offset="267" length="7" type="time">Tuesday</filler>
    <filler id="f-28" source="SAMPLE_ENG_NW_0002" offset="517" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-2" role="leader">the director</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-3" role="entity">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-8" entity_mention_id="m-13" role="entity">the airport</rel_arg1>
        <rel_arg2 entity_id="ent-9" entity_mention_id="m-14" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-22" role="employeemember">Nessa Korvane</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-23" role="org">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="resident">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-22" role="per">Nessa Korvane</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-24" role="loc">Velmora</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-5" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-5" realis="true">
        <rel_arg1 entity_id="ent-16" entity_mention_id="m-26" role="leader">the former head</rel_arg1>
        <rel_arg2 entity_id="ent-17" entity_mention_id="m-27" role="entity">Ombrel University</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="69" length="6">jailed</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">Federal agents</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">the director</em_arg>
        <em_arg filler_id="f-4" role="crime" realis="true">fraud</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="128" length="7">donated</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="giver" realis="true">Tavin Brelloway</em_arg>
        <em_arg filler_id="f-6" role="money" realis="true">2000 euros</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-7" role="recipient" realis="true">Nordavex</em_arg>
        <em_arg filler_id="f-8" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="194" length="4">died</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-9" role="victim" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-10" role="place" realis="true">Velmora</em_arg>
        <em_arg filler_id="f-11" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="231" length="8">attacked</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-12" role="attacker" realis="true">Militants</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-13" role="target" realis="true">the airport</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-14" role="place" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-15" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="298" length="4">flew</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-16" role="person" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-17" role="destination" realis="true">Tolvany</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="317" length="4">meet</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-16" role="entity" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-18" role="entity" realis="true">Kesh Arlovane</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="371" length="3">met</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-19" role="entity" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-20" role="entity" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-21" role="place" realis="true">the old market</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0002" offset="473" length="3">met</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-25" role="entity" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-26" role="entity" realis="true">the former head</em_arg>
        <em_arg filler_id="f-28" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
