<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0008" raw_text_char_length="200" raw_text_md5="260b1e421c96e5b552cac69b2248b085">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="51">
<ORIGINAL_TEXT>Після атаки на старий ринок загинули місцеві жителі.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Після</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="10">атаки</TOKEN>
<TOKEN id="token-0-2" start_char="12" end_char="13">на</TOKEN>
<TOKEN id="token-0-3" start_char="15" end_char="20">старий</TOKEN>
<TOKEN id="token-0-4" start_char="22" end_char="26">ринок</TOKEN>
<TOKEN id="token-0-5" start_char="28" end_char="35">загинули</TOKEN>
<TOKEN id="token-0-6" start_char="37" end_char="43">місцеві</TOKEN>
<TOKEN id="token-0-7" start_char="45" end_char="50">жителі</TOKEN>
<TOKEN id="token-0-8" start_char="51" end_char="51">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="53" end_char="90">
<ORIGINAL_TEXT>Млиномарт заплатив шахтарям 7000 євро.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="53" end_char="61">Млиномарт</TOKEN>
<TOKEN id="token-1-1" start_char="63" end_char="70">заплатив</TOKEN>
<TOKEN id="token-1-2" start_char="72" end_char="79">шахтарям</TOKEN>
<TOKEN id="token-1-3" start_char="81" end_char="84">7000</TOKEN>
<TOKEN id="token-1-4" start_char="86" end_char="89">євро</TOKEN>
<TOKEN id="token-1-5" start_char="90" end_char="90">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="92" end_char="145">
<ORIGINAL_TEXT>Прикордонники затримали Остапа Дорвенюка у Мольвграді.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="92" end_char="104">Прикордонники</TOKEN>
<TOKEN id="token-2-1" start_char="106" end_char="114">затримали</TOKEN>
<TOKEN id="token-2-2" start_char="116" end_char="121">Остапа</TOKEN>
<TOKEN id="token-2-3" start_char="123" end_char="131">Дорвенюка</TOKEN>
<TOKEN id="token-2-4" start_char="133" end_char="133">у</TOKEN>
<TOKEN id="token-2-5" start_char="135" end_char="144">Мольвграді</TOKEN>
<TOKEN id="token-2-6" start_char="145" end_char="145">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="147" end_char="198">
<ORIGINAL_TEXT>У понеділок бойовики обстріляли Норвельськ з гармат.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="147" end_char="147">У</TOKEN>
<TOKEN id="token-3-1" start_char="149" end_char="157">понеділок</TOKEN>
<TOKEN id="token-3-2" start_char="159" end_char="166">бойовики</TOKEN>
<TOKEN id="token-3-3" start_char="168" end_char="177">обстріляли</TOKEN>
<TOKEN id="token-3-4" start_char="179" end_char="188">Норвельськ</TOKEN>
<TOKEN id="token-3-5" start_char="190" end_char="190">з</TOKEN>
<TOKEN id="token-3-6" start_char="192" end_char="197">гармат</TOKEN>
<TOKEN id="token-3-7" start_char="198" end_char="198">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
