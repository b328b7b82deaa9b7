import type { Shape } from '../../config/Shape.js';
import type { ElementObj } from '../ElementObj.js';
import { checkPlace } from '../math/checkPlace.js';
import type { Box, Point } from '../math/geometry.js';
import { scramble } from '../math/scramble.js';
import { polar } from '../math/vectors.js';
import type { Obstacle } from '../tiles/faces.js';
import { Overlap } from './Convex.js';
import { Parts, type Posed } from './Parts.js';
import { sweepConvex } from './sweepConvex.js';

/** How two things overlap. Moving the first by `depth` along `normal` takes it out of the second. */
export interface Contact {
  /** Of length 1. */
  readonly normal: Point;
  readonly depth: number;
}

/** At the moment that two things meet, rounding may leave this many pixels between them. */
const TOUCHING = 1e-4;

const first = /* @__PURE__ */ new Parts();
const second = /* @__PURE__ */ new Parts();
const deepest = /* @__PURE__ */ new Overlap();

/**
 * How two elements or boxes overlap, if they do; for shapes of several convex parts, how the deepest two of those do.
 * @param time As `hits` gives it: the contact is then that of the moment at which they met.
 */
export function contact(a: Obstacle, b: Obstacle, time?: number): Contact | undefined {
  checkPlace('contact', a);
  checkPlace('contact', b);
  const found = time === undefined ? overlapOf(a, b) : overlapAt(a, b, time);
  // Adding 0 turns -0 into 0.
  return found && { normal: { x: found.x + 0, y: found.y + 0 }, depth: Math.max(0, found.depth) };
}

/** As `contact`, in an object that the next call fills again. */
export function overlapOf(a: Posed, b: Posed): Overlap | undefined {
  return isRound(a) && isRound(b) ? overlapOfCircles(a, b) : overlapAfter(a, 0, 0, b);
}

/** As `overlapOf`, were `a` moved by (dx, dy). */
export function overlapAfter(a: Posed, dx: number, dy: number, b: Posed): Overlap | undefined {
  deepest.depth = 0;
  return first.of(a, dx, dy).deepen(second.of(b), deepest) ? deepest : undefined;
}

/** Whether it is a circle that fills its box. */
export function isRound({ $shape }: Posed): boolean {
  const shape = $shape as Shape | undefined;
  return shape?.type === 'circle' && !shape.x && !shape.y;
}

/** See `ShapeTests.sweep`. The move begins at `start` times (dx, dy) from where `a` is. */
export function sweepShapes(a: Box, dx: number, dy: number, b: Box, start = 0): number {
  first.of(a, start * dx, start * dy);
  second.of(b);
  let time = Infinity;
  for (let i = 0; i < first.count; i++)
    for (let j = 0; j < second.count; j++) time = Math.min(time, sweepConvex(first.list[i], dx, dy, second.list[j]));
  return time;
}

/** See `ShapeTests.meet`. */
export function meetingTime(a: ElementObj & Posed, b: ElementObj & Posed, boxTime: number): number {
  if (!a.$shape && !b.$shape) return boxTime;
  const time = sweepShapes(a, movedX(a) - movedX(b), movedY(a) - movedY(b), b, -1);
  // Rounding must not hide a pair that ends the tick overlapping.
  return time > 1 && overlapOf(a, b) ? 1 : time;
}

function overlapAt(a: Obstacle, b: Obstacle, time: number): Overlap | undefined {
  first.of(a, (time - 1) * (movedX(a) - movedX(b)), (time - 1) * (movedY(a) - movedY(b)));
  deepest.depth = -TOUCHING;
  return first.deepen(second.of(b), deepest) ? deepest : undefined;
}

function overlapOfCircles(a: Box, b: Box): Overlap | undefined {
  const radiusA = a.w / 2;
  const radiusB = b.w / 2;
  const x = a.x + radiusA - (b.x + radiusB);
  const y = a.y + radiusA - (b.y + radiusB);
  const apart = Math.sqrt(x * x + y * y);
  deepest.depth = radiusA + radiusB - apart;
  if (!(deepest.depth > 0)) return undefined;
  if (apart === 0) {
    // A crowd that starts on one spot must spread every way, not along a line.
    const { id = 0 } = a as Partial<ElementObj>;
    return Object.assign(deepest, polar(scramble(id) % 360));
  }
  deepest.x = x / apart;
  deepest.y = y / apart;
  return deepest;
}

function movedX({ x, lastX = x }: Obstacle): number {
  return x - lastX;
}

function movedY({ y, lastY = y }: Obstacle): number {
  return y - lastY;
}
