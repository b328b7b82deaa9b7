import { join } from 'node:path';
import { normalizePath } from 'vite';
import { packageRoot } from '../../node/packageRoot.js';

/** The page's half of live reload. It must come from the same copy of the framework as the game's `tickwork/browser`. */
export function clientFor(browserEntry = ''): string {
  const file = browserEntry.endsWith('.ts') ? 'tools/vite/live/client.ts' : 'dist/tools/vite/live/client.js';
  return normalizePath(join(packageRoot, file));
}
