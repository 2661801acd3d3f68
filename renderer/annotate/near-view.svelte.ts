import type { Attachment } from 'svelte/attachments';
import { SvelteSet } from 'svelte/reactivity';

/** Keeps track of which parts of a long scrolling list are in view or about to be, so that only those are drawn. */
export class NearView<Part> {
  readonly parts = new SvelteSet<Part>();
  readonly #partOf = new WeakMap<Element, Part>();
  readonly #observer = new IntersectionObserver((entries) => this.#update(entries), { scrollMargin: '50% 0px' });

  #update(entries: IntersectionObserverEntry[]): void {
    // A selection that is dragged beyond the view would lose its start.
    const selecting = getSelection()?.isCollapsed === false;
    for (const { target, isIntersecting } of entries) {
      const part = this.#partOf.get(target)!;
      if (isIntersecting) this.parts.add(part);
      else if (!selecting) this.parts.delete(part);
    }
  }

  /** For the element that holds a part's place, whether or not the part is drawn. */
  watch(part: Part): Attachment {
    return (element) => {
      this.#partOf.set(element, part);
      this.#observer.observe(element);
      return () => {
        this.#observer.unobserve(element);
        this.parts.delete(part);
      };
    };
  }
}
