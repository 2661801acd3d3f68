/** "1 citance", "2 citances". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
