import { H, LIVE, STRIDE, W, WATCHED, X, Y, looseBox } from '../model/boxes.js';
import type { ElementHome, ElementObj } from '../model/ElementObj.js';
import type { World } from '../model/World.js';
import type { Group } from './Group.js';

/** The most elements that one game may hold at once. */
export const MAX_ELEMENTS = 500_000;

const NO_GROUPS: readonly Group[] = [];

/** Holds every element's box in one array, and notes which have changed. An offset into it is called `at`. */
export class BoxStore implements ElementHome {
  // The first box is never used; it makes the array one of doubles from the start.
  readonly boxes = looseBox(0, 0, 0, 0, 0);
  /** By slot, which is `at / STRIDE`: the element, its id, and the groups that list it. */
  readonly owners: (ElementObj | undefined)[] = [undefined];
  readonly ids = [0];
  readonly groups = [NO_GROUPS];
  /** The first `changeCount` are the boxes that have moved, come or gone since the spatial indexes last all caught up. */
  readonly changes: number[] = [];
  changeCount = 0;
  /** Boxes whose elements have died since the last commit. */
  readonly dead: number[] = [];
  private readonly free: number[] = [];

  constructor(readonly world: World) {}

  /** Moves an element's box into the store, and answers its offset. */
  admit(element: ElementObj, id: number): number {
    const { boxes } = this;
    const loose = element.$boxes;
    const at = this.free.pop() ?? boxes.length;
    if (at > MAX_ELEMENTS * STRIDE)
      throw new RangeError(`A game may hold ${MAX_ELEMENTS} elements at once; let those that are done with die()`);
    for (let i = 0; i < STRIDE; i++) boxes[at + i] = loose[i];
    const slot = at / STRIDE;
    this.owners[slot] = element;
    this.ids[slot] = id;
    this.groups[slot] = NO_GROUPS;
    element.$boxes = boxes;
    element.$at = at;
    element.$home = this;
    return at;
  }

  /** Hands a dead element its box back, since others may still hold it and ask where it fell. */
  release(at: number): void {
    const { boxes } = this;
    const element = this.owner(at);
    element.$boxes = looseBox(boxes[at + X], boxes[at + Y], boxes[at + W], boxes[at + H], 0);
    element.$at = 0;
    this.owners[at / STRIDE] = undefined;
    this.groups[at / STRIDE] = NO_GROUPS;
    this.free.push(at);
    this.moved(at);
  }

  owner(at: number): ElementObj {
    return this.owners[at / STRIDE] as ElementObj;
  }

  lives(at: number): boolean {
    return this.boxes[at + LIVE] !== 0;
  }

  moved(at: number): void {
    this.boxes[at + WATCHED] = 0;
    this.changes[this.changeCount++] = at;
  }

  died(at: number): void {
    this.dead.push(at);
    for (const group of this.groups[at / STRIDE]) group.noteDeath();
  }
}
