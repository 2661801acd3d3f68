import { app, BrowserWindow, nativeTheme } from 'electron';
import { builtFile } from './built-files.ts';
import { log } from './log.ts';
import { PAGE_URL } from './page-protocol.ts';
import { changePreferences } from './preferences.ts';
import type { Session } from './session.ts';

export function createWindow(session: Session): BrowserWindow {
  const { width = 1440, height = 900, maximized = false } = session.preferences.data.window ?? {};
  const window = new BrowserWindow({
    width,
    height,
    minWidth: 1000,
    minHeight: 620,
    title: 'Citespan',
    icon: `${app.getAppPath()}/resources/icon.png`,
    // The page's own background, so that nothing flashes before it is drawn.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191d' : '#f5f4f0',
    webPreferences: { preload: builtFile('preload', 'index.cjs'), sandbox: true, spellcheck: false },
  });
  if (maximized) window.maximize();

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-frame-navigate', (event) => event.preventDefault());
  webContents.on('render-process-gone', (_event, { reason }) => {
    log('error', 'The page stopped:', reason);
    session.page.stopped();
    if (reason === 'clean-exit' || reason === 'launch-failed') return;
    // Reloading from inside this event brings the whole program down.
    setTimeout(() => window.isDestroyed() || webContents.reload());
  });
  window.on('close', () => {
    const bounds = window.getNormalBounds();
    const size = { width: bounds.width, height: bounds.height, maximized: window.isMaximized() };
    changePreferences(session.preferences, (data) => (data.window = size));
  });

  void window.loadURL(PAGE_URL);
  return window;
}
