import type { AnyMethod } from '../method.ts';

export const summarizers: AnyMethod[] = [];
