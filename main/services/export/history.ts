import type { ExportChoice } from '../../../app/api/corpus.ts';
import { historyLines, type Counted } from '../../../app/formats/jsonl/history.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import type { Citance } from '../../../app/model/citance.ts';
import type { RevisionKind } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';

const PERSONAL: RevisionKind[] = ['judgement', 'ruling', 'summary', 'summaryEdits', 'handout'];

const NOT_A_PDF = "AND id NOT IN (SELECT ifnull(json ->> '$.body.source', '') FROM revisions WHERE kind = 'pdf')";

/** Lines are written together up to about this many characters. */
const PIECE_LENGTH = 2 ** 20;

/** Reads each row only when its turn has come. */
function oneByOne<Row>(store: Store, query: string, read: (id: string) => Row | null | undefined): Counted<Row> {
  const ids = store.all<{ id: string }>(query);
  return {
    length: ids.length,
    *[Symbol.iterator]() {
      for (const { id } of ids) yield read(id)!;
    },
  };
}

/** `project.jsonl` in pieces. One person's export holds no one else's answers, not even in its history. */
export function* historyPieces(store: Store, { annotator, pdfs = true }: ExportChoice): Generator<string> {
  const joined = joinedNames(store.revisions('alias'));
  const revisions = store
    .allRevisions()
    .filter(
      ({ kind, subject, author }) =>
        annotator === undefined || !PERSONAL.includes(kind) || subject === 'abstract' || joined(author) === annotator,
    );
  const lines = historyLines({
    revisions,
    papers: oneByOne(store, 'SELECT id FROM papers ORDER BY id', (id) => store.paper(id)),
    citances: store.json<Citance>('SELECT json FROM citances ORDER BY digest'),
    sources: oneByOne(
      store,
      `SELECT id FROM sources WHERE bytes IS NOT NULL ${pdfs ? '' : NOT_A_PDF} ORDER BY id`,
      (id) => store.source(id),
    ),
  });
  let piece = '';
  for (const line of lines) {
    piece += line;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
