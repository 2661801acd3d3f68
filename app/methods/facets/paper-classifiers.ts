import { fitLogistic } from '../../learning/logistic.ts';
import type { FacetClassifier } from '../method.ts';
import { linearClassifier } from './linear-classifier.ts';
import { majority } from './majority.ts';
import { randomForest } from './random-forest.ts';

const logistic = linearClassifier(
  {
    id: 'logistic',
    label: 'Logistic regression',
    description: 'Logistic regression on the same features as the linear SVM.',
    source: 'Cohan and Goharian (2017), Tables 2 and 11',
    close: Math.LN2,
  },
  { fit: fitLogistic, cost: 1, balanced: true, margin: 0 },
);

/** What Table 11 of Cohan and Goharian compares with the SVM, and the baseline. */
export const paperClassifiers: FacetClassifier[] = [logistic, randomForest, majority];
