import { app, dialog, type BrowserWindow } from 'electron';

/** An AppImage's start script drops the sandbox without a word where the system restricts user namespaces. */
export function tellOfMissingSandbox(window: BrowserWindow): void {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return;
  void dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Citespan is running without its sandbox.',
    detail:
      'The sandbox contains the harm that a hostile PDF could do. An AppImage has none where the system restricts user namespaces. To get it back, install Citespan with npm and run "citespan open", which prints the one-time fix.',
  });
}
