<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0004" raw_text_char_length="208" raw_text_md5="aca22e643aa7a6575177518acedc4211">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="37">
<ORIGINAL_TEXT>Після атаки на склад загинули шахтарі.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Після</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="10">атаки</TOKEN>
<TOKEN id="token-0-2" start_char="12" end_char="13">на</TOKEN>
<TOKEN id="token-0-3" start_char="15" end_char="19">склад</TOKEN>
<TOKEN id="token-0-4" start_char="21" end_char="28">загинули</TOKEN>
<TOKEN id="token-0-5" start_char="30" end_char="36">шахтарі</TOKEN>
<TOKEN id="token-0-6" start_char="37" end_char="37">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="39" end_char="92">
<ORIGINAL_TEXT>У понеділок бойовики обстріляли Мольвград з мінометів.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="39" end_char="39">У</TOKEN>
<TOKEN id="token-1-1" start_char="41" end_char="49">понеділок</TOKEN>
<TOKEN id="token-1-2" start_char="51" end_char="58">бойовики</TOKEN>
<TOKEN id="token-1-3" start_char="60" end_char="69">обстріляли</TOKEN>
<TOKEN id="token-1-4" start_char="71" end_char="79">Мольвград</TOKEN>
<TOKEN id="token-1-5" start_char="81" end_char="81">з</TOKEN>
<TOKEN id="token-1-6" start_char="83" end_char="91">мінометів</TOKEN>
<TOKEN id="token-1-7" start_char="92" end_char="92">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="94" end_char="151">
<ORIGINAL_TEXT>Богдан Кветарко та Тарас Вельмарук зустрілися у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="94" end_char="99">Богдан</TOKEN>
<TOKEN id="token-2-1" start_char="101" end_char="108">Кветарко</TOKEN>
<TOKEN id="token-2-2" start_char="110" end_char="111">та</TOKEN>
<TOKEN id="token-2-3" start_char="113" end_char="117">Тарас</TOKEN>
<TOKEN id="token-2-4" start_char="119" end_char="127">Вельмарук</TOKEN>
<TOKEN id="token-2-5" start_char="129" end_char="138">зустрілися</TOKEN>
<TOKEN id="token-2-6" start_char="140" end_char="140">у</TOKEN>
<TOKEN id="token-2-7" start_char="142" end_char="150">Брельську</TOKEN>
<TOKEN id="token-2-8" start_char="151" end_char="151">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="153" end_char="206">
<ORIGINAL_TEXT>Поліцейські затримали Тараса Вельмарука у Норвельську.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="153" end_char="163">Поліцейські</TOKEN>
<TOKEN id="token-3-1" start_char="165" end_char="173">затримали</TOKEN>
<TOKEN id="token-3-2" start_char="175" end_char="180">Тараса</TOKEN>
<TOKEN id="token-3-3" start_char="182" end_char="191">Вельмарука</TOKEN>
<TOKEN id="token-3-4" start_char="193" end_char="193">у</TOKEN>
<TOKEN id="token-3-5" start_char="195" end_char="205">Норвельську</TOKEN>
<TOKEN id="token-3-6" start_char="206" end_char="206">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
