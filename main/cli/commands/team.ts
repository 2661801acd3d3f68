import { Option, type Command } from 'commander';
import type { MergeReport, ShareReport } from '../../../app/api/team.ts';
import { modeSchema, type Mode } from '../../../app/model/answer.ts';
import { warningsIn } from '../../../app/reports/agreement-tables.ts';
import { loadInputs } from '../../services/import/import-inputs.ts';
import { schemeOf } from '../../services/project/settings.ts';
import { measureAgreement } from '../../services/team/agreement.ts';
import { merge, previewMerge } from '../../services/team/merge.ts';
import { share } from '../../services/team/share.ts';
import { agreementJson, agreementText } from '../agreement-output.ts';
import { printResult, warn, warnOf } from '../terminal.ts';
import { withWorkspace } from '../with-workspace.ts';

interface ShareFlags {
  out: string;
  for?: string;
  topics?: string[];
  mode?: Mode;
  pdfs: boolean;
  json?: boolean;
}

function shareText({ batch, topics, citances, pdfs }: ShareReport, out: string): string {
  const what = batch ? `a batch${batch.for ? ` for ${batch.for}` : ''} in ${batch.mode} mode` : 'a snapshot';
  return `Wrote ${what} to ${out}. Topics: ${topics}, citances: ${citances}, PDFs: ${pdfs}.`;
}

function mergeText(report: MergeReport, dryRun: boolean): string {
  if (report.rows === 0) return 'Nothing to add: the project holds all of this already.';
  const { topics, citances, pdfs, rulings } = report;
  const counts = Object.entries({ topics, citances, PDFs: pdfs, rulings }).filter(([, count]) => count > 0);
  const lines = [
    ...counts.map(([name, count]) => `${name}: ${count}`),
    ...report.annotators.map(({ name, added, changed }) => `answers by ${name}: ${added} new, ${changed} changed`),
    ...report.settings.map((setting) => `another version of the ${setting}`),
  ];
  const listed = lines.length > 0 ? lines : ['history and settings, but no new answer'];
  return [dryRun ? 'A merge would add' : 'Added', ...listed].join('\n  ');
}

export function addTeamCommands(program: Command): void {
  program
    .command('share')
    .description('write a snapshot to send, or a batch for an annotator')
    .argument('<project>')
    .requiredOption('--out <file>', 'the file to write; name it NAME.citespan')
    .option('--for <name>', 'the annotator whose batch this is')
    .option('--topics <id...>', "the batch's topics (default: all)")
    .addOption(new Option('--mode <mode>', 'how the batch is annotated').choices(modeSchema.options))
    .option('--no-pdfs', 'leave the PDFs out')
    .option('--json', 'print JSON')
    .action((path: string, { out, pdfs, json, ...wanted }: ShareFlags) =>
      withWorkspace({ path }, async (workspace, job) => {
        const batch = Object.keys(wanted).length > 0 ? wanted : undefined;
        const report = await share(workspace, { out, pdfs, batch }, job);
        for (const pdf of report.missingPdfs) warn(`${pdf}: this PDF is no longer there, so it was left out.`);
        for (const warning of report.warnings) warn(warning);
        printResult({ json }, report, shareText(report, out));
      }),
    );

  program
    .command('merge')
    .description("add other people's work")
    .argument('<project>')
    .argument('<file...>', 'batches, snapshots or projects')
    .option('--dry-run', 'only show what would be added')
    .option('--json', 'print JSON')
    .action((path: string, files: string[], { dryRun = false, json }: { dryRun?: boolean; json?: boolean }) =>
      withWorkspace({ path }, async (workspace, job) => {
        const report = await (dryRun ? previewMerge : merge)(workspace, files, job);
        for (const change of report.changes) warn(change);
        printResult({ json }, report, mergeText(report, dryRun));
      }),
    );

  program
    .command('agreement')
    .description('measure how far annotators agree')
    .argument('<input...>', 'a project, topic folders, or annotation files with or without their papers')
    .option('--json', 'print JSON')
    .action((inputs: string[], options: { json?: boolean }) =>
      withWorkspace({}, async (workspace, job) => {
        warnOf((await loadInputs(workspace, inputs, job, { withoutPapers: true })).notices);
        const report = await measureAgreement(workspace, job);
        for (const warning of warningsIn(report)) warn(warning);
        printResult(options, agreementJson(report), agreementText(report, schemeOf(workspace.store)));
      }),
    );
}
