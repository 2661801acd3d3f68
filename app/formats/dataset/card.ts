// The data set card of Hugging Face. Its header is YAML, of which JSON is a part.
import type { FacetScheme } from '../../model/facets.ts';
import { counted } from '../../model/wording.ts';
import { markdownTable, questionSection } from '../summaries/markdown-parts.ts';
import { markdownText } from '../summaries/markdown.ts';
import { CITANCES_FILE, PAPERS_FILE, SCHEME_FILE } from './data-set.ts';

/** A type of Arrow, a list of one shape, or fields by name. */
type Shape = string | [Shape] | { [field: string]: Shape };

function feature(shape: Shape): object {
  if (typeof shape === 'string') return { dtype: shape };
  if (!Array.isArray(shape)) return { struct: features(shape) };
  return { list: typeof shape[0] === 'string' ? shape[0] : features(shape[0] as Record<string, Shape>) };
}

const features = (fields: Record<string, Shape>): object[] =>
  Object.entries(fields).map(([name, shape]) => ({ name, ...feature(shape) }));

const strings = (...names: string[]): Record<string, Shape> =>
  Object.fromEntries(names.map((name) => [name, 'string']));

export interface CardFacts {
  scheme: FacetScheme;
  withText: boolean;
  /** Whether each question that any answer has is written as a list. */
  questions: Map<string, boolean>;
  topics: { split: string; license?: string; citances: number; answers: number; gold: number }[];
}

/** Declared, because a loader that guesses types from the first lines fails where these have no answers. */
function shapes({ withText, questions }: CardFacts): Record<string, Record<string, Shape>> {
  const answer: Record<string, Shape> = {
    ...strings('annotator', 'answer'),
    ...{ sids: ['int64'], facets: ['string'] },
    questions: Object.fromEntries([...questions].map(([id, isList]) => [id, isList ? ['string'] : 'string'])),
    ...{ fragments: [{ sid: 'int64', start: 'int64', end: 'int64' }], reason: 'string', unresolved: ['int64'] },
  };
  const words = withText ? strings('text') : { digest: 'string', start: 'int64', end: 'int64' };
  return {
    citances: {
      ...strings('id', 'topic', 'number', 'citing', 'text', 'marker', 'before', 'after', 'split'),
      answers: [{ ...answer, unsure: 'bool', ...strings('note', 'mode'), depth: 'int64', reuse: 'string' }],
      gold: { ...answer, alsoValid: ['int64'], ...strings('note', 'basis') },
    },
    papers: {
      ...{ ...strings('id', 'title'), authors: ['string'], year: 'int64' },
      ...strings('doi', 'pmid', 'arxiv', 'license', 'origin'),
      sentences: [{ sid: 'int64', ...words, ...strings('section', 'ssid', 'table'), unsure: 'bool' }],
      sections: [{ ...strings('kind', 'number', 'title'), sentences: 'int64' }],
      summaries: [{ ...strings('kind', 'author', 'text'), sids: ['int64'] }],
    },
  };
}

function header(facts: CardFacts): string {
  const fields = {
    pretty_name: 'Citances and the sentences that they cite',
    task_categories: ['text-retrieval', 'text-classification'],
    tags: ['citations', 'citespan'],
    configs: [
      { config_name: 'citances', data_files: CITANCES_FILE, default: true },
      { config_name: 'papers', data_files: PAPERS_FILE },
    ],
    dataset_info: Object.entries(shapes(facts)).map(([name, shape]) => ({
      config_name: name,
      features: features(shape),
    })),
  };
  return ['---', ...Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`), '---'].join('\n');
}

const LOADING = `\`\`\`python
from datasets import load_dataset

citances = load_dataset(".", "citances", split="train")  # all of them; the column "split" divides them
test = citances.filter(lambda row: row["split"] == "test")
papers = load_dataset(".", "papers", split="train")
\`\`\``;

const FIELDS = [
  ['Field', 'Holds'],
  ['`topic`', 'The `id` of the cited paper'],
  ['`text`, `marker`, `before`, `after`', 'The citance, its citation marker, and the sentences around it in `citing`'],
  ['`answers`', "Each annotator's own answer. `mode` says whether a model's proposal was on the screen."],
  ['`depth`', 'How many places of the ranking the annotator had on the screen'],
  ['`reuse`', '`copied` from the answer to a similar citance, `grouped` with such citances, or null'],
  ['`gold`', 'The answer that stands, with its `basis`. It is null where there is none, or people differ.'],
  ['`answer`', '`spans`, `no-match` or `bad-citance`'],
  ['`sids`, `fragments`', 'The cited sentences and, where only a part is meant, its offsets in code points'],
];

const WITHOUT_TEXT =
  "The papers' sentences are left out; only the citances themselves are quoted. `digest` is the start of the SHA-256 of a sentence in UTF-8, and `start` and `end` are its offsets in UTF-16. With the papers at hand, `citespan import PROJECT FOLDER --papers PATH` restores the sentences.";

export function dataSetCard(facts: CardFacts): string {
  const { scheme, topics, withText } = facts;
  const splits = [...Map.groupBy(topics, ({ split }) => split)].map(([split, own]) => [
    markdownText(split),
    own.length,
    ...(['citances', 'answers', 'gold'] as const).map((count) => own.reduce((sum, topic) => sum + topic[count], 0)),
  ]);
  const licences = [...Map.groupBy(topics, ({ license }) => license ?? 'Unknown')].map(
    ([licence, { length }]) => `- ${markdownText(licence)}: ${counted(length, 'paper')}`,
  );
  const facets = scheme.facets.map(({ id, label, description }) => [label, id, description].map(markdownText));
  const parts = [
    header(facts),
    '# Citances and the sentences that they cite',
    `A citance is a passage that cites a paper. \`${CITANCES_FILE}\` links each to sentences in \`${PAPERS_FILE}\`, and \`${SCHEME_FILE}\` defines the labels. It was made with Citespan.`,
    LOADING,
    ...[
      '## Splits',
      'No cited paper is in two splits.',
      markdownTable([['Split', 'Papers', 'Citances', 'Answers', 'Gold'], ...splits]),
    ],
    ...['## Fields of a citance', markdownTable(FIELDS)],
    ...(facets.length > 0 ? ['## Facets', markdownTable([['Facet', 'In the files', 'Meaning'], ...facets])] : []),
    ...(scheme.questions ?? []).flatMap((question) => questionSection(question)),
    ...['## Licences', 'The papers keep their own licences:', licences.join('\n'), ...(withText ? [] : [WITHOUT_TEXT])],
  ];
  return `${parts.join('\n\n')}\n`;
}
