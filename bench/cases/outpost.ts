import { testGame } from 'tickwork/testing';
import outpost from '../../games/outpost/src/game.js';
import { median } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

const SEEDS = 31;

/** The expert plays a level from start to finish, on several seeds. The median passes over those that warm up. */
async function playLevel(level: number): Promise<Measurement> {
  const perTick: number[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = await testGame(outpost, { level: String(level), seed });
    const start = performance.now();
    game.play('expert');
    perTick.push((performance.now() - start) / game.tick);
  }
  const ms = median(perTick);
  return { ms, figures: { 'times real time': Math.round(1000 / outpost.tickRate / ms) } };
}

export default [
  { name: 'outpost', unit: 'a tick of level n, bot included', sizes: [1, 2, 3], run: playLevel },
] satisfies Workload[];
