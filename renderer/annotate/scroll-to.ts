/**
 * Scrolls to an element just before the next frame, so that the page is laid out once for all that has changed by then.
 * Returns the function that calls it off, so it can end an effect.
 */
export function scrollBeforeFrame(find: () => Element | null, block: ScrollLogicalPosition): () => void {
  const frame = requestAnimationFrame(() => find()?.scrollIntoView({ block }));
  return () => cancelAnimationFrame(frame);
}
