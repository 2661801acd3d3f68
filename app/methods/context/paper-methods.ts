import type { Contextualizer } from '../method.ts';

export const paperMethods: Contextualizer[] = [];
