import type { World } from './World.js';

// Elements keep their boxes side by side in one array of doubles, so that loops over many classes read one kind
// of memory. These are the places of an element's numbers, counted from its offset in that array.
export const X = 0;
export const Y = 1;
export const W = 2;
export const H = 3;
export const LAST_X = 4;
export const LAST_Y = 5;
/** 1 until the element dies. */
export const LIVE = 6;
/** 1 while a spatial index holds a copy of the box and must hear of its next change. */
export const WATCHED = 7;
export const STRIDE = 8;
/** Shifting an offset right by this divides it by `STRIDE`. */
export const SHIFT = 3;

/** What an element tells whoever holds its box. */
export interface BoxHome {
  readonly world: World;
  moved(at: number): void;
  died(at: number): void;
}

/**
 * Where an element's box lies. In code that many classes share, each field of an element costs a look-up by class, and
 * a slot's fields do not, so an element holds only this.
 */
export class Slot {
  // These are only declared, so that the constructor stores each once.
  declare readonly boxes: number[];
  declare readonly at: number;
  declare readonly home: BoxHome | undefined;

  constructor(boxes: number[], at = 0, home?: BoxHome) {
    this.boxes = boxes;
    this.at = at;
    this.home = home;
  }
}

/** The numbers of one element that no manager holds. */
export function looseBox(x: number, y: number, w: number, h: number, live: number): number[] {
  // Starting from a fraction makes the engine keep every such array as doubles, like the shared one.
  const box = [0.5, y, w, h, x, y, live, 0];
  box[X] = x;
  return box;
}
