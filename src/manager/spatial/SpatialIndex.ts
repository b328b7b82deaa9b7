import { H, LIVE, SHIFT, W, WATCHED, X, Y } from '../../model/boxLayout.js';
import type { BoxStore } from './BoxStore.js';
import type { Found } from './Found.js';
import { GridShape } from './GridShape.js';

/** The grid's shape is fitted again after this many builds, or sooner when the group outgrows it. */
const BUILDS_PER_FIT = 240;
/** An element that has strayed from its cell by less than this fraction of one keeps its entry. */
const SLACK = 1 / 8;
/** For each element, a build costs as much as reading this many entries. */
const READS_PER_BUILD = 10;

/**
 * Copies of a group's boxes, sorted by grid cell. After the last cell comes a tail that every search reads: giants,
 * and elements that have gone far from their cell since the build. A few changes are patched in; many make it stale.
 */
export class SpatialIndex {
  private shape: GridShape;
  private builds = 0;
  private stale = true;
  /** Where each cell's entries begin. The one past the last cell is the tail. */
  private starts = new Int32Array(0);
  /** By entry: left, top, right and bottom; and the box's offset, or 0 once the entry is withdrawn. */
  private edges = new Float64Array(0);
  private entryOffsets = new Int32Array(0);
  private entries = 0;
  private built = 0;
  private tailLimit = 0;
  /** Reads of entries that were moved to the tail. Once they have cost as much as a build, the index is stale. */
  private wasted = 0;
  /** The widest and the tallest box in any cell, and how far one may have strayed from its cell. */
  private readonly reach = new Float64Array(3);
  private cellsScratch = new Int32Array(0);
  /** By slot. It is filled only when a change has to be patched in. */
  private entryOf = new Int32Array(0);
  private entryOfFilled = false;
  private changesSeen = 0;

  constructor(
    private readonly store: BoxStore,
    private readonly offsets: readonly number[],
    private readonly isMember: (at: number) => boolean,
  ) {
    this.shape = GridShape.fit(store.boxes, offsets);
  }

  get cellSize(): number {
    return this.shape.cellSize;
  }

  /** Sorts all the boxes into their cells by counting. It is true until one of them changes, unless `watch` follows. */
  build(): void {
    const { boxes } = this.store;
    const { offsets } = this;
    this.prepare();
    const { shape, starts, edges, entryOffsets, cellsScratch } = this;
    const { giant } = shape;
    const tail = starts.length - 2;
    let widest = 0;
    let tallest = 0;
    for (let i = 0; i < offsets.length; i++) {
      const at = offsets[i];
      const w = boxes[at + W];
      const h = boxes[at + H];
      let cell = tail;
      if (w <= giant && h <= giant) {
        cell = shape.cellOf(boxes, at);
        if (w > widest) widest = w;
        if (h > tallest) tallest = h;
      }
      starts[(cellsScratch[i] = cell)]++;
    }
    for (let cell = 1, sum = starts[0]; cell < starts.length; cell++) starts[cell] = sum += starts[cell];
    for (let i = offsets.length - 1; i >= 0; i--)
      write(boxes, offsets[i], edges, entryOffsets, --starts[cellsScratch[i]]);
    this.reach[0] = widest;
    this.reach[1] = tallest;
    this.reach[2] = this.wasted = 0;
    if (offsets.length - starts[tail] > this.tailLimit - offsets.length) this.builds = BUILDS_PER_FIT;
    this.built = this.entries = offsets.length;
  }

  /** From now on, hears of each change to the boxes that it was just built from. */
  watch(): void {
    const { boxes, changeCount } = this.store;
    for (const at of this.offsets) boxes[at + WATCHED] = 1;
    this.changesSeen = changeCount;
    this.stale = this.entryOfFilled = false;
  }

  /** Patches in what has changed since the last look. False when the index is stale and must be built. */
  catchUp(): boolean {
    const { changes, changeCount } = this.store;
    if (changeCount - this.changesSeen > 8 + (this.offsets.length >> 2)) this.stale = true;
    if (this.wasted > READS_PER_BUILD * this.built) this.stale = true;
    while (this.changesSeen < changeCount && !this.stale) this.patch(changes[this.changesSeen++]);
    return !this.stale;
  }

  /** The store is about to forget its changes. */
  rewind(): void {
    this.changesSeen = 0;
  }

  discard(): void {
    this.stale = true;
  }

  /** See `Group.search`. It takes many probes at once, so that the grid's numbers are fetched once for them all. */
  search(probes: readonly number[], offsets: readonly number[], found: Found, later: boolean): void {
    const { starts, edges, entryOffsets, entries } = this;
    const { density, columns, rows } = this.shape;
    const { boxes } = this.store;
    const slack = this.reach[2];
    const widest = this.reach[0] + slack;
    const tallest = this.reach[1] + slack;
    const tail = starts[rows * columns];
    this.wasted += (entries - this.built) * offsets.length;
    for (let i = 0; i < offsets.length; i++) {
      const at = offsets[i];
      if (probes[at + LIVE] === 0) continue;
      const left = probes[at + X];
      const top = probes[at + Y];
      const right = left + probes[at + W];
      const bottom = top + probes[at + H];
      const firstColumn = Math.floor((left - widest) * density);
      const firstRow = Math.floor((top - tallest) * density);
      const moreColumns = Math.floor((right + slack) * density) - firstColumn;
      const moreRows = Math.floor((bottom + slack) * density) - firstRow;
      const from = firstColumn & (columns - 1);
      const to = from + (moreColumns < columns ? (moreColumns | 0) + 1 : columns);
      const down = moreRows < rows ? (moreRows | 0) + 1 : rows;
      const row = firstRow & (rows - 1);
      // A row's cells are one run of entries, and a second where the grid wraps. The tail is the last run.
      const inRows = to > columns ? 2 * down : down;
      const runs = tail < entries ? inRows + 1 : inRows;
      const base = found.top;
      const least = later ? at : 0;
      const results = found.reserve(entries + 1);
      let count = base;
      for (let run = 0; run < runs; run++) {
        let entry = tail;
        let end = entries;
        if (run < down) {
          const cell = ((row + run) & (rows - 1)) * columns;
          entry = starts[cell + from];
          end = starts[cell + Math.min(to, columns)];
        } else if (run < inRows) {
          const cell = ((row + run - down) & (rows - 1)) * columns;
          entry = starts[cell];
          end = starts[cell + to - columns];
        }
        for (; entry < end; entry++) {
          const e = entry << 2;
          // No branch, since the processor could not guess it: each is written down, and kept only if it overlaps.
          const gap = Math.max(edges[e] - right, edges[e + 1] - bottom, left - edges[e + 2], top - edges[e + 3]);
          const other = (results[count] = entryOffsets[entry]);
          count += +(gap < 0) & +(other > least);
        }
      }
      if (count === base) continue;
      for (let j = base; j < count; j++) if (boxes[results[j] + LIVE] !== 0) results[found.top++] = results[j];
      if (found.top > base) found.close(at);
    }
  }

  private prepare(): void {
    const count = this.offsets.length;
    const fitted = this.shape.columns * this.shape.rows;
    if (++this.builds > BUILDS_PER_FIT || count > 2 * fitted || count < fitted / 8) {
      this.shape = GridShape.fit(this.store.boxes, this.offsets);
      this.builds = 0;
    }
    const cells = this.shape.columns * this.shape.rows + 2;
    if (this.starts.length === cells) this.starts.fill(0);
    else this.starts = new Int32Array(cells);
    this.tailLimit = count + 8 + Math.ceil(2 * Math.sqrt(count));
    if (this.entryOffsets.length >= this.tailLimit) return;
    this.edges = new Float64Array(8 * this.tailLimit);
    this.entryOffsets = new Int32Array(2 * this.tailLimit);
    this.cellsScratch = new Int32Array(2 * this.tailLimit);
  }

  private patch(at: number): void {
    const { boxes } = this.store;
    const { starts, entryOffsets } = this;
    if (!this.isMember(at)) return;
    let entry = this.entryFor(at);
    const fits = boxes[at + W] <= this.reach[0] && boxes[at + H] <= this.reach[1];
    const stays = entry >= starts[starts.length - 2] || (fits && this.isNear(entry, boxes[at + X], boxes[at + Y]));
    if (!stays) {
      // Offset 0 is the box that never lives, so searches pass the old entry by.
      if (entry >= 0) entryOffsets[entry] = 0;
      this.stale = this.entries === this.tailLimit;
      if (this.stale) return;
      entry = this.entryOf[at >> SHIFT] = this.entries++;
    }
    write(boxes, at, this.edges, entryOffsets, entry);
    boxes[at + WATCHED] = 1;
  }

  /** Whether a place is in this entry's cell, or within the slack of it, which searches must then allow for. */
  private isNear(entry: number, x: number, y: number): boolean {
    if (this.isIn(entry, x, y)) return true;
    const { cellSize } = this.shape;
    const step = SLACK * cellSize;
    for (let corner = 0; corner < 4; corner++) {
      if (!this.isIn(entry, corner & 1 ? x + step : x - step, corner & 2 ? y + step : y - step)) continue;
      // A little more, so that rounding hides nothing.
      this.reach[2] = 1.01 * step;
      return true;
    }
    return false;
  }

  private isIn(entry: number, x: number, y: number): boolean {
    const cell = this.shape.cellAt(x, y);
    return entry >= this.starts[cell] && entry < this.starts[cell + 1];
  }

  private entryFor(at: number): number {
    const slots = this.store.ids.length;
    if (this.entryOf.length < slots) {
      this.entryOf = new Int32Array(2 * slots);
      this.entryOfFilled = false;
    }
    if (!this.entryOfFilled) {
      for (let entry = 0; entry < this.entries; entry++) this.entryOf[this.entryOffsets[entry] >> SHIFT] = entry;
      this.entryOfFilled = true;
    }
    const entry = this.entryOf[at >> SHIFT];
    return entry < this.entries && this.entryOffsets[entry] === at ? entry : -1;
  }
}

function write(boxes: number[], at: number, edges: Float64Array, entryOffsets: Int32Array, entry: number): void {
  const e = entry << 2;
  edges[e + 2] = (edges[e] = boxes[at + X]) + boxes[at + W];
  edges[e + 3] = (edges[e + 1] = boxes[at + Y]) + boxes[at + H];
  entryOffsets[entry] = at;
}
