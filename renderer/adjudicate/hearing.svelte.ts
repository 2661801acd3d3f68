import { changeTo, type ApiEvent } from '../../app/api/events.ts';
import type { Case } from '../../app/api/team.ts';
import { citanceNumber } from '../../app/model/citance.ts';
import { DISAGREEMENTS, type Disagreement } from '../../app/model/disagreement.ts';
import type { Answer } from '../../app/model/answer.ts';
import { contentId } from '../../app/model/identity.ts';
import type { Paper } from '../../app/model/paper.ts';
import { chosenFor } from '../../app/model/questions.ts';
import { sentencesOf } from '../../app/model/spans.ts';
import { answerOf } from '../shared/draft.ts';
import type { Surroundings } from '../shared/surroundings.ts';
import { Turns } from '../shared/turns.ts';
import { counted } from '../shared/wording.ts';
import { lackIn, startingVerdict, type Verdict } from './verdict.ts';

export const needsRuling = ({ rulings, stale, outdated }: Case): boolean => rulings.length !== 1 || stale || outdated;

/** A column of the grid: an annotator's answer, or one of several rival rulings. */
export interface Column {
  title: string;
  answer: Answer;
  unsure: boolean;
  note: string;
}

function hasValue({ answers, rulings }: Case, wanted: Hearing['value']): boolean {
  const given = [...answers.map(({ judgement }) => judgement), ...rulings];
  return !wanted || given.some(({ answer }) => chosenFor(answer.questions, wanted.question).includes(wanted.value));
}

const letter = (index: number): string => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));

/** The adjudication of one topic. */
export class Hearing {
  readonly topic: string;
  paper = $state.raw() as Paper;
  cases = $state.raw<Case[]>([]);
  filter = $state<Disagreement | null>(null);
  /** Narrows the list to the cases in which anyone chose this value. */
  value = $state.raw<{ question: string; value: string } | null>(null);
  namesHidden = $state(false);
  /** The sentence that the keys act on; the grid's first if it is not in the grid. */
  #cursor = $state(-1);
  /** Sentences that nobody chose, brought into the grid by the adjudicator. */
  #added = $state.raw<number[]>([]);
  showsNeighbours = $state(false);
  nudge = $state<string | null>(null);
  #citance = $state<string>();
  /** Unsettled verdicts by citance. They outlast a visit to another screen. */
  #drafts = $state.raw<Record<string, Verdict>>({});
  readonly #around: Surroundings;
  readonly #turns: Turns;

  readonly listed = $derived(
    this.cases.filter((one) => one.kind === (this.filter ?? one.kind) && hasValue(one, this.value)),
  );
  readonly current = $derived(
    this.listed.find(({ citance }) => citance.id === this.#citance) ?? this.listed.find(needsRuling) ?? this.listed[0],
  );
  readonly hasDraft = $derived(this.#drafts[this.current?.citance.id ?? '']?.paper === this.paper?.id);
  readonly verdict = $derived(
    this.current && (this.hasDraft ? this.#drafts[this.current.citance.id] : startingVerdict(this.paper, this.current)),
  );

  /** With names hidden the order is shuffled for each topic, or the alphabet would give them away. */
  readonly #annotators = $derived.by(() => {
    const names = [...new Set(this.cases.flatMap(({ answers }) => answers.map(({ annotator }) => annotator)))];
    const key = (name: string): string => (this.namesHidden ? contentId([this.topic, name]) : name);
    return names.sort((a, b) => key(a).localeCompare(key(b)));
  });

  readonly columns = $derived.by((): Column[] => {
    const { answers = [], rulings = [] } = this.current ?? {};
    const given = this.#annotators.flatMap((name) =>
      answers
        .filter(({ annotator }) => annotator === name)
        .map(({ judgement }, index, own) => ({
          ...judgement,
          title: `${this.nameOf(name)}${own.length > 1 ? ` (${index + 1})` : ''}`,
        })),
    );
    const rivals = rulings.length > 1 ? rulings : [];
    return [...given, ...rivals.map((ruling, index) => ({ ...ruling, unsure: false, title: `Ruling ${index + 1}` }))];
  });

  /** Sentence indexes, in the paper's order. */
  readonly rows = $derived.by(() => {
    const answers = [...this.columns, ...(this.current?.rulings ?? [])].map(({ answer }) => answer);
    const spans = answers.flatMap((answer) => (answer.kind === 'spans' ? answer.spans : []));
    const chosen = sentencesOf(this.paper, [
      ...spans,
      ...(this.verdict?.spans ?? []),
      ...(this.verdict?.alsoValid ?? []),
    ]);
    return [...new Set([...chosen, ...this.#added])].sort((a, b) => a - b);
  });
  readonly cursor = $derived(this.rows.includes(this.#cursor) ? this.#cursor : this.rows[0]);

  private constructor(around: Surroundings, topic: string) {
    this.#around = around;
    this.#turns = new Turns(around.reportError);
    this.namesHidden = around.recalled<boolean>('names hidden') ?? false;
    this.topic = topic;
    this.#drafts = this.#around.recalled<Record<string, Verdict>>(`verdicts in ${topic}`) ?? {};
  }

  static async open(around: Surroundings, topic: string): Promise<Hearing> {
    const hearing = new Hearing(around, topic);
    await hearing.refresh();
    return hearing;
  }

  async refresh(): Promise<void> {
    const input = { topic: this.topic };
    [this.paper, this.cases] = await Promise.all([
      this.#around.call('annotate.paper', input),
      this.#around.call('adjudicate.cases', input),
    ]);
    this.#citance ??= this.current?.citance.id;
  }

  /** Keys that are typed while a ruling is being saved wait for it, and then act on the next citance. */
  inTurn(work: () => unknown): void {
    this.#turns.take(work);
  }

  hear(event: ApiEvent): void {
    if (changeTo(this.topic)(event)) this.#turns.always(() => this.refresh());
  }

  /** Resolves once every key that was typed has had its turn. */
  async finish(): Promise<null> {
    await this.#turns.finished();
    return null;
  }

  nameOf = (annotator: string): string => (this.namesHidden ? letter(this.#annotators.indexOf(annotator)) : annotator);

  toggleNames(): void {
    this.namesHidden = !this.namesHidden;
    this.#around.remember('names hidden', this.namesHidden);
  }

  arrive(citance: string | undefined): void {
    if (!this.listed.some((one) => one.citance.id === citance)) this.filter = this.value = null;
    [this.#citance, this.#cursor, this.#added, this.nudge] = [citance, -1, [], null];
  }

  show(filter: Disagreement | null): void {
    this.filter = filter;
    this.arrive(this.current?.citance.id);
  }

  /** False, and the whole list, if no case has the value. */
  showValue(value: Hearing['value']): boolean {
    [this.filter, this.value] = [null, value];
    const found = !!this.current;
    this.arrive(this.current?.citance.id);
    return found;
  }

  showNextKind(): void {
    const filters = [null, ...DISAGREEMENTS.filter((kind) => this.cases.some((one) => one.kind === kind))];
    this.show(filters[filters.indexOf(this.filter) + 1] ?? null);
  }

  step(direction: 1 | -1): void {
    const next = this.current && this.listed[this.listed.indexOf(this.current) + direction];
    if (next) this.arrive(next.citance.id);
  }

  /** Puts the cursor on a sentence, which stays in the grid from then on. */
  point(sentence: number | undefined): void {
    if (sentence === undefined) return;
    this.#cursor = sentence;
    this.#added = [...this.#added, sentence];
  }

  #keepDrafts(drafts: Record<string, Verdict>): void {
    this.#drafts = drafts;
    this.#around.remember(`verdicts in ${this.topic}`, drafts);
  }

  #dropDrafts(citances: string[]): void {
    this.#keepDrafts(
      Object.fromEntries(Object.entries(this.#drafts).filter(([citance]) => !citances.includes(citance))),
    );
  }

  edit(change: (verdict: Verdict) => Verdict): void {
    if (!this.current || !this.verdict) return;
    this.nudge = null;
    this.#keepDrafts({ ...this.#drafts, [this.current.citance.id]: change(this.verdict) });
  }

  async #rule({ citance, parents, considered }: Case, verdict: Verdict | null): Promise<void> {
    const ruling = verdict && {
      answer: answerOf(verdict),
      alsoValid: verdict.alsoValid,
      considered,
      givenFor: citance.text,
      note: verdict.note,
    };
    try {
      await this.#around.call('adjudicate.rule', { topic: this.topic, citance: citance.id, parents, ruling });
    } catch (error) {
      this.#turns.dropWaitingKeys();
      throw error;
    }
    await this.refresh();
    this.#dropDrafts([citance.id]);
  }

  /** Saves the verdict, and goes on to the next citance that needs a ruling. */
  async settle(): Promise<void> {
    const { current, verdict } = this;
    if (!current || !verdict) return;
    const place = this.listed.indexOf(current);
    if (this.hasDraft || needsRuling(current)) {
      this.nudge = lackIn(verdict, this.#around.settings().scheme);
      if (this.nudge) return;
      await this.#rule(current, verdict);
    }
    const next = [...this.listed.slice(place + 1), ...this.listed].find(needsRuling);
    this.arrive((next ?? current).citance.id);
  }

  async reopen(): Promise<void> {
    if (this.current?.rulings.length) await this.#rule(this.current, null);
    else if (this.current) this.#dropDrafts([this.current.citance.id]);
  }

  /** Gives how many were accepted. */
  async acceptUnanimous(): Promise<number> {
    const accepted = await this.#around.call('adjudicate.acceptUnanimous', { topic: this.topic });
    await this.refresh();
    return accepted;
  }

  /** Names what was reverted; null if there was nothing. */
  async revert(direction: 'undo' | 'redo'): Promise<string | null> {
    const citances = await this.#around.call('adjudicate.revert', { topic: this.topic, direction });
    if (citances.length === 0) return null;
    await this.refresh();
    this.arrive(citances[0]);
    const only = citances.length === 1 && this.cases.find(({ citance }) => citance.id === citances[0]);
    const where = only ? `citance ${citanceNumber(only.citance)}` : counted(citances.length, 'citance');
    return `your last step of ruling on ${where} of ${this.topic}`;
  }
}
