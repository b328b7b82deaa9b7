#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a checkout has the build script. There, the command always runs the source as it is now.
const script = new URL('../scripts/build.js', import.meta.url);
if (existsSync(script)) await (await import(script.href)).buildIfStale();
await import('../dist/tools/cli/main.js');
