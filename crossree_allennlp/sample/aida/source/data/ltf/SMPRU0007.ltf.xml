<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0007" raw_text_char_length="162" raw_text_md5="7629bb56de46260ca87fab6da78970c2">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="52">
<ORIGINAL_TEXT>Пограничники задержали Олега Вельтарина в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="11">Пограничники</TOKEN>
<TOKEN id="token-0-1" start_char="13" end_char="21">задержали</TOKEN>
<TOKEN id="token-0-2" start_char="23" end_char="27">Олега</TOKEN>
<TOKEN id="token-0-3" start_char="29" end_char="38">Вельтарина</TOKEN>
<TOKEN id="token-0-4" start_char="40" end_char="40">в</TOKEN>
<TOKEN id="token-0-5" start_char="42" end_char="51">Дольмграде</TOKEN>
<TOKEN id="token-0-6" start_char="52" end_char="52">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="54" end_char="82">
<ORIGINAL_TEXT>Шахтёры бежали из Дольмграда.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="54" end_char="60">Шахтёры</TOKEN>
<TOKEN id="token-1-1" start_char="62" end_char="67">бежали</TOKEN>
<TOKEN id="token-1-2" start_char="69" end_char="70">из</TOKEN>
<TOKEN id="token-1-3" start_char="72" end_char="81">Дольмграда</TOKEN>
<TOKEN id="token-1-4" start_char="82" end_char="82">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="84" end_char="103">
<ORIGINAL_TEXT>Дождь шёл весь день.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="84" end_char="88">Дождь</TOKEN>
<TOKEN id="token-2-1" start_char="90" end_char="92">шёл</TOKEN>
<TOKEN id="token-2-2" start_char="94" end_char="97">весь</TOKEN>
<TOKEN id="token-2-3" start_char="99" end_char="102">день</TOKEN>
<TOKEN id="token-2-4" start_char="103" end_char="103">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="105" end_char="160">
<ORIGINAL_TEXT>Марк Дорвенко и Роман Кветарин встретились в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="105" end_char="108">Марк</TOKEN>
<TOKEN id="token-3-1" start_char="110" end_char="117">Дорвенко</TOKEN>
<TOKEN id="token-3-2" start_char="119" end_char="119">и</TOKEN>
<TOKEN id="token-3-3" start_char="121" end_char="125">Роман</TOKEN>
<TOKEN id="token-3-4" start_char="127" end_char="134">Кветарин</TOKEN>
<TOKEN id="token-3-5" start_char="136" end_char="146">встретились</TOKEN>
<TOKEN id="token-3-6" start_char="148" end_char="148">в</TOKEN>
<TOKEN id="token-3-7" start_char="150" end_char="159">Дольмграде</TOKEN>
<TOKEN id="token-3-8" start_char="160" end_char="160">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
