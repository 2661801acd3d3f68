import type { DataSet } from '../../../app/formats/dataset/data-set.ts';
import { readFacets } from '../../../app/formats/scisumm/facet-names.ts';
import { heads } from '../../../app/history/heads.ts';
import { SCISUMM_SCHEME, type FacetScheme } from '../../../app/model/facets.ts';
import { canonicalJson } from '../../../app/model/identity.ts';
import { idFromName } from '../../../app/model/questions.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { importedRevision, PROJECT } from '../../../app/model/revision.ts';
import { asProjectSpells, widenedScheme } from '../../../app/model/widened-scheme.ts';
import { someOf } from '../../../app/model/wording.ts';
import type { Store } from '../../store/store.ts';
import { schemeOf } from '../project/settings.ts';

/** Spells the answers' facets and choices as the project does, and adds to its scheme what it lacks. */
export function adoptLabels(store: Store, { file, papers, scheme: defined }: DataSet, notices: Notice[]): void {
  const chain = store.revisions('scheme', PROJECT);
  const before = schemeOf(store);
  const answers = papers.flatMap(({ citances }) =>
    citances.flatMap(({ answers, ruling }) => [...answers, ...(ruling ? [ruling] : [])]),
  );
  const usesNoFacet = answers.some(({ questions }) => questions) && answers.every(({ facets }) => facets.length === 0);
  const isNew = chain.length === 0 && store.topicIds().length === 0;
  const base: FacetScheme = isNew ? (defined ?? (usesNoFacet ? { facets: [] } : SCISUMM_SCHEME)) : before;
  const known = { facets: [...base.facets, ...(defined?.facets ?? [])] };
  const spelt = new Map(
    [...new Set(answers.flatMap(({ facets }) => facets))].map((name) => {
      const { facets, unknown } = readFacets(name, known);
      return [name, facets.length > 0 && unknown.length === 0 ? facets : [idFromName(name)].filter(Boolean)];
    }),
  );
  for (const answer of answers) {
    answer.facets = answer.facets.flatMap((name) => spelt.get(name) ?? name);
    answer.questions &&= asProjectSpells(base.questions, answer.questions);
  }
  const used = { facets: [...spelt.values()].flat(), choices: answers.map(({ questions = {} }) => questions) };
  const { scheme, added } = widenedScheme(base, used, defined);
  if (canonicalJson(scheme) === canonicalJson(before)) return;
  const parents = heads(chain)
    .map(({ id }) => id)
    .sort();
  store.add({
    revisions: [importedRevision({ kind: 'scheme', topic: PROJECT, subject: '', author: '', body: scheme }, parents)],
  });
  const taken = base === before ? [] : (base.questions ?? []).map(({ label }) => `the question ${label}`);
  const messages = [
    taken.length + added.length > 0 && `the project gains ${someOf([...taken, ...added])}.`,
    scheme.facets.length === 0 &&
      base !== before &&
      'it has no facets, so the project asks for none. Add some under Team, Guidelines.',
  ];
  for (const message of messages) if (message) notices.push({ level: 'repaired', file, place: '', message });
}
