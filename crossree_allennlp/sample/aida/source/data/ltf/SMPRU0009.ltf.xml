<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0009" raw_text_char_length="160" raw_text_md5="317ce46b062388755e054b998530fa70">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="39">
<ORIGINAL_TEXT>После атаки на аэропорт погибли шахтёры.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">После</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="10">атаки</TOKEN>
<TOKEN id="token-0-2" start_char="12" end_char="13">на</TOKEN>
<TOKEN id="token-0-3" start_char="15" end_char="22">аэропорт</TOKEN>
<TOKEN id="token-0-4" start_char="24" end_char="30">погибли</TOKEN>
<TOKEN id="token-0-5" start_char="32" end_char="38">шахтёры</TOKEN>
<TOKEN id="token-0-6" start_char="39" end_char="39">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="41" end_char="93">
<ORIGINAL_TEXT>Пограничники задержали Игната Сульмарева в Тарвенске.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="41" end_char="52">Пограничники</TOKEN>
<TOKEN id="token-1-1" start_char="54" end_char="62">задержали</TOKEN>
<TOKEN id="token-1-2" start_char="64" end_char="69">Игната</TOKEN>
<TOKEN id="token-1-3" start_char="71" end_char="80">Сульмарева</TOKEN>
<TOKEN id="token-1-4" start_char="82" end_char="82">в</TOKEN>
<TOKEN id="token-1-5" start_char="84" end_char="92">Тарвенске</TOKEN>
<TOKEN id="token-1-6" start_char="93" end_char="93">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="95" end_char="123">
<ORIGINAL_TEXT>Шахтёры бежали из Карвельска.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="95" end_char="101">Шахтёры</TOKEN>
<TOKEN id="token-2-1" start_char="103" end_char="108">бежали</TOKEN>
<TOKEN id="token-2-2" start_char="110" end_char="111">из</TOKEN>
<TOKEN id="token-2-3" start_char="113" end_char="122">Карвельска</TOKEN>
<TOKEN id="token-2-4" start_char="123" end_char="123">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="125" end_char="158">
<ORIGINAL_TEXT>Олег Вельтарин живёт в Карвельске.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="125" end_char="128">Олег</TOKEN>
<TOKEN id="token-3-1" start_char="130" end_char="138">Вельтарин</TOKEN>
<TOKEN id="token-3-2" start_char="140" end_char="144">живёт</TOKEN>
<TOKEN id="token-3-3" start_char="146" end_char="146">в</TOKEN>
<TOKEN id="token-3-4" start_char="148" end_char="157">Карвельске</TOKEN>
<TOKEN id="token-3-5" start_char="158" end_char="158">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
