import { join } from 'node:path';
import { app } from 'electron';

export function builtFile(...parts: string[]): string {
  return join(app.getAppPath(), 'out', ...parts);
}
