import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { build, type Plugin, type Rolldown } from 'vite';
import { Mistake } from '../../src/config/Mistake.js';
import { annotate } from '../vite/annotate.js';
import { packageRoot } from './packageRoot.js';

/** Leaves the framework out, so that the game and the tools share one copy of it wherever the game stands. */
const sharedFramework: Plugin = {
  name: 'tickwork:shared-framework',
  enforce: 'pre',
  resolveId(id) {
    const file = { tickwork: 'index.js', 'tickwork/browser': 'browser.js' }[id];
    return typeof file === 'string'
      ? { id: pathToFileURL(join(packageRoot, 'dist/src', file)).href, external: true }
      : null;
  },
};

/** A module and its imports as one piece of JavaScript, with the files that went into it. */
export async function compile(entry: string): Promise<{ code: string; sources: string[] }> {
  const result = await build({
    configFile: false,
    root: dirname(entry),
    logLevel: 'silent',
    plugins: [sharedFramework, annotate()],
    ssr: { noExternal: true },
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
