import { fitSvm } from '../../learning/svm.ts';
import { linearClassifier } from './linear-classifier.ts';

export const svm = linearClassifier(
  {
    id: 'svm',
    label: 'Linear SVM',
    description: 'Tells the facet from the wording of the citance and the span, its verbs and its place in the paper.',
    source: 'Cohan and Goharian (2017), section 3.2 and Table 2',
    close: 0.8,
  },
  {
    fit: fitSvm,
    cost: 0.3,
    balanced: false,
    margin: 0.15,
    otherStarters: { 'svm-balanced': { when: { balanced: true }, trainedWith: { balanced: true, cost: 0.1 } } },
  },
);
