import { byText } from '../model/identity.ts';
import type { Notice } from '../model/refusal.ts';

/** What a repair bears on, the weightiest first. */
export const NOTICE_GROUPS = {
  answer: 'Answers and citances',
  paper: 'Papers',
  summary: 'Summaries',
  layout: 'The layout of tables',
  encoding: 'Text encodings',
} satisfies Record<NonNullable<Notice['kind']> | 'answer', string>;

export const groupOf = ({ kind }: Notice): keyof typeof NOTICE_GROUPS => kind ?? 'answer';

const rankOf = (notice: Notice): number =>
  notice.level === 'refused' ? -1 : Object.keys(NOTICE_GROUPS).indexOf(groupOf(notice));

/** What was left out, and then the repairs group by group. */
export const byWeight = (a: Notice, b: Notice): number => rankOf(a) - rankOf(b) || byText(a.file, b.file);
