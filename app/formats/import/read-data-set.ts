import type { Notice } from '../../model/refusal.ts';
import {
  CITANCES_FILE,
  CLAIMS_FILE,
  CORPUS_FILE,
  PAPERS_FILE,
  SCHEME_FILE,
  type DataSet,
} from '../dataset/data-set.ts';
import { readSciFact } from '../dataset/read-scifact.ts';
import { readDataSet } from '../dataset/read.ts';
import type { LinesFile } from '../jsonl/lines.ts';
import { Unreadable } from '../unreadable.ts';
import { baseName, type Placed } from './layout.ts';

const FOLDS_FOLDER = 'cross_validation';

const nameOf = (file: Placed): string => baseName(file).toLowerCase();

export const isOfDataSet = (file: Placed): boolean =>
  [PAPERS_FILE, CITANCES_FILE, SCHEME_FILE, CORPUS_FILE].includes(nameOf(file)) || CLAIMS_FILE.test(nameOf(file));

/** The files that a list of citances or of claims is read with, by their names. */
export function companionsOf(name: string): string[] {
  if (name.toLowerCase() === CITANCES_FILE) return [PAPERS_FILE, SCHEME_FILE];
  return CLAIMS_FILE.test(name) ? [CORPUS_FILE] : [];
}

/** A reading for each data set among the files of one folder. */
export function dataSetsAmong<File extends Placed>(
  files: readonly File[],
  bytesOf: (file: File) => Uint8Array,
  notices: Notice[],
): { file: File; read: () => DataSet }[] {
  const named = (name: string): File | undefined => files.find((file) => nameOf(file) === name);
  const read = (file: File): LinesFile => ({ file: file.name, bytes: bytesOf(file), notices });
  const beside = (file: File, name: string): LinesFile => {
    const other = named(name);
    if (other) return read(other);
    throw new Unreadable(
      file.name,
      '',
      `it needs ${name} beside it. Put both into one folder, and choose that folder.`,
    );
  };
  const [own, scheme] = [named(CITANCES_FILE) ?? named(PAPERS_FILE), named(SCHEME_FILE)];
  const claims = files.filter((file) => CLAIMS_FILE.test(nameOf(file)));
  const sciFact = claims[0] ?? named(CORPUS_FILE);
  if (sciFact?.parts.at(-3) === FOLDS_FOLDER && !named(CORPUS_FILE) && !sciFact.named) {
    const message = "it is one of SciFact's folds, which only repeat the claims, and was passed over.";
    for (const { name } of claims) notices.push({ level: 'repaired', file: name, place: '', message });
    return [];
  }
  const readClaims = (file: File): DataSet => {
    if (claims.length === 0) beside(file, 'claims_train.jsonl');
    const splits = claims.map((one) => ({ ...read(one), split: CLAIMS_FILE.exec(nameOf(one))![1] ?? '' }));
    return readSciFact(beside(file, CORPUS_FILE), splits, notices);
  };
  return [
    ...(own
      ? [
          {
            file: own,
            read: () => readDataSet(beside(own, PAPERS_FILE), beside(own, CITANCES_FILE), scheme && read(scheme)),
          },
        ]
      : []),
    ...(sciFact ? [{ file: sciFact, read: () => readClaims(sciFact) }] : []),
  ];
}
