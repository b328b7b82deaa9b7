import type { Rgba } from './colours.js';
import type { Cell, Frame } from './Frame.js';
import { Quads } from './Quads.js';
import type { Textures } from './Textures.js';

/** Turns frames into quads, in display pixels, leaving out those that are off the canvas. */
export class Pen {
  readonly quads = new Quads();
  /** The canvas's size. */
  width = 0;
  height = 0;

  constructor(readonly textures: Textures) {}

  /** The raster for a frame that is shown at `size` display pixels a unit. */
  cellOf(frame: Frame, size: number): Cell {
    return size <= frame.most && size > frame.least ? frame.cell : this.textures.cellOf(frame, size);
  }

  /** Stretches a frame between upright edges. */
  upright(frame: Frame, left: number, top: number, right: number, bottom: number, colour: Rgba): void {
    if (!(left < this.width && top < this.height && right > 0 && bottom > 0 && right > left && bottom > top)) return;
    const size = Math.max((right - left) / frame.w, (bottom - top) / frame.h);
    const at = this.quads.add(this.cellOf(frame, size), colour, 0);
    const { places } = this.quads;
    places[at] = places[at + 4] = left;
    places[at + 1] = places[at + 3] = top;
    places[at + 2] = places[at + 6] = right;
    places[at + 5] = places[at + 7] = bottom;
  }

  /** Whether anything within `reach` of a point can be on the canvas. */
  sees(x: number, y: number, reach: number): boolean {
    return x + reach > 0 && y + reach > 0 && x - reach < this.width && y - reach < this.height;
  }

  /** Fills in the quad at `at` with edges that are measured from the point (x, y), and turned about it. */
  place(
    at: number,
    x: number,
    y: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    turn: number,
  ): void {
    const { places } = this.quads;
    const cos = turn === 0 ? 1 : Math.cos(turn);
    const sin = turn === 0 ? 0 : Math.sin(turn);
    places[at] = x + left * cos - top * sin;
    places[at + 1] = y + left * sin + top * cos;
    places[at + 2] = x + right * cos - top * sin;
    places[at + 3] = y + right * sin + top * cos;
    places[at + 4] = x + left * cos - bottom * sin;
    places[at + 5] = y + left * sin + bottom * cos;
    places[at + 6] = x + right * cos - bottom * sin;
    places[at + 7] = y + right * sin + bottom * cos;
  }
}
