import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { citespanJson } from '../support/command-line.ts';
import { examplePath } from '../support/shared-data.ts';

const keysTo = (index: number) => ['Home', ...Array.from({ length: index }, () => 'j')];

/** The parts of the Annotate screen, as tests look at them. */
export function annotating(page: Page) {
  const answer = page.getByRole('region', { name: 'Answer', exact: true });
  const picked = answer.getByRole('list', { name: 'Picked sentences' }).getByRole('listitem');
  const candidates = page.getByRole('list', { name: 'Candidates' }).getByRole('button');
  const sentences = page.getByRole('listbox', { name: 'Sentences of the reference paper' }).getByRole('option');
  return {
    picked,
    candidates,
    citance: page.getByRole('region', { name: 'Citance', exact: true }).locator('blockquote'),
    sentences,
    /** Only the sentences near the view are in the page, so this moves the cursor there. */
    async goToSentence(index: number) {
      for (const key of keysTo(index)) await page.keyboard.press(key);
      const text = sentences.locator(`[data-sentence="${index}"]`);
      await expect(text).toBeInViewport();
      return text;
    },
    facets: answer.getByRole('group', { name: 'Facet' }).getByRole('button', { pressed: true }),
    model: page.getByRole('region', { name: 'Model' }),
    saveState: page.getByTestId('save-state'),
    ready: () => expect(candidates).toHaveCount(5),
    expectAnswered: (count: number) => expect(page.getByTestId('answered')).toHaveText(new RegExp(`^${count}/`)),
  };
}

/** The keys that move the cursor to a sentence by its place in the paper, and pick it. */
export const keysToPick = (index: number) => [...keysTo(index), 'Space'];

export function exampleProject(scratch: string, corpus = examplePath('corpus')) {
  const project = join(scratch, 'Lab.citespan');
  citespanJson('import', project, corpus);
  return project;
}

/** Opens the only topic from the Topics screen, and waits for its proposals. */
export async function openTopic(page: Page) {
  await page.getByRole('rowheader').getByRole('button').click();
  await annotating(page).ready();
  return annotating(page);
}
