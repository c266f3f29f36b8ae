<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0001" raw_text_char_length="131" raw_text_md5="2866914dd1a8bf98f1776164bda7a92e">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="33">
<ORIGINAL_TEXT>Игнат Сульмарев умер в Карвельске.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Игнат</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="14">Сульмарев</TOKEN>
<TOKEN id="token-0-2" start_char="16" end_char="19">умер</TOKEN>
<TOKEN id="token-0-3" start_char="21" end_char="21">в</TOKEN>
<TOKEN id="token-0-4" start_char="23" end_char="32">Карвельске</TOKEN>
<TOKEN id="token-0-5" start_char="33" end_char="33">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="35" end_char="70">
<ORIGINAL_TEXT>Местные жители бежали из Дольмграда.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="35" end_char="41">Местные</TOKEN>
<TOKEN id="token-1-1" start_char="43" end_char="48">жители</TOKEN>
<TOKEN id="token-1-2" start_char="50" end_char="55">бежали</TOKEN>
<TOKEN id="token-1-3" start_char="57" end_char="58">из</TOKEN>
<TOKEN id="token-1-4" start_char="60" end_char="69">Дольмграда</TOKEN>
<TOKEN id="token-1-5" start_char="70" end_char="70">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="72" end_char="91">
<ORIGINAL_TEXT>Дождь шёл весь день.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="72" end_char="76">Дождь</TOKEN>
<TOKEN id="token-2-1" start_char="78" end_char="80">шёл</TOKEN>
<TOKEN id="token-2-2" start_char="82" end_char="85">весь</TOKEN>
<TOKEN id="token-2-3" start_char="87" end_char="90">день</TOKEN>
<TOKEN id="token-2-4" start_char="91" end_char="91">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="93" end_char="129">
<ORIGINAL_TEXT>Боевики атаковали склад в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="93" end_char="99">Боевики</TOKEN>
<TOKEN id="token-3-1" start_char="101" end_char="109">атаковали</TOKEN>
<TOKEN id="token-3-2" start_char="111" end_char="115">склад</TOKEN>
<TOKEN id="token-3-3" start_char="117" end_char="117">в</TOKEN>
<TOKEN id="token-3-4" start_char="119" end_char="128">Дольмграде</TOKEN>
<TOKEN id="token-3-5" start_char="129" end_char="129">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
