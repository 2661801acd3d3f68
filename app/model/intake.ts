/** An import or a merge that can be taken back. */
export interface Intake {
  id: string;
  kind: 'import' | 'merge';
  /** The names of its inputs, without their folders. */
  files: string[];
  at: string;
}
