// Users' compilers read these types, so they stand apart from the services, whose own name packages that are not installed.
import type { Progress } from '../../app/model/progress.ts';

/** Something that the caller should know, and that did not stop the work. */
export interface Warning {
  level: 'warning' | 'repaired' | 'refused' | 'left out' | 'doubtful';
  message: string;
}

/** What every function takes beside its own options. */
export interface Hooks {
  /** Cancels the work, which then changes nothing. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Without it, every warning but a repair goes to `process.emitWarning`. */
  onWarning?: (warning: Warning) => void;
}
