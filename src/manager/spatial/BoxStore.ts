import { H, LAST_X, LAST_Y, LIVE, SHIFT, STRIDE, W, WATCHED, X, Y } from '../../model/boxLayout.js';
import { Slot, looseBox, type BoxHome } from '../../model/boxLayout.js';
import type { ElementObj } from '../../model/ElementObj.js';
import type { World } from '../../model/World.js';
import type { Group } from './Group.js';

/** The most elements that one game may hold at once. */
export const MAX_ELEMENTS = 500_000;

/** A store at one moment, just after a commit. */
export interface StoreCopy {
  readonly boxes: readonly number[];
  readonly owners: readonly (ElementObj | undefined)[];
  readonly ids: readonly number[];
  readonly groups: readonly (readonly Group[])[];
  readonly holes: number;
}

/**
 * Holds every element's box in one array, and notes which have changed. An offset into it is called `at`.
 * Boxes lie in the order of addition, so offsets sort as ids do and a loop over a layer reads memory in sequence.
 * The dead leave holes, which are closed now and then.
 */
export class BoxStore implements BoxHome {
  // The first box never lives; it makes the array one of doubles from the start.
  readonly boxes = looseBox(0, 0, 0, 0, 0);
  /** By slot, which is `at >> SHIFT`: the element, its id, and the groups that it belongs to. */
  readonly owners: (ElementObj | undefined)[] = [undefined];
  readonly ids = [0];
  readonly groups: (readonly Group[])[] = [[]];
  private readonly slots = [new Slot(this.boxes, 0, this)];
  /** The offset after the last box, and after the last that has been committed. */
  private top = STRIDE;
  private committed = STRIDE;
  /** The first `changeCount` are the boxes that have moved or come since the spatial indexes last all caught up. */
  readonly changes: number[] = [];
  changeCount = 0;
  /** Boxes whose elements have died since the last commit. */
  private readonly dead: number[] = [];
  private holes = 0;
  private readonly allGroups: Group[] = [];

  private readonly worldField: PropertyDescriptor;

  constructor(readonly world: World) {
    this.worldField = { value: world, writable: true };
  }

  /** Whether anything has been added or has died since the last commit. */
  get uncommitted(): boolean {
    return this.committed < this.top || this.dead.length > 0;
  }

  /**
   * What a checkpoint must copy of an object: nothing of a slot in this store, which `copy` covers; the numbers of any
   * other slot; and any other object as it is.
   */
  readonly stateIn = (object: object): object | undefined => {
    if (!(object instanceof Slot)) return object === this ? undefined : object;
    return object.boxes === this.boxes ? undefined : object.boxes;
  };

  /** Starts a group, with the living elements that pass the test. */
  addGroup(group: Group, isMember: (element: ElementObj) => boolean): void {
    this.allGroups.push(group);
    for (let at = STRIDE; at < this.top; at += STRIDE)
      if (this.lives(at) && isMember(this.owner(at))) group.add(at, at < this.committed);
  }

  /** Moves an element's box into the store. */
  admit(element: ElementObj, id: number, groups: readonly Group[]): void {
    const { boxes, top: at } = this;
    const slot = at >> SHIFT;
    if (slot - this.holes > MAX_ELEMENTS)
      throw new RangeError(
        `A game may hold ${MAX_ELEMENTS} elements at once; call die() on those that are no longer needed`,
      );
    const loose = element.$slot.boxes;
    for (let i = 0; i < STRIDE; i++) boxes[at + i] = loose[i];
    this.owners[slot] = element;
    this.ids[slot] = id;
    this.groups[slot] = groups;
    this.top += STRIDE;
    element.$slot = this.slots[slot] ??= new Slot(boxes, at, this);
    // A field is read several times faster than the accessor behind it, which still serves a sealed element.
    Reflect.defineProperty(element, 'world', this.worldField);
    for (const group of groups) group.add(at, false);
  }

  /** Gives a dead element from a save its world, as it had it. */
  adopt(element: ElementObj): void {
    if (!element.$slot.home) element.$slot = new Slot(element.$slot.boxes, 0, this);
  }

  byId(id: number): ElementObj | undefined {
    const slot = this.firstSlotFrom(id);
    const listed = slot << SHIFT < this.committed || !this.world.format1Rules;
    return this.ids[slot] === id && listed && this.lives(slot << SHIFT) ? this.owners[slot] : undefined;
  }

  /** The living elements whose ids are above this one. */
  after(id: number): ElementObj[] {
    const elements: ElementObj[] = [];
    for (let at = this.firstSlotFrom(id) << SHIFT; at < this.top; at += STRIDE)
      if (this.lives(at) && this.ids[at >> SHIFT] > id) elements.push(this.owner(at));
    return elements;
  }

  /** Lets the dead go and the newly added in. Those have not travelled, unless they come from a save. */
  commit(loaded: boolean): void {
    for (const group of this.allGroups) group.commit();
    this.changeCount = 0;
    if (!loaded) this.notePlaces(this.committed);
    for (; this.committed < this.top; this.committed += STRIDE)
      if (this.lives(this.committed)) this.moved(this.committed);
    while (this.dead.length > 0) {
      this.release(this.dead.pop() as number);
      this.holes++;
    }
    // Closing the holes pays only once enough is wasted.
    if (this.holes <= 32 + (this.top >> SHIFT) / 2) return;
    const moves = this.compact();
    for (const group of this.allGroups) group.follow(moves);
  }

  /** Lets every element go, without its `end()`. */
  clear(): void {
    this.restore({ boxes: this.boxes.slice(0, STRIDE), owners: [undefined], ids: [0], groups: [[]], holes: 0 });
  }

  copy(): StoreCopy {
    const slots = this.top >> SHIFT;
    return {
      boxes: this.boxes.slice(0, this.top),
      owners: this.owners.slice(0, slots),
      ids: this.ids.slice(0, slots),
      groups: this.groups.slice(0, slots),
      holes: this.holes,
    };
  }

  /** An element that is in another slot now, or in none then, is left dead and loose, unless its own fields are rolled back next. */
  restore(copy: StoreCopy): void {
    const { boxes, owners, ids, groups } = this;
    let same = !this.uncommitted && this.top === copy.boxes.length;
    for (let slot = 1; slot < this.top >> SHIFT; slot++) {
      if (owners[slot] === copy.owners[slot] && ids[slot] === copy.ids[slot]) continue;
      same = false;
      if (owners[slot]) this.release(slot << SHIFT);
    }
    this.top = this.committed = copy.boxes.length;
    this.holes = copy.holes;
    this.changeCount = 0;
    while (this.dead.length > 0) this.dead.pop();
    for (let i = 0; i < copy.boxes.length; i++) boxes[i] = copy.boxes[i];
    if (same) return this.allGroups.forEach((group) => group.discardIndex());
    for (const group of this.allGroups) group.clear();
    for (let slot = 1; slot < copy.owners.length; slot++) {
      ids[slot] = copy.ids[slot];
      groups[slot] = copy.groups[slot];
      if ((owners[slot] = copy.owners[slot])) for (const group of groups[slot]) group.add(slot << SHIFT, true);
    }
  }

  /** Makes the present place the last place, for every box from this offset on. */
  notePlaces(from = STRIDE): void {
    const { boxes, top } = this;
    for (let at = from; at < top; at += STRIDE) {
      boxes[at + LAST_X] = boxes[at + X];
      boxes[at + LAST_Y] = boxes[at + Y];
    }
  }

  /** Hands a dead element its box back, since others may still hold it and ask where it fell. */
  private release(at: number): void {
    const { boxes } = this;
    const element = this.owner(at);
    element.$slot = new Slot(looseBox(boxes[at + X], boxes[at + Y], boxes[at + W], boxes[at + H], 0), 0, this);
    this.owners[at >> SHIFT] = undefined;
  }

  /** The first slot whose id is at least this one, or else the last. */
  private firstSlotFrom(id: number): number {
    let slot = 0;
    for (let high = (this.top >> SHIFT) - 1; slot < high;) {
      const middle = (slot + high) >> 1;
      if (this.ids[middle] < id) slot = middle + 1;
      else high = middle;
    }
    return slot;
  }

  /** Closes the holes. Returns each old slot's new offset, which is 0 for the dead. */
  private compact(): Int32Array {
    const { boxes, owners, ids, groups } = this;
    const moves = new Int32Array(this.top >> SHIFT);
    let to = STRIDE;
    for (let slot = 1; slot < moves.length; slot++) {
      const element = owners[slot];
      if (!element) continue;
      for (let i = 0; i < STRIDE; i++) boxes[to + i] = boxes[(slot << SHIFT) + i];
      owners[slot] = undefined;
      owners[to >> SHIFT] = element;
      ids[to >> SHIFT] = ids[slot];
      groups[to >> SHIFT] = groups[slot];
      element.$slot = this.slots[to >> SHIFT];
      moves[slot] = to;
      to += STRIDE;
    }
    this.top = this.committed = to;
    this.holes = this.changeCount = 0;
    return moves;
  }

  owner(at: number): ElementObj {
    return this.owners[at >> SHIFT] as ElementObj;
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
    for (const group of this.groups[at >> SHIFT]) group.noteDeath(at < this.committed);
  }
}
