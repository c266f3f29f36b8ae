<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0004" raw_text_char_length="197" raw_text_md5="cd20ec1e7a9755598b413f35919072bc">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="56">
<ORIGINAL_TEXT>В среду полицейские арестовали руководителя Торвельбанка.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="0">В</TOKEN>
<TOKEN id="token-0-1" start_char="2" end_char="6">среду</TOKEN>
<TOKEN id="token-0-2" start_char="8" end_char="18">полицейские</TOKEN>
<TOKEN id="token-0-3" start_char="20" end_char="29">арестовали</TOKEN>
<TOKEN id="token-0-4" start_char="31" end_char="42">руководителя</TOKEN>
<TOKEN id="token-0-5" start_char="44" end_char="55">Торвельбанка</TOKEN>
<TOKEN id="token-0-6" start_char="56" end_char="56">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="58" end_char="89">
<ORIGINAL_TEXT>Марк Дорвенко умер в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="58" end_char="61">Марк</TOKEN>
<TOKEN id="token-1-1" start_char="63" end_char="70">Дорвенко</TOKEN>
<TOKEN id="token-1-2" start_char="72" end_char="75">умер</TOKEN>
<TOKEN id="token-1-3" start_char="77" end_char="77">в</TOKEN>
<TOKEN id="token-1-4" start_char="79" end_char="88">Дольмграде</TOKEN>
<TOKEN id="token-1-5" start_char="89" end_char="89">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="91" end_char="138">
<ORIGINAL_TEXT>Роман Кветарин приехал из Тарвенска в Дольмград.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="91" end_char="95">Роман</TOKEN>
<TOKEN id="token-2-1" start_char="97" end_char="104">Кветарин</TOKEN>
<TOKEN id="token-2-2" start_char="106" end_char="112">приехал</TOKEN>
<TOKEN id="token-2-3" start_char="114" end_char="115">из</TOKEN>
<TOKEN id="token-2-4" start_char="117" end_char="125">Тарвенска</TOKEN>
<TOKEN id="token-2-5" start_char="127" end_char="127">в</TOKEN>
<TOKEN id="token-2-6" start_char="129" end_char="137">Дольмград</TOKEN>
<TOKEN id="token-2-7" start_char="138" end_char="138">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="140" end_char="195">
<ORIGINAL_TEXT>Олег Вельтарин и Марк Дорвенко встретились в Карвельске.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="140" end_char="143">Олег</TOKEN>
<TOKEN id="token-3-1" start_char="145" end_char="153">Вельтарин</TOKEN>
<TOKEN id="token-3-2" start_char="155" end_char="155">и</TOKEN>
<TOKEN id="token-3-3" start_char="157" end_char="160">Марк</TOKEN>
<TOKEN id="token-3-4" start_char="162" end_char="169">Дорвенко</TOKEN>
<TOKEN id="token-3-5" start_char="171" end_char="181">встретились</TOKEN>
<TOKEN id="token-3-6" start_char="183" end_char="183">в</TOKEN>
<TOKEN id="token-3-7" start_char="185" end_char="194">Карвельске</TOKEN>
<TOKEN id="token-3-8" start_char="195" end_char="195">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
