const CLAIM = 'Cranes sort logs faster than people do';
const ENTRY = 'Quill A. Sorting logs by their sound. Yard Letters. 2031.';

export const CITED = { title: 'Sorting Logs by Their Sound', authors: 'Ada Quill', year: '2031' };

/** In each format, an invented paper whose one citance is the claim. */
export const ARTICLES = {
  'jats.xml': `<article><front><article-meta><title-group><article-title>Kilns</article-title></title-group></article-meta></front>
<body><sec><title>Introduction</title><p>Kilns dry wood [<xref ref-type="bibr" rid="r1">1</xref>]. ${CLAIM} [<xref ref-type="bibr" rid="r1">1</xref>–<xref ref-type="bibr" rid="r3">3</xref>].</p></sec></body>
<back><ref-list><ref id="r1"><mixed-citation>Reed B. Drying. 2020.</mixed-citation></ref><ref id="r2"><mixed-citation>${ENTRY}</mixed-citation></ref>
<ref id="r3"><mixed-citation>Sedge C. Hoists. 2029.</mixed-citation></ref></ref-list></back></article>`,
  'tei.xml': `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Kilns</title></titleStmt></fileDesc></teiHeader>
<text><body><div><head n="1">Introduction</head><p>Kilns dry wood. ${CLAIM} <ref type="bibr" target="#b0">[7]</ref>.</p></div></body>
<back><div type="references"><listBibl><biblStruct xml:id="b0"><analytic><title>${CITED.title}</title><author><persName><surname>Quill</surname></persName></author></analytic>
<monogr><imprint><date when="2031"/></imprint></monogr></biblStruct></listBibl></div></back></text></TEI>`,
  'plain.txt': `Kilns\n\n1 Introduction\n\nKilns dry wood (Quill, 2031a). ${CLAIM} (Reed, 2020; Quill, 2031b).\n\nReferences
\nAda Quill. 2031a. Drying beams in winter. Yard Letters.\n\nAda Quill. 2031b. ${CITED.title}. Yard Letters.\n`,
};

export const CITANCE = new RegExp(`^${CLAIM}`);
