import type { Answer } from '../model/answer.ts';
import type { RowLabel } from '../model/experiment.ts';
import { sentenceSpans } from '../model/spans.ts';
import type { LabelledTopic } from '../model/topic.ts';
import type { Outcome, Plan } from './plan.ts';
import { byRow, firstByTopic } from './results.ts';

/** What one of our methods answered on the test topics, each time with a model that had not seen the topic. */
export interface Predictions {
  row: RowLabel;
  answered: (LabelledTopic & { answers: Map<string, Answer> })[];
  summaries: Map<string, string>;
}

function answersOf({ paper, citances }: LabelledTopic, { answers = [] }: Outcome): Map<string, Answer> {
  return new Map(
    answers.map(({ sentences, facets }, index) => [
      citances[index]!.id,
      { kind: 'spans', paper: paper.id, spans: sentenceSpans(paper, sentences), facets: [...facets] },
    ]),
  );
}

/** A contextualizer's spans come with the facets of the first classifier. */
export function predictionsOf({ topics }: Plan, outcomes: readonly Outcome[]): Predictions[] {
  const rows = byRow(outcomes.filter(({ row }) => row.recipe));
  return rows
    .filter(([first]) => first!.row.stage !== 'facets')
    .map((own) => {
      const { stage, name } = own[0]!.row;
      const faceted = rows.find(
        ([first]) => stage === 'spans' && first!.row.stage === 'facets' && first!.row.on === name,
      );
      const byTopic = firstByTopic(faceted ?? own);
      return {
        row: { ...own[0]!.row, recipe: (faceted ?? own)[0]!.row.recipe },
        answered: topics.flatMap((topic) => {
          const outcome = byTopic.get(topic.id);
          return outcome?.answers ? { ...topic, answers: answersOf(topic, outcome) } : [];
        }),
        summaries: new Map([...byTopic].flatMap(([id, { summary }]) => (summary === undefined ? [] : [[id, summary]]))),
      };
    });
}
