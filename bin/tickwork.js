#!/usr/bin/env node
import { buildIfStale } from '../scripts/build.js';

// In a checkout, the command always runs the source as it is now.
await buildIfStale();
await import('../dist/tools/cli/main.js');
