<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0010" raw_text_char_length="191" raw_text_md5="2c57a911bc7674ff8bd5f39bf6417c3f">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="60">
<ORIGINAL_TEXT>В понедельник полицейские арестовали руководителя Зерномарта.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="0">В</TOKEN>
<TOKEN id="token-0-1" start_char="2" end_char="12">понедельник</TOKEN>
<TOKEN id="token-0-2" start_char="14" end_char="24">полицейские</TOKEN>
<TOKEN id="token-0-3" start_char="26" end_char="35">арестовали</TOKEN>
<TOKEN id="token-0-4" start_char="37" end_char="48">руководителя</TOKEN>
<TOKEN id="token-0-5" start_char="50" end_char="59">Зерномарта</TOKEN>
<TOKEN id="token-0-6" start_char="60" end_char="60">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="62" end_char="101">
<ORIGINAL_TEXT>Шахтёры проголосовали за Марка Дорвенко.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="62" end_char="68">Шахтёры</TOKEN>
<TOKEN id="token-1-1" start_char="70" end_char="82">проголосовали</TOKEN>
<TOKEN id="token-1-2" start_char="84" end_char="85">за</TOKEN>
<TOKEN id="token-1-3" start_char="87" end_char="91">Марка</TOKEN>
<TOKEN id="token-1-4" start_char="93" end_char="100">Дорвенко</TOKEN>
<TOKEN id="token-1-5" start_char="101" end_char="101">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="103" end_char="139">
<ORIGINAL_TEXT>Зерномарт заплатил шахтёрам 500 крон.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="103" end_char="111">Зерномарт</TOKEN>
<TOKEN id="token-2-1" start_char="113" end_char="120">заплатил</TOKEN>
<TOKEN id="token-2-2" start_char="122" end_char="129">шахтёрам</TOKEN>
<TOKEN id="token-2-3" start_char="131" end_char="133">500</TOKEN>
<TOKEN id="token-2-4" start_char="135" end_char="138">крон</TOKEN>
<TOKEN id="token-2-5" start_char="139" end_char="139">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="141" end_char="189">
<ORIGINAL_TEXT>Роман Кветарин приехал из Карвельска в Дольмград.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="141" end_char="145">Роман</TOKEN>
<TOKEN id="token-3-1" start_char="147" end_char="154">Кветарин</TOKEN>
<TOKEN id="token-3-2" start_char="156" end_char="162">приехал</TOKEN>
<TOKEN id="token-3-3" start_char="164" end_char="165">из</TOKEN>
<TOKEN id="token-3-4" start_char="167" end_char="176">Карвельска</TOKEN>
<TOKEN id="token-3-5" start_char="178" end_char="178">в</TOKEN>
<TOKEN id="token-3-6" start_char="180" end_char="188">Дольмград</TOKEN>
<TOKEN id="token-3-7" start_char="189" end_char="189">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
