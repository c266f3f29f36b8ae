<?xml version="1.0" encoding="UTF-8"?>
<source_file URI="SAMPLE_CMN_0005.sgm" SOURCE="newswire" TYPE="text" AUTHOR="model" ENCODING="UTF-8">
 <document DOCID="SAMPLE_CMN_0005">
  <entity ID="SAMPLE_CMN_0005-E1" TYPE="GPE" SUBTYPE="Population-Center" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E1-1" TYPE="NAM">
    <extent><charseq START="47" END="49">栖鹭镇</charseq></extent>
    <head><charseq START="47" END="49">栖鹭镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E1-2" TYPE="NAM">
    <extent><charseq START="74" END="76">栖鹭镇</charseq></extent>
    <head><charseq START="74" END="76">栖鹭镇</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E1-3" TYPE="NAM">
    <extent><charseq START="145" END="147">栖鹭镇</charseq></extent>
    <head><charseq START="145" END="147">栖鹭镇</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E2" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E2-1" TYPE="NOM">
    <extent><charseq START="47" END="52">栖鹭镇的渔民</charseq></extent>
    <head><charseq START="51" END="52">渔民</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E3" TYPE="FAC" SUBTYPE="Plant" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E3-1" TYPE="NOM">
    <extent><charseq START="64" END="68">一座化工厂</charseq></extent>
    <head><charseq START="66" END="68">化工厂</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E3-2" TYPE="NOM">
    <extent><charseq START="70" END="82">这座位于栖鹭镇
南郊的工厂</charseq></extent>
    <head><charseq START="81" END="82">工厂</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E3-3" TYPE="NOM">
    <extent><charseq START="119" END="120">工厂</charseq></extent>
    <head><charseq START="119" END="120">工厂</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E4" TYPE="LOC" SUBTYPE="Region-General" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E4-1" TYPE="NOM">
    <extent><charseq START="74" END="79">栖鹭镇
南郊</charseq></extent>
    <head><charseq START="78" END="79">南郊</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E5" TYPE="ORG" SUBTYPE="Commercial" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E5-1" TYPE="NAM">
    <extent><charseq START="85" END="88">晟泊化工</charseq></extent>
    <head><charseq START="85" END="88">晟泊化工</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E5-2" TYPE="NOM">
    <extent><charseq START="101" END="102">公司</charseq></extent>
    <head><charseq START="101" END="102">公司</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E5-3" TYPE="NAM">
    <extent><charseq START="109" END="112">晟泊化工</charseq></extent>
    <head><charseq START="109" END="112">晟泊化工</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E6" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E6-1" TYPE="NOM">
    <extent><charseq START="90" END="94">几名示威者</charseq></extent>
    <head><charseq START="92" END="94">示威者</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E7" TYPE="WEA" SUBTYPE="Blunt" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E7-1" TYPE="NOM">
    <extent><charseq START="96" END="97">石块</charseq></extent>
    <head><charseq START="96" END="97">石块</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E8" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E8-1" TYPE="NOM">
    <extent><charseq START="101" END="105">公司的保安</charseq></extent>
    <head><charseq START="104" END="105">保安</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E9" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E9-1" TYPE="NOM">
    <extent><charseq START="109" END="117">晟泊化工的一名门卫</charseq></extent>
    <head><charseq START="116" END="117">门卫</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E10" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E10-1" TYPE="NOM">
    <extent><charseq START="125" END="126">警察</charseq></extent>
    <head><charseq START="125" END="126">警察</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E11" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E11-1" TYPE="NOM">
    <extent><charseq START="130" END="131">渔民</charseq></extent>
    <head><charseq START="130" END="131">渔民</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E11-2" TYPE="NAM">
    <extent><charseq START="132" END="134">余长汐</charseq></extent>
    <head><charseq START="132" END="134">余长汐</charseq></head>
   </entity_mention>
   <entity_mention ID="SAMPLE_CMN_0005-E11-3" TYPE="PRO">
    <extent><charseq START="136" END="136">他</charseq></extent>
    <head><charseq START="136" END="136">他</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E12" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E12-1" TYPE="NOM">
    <extent><charseq START="136" END="140">他的弟
弟</charseq></extent>
    <head><charseq START="138" END="140">弟
弟</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E13" TYPE="PER" SUBTYPE="Individual" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E13-1" TYPE="NOM">
    <extent><charseq START="145" END="149">栖鹭镇镇长</charseq></extent>
    <head><charseq START="148" END="149">镇长</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E14" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E14-1" TYPE="NOM">
    <extent><charseq START="154" END="155">两人</charseq></extent>
    <head><charseq START="154" END="155">两人</charseq></head>
   </entity_mention>
  </entity>
  <entity ID="SAMPLE_CMN_0005-E15" TYPE="PER" SUBTYPE="Group" CLASS="SPC">
   <entity_mention ID="SAMPLE_CMN_0005-E15-1" TYPE="NOM">
    <extent><charseq START="154" END="158">两人的家属</charseq></extent>
    <head><charseq START="157" END="158">家属</charseq></head>
   </entity_mention>
  </entity>
  <timex2 ID="SAMPLE_CMN_0005-T1">
   <timex2_mention ID="SAMPLE_CMN_0005-T1-1">
    <extent><charseq START="53" END="54">周六</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0005-T2">
   <timex2_mention ID="SAMPLE_CMN_0005-T2-1">
    <extent><charseq START="127" END="128">当晚</charseq></extent>
   </timex2_mention>
  </timex2>
  <timex2 ID="SAMPLE_CMN_0005-T3">
   <timex2_mention ID="SAMPLE_CMN_0005-T3-1">
    <extent><charseq START="150" END="151">明天</charseq></extent>
   </timex2_mention>
  </timex2>
  <relation ID="SAMPLE_CMN_0005-R1" TYPE="GEN-AFF" SUBTYPE="Citizen-Resident-Religion-Ethnicity">
   <relation_argument REFID="SAMPLE_CMN_0005-E2" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R1-1">
    <extent><charseq START="47" END="52">栖鹭镇的渔民</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E2-1" ROLE="Arg-1">
     <extent><charseq START="47" END="52">栖鹭镇的渔民</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E1-1" ROLE="Arg-2">
     <extent><charseq START="47" END="49">栖鹭镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R2" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0005-E3" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E4" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R2-1">
    <extent><charseq START="70" END="82">这座位于栖鹭镇
南郊的工厂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E3-2" ROLE="Arg-1">
     <extent><charseq START="70" END="82">这座位于栖鹭镇
南郊的工厂</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E4-1" ROLE="Arg-2">
     <extent><charseq START="74" END="79">栖鹭镇
南郊</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R3" TYPE="PART-WHOLE" SUBTYPE="Geographical">
   <relation_argument REFID="SAMPLE_CMN_0005-E4" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R3-1">
    <extent><charseq START="74" END="79">栖鹭镇
南郊</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E4-1" ROLE="Arg-1">
     <extent><charseq START="74" END="79">栖鹭镇
南郊</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E1-2" ROLE="Arg-2">
     <extent><charseq START="74" END="76">栖鹭镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R4" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0005-E5" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R4-1">
    <extent><charseq START="70" END="88">这座位于栖鹭镇
南郊的工厂属于晟泊化工</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E5-1" ROLE="Arg-1">
     <extent><charseq START="85" END="88">晟泊化工</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E3-2" ROLE="Arg-2">
     <extent><charseq START="70" END="82">这座位于栖鹭镇
南郊的工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R5" TYPE="ART" SUBTYPE="User-Owner-Inventor-Manufacturer">
   <relation_argument REFID="SAMPLE_CMN_0005-E6" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E7" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R5-1">
    <extent><charseq START="90" END="97">几名示威者用石块</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E6-1" ROLE="Arg-1">
     <extent><charseq START="90" END="94">几名示威者</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E7-1" ROLE="Arg-2">
     <extent><charseq START="96" END="97">石块</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R6" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0005-E8" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R6-1">
    <extent><charseq START="101" END="105">公司的保安</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E8-1" ROLE="Arg-1">
     <extent><charseq START="101" END="105">公司的保安</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E5-2" ROLE="Arg-2">
     <extent><charseq START="101" END="102">公司</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R7" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0005-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E5" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R7-1">
    <extent><charseq START="109" END="117">晟泊化工的一名门卫</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E9-1" ROLE="Arg-1">
     <extent><charseq START="109" END="117">晟泊化工的一名门卫</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E5-3" ROLE="Arg-2">
     <extent><charseq START="109" END="112">晟泊化工</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R8" TYPE="PHYS" SUBTYPE="Located">
   <relation_argument REFID="SAMPLE_CMN_0005-E9" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E3" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R8-1">
    <extent><charseq START="109" END="120">晟泊化工的一名门卫在工厂</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E9-1" ROLE="Arg-1">
     <extent><charseq START="109" END="117">晟泊化工的一名门卫</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E3-3" ROLE="Arg-2">
     <extent><charseq START="119" END="120">工厂</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R9" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0005-E11" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E12" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R9-1">
    <extent><charseq START="136" END="140">他的弟
弟</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E11-3" ROLE="Arg-1">
     <extent><charseq START="136" END="136">他</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E12-1" ROLE="Arg-2">
     <extent><charseq START="136" END="140">他的弟
弟</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R10" TYPE="ORG-AFF" SUBTYPE="Employment">
   <relation_argument REFID="SAMPLE_CMN_0005-E13" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E1" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R10-1">
    <extent><charseq START="145" END="149">栖鹭镇镇长</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E13-1" ROLE="Arg-1">
     <extent><charseq START="145" END="149">栖鹭镇镇长</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E1-3" ROLE="Arg-2">
     <extent><charseq START="145" END="147">栖鹭镇</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <relation ID="SAMPLE_CMN_0005-R11" TYPE="PER-SOC" SUBTYPE="Family">
   <relation_argument REFID="SAMPLE_CMN_0005-E14" ROLE="Arg-1" />
   <relation_argument REFID="SAMPLE_CMN_0005-E15" ROLE="Arg-2" />
   <relation_mention ID="SAMPLE_CMN_0005-R11-1">
    <extent><charseq START="154" END="158">两人的家属</charseq></extent>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E14-1" ROLE="Arg-1">
     <extent><charseq START="154" END="155">两人</charseq></extent>
    </relation_mention_argument>
    <relation_mention_argument REFID="SAMPLE_CMN_0005-E15-1" ROLE="Arg-2">
     <extent><charseq START="154" END="158">两人的家属</charseq></extent>
    </relation_mention_argument>
   </relation_mention>
  </relation>
  <event ID="SAMPLE_CMN_0005-EV1" TYPE="Conflict" SUBTYPE="Demonstrate" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0005-E2" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0005-T1" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0005-EV1-1">
    <extent><charseq START="47" END="58">栖鹭镇的渔民周六走上街头</charseq></extent>
    <ldc_scope><charseq START="47" END="68">栖鹭镇的渔民周六走上街头，要求关闭一座化工厂</charseq></ldc_scope>
    <anchor><charseq START="55" END="58">走上街头</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E2-1" ROLE="Entity">
     <extent><charseq START="47" END="52">栖鹭镇的渔民</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-T1-1" ROLE="Time-Within">
     <extent><charseq START="53" END="54">周六</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0005-EV2" TYPE="Conflict" SUBTYPE="Attack" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0005-E6" ROLE="Attacker" />
   <event_argument REFID="SAMPLE_CMN_0005-E8" ROLE="Target" />
   <event_argument REFID="SAMPLE_CMN_0005-E7" ROLE="Instrument" />
   <event_mention ID="SAMPLE_CMN_0005-EV2-1">
    <extent><charseq START="90" END="105">几名示威者用石块袭击了公司的保安</charseq></extent>
    <ldc_scope><charseq START="90" END="105">几名示威者用石块袭击了公司的保安</charseq></ldc_scope>
    <anchor><charseq START="98" END="99">袭击</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E6-1" ROLE="Attacker">
     <extent><charseq START="90" END="94">几名示威者</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E8-1" ROLE="Target">
     <extent><charseq START="101" END="105">公司的保安</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E7-1" ROLE="Instrument">
     <extent><charseq START="96" END="97">石块</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0005-EV3" TYPE="Life" SUBTYPE="Injure" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0005-E9" ROLE="Victim" />
   <event_argument REFID="SAMPLE_CMN_0005-E3" ROLE="Place" />
   <event_mention ID="SAMPLE_CMN_0005-EV3-1">
    <extent><charseq START="109" END="123">晟泊化工的一名门卫在工厂里受伤</charseq></extent>
    <ldc_scope><charseq START="109" END="123">晟泊化工的一名门卫在工厂里受伤</charseq></ldc_scope>
    <anchor><charseq START="122" END="123">受伤</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E9-1" ROLE="Victim">
     <extent><charseq START="109" END="117">晟泊化工的一名门卫</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E3-3" ROLE="Place">
     <extent><charseq START="119" END="120">工厂</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0005-EV4" TYPE="Justice" SUBTYPE="Arrest-Jail" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Past">
   <event_argument REFID="SAMPLE_CMN_0005-E10" ROLE="Agent" />
   <event_argument REFID="SAMPLE_CMN_0005-E11" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0005-E12" ROLE="Person" />
   <event_argument REFID="SAMPLE_CMN_0005-T2" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0005-EV4-1">
    <extent><charseq START="125" END="142">警察当晚把渔民余长汐和他的弟
弟拘留</charseq></extent>
    <ldc_scope><charseq START="125" END="143">警察当晚把渔民余长汐和他的弟
弟拘留了</charseq></ldc_scope>
    <anchor><charseq START="141" END="142">拘留</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E10-1" ROLE="Agent">
     <extent><charseq START="125" END="126">警察</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E11-2" ROLE="Person">
     <extent><charseq START="132" END="134">余长汐</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E12-1" ROLE="Person">
     <extent><charseq START="136" END="140">他的弟
弟</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-T2-1" ROLE="Time-Within">
     <extent><charseq START="127" END="128">当晚</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
  <event ID="SAMPLE_CMN_0005-EV5" TYPE="Contact" SUBTYPE="Meet" MODALITY="Asserted" POLARITY="Positive" GENERICITY="Specific" TENSE="Future">
   <event_argument REFID="SAMPLE_CMN_0005-E13" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0005-E15" ROLE="Entity" />
   <event_argument REFID="SAMPLE_CMN_0005-T3" ROLE="Time-Within" />
   <event_mention ID="SAMPLE_CMN_0005-EV5-1">
    <extent><charseq START="145" END="160">栖鹭镇镇长明天将同两人的家属见面</charseq></extent>
    <ldc_scope><charseq START="145" END="160">栖鹭镇镇长明天将同两人的家属见面</charseq></ldc_scope>
    <anchor><charseq START="159" END="160">见面</charseq></anchor>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E13-1" ROLE="Entity">
     <extent><charseq START="145" END="149">栖鹭镇镇长</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-E15-1" ROLE="Entity">
     <extent><charseq START="154" END="158">两人的家属</charseq></extent>
    </event_mention_argument>
    <event_mention_argument REFID="SAMPLE_CMN_0005-T3-1" ROLE="Time-Within">
     <extent><charseq START="150" END="151">明天</charseq></extent>
    </event_mention_argument>
   </event_mention>
  </event>
 </document>
</source_file>
