/**
 * Gives out file names that stay apart on disks that ignore case. A later name gains `%20`, which `fromFileName`
 * reads as a trailing blank and every reader then trims.
 */
export function distinctNames(): (stem: string) => string {
  const taken = new Set<string>();
  return (stem) => {
    let name = stem;
    while (taken.has(name.normalize('NFC').toLowerCase())) name += '%20';
    taken.add(name.normalize('NFC').toLowerCase());
    return name;
  };
}
