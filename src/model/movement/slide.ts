import { boxOf } from '../ElementObj.js';
import type { Point } from '../math/geometry.js';
import type { MaybeShaped } from '../shapes/ShapeTests.js';
import { checkMove, flush, rimFace, solidFace, tileFace, type Movable, type Obstacle } from '../tiles/faces.js';
import { EPSILON, type TileGrid } from '../tiles/TileGrid.js';
import { isSolid, type TileKind, type TileTest } from '../tiles/TileKind.js';

/** What stands in the way of a body that is seen from above. */
export interface SlideOptions<K extends TileKind, S extends Obstacle = Obstacle> {
  /** The grid's rim is a wall too. */
  readonly tiles?: TileGrid<K>;
  /** Which tiles stop this body; by default the solid ones. */
  readonly blocks?: TileTest<K>;
  /** Solid elements. The body itself and dead ones may be among them. */
  readonly solids?: readonly S[];
  /** How many pixels the body may shift sideways to enter a gap, or round a corner, that it nearly fits. */
  readonly slip?: number;
}

export interface Slid<S extends Obstacle = Obstacle> {
  /** How far the body really went. */
  readonly dx: number;
  readonly dy: number;
  /** Something stopped it on that axis, and there was no way to slip past. */
  readonly blockedX: boolean;
  readonly blockedY: boolean;
  /** It wanted to move and got nowhere. */
  readonly stuck: boolean;
  /** The solid element that it is blocked by, if it is one. */
  readonly solid: S | undefined;
  /** For a `ShapedElement`: the direction away from what it last ran into, if anything. */
  readonly normal?: Point | undefined;
}

/** A copy of a body's box, which is read many times in a move, and several times faster than an element. */
interface Mover extends Movable {
  readonly body: Movable;
}

const MOST_STEPS = 256;

/** Moves `body` by `dx, dy`, or as far as it gets, sliding along what it meets. At no speed does it pass through anything. */
export function slide<K extends TileKind, S extends Obstacle>(
  body: Movable,
  dx: number,
  dy: number,
  options: SlideOptions<K, S>,
): Slid<S> {
  checkMove(dx, dy);
  const shapes = (body as MaybeShaped).$shapes;
  if (shapes) return shapes.slide(body, dx, dy, options);
  const { x, y, w, h } = boxOf(body);
  const mover = { x, y, w, h, body };
  // A long diagonal goes in short steps, or its two legs would lead round what lies on the straight line.
  const longest = Math.max(Math.abs(dx) / mover.w, Math.abs(dy) / mover.h);
  const steps = dx === 0 || dy === 0 ? 1 : Math.min(MOST_STEPS, Math.ceil(longest * 2));
  let blockedX = false;
  let blockedY = false;
  for (let step = 0; step < steps; step++) {
    const shortX = advance(mover, true, dx / steps, options);
    const gapY = shortX === 0 ? undefined : findGap(mover, true, shortX, dy / steps, options);
    if (gapY !== undefined) {
      slipIn(mover, true, shortX, gapY, dy === 0, options);
      continue;
    }
    const shortY = advance(mover, false, dy / steps, options);
    // On a diagonal the sideways move is made already, so the gap is looked for in the stretch just passed.
    const gapX = shortY === 0 ? undefined : findGap(mover, false, shortY, shortX - dx / steps, options, dx === 0);
    if (gapX !== undefined) slipIn(mover, false, shortY, gapX, dx === 0, options);
    blockedX = shortX !== 0;
    blockedY = shortY !== 0 && gapX === undefined;
  }
  if (mover.x !== x) body.x = mover.x;
  if (mover.y !== y) body.y = mover.y;
  const still = Math.abs(mover.x - x) < EPSILON && Math.abs(mover.y - y) < EPSILON;
  const blocked = blockedX || blockedY;
  const solid = blocked
    ? options.solids?.find(
        (other) => (blockedX && stops(other, mover, true, dx)) || (blockedY && stops(other, mover, false, dy)),
      )
    : undefined;
  return { dx: mover.x - x, dy: mover.y - y, blockedX, blockedY, stuck: still && blocked, solid };
}

function stops(solid: Obstacle, mover: Mover, horizontal: boolean, way: number): boolean {
  return (
    Math.abs(reach(mover, horizontal, Math.sign(way), 0, { solids: [solid] }) - (horizontal ? mover.x : mover.y)) <
    EPSILON
  );
}

/** Where the body's x or y ends if it tries to go `distance`, having first been shifted sideways by `shift`. */
function reach<K extends TileKind>(
  mover: Mover,
  horizontal: boolean,
  distance: number,
  shift: number,
  options: SlideOptions<K>,
): number {
  const { tiles, solids, blocks = isSolid } = options;
  const start = horizontal ? mover.x : mover.y;
  const size = horizontal ? mover.w : mover.h;
  const from = (horizontal ? mover.y : mover.x) + shift;
  const to = from + (horizontal ? mover.h : mover.w);
  const edge = distance > 0 ? start + size : start;
  const target = edge + distance;
  if (target === edge) return start + distance;
  let face = target;
  if (tiles)
    face = nearer(
      distance,
      rimFace(tiles, horizontal, edge, target),
      tileFace(tiles, blocks, horizontal, edge, target, from, to),
    );
  if (solids) face = nearer(distance, face, solidFace(solids, mover.body, horizontal, edge, target, from, to));
  if (face === target) return start + distance;
  return distance > 0 ? flush(face, size) : face;
}

function nearer(direction: number, a: number, b: number): number {
  return direction > 0 ? Math.min(a, b) : Math.max(a, b);
}

/** Moves along one axis, and returns the part of `distance` that was not covered. */
function advance<K extends TileKind>(
  mover: Mover,
  horizontal: boolean,
  distance: number,
  options: SlideOptions<K>,
): number {
  if (distance === 0) return 0;
  const wanted = (horizontal ? mover.x : mover.y) + distance;
  const reached = reach(mover, horizontal, distance, 0, options);
  if (horizontal) mover.x = reached;
  else mover.y = reached;
  return Math.abs(wanted - reached) < EPSILON ? 0 : wanted - reached;
}

/**
 * The least sideways shift after which a blocked body could go on. Going straight it looks `slip` pixels to either side.
 * On a diagonal it looks along its `drift`, so as not to slide past an opening between two ticks.
 */
function findGap<K extends TileKind>(
  mover: Mover,
  horizontal: boolean,
  distance: number,
  drift: number,
  options: SlideOptions<K>,
  straight = drift === 0,
): number | undefined {
  const { tiles, solids = [], slip = 0 } = options;
  if (slip <= 0) return undefined;
  const least = straight ? -slip : Math.min(0, drift);
  const most = straight ? slip : Math.max(0, drift);
  const near = horizontal ? mover.y : mover.x;
  const far = near + (horizontal ? mover.h : mover.w);

  // A gap begins where a side of the body lines up with a side of a tile or a solid.
  const shifts: number[] = [];
  const consider = (shift: number): void => {
    if (Math.abs(shift) > EPSILON && shift >= least - EPSILON && shift <= most + EPSILON) shifts.push(shift);
  };
  if (tiles) {
    const origin = horizontal ? tiles.y : tiles.x;
    const size = horizontal ? tiles.tileHeight : tiles.tileWidth;
    const last = Math.min(horizontal ? tiles.rows : tiles.columns, (far + most + EPSILON - origin) / size);
    for (let line = Math.max(0, Math.floor((near + least - origin) / size)); line <= last; line++) {
      consider(origin + line * size - near);
      consider(origin + line * size - far);
    }
  }
  for (const solid of solids) {
    consider((horizontal ? solid.y : solid.x) - far);
    consider((horizontal ? solid.y + solid.h : solid.x + solid.w) - near);
  }

  const start = horizontal ? mover.x : mover.y;
  return shifts
    .sort((a, b) => Math.abs(a) - Math.abs(b) || a - b)
    .find(
      (shift) =>
        Math.abs(reach(mover, horizontal, distance, shift, options) - start) > EPSILON &&
        Math.abs(reach(mover, !horizontal, shift, 0, options) - (near + shift)) < EPSILON,
    );
}

/** Going straight, the shift is paid for out of the distance left, so slipping is never faster than driving. */
function slipIn<K extends TileKind>(
  mover: Mover,
  horizontal: boolean,
  distance: number,
  shift: number,
  straight: boolean,
  options: SlideOptions<K>,
): void {
  const spent = straight ? Math.min(Math.abs(shift), Math.abs(distance)) : 0;
  advance(mover, !horizontal, straight ? spent * Math.sign(shift) : shift, options);
  advance(mover, horizontal, distance - spent * Math.sign(distance), options);
}
