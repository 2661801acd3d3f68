import { sameWording, type Citance } from '../model/citance.ts';
import { type Revision, isImported } from '../model/revision.ts';
import { heads, standing } from './heads.ts';

/** How a citance reads, and whether it is in use. */
export interface Wording extends Pick<Citance, 'text' | 'sids'> {
  rejected: boolean;
}

type Answered = Revision<'judgement' | 'ruling'>;

/** All that bears on how one citance reads. Authors are under their joined names. */
export interface RepairChains {
  repairs: readonly Revision<'repair'>[];
  requests: readonly Revision<'repairRequest'>[];
  answers: readonly Answered[];
}

export interface RepairStanding {
  wording: Wording;
  /** The requests that nobody has decided on. */
  pending: Revision<'repairRequest'>[];
  /** Versions that differ from `wording`, for a person to settle. The citance stays in use meanwhile. */
  rivals: Revision<'repair' | 'repairRequest'>[];
}

const alike = (a: Wording, b: Wording): boolean =>
  a.rejected === b.rejected && (a.rejected || sameWording(a.text, b.text));

const wordingOf = ({ text, sids, rejected }: Wording): Wording => ({ text, sids, rejected });

/** The answers and rulings that stand. */
export function liveAnswers(answers: readonly Answered[]): Answered[] {
  return heads(answers).filter(({ body }) => body);
}

/** The text that an answer was given for. One that does not say was given for the text of its time. */
export function textAnswered(answer: Answered, listed: Citance, repairs: RepairChains['repairs']): string {
  if (answer.body?.givenFor !== undefined) return answer.body.givenFor;
  const follows = ({ at, body }: Revision<'repair'>): boolean =>
    !!body?.unsettles?.includes(answer.id) || (answer.kind === 'ruling' && (at ?? '') > (answer.at ?? '~'));
  const first = repairs.find(follows);
  const then = first ? repairs.find(({ id }) => id === first.parents[0]) : standing(repairs)?.current;
  return then?.body?.text ?? listed.text;
}

/** A rejection hides only what its author could see: their own answers, imported ones, and those that it names. */
function hidesUnseen({ author, body }: Revision<'repair'>, live: readonly Answered[]): boolean {
  return live.some((answer) => answer.author !== author && !(body?.settles?.includes(answer.id) ?? isImported(answer)));
}

/**
 * Where a citance stands after its repairs. An annotator's request for another text holds while nobody disagrees, by
 * asking for a third text or by having answered the old one. A request to reject it never holds by itself.
 */
export function repairStanding(listed: Citance, { repairs, requests, answers }: RepairChains): RepairStanding {
  const unrepaired = wordingOf({ ...listed, rejected: false });
  const of = ({ body }: Revision<'repair' | 'repairRequest'>): Wording => (body ? wordingOf(body) : unrepaired);
  const live = liveAnswers(answers);
  const answered = (answer: Answered, { text }: Wording): boolean =>
    sameWording(textAnswered(answer, listed, repairs), text);

  const ends = standing(repairs)?.heads ?? [];
  const inUse = ends.map(of).filter(({ rejected }) => !rejected);
  const ruled = inUse.find((one) => live.some((answer) => answer.kind === 'ruling' && answered(answer, one)));
  const rejected = ends.length > 0 && inUse.length === 0 && ends.some((end) => !hidesUnseen(end, live));
  const base = ruled ?? inUse[0] ?? { ...(ends[0] ? of(ends[0]) : unrepaired), rejected };

  const settled = new Set(ends.flatMap(({ body }) => body?.settles ?? []));
  const pending = heads(requests)
    .filter(({ id, body }) => body && !settled.has(id) && !base.rejected && !alike(body, base))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const forks = ends.filter((end) => !alike(of(end), base));
  const asked = pending[0] && of(pending[0]);
  const holds =
    asked?.rejected === false &&
    forks.length === 0 &&
    pending.every(({ body }) => alike(body!, asked) && sameWording(body!.from, base.text)) &&
    live.every(
      (answer) =>
        answered(answer, asked) ||
        (answer.kind === 'judgement' && pending.some(({ author }) => author === answer.author)),
    );
  return holds ? { wording: asked, pending, rivals: [] } : { wording: base, pending, rivals: [...forks, ...pending] };
}

/** To its author, a request holds until someone decides otherwise. */
export function wordingSeenBy({ wording, pending }: RepairStanding, viewer: string | undefined): Wording {
  const own = pending.find(({ author }) => author === viewer)?.body;
  return own ? wordingOf(own) : wording;
}
