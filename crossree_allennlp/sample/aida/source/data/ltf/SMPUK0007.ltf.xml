<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPUK0007" raw_text_char_length="157" raw_text_md5="6173929ace7e0c49a458c5f5ac80acc0">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="40">
<ORIGINAL_TEXT>Після атаки на аеропорт загинули шахтарі.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="4">Після</TOKEN>
<TOKEN id="token-0-1" start_char="6" end_char="10">атаки</TOKEN>
<TOKEN id="token-0-2" start_char="12" end_char="13">на</TOKEN>
<TOKEN id="token-0-3" start_char="15" end_char="22">аеропорт</TOKEN>
<TOKEN id="token-0-4" start_char="24" end_char="31">загинули</TOKEN>
<TOKEN id="token-0-5" start_char="33" end_char="39">шахтарі</TOKEN>
<TOKEN id="token-0-6" start_char="40" end_char="40">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="42" end_char="61">
<ORIGINAL_TEXT>Дощ ішов увесь день.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="42" end_char="44">Дощ</TOKEN>
<TOKEN id="token-1-1" start_char="46" end_char="49">ішов</TOKEN>
<TOKEN id="token-1-2" start_char="51" end_char="55">увесь</TOKEN>
<TOKEN id="token-1-3" start_char="57" end_char="60">день</TOKEN>
<TOKEN id="token-1-4" start_char="61" end_char="61">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="63" end_char="98">
<ORIGINAL_TEXT>Назар Сульмарчук живе у Норвельську.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="63" end_char="67">Назар</TOKEN>
<TOKEN id="token-2-1" start_char="69" end_char="78">Сульмарчук</TOKEN>
<TOKEN id="token-2-2" start_char="80" end_char="83">живе</TOKEN>
<TOKEN id="token-2-3" start_char="85" end_char="85">у</TOKEN>
<TOKEN id="token-2-4" start_char="87" end_char="97">Норвельську</TOKEN>
<TOKEN id="token-2-5" start_char="98" end_char="98">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="100" end_char="155">
<ORIGINAL_TEXT>У суботу поліцейські заарештували директора Орвельбанку.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="100" end_char="100">У</TOKEN>
<TOKEN id="token-3-1" start_char="102" end_char="107">суботу</TOKEN>
<TOKEN id="token-3-2" start_char="109" end_char="119">поліцейські</TOKEN>
<TOKEN id="token-3-3" start_char="121" end_char="132">заарештували</TOKEN>
<TOKEN id="token-3-4" start_char="134" end_char="142">директора</TOKEN>
<TOKEN id="token-3-5" start_char="144" end_char="154">Орвельбанку</TOKEN>
<TOKEN id="token-3-6" start_char="155" end_char="155">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
