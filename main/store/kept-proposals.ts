// Runs of models from elsewhere. They lie outside the history, so nothing can take them for answers.
import { z } from 'zod';
import type { OutsideProposal } from '../../app/model/outside-run.ts';
import type { Connection } from './connection.ts';

export interface KeptProposal {
  run: string;
  citance: string;
  topic: string;
  proposal: OutsideProposal;
}

const proposalSchema = z.object({
  paper: z.string(),
  ranking: z.array(z.object({ sid: z.int(), score: z.number().optional(), reason: z.string().optional() })),
  sids: z.array(z.int()),
  facet: z.string().nullable(),
  questions: z.record(z.string(), z.array(z.string())).optional(),
}) satisfies z.ZodType<OutsideProposal>;

/** All of them, or those of one run or one topic. */
export function keptProposals(project: Connection, of?: ['run' | 'topic', string]): KeptProposal[] {
  const sql = `SELECT run, citance, topic, json FROM proposals ${of ? `WHERE ${of[0]} = ?` : ''}`;
  return project
    .all<Omit<KeptProposal, 'proposal'> & { json: string }>(sql, ...(of ? [of[1]] : []))
    .map(({ json, ...row }) => ({ ...row, proposal: proposalSchema.parse(JSON.parse(json)) }));
}

/** Each takes the place of what its run had for that citance. */
export function keepProposals(project: Connection, rows: readonly KeptProposal[]): void {
  for (const { run, citance, topic, proposal } of rows) {
    project.run('INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?)', run, citance, topic, JSON.stringify(proposal));
  }
}

export function dropProposals(project: Connection, [column, value]: ['run' | 'topic', string]): number {
  return project.run(`DELETE FROM proposals WHERE ${column} = ?`, value);
}

/** Only the topics that the project has at present count. */
export function runsKept(project: Connection): { name: string; topics: number; citances: number }[] {
  return project.all(`SELECT run AS name, count(DISTINCT topic) AS topics, count(*) AS citances FROM proposals
    WHERE topic IN (SELECT topic FROM citances) GROUP BY run ORDER BY run`);
}
