const row = (concept: string, source: string, type: string, name: string, language = 'ENG', suppress = 'N') =>
  `${concept}|${language}|P|L1|PF|S1|Y|A1||||${source}|${type}|1|${name}|9|${suppress}||\n`;
const term = (name: string) => `<Term IsPermutedTermYN = "N"><String>${name}</String></Term>`;

/** In each format, one concept with two names, amid what must be left out. */
export const LEXICONS = {
  'MeSH XML': `<?xml version="1.0"?>\n<DescriptorRecordSet>\n<DescriptorRecord><DescriptorName><String>Log Sorter</String></DescriptorName>
<SeeRelatedList><DescriptorName><String>Kiln</String></DescriptorName></SeeRelatedList>
<ConceptList><Concept><TermList>${term('Log Sorter')}${term('Naïve Crane')}</TermList></Concept></ConceptList>
</DescriptorRecord>\n</DescriptorRecordSet>\n`,
  'MeSH ASCII': '*NEWRECORD\nMH = Log Sorter\nENTRY = Naïve Crane|T047|NON\nMN = C01\nUI = D000001\n',
  OBO: `format-version: 1.2\n[Term]\nid: PR:1\nname: log sorter ! a comment\nsynonym: "naïve crane" EXACT []
[Term]\nid: PR:2\nname: kiln\nis_obsolete: true\n[Typedef]\nid: part_of\nname: part of\n`,
  'SNOMED CT from MRCONSO.RRF': [
    row('C0000001', 'SNOMEDCT_US', 'FN', 'Log sorter (physical object)'),
    row('C0000001', 'SNOMEDCT_US', 'SY', 'Naïve crane'),
    row('C0000001', 'SNOMEDCT_US', 'SY', 'Kiln', 'ENG', 'O'),
    row('C0000001', 'SNOMEDCT_US', 'SY', 'Grue', 'FRE'),
    row('C0000001', 'MSH', 'MH', 'Hoist'),
  ].join(''),
  'synonym list': '# The yard\nTerm;Synonym\n"Log sorter";naïve crane;;\n',
};
