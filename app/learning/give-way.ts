// On a small machine, training in the background halves the speed at which the window is drawn, whatever its priority.
// So long loops stop for the moment that the window has something to draw.

/** Should the flag never be lowered, work still creeps on. */
const LONGEST_WAIT_MS = 250;

let flag: Int32Array | null = null;

/** Has this thread's loops wait while the first number of `shared` is 1. With null they never do. */
export function giveWayTo(shared: Int32Array | null): void {
  flag = shared;
}

/** Call this every millisecond or so. */
export function giveWay(): void {
  if (flag) Atomics.wait(flag, 0, 1, LONGEST_WAIT_MS);
}
