<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0010" raw_text_char_length="165" raw_text_md5="1a2341d999edbf4882daccff576df71d">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="41">
<ORIGINAL_TEXT>Шахтарі проголосували за Остапа Дорвенюка.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="6">Шахтарі</TOKEN>
<TOKEN id="token-0-1" start_char="8" end_char="20">проголосували</TOKEN>
<TOKEN id="token-0-2" start_char="22" end_char="23">за</TOKEN>
<TOKEN id="token-0-3" start_char="25" end_char="30">Остапа</TOKEN>
<TOKEN id="token-0-4" start_char="32" end_char="40">Дорвенюка</TOKEN>
<TOKEN id="token-0-5" start_char="41" end_char="41">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="43" end_char="99">
<ORIGINAL_TEXT>Остап Дорвенюк та Тарас Вельмарук зустрілися у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="43" end_char="47">Остап</TOKEN>
<TOKEN id="token-1-1" start_char="49" end_char="56">Дорвенюк</TOKEN>
<TOKEN id="token-1-2" start_char="58" end_char="59">та</TOKEN>
<TOKEN id="token-1-3" start_char="61" end_char="65">Тарас</TOKEN>
<TOKEN id="token-1-4" start_char="67" end_char="75">Вельмарук</TOKEN>
<TOKEN id="token-1-5" start_char="77" end_char="86">зустрілися</TOKEN>
<TOKEN id="token-1-6" start_char="88" end_char="88">у</TOKEN>
<TOKEN id="token-1-7" start_char="90" end_char="98">Брельську</TOKEN>
<TOKEN id="token-1-8" start_char="99" end_char="99">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="101" end_char="120">
<ORIGINAL_TEXT>Дощ ішов увесь день.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="101" end_char="103">Дощ</TOKEN>
<TOKEN id="token-2-1" start_char="105" end_char="108">ішов</TOKEN>
<TOKEN id="token-2-2" start_char="110" end_char="114">увесь</TOKEN>
<TOKEN id="token-2-3" start_char="116" end_char="119">день</TOKEN>
<TOKEN id="token-2-4" start_char="120" end_char="120">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="122" end_char="163">
<ORIGINAL_TEXT>Озброєні люди атакували склад у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="122" end_char="129">Озброєні</TOKEN>
<TOKEN id="token-3-1" start_char="131" end_char="134">люди</TOKEN>
<TOKEN id="token-3-2" start_char="136" end_char="144">атакували</TOKEN>
<TOKEN id="token-3-3" start_char="146" end_char="150">склад</TOKEN>
<TOKEN id="token-3-4" start_char="152" end_char="152">у</TOKEN>
<TOKEN id="token-3-5" start_char="154" end_char="162">Брельську</TOKEN>
<TOKEN id="token-3-6" start_char="163" end_char="163">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
