import type { Box, Point } from '../geometry.js';
import { DIRECTIONS, type Direction } from './directions.js';
import { ACROSS, DOWN, NO_STEP, footprintOf, placeOf, search, type Footprint, type PathOptions } from './search.js';
import type { Cell, TileGrid } from './TileGrid.js';
import type { TileKind } from './TileKind.js';

/** One step of a path. `x` and `y` are where the body's corner belongs after it; the cell is the top-left one that it covers. */
export interface PathStep extends Point, Cell {
  readonly direction: Direction;
}

/**
 * The cheapest way for `body`, which may be larger than a tile, to cover the centre of `goal`.
 * It is empty if the body is there already, and `undefined` if there is no way.
 */
export function findPath<K extends TileKind>(
  tiles: TileGrid<K>,
  body: Box,
  goal: Point | Box,
  options: PathOptions<K> = {},
): PathStep[] | undefined {
  const footprint = footprintOf(tiles, body);
  const start = placeOf(tiles, footprint, body);
  if (start < 0) return undefined;
  const { distance, step } = search(tiles, footprint, [goal], start, options);
  if (distance[start] === Infinity) return undefined;
  const path: PathStep[] = [];
  for (let place = start; step[place] !== NO_STEP;) {
    const next = stepFrom(tiles, footprint, body, place, step[place]!);
    path.push(next);
    place = next.row * tiles.columns + next.column;
  }
  return path;
}

/**
 * The way to the nearest of some goals from everywhere at once: one search serves any number of seekers of one size.
 * It may be kept in a field and saved. Make a new one when it is `stale` or the goals have moved.
 */
export class DistanceField<K extends TileKind = TileKind> {
  static readonly savedAs = 'DistanceField';

  private readonly footprint: Footprint;
  private readonly version: number;
  private readonly distance: Float32Array;
  private readonly step: Uint8Array;

  constructor(
    private readonly tiles: TileGrid<K>,
    size: { readonly w: number; readonly h: number },
    goals: readonly (Point | Box)[],
    options: PathOptions<K> = {},
  ) {
    this.footprint = footprintOf(tiles, size);
    this.version = tiles.version;
    const { distance, step } = search(tiles, this.footprint, goals, -1, options);
    this.distance = new Float32Array(distance.subarray(0, tiles.columns * tiles.rows));
    this.step = step.slice(0, this.distance.length);
  }

  /** Whether a tile has been laid or broken since the search. */
  get stale(): boolean {
    return this.version !== this.tiles.version;
  }

  /** The cost of the way from here, which over empty ground is its length in tiles; `Infinity` if there is none. */
  distanceFrom(body: Point | Box): number {
    return this.distance[placeOf(this.tiles, this.footprint, body)] ?? Infinity;
  }

  /** The next step from here; `undefined` at a goal and where there is no way. */
  next(body: Box): PathStep | undefined {
    const place = placeOf(this.tiles, this.footprint, body);
    const way = this.step[place] ?? NO_STEP;
    return way === NO_STEP ? undefined : stepFrom(this.tiles, this.footprint, body, place, way);
  }
}

function stepFrom(tiles: TileGrid, { wide, tall }: Footprint, body: Box, place: number, way: number): PathStep {
  const column = (place % tiles.columns) + ACROSS[way]!;
  const row = Math.floor(place / tiles.columns) + DOWN[way]!;
  const x = tiles.x + (column + wide / 2) * tiles.tileWidth - body.w / 2;
  const y = tiles.y + (row + tall / 2) * tiles.tileHeight - body.h / 2;
  return { x, y, column, row, direction: DIRECTIONS[way]! };
}
