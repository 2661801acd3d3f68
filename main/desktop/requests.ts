import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, ipcMain, shell, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { shellRequests } from '../../app/api/shell.ts';
import type { Call, InputOf, Outcome, ReplyOf } from '../../app/api/table.ts';
import { failureOf, Refusal } from '../../app/model/refusal.ts';
import { allSnapshots } from '../store/snapshot-folder.ts';
import { changePreferences } from './preferences.ts';
import type { Session } from './session.ts';

type ShellName = keyof typeof shellRequests;
type ShellHandlers = { [Name in ShellName]: (input: InputOf<Name>) => Promise<ReplyOf<Name> | void> | void };

const callSchema = z.object({ id: z.string(), name: z.string(), input: z.unknown() });

async function showDialog(window: BrowserWindow, folder: string, input: InputOf<'shell.choose'>): Promise<string[]> {
  const { what, title, name = '', extensions } = input;
  const filters = extensions && [{ name: extensions.map((ending) => `.${ending}`).join(', '), extensions }];
  if (what === 'save') {
    const defaultPath = join(folder, basename(name));
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath,
      // Windows and macOS always ask.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? [] : [filePath];
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: folder,
    filters: filters && [...filters, { name: 'All files', extensions: ['*'] }],
    properties:
      what === 'folder'
        ? ['openDirectory', 'createDirectory']
        : ['openFile', ...(what === 'files' ? (['multiSelections'] as const) : [])],
  });
  return filePaths;
}

/** A dialog starts where the last one ended, which Electron does not see to. */
async function choose(
  { preferences }: Session,
  window: BrowserWindow,
  input: InputOf<'shell.choose'>,
): Promise<string[]> {
  const { folder } = preferences.data;
  const paths = await showDialog(
    window,
    folder !== null && existsSync(folder) ? folder : app.getPath('documents'),
    input,
  );
  const [first] = paths;
  if (first !== undefined) changePreferences(preferences, (data) => (data.folder = dirname(first)));
  return paths;
}

function shellHandlers(session: Session, window: BrowserWindow): ShellHandlers {
  return {
    'shell.state': () => session.state(),
    'shell.setAnnotator': ({ name }) => session.setAnnotator(name),
    'shell.choose': async (input) => (await choose(session, window, input)).map((path) => session.paths.allow(path)),
    'shell.open': ({ path, create }) => (create ? session.create(path.chosenPath) : session.open(path.chosenPath)),
    'shell.openExample': () => session.open(join(app.getPath('userData'), 'Example.citespan'), { create: true }),
    'shell.close': () => session.open(null),
    'shell.snapshots': () =>
      Promise.resolve(allSnapshots().map((one) => ({ ...one, path: session.paths.allow(one.path) }))),
    'shell.restore': ({ snapshot, as }) => session.restore(snapshot.chosenPath, as.chosenPath),
    'shell.reveal': ({ path }) => shell.showItemInFolder(path.chosenPath),
    'shell.remember': ({ key, value }) => session.remember(key, value),
    'shell.finished': ({ unsaved }) => session.page.finished(unsaved),
  };
}

/** Answers the window's requests, or relays them to the project thread. */
export function serveRequests(session: Session, window: BrowserWindow): void {
  const handlers = shellHandlers(session, window);
  const fromOurPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !window.isDestroyed() && event.senderFrame === window.webContents.mainFrame;

  async function answer(call: Call): Promise<Outcome> {
    session.paths.check(call.input);
    if (Object.hasOwn(shellRequests, call.name)) {
      const name = call.name as ShellName;
      return { reply: (await handlers[name](shellRequests[name].input.parse(call.input) as never)) ?? null };
    }
    if (!session.project) throw new Refusal('not-found', 'No project is open. Open or create one first.');
    return session.project.call(call);
  }

  ipcMain.handle('call', async (event, call: unknown): Promise<Outcome> => {
    try {
      if (!fromOurPage(event)) throw new Refusal('not-allowed', 'Only the Citespan window may make requests.');
      return await answer(callSchema.parse(call));
    } catch (error) {
      return { failure: failureOf(error) };
    }
  });
  ipcMain.on('cancel', (event, id: unknown) => {
    if (fromOurPage(event)) void session.project?.cancel(String(id));
  });
  ipcMain.handle('dropped', (event, paths: unknown) =>
    (fromOurPage(event) ? z.array(z.string()).parse(paths) : []).map((path) => session.paths.allow(path)),
  );
}
