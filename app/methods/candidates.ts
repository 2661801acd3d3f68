import { CANDIDATES, type Candidate } from '../model/candidate.ts';
import type { AnalysedCitance, AnalysedTopic } from '../text/analysis.ts';
import { withoutMarkers } from '../text/markers.ts';
import { frequencyOf } from '../text/term-index.ts';
import { tokens } from '../text/tokens.ts';
import { rankedSentences } from './context/selection.ts';
import type { ContextInput, Ranking } from './method.ts';

/** Earlier answers lift the sentences that they chose, so some places are kept for new ones. */
const MOST_CHOSEN_BEFORE = 3;
const MOST_REASONS = 3;
const MOST_WORDS_NAMED = 3;

/** Below this chance the candidates are wrong more often than right; docs/results.md has the table. */
const LIKELY = 0.3;

/** Whether the method itself takes its candidates for guesses. One that gives no chance never does. */
export const isGuess = ({ chance = 1 }: Ranking): boolean => chance < LIKELY;

/** Where a sentence has the citance's words, and the rarest of those words. */
function sharedWords(topic: AnalysedTopic, citance: AnalysedCitance, sentence: number) {
  const { text, markers, stems } = topic.sentences[sentence]!;
  const offset = topic.paper.sentences[sentence]!.start;
  const wanted = new Set(citance.stems);
  const shared = tokens(withoutMarkers(text, markers))
    .map((token, at) => ({ ...token, stem: stems[at]! }))
    .filter(({ stem }) => wanted.has(stem));
  const rarest = [...Map.groupBy(shared, ({ stem }) => stem)]
    .sort(([a], [b]) => frequencyOf(topic.index, a) - frequencyOf(topic.index, b))
    .map(([, [first]]) => first!.word);
  return { matches: shared.map(({ start, end }) => ({ start: offset + start, end: offset + end })), rarest };
}

/**
 * The sentences to show for any method's ranking, each with why it is there. The chosen ones come first. Beyond the first
 * five, all the rest follow in their order.
 */
export function candidatesOf(
  topic: AnalysedTopic,
  { citance, confirmed }: ContextInput,
  ranking: Ranking,
  depth = CANDIDATES,
): Candidate[] {
  const choosers = new Map<number, Set<AnalysedCitance>>();
  for (const answer of confirmed.filter((one) => one.citance !== citance)) {
    for (const sentence of answer.sentences)
      choosers.set(sentence, new Set(choosers.get(sentence)).add(answer.citance));
  }
  const best = rankedSentences(topic.paper, ranking, depth + choosers.size);
  const ranked = [...new Set([...ranking.chosen, ...best])];
  const room = Math.max(MOST_CHOSEN_BEFORE, CANDIDATES - ranked.filter((sentence) => !choosers.has(sentence)).length);
  const passedOver = new Set(ranked.filter((sentence) => choosers.has(sentence)).slice(room));
  const first = ranked.filter((sentence) => !passedOver.has(sentence)).slice(0, CANDIDATES);

  return [...new Set([...first, ...ranked])].slice(0, depth).map((sentence) => {
    const { matches, rarest } = sharedWords(topic, citance, sentence);
    const wording = rarest.length > 0 ? [`shares “${rarest.slice(0, MOST_WORDS_NAMED).join('”, “')}”`] : [];
    const own = ranking.reasons?.(sentence) ?? [];
    // A run's own reason is all that it says for itself, so it must not be the part that is cut off.
    const reasons = (ranking.listed ? [...own, ...wording] : [...wording, ...own]).slice(0, MOST_REASONS);
    return {
      sentence,
      reasons: reasons.length > 0 ? reasons : ['no words in common'],
      matches,
      timesChosen: choosers.get(sentence)?.size ?? 0,
    };
  });
}
