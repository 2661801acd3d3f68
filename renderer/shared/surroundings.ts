import type { InputOf, ReplyOf, RequestName } from '../../app/api/table.ts';
import type { ProjectSettings } from '../../app/api/project.ts';

/** What outlasts a visit to another screen, and a restart. It belongs to one project and annotator. */
export interface Memory {
  recalled: <Value>(key: string) => Value | undefined;
  remember: (key: string, value: unknown) => void;
}

/** All that a screen's state needs from outside itself. The window gives the real ones, and a test its own. */
export interface Surroundings extends Memory {
  call: <Name extends RequestName>(name: Name, input: InputOf<Name>) => Promise<ReplyOf<Name>>;
  settings: () => ProjectSettings;
  reportError: (error: unknown) => void;
  /** In milliseconds, from any start. */
  now: () => number;
}
