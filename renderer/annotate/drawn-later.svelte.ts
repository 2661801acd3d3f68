/** The first frame lays the rest out, and during the second that is being put on the screen. */
const FRAMES = 3;

/**
 * Follows `read` at once, except that when `subject` changes it keeps its value until the rest of the screen has been
 * drawn. Call this while a component is being set up.
 */
export function drawnLater<Value>(subject: () => unknown, read: () => Value): { readonly value: Value } {
  const present = $derived(subject());
  let drawn = $state.raw(subject());
  let last = read();
  const value = $derived.by(() => {
    if (present === drawn) last = read();
    return last;
  });

  $effect(() => {
    const wanted = present;
    let frame = 0;
    const after = (frames: number): void => {
      if (frames === 0) drawn = wanted;
      else frame = requestAnimationFrame(() => after(frames - 1));
    };
    after(FRAMES);
    return () => cancelAnimationFrame(frame);
  });

  return {
    get value() {
      return value;
    },
  };
}
