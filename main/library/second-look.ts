import { z } from 'zod';
import { loadInputs } from '../services/import/import-inputs.ts';
import { secondLook as weighAnswers } from '../services/learning/second-look.ts';
import { command, paths, wholeNumber } from './command.ts';
import type { Hooks } from './hooks.ts';
import { withWorkspace } from './with-workspace.ts';

const secondLookOptions = z.strictObject({
  /** Projects, topic folders or data sets. */
  inputs: paths,
  /** How many answers to list. The default is a tenth of them. */
  top: wholeNumber(1).optional(),
});
export type SecondLookOptions = z.input<typeof secondLookOptions> & Hooks;

export interface SecondLookResult {
  /** The most doubtful first. */
  answers: { topic: string; citance: string; number: string; annotator: string; sids: number[]; reasons: string[] }[];
  /** How many answers were weighed. Those that have a ruling are not. */
  of: number;
}

/** Lists the answers that most deserve a second look. It changes nothing. */
export function secondLook(options: SecondLookOptions): Promise<SecondLookResult> {
  return command(secondLookOptions, options, ({ inputs, top }, call) =>
    withWorkspace({}, async (workspace) => {
      call.notify((await loadInputs(workspace, inputs, call)).notices);
      const { answers, of } = await weighAnswers(workspace, { top }, call);
      const listed = answers.map(({ topic, publicId: citance, number, annotator, outline: { sids }, reasons }) => ({
        topic,
        citance,
        number,
        annotator,
        sids,
        reasons,
      }));
      return { answers: listed, of };
    }),
  );
}
