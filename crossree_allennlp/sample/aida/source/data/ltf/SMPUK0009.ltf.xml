<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0009" raw_text_char_length="155" raw_text_md5="a94a83bc79ad2746bac6af1d164ff987">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="49">
<ORIGINAL_TEXT>Назар Сульмарчук приїхав із Мольвграда у Брельськ.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Назар</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="15">Сульмарчук</TOKEN>
<TOKEN id="token-0-2" start_char="17" end_char="23">приїхав</TOKEN>
<TOKEN id="token-0-3" start_char="25" end_char="26">із</TOKEN>
<TOKEN id="token-0-4" start_char="28" end_char="37">Мольвграда</TOKEN>
<TOKEN id="token-0-5" start_char="39" end_char="39">у</TOKEN>
<TOKEN id="token-0-6" start_char="41" end_char="48">Брельськ</TOKEN>
<TOKEN id="token-0-7" start_char="49" end_char="49">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="51" end_char="88">
<ORIGINAL_TEXT>Бойовики атакували склад у Мольвграді.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="51" end_char="58">Бойовики</TOKEN>
<TOKEN id="token-1-1" start_char="60" end_char="68">атакували</TOKEN>
<TOKEN id="token-1-2" start_char="70" end_char="74">склад</TOKEN>
<TOKEN id="token-1-3" start_char="76" end_char="76">у</TOKEN>
<TOKEN id="token-1-4" start_char="78" end_char="87">Мольвграді</TOKEN>
<TOKEN id="token-1-5" start_char="88" end_char="88">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="90" end_char="124">
<ORIGINAL_TEXT>Назар Сульмарчук помер у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="90" end_char="94">Назар</TOKEN>
<TOKEN id="token-2-1" start_char="96" end_char="105">Сульмарчук</TOKEN>
<TOKEN id="token-2-2" start_char="107" end_char="111">помер</TOKEN>
<TOKEN id="token-2-3" start_char="113" end_char="113">у</TOKEN>
<TOKEN id="token-2-4" start_char="115" end_char="123">Брельську</TOKEN>
<TOKEN id="token-2-5" start_char="124" end_char="124">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="126" end_char="153">
<ORIGINAL_TEXT>Фермери втекли із Брельська.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="126" end_char="132">Фермери</TOKEN>
<TOKEN id="token-3-1" start_char="134" end_char="139">втекли</TOKEN>
<TOKEN id="token-3-2" start_char="141" end_char="142">із</TOKEN>
<TOKEN id="token-3-3" start_char="144" end_char="152">Брельська</TOKEN>
<TOKEN id="token-3-4" start_char="153" end_char="153">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
