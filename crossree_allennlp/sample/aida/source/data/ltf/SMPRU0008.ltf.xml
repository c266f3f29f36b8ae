<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0008" raw_text_char_length="175" raw_text_md5="ac1bd2079b46382b1a9a8b2e00f9d5ab">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="51">
<ORIGINAL_TEXT>В понедельник боевики обстреляли Карвельск из пушек.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="0">В</TOKEN>
<TOKEN id="token-0-1" start_char="2" end_char="12">понедельник</TOKEN>
<TOKEN id="token-0-2" start_char="14" end_char="20">боевики</TOKEN>
<TOKEN id="token-0-3" start_char="22" end_char="31">обстреляли</TOKEN>
<TOKEN id="token-0-4" start_char="33" end_char="41">Карвельск</TOKEN>
<TOKEN id="token-0-5" start_char="43" end_char="44">из</TOKEN>
<TOKEN id="token-0-6" start_char="46" end_char="50">пушек</TOKEN>
<TOKEN id="token-0-7" start_char="51" end_char="51">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="53" end_char="90">
<ORIGINAL_TEXT>Повстанцы атаковали мост в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="53" end_char="61">Повстанцы</TOKEN>
<TOKEN id="token-1-1" start_char="63" end_char="71">атаковали</TOKEN>
<TOKEN id="token-1-2" start_char="73" end_char="76">мост</TOKEN>
<TOKEN id="token-1-3" start_char="78" end_char="78">в</TOKEN>
<TOKEN id="token-1-4" start_char="80" end_char="89">Дольмграде</TOKEN>
<TOKEN id="token-1-5" start_char="90" end_char="90">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="92" end_char="138">
<ORIGINAL_TEXT>Марк Дорвенко приехал из Тарвенска в Карвельск.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="92" end_char="95">Марк</TOKEN>
<TOKEN id="token-2-1" start_char="97" end_char="104">Дорвенко</TOKEN>
<TOKEN id="token-2-2" start_char="106" end_char="112">приехал</TOKEN>
<TOKEN id="token-2-3" start_char="114" end_char="115">из</TOKEN>
<TOKEN id="token-2-4" start_char="117" end_char="125">Тарвенска</TOKEN>
<TOKEN id="token-2-5" start_char="127" end_char="127">в</TOKEN>
<TOKEN id="token-2-6" start_char="129" end_char="137">Карвельск</TOKEN>
<TOKEN id="token-2-7" start_char="138" end_char="138">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="140" end_char="173">
<ORIGINAL_TEXT>Игнат Сульмарев умер в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="140" end_char="144">Игнат</TOKEN>
<TOKEN id="token-3-1" start_char="146" end_char="154">Сульмарев</TOKEN>
<TOKEN id="token-3-2" start_char="156" end_char="159">умер</TOKEN>
<TOKEN id="token-3-3" start_char="161" end_char="161">в</TOKEN>
<TOKEN id="token-3-4" start_char="163" end_char="172">Дольмграде</TOKEN>
<TOKEN id="token-3-5" start_char="173" end_char="173">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
