import { learnQuestions, proposedChoices, type LearntQuestions } from '../../../app/methods/questions/classifier.ts';
import { questionRow } from '../../../app/methods/questions/features.ts';
import type { Choices, Question } from '../../../app/model/questions.ts';
import { DEFAULT_SEED } from '../../../app/model/recipe.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { analyseTopic } from '../../../app/text/analysis.ts';

interface Asked extends Pick<LabelledTopic, 'paper' | 'citances'> {
  /** Indexes into the citances and the paper's sentences. */
  citance: number;
  sentences: number[];
  learnt: LearntQuestions;
  questions: Question[];
}

export const tasks = {
  learn: ({
    topics,
    own,
    questions,
  }: {
    topics: LabelledTopic[];
    own: string[];
    questions: Question[];
  }): LearntQuestions => learnQuestions(topics, own, questions, DEFAULT_SEED),

  propose({ citance, sentences, learnt, questions, ...text }: Asked): Choices {
    const topic = analyseTopic(text);
    return proposedChoices(learnt, questions, questionRow(topic, topic.citances[citance]!, sentences));
  },
};
