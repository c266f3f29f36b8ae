<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0006" raw_text_char_length="169" raw_text_md5="b7dd36c1410f21e976ddd9a620a3817e">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="41">
<ORIGINAL_TEXT>Повстанці атакували аеропорт у Мольвграді.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="8">Повстанці</TOKEN>
<TOKEN id="token-0-1" start_char="10" end_char="18">атакували</TOKEN>
<TOKEN id="token-0-2" start_char="20" end_char="27">аеропорт</TOKEN>
<TOKEN id="token-0-3" start_char="29" end_char="29">у</TOKEN>
<TOKEN id="token-0-4" start_char="31" end_char="40">Мольвграді</TOKEN>
<TOKEN id="token-0-5" start_char="41" end_char="41">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="43" end_char="90">
<ORIGINAL_TEXT>Остап Дорвенюк приїхав із Брельська у Мольвград.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="43" end_char="47">Остап</TOKEN>
<TOKEN id="token-1-1" start_char="49" end_char="56">Дорвенюк</TOKEN>
<TOKEN id="token-1-2" start_char="58" end_char="64">приїхав</TOKEN>
<TOKEN id="token-1-3" start_char="66" end_char="67">із</TOKEN>
<TOKEN id="token-1-4" start_char="69" end_char="77">Брельська</TOKEN>
<TOKEN id="token-1-5" start_char="79" end_char="79">у</TOKEN>
<TOKEN id="token-1-6" start_char="81" end_char="89">Мольвград</TOKEN>
<TOKEN id="token-1-7" start_char="90" end_char="90">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="92" end_char="134">
<ORIGINAL_TEXT>Шахтарі проголосували за Тараса Вельмарука.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="92" end_char="98">Шахтарі</TOKEN>
<TOKEN id="token-2-1" start_char="100" end_char="112">проголосували</TOKEN>
<TOKEN id="token-2-2" start_char="114" end_char="115">за</TOKEN>
<TOKEN id="token-2-3" start_char="117" end_char="122">Тараса</TOKEN>
<TOKEN id="token-2-4" start_char="124" end_char="133">Вельмарука</TOKEN>
<TOKEN id="token-2-5" start_char="134" end_char="134">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="136" end_char="167">
<ORIGINAL_TEXT>Остап Дорвенюк живе у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="136" end_char="140">Остап</TOKEN>
<TOKEN id="token-3-1" start_char="142" end_char="149">Дорвенюк</TOKEN>
<TOKEN id="token-3-2" start_char="151" end_char="154">живе</TOKEN>
<TOKEN id="token-3-3" start_char="156" end_char="156">у</TOKEN>
<TOKEN id="token-3-4" start_char="158" end_char="166">Брельську</TOKEN>
<TOKEN id="token-3-5" start_char="167" end_char="167">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
