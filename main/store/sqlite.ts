// Node warns that SQLite is experimental the moment it loads, which is before a static import could filter the warning.
const emitWarning = process.emitWarning.bind(process) as (...args: unknown[]) => void;
process.emitWarning = (warning: string | Error, ...rest: unknown[]) => {
  if (!String(warning).startsWith('SQLite is an experimental')) emitWarning(warning, ...rest);
};
export const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
process.emitWarning = emitWarning;

export type Database = InstanceType<typeof DatabaseSync>;
