/** Writes to the log file among the user's settings. The logger is loaded only then, since it would slow every start. */
export function log(level: 'warn' | 'error', ...parts: unknown[]): void {
  void import('electron-log/main.js').then(({ default: logger }) => logger[level](...parts));
}
