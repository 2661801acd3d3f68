<PAPER>
  <S sid="0">Segmenting Fraktur: Sentence Boundaries in German Periodicals (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">We split German periodicals set in Fraktur into sentences.</S>
    <S sid="2" ssid="2">Cues based on suffixes work better than cues based on words.</S>
  </ABSTRACT>
  <SECTION title="Background" number="1">
    <S sid="3" ssid="1">German capitalises every noun, so a capital letter says little about where a sentence starts.</S>
    <S sid="4" ssid="2">Marlowe and Tanaka (2031) start from the assumption that the words near a boundary are more robust to recognition errors than the punctuation itself.</S>
    <S sid="5" ssid="3">We share this assumption.</S>
    <S sid="6" ssid="4">Their anchor method transfers to other languages with fixed word order (Marlowe and Tanaka, 2031).</S>
    <S sid="7" ssid="5">German word order is freer, which makes it a harder test.</S>
  </SECTION>
  <SECTION title="Method" number="2">
    <S sid="8" ssid="1">Our unlabelled text comes from nine periodicals.</S>
    <S sid="9" ssid="2">Following Marlowe and Tanaka (2031), we gather reliable boundaries from line breaks and rank candidate cues by log-likelihood ratio.</S>
    <S sid="10" ssid="3">The highest-ranked items are kept as openers and closers.</S>
    <S sid="11" ssid="4">Unlike them, we rank suffixes of up to four letters as well as words.</S>
    <S sid="12" ssid="5">To cope with misread letters we adopt their approximate matching, an edit distance with learned character confusion costs (Marlowe and Tanaka, 2031).</S>
    <S sid="13" ssid="6">The long s, which is often read as f, receives the lowest cost.</S>
  </SECTION>
  <SECTION title="Conclusion" number="3">
    <S sid="14" ssid="1">Suffix cues close most of the gap between German and English.</S>
    <S sid="15" ssid="2">This paper was invented as an example for Citespan, and reports no real work.</S>
  </SECTION>
</PAPER>
