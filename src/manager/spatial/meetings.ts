// Finds the pairs of boxes that met anywhere along this tick's straight moves.
import { H, LAST_X, LAST_Y, W, X, Y } from '../../model/boxLayout.js';
import { intersects, sweep, type Box } from '../../model/math/geometry.js';

/** Widens a search past any rounding; the exact test comes after it. */
export const MARGIN = 1;

/** How far a group's boxes have moved in this tick. */
export class Travel {
  /** The longest moves across and down, leaving out the `outliers`. */
  readonly x: number;
  readonly y: number;
  /** Those that went much further than the rest. They are searched for apart, or they would widen every search. */
  readonly outliers = new Set<number>();

  constructor(boxes: readonly number[], offsets: readonly number[]) {
    let sum = 0;
    for (const at of offsets)
      sum += Math.abs(boxes[at + X] - boxes[at + LAST_X]) + Math.abs(boxes[at + Y] - boxes[at + LAST_Y]);
    const usual = 32 + (4 * sum) / offsets.length;
    let x = 0;
    let y = 0;
    for (const at of offsets) {
      const dx = Math.abs(boxes[at + X] - boxes[at + LAST_X]);
      const dy = Math.abs(boxes[at + Y] - boxes[at + LAST_Y]);
      if (dx + dy > usual) this.outliers.add(at);
      else {
        if (dx > x) x = dx;
        if (dy > y) y = dy;
      }
    }
    this.x = x;
    this.y = y;
  }

  /** Writes into `probe` the area in which any of this group, outliers aside, must now be if it met a box. */
  surround(boxes: readonly number[], at: number, probe: number[]): void {
    const slackX = this.x + MARGIN;
    const slackY = this.y + MARGIN;
    probe[X] = Math.min(boxes[at + X], boxes[at + LAST_X]) - slackX;
    probe[Y] = Math.min(boxes[at + Y], boxes[at + LAST_Y]) - slackY;
    probe[W] = Math.abs(boxes[at + X] - boxes[at + LAST_X]) + boxes[at + W] + 2 * slackX;
    probe[H] = Math.abs(boxes[at + Y] - boxes[at + LAST_Y]) + boxes[at + H] + 2 * slackY;
  }
}

/** The fraction of this tick at which two moving boxes met, or Infinity. */
export function meetingTime(boxes: readonly number[], a: number, b: number): number {
  const dx = boxes[a + X] - boxes[a + LAST_X] - (boxes[b + X] - boxes[b + LAST_X]);
  const dy = boxes[a + Y] - boxes[a + LAST_Y] - (boxes[b + Y] - boxes[b + LAST_Y]);
  const time = sweep(boxAt(boxes, a, LAST_X, LAST_Y), dx, dy, boxAt(boxes, b, LAST_X, LAST_Y));
  // Rounding must not hide a pair that ends the tick overlapping.
  return time > 1 && overlap(boxes, a, b) ? 1 : time;
}

export function overlap(boxes: readonly number[], a: number, b: number): boolean {
  return intersects(boxAt(boxes, a, X, Y), boxAt(boxes, b, X, Y));
}

export function boxAt(boxes: readonly number[], at: number, x: number, y: number): Box {
  return { x: boxes[at + x], y: boxes[at + y], w: boxes[at + W], h: boxes[at + H] };
}
