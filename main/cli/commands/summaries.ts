import { Option, type Command } from 'commander';
import { SUMMARY_FORMATS, SUMMARY_TARGETS, USUAL_WORDS } from '../../../app/model/summary.ts';
import { summarize, type SummarizeOptions, type SummarizeResult } from '../../library/index.ts';
import { addMethodSettings, addModelOptions, methodOption } from '../method-flags.ts';
import { countLines, number, runs } from '../runs.ts';

function summarizeText({ recipe, topics, words, out, answersUsed }: SummarizeResult, asked: SummarizeOptions): string {
  return [
    `Summarized with ${recipe.summary!.method}${asked.useAnswers ? `, from ${answersUsed} answers` : ''}.`,
    ...countLines({ topics, 'word limit': words, 'written to': out }),
  ].join('\n');
}

export function addSummariesCommands(program: Command): void {
  const summarizing = program
    .command('summarize')
    .description('summarize each reference paper by what its citances cite')
    .argument('<inputs...>')
    .requiredOption('--out <folder>', 'where to write Task2/TOPIC.system.txt')
    .addOption(methodOption('--method <id>', 'summary'))
    .option('--words <number>', 'the most words, counted between white space', number, USUAL_WORDS)
    .addOption(new Option('--target <kind>', 'what "learned" aims at').choices(SUMMARY_TARGETS).default('human'))
    .addOption(new Option('--format <format>', 'md and html add the citances').choices(SUMMARY_FORMATS).default('txt'))
    .option('--use-answers', 'use the answers in the input, and proposals only for the other citances')
    .addOption(methodOption('--context <id>', 'context'));
  runs(addMethodSettings(addModelOptions(summarizing)), summarize, summarizeText);
}
