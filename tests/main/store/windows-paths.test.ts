import { existsSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { takeSnapshotByHand } from '../../../main/services/project/snapshots.ts';
import { readProjectRows } from '../../../main/store/copies.ts';
import { snapshotFolder, snapshotsIn } from '../../../main/store/snapshot-folder.ts';
import { leadProject } from '../../support/team.ts';

// As on Windows, were every path not ASCII and every existing folder a drive's root. The tests' own clean-up may pass.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fail = () => {
    throw new Error('EPERM');
  };
  return {
    ...fs,
    rmSync: (...args: Parameters<typeof fs.rmSync>) =>
      /citespan-test-\w+$/.test(String(args[0])) ? fs.rmSync(...args) : fail(),
    mkdirSync: (...args: Parameters<typeof fs.mkdirSync>) => (fs.existsSync(args[0]) ? fail() : fs.mkdirSync(...args)),
  };
});

it('copies and reads projects where rmSync fails, and so does making a folder that is there', () => {
  const workspace = leadProject();
  const folder = snapshotFolder(workspace.store.path);
  takeSnapshotByHand(workspace);
  expect(existsSync(folder)).toBe(true);
  takeSnapshotByHand(workspace);

  expect(readProjectRows(snapshotsIn(folder)[0]!.path).papers).toHaveLength(1);
});
