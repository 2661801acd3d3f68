const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

/** 22.18 is the first Node with both `node:sqlite` and TypeScript files that run as they are. */
export const nodeIsOld = major < 22 || (major === 22 && minor < 18) || (major === 23 && minor < 6);
export const OLD_NODE = `Citespan needs Node 22.18 or later, and this is ${process.version}. Please upgrade Node.`;
