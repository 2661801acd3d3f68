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

const nameOf = (file: Placed): string => baseName(file).toLowerCase();

export const isOfDataSet = (file: Placed): boolean =>
  [PAPERS_FILE, CITANCES_FILE, SCHEME_FILE, CORPUS_FILE].includes(nameOf(file)) || CLAIMS_FILE.test(nameOf(file));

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
