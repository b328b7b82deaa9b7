import { existsSync, readdirSync } from 'node:fs';
import { tickwork } from 'tickwork/vite';
import { defineConfig } from 'vite';

/** The `index.html` of each folder within a folder. */
function pagesIn(folder: string, only = readdirSync(folder)): string[] {
  return only.map((name) => `${folder}/${name}/index.html`).filter((page) => existsSync(page));
}

// The gallery, with every game and example, as one site that works from any sub-path.
export default defineConfig(({ mode }) => {
  // GAMES=tanks,lawn builds those alone.
  const only = process.env['GAMES']?.split(',');
  const pages = [
    ...pagesIn('games', only),
    ...(only ? [] : ['index.html', 'gallery/example.html']),
    ...(mode === 'browser-tests' ? pagesIn('test/browser/pages', only) : []),
  ];
  return {
    base: './',
    appType: 'mpa',
    plugins: [tickwork()],
    resolve: { tsconfigPaths: true },
    optimizeDeps: { entries: pages },
    // A game's SVG art travels in its script, so a large chunk is no surprise.
    build: {
      chunkSizeWarningLimit: 2000,
      outDir: 'site',
      modulePreload: { polyfill: false },
      rolldownOptions: { input: pages },
    },
  };
});
