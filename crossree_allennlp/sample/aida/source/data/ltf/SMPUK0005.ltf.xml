<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0005" raw_text_char_length="162" raw_text_md5="b60494b65f6172e099489b0932398df9">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="32">
<ORIGINAL_TEXT>Остап Дорвенюк помер у Брельську.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Остап</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="13">Дорвенюк</TOKEN>
<TOKEN id="token-0-2" start_char="15" end_char="19">помер</TOKEN>
<TOKEN id="token-0-3" start_char="21" end_char="21">у</TOKEN>
<TOKEN id="token-0-4" start_char="23" end_char="31">Брельську</TOKEN>
<TOKEN id="token-0-5" start_char="32" end_char="32">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="34" end_char="62">
<ORIGINAL_TEXT>Фермери втекли із Мольвграда.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="34" end_char="40">Фермери</TOKEN>
<TOKEN id="token-1-1" start_char="42" end_char="47">втекли</TOKEN>
<TOKEN id="token-1-2" start_char="49" end_char="50">із</TOKEN>
<TOKEN id="token-1-3" start_char="52" end_char="61">Мольвграда</TOKEN>
<TOKEN id="token-1-4" start_char="62" end_char="62">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="64" end_char="98">
<ORIGINAL_TEXT>Млиномарт заплатив водіям 500 крон.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="64" end_char="72">Млиномарт</TOKEN>
<TOKEN id="token-2-1" start_char="74" end_char="81">заплатив</TOKEN>
<TOKEN id="token-2-2" start_char="83" end_char="88">водіям</TOKEN>
<TOKEN id="token-2-3" start_char="90" end_char="92">500</TOKEN>
<TOKEN id="token-2-4" start_char="94" end_char="97">крон</TOKEN>
<TOKEN id="token-2-5" start_char="98" end_char="98">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="100" end_char="160">
<ORIGINAL_TEXT>У понеділок прикордонники заарештували керівника Орвельбанку.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="100" end_char="100">У</TOKEN>
<TOKEN id="token-3-1" start_char="102" end_char="110">понеділок</TOKEN>
<TOKEN id="token-3-2" start_char="112" end_char="124">прикордонники</TOKEN>
<TOKEN id="token-3-3" start_char="126" end_char="137">заарештували</TOKEN>
<TOKEN id="token-3-4" start_char="139" end_char="147">керівника</TOKEN>
<TOKEN id="token-3-5" start_char="149" end_char="159">Орвельбанку</TOKEN>
<TOKEN id="token-3-6" start_char="160" end_char="160">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
