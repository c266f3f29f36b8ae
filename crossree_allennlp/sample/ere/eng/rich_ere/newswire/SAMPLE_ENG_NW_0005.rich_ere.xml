<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0005" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="54" length="8">
        <mention_text>Soldiers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="54" length="8">Soldiers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="73" length="11">
        <mention_text>two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="77" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="FAC" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="90" length="11">
        <mention_text>a warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="92" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="122" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="205" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="151" length="13">
        <mention_text>three drivers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="157" length="7">drivers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="GPE" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="168" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="187" length="12">
        <mention_text>Quorvel Bank</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="244" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="269" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="274" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="287" length="8">
        <mention_text>Brannick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="306" length="10">
        <mention_text>Detectives</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="306" length="10">Detectives</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="324" length="13">
        <mention_text>the president</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="328" length="9">president</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="ORG" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="341" length="8">
        <mention_text>Nordavex</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="367" length="15">
        <mention_text>Armed smugglers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="373" length="9">smugglers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="392" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="404" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="GPE" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0005" offset="415" length="7">
        <mention_text>Tolvany</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="443" length="17">
        <mention_text>Several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="451" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-18" type="FAC" specificity="specific">
      <entity_mention id="m-23" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="478" length="19">
        <mention_text>the railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="490" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-19" type="PER" specificity="specific">
      <entity_mention id="m-25" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="510" length="9">
        <mention_text>militants</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="510" length="9">militants</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-20" type="PER" specificity="specific">
      <entity_mention id="m-26" noun_type="NOM" source="SAMPLE_ENG_NW_0005" offset="529" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0005" offset="537" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-4" source="SAMPLE_ENG_NW_0005" offset="105" length="15" type="vehicle">an armoured van</filler>
    <filler id="f-10" source="SAMPLE_ENG_NW_0005" offset="218" length="10" type="money">2000 euros</filler>
    <filler id="f-17" source="SAMPLE_ENG_NW_0005" offset="354" length="11" type="crime">tax evasion</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0005" offset="426" length="6" type="time">Monday</filler>
    <filler id="f-24" source="SAMPLE_ENG_NW_0005" offset="502" length="6" type="time">Sunday</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="resident">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-12" role="per">many residents</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-13" role="loc">Brannick</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-12" entity_mention_id="m-15" role="leader">the president</rel_arg1>
        <rel_arg2 entity_id="ent-13" entity_mention_id="m-16" role="entity">Nordavex</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="locatednear">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-15" entity_mention_id="m-19" role="entity">the railway station</rel_arg1>
        <rel_arg2 entity_id="ent-16" entity_mention_id="m-20" role="loc">Tolvany</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="physical" subtype="locatednear">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-17" entity_mention_id="m-22" role="entity">Several villagers</rel_arg1>
        <rel_arg2 entity_id="ent-18" entity_mention_id="m-23" role="loc">the railway station</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="63" length="9">evacuated</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="agent" realis="true">Soldiers</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="person" realis="true">two farmers</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="origin" realis="true">a warehouse</em_arg>
        <em_arg filler_id="f-4" role="instrument" realis="true">an armoured van</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="140" length="5">talks</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="entity" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="entity" realis="true">three drivers</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="place" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="200" length="4">paid</trigger>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="giver" realis="true">Quorvel Bank</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-9" role="recipient" realis="true">Mirel Oskaby</em_arg>
        <em_arg filler_id="f-10" role="money" realis="true">2000 euros</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="234" length="6">arrest</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-11" role="person" realis="true">Joren Maltwick</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="317" length="6">jailed</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-14" role="agent" realis="true">Detectives</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-15" role="person" realis="true">the president</em_arg>
        <em_arg filler_id="f-17" role="crime" realis="true">tax evasion</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="383" length="8">attacked</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-18" role="attacker" realis="true">Armed smugglers</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-19" role="target" realis="true">the railway station</em_arg>
        <em_arg entity_id="ent-16" entity_mention_id="m-20" role="place" realis="true">Tolvany</em_arg>
        <em_arg filler_id="f-21" role="time" realis="true">Monday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="466" length="6">killed</trigger>
        <em_arg entity_id="ent-17" entity_mention_id="m-22" role="victim" realis="true">Several villagers</em_arg>
        <em_arg entity_id="ent-18" entity_mention_id="m-23" role="place" realis="true">the railway station</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0005" offset="520" length="5">fired</trigger>
        <em_arg filler_id="f-24" role="time" realis="true">Sunday</em_arg>
        <em_arg entity_id="ent-19" entity_mention_id="m-25" role="attacker" realis="true">militants</em_arg>
        <em_arg entity_id="ent-20" entity_mention_id="m-26" role="target" realis="true">several villagers</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
