import { resolve } from 'node:path';
import type { AnnotationFile } from '../../../app/formats/import/read-bundle.ts';
import type { Notice } from '../../../app/model/refusal.ts';
import { knownRuns, recordsAbove } from '../outputs/records.ts';
import type { Inputs } from './read-inputs.ts';

const A_RUN =
  "it is a model's run, and proposals are nobody's answers. Score it, keep it as proposals, or correct it by hand first.";

/** Leaves out rankings, and the tables that `propose` or an experiment wrote and nobody has changed. */
export function withoutRuns(inputs: Inputs): Inputs {
  const known = new Set([...knownRuns(), ...inputs.runDigests]);
  const recordOf = recordsAbove();
  const isRun = ({ file, sha256 }: AnnotationFile): boolean => {
    const entry = recordOf(resolve(file));
    return sha256 !== '' && (known.has(sha256) || (entry?.run === true && entry.sha256 === sha256));
  };
  const runs = new Set(inputs.readings.flatMap(({ annotations }) => annotations.filter(isRun)));
  const runFiles = [...[...runs].map(({ file }) => file), ...inputs.readings.flatMap(({ rankings }) => rankings)];
  const refusals = runFiles.map((file): Notice => ({ level: 'refused', file, place: '', message: A_RUN }));
  return {
    ...inputs,
    readings: inputs.readings.map((one) => ({
      ...one,
      annotations: one.annotations.filter((file) => !runs.has(file)),
    })),
    notices: [...inputs.notices, ...refusals],
    runFiles,
  };
}
