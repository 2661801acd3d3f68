import type { FoundCitance } from '../../../app/api/annotate.ts';
import { citanceHistories } from '../../../app/history/labels.ts';
import type { Answer } from '../../../app/model/answer.ts';
import { citanceNumber } from '../../../app/model/citance.ts';
import { facetLabel, type FacetScheme } from '../../../app/model/facets.ts';
import { textOf, type Paper } from '../../../app/model/paper.ts';
import { choicesText } from '../../../app/model/questions.ts';
import { searchable, wordsWanted } from '../../../app/model/searchable.ts';
import { modeIn, presentAnnotator, schemeOf, viewerOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Steps } from '../steps.ts';
import type { Workspace } from '../workspace.ts';

const MOST_FOUND = 50;

/** A citance with all its answers and notes. `keys` are the `searchable` forms of its text and then of each of those. */
type Entry = FoundCitance & { keys: string[] };

function answerText(answer: Answer, paper: Paper, scheme: FacetScheme): string {
  const values = choicesText(scheme.questions, answer.questions);
  if (answer.kind === 'no-match') return ['No match', ...values].join(' · ');
  if (answer.kind === 'bad-citance') return ['Bad citance', answer.reason].filter(Boolean).join(' · ');
  const quoted = answer.spans.map((span) => textOf(paper, span)).join(' … ');
  return [...answer.facets.map((facet) => facetLabel(scheme, facet)), ...values, quoted].join(' · ');
}

/** Other people's answers, and rulings, are searched only where the annotator may see them. */
function entriesOf(workspace: Workspace, id: string): Entry[] {
  const topic = loadTopic(workspace.store, id, viewerOf(workspace));
  const [present, scheme] = [presentAnnotator(workspace), schemeOf(workspace.store)];
  const seesOthers = modeIn(workspace, id) === 'assisted';
  return citanceHistories(topic).map(({ judgements, ruling }, index) => {
    const citance = topic.citances[index]!;
    const seen = [...judgements, ...(ruling && seesOthers ? [ruling] : [])]
      .map(({ current }) => current)
      .filter(({ author }) => seesOthers || author === present);
    const places = seen.flatMap(({ kind, author, body }) => {
      if (!body) return [];
      const whose = (noun: string): string => (author === present ? `Your ${noun}` : `${author}’s ${noun}`);
      return [
        { label: whose(kind === 'ruling' ? 'ruling' : 'answer'), text: answerText(body.answer, topic.paper, scheme) },
        ...(body.note ? [{ label: whose('note'), text: body.note }] : []),
      ];
    });
    const { citing, text } = citance;
    const keys = [`${citing} ${text}`, ...places.map((place) => place.text)].map(searchable);
    return { topic: id, citance: citance.id, number: citanceNumber(citance), citing, text, places, keys };
  });
}

const lastRead = (): { of?: string; topics: Map<string, Entry[]> } => ({ topics: new Map() });

/** What it reads is kept until anything is written to the project, so only the first letters typed wait for it. */
export function* searchProject(workspace: Workspace, words: string): Steps<{ found: FoundCitance[]; total: number }> {
  const { store } = workspace;
  const last = workspace.kept(lastRead);
  const of = JSON.stringify([presentAnnotator(workspace), store.ownChanges(), store.outsideVersion()]);
  if (last.of !== of) Object.assign(last, { of, topics: new Map() });
  const { topics } = last;
  const [wanted, ids] = [wordsWanted(words), store.topicIds()];
  for (const [done, id] of ids.entries()) {
    if (topics.has(id)) continue;
    topics.set(id, entriesOf(workspace, id));
    yield { step: 'Searching', done, total: ids.length };
  }
  const all = ids
    .flatMap((id) => topics.get(id)!)
    .filter(({ keys }) => wanted.length > 0 && wanted.every((word) => keys.some((key) => key.includes(word))));
  const found = all.slice(0, MOST_FOUND).map(({ keys: [own, ...keys], places, ...citance }) => {
    const elsewhere = wanted.filter((word) => !own!.includes(word));
    return { ...citance, places: places.filter((_, at) => elsewhere.some((word) => keys[at]!.includes(word))) };
  });
  return { found, total: all.length };
}
