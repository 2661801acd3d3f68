import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { ApiEvent } from '../../app/api/events.ts';
import type { ChosenPath } from '../../app/api/request.ts';
import type { Bridge } from '../../app/api/table.ts';

/** The little of the page that this script uses. `main/` compiles without the DOM's types. */
declare function addEventListener(
  type: 'drop',
  listener: (event: { isTrusted: boolean; dataTransfer: { files: Iterable<File> } | null }) => void,
): void;

const bridge: Bridge = {
  call: (call) => ipcRenderer.invoke('call', call),
  cancel: (id) => ipcRenderer.send('cancel', id),
  listen(listener) {
    ipcRenderer.on('event', (_, event: ApiEvent) => listener(event));
  },
  // Paths are read here, out of the page's reach, and only from a drop that the user really made.
  listenForDrops(listener) {
    addEventListener('drop', ({ isTrusted, dataTransfer }) => {
      const paths = [...(dataTransfer?.files ?? [])].map((file) => webUtils.getPathForFile(file)).filter(Boolean);
      if (!isTrusted || paths.length === 0) return;
      void ipcRenderer.invoke('dropped', paths).then((chosen: ChosenPath[]) => listener(chosen));
    });
  },
};

contextBridge.exposeInMainWorld('citespan', bridge);
