import { Refusal } from '../../app/model/refusal.ts';
import { dispatch } from '../../main/services/dispatch.ts';
import { settingsOf } from '../../main/services/project/settings.ts';
import type { Workspace } from '../../main/services/workspace.ts';
import type { Surroundings } from '../../renderer/shared/surroundings.ts';

/** A screen's surroundings over a real project, in which a test can hold up the next reply to a request. */
export function surroundingsOf(workspace: Workspace) {
  const [memory, gates, errors, calls] = [new Map(), new Map(), [] as unknown[], [] as string[]];
  const around: Surroundings = {
    async call(name, input) {
      calls.push(name);
      const gate = gates.get(name);
      gates.delete(name);
      if (gate?.fails) await gate.pass();
      const reply = await dispatch(workspace, name, JSON.parse(JSON.stringify(input)));
      await gate?.pass();
      return reply;
    },
    recalled: (key) => memory.get(key),
    remember: (key, value) => void memory.set(key, JSON.parse(JSON.stringify(value))),
    settings: () => settingsOf(workspace),
    reportError: (error) => void errors.push(error),
    now: () => 0,
  };

  /** With `fails`, the request never reaches the project. */
  function hold(name: string, { fails = false } = {}) {
    const [reached, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const pass = async () => {
      reached.resolve();
      await released.promise;
      if (fails) throw new Refusal('storage', 'The disk is full.');
    };
    gates.set(name, { fails, pass });
    return { reached: reached.promise, release: released.resolve };
  }
  return { around, hold, errors, calls };
}
