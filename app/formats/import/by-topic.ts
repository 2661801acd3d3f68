import { annotatorName, byText } from '../../model/identity.ts';
import { buildPaper, type Paper } from '../../model/paper.ts';
import type { Notice } from '../../model/refusal.ts';
import { LIMITS } from '../limits.ts';
import { articleId, numbersIn } from '../scisumm/citance-cells.ts';
import { withoutSetSuffix } from '../set-suffix.ts';
import { finderOf } from './layout.ts';
import type { AnnotationFile, Reading, SummaryFile } from './read-bundle.ts';

/** All that the inputs hold of one topic, in the order they were given. */
export interface Arrivals {
  folders: Reading[];
  /** `paper` is that of the file's own folder; `by` is the annotator in its name. */
  annotations: (AnnotationFile & { paper: Paper | null; by: string | null })[];
  summaries: (SummaryFile & { author: string })[];
}

interface Naming {
  topic: string;
  annotator: string | null;
}

/** The ways to read a stem as `TOPIC`, `TOPIC_annotator` or TAC's `TOPIC_TRAIN.A`, longest topic first. */
function namings(stem: string): Naming[] {
  const cuts = Array.from(stem.matchAll(/[._]/g), ({ index }) => index);
  return [stem.length, ...cuts.reverse()].map((cut) => {
    const rest = stem.slice(cut + 1).trim();
    return { topic: stem.slice(0, cut).trim(), annotator: rest ? annotatorName(rest) : null };
  });
}

type Find = (id: string) => string | undefined;

function knownNamings(stem: string, find: Find): Naming[] {
  return namings(stem).flatMap(({ topic: id, annotator }) => {
    const topic = find(id) ?? find(withoutSetSuffix(id));
    return topic === undefined ? [] : { topic, annotator };
  });
}

const referenceOf = ({ cells }: AnnotationFile['records'][number]): string =>
  withoutSetSuffix(articleId(cells['Topic ID'] || cells['Reference Article']));

/** Some annotators put the citing paper's id under Reference Article, and that paper may be a topic too. */
const claimedTopic = (record: AnnotationFile['records'][number]): string =>
  referenceOf(record) === articleId(record.cells['Citing Article']) ? '' : referenceOf(record);

/** A loose file's name decides its topic; failing that, each record does. */
function placeAnnotations(file: AnnotationFile, folder: string, find: Find): [Naming, AnnotationFile][] {
  const known = knownNamings(file.stem, find);
  const named = known.find(({ topic }) => topic === referenceOf(file.records[0]!)) ?? known[0];
  if (named) return [[named, file]];
  const groups = Map.groupBy(file.records, (record) => find(claimedTopic(record)) ?? find(folder) ?? null);
  const guess = namings(file.stem).findLast(({ topic }) =>
    file.records.some((record) => referenceOf(record) === topic),
  );
  return [...groups].map(([topic, records]) => [
    topic === null ? (guess ?? namings(file.stem).at(-1)!) : { topic, annotator: null },
    { ...file, records },
  ]);
}

/** One summary of each kind and author. In a topic's folder, a well-named file is preferred to the others. */
function placeSummaries(reading: Reading, find: Find, notices: Notice[]): [string, Arrivals['summaries'][number]][] {
  const folder = reading.paper ? reading.topic : find(reading.topic);
  const own: Find = folder === undefined ? find : (id) => (id === folder ? id : undefined);
  const guess = (stem: string): Naming | undefined => (reading.topic ? undefined : namings(stem).at(-1));
  const placed = reading.summaries
    .map((file) => ({ file, naming: knownNamings(file.stem, own)[0] ?? guess(file.stem) }))
    .sort((a, b) => Number(!a.naming) - Number(!b.naming));
  const taken = new Map<string, [string, Arrivals['summaries'][number]]>();
  for (const { file, naming } of placed) {
    const topic = naming?.topic ?? folder ?? reading.topic;
    const author = annotatorName(naming?.annotator ?? '');
    const key = JSON.stringify([topic, file.kind, author]);
    const rival = taken.get(key)?.[1];
    const note = (message: string): void =>
      void notices.push({ level: 'repaired', kind: 'summary', file: file.file, place: '', message });
    if (!rival) taken.set(key, [topic, { ...file, author }]);
    if (!rival && !naming && folder !== undefined) note(`its name has another id. The folder decided: ${topic}.`);
    if (rival && (!naming || rival.summary.text !== file.summary.text))
      note(`it was left out in favour of ${rival.file}.`);
  }
  return [...taken.values()];
}

/** Gathers what was read by topic, in the order of their ids. `existing` are the project's topics. */
export function arrivalsByTopic(
  readings: readonly Reading[],
  existing: string[],
  notices: Notice[],
): [string, Arrivals][] {
  const find = finderOf([...existing, ...readings.flatMap(({ paper }) => paper?.work ?? [])], (id) => id);
  const topics = new Map<string, Arrivals>();
  const of = (topic: string): Arrivals => {
    if (!topics.has(topic)) topics.set(topic, { folders: [], annotations: [], summaries: [] });
    return topics.get(topic)!;
  };
  for (const reading of readings) {
    const { paper, topic } = reading;
    const folder = paper ? topic : find(topic);
    if (folder !== undefined) of(folder).folders.push(reading);
    for (const file of reading.annotations) {
      const annotator = knownNamings(file.stem, (id) => (id === topic ? id : undefined))[0]?.annotator ?? null;
      const placed = paper ? [[{ topic, annotator }, file] as const] : placeAnnotations(file, topic, find);
      for (const [naming, part] of placed) of(naming.topic).annotations.push({ ...part, paper, by: naming.annotator });
    }
    for (const [id, summary] of placeSummaries(reading, find, notices)) of(id).summaries.push(summary);
  }
  // The topic's own list goes first, so that annotators' files are compared with it.
  for (const { annotations } of topics.values())
    annotations.sort((a, b) => Number(a.by !== null) - Number(b.by !== null));
  return [...topics].sort(([a], [b]) => byText(a, b));
}

/** Stands in for an absent paper where only the sids matter: a sentence for each that the records mention. */
export function standInPaper(work: string, { annotations }: Arrivals): Paper {
  const mentioned = annotations.flatMap(({ records }) =>
    records.flatMap(({ cells }) => {
      const offset = numbersIn(cells['Reference Offset'] ?? '');
      return offset.length > 0
        ? offset
        : numbersIn((cells['Reference Text']?.match(/\bsid\s*=\s*\W?\d+/g) ?? []).join());
    }),
  );
  const sids = [...new Set(mentioned)].slice(0, LIMITS.sentences).sort((a, b) => a - b);
  const sentences = sids.map((sid) => ({ sid, ssid: '', text: `Sentence ${sid}.` }));
  return buildPaper({ work, origin: 'corpus', sections: [{ kind: 'body', number: '', title: '', sentences }] });
}
