import type { CalibrationBand } from '../model/experiment.ts';
import type { Estimate } from '../model/scores.ts';
import { addToMean, type Tally } from './tally.ts';

/** Each band of chances reaches up to the next one's start. */
const BAND_STARTS = [0, 0.3, 0.4, 0.5, 0.6, 0.8];
export const CALIBRATION = 'calibration:';

/** Adds one answer: the chance that the method gave its best five sentences, and whether one of them was right. */
export function addCalibration(tally: Tally, chance: number, hit: boolean): void {
  const band = BAND_STARTS.findLast((start) => chance >= start) ?? 0;
  addToMean(tally, `${CALIBRATION}${band}.chance`, chance);
  addToMean(tally, `${CALIBRATION}${band}.hit`, hit);
}

/** The bands that hold an answer. Each answer was added once for each seed. */
export function calibrationIn(tally: Tally, seeds: number, figure: (name: string) => Estimate): CalibrationBand[] {
  return BAND_STARTS.flatMap((from, at) => {
    const name = `${CALIBRATION}${from}`;
    const answers = (tally.get(`${name}.hit.items`) ?? 0) / seeds;
    if (answers === 0) return [];
    return {
      from,
      to: BAND_STARTS[at + 1] ?? 1,
      answers,
      chance: figure(`${name}.chance`).value!,
      hit: figure(`${name}.hit`),
    };
  });
}
