import type { Mode } from '../../app/model/answer.ts';

export const MODE_MEANINGS: Record<Mode, string> = {
  blind: "No proposals, and no one else's answers. Use it for agreement that you will publish.",
  reveal: 'The proposal appears after a first answer. Both answers are kept.',
  assisted: "Proposals and other people's answers show from the start. The fastest.",
};
export const MODES = Object.keys(MODE_MEANINGS) as Mode[];
