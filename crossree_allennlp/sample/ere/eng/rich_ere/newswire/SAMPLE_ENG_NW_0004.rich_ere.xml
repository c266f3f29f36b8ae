<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0004" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="65" length="14">
        <mention_text>the insurgents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="69" length="10">insurgents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="89" length="17">
        <mention_text>several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="97" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="108" length="8">
        <mention_text>Officers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="108" length="8">Officers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="126" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="163" length="14">
        <mention_text>Doran Quellick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="144" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="182" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="458" length="12">
        <mention_text>Mirel Oskaby</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="FAC" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="202" length="11">
        <mention_text>a warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="204" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="215" length="17">
        <mention_text>Several villagers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="223" length="9">villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="258" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="282" length="12">
        <mention_text>Oda Fennerly</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="ORG" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="317" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="347" length="19">
        <mention_text>The railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="359" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="381" length="9">
        <mention_text>militants</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="381" length="9">militants</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="401" length="6">
        <mention_text>Gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="401" length="6">Gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="GPE" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="416" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="NAM" source="SAMPLE_ENG_NW_0004" offset="474" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="SAMPLE_ENG_NW_0004" offset="440" length="8">
        <mention_text>Soldiers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0004" offset="440" length="8">Soldiers</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-1" source="SAMPLE_ENG_NW_0004" offset="57" length="6" type="time">Friday</filler>
    <filler id="f-11" source="SAMPLE_ENG_NW_0004" offset="242" length="10" type="money">75 dollars</filler>
    <filler id="f-14" source="SAMPLE_ENG_NW_0004" offset="303" length="10" type="money">75 dollars</filler>
    <filler id="f-16" source="SAMPLE_ENG_NW_0004" offset="336" length="9" type="time">Wednesday</filler>
    <filler id="f-21" source="SAMPLE_ENG_NW_0004" offset="431" length="7" type="weapon">mortars</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="entity">Doran Quellick</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-6" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-23" role="entity">Mirel Oskaby</rel_arg1>
        <rel_arg2 entity_id="ent-15" entity_mention_id="m-24" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="80" length="5">fired</trigger>
        <em_arg filler_id="f-1" role="time" realis="true">Friday</em_arg>
        <em_arg entity_id="ent-1" entity_mention_id="m-2" role="attacker" realis="true">the insurgents</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-3" role="target" realis="true">several villagers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="117" length="8">arrested</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="agent" realis="true">Officers</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="person" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="place" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="195" length="3">met</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-7" role="entity" realis="true">Doran Quellick</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-8" role="entity" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-9" role="place" realis="true">a warehouse</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="233" length="8">borrowed</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-10" role="recipient" realis="true">Several villagers</em_arg>
        <em_arg filler_id="f-11" role="money" realis="true">75 dollars</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-12" role="giver" realis="true">Tessary Mills</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="295" length="7">donated</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-13" role="giver" realis="true">Oda Fennerly</em_arg>
        <em_arg filler_id="f-14" role="money" realis="true">75 dollars</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-15" role="recipient" realis="true">Veltra Shipping</em_arg>
        <em_arg filler_id="f-16" role="time" realis="true">Wednesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="371" length="6">bombed</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-17" role="target" realis="true">The railway station</em_arg>
        <em_arg entity_id="ent-13" entity_mention_id="m-18" role="attacker" realis="true">militants</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="408" length="7">shelled</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-19" role="attacker" realis="true">Gunmen</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-20" role="target" realis="true">Dunmarrow</em_arg>
        <em_arg filler_id="f-21" role="instrument" realis="true">mortars</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0004" offset="449" length="8">arrested</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-22" role="agent" realis="true">Soldiers</em_arg>
        <em_arg entity_id="ent-6" entity_mention_id="m-23" role="person" realis="true">Mirel Oskaby</em_arg>
        <em_arg entity_id="ent-15" entity_mention_id="m-24" role="place" realis="true">Dunmarrow</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
