import type { Rgba } from './colours.js';
import { Cell, Frame } from './Frame.js';
import type { Pen } from './Pen.js';

/** Corners larger than this, in display pixels, are stretched from a smaller raster. */
const LARGEST_CORNER = 400;
const MOST_REMEMBERED = 1024;

/** A white rounded rectangle with nothing between its corners but a two-pixel band, and an empty pixel all round. */
interface Stencil {
  readonly frame: Frame;
  /** Its parts, by which of the band's sides are stretched; they belong to the raster `whole`. */
  parts: Cell[];
  whole?: Cell;
}

/**
 * Draws rectangles, ellipses and lines, which are all rounded rectangles, in display pixels. Each is cut from a stencil
 * with corners of about the right size, whose middle is stretched, so that edges are smooth at any size.
 */
export class Shapes {
  /** A plain white square. */
  readonly solid = new Frame('exact', 1, 1, (context, w, h) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, w, h);
  });
  private readonly stencils = new Map<number, Stencil>();

  constructor(private readonly pen: Pen) {}

  /** Draws about the middle (x, y), reaching `halfW` and `halfH` from it. With no `stroke` it is filled. */
  draw(
    x: number,
    y: number,
    halfW: number,
    halfH: number,
    radiusX: number,
    radiusY: number,
    stroke: number,
    turn: number,
    colour: Rgba,
  ): void {
    const { pen } = this;
    if (!(halfW > 0 && halfH > 0 && pen.sees(x, y, halfW + halfH + 2))) return;
    const cornerW = Math.min(halfW, Math.max(radiusX, stroke + 1));
    const cornerH = Math.min(halfH, Math.max(radiusY, stroke + 1));
    const w = step(cornerW);
    const h = step(cornerH);
    const shrink = Math.sqrt((w * h) / (cornerW * cornerH));
    const stencil = this.stencil(w, h, Math.min(radiusX / cornerW, 1), stroke * shrink);
    const whole = pen.cellOf(stencil.frame, 1);
    if (stencil.whole !== whole) [stencil.whole, stencil.parts] = [whole, []];

    // An ellipse has no straight sides and is one quad; a line is three; a rounded rectangle is nine.
    const xs = cuts(halfW, cornerW, w);
    const ys = cuts(halfH, cornerH, h);
    for (let row = 0; row < ys.length - 1; row++)
      for (let column = 0; column < xs.length - 1; column++) {
        const across = xs.length > 2 ? column : 3;
        const down = ys.length > 2 ? row : 3;
        if (stroke > 0 && across === 1 && down === 1) continue;
        const part = (stencil.parts[down * 4 + across] ??= partOf(whole, across, down));
        pen.place(pen.quads.add(part, colour, 0), x, y, xs[column], ys[row], xs[column + 1], ys[row + 1], turn);
      }
  }

  /** `roundness` is the share of the corner that is curved. */
  private stencil(w: number, h: number, roundness: number, stroke: number): Stencil {
    const eighths = Math.round(roundness * 8);
    const quarters = stroke > 0 && stroke < Math.min(w, h) + 1 ? step(stroke * 4) : 0;
    const key = ((quarters * 16 + eighths) * 512 + h) * 512 + w;
    let stencil = this.stencils.get(key);
    if (!stencil) {
      if (this.stencils.size >= MOST_REMEMBERED) this.stencils.clear();
      this.stencils.set(key, (stencil = { frame: stencilFrame(w, h, eighths / 8, quarters / 4), parts: [] }));
    }
    return stencil;
  }
}

/** Rounds a size to a whole number with few enough digits that a growing shape needs few rasters. */
function step(size: number): number {
  const whole = Math.min(Math.ceil(size), LARGEST_CORNER);
  const coarseness = Math.max(0, 28 - Math.clz32(whole));
  return (whole >> coarseness) << coarseness;
}

/** Where the parts meet along one axis. The outer ones include the stencil's empty pixel. */
function cuts(half: number, corner: number, pixels: number): number[] {
  if (half - corner < 0.01) return [-half - half / (pixels + 1), half + half / (pixels + 1)];
  const outer = half + corner / pixels;
  return [-outer, corner - half, half - corner, outer];
}

/** Each way, 0 is the first corner, 1 the band, 2 the other corner and 3 the whole. */
function partOf({ page, left, top, right, bottom }: Cell, across: number, down: number): Cell {
  const span = (from: number, to: number, part: number): number[] => {
    const edges = [from, (from + to) / 2 - 1, (from + to) / 2 + 1, to];
    return part === 3 ? [from, to] : edges.slice(part);
  };
  const [x1, x2] = span(left, right, across);
  const [y1, y2] = span(top, bottom, down);
  return new Cell(page, x1, y1, x2, y2);
}

function stencilFrame(w: number, h: number, roundness: number, stroke: number): Frame {
  return new Frame('exact', w * 2 + 4, h * 2 + 4, (context) => {
    context.beginPath();
    for (const inset of stroke > 0 ? [0, stroke] : [0]) {
      const radiusX = Math.max(0, w * roundness - inset);
      const radiusY = Math.max(0, h * roundness - inset);
      const reachX = Math.max(0, w + 1 - inset - radiusX);
      const reachY = Math.max(0, h + 1 - inset - radiusY);
      context.moveTo(w + 2 + reachX + radiusX, h + 2);
      for (let corner = 0; corner < 4; corner++) {
        const x = w + 2 + (corner % 3 ? -reachX : reachX);
        const y = h + 2 + (corner < 2 ? reachY : -reachY);
        context.ellipse(x, y, radiusX, radiusY, 0, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
      }
      context.closePath();
    }
    context.fillStyle = '#fff';
    context.fill('evenodd');
  });
}
