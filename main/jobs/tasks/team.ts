import { agreementReport } from '../../../app/evaluation/agreement/report.ts';
import type { AgreementItem, AgreementReport } from '../../../app/model/agreement.ts';
import type { FacetScheme } from '../../../app/model/facets.ts';
import type { Report } from '../../../app/model/progress.ts';
import type { Topic } from '../../../app/model/topic.ts';

interface Work {
  items: AgreementItem[];
  scheme: FacetScheme;
  /** Topics with blind answers to citances for which nobody was shown a proposal. */
  unproposed: Pick<Topic, 'paper' | 'citances'>[];
}

export const tasks = {
  async agreement({ items, scheme, unproposed }: Work, report: Report): Promise<AgreementReport> {
    if (unproposed.length === 0) return agreementReport(items, scheme, report);
    const { starterProposals } = await import('../../engine/starter-proposals.ts');
    const tops = await starterProposals(unproposed, scheme, report);
    const completed = items.map((item) => ({
      ...item,
      topProposal: item.topProposal ?? tops.get(item.citance) ?? null,
    }));
    return agreementReport(completed, scheme, report);
  },
};
