import type { CitingContext } from '../../../app/api/annotate.ts';
import type { Citance } from '../../../app/model/citance.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';
import { citancesOf } from '../project/citances.ts';
import { viewerOf } from '../project/settings.ts';
import { paperOf } from '../project/topics.ts';
import type { Workspace } from '../workspace.ts';
import { placeOf } from './place.ts';

const SENTENCES_AROUND = 2;

export function citingContext(workspace: Workspace, topic: string, citanceId: string): CitingContext | null {
  const { store } = workspace;
  const citance = citancesOf(store, topic, { viewer: viewerOf(workspace) }).find(({ id }) => id === citanceId);
  return citance ? contextIn(paperOf(store, topic, citance.citing), citance) : null;
}

/** From the citing paper or, failing that, as a data set gave it. */
export function contextIn(paper: Paper | null, citance: Citance): CitingContext | null {
  const sentences = paper ? placeOf(citance, paper) : [];
  const [first, last] = [sentences[0], sentences.at(-1)];
  const { before = '', after = '' } = citance.listing.cells;
  if (!paper || first === undefined || last === undefined)
    return before || after ? { title: '', sentences, before, after } : null;
  const between = (from: number, to: number): string =>
    paper.sentences
      .slice(Math.max(from, 0), to)
      .map((sentence) => textOf(paper, sentence))
      .join(' ');
  return {
    title: paper.title,
    sentences,
    before: between(first - SENTENCES_AROUND, first),
    after: between(last + 1, last + 1 + SENTENCES_AROUND),
  };
}
