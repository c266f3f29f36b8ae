<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_DF_0001" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="14" length="10">
        <mention_text>tin_kettle</mention_text>
      </entity_mention>
      <entity_mention id="m-2" noun_type="PRO" source="SAMPLE_ENG_DF_0001" offset="66" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="PRO" source="SAMPLE_ENG_DF_0001" offset="105" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="72" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="89" length="9">
        <mention_text>Dunmarrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="112" length="11">
        <mention_text>Orl&amp;amp;Vey</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="562" length="11">
        <mention_text>Orl&amp;amp;Vey</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="170" length="10">
        <mention_text>VelmoraFan</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="PRO" source="SAMPLE_ENG_DF_0001" offset="271" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="SAMPLE_ENG_DF_0001" offset="230" length="14">
        <mention_text>federal agents</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0001" offset="238" length="6">agents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="254" length="13">
        <mention_text>Kesh Arlovane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="282" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="324" length="10">
        <mention_text>mossy_oak7</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NOM" source="SAMPLE_ENG_DF_0001" offset="382" length="14">
        <mention_text>many residents</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0001" offset="387" length="9">residents</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="FAC" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="SAMPLE_ENG_DF_0001" offset="405" length="11">
        <mention_text>a warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0001" offset="407" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_DF_0001" offset="459" length="7">
        <mention_text>quill42</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="SAMPLE_ENG_DF_0001" offset="508" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="PRO" source="SAMPLE_ENG_DF_0001" offset="555" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_DF_0001" offset="521" length="6">
        <mention_text>gunmen</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0001" offset="521" length="6">gunmen</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="FAC" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_DF_0001" offset="537" length="10">
        <mention_text>the bridge</mention_text>
        <nom_head source="SAMPLE_ENG_DF_0001" offset="541" length="6">bridge</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-7" source="SAMPLE_ENG_DF_0001" offset="124" length="10" type="money">2000 euros</filler>
    <filler id="f-13" source="SAMPLE_ENG_DF_0001" offset="294" length="6" type="time">Friday</filler>
    <filler id="f-23" source="SAMPLE_ENG_DF_0001" offset="574" length="11" type="money">9000 crowns</filler>
  </fillers>
  <relations>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="contact" subtype="meet" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="68" length="3">met</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-2" role="entity" realis="true">I</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-3" role="entity" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="place" realis="true">Dunmarrow</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="107" length="4">paid</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-5" role="giver" realis="true">I</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-6" role="recipient" realis="true">Orl&amp;amp;Vey</em_arg>
        <em_arg filler_id="f-7" role="money" realis="true">2000 euros</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="245" length="8">arrested</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-9" role="agent" realis="true">federal agents</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-10" role="person" realis="true">Kesh Arlovane</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="273" length="5">drove</trigger>
        <em_arg entity_id="ent-5" entity_mention_id="m-11" role="person" realis="true">I</em_arg>
        <em_arg entity_id="ent-8" entity_mention_id="m-12" role="destination" realis="true">Karvessa</em_arg>
        <em_arg filler_id="f-13" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="397" length="4">died</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-15" role="victim" realis="true">many residents</em_arg>
        <em_arg entity_id="ent-11" entity_mention_id="m-16" role="place" realis="true">a warehouse</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="528" length="8">attacked</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-19" role="attacker" realis="true">gunmen</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-20" role="target" realis="true">the bridge</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_DF_0001" offset="557" length="4">paid</trigger>
        <em_arg entity_id="ent-12" entity_mention_id="m-21" role="giver" realis="true">I</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-22" role="recipient" realis="true">Orl&amp;amp;Vey</em_arg>
        <em_arg filler_id="f-23" role="money" realis="true">9000 crowns</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
