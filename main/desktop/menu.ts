import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { ApiEvent } from '../../app/api/events.ts';
import type { Session } from './session.ts';

/** Builds the native menu. Most items only name a command of the page, which also listens for their keys. */
export function installMenu(session: Session, tell: (event: ApiEvent) => void): void {
  const command = (label: string, id: string, accelerator?: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => tell({ type: 'command', id }),
  });
  const separator: Item = { type: 'separator' };
  const recent = session.preferences.data.recent.map((path): Item => ({
    label: path.replaceAll('&', '&&'),
    click: () => session.openUnasked(path),
  }));
  const isMac = process.platform === 'darwin';

  const file: Item[] = [
    command('New Project…', 'project.new'),
    command('Open Project…', 'project.open', 'CmdOrCtrl+O'),
    { label: 'Open Recent', submenu: recent, enabled: recent.length > 0 },
    command('Open the Example', 'project.example'),
    separator,
    command('Import a Corpus Folder…', 'import.folder'),
    command('Import Files or a ZIP…', 'import.files'),
    command('New Topic from Papers…', 'go.new-topic'),
    command('Export…', 'export', 'CmdOrCtrl+E'),
    separator,
    command('Restore a Snapshot…', 'snapshots'),
    command('Change Annotator…', 'annotator'),
    command('Close Project', 'project.close'),
    ...(isMac ? [] : [separator, { role: 'quit' } satisfies Item]),
  ];
  const edit: Item[] = [
    command('Undo', 'undo', 'CmdOrCtrl+Z'),
    command('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    separator,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ];
  const view: Item[] = [
    command('Commands…', 'palette', 'CmdOrCtrl+K'),
    separator,
    command('Larger Text', 'text.larger', 'CmdOrCtrl+='),
    command('Smaller Text', 'text.smaller', 'CmdOrCtrl+-'),
    command('Usual Text Size', 'text.usual', 'CmdOrCtrl+0'),
    separator,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } satisfies Item]),
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } satisfies Item] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      { role: 'help', submenu: [command('Keys', 'keys'), command('Guidelines', 'guidelines'), { role: 'about' }] },
    ]),
  );
}
