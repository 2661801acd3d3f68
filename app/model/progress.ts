export interface Progress {
  /** What is being done now, in a few words. */
  step: string;
  done: number;
  total: number;
}

export type Report = (progress: Progress) => void;
