<PAPER>
  <S sid="0">Finding Sentence Boundaries in Old Print with Lexical Anchors (an Invented Example)</S>
  <ABSTRACT>
    <S sid="1" ssid="1">Optical character recognition loses or invents so much punctuation in old print that ordinary sentence splitters fail on it.</S>
    <S sid="2" ssid="2">We present a boundary detector that relies on lexical anchors, words that tend to open or close a sentence, and treats punctuation as weak evidence only.</S>
    <S sid="3" ssid="3">The anchors are induced from unlabelled text and combined in a semi-Markov conditional random field.</S>
    <S sid="4" ssid="4">On a new corpus of 12,400 sentences from nineteenth-century newspapers, the detector raises boundary F1 from 81.3 to 92.6.</S>
    <S sid="5" ssid="5">Our results suggest that better boundaries may also help parsing and named entity recognition.</S>
  </ABSTRACT>
  <SECTION title="Introduction" number="1">
    <S sid="6" ssid="1">Libraries have scanned millions of newspaper pages, but the recognised text is too noisy for most language processing tools.</S>
    <S sid="7" ssid="2">Nearly every pipeline begins by splitting text into sentences, and a mistake at this step is passed on to all later ones.</S>
    <S sid="8" ssid="3">On clean modern text the task is widely regarded as solved.</S>
    <S sid="9" ssid="4">In old print, however, a full stop is only a speck of ink, which the recogniser easily drops or reads as a comma.</S>
    <S sid="10" ssid="5">Dirt on the page has the opposite effect and scatters false stops through the text.</S>
    <S sid="11" ssid="6">The goal of this paper is to recover sentence boundaries in noisy historical text without correcting the text first.</S>
    <S sid="12" ssid="7">We hypothesise that the words around a boundary survive recognition errors far better than the punctuation that marks it.</S>
    <S sid="13" ssid="8">A reader who meets "the market closed Yesterday a fire broke out" has no trouble in finding the break.</S>
    <S sid="14" ssid="9">We make three contributions: a method for inducing such cues, a segment-level model that uses them, and an annotated corpus.</S>
  </SECTION>
  <SECTION title="Related Work" number="2">
    <S sid="15" ssid="1">Classical splitters decide, for each full stop, whether it ends a sentence or an abbreviation (Ostrander, 2019).</S>
    <S sid="16" ssid="2">They cannot propose a boundary where no mark was recognised.</S>
    <S sid="17" ssid="3">Punctuation restoration for speech transcripts has no such limit, but it depends on pauses and on large amounts of matching training text (Adeyemi and Voss, 2026).</S>
    <S sid="18" ssid="4">Another line of work corrects recognition errors before any other processing (Halloran et al., 2028).</S>
    <S sid="19" ssid="5">Correction is costly, and it needs aligned transcriptions, which few collections have.</S>
  </SECTION>
  <SECTION title="The Gazette Corpus" number="3">
    <S sid="20" ssid="1">We built the Gazette corpus from 310 pages of six provincial English newspapers printed between 1820 and 1890.</S>
    <S sid="21" ssid="2">Two annotators marked the boundaries of 12,400 sentences while looking at the page images.</S>
    <S sid="22" ssid="3">Their agreement was high, with a Cohen's kappa of 0.94, and a third annotator settled the remaining cases.</S>
    <S sid="23" ssid="4">Advertisements, tables and shipping lists were excluded, because they rarely consist of sentences.</S>
    <S sid="24" ssid="5">The character error rate of the recognised text ranges from 2% to 19% per page, with a mean of 7.8%.</S>
    <S sid="25" ssid="6">We found that 23% of the true boundaries have no sentence-final punctuation at all in the recognised text.</S>
    <S sid="26" ssid="7">Conversely, one recognised full stop in nine corresponds to nothing on the page.</S>
    <S sid="27" ssid="8">We split the corpus by newspaper, keeping four titles for training, one for development and one for testing.</S>
  </SECTION>
  <SECTION title="Inducing Anchors" number="4">
    <S sid="28" ssid="1">A lexical anchor is a word that occurs at the start or at the end of a sentence much more often than chance would predict.</S>
    <S sid="29" ssid="2">To find anchors without labels, we first collect safe boundaries, where a full stop is followed by a line break and a capital letter.</S>
    <S sid="30" ssid="3">We then rank every word by its log-likelihood ratio of occurring next to a safe boundary, and keep the top 500 openers and the top 500 closers.</S>
    <S sid="31" ssid="4">Typical openers are "Yesterday", "Whereas" and "We", and typical closers are "inst", "ensued" and "adjourned".</S>
    <S sid="32" ssid="5">Recognition errors create many spellings of each anchor.</S>
    <S sid="33" ssid="6">We therefore match anchors approximately, using an edit distance in which common character confusions, such as "rn" for "m", are cheap.</S>
    <S sid="34" ssid="7">The confusion costs are estimated by expectation maximisation from pairs of rare and frequent words.</S>
    <S sid="35" ssid="8">Induction over 40 million unlabelled tokens takes eleven minutes on one processor.</S>
  </SECTION>
  <SECTION title="The Segment Model" number="5">
    <S sid="36" ssid="1">We model a column of text as a sequence of segments with a semi-Markov conditional random field.</S>
    <S sid="37" ssid="2">Unlike a token-level tagger, this model can score properties of a whole sentence, such as its length and whether it contains a finite verb.</S>
    <S sid="38" ssid="3">Each candidate boundary is described by the anchor scores of the two words on either side, by capitalisation and by the width of the gap on the page.</S>
    <S sid="39" ssid="4">Punctuation enters only as one more feature, weighted by the recogniser's confidence in the character.</S>
    <S sid="40" ssid="5">During training we delete or insert punctuation marks at random with probability 0.2, so that the model cannot lean on them.</S>
    <S sid="41" ssid="6">We call this regulariser punctuation dropout.</S>
    <S sid="42" ssid="7">The weights are fitted by L-BFGS with an L2 penalty that is chosen on the development set.</S>
    <S sid="43" ssid="8">Decoding uses the Viterbi algorithm with segments limited to 120 tokens, and is linear in the length of the column.</S>
  </SECTION>
  <SECTION title="Experiments" number="6">
    <S sid="44" ssid="1">We compare the detector with a rule-based splitter, an unsupervised abbreviation model and a recurrent tagger trained on the same data.</S>
    <S sid="45" ssid="2">A predicted boundary counts as correct only if it falls between exactly the same two tokens as an annotated one.</S>
    <S sid="46" ssid="3">Our detector reaches an F1 of 92.6 on the test newspaper, against 81.3 for the recurrent tagger, the strongest baseline.</S>
    <S sid="47" ssid="4">The rule-based splitter and the abbreviation model reach 71.9 and 74.5, mainly because their recall is low.</S>
    <S sid="48" ssid="5">The advantage grows with the noise: on pages with a character error rate above 12%, the gap widens to 19 points.</S>
    <S sid="49" ssid="6">On the cleanest pages all four systems lie within three points of each other.</S>
    <S sid="50" ssid="7">Removing the anchor features costs 6.1 points of F1, more than removing any other group of features.</S>
    <S sid="51" ssid="8">Without punctuation dropout the score falls by 2.4 points, and with exact instead of approximate matching by 1.7.</S>
    <S sid="52" ssid="9">With only 500 labelled sentences the detector already exceeds 88 F1.</S>
    <S sid="53" ssid="10">In a small pilot on 200 sentences, a dependency parser gained 3.2 points of attachment score from our boundaries, although the difference was not statistically significant.</S>
  </SECTION>
  <SECTION title="Discussion" number="7">
    <S sid="54" ssid="1">Most remaining errors occur in reported speech and in legal notices, where long clauses are chained with semicolons.</S>
    <S sid="55" ssid="2">Headlines that run into the first sentence of an article are the second largest source of errors.</S>
    <S sid="56" ssid="3">Anchors appear to be fairly stable over time, since a list induced before 1850 loses less than one point on later pages.</S>
    <S sid="57" ssid="4">We suspect that the approach could transfer to other languages with fixed word order, but we have tested it only on English.</S>
    <S sid="58" ssid="5">Languages with rich inflection might need anchors defined over suffixes rather than over whole words.</S>
    <S sid="59" ssid="6">It is possible that accurate boundaries make full correction of the text unnecessary for some applications, such as search.</S>
    <S sid="60" ssid="7">The gap feature requires word coordinates, which some archives discard.</S>
  </SECTION>
  <SECTION title="Conclusion" number="8">
    <S sid="61" ssid="1">We have shown that sentence boundaries in noisy old print can be found from the surrounding words, even where the punctuation is lost.</S>
    <S sid="62" ssid="2">Induced anchors and a segment-level model together remove about 60% of the errors of the best baseline.</S>
    <S sid="63" ssid="3">These findings indicate that archives may gain more from robust tools than from cleaner text.</S>
    <S sid="64" ssid="4">In future work we plan to detect article boundaries and sentence boundaries jointly.</S>
    <S sid="65" ssid="5">This paper, its authors, its sources and its figures were invented as an example for Citespan.</S>
  </SECTION>
</PAPER>
