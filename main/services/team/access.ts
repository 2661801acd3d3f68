import { Refusal } from '../../../app/model/refusal.ts';
import { settingsOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';

export function seesOthers(workspace: Workspace): boolean {
  return settingsOf(workspace).mode === 'assisted';
}

/** Guards a request that shows or uses other people's answers, which would spoil answers meant to be given unaided. */
export function assistedOnly<Rest extends unknown[], Reply>(
  handler: (workspace: Workspace, ...rest: Rest) => Reply,
): (workspace: Workspace, ...rest: Rest) => Reply {
  return (workspace, ...rest) => {
    if (seesOthers(workspace)) return handler(workspace, ...rest);
    throw new Refusal(
      'not-allowed',
      "This needs other people's answers, which only assisted mode shows. Ask your lead.",
    );
  };
}
