import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { packageRoot } from '../node/packageRoot.js';

const NO_PRELOAD = '\0tickwork:no-preload';

/** Whether a module is part of the framework, in the checkout or in the package. */
export function isOurs(id = ''): boolean {
  return ['src', 'dist'].some((folder) => id.startsWith(`${normalizePath(join(packageRoot, folder))}/`));
}

/** Keeps scaffolding that the framework does not need out of a built game's script. */
export function slimScript(): Plugin {
  return {
    name: 'tickwork:slim-script',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    config: ({ build }) => ({ build: { modulePreload: build?.modulePreload ?? { polyfill: false } } }),
    resolveId: {
      filter: { id: /^tsyringe$|vite\/preload-helper\.js$/ },
      handler(id, importer) {
        // Its default build is compiled for ES5, and brings helpers for classes, spreads and generators.
        if (id === 'tsyringe') return this.resolve('tsyringe/dist/esm2015/index.js', importer);
        // What the framework fetches on demand has no style sheet, so a plain import does. A game's own keep Vite's loader.
        return isOurs(importer) ? NO_PRELOAD : null;
      },
    },
    load: (id) => (id === NO_PRELOAD ? 'export const __vitePreload = (load) => load();' : null),
  };
}
