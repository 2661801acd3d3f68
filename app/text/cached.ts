interface Branch {
  objects?: WeakMap<object, Branch>;
  values?: Map<unknown, Branch>;
  result?: unknown;
}

function branchFor(parent: Branch, key: unknown): Branch {
  const isObject = (typeof key === 'object' && key !== null) || typeof key === 'function';
  const children = isObject ? (parent.objects ??= new WeakMap()) : (parent.values ??= new Map<unknown, Branch>());
  let child = children.get(key as object);
  if (!child) children.set(key as object, (child = {}));
  return child;
}

/**
 * Remembers what `derive` gives for each set of arguments, which are compared by identity. A result lives as long as
 * the objects that it was derived from, so whatever is computed from an analysed topic goes when that does.
 */
export function cached<Args extends [object, ...unknown[]], Result>(
  derive: (...args: Args) => Result,
): (...args: Args) => Result {
  const root: Branch = {};
  return (...args) => {
    const leaf = args.reduce<Branch>(branchFor, root);
    if (!('result' in leaf)) leaf.result = derive(...args);
    return leaf.result as Result;
  };
}
