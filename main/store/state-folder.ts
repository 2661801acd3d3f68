import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where Citespan keeps what belongs to this user and to no project. */
export function stateFolder(): string {
  const { CITESPAN_STATE, LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (CITESPAN_STATE) return CITESPAN_STATE;
  const usual = process.platform === 'darwin' ? ['Library', 'Application Support'] : ['.local', 'state'];
  return join(LOCALAPPDATA || XDG_STATE_HOME || join(homedir(), ...usual), 'Citespan');
}
