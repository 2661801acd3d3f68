import { fitSvm } from '../../learning/svm.ts';
import { linearClassifier } from './linear-classifier.ts';

export const svm = linearClassifier(
  {
    id: 'svm',
    label: 'Linear SVM',
    description: 'Tells the facet from the wording of the citance and the span, its verbs and its place in the paper.',
    source: 'Cohan and Goharian (2017), section 3.2 and Table 2',
  },
  { fit: fitSvm, cost: 0.1 },
);
