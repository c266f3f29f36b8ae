<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0002" raw_text_char_length="192" raw_text_md5="c7611f78436139d2ced60ab693d84b48">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="56">
<ORIGINAL_TEXT>Олег Вельтарин и Роман Кветарин встретились в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="3">Олег</TOKEN>
<TOKEN id="token-0-1" start_char="5" end_char="13">Вельтарин</TOKEN>
<TOKEN id="token-0-2" start_char="15" end_char="15">и</TOKEN>
<TOKEN id="token-0-3" start_char="17" end_char="21">Роман</TOKEN>
<TOKEN id="token-0-4" start_char="23" end_char="30">Кветарин</TOKEN>
<TOKEN id="token-0-5" start_char="32" end_char="42">встретились</TOKEN>
<TOKEN id="token-0-6" start_char="44" end_char="44">в</TOKEN>
<TOKEN id="token-0-7" start_char="46" end_char="55">Дольмграде</TOKEN>
<TOKEN id="token-0-8" start_char="56" end_char="56">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="58" end_char="108">
<ORIGINAL_TEXT>Пограничники задержали Марка Дорвенко в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="58" end_char="69">Пограничники</TOKEN>
<TOKEN id="token-1-1" start_char="71" end_char="79">задержали</TOKEN>
<TOKEN id="token-1-2" start_char="81" end_char="85">Марка</TOKEN>
<TOKEN id="token-1-3" start_char="87" end_char="94">Дорвенко</TOKEN>
<TOKEN id="token-1-4" start_char="96" end_char="96">в</TOKEN>
<TOKEN id="token-1-5" start_char="98" end_char="107">Дольмграде</TOKEN>
<TOKEN id="token-1-6" start_char="108" end_char="108">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="110" end_char="146">
<ORIGINAL_TEXT>Зерномарт заплатил фермерам 500 крон.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="110" end_char="118">Зерномарт</TOKEN>
<TOKEN id="token-2-1" start_char="120" end_char="127">заплатил</TOKEN>
<TOKEN id="token-2-2" start_char="129" end_char="136">фермерам</TOKEN>
<TOKEN id="token-2-3" start_char="138" end_char="140">500</TOKEN>
<TOKEN id="token-2-4" start_char="142" end_char="145">крон</TOKEN>
<TOKEN id="token-2-5" start_char="146" end_char="146">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="148" end_char="190">
<ORIGINAL_TEXT>Шахтёры проголосовали за Игната Сульмарева.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="148" end_char="154">Шахтёры</TOKEN>
<TOKEN id="token-3-1" start_char="156" end_char="168">проголосовали</TOKEN>
<TOKEN id="token-3-2" start_char="170" end_char="171">за</TOKEN>
<TOKEN id="token-3-3" start_char="173" end_char="178">Игната</TOKEN>
<TOKEN id="token-3-4" start_char="180" end_char="189">Сульмарева</TOKEN>
<TOKEN id="token-3-5" start_char="190" end_char="190">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
