import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { RECORD_FILE } from '../../app/formats/output-record.ts';

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The text of every file below a folder, by its path there, apart from the record of outputs. */
export function readFiles(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && entry.name !== RECORD_FILE,
  );
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

export const TOPIC = 'Z31-0001';

export const sentence = (sid: number) => `<S sid="${sid}" ssid="${sid}">Cranes sort log number ${sid}.</S>`;

/** An invented paper with a title and the sentences 1 to `count`. */
export function paperXml(count = 25) {
  const body = Array.from({ length: count }, (_, index) => sentence(index + 1)).join('\n');
  return `<PAPER>\n<S sid="0">Sorting Logs</S>\n<SECTION title="Introduction" number="1">\n${body}\n</SECTION>\n</PAPER>\n`;
}

/** A record in the pipe format. A field set to null is left out. */
export function record(fields: Record<string, string | null> = {}) {
  const all = {
    'Citance Number': '1',
    'Reference Article': `${TOPIC}.xml`,
    'Citing Article': 'Y32-0001.xml',
    'Citation Marker Offset': "['3']",
    'Citation Marker': 'Quill, 2031',
    'Citation Offset': "['3']",
    'Citation Text': `<S sid="3" ssid="3">Quill sorts logs, claim ${fields['Citance Number'] ?? 1}.</S>`,
    'Reference Offset': "['2']",
    'Reference Text': '',
    'Discourse Facet': 'Method_Citation',
    Annotator: 'A',
    ...fields,
  };
  const present = Object.entries(all).filter(([, value]) => value !== null);
  return `${present.map(([name, value]) => `${name}: ${value}`).join(' | ')} |\n`;
}

const CSV_HEADER =
  'Citance Number,Reference Article,Citing Article,Citation Marker Offset,Citation Marker,Citation Offset,Citation Text,Citation Text Clean,Reference Offset,Reference Text,Discourse Facet';

export function csvRow({
  number = '1',
  reference = TOPIC,
  citing = 'Y32-0001',
  text = '',
  offset = "'2'",
  quote = '',
  facet = 'Method_Citation',
} = {}) {
  const citance = text || `Quill sorts logs, claim ${number}.`;
  const cells = [number, reference, citing, '0', 'Quill, 2031', '0', citance, citance, offset, quote, facet];
  return cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',');
}

export const csvOf = (...rows: string[]) => [CSV_HEADER, ...rows, ''].join('\n');

export function topicFiles(annotations = record(), paper = paperXml()): Files {
  return { [`${TOPIC}/Reference_XML/${TOPIC}.xml`]: paper, [`${TOPIC}/annotation/${TOPIC}.annv3.txt`]: annotations };
}
