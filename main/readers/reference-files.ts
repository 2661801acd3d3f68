import { unescape } from 'node:querystring';
import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import '@citation-js/plugin-ris';
import { recordOf, type ReferenceFormat, type ReferenceRecord } from '../../app/formats/citations/reference-records.ts';
import { withUnixLines } from '../../app/formats/decode.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';
import type { Notice } from '../../app/model/refusal.ts';

type Records = (ReferenceRecord | null)[];

/** The others are left unread, because one abstract with broken TeX would refuse the whole library. */
const NEEDED_FIELDS = /^(?:(?:sub)?title|author|date|year|doi|pmid|url|note|number|eprint(?:type)?)$/;
const DOLLAR = /(?<!\\)\$/g;

const withoutOpenFormula = (tex: string): string =>
  (tex.match(DOLLAR)?.length ?? 0) % 2 === 1 ? tex.replace(DOLLAR, '\\$') : tex;

// The input's type is always named, so Citation.js never takes a text for an address to fetch.
function bibtexRecords(text: string): Records {
  const entries = plugins.input.data(text, '@biblatex/text') as { properties: Record<string, string | undefined> }[];
  return entries.map((entry) => {
    const { file = '', eprint, journal, copyright, rights = copyright } = entry.properties;
    const needed = Object.entries(entry.properties).filter(([name]) => NEEDED_FIELDS.test(name));
    const properties = Object.fromEntries(needed.map(([name, value]) => [name, withoutOpenFormula(String(value))]));
    const [item] = plugins.input.data([{ ...entry, properties }], '@biblatex/entries+list') as unknown[];
    // Zotero and JabRef write "label:path:type", several divided by semicolons; Better BibTeX writes the path alone.
    const files = file
      .split(/(?<!\\);/)
      .map((one) => one.replace(/^(?:[^:]{2,})?:(.+):[^:]*$/, '$1').replace(/\\([:;_&%])/g, '$1'));
    return recordOf(item, { files: files.filter(Boolean), ids: `arxiv:${eprint} , ${journal}`, rights });
  });
}

function risRecords(text: string): Records {
  // Citation.js passes over a record whose first line has other spaces or another dash than the standard's.
  const regular = text.replace(/^[^\S\n]*([A-Z][A-Z\d])[^\S\n]{1,3}[-–—](?:[^\S\n]|$)/gm, '$1  - ');
  const entries = plugins.input.data(regular.trim(), '@ris/file') as Record<string, string | string[] | undefined>[];
  return entries.map((entry) => {
    // Of a type that it does not know, it would read no title.
    const [item] = plugins.input.chain({ ...entry, TY: 'JOUR' }, { forceType: '@ris/record', generateGraph: false });
    const files = [entry.L1 ?? [], entry.L2 ?? []]
      .flat()
      .map((path) => (path.startsWith('file:') ? unescape(path) : path));
    const pmid = /pubmed|medline/i.test(String([entry.DB, entry.DP])) ? `pmid:${String(entry.AN)}` : '';
    return recordOf(item, { files, ids: [pmid, entry.UR, entry.N1].flat().join(' , ') });
  });
}

const cslRecords = (text: string): Records => [JSON.parse(text) as unknown].flat().map((item) => recordOf(item));

const READERS = { BibTeX: bibtexRecords, RIS: risRecords, 'CSL-JSON': cslRecords };

/** Reads what a reference manager, such as Zotero, exported. */
export function readReferences(
  file: string,
  format: ReferenceFormat,
  text: string,
): { records: ReferenceRecord[]; notices: Notice[] } {
  const cure = 'Export it again from your reference manager.';
  let records: Records;
  try {
    records = READERS[format](withUnixLines(text));
  } catch (error) {
    const place = /\bline [1-9]\d*/.exec(String(error))?.[0] ?? '';
    throw new Unreadable(file, place, `it cannot be read as ${format}. ${cure}`);
  }
  if (!records.some(Boolean)) throw new Unreadable(file, '', `it lists no work with a title. ${cure}`);
  const message = 'it has no title, and was left out. Give it one in your reference manager, and export again.';
  return {
    records: records.filter((record) => record !== null),
    notices: records.flatMap((record, at) =>
      record ? [] : { level: 'repaired', file, place: `record ${at + 1}`, message },
    ),
  };
}
