import type { Point } from '../math/geometry.js';
import { dot, polar } from '../math/vectors.js';
import { slide, type SlideOptions } from '../movement/slide.js';
import type { Movable } from '../tiles/faces.js';
import type { TileKind } from '../tiles/TileKind.js';
import { overlapAfter, overlapOf } from './contact.js';

/** The pixels left between the two, so that rounding cannot leave them overlapping. */
const GAP = 1e-6;
const MOST_PUSHES = 8;
const DIRECTIONS = 16;

interface PushOptions<K extends TileKind> extends SlideOptions<K> {
  /** The fraction of the way that `a` goes, while `b` goes the rest: a half unless given, and 1 if `b` stands firm. */
  readonly share?: number;
}

/** Moves two elements out of each other: by the shortest way, if both are convex. Given `tiles` or `solids`, it pushes neither into those. */
export function pushApart<K extends TileKind>(a: Movable, b: Movable, options?: PushOptions<K>): void {
  const way = wayOut(a, b);
  if (!way) return;
  const share = options?.share ?? 0.5;
  push(a, way.x * share, way.y * share, options);
  push(b, way.x * (share - 1), way.y * (share - 1), options);
}

/** The move that takes `a` out of `b`, if it is in. Leaving one part of a concave shape may take it into another. */
function wayOut(a: Movable, b: Movable): Point | undefined {
  let overlap = overlapOf(a, b);
  if (!overlap) return undefined;
  const { depth } = overlap;
  const way = { x: 0, y: 0 };
  let last = { x: 0, y: 0 };
  for (let pushes = 0; pushes < MOST_PUSHES; pushes++) {
    // A push that leads back into the last part goes along its face, and so out of a narrowing gap in one step.
    const back = Math.min(0, dot(overlap, last));
    const scale = (overlap.depth + GAP) / (1 - back * back);
    // Between faces that are nearly parallel, that step would be far longer than the body.
    if (back < 0 && !(scale * Math.sqrt(1 - back * back) < a.w + a.h)) break;
    way.x += (overlap.x - back * last.x) * scale;
    way.y += (overlap.y - back * last.y) * scale;
    last = { x: overlap.x, y: overlap.y };
    overlap = overlapAfter(a, way.x, way.y, b);
    if (!overlap) return way;
  }
  return nearestFreePlace(a, b, depth);
}

/** For a body that is wedged between parts. It looks in ever wider rings, since no shorter move than `depth` will do. */
function nearestFreePlace(a: Movable, b: Movable, depth: number): Point {
  for (let far = depth + GAP; ; far = far * 1.1 + 0.1) {
    for (let i = 0; i < DIRECTIONS; i++) {
      const way = polar((2 * Math.PI * i) / DIRECTIONS, far);
      if (!overlapAfter(a, way.x, way.y, b)) return way;
    }
  }
}

/** Moves a body, but not into the `tiles` or `solids` of the options. */
export function push<K extends TileKind>(body: Movable, dx: number, dy: number, options?: SlideOptions<K>): void {
  if (dx === 0 && dy === 0) return;
  if (options?.tiles || options?.solids) return void slide(body, dx, dy, options);
  body.x += dx;
  body.y += dy;
}
