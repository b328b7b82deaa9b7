// Sets up, then runs a TypeScript program on the built package: node scripts/run.js FILE [its arguments]
import { resolve } from 'node:path';
import './setup.js';

const { buildModule } = await import('../dist/tools/node/importGame.js');
const [file] = process.argv.splice(2, 1);
process.setSourceMapsEnabled(true);
await import(await buildModule(resolve(file)));
