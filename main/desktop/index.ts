import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { app, Menu, type BrowserWindow } from 'electron';
import type { ApiEvent } from '../../app/api/events.ts';
import { finishBeforeClosing } from './closing.ts';
import { installMenu } from './menu.ts';
import { registerPageScheme, servePage } from './page-protocol.ts';
import { openPreferences } from './preferences.ts';
import { serveRequests } from './requests.ts';
import { tellOfMissingSandbox } from './sandbox-notice.ts';
import { Session } from './session.ts';
import { createWindow } from './window.ts';

/** The project among a start's arguments. Unless the app is packaged, its own folder comes first. */
function projectIn(argv: string[], folder: string): string | undefined {
  const path = argv.filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 1 : 2];
  return path && resolve(folder, path);
}

function start(): void {
  let window: BrowserWindow | undefined;
  const session = new Session(openPreferences(app.getPath('userData')), tell);

  function tell(event: ApiEvent): void {
    if (!window || window.isDestroyed()) return;
    window.webContents.send('event', event);
    if (event.type === 'shell') installMenu(session, tell);
  }

  // The project opens in its thread while Chromium is still starting.
  const { reopen } = session.preferences.data;
  const first = projectIn(process.argv, process.cwd()) ?? (reopen !== null && existsSync(reopen) ? reopen : undefined);
  if (first) session.openUnasked(first);

  app.on('open-file', (event, path) => {
    event.preventDefault();
    session.openUnasked(path);
  });
  app.on('second-instance', (_event, argv, folder) => {
    const path = projectIn(argv, folder);
    if (path) session.openUnasked(path);
    window?.show();
  });

  // Chromium draws on half the cores. With two or three that is one, while another waits for the picture.
  if ([2, 3].includes(availableParallelism())) app.commandLine.appendSwitch('num-raster-threads', '2');
  Menu.setApplicationMenu(null); // Electron would build a menu of its own first.
  registerPageScheme();
  void app.whenReady().then(() => {
    servePage();
    window = createWindow(session);
    finishBeforeClosing(session, window);
    serveRequests(session, window);
    installMenu(session, tell);
    tellOfMissingSandbox(window);
  });
}

if (app.requestSingleInstanceLock()) start();
else app.quit();
