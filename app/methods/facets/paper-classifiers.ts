import type { FacetClassifier } from '../method.ts';

export const paperClassifiers: FacetClassifier[] = [];
