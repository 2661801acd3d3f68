import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol, session, type ProtocolResponse } from 'electron';
import { builtFile } from './built-files.ts';

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; " +
  "font-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'";

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) };

/** Set by `npm run dev` only. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = devServer ?? 'app://citespan/index.html';

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Serves the built page under a policy that allows it nothing else, and shuts it off from the network and devices. */
export function servePage(): void {
  const folder = builtFile('renderer');
  async function respond(url: string): Promise<ProtocolResponse> {
    const path = join(folder, decodeURIComponent(new URL(url).pathname));
    const data = path.startsWith(folder + sep) ? await readFile(path) : null;
    const mimeType = TYPES[extname(path)] ?? 'application/octet-stream';
    return data ? { data, mimeType, headers: { 'content-security-policy': POLICY } } : NOT_FOUND;
  }
  // Electron would have us use `protocol.handle`, but that first loads Node's fetch, which adds a tenth to every start.
  protocol.registerBufferProtocol('app', ({ url }, reply) => void respond(url).then(reply, () => reply(NOT_FOUND)));

  const { defaultSession } = session;
  const isCopying = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_contents, permission, reply) => reply(isCopying(permission)));
  defaultSession.setPermissionCheckHandler((_contents, permission) => isCopying(permission));
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  if (devServer) return;
  const network = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };
  defaultSession.webRequest.onBeforeRequest(network, (_request, reply) => reply({ cancel: true }));
}
