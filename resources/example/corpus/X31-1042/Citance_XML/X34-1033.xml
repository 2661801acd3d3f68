<PAPER>
  <S sid="0">A Short Survey of Language Technology for Old Newspapers (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">We survey tools for layout analysis, segmentation and parsing of digitised newspapers.</S>
    <S sid="2" ssid="2">We close with a list of open problems.</S>
  </ABSTRACT>
  <SECTION title="Segmentation" number="1">
    <S sid="3" ssid="1">Early projects applied modern splitters unchanged, with poor results (Ostrander, 2019).</S>
    <S sid="4" ssid="2">Marlowe and Tanaka (2031) set out to recover sentence boundaries directly from noisy historical text, with no prior correction.</S>
    <S sid="5" ssid="3">Most later systems follow this route.</S>
    <S sid="6" ssid="4">Few of them have been compared on the same data.</S>
  </SECTION>
  <SECTION title="Parsing" number="2">
    <S sid="7" ssid="1">Treebanks of historical newspapers remain small.</S>
    <S sid="8" ssid="2">Parsers are therefore trained on modern text and adapted (Halloran et al., 2028).</S>
    <S sid="9" ssid="3">Improved segmentation alone raises the attachment score of a dependency parser by more than three points (Marlowe and Tanaka, 2031).</S>
    <S sid="10" ssid="4">Normalising the spelling brings a similar gain.</S>
  </SECTION>
  <SECTION title="Conclusion" number="3">
    <S sid="11" ssid="1">Shared test sets are the most pressing need of the field.</S>
    <S sid="12" ssid="2">This paper was invented as an example for Citespan, and reports no real work.</S>
  </SECTION>
</PAPER>
