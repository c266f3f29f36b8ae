<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0003" raw_text_char_length="143" raw_text_md5="ba87abf14f53f82887ad4d091f8b310f">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="36">
<ORIGINAL_TEXT>Млиномарт заплатив фермерам 500 крон.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="8">Млиномарт</TOKEN>
<TOKEN id="token-0-1" start_char="10" end_char="17">заплатив</TOKEN>
<TOKEN id="token-0-2" start_char="19" end_char="26">фермерам</TOKEN>
<TOKEN id="token-0-3" start_char="28" end_char="30">500</TOKEN>
<TOKEN id="token-0-4" start_char="32" end_char="35">крон</TOKEN>
<TOKEN id="token-0-5" start_char="36" end_char="36">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="38" end_char="89">
<ORIGINAL_TEXT>Поліцейські затримали Тараса Вельмарука у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="38" end_char="48">Поліцейські</TOKEN>
<TOKEN id="token-1-1" start_char="50" end_char="58">затримали</TOKEN>
<TOKEN id="token-1-2" start_char="60" end_char="65">Тараса</TOKEN>
<TOKEN id="token-1-3" start_char="67" end_char="76">Вельмарука</TOKEN>
<TOKEN id="token-1-4" start_char="78" end_char="78">у</TOKEN>
<TOKEN id="token-1-5" start_char="80" end_char="88">Брельську</TOKEN>
<TOKEN id="token-1-6" start_char="89" end_char="89">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="91" end_char="110">
<ORIGINAL_TEXT>Дощ ішов увесь день.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="91" end_char="93">Дощ</TOKEN>
<TOKEN id="token-2-1" start_char="95" end_char="98">ішов</TOKEN>
<TOKEN id="token-2-2" start_char="100" end_char="104">увесь</TOKEN>
<TOKEN id="token-2-3" start_char="106" end_char="109">день</TOKEN>
<TOKEN id="token-2-4" start_char="110" end_char="110">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="112" end_char="141">
<ORIGINAL_TEXT>Шахтарі втекли із Норвельська.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="112" end_char="118">Шахтарі</TOKEN>
<TOKEN id="token-3-1" start_char="120" end_char="125">втекли</TOKEN>
<TOKEN id="token-3-2" start_char="127" end_char="128">із</TOKEN>
<TOKEN id="token-3-3" start_char="130" end_char="140">Норвельська</TOKEN>
<TOKEN id="token-3-4" start_char="141" end_char="141">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
