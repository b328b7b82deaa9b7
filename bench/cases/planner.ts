// The planner at skill 1, on one core, against the time that it plays.
import type { Game } from 'tickwork';
import { testGame } from 'tickwork/testing';
import lantern from '../../games/lantern/src/game.js';
import lawn from '../../games/lawn/src/game.js';
import luckybox from '../../games/luckybox/src/game.js';
import outpost from '../../games/outpost/src/game.js';
import tanks from '../../games/tanks/src/game.js';
import topple from '../../games/topple/src/game.js';
import { median } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

const SEEDS = 3;
const goals = { 'times real time': { atLeast: 20 } };

/** @param seconds How long it plays, if the level does not end first. */
function planning(game: Game, sizes: number[], seconds = 300): Workload {
  const run = async (level: number): Promise<Measurement> => {
    const costs: number[] = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const play = await testGame(game, { ...(level > 1 && { level: String(level) }), seed });
      const start = performance.now();
      play.play('planner', { seconds });
      costs.push((performance.now() - start) / play.world.time);
    }
    const ms = median(costs);
    return { ms, figures: { 'times real time': Math.round(1000 / ms) } };
  };
  return { name: `planner-${game.id}`, unit: 'a second of level n', sizes, run, goals };
}

export default [
  planning(luckybox, [1]),
  planning(tanks, [1, 10]),
  planning(lawn, [1, 12]),
  planning(outpost, [1, 3]),
  planning(lantern, [1], 120),
  planning(topple, [1], 60),
] satisfies Workload[];
