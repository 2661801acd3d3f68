import type { Figure, Outline, Sway } from '../../model/agreement.ts';
import { ratio } from './coefficient.ts';
import { figuresOf } from './figures.ts';
import { sameOutline, type PlacedAnswer } from './items.ts';

const NO_REVEALS = 'nobody answered in the mode "answer, then reveal"';

function share(answers: readonly PlacedAnswer[], holds: (answer: PlacedAnswer) => boolean, noAnswers: string): Figure {
  const terms = answers.map((answer, item) => ({ item, part: Number(holds(answer)), whole: 1 }));
  return figuresOf(answers, { share: [ratio(terms)] }, noAnswers).share;
}

const topOf = ({ proposal, topProposal }: PlacedAnswer): number | null => (proposal ? proposal.top : topProposal);
const holds = (outline: Outline | null, sid: number | null): boolean => sid !== null && !!outline?.sids.includes(sid);
const holdsTop = (answer: PlacedAnswer): boolean => holds(answer, topOf(answer));

/** How far proposals move answers. A gap between blind and assisted answers is what seeing the proposal added. */
export function swayOf(answers: readonly PlacedAnswer[]): Sway {
  const proposed = answers.filter((answer) => topOf(answer) !== null);
  const revealed = proposed.filter(({ beforeReveal }) => beforeReveal);
  const inMode = (wanted: string): PlacedAnswer[] => proposed.filter(({ mode }) => mode === wanted);
  return {
    blind: share(inMode('blind'), holdsTop, 'there is no blind answer to a citance with a known proposal'),
    assisted: share(inMode('assisted'), holdsTop, 'nobody answered in assisted mode'),
    beforeReveal: share(revealed, (answer) => holds(answer.beforeReveal, topOf(answer)), NO_REVEALS),
    afterReveal: share(revealed, holdsTop, NO_REVEALS),
    changed: share(revealed, (answer) => !sameOutline(answer, answer.beforeReveal!), NO_REVEALS),
  };
}
