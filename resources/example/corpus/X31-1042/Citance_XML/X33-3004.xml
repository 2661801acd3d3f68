<PAPER>
  <S sid="0">Do Archives Need Clean Text? A Study of Search (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">We measure how recognition errors affect passage search in a newspaper archive.</S>
    <S sid="2" ssid="2">Correction helps short queries, and hardly affects long ones.</S>
  </ABSTRACT>
  <SECTION title="Introduction" number="1">
    <S sid="3" ssid="1">Correcting a large archive can cost more than scanning it.</S>
    <S sid="4" ssid="2">Some authors doubt that the money is well spent.</S>
    <S sid="5" ssid="3">Marlowe and Tanaka (2031) showed that accurate boundaries make correction of the text unnecessary for search.</S>
    <S sid="6" ssid="4">We put this claim to the test with 150 queries from family historians.</S>
  </SECTION>
  <SECTION title="Passages" number="2">
    <S sid="7" ssid="1">Each passage consists of three consecutive sentences.</S>
    <S sid="8" ssid="2">We chose the detector of Marlowe and Tanaka (2031) because its lead over other splitters is largest on the noisiest pages.</S>
    <S sid="9" ssid="3">A third of our pages are of this kind.</S>
    <S sid="10" ssid="4">As Marlowe and Tanaka (2031) also observed, legal notices and reported speech are often split wrongly.</S>
    <S sid="11" ssid="5">We index such articles whole.</S>
  </SECTION>
  <SECTION title="Conclusion" number="3">
    <S sid="12" ssid="1">Whether correction pays depends on what people ask.</S>
    <S sid="13" ssid="2">This paper was invented as an example for Citespan, and reports no real work.</S>
  </SECTION>
</PAPER>
