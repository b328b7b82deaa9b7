// Starts the benchmark runner, which is TypeScript.
import { fileURLToPath } from 'node:url';
import { buildModule } from '../dist/tools/node/importGame.js';

await import(await buildModule(fileURLToPath(new URL('runner/main.ts', import.meta.url))));
