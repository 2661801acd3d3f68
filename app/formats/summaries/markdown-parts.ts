import { questionRule, type Question } from '../../model/questions.ts';
import { markdownText } from './markdown.ts';

/** The cells must be Markdown already. */
export function markdownTable([head = [], ...rows]: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
  return [line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n');
}

export function questionSection(question: Question): string[] {
  const rows = question.values.map(({ id, label, description }) => [label, id, description].map(markdownText));
  return [
    `## ${markdownText(question.label)}`,
    `In the files it is called ${markdownText(question.id)}: ${questionRule(question)}.`,
    markdownTable([['Value', 'In the files', 'Meaning'], ...rows]),
  ];
}
