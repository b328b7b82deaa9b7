import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { Mistake } from '../../src/config/Mistake.js';
import { annotate } from '../vite/annotate.js';
import { packageRoot } from './packageRoot.js';

const ENTRIES = new Map([
  ['tickwork', 'src/index.js'],
  ['tickwork/browser', 'tools/node/noPage.js'],
  ['tickwork/testing', 'tools/testing/index.js'],
]);

/** Leaves the framework out, so that the game and the tools share one copy of it wherever the game stands. */
const sharedFramework: Plugin = {
  name: 'tickwork:shared-framework',
  enforce: 'pre',
  resolveId(id, importer = '.') {
    const file = ENTRIES.get(id) ?? normalizePath(relative(packageRoot, resolve(dirname(importer), id)));
    const ours = ENTRIES.has(id) || (id.startsWith('.') && /^(src|tools)\/.*\.js$/.test(file));
    return ours ? { id: pathToFileURL(join(packageRoot, 'dist', file)).href, external: true } : null;
  },
};

/** A module and its imports as one piece of JavaScript, with the files that went into it. */
export async function compile(entry: string): Promise<{ code: string; sources: string[] }> {
  const result = await build({
    configFile: false,
    root: dirname(entry),
    logLevel: 'silent',
    plugins: [sharedFramework, annotate()],
    // The result stands in the framework's folder, from where a game's own packages cannot be found.
    ssr: { noExternal: true, external: ['vite', 'playwright-core', '@napi-rs/canvas'] },
    build: {
      ssr: entry,
      outDir: join(packageRoot, '.tickwork'),
      write: false,
      sourcemap: 'inline',
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }).catch((error: Error) => {
    throw new Mistake(stripVTControlCharacters(error.message));
  });
  const [chunk] = (result as Rolldown.RolldownOutput).output;
  return { code: chunk.code, sources: chunk.moduleIds.filter((id) => isAbsolute(id)) };
}
