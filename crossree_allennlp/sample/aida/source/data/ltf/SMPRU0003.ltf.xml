<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0003" raw_text_char_length="172" raw_text_md5="f17479298aae84e81593bb6a15ce53ca">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="49">
<ORIGINAL_TEXT>В пятницу повстанцы обстреляли Карвельск из пушек.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="0">В</TOKEN>
<TOKEN id="token-0-1" start_char="2" end_char="8">пятницу</TOKEN>
<TOKEN id="token-0-2" start_char="10" end_char="18">повстанцы</TOKEN>
<TOKEN id="token-0-3" start_char="20" end_char="29">обстреляли</TOKEN>
<TOKEN id="token-0-4" start_char="31" end_char="39">Карвельск</TOKEN>
<TOKEN id="token-0-5" start_char="41" end_char="42">из</TOKEN>
<TOKEN id="token-0-6" start_char="44" end_char="48">пушек</TOKEN>
<TOKEN id="token-0-7" start_char="49" end_char="49">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="51" end_char="83">
<ORIGINAL_TEXT>Марк Дорвенко живёт в Дольмграде.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="51" end_char="54">Марк</TOKEN>
<TOKEN id="token-1-1" start_char="56" end_char="63">Дорвенко</TOKEN>
<TOKEN id="token-1-2" start_char="65" end_char="69">живёт</TOKEN>
<TOKEN id="token-1-3" start_char="71" end_char="71">в</TOKEN>
<TOKEN id="token-1-4" start_char="73" end_char="82">Дольмграде</TOKEN>
<TOKEN id="token-1-5" start_char="83" end_char="83">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="85" end_char="121">
<ORIGINAL_TEXT>После атаки на склад погибли фермеры.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="85" end_char="89">После</TOKEN>
<TOKEN id="token-2-1" start_char="91" end_char="95">атаки</TOKEN>
<TOKEN id="token-2-2" start_char="97" end_char="98">на</TOKEN>
<TOKEN id="token-2-3" start_char="100" end_char="104">склад</TOKEN>
<TOKEN id="token-2-4" start_char="106" end_char="112">погибли</TOKEN>
<TOKEN id="token-2-5" start_char="114" end_char="120">фермеры</TOKEN>
<TOKEN id="token-2-6" start_char="121" end_char="121">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="123" end_char="170">
<ORIGINAL_TEXT>Роман Кветарин приехал из Карвельска в Тарвенск.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="123" end_char="127">Роман</TOKEN>
<TOKEN id="token-3-1" start_char="129" end_char="136">Кветарин</TOKEN>
<TOKEN id="token-3-2" start_char="138" end_char="144">приехал</TOKEN>
<TOKEN id="token-3-3" start_char="146" end_char="147">из</TOKEN>
<TOKEN id="token-3-4" start_char="149" end_char="158">Карвельска</TOKEN>
<TOKEN id="token-3-5" start_char="160" end_char="160">в</TOKEN>
<TOKEN id="token-3-6" start_char="162" end_char="169">Тарвенск</TOKEN>
<TOKEN id="token-3-7" start_char="170" end_char="170">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
