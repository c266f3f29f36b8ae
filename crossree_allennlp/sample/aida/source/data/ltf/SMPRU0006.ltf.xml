<?xml version="1.0" encoding="UTF-8"?>
<LCTL_TEXT>
<DOC id="SMPRU0006" raw_text_char_length="175" raw_text_md5="cfcce39600f33a39e88317a8e23c5652">
<TEXT>
<SEG id="segment-0" start_char="0" end_char="51">
<ORIGINAL_TEXT>В среду повстанцы обстреляли Карвельск из миномётов.</ORIGINAL_TEXT>
<TOKEN id="token-0-0" start_char="0" end_char="0">В</TOKEN>
<TOKEN id="token-0-1" start_char="2" end_char="6">среду</TOKEN>
<TOKEN id="token-0-2" start_char="8" end_char="16">повстанцы</TOKEN>
<TOKEN id="token-0-3" start_char="18" end_char="27">обстреляли</TOKEN>
<TOKEN id="token-0-4" start_char="29" end_char="37">Карвельск</TOKEN>
<TOKEN id="token-0-5" start_char="39" end_char="40">из</TOKEN>
<TOKEN id="token-0-6" start_char="42" end_char="50">миномётов</TOKEN>
<TOKEN id="token-0-7" start_char="51" end_char="51">.</TOKEN>
</SEG>
<SEG id="segment-1" start_char="53" end_char="92">
<ORIGINAL_TEXT>Фермеры проголосовали за Марка Дорвенко.</ORIGINAL_TEXT>
<TOKEN id="token-1-0" start_char="53" end_char="59">Фермеры</TOKEN>
<TOKEN id="token-1-1" start_char="61" end_char="73">проголосовали</TOKEN>
<TOKEN id="token-1-2" start_char="75" end_char="76">за</TOKEN>
<TOKEN id="token-1-3" start_char="78" end_char="82">Марка</TOKEN>
<TOKEN id="token-1-4" start_char="84" end_char="91">Дорвенко</TOKEN>
<TOKEN id="token-1-5" start_char="92" end_char="92">.</TOKEN>
</SEG>
<SEG id="segment-2" start_char="94" end_char="152">
<ORIGINAL_TEXT>В понедельник солдаты арестовали руководителя Торвельбанка.</ORIGINAL_TEXT>
<TOKEN id="token-2-0" start_char="94" end_char="94">В</TOKEN>
<TOKEN id="token-2-1" start_char="96" end_char="106">понедельник</TOKEN>
<TOKEN id="token-2-2" start_char="108" end_char="114">солдаты</TOKEN>
<TOKEN id="token-2-3" start_char="116" end_char="125">арестовали</TOKEN>
<TOKEN id="token-2-4" start_char="127" end_char="138">руководителя</TOKEN>
<TOKEN id="token-2-5" start_char="140" end_char="151">Торвельбанка</TOKEN>
<TOKEN id="token-2-6" start_char="152" end_char="152">.</TOKEN>
</SEG>
<SEG id="segment-3" start_char="154" end_char="173">
<ORIGINAL_TEXT>Дождь шёл весь день.</ORIGINAL_TEXT>
<TOKEN id="token-3-0" start_char="154" end_char="158">Дождь</TOKEN>
<TOKEN id="token-3-1" start_char="160" end_char="162">шёл</TOKEN>
<TOKEN id="token-3-2" start_char="164" end_char="167">весь</TOKEN>
<TOKEN id="token-3-3" start_char="169" end_char="172">день</TOKEN>
<TOKEN id="token-3-4" start_char="173" end_char="173">.</TOKEN>
</SEG>
</TEXT>
</DOC>
</LCTL_TEXT>
