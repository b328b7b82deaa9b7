import type { Plugin } from 'vite';

/** Keeps scaffolding that no browser of today needs out of a built game's script. */
export function slimScript(): Plugin {
  return {
    name: 'tickwork:slim-script',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    config: ({ build }) => ({ build: { modulePreload: build?.modulePreload ?? { polyfill: false } } }),
    resolveId: {
      filter: { id: /^tsyringe$/ },
      // Its default build is compiled for ES5, and brings helpers for classes, spreads and generators.
      handler(_, importer) {
        return this.resolve('tsyringe/dist/esm2015/index.js', importer);
      },
    },
  };
}
