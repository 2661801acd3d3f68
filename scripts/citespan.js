#!/usr/bin/env node
// The installed command. It looks at the version first, because an old Node would fail on the program itself.
import module from 'node:module';
import { nodeIsOld, OLD_NODE } from './launcher/node-version.js';

if (nodeIsOld) {
  console.error(OLD_NODE);
  process.exitCode = 1;
} else {
  module.enableCompileCache();
  void import(new URL('../out/main/cli.js', import.meta.url).href);
}
