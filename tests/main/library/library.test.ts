import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as library from '../../../main/library/index.ts';
import { citespan, citespanJson } from '../../support/command-line.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { examplePath } from '../../support/shared-data.ts';

const inputs = [examplePath('corpus')];
const quiet = { onWarning: () => undefined };

describe('the library', () => {
  it('has a function for every command', () => {
    const listed = (...command: string[]) =>
      [
        ...citespan(...command, '--help')
          .stdout.split('Commands:')[1]!
          .matchAll(/^ {2}([a-z-]+)/gm),
      ]
        .map(([, name]) => [...command, name].join('-'))
        .filter((name) => !/help$|^vectors$/.test(name));
    const reserved = { import: 'importInto', export: 'exportFrom' };
    const names = [...listed(), ...listed('vectors')].map(
      (name) => reserved[name] ?? name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    );

    expect(Object.keys(library).sort()).toEqual([...names, 'Refusal'].sort());
  });

  it('returns the rankings that the command writes, and writes nothing itself', async () => {
    const out = join(scratchFolder(), 'run');
    const printed = citespanJson(
      'propose',
      ...inputs,
      '--method',
      'bm25',
      '--format',
      'jsonl',
      '--depth',
      '3',
      '--out',
      out,
    );
    const lines = readFileSync(join(out, 'proposals.jsonl'), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

    const { proposals, ...result } = await library.propose({ inputs, method: 'bm25', depth: 3, ...quiet });

    expect(proposals).toEqual(lines);
    expect({ ...result, out, files: ['proposals.jsonl'] }).toEqual(printed);
    expect(Object.keys(lines[0])).toEqual(['topic', 'citance', 'number', 'citing', 'text', 'ranking', 'sids', 'facet']);
    for (const { ranking, sids } of proposals) {
      expect(ranking).toHaveLength(3);
      expect(ranking[0]!.score).toBeGreaterThanOrEqual(ranking[2]!.score);
      expect(sids[0]).toBe(ranking[0]!.sid);
    }
  });

  it.each([
    [{ inputs, depth: 0 }, /depth: Give a whole number from 1/],
    [{ inputs, dept: 3 }, /dept/],
    [{}, /inputs: It is needed/],
    [{ inputs, method: 'nothing' }, /no context method called "nothing"/],
    [{ inputs, set: 'k9=1' }, /Cannot set "k9=1"/],
    [{ inputs, model: 'a', train: 'b' }, /not both/],
  ])('refuses wrong usage: %j', async (options, message) => {
    await expect(library.propose(options)).rejects.toMatchObject({
      code: 'usage',
      message: expect.stringMatching(message),
    });
  });

  it('keeps the file apart in an error that comes from a worker, and names options where the command names flags', async () => {
    const vectors = join(examplePath('corpus'), readdirSync(examplePath('corpus'))[0]!);
    await expect(library.vectorsNeighbours({ words: 'tide', vectors })).rejects.toMatchObject({
      where: { file: vectors },
    });

    const untrained = await library.propose({ inputs, method: 'sect-class-tsr', ...quiet }).catch((error) => error);
    expect(untrained).toMatchObject({ code: 'bad-input', options: ['train', 'model'] });
    expect(untrained.message).not.toContain('--');
    expect(
      citespan('propose', ...inputs, '--method', 'sect-class-tsr', '--out', join(scratchFolder(), 'run')).stderr,
    ).toContain('See --train, --model.');
  });

  it('leaves no project behind when an import is cancelled', async () => {
    const project = join(scratchFolder(), 'lab.citespan');
    const cancelling = new AbortController();
    const onProgress = () => cancelling.abort('enough');

    const importing = library.importInto({ project, inputs, signal: cancelling.signal, onProgress });

    await expect(importing).rejects.toMatchObject({ code: 'cancelled' });
    expect(existsSync(project)).toBe(false);
  });
});
