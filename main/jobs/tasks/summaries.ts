import { PROPOSAL_STAGES, propose } from '../../../app/methods/pipeline.ts';
import { candidateOf } from '../../../app/methods/summaries/draft.ts';
import { proposedLinks, summarize } from '../../../app/methods/summaries/summarize.ts';
import type { SummaryInput } from '../../../app/methods/summaries/summarizer.ts';
import type { LineId } from '../../../app/model/summary.ts';
import type { LabelledTopic } from '../../../app/model/topic.ts';
import { confirmedLinks, type Link } from '../../../app/summaries/evidence.ts';
import type { Line } from '../../../app/summaries/lines.ts';
import { analyseTopic } from '../../../app/text/analysis.ts';
import { startEngine, type Engine } from '../../engine/engine.ts';

interface Work {
  engine: Engine;
  /** Its labels are the answers that count. */
  topic: LabelledTopic;
}

interface Summarized {
  lines: Line[];
  /** The pins that did not fit. */
  overflow: Line[];
  removed: Line[];
}

/** The topic's answers, and proposals for the citances that those leave open. */
async function link({ engine, topic }: Work): Promise<Link[]> {
  const { recipe, weights, env } = await startEngine(engine, PROPOSAL_STAGES);
  return [...confirmedLinks(topic), ...proposedLinks(topic, propose(recipe, weights, topic, env, topic.labels))];
}

async function summarizeLinks({ engine, topic, input }: Work & { input: SummaryInput }): Promise<Summarized> {
  const { recipe, weights, env } = await startEngine(engine, ['summary']);
  const lines = summarize(recipe.summary, weights, topic, input, env);
  const leftOut = (ids: readonly LineId[] = []): Line[] =>
    ids.flatMap((id) => {
      const line = candidateOf(analyseTopic(topic), id);
      return line && !lines.some((other) => other.id === id) ? { id, text: line.text } : [];
    });
  return { lines, overflow: leftOut(input.pinned), removed: leftOut(input.removed) };
}

export const tasks = {
  link,
  summarizeLinks,

  /** Both on one thread, which then analyses the paper once. */
  async summarizeTopic(
    work: Work & Omit<SummaryInput, 'links'> & { linked: boolean },
  ): Promise<{ lines: Line[]; links: Link[] }> {
    const links = work.linked ? await link(work) : [];
    const { lines } = await summarizeLinks({ ...work, input: { links, words: work.words, target: work.target } });
    return { lines, links };
  },
};
