import type { Contextualizer } from '../method.ts';
import { modifiedTsr } from './modified-tsr.ts';
import { retrievalMethods } from './retrieval-methods.ts';
import { supervised } from './supervised.ts';
import { sectClassTsr, tsrSentClass } from './tsr-classifiers.ts';

/** The contextualizers of Cohan and Goharian, then the three runs of Klampfl, Rexha and Kern. */
export const paperMethods: Contextualizer[] = [
  ...retrievalMethods,
  supervised,
  modifiedTsr,
  tsrSentClass,
  sectClassTsr,
];
