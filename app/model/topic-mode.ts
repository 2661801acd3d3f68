import type { Mode } from './answer.ts';

/** A topic keeps the mode that it was handed out in, where that differs from the file's. */
export function modeOfTopic(
  { mode, topicModes }: { mode: Mode; topicModes: Record<string, Mode> },
  topic: string,
): Mode {
  return Object.hasOwn(topicModes, topic) ? topicModes[topic]! : mode;
}
