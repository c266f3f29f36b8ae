<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0005" raw_text_char_length="157" raw_text_md5="9e2c41484a74dd4c0ced3ab78de7a380">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="36">
<ORIGINAL_TEXT>Боевики атаковали склад в Карвельске.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="6">Боевики</TOKEN>
<TOKEN id="token-0-1" start_char="8" end_char="16">атаковали</TOKEN>
<TOKEN id="token-0-2" start_char="18" end_char="22">склад</TOKEN>
<TOKEN id="token-0-3" start_char="24" end_char="24">в</TOKEN>
<TOKEN id="token-0-4" start_char="26" end_char="35">Карвельске</TOKEN>
<TOKEN id="token-0-5" start_char="36" end_char="36">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="38" end_char="81">
<ORIGINAL_TEXT>После атаки на старый рынок погибли фермеры.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="38" end_char="42">После</TOKEN>
<TOKEN id="token-1-1" start_char="44" end_char="48">атаки</TOKEN>
<TOKEN id="token-1-2" start_char="50" end_char="51">на</TOKEN>
<TOKEN id="token-1-3" start_char="53" end_char="58">старый</TOKEN>
<TOKEN id="token-1-4" start_char="60" end_char="64">рынок</TOKEN>
<TOKEN id="token-1-5" start_char="66" end_char="72">погибли</TOKEN>
<TOKEN id="token-1-6" start_char="74" end_char="80">фермеры</TOKEN>
<TOKEN id="token-1-7" start_char="81" end_char="81">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="83" end_char="116">
<ORIGINAL_TEXT>Игнат Сульмарев живёт в Тарвенске.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="83" end_char="87">Игнат</TOKEN>
<TOKEN id="token-2-1" start_char="89" end_char="97">Сульмарев</TOKEN>
<TOKEN id="token-2-2" start_char="99" end_char="103">живёт</TOKEN>
<TOKEN id="token-2-3" start_char="105" end_char="105">в</TOKEN>
<TOKEN id="token-2-4" start_char="107" end_char="115">Тарвенске</TOKEN>
<TOKEN id="token-2-5" start_char="116" end_char="116">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="118" end_char="155">
<ORIGINAL_TEXT>Зерномарт заплатил шахтёрам 7000 евро.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="118" end_char="126">Зерномарт</TOKEN>
<TOKEN id="token-3-1" start_char="128" end_char="135">заплатил</TOKEN>
<TOKEN id="token-3-2" start_char="137" end_char="144">шахтёрам</TOKEN>
<TOKEN id="token-3-3" start_char="146" end_char="149">7000</TOKEN>
<TOKEN id="token-3-4" start_char="151" end_char="154">евро</TOKEN>
<TOKEN id="token-3-5" start_char="155" end_char="155">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
