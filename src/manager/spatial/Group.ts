import { H, LAST_X, LAST_Y, LIVE, SHIFT, W, X, Y } from '../../model/boxLayout.js';
import type { ElementObj } from '../../model/ElementObj.js';
import type { Point } from '../../model/math/geometry.js';
import type { Painter } from '../../model/Painter.js';
import type { Hasher } from '../state/Hasher.js';
import type { BoxStore } from './BoxStore.js';
import type { Found } from './Found.js';
import { SpatialIndex } from './SpatialIndex.js';

/** Up to this many elements, a plain loop beats an index. */
const MAX_UNINDEXED = 20;
/** Building an index costs about this many plain loops, so it waits until that many are asked for. */
const BUILD_COST = 6;
/** Watching slows every move. Where all move and the index serves only once, it is tried on one build in this many. */
const WATCH_EVERY = 32;

/** Makes the error for an exception in an element's code. */
export type Blame = (error: unknown, culprit: ElementObj) => Error;

/** The elements of one layer or one class, in the order of addition. A few of the dead may still be listed. */
export class Group {
  /** The offset of each committed element's box. */
  readonly offsets: number[] = [];
  /** Set while an old recording plays: updates and checksums go by this number, and only then by the order of addition. */
  rankOf: ((element: ElementObj) => number) | undefined = undefined;
  /** Those added since the last commit. Lists have them; updates and spatial queries do not. */
  private readonly added: number[] = [];
  private deaths = 0;
  private addedDeaths = 0;
  private cachedList: readonly ElementObj[] | undefined = undefined;
  private index: SpatialIndex | undefined = undefined;
  /** Searches in this tick, and those of them that count towards the next build. */
  private searches = 0;
  private scans = 0;
  private buildsSinceReuse = 0;

  constructor(private readonly store: BoxStore) {}

  get count(): number {
    return this.offsets.length - this.deaths + (this.listed.length && this.added.length - this.addedDeaths);
  }

  /** A list that stays as it is while its reader kills and adds, and that the reader may keep. */
  living(): readonly ElementObj[] {
    if (this.cachedList) return this.cachedList;
    const { store } = this;
    const list: ElementObj[] = [];
    for (const at of this.offsets) if (store.lives(at)) list.push(store.owner(at));
    for (const at of this.listed) if (store.lives(at)) list.push(store.owner(at));
    return (this.cachedList = list);
  }

  first(): ElementObj | undefined {
    const { store } = this;
    for (const at of this.offsets) if (store.lives(at)) return store.owner(at);
    for (const at of this.listed) if (store.lives(at)) return store.owner(at);
    return undefined;
  }

  add(at: number, committed: boolean): void {
    (committed ? this.offsets : this.added).push(at);
    this.cachedList = undefined;
  }

  noteDeath(committed: boolean): void {
    if (committed) this.deaths++;
    else this.addedDeaths++;
    this.cachedList = undefined;
  }

  /** Empties the group, for a rollback to fill again. */
  clear(): void {
    while (this.offsets.length > 0) this.offsets.pop();
    while (this.added.length > 0) this.added.pop();
    this.deaths = this.addedDeaths = 0;
    this.cachedList = undefined;
    this.discardIndex();
  }

  discardIndex(): void {
    this.index?.discard();
  }

  /** Updates each living element. */
  update(blame: Blame): void {
    const { inUpdateOrder: offsets, store } = this;
    const { boxes } = store;
    let i = 0;
    try {
      for (; i < offsets.length; i++) if (boxes[offsets[i] + LIVE] !== 0) store.owner(offsets[i]).update();
    } catch (error) {
      throw blame(error, store.owner(offsets[i]));
    }
  }

  /** Shows each living element, moved back by the fraction `behind` of the way that it came in this tick. */
  show(
    painter: Painter & { beginElement(dx: number, dy: number): void },
    behind: number,
    blame: Blame,
    shifts?: ReadonlyMap<object, Point>,
  ): void {
    const { offsets, store } = this;
    const { boxes } = store;
    let i = 0;
    try {
      for (; i < offsets.length; i++) {
        const at = offsets[i];
        if (boxes[at + LIVE] === 0) continue;
        const element = store.owner(at);
        const shift = shifts?.get(element);
        painter.beginElement(
          (boxes[at + LAST_X] - boxes[at + X]) * behind + (shift ? shift.x : 0),
          (boxes[at + LAST_Y] - boxes[at + Y]) * behind + (shift ? shift.y : 0),
        );
        element.showElement(painter);
      }
    } catch (error) {
      throw blame(error, store.owner(offsets[i]));
    }
  }

  hashPlaces(hasher: Hasher): void {
    const { boxes } = this.store;
    for (const at of this.inUpdateOrder) {
      if (boxes[at + LIVE] === 0) continue;
      hasher.number(boxes[at + X]);
      hasher.number(boxes[at + Y]);
    }
  }

  /** Brings the index up to date, so that the store can forget its changes; drops the dead once they are many; and lets the added in. */
  commit(): void {
    const { offsets, added } = this;
    const { boxes } = this.store;
    this.index?.catchUp();
    this.index?.rewind();
    // A group that was searched often is likely to be again, so its next search builds the index at once.
    this.scans = this.searches >= BUILD_COST ? BUILD_COST : 0;
    this.searches = 0;
    if (this.deaths * 16 > offsets.length) {
      let kept = 0;
      for (let i = 0; i < offsets.length; i++) if (boxes[offsets[i] + LIVE] !== 0) offsets[kept++] = offsets[i];
      this.dropTail();
    }
    for (let i = 0; i < added.length; i++) if (boxes[added[i] + LIVE] !== 0) offsets.push(added[i]);
    if (this.listed !== added) this.cachedList = undefined;
    while (added.length > 0) added.pop();
    this.addedDeaths = 0;
  }

  /** The store has closed its holes. */
  follow(moves: Int32Array): void {
    const { offsets } = this;
    let kept = 0;
    for (let i = 0; i < offsets.length; i++) if ((offsets[kept] = moves[offsets[i] >> SHIFT]) !== 0) kept++;
    this.dropTail();
    this.discardIndex();
  }

  /**
   * The index, up to date, if one is worth having for this many more searches.
   * @param atOnce No box will change before they are all done.
   */
  indexFor(searches: number, atOnce = false): SpatialIndex | undefined {
    if (this.offsets.length <= MAX_UNINDEXED) return undefined;
    this.searches += searches;
    if (this.index?.catchUp()) {
      this.buildsSinceReuse = 0;
      return this.index;
    }
    if ((this.scans += searches) < BUILD_COST) return undefined;
    this.scans = 0;
    this.index ??= new SpatialIndex(this.store, this.offsets, (at) => this.store.groups[at >> SHIFT].includes(this));
    this.index.build();
    if (this.buildsSinceReuse++ % WATCH_EVERY === 0 || !atOnce) this.index.watch();
    return this.index;
  }

  /**
   * For each living box at these offsets of `probes`, pushes the living elements that overlap it, in any order.
   * See `Found.close`. Where the probes are the group's own boxes, each gets only those added after it, so that a pair
   * comes once.
   */
  search(index: SpatialIndex | undefined, probes: readonly number[], offsets: readonly number[], found: Found): void {
    const later = offsets === this.offsets;
    if (index) return index.search(probes, offsets, found, later);
    const { boxes } = this.store;
    for (const at of offsets) {
      if (probes[at + LIVE] === 0) continue;
      const left = probes[at + X];
      const top = probes[at + Y];
      const right = left + probes[at + W];
      const bottom = top + probes[at + H];
      const base = found.top;
      for (const other of this.offsets) {
        const x = boxes[other + X];
        if (!(x < right && left < x + boxes[other + W]) || (later && other <= at)) continue;
        const y = boxes[other + Y];
        if (y < bottom && top < y + boxes[other + H] && boxes[other + LIVE] !== 0) found.push(other);
      }
      if (found.top > base) found.close(at);
    }
  }

  private get inUpdateOrder(): readonly number[] {
    const { offsets, store, rankOf } = this;
    if (!rankOf) return offsets;
    const ranked = offsets.filter((at) => store.lives(at)).map((at) => ({ at, rank: rankOf(store.owner(at)) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ at }) => at);
  }

  /** Those of `added` that lists have. */
  private get listed(): readonly number[] {
    return this.store.world.format1Rules ? [] : this.added;
  }

  /** Popping keeps the array's room, where setting `length` would give it back and take it again next tick. */
  private dropTail(): void {
    for (; this.deaths > 0; this.deaths--) this.offsets.pop();
  }
}
