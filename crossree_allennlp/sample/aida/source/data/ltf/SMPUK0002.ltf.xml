<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0002" raw_text_char_length="190" raw_text_md5="fd81c88a96a2b7ce54b7f1e69dfd498a">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="50">
<ORIGINAL_TEXT>Тарас Вельмарук приїхав із Мольвграда у Норвельськ.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Тарас</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="14">Вельмарук</TOKEN>
<TOKEN id="token-0-2" start_char="16" end_char="22">приїхав</TOKEN>
<TOKEN id="token-0-3" start_char="24" end_char="25">із</TOKEN>
<TOKEN id="token-0-4" start_char="27" end_char="36">Мольвграда</TOKEN>
<TOKEN id="token-0-5" start_char="38" end_char="38">у</TOKEN>
<TOKEN id="token-0-6" start_char="40" end_char="49">Норвельськ</TOKEN>
<TOKEN id="token-0-7" start_char="50" end_char="50">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="52" end_char="108">
<ORIGINAL_TEXT>У середу прикордонники заарештували керівника Млиномарту.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="52" end_char="52">У</TOKEN>
<TOKEN id="token-1-1" start_char="54" end_char="59">середу</TOKEN>
<TOKEN id="token-1-2" start_char="61" end_char="73">прикордонники</TOKEN>
<TOKEN id="token-1-3" start_char="75" end_char="86">заарештували</TOKEN>
<TOKEN id="token-1-4" start_char="88" end_char="96">керівника</TOKEN>
<TOKEN id="token-1-5" start_char="98" end_char="107">Млиномарту</TOKEN>
<TOKEN id="token-1-6" start_char="108" end_char="108">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="110" end_char="153">
<ORIGINAL_TEXT>Шахтарі проголосували за Назара Сульмарчука.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="110" end_char="116">Шахтарі</TOKEN>
<TOKEN id="token-2-1" start_char="118" end_char="130">проголосували</TOKEN>
<TOKEN id="token-2-2" start_char="132" end_char="133">за</TOKEN>
<TOKEN id="token-2-3" start_char="135" end_char="140">Назара</TOKEN>
<TOKEN id="token-2-4" start_char="142" end_char="152">Сульмарчука</TOKEN>
<TOKEN id="token-2-5" start_char="153" end_char="153">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="155" end_char="188">
<ORIGINAL_TEXT>Богдан Кветарко помер у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="155" end_char="160">Богдан</TOKEN>
<TOKEN id="token-3-1" start_char="162" end_char="169">Кветарко</TOKEN>
<TOKEN id="token-3-2" start_char="171" end_char="175">помер</TOKEN>
<TOKEN id="token-3-3" start_char="177" end_char="177">у</TOKEN>
<TOKEN id="token-3-4" start_char="179" end_char="187">Брельську</TOKEN>
<TOKEN id="token-3-5" start_char="188" end_char="188">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
