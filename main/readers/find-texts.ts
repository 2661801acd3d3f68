import { extname } from 'node:path';
import { baseName, bundlesOf } from '../../app/formats/import/layout.ts';
import type { Notice } from '../../app/model/refusal.ts';
import { checkUnpacked, filesIn, type FoundFile } from './input-files.ts';

export interface Texts {
  /** Plain text and XML. */
  texts: FoundFile[];
  pdfs: string[];
  /** Those with other endings, which the notices name. */
  strangers: FoundFile[];
  notices: Notice[];
}

const READABLE = /^(?:\.(?:te?xt|md|n?xml|tei|jats|gz|pdf))?$/i;

/** Of a topic folder only the papers count, and each once: its other files repeat them. */
function withoutRepeats(files: FoundFile[]): FoundFile[] {
  const repeats = new Set<FoundFile>();
  const papers = new Map<string, FoundFile>();
  for (const { topic, ...roles } of bundlesOf(files.filter(({ named }) => !named))) {
    if (topic === '') continue;
    for (const file of Object.values(roles).flat()) repeats.add(file);
    const { reference, citing, documents, pdfs } = roles;
    const best = [[...reference, ...citing], documents, pdfs].find(({ length }) => length > 0) ?? [];
    for (const file of best) papers.set(baseName(file), file);
  }
  for (const paper of papers.values()) repeats.delete(paper);
  return files.filter((file) => !repeats.has(file));
}

function leftOut([first, ...others]: FoundFile[], cause: string): Notice {
  const more = others.length > 0 ? `, with ${others.length} more like it` : '';
  return { level: 'refused', file: first!.name, place: '', message: `it was left out${more}: ${cause}` };
}

/** The files to learn from in these files, folders and ZIPs. */
export async function findTexts(paths: readonly string[]): Promise<Texts> {
  const notices: Notice[] = [];
  let found: FoundFile[] = [];
  for (const path of paths) found = found.concat(await filesIn(path, notices));
  const files = withoutRepeats([...new Map(found.map((file) => [file.location ?? file.name, file])).values()]);
  const texts: Texts = { texts: [], pdfs: [], strangers: [], notices };
  const { strangers } = texts;
  const packedPdfs: FoundFile[] = [];
  for (const file of files) {
    if (!file.named && !READABLE.test(extname(file.name))) strangers.push(file);
    else if (!/\.pdf$/i.test(file.name)) texts.texts.push(file);
    else if (file.packed) packedPdfs.push(file);
    else texts.pdfs.push(file.name);
  }
  for (const alike of Map.groupBy(strangers, ({ name }) => extname(name)).values()) {
    notices.push(leftOut(alike, 'its ending is not that of text, XML or PDF. If it is text, name the file itself.'));
  }
  if (packedPdfs.length > 0) notices.push(leftOut(packedPdfs, 'PDFs are not read from a ZIP. Unpack it.'));
  checkUnpacked(paths.join(', '), texts.texts);
  return texts;
}
