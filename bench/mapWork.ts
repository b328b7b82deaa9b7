// The map workloads, alike for every engine: n by n cells of 16 px, two thirds of them filled at random from 16 tiles.
// mapLoad:   from the text of Tiled's JSON to a level that is ready to draw and collide with.
// mapScroll: one frame of an 800×600 view that moves across that map.
import { rng } from './common.js';

export const TILE = 16;
export const SCROLL = { x: 3, y: 2 };
/** How many loads are timed: more of a small map, whose first few run before the compiler has warmed up. */
export const loadsFor = (n: number): number => (n > 500 ? 5 : 41);

const COLOURS = Array.from(
  { length: 16 },
  (_, i) => `#${[i, 15 - i, (i * 5) % 16].map((n) => n.toString(16)).join('')}`,
);

/** The tileset's picture. */
export const SHEET = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="16" viewBox="0 0 256 16">${COLOURS.map(
  (colour, i) => `<rect x="${i * TILE}" width="${TILE}" height="${TILE}" fill="${colour}"/>`,
).join('')}</svg>`;

export function mapCells(n: number): number[] {
  const r = rng(1);
  return Array.from({ length: n * n }, () => Math.max(0, Math.floor(r() * 24) - 7));
}

export function mapJson(n: number): string {
  const size = { tilewidth: TILE, tileheight: TILE };
  const sheet = {
    image: 'sheet.svg',
    imagewidth: 256,
    imageheight: 16,
    columns: 16,
    tilecount: 16,
    margin: 0,
    spacing: 0,
  };
  const layer = { type: 'tilelayer', name: 'ground', x: 0, y: 0, width: n, height: n, opacity: 1, visible: true };
  return JSON.stringify({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    width: n,
    height: n,
    ...size,
    tilesets: [{ firstgid: 1, name: 'sheet', ...size, ...sheet }],
    layers: [{ ...layer, data: mapCells(n) }],
  });
}
