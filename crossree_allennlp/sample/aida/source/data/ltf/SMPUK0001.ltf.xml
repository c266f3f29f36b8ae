<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0001" raw_text_char_length="185" raw_text_md5="81884736c14afc368c67ffce22cf6d05">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="58">
<ORIGINAL_TEXT>Тарас Вельмарук та Богдан Кветарко зустрілися у Мольвграді.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Тарас</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="14">Вельмарук</TOKEN>
<TOKEN id="token-0-2" start_char="16" end_char="17">та</TOKEN>
<TOKEN id="token-0-3" start_char="19" end_char="24">Богдан</TOKEN>
<TOKEN id="token-0-4" start_char="26" end_char="33">Кветарко</TOKEN>
<TOKEN id="token-0-5" start_char="35" end_char="44">зустрілися</TOKEN>
<TOKEN id="token-0-6" start_char="46" end_char="46">у</TOKEN>
<TOKEN id="token-0-7" start_char="48" end_char="57">Мольвграді</TOKEN>
<TOKEN id="token-0-8" start_char="58" end_char="58">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="60" end_char="109">
<ORIGINAL_TEXT>У суботу бойовики обстріляли Брельськ з мінометів.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="60" end_char="60">У</TOKEN>
<TOKEN id="token-1-1" start_char="62" end_char="67">суботу</TOKEN>
<TOKEN id="token-1-2" start_char="69" end_char="76">бойовики</TOKEN>
<TOKEN id="token-1-3" start_char="78" end_char="87">обстріляли</TOKEN>
<TOKEN id="token-1-4" start_char="89" end_char="96">Брельськ</TOKEN>
<TOKEN id="token-1-5" start_char="98" end_char="98">з</TOKEN>
<TOKEN id="token-1-6" start_char="100" end_char="108">мінометів</TOKEN>
<TOKEN id="token-1-7" start_char="109" end_char="109">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="111" end_char="143">
<ORIGINAL_TEXT>Остап Дорвенюк живе у Мольвграді.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="111" end_char="115">Остап</TOKEN>
<TOKEN id="token-2-1" start_char="117" end_char="124">Дорвенюк</TOKEN>
<TOKEN id="token-2-2" start_char="126" end_char="129">живе</TOKEN>
<TOKEN id="token-2-3" start_char="131" end_char="131">у</TOKEN>
<TOKEN id="token-2-4" start_char="133" end_char="142">Мольвграді</TOKEN>
<TOKEN id="token-2-5" start_char="143" end_char="143">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="145" end_char="183">
<ORIGINAL_TEXT>Бойовики атакували склад у Норвельську.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="145" end_char="152">Бойовики</TOKEN>
<TOKEN id="token-3-1" start_char="154" end_char="162">атакували</TOKEN>
<TOKEN id="token-3-2" start_char="164" end_char="168">склад</TOKEN>
<TOKEN id="token-3-3" start_char="170" end_char="170">у</TOKEN>
<TOKEN id="token-3-4" start_char="172" end_char="182">Норвельську</TOKEN>
<TOKEN id="token-3-5" start_char="183" end_char="183">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
