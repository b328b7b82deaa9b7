import { H, SHIFT, W, X, Y, looseBox } from '../../model/boxLayout.js';
import { boxOf, type ElementObj } from '../../model/ElementObj.js';
import { checkPlace } from '../../model/math/checkPlace.js';
import { centre, sweep, type Box, type Point } from '../../model/math/geometry.js';
import type { MaybeShaped, ShapeTests } from '../../model/shapes/ShapeTests.js';
import type { BoxStore } from './BoxStore.js';
import { Found } from './Found.js';
import type { Group } from './Group.js';
import { MARGIN, Travel, boxAt, meetingTime, overlap } from './meetings.js';
import type { SpatialIndex } from './SpatialIndex.js';

/** Where the one box stands in a probe of its own. */
const ALONE = [0];

/** The spatial questions that `Elements` describes, asked of groups. */
export class Queries {
  /** The exact tests that follow those of boxes, once an element with a shape has brought them. */
  shapes: ShapeTests | undefined = undefined;
  private readonly found = new Found();
  private readonly probe = looseBox(0, 0, 0, 0, 1);

  constructor(private readonly store: BoxStore) {}

  /** Drops what a query that threw has left behind. */
  reset(): void {
    this.found.top = 0;
  }

  inBox(group: Group, box: Box): ElementObj[] {
    const { found, store } = this;
    const { x, y, w, h } = boxOf(box);
    if (Number.isNaN(x + w + y + h)) checkPlace('inBox', { x, y, w: w ?? NaN, h: h ?? NaN });
    const base = found.top;
    this.searchBox(group, group.indexFor(1), x, y, w, h);
    found.sort(base, found.top);
    const result: ElementObj[] = [];
    const shapes = found.top > base ? (this.shapes ?? (box as MaybeShaped).$shapes) : undefined;
    for (let i = base; i < found.top; i++) {
      const element = store.owner(found.offsets[i]);
      if (element !== box && (!shapes || shapes.overlap(element, box))) result.push(element);
    }
    found.top = base;
    return result;
  }

  nearest(group: Group, from: Point, within: number, accept?: (one: ElementObj) => boolean): ElementObj | undefined {
    const { found, store } = this;
    const { boxes } = store;
    const { x, y } = centre(from);
    if (Number.isNaN(x + y)) checkPlace('nearest', from);
    if (!(within >= 0)) {
      if (within < 0) return undefined;
      throw new RangeError(`nearest cannot look within ${within} pixels`);
    }
    let best = 0;
    let bestSquare = within * within;
    // Look in ever wider squares, until the best so far is nearer than anything outside can be.
    for (let radius = 0, rounds = 0; rounds === 0 || radius * radius < bestSquare; rounds++) {
      const base = found.top;
      const index = rounds < 8 ? group.indexFor(1) : undefined;
      radius = index ? Math.min(Math.max(2 * radius, index.cellSize), within) : Infinity;
      const reach = radius + MARGIN;
      if (index) this.searchBox(group, index, x - reach, y - reach, 2 * reach, 2 * reach);
      // Only a game's own test can tell in what order they come.
      if (accept) found.sort(base, found.top);
      const offsets = index ? found.offsets : group.offsets;
      const end = index ? found.top : offsets.length;
      for (let i = index ? base : 0; i < end; i++) {
        const at = offsets[i];
        const dx = boxes[at + X] + boxes[at + W] / 2 - x;
        const dy = boxes[at + Y] + boxes[at + H] / 2 - y;
        const square = dx * dx + dy * dy;
        if (square > bestSquare || (square === bestSquare && best !== 0 && at >= best)) continue;
        const element = store.owner(at);
        if (element === from || !store.lives(at) || (accept && !accept(element))) continue;
        best = at;
        bestSquare = square;
      }
      found.top = base;
    }
    return store.owners[best >> SHIFT];
  }

  along(group: Group, from: Point, to: Point): ElementObj[] {
    checkPlace('along', from);
    checkPlace('along', to);
    const { found, store } = this;
    const tip = { x: from.x, y: from.y, w: 0, h: 0 };
    const dx = to.x - tip.x;
    const dy = to.y - tip.y;
    const left = Math.min(tip.x, to.x) - MARGIN;
    const top = Math.min(tip.y, to.y) - MARGIN;
    const base = found.top;
    this.searchBox(group, group.indexFor(1), left, top, Math.abs(dx) + 2 * MARGIN, Math.abs(dy) + 2 * MARGIN);
    const met: { at: number; time: number }[] = [];
    for (let i = base; i < found.top; i++) {
      const at = found.offsets[i];
      const time = this.crossingTime(tip, dx, dy, at);
      if (time <= 1) met.push({ at, time });
    }
    found.top = base;
    if (met.length > 1) met.sort((a, b) => a.time - b.time || a.at - b.at);
    return met.map(({ at }) => store.owner(at));
  }

  overlaps(first: Group, second: Group, visit: (a: ElementObj, b: ElementObj) => void): void {
    if (first.count === 0 || second.count === 0) return;
    const { found, store } = this;
    const base = found.top;
    second.search(second.indexFor(first.offsets.length, true), store.boxes, first.offsets, found);
    const end = found.top;
    for (let i = base, mark = base; i < end; i = ++mark) {
      while (found.offsets[mark] > 0) mark++;
      const a = ~found.offsets[mark];
      found.sort(i, mark);
      for (; i < mark; i++) {
        const b = found.offsets[i];
        // An earlier visit may have moved the two apart.
        if (this.isPair(first, second, a, b) && (overlap(store.boxes, a, b) || store.world.format1Rules))
          if (!this.shapes || this.shapes.overlap(store.owner(a), store.owner(b)))
            visit(store.owner(a), store.owner(b));
      }
    }
    found.top = base;
  }

  hits(first: Group, second: Group, visit: (a: ElementObj, b: ElementObj, time: number) => void): void {
    if (first.count === 0 || second.count === 0) return;
    const { store } = this;
    const { boxes } = store;
    const meetings: { a: number; b: number; time: number }[] = [];
    const test = (a: number, b: number): void => {
      const time = this.isPair(first, second, a, b) ? this.meetingTime(a, b) : Infinity;
      if (time <= 1) meetings.push({ a, b, time });
    };
    const ofSecond = new Travel(boxes, second.offsets);
    this.forEachNear(first.offsets, second, ofSecond, test);
    if (ofSecond.outliers.size > 0) {
      const ofFirst = new Travel(boxes, first.offsets);
      this.forEachNear([...ofSecond.outliers], first, ofFirst, (b, a) => test(a, b));
      for (const a of ofFirst.outliers) for (const b of ofSecond.outliers) test(a, b);
    }
    if (meetings.length > 1) meetings.sort((p, q) => p.time - q.time || p.a - q.a || p.b - q.b);
    for (const { a, b, time } of meetings)
      if (store.lives(a) && store.lives(b) && (this.meetingTime(a, b) <= 1 || store.world.format1Rules))
        visit(store.owner(a), store.owner(b), time);
  }

  /** The fraction of its move at which a point meets an element, or Infinity. */
  private crossingTime(tip: Box, dx: number, dy: number, at: number): number {
    const { store, shapes } = this;
    const box = boxAt(store.boxes, at, X, Y);
    if (!shapes) return sweep(tip, dx, dy, box);
    // The margin lets through a line, whose box may have no height.
    const around = { x: box.x - MARGIN, y: box.y - MARGIN, w: box.w + 2 * MARGIN, h: box.h + 2 * MARGIN };
    return sweep(tip, dx, dy, around) <= 1 ? shapes.sweep(tip, dx, dy, store.owner(at)) : Infinity;
  }

  private meetingTime(a: number, b: number): number {
    const { store, shapes } = this;
    const time = meetingTime(store.boxes, a, b);
    return shapes && time <= 1 ? shapes.meet(store.owner(a), store.owner(b), time) : time;
  }

  /** Pairs each of these boxes with the group's that it may have met, outliers aside. */
  private forEachNear(
    offsets: readonly number[],
    group: Group,
    travel: Travel,
    visit: (at: number, other: number) => void,
  ): void {
    const { found, probe } = this;
    const { outliers } = travel;
    const index = group.indexFor(offsets.length, true);
    const base = found.top;
    for (const at of offsets) {
      travel.surround(this.store.boxes, at, probe);
      group.search(index, probe, ALONE, found);
      for (let i = base; i < found.top - 1; i++)
        if (outliers.size === 0 || !outliers.has(found.offsets[i])) visit(at, found.offsets[i]);
      found.top = base;
    }
  }

  private isPair(first: Group, second: Group, a: number, b: number): boolean {
    const { store } = this;
    if (a === b || !store.lives(a) || !store.lives(b)) return false;
    return first !== second || a < b;
  }

  /** Pushes just the elements that overlap one box. */
  private searchBox(group: Group, index: SpatialIndex | undefined, x: number, y: number, w: number, h: number): void {
    const { probe, found } = this;
    const base = found.top;
    probe[X] = x;
    probe[Y] = y;
    probe[W] = w;
    probe[H] = h;
    group.search(index, probe, ALONE, found);
    if (found.top > base) found.top--;
  }
}
