import type { Plugin } from 'vite';
import { Mistake } from '../../src/config/Mistake.js';
import type { Game } from '../../src/control/defineGame.js';
import { buildModule } from '../node/importGame.js';
import { assetsFolder, loadPresets, loadProjectConfig } from '../project/index.js';
import { CONTENT_PREFIX, folderOf } from './annotate.js';
import { assetFiles } from './assetFiles.js';
import { clientFor } from './live/findClient.js';
import { LiveServer } from './live/LiveServer.js';

/**
 * Supplies each game in the browser with its config, validated here so that no parser is shipped, and its assets.
 * A development server also keeps them up to date, and brings the inspector. A built game has neither.
 */
export function content(): Plugin {
  let live: LiveServer | undefined;
  return {
    name: 'tickwork:content',

    configureServer(server) {
      live = new LiveServer(server);
    },
    // The ending keeps the name from being taken for TypeScript.
    resolveId: (id) => (id.startsWith(CONTENT_PREFIX) ? `\0${id}.js` : null),
    async load(id) {
      if (!id.startsWith(`\0${CONTENT_PREFIX}`)) return null;
      const entry = id.slice(CONTENT_PREFIX.length + 1, -'.js'.length);
      try {
        if (!live) return await builtContent(await gameIn(entry), folderOf(entry));
        const state = await live.open(id, folderOf(entry), () => gameIn(entry));
        const client = clientFor((await this.resolve('tickwork/browser', entry))?.id);
        return `import { liveContent } from ${JSON.stringify(client)};
export default liveContent(${asData(state)}, import.meta.hot);`;
      } catch (error) {
        if (error instanceof Mistake) this.error({ message: error.message, stack: '' });
        throw error;
      }
    },
  };
}

async function gameIn(entry: string): Promise<Game> {
  const { default: game } = (await import(await buildModule(entry))) as { default?: Game };
  if (!game) throw new Mistake(`${entry} must export its game: export default defineGame({ … })`);
  return game;
}

async function builtContent(game: Game, folder: string): Promise<string> {
  const { config } = await loadProjectConfig(game, folder);
  const presets = await loadPresets(game, folder);
  const imports: string[] = [];
  const entries = assetFiles(assetsFolder(folder)).map(([name, asset]) => {
    if ('text' in asset) return `${JSON.stringify(name)}: ${JSON.stringify(asset)}`;
    imports.push(`import asset${imports.length} from ${JSON.stringify(`${asset.file}?url&no-inline`)};`);
    return `${JSON.stringify(name)}: { url: asset${imports.length - 1} }`;
  });
  return `${imports.join('\n')}\nexport default { ...${asData({ config, presets })}, assets: { ${entries.join(',\n')} } };`;
}

/** Browsers parse JSON faster than the same data as code. */
function asData(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}
