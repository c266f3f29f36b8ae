<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0017" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="54" length="7">
        <mention_text>Raiders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="54" length="7">Raiders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="79" length="10">
        <mention_text>detectives</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="79" length="10">detectives</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="101" length="10">
        <mention_text>Masked men</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="108" length="3">men</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="FAC" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="121" length="12">
        <mention_text>a checkpoint</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="123" length="10">checkpoint</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="137" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="187" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="166" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="366" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="204" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="219" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="254" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="330" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="301" length="6">
        <mention_text>gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="301" length="6">gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="317" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="321" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="389" length="14">
        <mention_text>Federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="397" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="411" length="14">
        <mention_text>the chairwoman</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="415" length="10">chairwoman</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="ORG" specificity="specific">
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="429" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="PER" specificity="specific">
      <entity_mention id="m-24" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="449" length="15">
        <mention_text>Armed smugglers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="455" length="9">smugglers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="FAC" specificity="specific">
      <entity_mention id="m-25" noun_type="NOM" source="SAMPLE_ENG_NW_0017" offset="474" length="11">
        <mention_text>the airport</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0017" offset="478" length="7">airport</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="GPE" specificity="specific">
      <entity_mention id="m-26" noun_type="NAM" source="SAMPLE_ENG_NW_0017" offset="489" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-3" source="SAMPLE_ENG_NW_0017" offset="93" length="6" type="time">Sunday</filler>
    <filler id="f-7" source="SAMPLE_ENG_NW_0017" offset="149" length="6" type="time">Friday</filler>
    <filler id="f-12" source="SAMPLE_ENG_NW_0017" offset="240" length="10" type="money">400 crowns</filler>
    <filler id="f-14" source="SAMPLE_ENG_NW_0017" offset="270" length="9" type="time">Wednesday</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0017" offset="293" length="6" type="time">Friday</filler>
    <filler id="f-23" source="SAMPLE_ENG_NW_0017" offset="442" length="5" type="crime">fraud</filler>
    <filler id="f-27" source="SAMPLE_ENG_NW_0017" offset="501" length="6" type="time">Friday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="entity">a checkpoint</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-13" entity_mention_id="m-21" role="leader">the chairwoman</rel_arg1>
        <rel_arg2 entity_id="ent-14" entity_mention_id="m-22" role="entity">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-16" entity_mention_id="m-25" role="entity">the airport</rel_arg1>
        <rel_arg2 entity_id="ent-17" entity_mention_id="m-26" role="loc">Karvessa</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="67" length="8">detained</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="person" realis="true">Raiders</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="agent" realis="true">detectives</em_arg>
        <em_arg filler_id="f-3" role="time" realis="true">Sunday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="112" length="8">attacked</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="attacker" realis="true">Masked men</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="target" realis="true">a checkpoint</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="place" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-7" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="179" length="4">flew</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="person" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-9" role="destination" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="199" length="4">meet</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="entity" realis="true">Oda Fennerly</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-10" role="entity" realis="true">Ilsa Vantorre</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="232" length="7">donated</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="giver" realis="true">Mirel Oskaby</em_arg>
        <em_arg filler_id="f-12" role="money" realis="true">400 crowns</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-13" role="recipient" realis="true">Quorvel Bank</em_arg>
        <em_arg filler_id="f-14" role="time" realis="true">Wednesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="308" length="5">fired</trigger>
        <em_arg filler_id="f-15" role="time" realis="true">Friday</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-16" role="attacker" realis="true">gunmen</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-17" role="target" realis="true">two farmers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="357" length="5">death</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-19" role="victim" realis="true">Oda Fennerly</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="404" length="6">jailed</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-20" role="agent" realis="true">Federal agents</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-21" role="person" realis="true">the chairwoman</em_arg>
        <em_arg filler_id="f-23" role="crime" realis="true">fraud</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0017" offset="465" length="8">attacked</trigger>
        <em_arg entity_id="ent-15" entity_mention_id="m-24" role="attacker" realis="true">Armed smugglers</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-25" role="target" realis="true">the airport</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-26" role="place" realis="true">Karvessa</em_arg>
        <em_arg filler_id="f-27" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
