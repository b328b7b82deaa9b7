import type { Backend } from './Backend.js';
import { channels, type Rgba } from './colours.js';
import type { Page } from './Frame.js';
import type { Context, Platform } from './Platform.js';
import type { Quads } from './Quads.js';

/** Coloured copies of pages may hold this many pixels before they are all forgotten. Each counts as 32 by 32 at least. */
const MOST_COLOURED = 2 ** 23;

/** Draws quads with Canvas 2D, for machines without WebGL and for PNGs in Node. */
export class CanvasBackend implements Backend {
  readonly name = 'canvas';
  // Canvas 2D gains nothing from a shared page, and would copy the whole of it for each new frame or colour.
  readonly pageSize = 0;
  private readonly images = new Map<Page, Context>();
  /** Each page's copies, by colour and flash. */
  private readonly coloured = new Map<Page, Map<number, Context>>();
  private colouredPixels = 0;

  constructor(
    private readonly context: Context,
    private readonly platform: Platform,
  ) {}

  write(page: Page, _x: number, _y: number, source: Context): void {
    this.images.set(page, this.contextOf(source.getImageData(0, 0, page.width, page.height)));
  }

  free(page: Page): void {
    this.images.delete(page);
    this.coloured.delete(page);
  }

  draw(quads: Quads, background: Rgba): void {
    const { context } = this;
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = `rgb(${channels(background).slice(0, 3).join()})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    quads.batches.forEach(({ page, start }, i) => {
      const end = quads.batches[i + 1]?.start ?? quads.count;
      for (let quad = start; quad < end; quad++) this.drawQuad(quads, quad, page);
    });
  }

  private drawQuad({ places, art, colours }: Quads, quad: number, page: Page): void {
    const { context } = this;
    const at = quad * 8;
    const colour = colours[quad * 4];
    const left = art[at] & 0xffff;
    const top = art[at] >> 16;
    const w = (art[at + 6] & 0xffff) - left;
    const h = (art[at + 6] >> 16) - top;
    const x = places[at];
    const y = places[at + 1];
    const image = this.imageOf(page, colour & 0xffffff, art[at + 1]).canvas;
    context.globalAlpha = (colour >>> 24) / 255;
    if (places[at + 3] === y && places[at + 4] === x) {
      // Canvas 2D would blur an edge that cuts a pixel, and show a seam. So cover the pixels that WebGL would.
      const across = pixelEdge(places[at + 2]) - pixelEdge(x);
      const down = pixelEdge(places[at + 5]) - pixelEdge(y);
      if (across === 0 || down === 0) return;
      context.setTransform(across / w, 0, 0, down / h, pixelEdge(x), pixelEdge(y));
    } else {
      const [a, b, c, d] = [places[at + 2] - x, places[at + 3] - y, places[at + 4] - x, places[at + 5] - y];
      context.setTransform(a / w, b / w, c / h, d / h, x, y);
    }
    context.drawImage(image, left, top, w, h, 0, 0, w, h);
  }

  private imageOf(page: Page, tint: number, flash: number): Context {
    const plain = this.images.get(page) as Context;
    if (tint === 0xffffff && flash === 0) return plain;
    const key = tint * 256 + flash;
    const known = this.coloured.get(page)?.get(key);
    if (known) return known;
    if ((this.colouredPixels += Math.max(1024, page.width * page.height)) > MOST_COLOURED) {
      this.coloured.clear();
      this.colouredPixels = 0;
    }
    const pixels = plain.getImageData(0, 0, page.width, page.height);
    const { data } = pixels;
    const times = channels(tint).map((channel) => (channel / 255) * (1 - flash / 255));
    for (let i = 0; i < data.length; i += 4) for (let c = 0; c < 3; c++) data[i + c] = data[i + c] * times[c] + flash;
    const copy = this.contextOf(pixels);
    this.coloured.set(page, (this.coloured.get(page) ?? new Map<number, Context>()).set(key, copy));
    return copy;
  }

  private contextOf(pixels: ImageData): Context {
    const context = this.platform.createContext(pixels.width, pixels.height);
    context.putImageData(pixels, 0, 0);
    return context;
  }
}

function pixelEdge(place: number): number {
  return Math.ceil(place - 0.5);
}
