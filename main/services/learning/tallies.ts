import type { ModelState } from '../../../app/api/learning.ts';
import { contestOf, courseOf } from '../../../app/evaluation/learning/contest.ts';
import { byText } from '../../../app/model/identity.ts';
import { LATELY, type Course, type Skill } from '../../../app/model/learning.ts';
import type { Assisted } from '../engine/assisted.ts';
import { correctionsOf } from '../engine/corrections.ts';
import type { Workspace } from '../workspace.ts';

function oldestFirst(workspace: Workspace): Assisted[] {
  return correctionsOf(workspace)
    .flatMap(({ assisted }) => assisted)
    .sort((a, b) => byText(a.at, b.at));
}

export function latelyIn(workspace: Workspace): ModelState['lately'] {
  const latest = oldestFirst(workspace).slice(-LATELY);
  const compared = contestOf(latest.flatMap(({ spans }) => spans ?? []));
  return { hits: latest.filter(({ hit }) => hit).length, of: latest.length, compared };
}

export function talliesIn(workspace: Workspace): Record<Skill, Course> {
  const answers = oldestFirst(workspace);
  const course = (skill: Skill): Course => courseOf(answers.flatMap((answer) => answer[skill] ?? []));
  return { spans: course('spans'), facets: course('facets') };
}
