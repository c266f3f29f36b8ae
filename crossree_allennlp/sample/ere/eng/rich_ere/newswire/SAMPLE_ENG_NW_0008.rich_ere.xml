<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0008" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="54" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="85" length="13">
        <mention_text>local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="91" length="7">traders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="102" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="440" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="113" length="14">
        <mention_text>Many residents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="118" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="154" length="13">
        <mention_text>Tessary Mills</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="ORG" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="178" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="491" length="15">
        <mention_text>Veltra Shipping</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="199" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="228" length="14">
        <mention_text>Federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="236" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="252" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="385" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="269" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="FAC" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="288" length="19">
        <mention_text>The railway station</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="300" length="7">station</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="322" length="6">
        <mention_text>rebels</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="322" length="6">rebels</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="343" length="10">
        <mention_text>the bridge</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="347" length="6">bridge</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="361" length="13">
        <mention_text>three drivers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="367" length="7">drivers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-15" type="ORG" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="SAMPLE_ENG_NW_0008" offset="409" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-16" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="451" length="14">
        <mention_text>Federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="459" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-17" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0008" offset="473" length="14">
        <mention_text>the chairwoman</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0008" offset="477" length="10">chairwoman</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-5" source="SAMPLE_ENG_NW_0008" offset="137" length="11" type="money">9000 crowns</filler>
    <filler id="f-9" source="SAMPLE_ENG_NW_0008" offset="215" length="11" type="money">9000 crowns</filler>
    <filler id="f-23" source="SAMPLE_ENG_NW_0008" offset="511" length="11" type="crime">tax evasion</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-11" role="entity">Kesh Arlovane</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-12" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-17" role="employeemember">Kesh Arlovane</rel_arg1>
        <rel_arg2 entity_id="ent-15" entity_mention_id="m-18" role="org">Ombrel University</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-3" type="physical" subtype="resident">
      <relation_mention id="relm-3" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-17" role="per">Kesh Arlovane</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-19" role="loc">Dunmarrow</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-4" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-4" realis="true">
        <rel_arg1 entity_id="ent-17" entity_mention_id="m-21" role="leader">the chairwoman</rel_arg1>
        <rel_arg2 entity_id="ent-6" entity_mention_id="m-22" role="entity">Veltra Shipping</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="74" length="5">talks</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="entity" realis="true">Joren Maltwick</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-2" role="entity" realis="true">local traders</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-3" role="place" realis="true">Dunmarrow</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="128" length="8">borrowed</trigger>
        <em_arg entity_id="ent-4" entity_mention_id="m-4" role="recipient" realis="true">Many residents</em_arg>
        <em_arg filler_id="f-5" role="money" realis="true">9000 crowns</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-6" role="giver" realis="true">Tessary Mills</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="194" length="4">paid</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-7" role="giver" realis="true">Veltra Shipping</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-8" role="recipient" realis="true">Tavin Brelloway</em_arg>
        <em_arg filler_id="f-9" role="money" realis="true">9000 crowns</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="243" length="8">arrested</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-10" role="agent" realis="true">Federal agents</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-11" role="person" realis="true">Kesh Arlovane</em_arg>
        <em_arg entity_id="ent-10" entity_mention_id="m-12" role="place" realis="true">Ostrelle</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="312" length="6">bombed</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-13" role="target" realis="true">The railway station</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-14" role="attacker" realis="true">rebels</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="333" length="6">attack</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-15" role="target" realis="true">the bridge</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="354" length="6">killed</trigger>
        <em_arg entity_id="ent-14" entity_mention_id="m-16" role="victim" realis="true">three drivers</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0008" offset="466" length="6">jailed</trigger>
        <em_arg entity_id="ent-16" entity_mention_id="m-20" role="agent" realis="true">Federal agents</em_arg>
        <em_arg entity_id="ent-17" entity_mention_id="m-21" role="person" realis="true">the chairwoman</em_arg>
        <em_arg filler_id="f-23" role="crime" realis="true">tax evasion</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
