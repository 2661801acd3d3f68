import type { AnswerCounts } from '../../../app/api/corpus.ts';
import { joinedNames } from '../../../app/history/aliases.ts';
import { standingsBySubject } from '../../../app/history/heads.ts';
import { citanceHistories, consideredIds } from '../../../app/history/labels.ts';
import { PROVENANCE_LABELS } from '../../../app/model/agreement.ts';
import { citanceNumber, distinctCitances, sameWording } from '../../../app/model/citance.ts';
import { byText, canonicalJson } from '../../../app/model/identity.ts';
import { PROJECT } from '../../../app/model/revision.ts';
import { counted, someOf } from '../../../app/model/wording.ts';
import type { Store } from '../../store/store.ts';
import { loadTopic } from './topics.ts';

interface CitanceOutlook {
  name: string;
  /** Null if it is rejected. */
  text: string | null;
  disputed: boolean;
  ruling: string;
  stale: boolean;
  outdated: boolean;
  answers: Map<string, { heads: string; forked: boolean; doubtful: boolean }>;
}

/** What people would see of some topics and of the settings, as far as rows from outside can change it. */
export interface Outlook {
  citances: Map<string, CitanceOutlook>;
  /** The version of everything else, by the sentence that announces its change. */
  versions: Map<string, string>;
  /** Papers have no earlier version to differ from when they first arrive. */
  papers: Map<string, string>;
  settingForks: number;
}

const SETTINGS = {
  guidelines: 'It changes the guidelines.',
  scheme: 'It changes the facets or the questions.',
  steering: "It changes whether other people's answers steer proposals.",
} as const;

function versionsIn(store: Store): Outlook['versions'] {
  const current = <Kind extends keyof typeof SETTINGS | 'assignment' | 'alias'>(kind: Kind) =>
    [...standingsBySubject(store.revisions(kind, PROJECT)).values()].map((one) => one.current);
  const joined = joinedNames(store.revisions('alias'));
  return new Map([
    ...(Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).flatMap((kind) =>
      current(kind).map(({ body }) => [SETTINGS[kind], canonicalJson(body)] as const),
    ),
    ...current('assignment').map(
      ({ subject, body }) =>
        [`It sets the mode of ${subject}: ${PROVENANCE_LABELS[body?.mode ?? 'assisted']}.`, ''] as const,
    ),
    ...current('alias').map(({ subject }) => {
      const as = joined(subject) === subject ? 'their own' : `those of ${joined(subject)}`;
      return [`It counts the answers of ${subject} as ${as}.`, ''] as const;
    }),
  ]);
}

function citancesIn(store: Store, id: string): [string, CitanceOutlook][] {
  const topic = loadTopic(store, id);
  const doubtful = new Set(topic.doubtful);
  const live = new Map(
    citanceHistories(topic).map((one, index) => [one.citance, { ...one, ...topic.citances[index]! }]),
  );
  return distinctCitances(store.citances(id)).map((listed) => {
    const {
      text = null,
      judgements = [],
      ruling,
      stale = false,
      outdated,
      disputed = false,
    } = live.get(listed.id) ?? {};
    const answers = judgements.map((one) => {
      const state = { heads: consideredIds([one]).join(), forked: one.forked, doubtful: doubtful.has(one.current.id) };
      return [one.current.author, state] as const;
    });
    const ruled = ruling?.heads.map(({ body }) => canonicalJson(body?.answer ?? null)) ?? [];
    const name = `citance ${citanceNumber(listed)} of ${id}`;
    const state = {
      text,
      disputed,
      stale,
      outdated: !!ruling && !!outdated,
      ruling: [...new Set(ruled)].sort().join(),
    };
    return [listed.id, { name, ...state, answers: new Map(answers) }];
  });
}

export function outlookOf(store: Store, topics: ReadonlySet<string>): Outlook {
  const held = store.topicIds().filter((id) => topics.has(id));
  const editions = held.flatMap((id) => [...standingsBySubject(store.revisions('edition', id)).values()]);
  const settings = (['guidelines', 'scheme'] as const).map((kind) =>
    standingsBySubject(store.revisions(kind, PROJECT)),
  );
  return {
    citances: new Map(held.flatMap((id) => citancesIn(store, id))),
    versions: versionsIn(store),
    papers: new Map(
      editions.map(({ current: { topic, subject }, heads }) => [
        subject === topic ? topic : `${subject} in ${topic}`,
        [...new Set(heads.map(({ body }) => body?.paper))].sort().join(),
      ]),
    ),
    settingForks: settings.filter((standings) => standings.get('')?.forked).length,
  };
}

/** Each is asked of a citance that the project had, and names those of which it is true. */
const CITANCE_CHANGES: [(before: CitanceOutlook, after: CitanceOutlook) => boolean, (which: string) => string][] = [
  [(a, b) => a.text !== null && b.text === null, (which) => `It rejects ${which}.`],
  [(a, b) => a.text === null && b.text !== null, (which) => `It brings back the rejected ${which}.`],
  [(a, b) => !!a.text && !!b.text && !sameWording(a.text, b.text), (which) => `It changes the text of ${which}.`],
  [(a, b) => !a.disputed && b.disputed, (which) => `A repair or rejection waits to be settled for ${which}.`],
  [(a, b) => !!a.ruling && b.text !== null && a.ruling !== b.ruling, (which) => `It changes the ruling on ${which}.`],
  [(a, b) => !a.stale && b.stale, (which) => `The answers behind the ruling change for ${which}.`],
  [(a, b) => !a.outdated && b.outdated, (which) => `The ruling leaves the gold, until it is confirmed, for ${which}.`],
];

export interface Differences {
  annotators: AnswerCounts[];
  forks: number;
  stale: number;
  changes: string[];
}

export function differences(before: Outlook, after: Outlook): Differences {
  const pairs = [...after.citances].map(([id, now]) => ({ then: before.citances.get(id), now }));
  const answers = pairs.flatMap(({ then, now }) =>
    [...now.answers].map(([name, answer]) => ({ name, answer, earlier: then?.answers.get(name) })),
  );
  const touched = answers.filter(({ answer, earlier }) => answer.heads !== earlier?.heads);
  const annotators = [...Map.groupBy(touched, ({ name }) => name)].map(([name, own]) => {
    const changed = own.filter(({ earlier }) => earlier).length;
    return { name, added: own.length - changed, changed };
  });
  const answerForks = touched.filter(({ answer, earlier }) => answer.forked && !earlier?.forked).length;
  const settingForks = Math.max(after.settingForks - before.settingForks, 0);
  const marked = answers.filter(({ answer, earlier }) => answer.doubtful && !earlier?.doubtful).length;
  const papers = [...after.papers].flatMap(([name, id]) => ((before.papers.get(name) ?? id) === id ? [] : name));
  const changes = [
    ...[...after.versions].flatMap(([text, version]) => (before.versions.get(text) === version ? [] : text)),
    papers.length > 0 && `It brings another edition of ${someOf(papers)}.`,
    ...CITANCE_CHANGES.map(([happens, text]) => {
      const names = pairs.flatMap(({ then, now }) => (then && happens(then, now) ? now.name : []));
      return names.length > 0 && text(someOf(names));
    }),
    marked > 0 && `${counted(marked, 'answer')} will be marked as given for another text.`,
    answerForks + settingForks > 0 &&
      `${counted(answerForks + settingForks, 'item')} will need settling, having been changed in two places.`,
  ];
  return {
    annotators: annotators.sort((a, b) => byText(a.name, b.name)),
    forks: answerForks + settingForks + pairs.filter(({ then, now }) => now.disputed && !then?.disputed).length,
    stale: pairs.filter(({ then, now }) => now.stale && !then?.stale).length,
    changes: changes.filter((change) => change !== false),
  };
}
