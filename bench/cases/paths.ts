// A body of 2 by 2 tiles crosses a map of bricks, which it may dig through at a price, and of iron, which it may not.
// n is the number of columns: 40 is the usual 40 by 30 map, 126 has ten times its area, and 400 ten times its sides.
import { DistanceField, TileGrid, findPath, type Box, type TileKind } from 'tickwork';
import { rng } from '../common.js';
import { timeSteps } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

const TILE = 20;
const options = { cost: (tile: TileKind): number => (tile.health ? 4 : Infinity) };
const body = { x: 3, y: 3, w: 34, h: 34 };

/** Blocks of 2 by 2 tiles: 30% brick and 10% iron, with the corners clear. */
function battlefield(columns: number): { tiles: TileGrid; goal: Box } {
  const rows = 2 * Math.round((columns * 3) / 8);
  const tiles = new TileGrid({ columns, rows, tileWidth: TILE });
  const r = rng(1);
  for (let row = 0; row < rows; row += 2) {
    for (let column = 0; column < columns; column += 2) {
      const roll = r();
      if (roll > 0.4 || row + column < 6 || row + column > rows + columns - 10) continue;
      const kind = roll < 0.1 ? { name: 'iron', solid: true } : { name: 'brick', solid: true, health: 1 };
      for (let cell = 0; cell < 4; cell++) tiles.set(column + (cell & 1), row + (cell >> 1), kind);
    }
  }
  return { tiles, goal: tiles.boxOf(columns - 1, rows - 1) };
}

function time(n: number, search: (tiles: TileGrid, goal: Box) => number): Measurement {
  const { tiles, goal } = battlefield(n);
  const work = search(tiles, goal);
  if (!(work > 0 && work < Infinity)) throw new Error('The map has no way across');
  return { ms: timeSteps(() => search(tiles, goal), Math.ceil(8e6 / (n * n))), work };
}

const sizes = [40, 126, 400];

export default [
  {
    name: 'path',
    unit: 'a search',
    sizes,
    run: (n) => time(n, (tiles, goal) => findPath(tiles, body, goal, options)?.length ?? 0),
  },
  {
    name: 'distance-field',
    unit: 'a search',
    sizes,
    run: (n) => time(n, (tiles, goal) => new DistanceField(tiles, body, [goal], options).distanceFrom(body)),
  },
] satisfies Workload[];
