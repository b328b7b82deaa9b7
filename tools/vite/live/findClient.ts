import { join } from 'node:path';
import { normalizePath, type UserConfig } from 'vite';
import { packageRoot } from '../../node/packageRoot.js';

// The page's half of live reload must share one copy of the framework with the game, wherever that comes from.

const ALIAS = 'tickwork-live';
const BUILT = normalizePath(join(packageRoot, 'dist/tools/vite/live/client.js'));
const INSTALLED = BUILT.includes('/node_modules/');

/** Vite bundles an installed package before serving it, so the client has to go into the same bundle. */
export function clientConfig(): UserConfig {
  if (!INSTALLED) return {};
  return { resolve: { alias: { [ALIAS]: BUILT } }, optimizeDeps: { include: ['tickwork', 'tickwork/browser', ALIAS] } };
}

/** What to import for the client, given the file that the game gets for `tickwork/browser`. */
export function clientFor(browserEntry = ''): string {
  if (browserEntry.endsWith('.ts')) return normalizePath(join(packageRoot, 'tools/vite/live/client.ts'));
  return INSTALLED ? ALIAS : BUILT;
}
