<PAPER>
  <S sid="0">Named Entities in Nineteenth-Century Trade Reports (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">We recognise ships, ports and merchants in scanned trade reports.</S>
    <S sid="2" ssid="2">A tagger that is adapted to recognition noise outperforms one that is trained on corrected text.</S>
  </ABSTRACT>
  <SECTION title="Introduction" number="1">
    <S sid="3" ssid="1">Trade reports record who shipped what, and historians have long wished to search them by name.</S>
    <S sid="4" ssid="2">Their scans are poor, and small marks suffer most.</S>
    <S sid="5" ssid="3">Marlowe and Tanaka (2031) report that almost a quarter of the sentence boundaries in recognised newspaper text lack any final punctuation.</S>
    <S sid="6" ssid="4">A tagger that expects whole sentences therefore often receives two or three at once.</S>
    <S sid="7" ssid="5">We study how much this matters for names.</S>
  </SECTION>
  <SECTION title="Preprocessing" number="2">
    <S sid="8" ssid="1">We remove running heads and rejoin words that were hyphenated at the end of a line.</S>
    <S sid="9" ssid="2">Sentences are split with the semi-Markov conditional random field of Marlowe and Tanaka (2031), which scores whole segments rather than single tokens.</S>
    <S sid="10" ssid="3">We retrain it on 800 sentences of our own.</S>
    <S sid="11" ssid="4">This step is essential, because better sentence boundaries improve named entity recognition and parsing (Marlowe and Tanaka, 2031).</S>
    <S sid="12" ssid="5">No spelling correction is applied.</S>
  </SECTION>
  <SECTION title="Conclusion" number="3">
    <S sid="13" ssid="1">Adapting to the noise proved cheaper than removing it.</S>
    <S sid="14" ssid="2">This paper was invented as an example for Citespan, and reports no real work.</S>
  </SECTION>
</PAPER>
