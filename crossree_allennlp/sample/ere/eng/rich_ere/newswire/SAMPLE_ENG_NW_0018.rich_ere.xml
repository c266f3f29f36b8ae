<?xml version="1.0" encoding="UTF-8"?>
<deft_ere kit_id="sample" doc_id="SAMPLE_ENG_NW_0018" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="54" length="11">
        <mention_text>Five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="59" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="92" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="161" length="17">
        <mention_text>Ombrel University</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="111" length="9">
        <mention_text>Militants</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="111" length="9">Militants</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="GPE" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="129" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="233" length="8">
        <mention_text>Karvessa</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="184" length="14">
        <mention_text>Joren Maltwick</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="211" length="11">
        <mention_text>Five miners</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="216" length="6">miners</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="245" length="7">
        <mention_text>Velmora</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="263" length="15">
        <mention_text>Tavin Brelloway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="GPE" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="287" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="333" length="8">
        <mention_text>Ostrelle</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="SAMPLE_ENG_NW_0018" offset="308" length="13">
        <mention_text>Ilsa Vantorre</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="362" length="11">
        <mention_text>Two farmers</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="366" length="7">farmers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="FAC" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="391" length="11">
        <mention_text>a warehouse</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="393" length="9">warehouse</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="PER" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="404" length="7">
        <mention_text>Raiders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="404" length="7">Raiders</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-14" type="PER" specificity="specific">
      <entity_mention id="m-23" noun_type="NOM" source="SAMPLE_ENG_NW_0018" offset="448" length="13">
        <mention_text>local traders</mention_text>
        <nom_head source="SAMPLE_ENG_NW_0018" offset="454" length="7">traders</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers>
    <filler id="f-2" source="SAMPLE_ENG_NW_0018" offset="75" length="11" type="money">9000 crowns</filler>
    <filler id="f-6" source="SAMPLE_ENG_NW_0018" offset="143" length="7" type="weapon">rockets</filler>
    <filler id="f-9" source="SAMPLE_ENG_NW_0018" offset="199" length="10" type="money">75 dollars</filler>
    <filler id="f-15" source="SAMPLE_ENG_NW_0018" offset="299" length="7" type="time">Tuesday</filler>
    <filler id="f-18" source="SAMPLE_ENG_NW_0018" offset="345" length="6" type="time">Friday</filler>
    <filler id="f-22" source="SAMPLE_ENG_NW_0018" offset="421" length="15" type="vehicle">an armoured van</filler>
  </fillers>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-1" realis="true">
        <rel_arg1 entity_id="ent-10" entity_mention_id="m-16" role="entity">Ilsa Vantorre</rel_arg1>
        <rel_arg2 entity_id="ent-9" entity_mention_id="m-17" role="loc">Ostrelle</rel_arg2>
      </relation_mention>
    </relation>
    <relation id="r-2" type="physical" subtype="locatednear">
      <relation_mention id="relm-2" realis="true">
        <rel_arg1 entity_id="ent-11" entity_mention_id="m-19" role="entity">Two farmers</rel_arg1>
        <rel_arg2 entity_id="ent-12" entity_mention_id="m-20" role="loc">a warehouse</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-1" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="66" length="8">borrowed</trigger>
        <em_arg entity_id="ent-1" entity_mention_id="m-1" role="recipient" realis="true">Five miners</em_arg>
        <em_arg filler_id="f-2" role="money" realis="true">9000 crowns</em_arg>
        <em_arg entity_id="ent-2" entity_mention_id="m-3" role="giver" realis="true">Ombrel University</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-2" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="121" length="7">shelled</trigger>
        <em_arg entity_id="ent-3" entity_mention_id="m-4" role="attacker" realis="true">Militants</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-5" role="target" realis="true">Karvessa</em_arg>
        <em_arg filler_id="f-6" role="instrument" realis="true">rockets</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-3" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="179" length="4">paid</trigger>
        <em_arg entity_id="ent-2" entity_mention_id="m-7" role="giver" realis="true">Ombrel University</em_arg>
        <em_arg entity_id="ent-5" entity_mention_id="m-8" role="recipient" realis="true">Joren Maltwick</em_arg>
        <em_arg filler_id="f-9" role="money" realis="true">75 dollars</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-4" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="223" length="4">fled</trigger>
        <em_arg entity_id="ent-6" entity_mention_id="m-10" role="person" realis="true">Five miners</em_arg>
        <em_arg entity_id="ent-4" entity_mention_id="m-11" role="origin" realis="true">Karvessa</em_arg>
        <em_arg entity_id="ent-7" entity_mention_id="m-12" role="destination" realis="true">Velmora</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-5">
      <event_mention id="em-5" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="279" length="4">died</trigger>
        <em_arg entity_id="ent-8" entity_mention_id="m-13" role="victim" realis="true">Tavin Brelloway</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-14" role="place" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-15" role="time" realis="true">Tuesday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-6">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="322" length="7">arrived</trigger>
        <em_arg entity_id="ent-10" entity_mention_id="m-16" role="person" realis="true">Ilsa Vantorre</em_arg>
        <em_arg entity_id="ent-9" entity_mention_id="m-17" role="destination" realis="true">Ostrelle</em_arg>
        <em_arg filler_id="f-18" role="time" realis="true">Friday</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-7">
      <event_mention id="em-7" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="379" length="6">killed</trigger>
        <em_arg entity_id="ent-11" entity_mention_id="m-19" role="victim" realis="true">Two farmers</em_arg>
        <em_arg entity_id="ent-12" entity_mention_id="m-20" role="place" realis="true">a warehouse</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-8">
      <event_mention id="em-8" type="conflict" subtype="attack" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="412" length="8">ambushed</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-21" role="attacker" realis="true">Raiders</em_arg>
        <em_arg filler_id="f-22" role="target" realis="true">an armoured van</em_arg>
      </event_mention>
    </hopper>
    <hopper id="h-9">
      <event_mention id="em-9" type="life" subtype="die" realis="actual">
        <trigger source="SAMPLE_ENG_NW_0018" offset="441" length="6">killed</trigger>
        <em_arg entity_id="ent-13" entity_mention_id="m-21" role="agent" realis="true">Raiders</em_arg>
        <em_arg entity_id="ent-14" entity_mention_id="m-23" role="victim" realis="true">local traders</em_arg>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
