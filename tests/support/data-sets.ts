export const lines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
export const parsed = (text: string | Uint8Array) =>
  Buffer.from(text)
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const PAPER = {
  id: 'Z31-0001',
  title: 'Towing',
  authors: ['M. Quill'],
  year: 2031,
  doi: null,
  license: null,
  sentences: [
    { sid: 0, text: 'Towing', section: '' },
    { sid: 1, text: 'Barges carry 🪵 timber.', section: 'Abstract' },
    { sid: 2, text: 'Tugs may be quicker.', section: '2 Results' },
  ],
};

export const CITANCE = {
  id: 'c1',
  topic: 'Z31-0001',
  citing: 'Y32-0001',
  text: 'Quill (2031) tows timber.',
  marker: 'Quill (2031)',
  before: 'Logs are heavy.',
  after: '',
  split: 'test',
  answers: [{ annotator: 'A', answer: 'spans', sids: [1], facets: ['method'], questions: { accuracy: 'accurate' } }],
  gold: null,
};

export const DATA_SET = {
  'papers.jsonl': lines(PAPER),
  'citances.jsonl': lines(CITANCE, { topic: 'Z31-0001', text: 'Tugs are quicker.' }),
};

export const CLAIMS = [
  {
    id: 3,
    claim: 'Barges carry timber.',
    evidence: {
      7: [
        { sentences: [0, 1], label: 'SUPPORT' },
        { sentences: [2], label: 'SUPPORT' },
      ],
    },
    cited_doc_ids: [7, 9],
  },
  { id: 4, claim: 'Kilns are cold.', evidence: { 9: [{ sentences: [0], label: 'CONTRADICT' }] }, cited_doc_ids: [9] },
  { id: 8, claim: 'Tugs are slow.', cited_doc_ids: [7] },
];
export const DOCUMENTS = [
  {
    doc_id: 7,
    title: 'Towing',
    abstract: ['Barges float.', 'They carry timber.', 'Timber goes by barge.'],
    structured: false,
  },
  { doc_id: 9, title: 'Drying', abstract: ['Kilns are hot.'], structured: false },
];
export const SCIFACT = { 'corpus.jsonl': lines(...DOCUMENTS), 'claims_dev.jsonl': lines(...CLAIMS) };
