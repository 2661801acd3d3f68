import { citanceNumber, distinctCitances } from '../../../app/model/citance.ts';
import type { Revision } from '../../../app/model/revision.ts';
import type { Store } from '../../store/store.ts';

/** What an action did to one chain, and how many chains it changed. */
interface Action {
  from: Revision;
  to: Revision;
  changes: number;
}

const isRejected = ({ body }: Revision): boolean => !!body && 'rejected' in body && body.rejected;

function deed({ from, to, changes }: Action): string {
  if (to.kind === 'judgement') {
    if (!to.body) return 'the withdrawal of your answer to';
    return from.body ? 'the change of your answer to' : 'your answer to';
  }
  if (changes > 1) return 'the split of';
  if (isRejected(to)) return 'the rejection of';
  return isRejected(from) ? 'the addition of' : 'the resizing of';
}

/** Such as "the split of citance 7 of C02-1025". */
export function actionName(store: Store, action: Action): string {
  const { kind, topic, subject } = action.to;
  if (kind === 'edition') return `the repair of a sentence of ${subject}`;
  if (kind === 'judgement' && action.changes > 1)
    return `your answers to a group of ${action.changes} citances of ${topic}`;
  const citance = distinctCitances(store.citances(topic)).find(({ id }) => id === subject);
  return `${deed(action)} ${citance ? `citance ${citanceNumber(citance)}` : 'a citance'} of ${topic}`;
}
