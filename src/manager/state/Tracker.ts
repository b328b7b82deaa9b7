import { restoreCodecs, sameData } from './codecs.js';
import { Copy } from './Copy.js';
import { refusePrimitive } from './encode.js';
import type { Scope } from './Scope.js';

/** What every object held at one moment. */
export interface Copies {
  readonly list: readonly Copy[];
  /** Which search from the roots the list grew from. */
  readonly search: number;
  /** How many more objects may join, or captures pass, before the list is rebuilt from the roots. */
  readonly allowance: number;
}

/** Where an object stood when it was last listed. The place counts only if the list still has that object there. */
interface Listing {
  readonly object: object;
  place: number;
}

const NOTHING: readonly unknown[] = [];
/** Past the end of any list. */
const UNLISTED = 1e9;
/** For whatever is no part of the state. */
const OUTSIDE: Listing = { object: {}, place: UNLISTED };

/**
 * Copies a game's objects, and puts the copies back. It keeps a list of the objects that it has met, so that a capture
 * only compares each with its last copy, and follows only references that have changed. Objects that the game has
 * dropped stay listed, which is harmless, until the next search from the roots.
 */
export class Tracker {
  private readonly listings = new WeakMap<object, Listing>();
  private last: Copies = { list: [], search: 0, allowance: 0 };
  private searches = 0;
  private list: Copy[] = [];
  /** During a search, the list before it, whose copies may still be true. */
  private earlier: readonly Copy[] = [];

  /** @param stateIn What is copied of an object: see `BoxStore.stateIn`. */
  constructor(
    private readonly scope: Scope,
    private readonly stateIn: (object: object) => object | undefined,
  ) {
    for (const object of scope.fixtures.values()) this.listings.set(object, OUTSIDE);
  }

  /**
   * @param roots Gives all the roots, or only those that are new since the last capture or rollback.
   * @throws Unsavable
   */
  capture(roots: (all: boolean) => Iterable<object>): Copies {
    const { list, search, allowance } = this.last;
    if (allowance > 0 && search === this.searches) {
      try {
        this.update(list, roots(false));
        const left = allowance - (this.list.length - list.length) - list.length / 1024;
        return (this.last = { list: this.list, search, allowance: left });
      } catch {
        // What cannot be saved may be held only by an object that has been dropped. The search finds out.
      }
    }
    this.searches++;
    this.earlier = list;
    this.list = [];
    try {
      for (const root of roots(true)) this.add(root);
      this.follow(0);
    } finally {
      this.earlier = [];
    }
    return (this.last = { list: this.list, search: this.searches, allowance: 16 + (this.list.length >> 4) });
  }

  restore(copies: Copies): void {
    const { list } = copies;
    let coded: Copy[] | undefined;
    for (let i = 0; (i = Copy.nextChanged(list, i, list.length)) < list.length; i++) {
      if (list[i].codec) (coded ??= []).push(list[i]);
      else list[i].restore();
    }
    if (coded) restoreCodecs(coded, list, this.scope.registry);
    this.last = copies;
  }

  private update(before: readonly Copy[], newRoots: Iterable<object>): void {
    const list = (this.list = before.slice());
    for (let i = 0; (i = Copy.nextChanged(before, i, before.length)) < before.length; i++) {
      const old = before[i];
      const copy = (list[i] = this.renewed(old));
      this.addChanged(copy.values, old.values);
      this.addChanged(copy.items, old.items);
    }
    for (const root of newRoots) this.add(root);
    this.follow(before.length);
  }

  /** Lists all that the copies from this place on lead to. */
  private follow(from: number): void {
    const { list } = this;
    for (let i = from; i < list.length; i++) {
      this.addChanged(list[i].values, NOTHING);
      this.addChanged(list[i].items, NOTHING);
    }
  }

  private addChanged(values: readonly unknown[], old: readonly unknown[]): void {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (typeof value === 'object') {
        if (value !== null && (i >= old.length || value !== old[i])) this.add(value);
      } else if (typeof value === 'symbol' || (typeof value === 'function' && !this.listings.has(value)))
        refusePrimitive(value);
    }
  }

  private add(value: object): void {
    const { list, earlier } = this;
    const listing = this.listings.get(value) ?? this.meet(value);
    const { object, place } = listing;
    if (listing === OUTSIDE || (place < list.length && list[place].object === object)) return;
    let copy: Copy;
    if (place < earlier.length && earlier[place].object === object)
      copy = Copy.nextChanged(earlier, place, place + 1) > place ? earlier[place] : this.renewed(earlier[place]);
    else if (object === value) copy = Copy.of(object, this.scope.registry.layoutOf(object));
    else copy = Copy.ofItems(object as number[], this.scope.registry.layoutOf(object));
    listing.place = list.push(copy) - 1;
  }

  private meet(value: object): Listing {
    const object = this.scope.config.pathOf(value) === undefined ? this.stateIn(value) : undefined;
    const listing = object ? { object, place: UNLISTED } : OUTSIDE;
    this.listings.set(value, listing);
    return listing;
  }

  private renewed(copy: Copy): Copy {
    const { codec } = copy;
    return codec && sameData(copy.object, codec, copy.items[0], this.scope.registry) ? copy : copy.renewed();
  }
}
