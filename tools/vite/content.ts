import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Game } from '../../src/control/defineGame.js';
import { buildModule } from '../node/importGame.js';
import { assetsFolder, loadPresets, loadProjectConfig } from '../project/index.js';
import { CONTENT_PREFIX, folderOf } from './annotate.js';

const AS_TEXT = /\.(svg|json)$/i;
const BY_ADDRESS = /\.(png|jpe?g|webp|wav|ogg|mp3|woff2)$/i;

/** Supplies each game in the browser with its config, validated here so that no parser is shipped, and its assets. */
export function content(): Plugin {
  return {
    name: 'tickwork:content',
    // The ending keeps the name from being taken for TypeScript.
    resolveId: (id) => (id.startsWith(CONTENT_PREFIX) ? `\0${id}.js` : null),
    async load(id) {
      if (!id.startsWith(`\0${CONTENT_PREFIX}`)) return null;
      const entry = id.slice(CONTENT_PREFIX.length + 1, -'.js'.length);
      const folder = folderOf(entry);
      const { default: game } = (await import(await buildModule(entry))) as { default?: Game };
      if (!game) this.error(`${entry} must export its game: export default defineGame({ … })`);
      const { config } = await loadProjectConfig(game, folder, {});
      const presets = await loadPresets(game, folder);
      const { imports, entries } = assetsIn(assetsFolder(folder));
      const data = `JSON.parse(${JSON.stringify(JSON.stringify({ config, presets }))})`;
      return `${imports.join('\n')}\nexport default { ...${data}, assets: { ${entries.join(',\n')} } };`;
    },
  };
}

function assetsIn(folder: string): { imports: string[]; entries: string[] } {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : [];
  const imports: string[] = [];
  const entries = names.flatMap((name) => {
    const file = normalizePath(join(folder, name));
    const key = JSON.stringify(normalizePath(name));
    if (!statSync(file).isFile()) return [];
    if (AS_TEXT.test(name)) return `${key}: { text: ${JSON.stringify(readFileSync(file, 'utf8'))} }`;
    if (!BY_ADDRESS.test(name)) return [];
    imports.push(`import asset${imports.length} from ${JSON.stringify(`${file}?url&no-inline`)};`);
    return `${key}: { url: asset${imports.length - 1} }`;
  });
  return { imports, entries };
}
