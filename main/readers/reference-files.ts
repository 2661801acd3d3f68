import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import '@citation-js/plugin-ris';
import { recordOf, type ReferenceFormat, type ReferenceRecord } from '../../app/formats/citations/reference-records.ts';
import { withUnixLines } from '../../app/formats/decode.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';

type Records = (ReferenceRecord | null)[];

// The input's type is always named, so Citation.js never takes a text for an address to fetch.
function bibtexRecords(text: string): Records {
  const entries = plugins.input.data(text, '@biblatex/text') as { properties: Record<string, string | undefined> }[];
  const items = plugins.input.data(entries, '@biblatex/entries+list') as unknown[];
  return entries.map(({ properties: { file = '', eprint, journal, copyright, rights = copyright } }, index) => {
    // Zotero and JabRef write "label:path:type", several divided by semicolons; Better BibTeX writes the path alone.
    const files = file
      .split(/(?<!\\);/)
      .map((one) => one.replace(/^(?:[^:]{2,})?:(.+):[^:]*$/, '$1').replace(/\\([:;_&%])/g, '$1'));
    return recordOf(items[index], { files: files.filter(Boolean), ids: `arxiv:${eprint} , ${journal}`, rights });
  });
}

function risRecords(text: string): Records {
  const entries = plugins.input.data(text.trim(), '@ris/file') as Record<string, string | string[] | undefined>[];
  return entries.map((entry) => {
    const [item] = plugins.input.chain(entry, { forceType: '@ris/record', generateGraph: false });
    const files = [entry.L1 ?? [], entry.L2 ?? []]
      .flat()
      .map((path) => (path.startsWith('file:') ? decodeURI(path) : path));
    const pmid = /pubmed|medline/i.test(String([entry.DB, entry.DP])) ? `pmid:${String(entry.AN)}` : '';
    return recordOf(item, { files, ids: [pmid, entry.UR, entry.N1].flat().join(' , ') });
  });
}

const cslRecords = (text: string): Records => [JSON.parse(text) as unknown].flat().map((item) => recordOf(item));

const READERS = { BibTeX: bibtexRecords, RIS: risRecords, 'CSL-JSON': cslRecords };

/** Reads what a reference manager, such as Zotero, exported. */
export function readReferences(file: string, format: ReferenceFormat, text: string): ReferenceRecord[] {
  const cure = 'Export it again from your reference manager.';
  let records: Records;
  try {
    records = READERS[format](withUnixLines(text));
  } catch (error) {
    const place = /\bline \d+/.exec(String(error))?.[0] ?? '';
    throw new Unreadable(file, place, `it cannot be read as ${format}. ${cure}`);
  }
  if (!records.some(Boolean)) throw new Unreadable(file, '', `it lists no work with a title. ${cure}`);
  return records.filter((record) => record !== null);
}
