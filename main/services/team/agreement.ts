import { agreementItems } from '../../../app/evaluation/agreement/items.ts';
import type { AgreementItem, AgreementReport } from '../../../app/model/agreement.ts';
import { schemeOf } from '../project/settings.ts';
import { loadTopic } from '../project/topics.ts';
import type { Job, Workspace } from '../workspace.ts';

const lacksProposal = ({ topProposal, answers }: AgreementItem): boolean =>
  topProposal === null && answers.some(({ mode }) => mode === 'blind');

export function measureAgreement(
  { store, pool }: Pick<Workspace, 'store' | 'pool'>,
  job: Job,
  topics = store.topicIds(),
): Promise<AgreementReport> {
  const drawn = topics.map((id) => {
    const topic = loadTopic(store, id);
    const items = agreementItems(topic);
    return { items, unproposed: items.some(lacksProposal) ? [{ paper: topic.paper, citances: topic.citances }] : [] };
  });
  const work = {
    items: drawn.flatMap(({ items }) => items),
    unproposed: drawn.flatMap(({ unproposed }) => unproposed),
    scheme: schemeOf(store),
  };
  return pool.run('team', 'agreement', work, { lane: 'batch', ...job });
}
