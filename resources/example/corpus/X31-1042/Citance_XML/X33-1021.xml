<PAPER>
  <S sid="0">Noise as a Regulariser for Historical Text Processing (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">We corrupt clean training text so that it resembles the output of a character recogniser.</S>
    <S sid="2" ssid="2">Models trained in this way are more robust on four tasks.</S>
  </ABSTRACT>
  <SECTION title="Related Work" number="1">
    <S sid="3" ssid="1">Injecting noise during training has a long history in speech recognition.</S>
    <S sid="4" ssid="2">Closest to our work is the punctuation dropout of Marlowe and Tanaka (2031), who randomly delete and insert marks during training.</S>
    <S sid="5" ssid="3">We extend the idea from punctuation to all characters.</S>
    <S sid="6" ssid="4">In their ablation, lexical anchors were the most valuable features, worth about six points of F1 (Marlowe and Tanaka, 2031).</S>
    <S sid="7" ssid="5">It is an open question whether such features still help a model that has seen enough noise.</S>
  </SECTION>
  <SECTION title="Experiments" number="2">
    <S sid="8" ssid="1">We use one public data set for each task.</S>
    <S sid="9" ssid="2">For segmentation we use the Gazette corpus (Marlowe and Tanaka, 2031), which contains 12,400 annotated sentences from provincial English newspapers.</S>
    <S sid="10" ssid="3">We keep its division into training and test titles.</S>
    <S sid="11" ssid="4">The best published result on it is an F1 of 92.6, eleven points above a recurrent tagger (Marlowe and Tanaka, 2031).</S>
    <S sid="12" ssid="5">Our noised tagger comes within one point of this figure.</S>
  </SECTION>
  <SECTION title="Conclusion" number="3">
    <S sid="13" ssid="1">Synthetic noise is a cheap substitute for labelled historical text.</S>
    <S sid="14" ssid="2">This paper was invented as an example for Citespan, and reports no real work.</S>
  </SECTION>
</PAPER>
