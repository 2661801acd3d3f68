import { referenceFormatOf } from '../../app/formats/citations/reference-records.ts';
import { decodeText } from '../../app/formats/decode.ts';
import { baseName, isSurelyAnnotations } from '../../app/formats/import/layout.ts';
import { startsAsAnnotations } from '../../app/formats/import/read-bundle.ts';
import { LIMITS } from '../../app/formats/limits.ts';
import { ahead, orNoticed } from '../../app/formats/unreadable.ts';
import { filesIn, survey, type FoundFile } from './input-files.ts';
import { bytesOf, tableOf } from './load-files.ts';

const PAPER_OR_LIST = /\.(?:pdf|n?xml|tei|jats|te?xt|md|[ct]sv|xls[xm]|bib|ris)$/i;

async function isPaperOrList(file: FoundFile): Promise<boolean> {
  if (file.packed || !/\.jsonl?$/i.test(file.name)) return !file.packed && PAPER_OR_LIST.test(baseName(file));
  if (file.size > LIMITS.textBytes) return false;
  const { text } = decodeText(await bytesOf(file));
  return /"(?:body_text|corpusid)"\s*:/.test(text) || referenceFormatOf(file.name, text) !== null;
}

async function holdsAnswers(file: FoundFile): Promise<boolean> {
  if (isSurelyAnnotations({ ...file, named: false })) return true;
  if (file.size > LIMITS.textBytes) return false;
  const content = orNoticed(file.name, [], await ahead(async () => tableOf(file.name, await bytesOf(file))));
  return !!content && startsAsAnnotations(content);
}

async function isCorpus(path: string): Promise<boolean> {
  const { isProject, bundles } = await survey(path);
  if (isProject) return true;
  for (const { reference, documents, histories, summaries, annotations } of bundles) {
    // A paper that was picked out of a corpus is just a paper.
    if (reference.some(({ named }) => !named) || (documents[0] ?? histories[0] ?? summaries[0])) return true;
    for (const file of annotations) if (await holdsAnswers(file)) return true;
  }
  return false;
}

/** Whether dropped files are papers or lists of citances. Anything else goes to the import, which says what it lacks. */
export async function arePapers(paths: string[]): Promise<boolean> {
  let found = false;
  for (const path of paths) {
    if (await isCorpus(path)) return false;
    for (const file of await filesIn(path, [])) found ||= await isPaperOrList(file);
  }
  return found;
}
