import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { packageRoot } from '../node/packageRoot.js';
import { playBatch, type Batch } from './play.js';
import type { Playable } from './Subject.js';
import type { Run } from './study.js';

/** Somewhere to play batches. */
export interface Players {
  /** How many batches it plays at once. */
  readonly jobs: number;
  play(source: Playable['source'], batch: Batch): Promise<Run[]>;
  close(): Promise<void>;
}

/** Plays in the caller's own thread, so the game needs no build. */
export function playHere(): Players {
  return {
    jobs: 1,
    play: async ({ game }, batch) => setImmediate(playBatch(game, batch)),
    close: async () => {},
  };
}

/** Plays on worker threads, which start as they are needed. */
export function playOnWorkers(jobs: number): Players {
  const pool = new Tinypool({
    filename: pathToFileURL(join(packageRoot, 'dist/tools/balance/worker.js')).href,
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: 60_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  const play: Players['play'] = async (source, batch) => {
    try {
      return (await pool.run({ url: source.url, batch })) as Run[];
    } catch (error) {
      // A game that eats all memory takes its worker with it. Playing the seeds one by one finds the guilty one.
      if ((error as { code?: string }).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      if (batch.seeds.length === 1) {
        return [
          { seed: batch.seeds[0], outcome: 'crashed', ticks: 0, metrics: {}, fault: { message: 'ran out of memory' } },
        ];
      }
      const runs: Run[] = [];
      for (const seed of batch.seeds) runs.push(...(await play(source, { ...batch, seeds: [seed] })));
      return runs;
    }
  };
  return { jobs, play, close: () => pool.destroy() };
}
