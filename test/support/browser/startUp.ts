import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Player } from 'tickwork/browser';

/** What it takes to get from an address to a game's first frame of play. */
export interface StartUp {
  /** From the start of navigation, with no time spent in menus. */
  ms: number;
  /** Every script asked for before that frame was drawn, each gzipped. */
  scriptBytes: number;
}

/** Starts the first level of a page that has just been opened. */
export async function startUp(page: Page): Promise<StartUp> {
  const { ms, scripts } = await page.evaluate(async () => {
    const { player } = document.querySelector('.tickwork') as HTMLElement & { player: Player };
    await player.ready;
    player.start();
    const { drawMs } = await new Promise<{ drawMs: number }>((resolve) => player.onFrame.add(resolve));
    const ms = performance.now();
    // A script that was asked for is listed only once it has come.
    player.thread.frozen = true;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const fetched = performance.getEntriesByType('resource').filter((entry) => entry.startTime < ms - drawMs);
    // One that is prefetched and then imported is listed twice.
    return { ms, scripts: [...new Set(fetched.map(({ name }) => name))].filter((name) => name.endsWith('.js')) };
  });
  if (scripts.length === 0) throw new Error('The page fetched no script, so there is nothing to measure');
  const sizes = await Promise.all(scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  return { ms, scriptBytes: sizes.reduce((sum, size) => sum + size) };
}
