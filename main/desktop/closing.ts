import { app, dialog, type BrowserWindow } from 'electron';
import type { Session } from './session.ts';

function closesAnyway(window: BrowserWindow, message: string, detail: string): boolean {
  const buttons = ['Stay', 'Close anyway'];
  return (
    dialog.showMessageBoxSync(window, { type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0 }) === 1
  );
}

/** However the program is ended, the page first keeps its work, and then the project finishes its writes. */
export function finishBeforeClosing(session: Session, window: BrowserWindow): void {
  let finishing = false;

  async function mayClose(): Promise<boolean> {
    // A second try is the way out of a page that hangs.
    if (finishing) return closesAnyway(window, 'Your work is still being saved.', 'The window closes once it is.');
    finishing = true;
    const unsaved = await session.page.finish();
    finishing = false;
    if (unsaved.length === 0 || window.isDestroyed()) return true;
    const detail = 'Stay to retry, or find it as a draft when you return. All earlier work is safe.';
    return closesAnyway(window, `${unsaved.join(' and ')} could not be saved.`, detail);
  }

  window.on('close', (event) => {
    event.preventDefault();
    void mayClose().then((closes) => closes && !window.isDestroyed() && window.destroy());
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.resolve(session.project?.close()).finally(() => app.exit());
  });
}
