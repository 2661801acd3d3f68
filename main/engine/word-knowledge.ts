import { readFileSync, statSync, writeSync } from 'node:fs';
import { lexiconOfWorkbook, readLexicon } from '../../app/formats/lexicon/read.ts';
import { checkLimit } from '../../app/formats/limits.ts';
import { readVectors } from '../../app/formats/vectors/read.ts';
import { openVectors } from '../../app/formats/vectors/records.ts';
import { centre, scaleToUnitLength, similarityThreshold } from '../../app/learning/embedding.ts';
import type { BackgroundIdf } from '../../app/model/background-idf.ts';
import { lexiconOf, type Lexicon } from '../../app/model/lexicon.ts';
import type { Report } from '../../app/model/progress.ts';
import { noticeLine, type Notice } from '../../app/model/refusal.ts';
import { spellingOf, type WordVectors } from '../../app/model/word-vectors.ts';
import { resourcePath } from '../locations.ts';
import { fileStream } from '../readers/streams.ts';

/** The bundled files, which scripts/resources writes. */
export const BUNDLED = {
  /** A `BundledWords`. */
  words: resourcePath('vectors', 'words.json'),
  /** A row of signed bytes for each word, centred and scaled so that its largest is ±127. */
  values: resourcePath('vectors', 'values.int8'),
  /** A `BundledIdf`. */
  idf: resourcePath('vectors', 'idf.json'),
  /** A set of synonyms on each line, with tabs between them. */
  wordNet: resourcePath('wordnet', 'synonyms.tsv'),
  kernel: resourcePath('vectors', 'skip-gram.wasm'),
};

export interface BundledWords {
  dimensions: number;
  threshold: number;
  words: readonly string[];
}

export interface BundledIdf {
  sentences: number;
  /** The stems that are in so many sentences, with spaces between them. */
  stemsByFrequency: [number, string][];
}

export interface LoadedVectors extends WordVectors {
  format: string;
  /** The file has more words than we keep. */
  limited: boolean;
}

export type LoadedLexicon = Lexicon & { format: string; notices: Notice[] };

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Keeps, since they are large, only the latest file's value. A file that has changed is read again. */
function loader<Value>(bundled: () => Value, readFile: (path: string, report?: Report) => Promise<Value>) {
  let latest: { version: string; value: Value } | null = null;
  return async (path?: string | null, report?: Report): Promise<Value> => {
    if (!path) return bundled();
    const { size, mtimeMs } = statSync(path);
    const version = `${size} ${mtimeMs} ${path}`;
    if (latest?.version !== version) {
      latest = null;
      latest = { version, value: await readFile(path, report) };
    }
    return latest.value;
  };
}

function rowsOf(words: readonly string[]): Map<string, number> {
  const rows = new Map<string, number>();
  words.forEach((word, row) => rows.set(word, row));
  return rows;
}

export const bundledVectors = once((): LoadedVectors => {
  const { dimensions, threshold, words } = JSON.parse(readFileSync(BUNDLED.words, 'utf8')) as BundledWords;
  const bytes = readFileSync(BUNDLED.values);
  const values = new Float32Array(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  scaleToUnitLength({ dimensions, values });
  return { words, rows: rowsOf(words), dimensions, values, threshold, format: 'skip-gram', limited: false };
});

/** Collects a file's notices, and sends them to the terminal or the log: methods load it where nobody awaits a report. */
function noteInto(notices: Notice[]): (notice: Notice) => void {
  return (notice) => {
    if (notices.some((other) => noticeLine(other) === noticeLine(notice))) return;
    notices.push(notice);
    writeSync(2, `warning: ${noticeLine(notice)}\n`);
  };
}

async function vectorsFromFile(path: string, report?: Report): Promise<LoadedVectors> {
  const file = openVectors(await fileStream(path, report, noteInto([])));
  const table = await readVectors(file, spellingOf);
  centre(table);
  scaleToUnitLength(table);
  return { ...table, rows: rowsOf(table.words), threshold: similarityThreshold(table), format: file.format };
}

export const wordNet = once((): LoadedLexicon => {
  const lines = readFileSync(BUNDLED.wordNet, 'utf8').trimEnd().split('\n');
  return { format: 'synsets', notices: [], ...lexiconOf(lines.map((line) => line.split('\t'))) };
});

/** A user's vectors, or without a path those trained on ScisummNet. */
export const loadVectors = loader(bundledVectors, vectorsFromFile);

/** A user's lexicon, or without a path WordNet. */
export const loadLexicon = loader(wordNet, async (path, report) => {
  const notices: Notice[] = [];
  const note = noteInto(notices);
  if (!/\.xls[xm]$/i.test(path)) return { ...(await readLexicon(await fileStream(path, report, note))), notices };
  checkLimit(path, 'textBytes', statSync(path).size);
  const { readWorkbook } = await import('../readers/workbook.ts');
  const workbook = await readWorkbook(path, readFileSync(path));
  workbook.notices.forEach(note);
  return { ...(await lexiconOfWorkbook(path, workbook)), notices };
});

export const loadBackgroundIdf = once((): BackgroundIdf => {
  const { sentences, stemsByFrequency } = JSON.parse(readFileSync(BUNDLED.idf, 'utf8')) as BundledIdf;
  const frequencies = new Map<string, number>();
  for (const [frequency, stems] of stemsByFrequency) {
    for (const stem of stems.split(' ')) frequencies.set(stem, frequency);
  }
  return { sentences, frequencies };
});
