import { fromFileName } from '../../model/file-name.ts';
import { SCHEME_FILE } from '../dataset/data-set.ts';
import { withoutSetSuffix } from '../set-suffix.ts';

/** A file found in an input. */
export interface Placed {
  /** As the user would name it. */
  name: string;
  /** Its whole path, folder by folder. */
  parts: string[];
  /** The user named this very file, so it is never passed over in silence. */
  named: boolean;
}

/** The files of one topic folder, or the loose files of one folder. */
export interface Bundle<File> {
  /** Empty for loose files, whose names and contents say which topic they belong to. */
  topic: string;
  reference: File[];
  citing: File[];
  /** TAC's plain texts, the reference paper among them. */
  documents: File[];
  annotations: File[];
  summaries: File[];
  pdfs: File[];
  /** Whole projects, as JSON Lines or as a release; and the files of a data set. */
  histories: File[];
  /** Named by the user, but of no known kind. */
  strangers: File[];
}
type Role = Exclude<keyof Bundle<unknown>, 'topic'>;

export const RELEASE_FILE = 'citespan-release.jsonl';

const TOPIC_PART = /^(?:reference_xml|citance_xml|annotations?|summary|documents_(?:pdf|text|txt))$/;
const PIPE_NAME = /\.ann(?:v(\d+))?(?:\.txt)?$/i;
/** Only some can be read, but the others must not be passed over in silence. */
const TABLE_NAME = /\.(?:[ct]sv|xls[xmb]?|ods|numbers)$/i;
const SUMMARY_NAME =
  /[._](?:(?:scisummnet_)?(abstract|community|human|combined)(?:\.summary)?(?:\.txt|\.xml)?|summary\.(?:txt|xml))$/i;

export const baseName = ({ parts }: Placed): string => parts.at(-1) ?? '';
const parentName = ({ parts }: Placed): string => parts.at(-2)?.toLowerCase() ?? '';
const folderOf = ({ parts }: Placed, up: number): string => parts.slice(0, -up).join('/');

/** A file's name without its ending, as the id that it stands for. */
export function stemOf(file: Placed): string {
  const name = baseName(file);
  const ending = SUMMARY_NAME.exec(name) ?? PIPE_NAME.exec(name) ?? /\.[^.]*$/.exec(name);
  return fromFileName(name.slice(0, ending?.index)).normalize('NFC').trim();
}

/** Null where the name does not say. */
export function summaryKind(file: Placed): string | null {
  return SUMMARY_NAME.exec(baseName(file))?.[1]?.toLowerCase() ?? null;
}

/** Whether a file must be annotations. Others are read only if they look like it. */
export function isSurelyAnnotations(file: Placed): boolean {
  const name = baseName(file);
  return (
    file.named || PIPE_NAME.test(name) || (/^(?:annotations?|task1)$/.test(parentName(file)) && TABLE_NAME.test(name))
  );
}

function roleOf(file: Placed): Role | null {
  const [name, parent] = [baseName(file).toLowerCase(), parentName(file)];
  if (name.endsWith('.jsonl') || name === SCHEME_FILE) return 'histories';
  if (parent === 'reference_xml' && name.endsWith('.xml')) return 'reference';
  if (parent === 'citance_xml' && name.endsWith('.xml')) return 'citing';
  if (PIPE_NAME.test(name) || TABLE_NAME.test(name)) return 'annotations';
  if (/^documents_te?xt$/.test(parent) && name.endsWith('.txt') && !file.named) return 'documents';
  if (SUMMARY_NAME.test(name)) return 'summaries';
  if (file.named) return /\.(?:pdf|xml|docx?)$/.test(name) ? 'strangers' : 'annotations';
  if (name.endsWith('.txt') && /^(?:annotations?|task1)$/.test(parent)) return 'annotations';
  return name.endsWith('.pdf') ? 'pdfs' : null;
}

/** Of `.ann`, `.annv2` and `.annv3` side by side, the highest. */
function latestVersions<File extends Placed>(files: File[]): File[] {
  const version = (file: File): number => Number(PIPE_NAME.exec(baseName(file))?.[1] ?? 1);
  const groups = Map.groupBy(files, (file) => (PIPE_NAME.test(baseName(file)) ? stemOf(file) : file));
  return [...groups.values()].map((group) => group.reduce((a, b) => (version(b) > version(a) ? b : a)));
}

/** The outermost of `folders` that holds the file. */
function within(file: Placed, folders: ReadonlySet<string>): string | undefined {
  for (let up = file.parts.length; up > 0; up--) if (folders.has(folderOf(file, up))) return folderOf(file, up);
  return undefined;
}

/** A release holds its whole history in one file; the rest of its folder only repeats that. */
function outsideReleases<File extends Placed>(files: readonly File[]): File[] {
  const releases = new Set(files.filter((file) => baseName(file) === RELEASE_FILE).map((file) => folderOf(file, 1)));
  return files.filter((file) => baseName(file) === RELEASE_FILE || within(file, releases) === undefined);
}

/** A folder that was renamed still has its id in its files' names, if they agree and no other folder has them too. */
function nameByFiles(bundles: Bundle<Placed>[]): void {
  const claims = Map.groupBy(bundles, ({ topic, reference, annotations }) => {
    const stem = reference.length === 1 ? withoutSetSuffix(stemOf(reference[0]!)) : '';
    return stem && (!topic || annotations.some((file) => stemOf(file).startsWith(stem))) ? stem : '';
  });
  for (const [stem, [bundle, ...others]] of claims) if (stem && others.length === 0) bundle!.topic = stem;
}

/** Sorts the files of one input into topics by where they lie and what they are called. The rest are left alone. */
export function bundlesOf<File extends Placed>(all: readonly File[]): Bundle<File>[] {
  const files = outsideReleases(all);
  const withPaper = new Set(files.filter((file) => roleOf(file) === 'reference').map((file) => folderOf(file, 2)));
  const bundles = new Map<string, Bundle<File>>();
  for (const file of files) {
    const role = roleOf(file);
    const inTopic = TOPIC_PART.test(parentName(file));
    const own = folderOf(file, inTopic ? 2 : 1);
    const outer = within(file, withPaper);
    // Deeper in a topic folder lie only stale copies, and sometimes the PDF.
    if (!role || (outer !== undefined && outer !== own && role !== 'pdfs')) continue;
    if (outer !== undefined && role === 'documents') continue;
    const folder = outer ?? own;
    const name = inTopic || outer !== undefined ? (folder.split('/').at(-1) ?? '') : '';
    const empty = { reference: [], citing: [], documents: [], annotations: [], summaries: [], pdfs: [] };
    const bundle = bundles.get(folder) ?? { topic: '', ...empty, histories: [], strangers: [] };
    bundle.topic ||= withoutSetSuffix(fromFileName(name).normalize('NFC').trim());
    bundles.set(folder, bundle);
    bundle[role].push(file);
  }
  const found = [...bundles.values()].map((bundle) => ({ ...bundle, annotations: latestVersions(bundle.annotations) }));
  nameByFiles(found);
  return found;
}

/** Citing ids differ from their files in case, and in `-` for `_`. */
function looseId(id: string): string {
  return id.normalize('NFC').toLowerCase().replaceAll('_', '-');
}

/** Looks things up by id: exactly if possible, otherwise loosely. */
export function finderOf<Item>(items: readonly Item[], idOf: (item: Item) => string): (id: string) => Item | undefined {
  const exact = new Map(items.map((item) => [idOf(item), item]));
  const loose = new Map(items.toReversed().map((item) => [looseId(idOf(item)), item]));
  return (id) => exact.get(id) ?? loose.get(looseId(id));
}
