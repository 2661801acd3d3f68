import { ACCURACY, idFromName, wordsOfId } from '../../model/questions.ts';

/** The values of Accuracy as Citation-Integrity (Sarol et al. 2024) spells them, where that is not their id in capitals. */
const ACCURACY_LABELS = new Map([
  ['contradicts', 'CONTRADICT'],
  ['not-substantiated', 'NOT_SUBSTANTIATE'],
  ['oversimplified', 'OVERSIMPLIFY'],
  ['misquoted', 'MISQUOTE'],
]);
/** The question that takes any other labels, such as SUPPORT. */
export const LABEL = 'label';

export const labelOf = (value: string, question: string): string =>
  (question === ACCURACY.id && ACCURACY_LABELS.get(value)) || wordsOfId(value).join('_').toUpperCase();
export const accuracyOf = (label: string): string | undefined =>
  ACCURACY.values.find(({ id }) => idFromName(labelOf(id, ACCURACY.id)) === idFromName(label))?.id;
