// How the field is drawn. Variety comes from each cell's position, never from the game's random numbers.
import { angleOf, sin, stepOf, STRAIGHT_DIRECTIONS, type Painter, type TileGrid } from 'tickwork';
import { COLUMNS, ROWS, TILE } from '../../config/field.js';
import type { TileSpec } from '../../config/Tiles.js';

type Grid = TileGrid<TileSpec>;

const GROUND_SIZE = 200;
/** A wall's top is drawn this far above its cell, and its front face below that. */
const WALL_RISE = 3;
const FACE_HEIGHT = 6;
const VARIANTS = 4;

/** A number from 0 to 96 that looks random from cell to cell. */
function scatter(column: number, row: number): number {
  return (column * column * 31 + row * row * 57 + column * row * 13 + column * 7 + row * 29) % 97;
}

function isRaised(tile: TileSpec | undefined): boolean {
  return tile?.look === 'brick' || tile?.look === 'iron';
}

export function drawGround(g: Painter, tiles: Grid, ground: string): void {
  for (let y = 0; y < tiles.h; y += GROUND_SIZE) {
    for (let x = 0; x < tiles.w; x += GROUND_SIZE)
      g.sprite(`ground/${ground}`, { x, y, w: GROUND_SIZE, h: GROUND_SIZE });
  }
  for (let row = 1; row < ROWS; row++) {
    for (let column = 1; column < COLUMNS; column++) {
      const frame = scatter(column + 11, row + 5);
      if (frame < VARIANTS) g.spriteAt(`ground/${ground}-decor`, column * TILE, row * TILE, { frame });
    }
  }
}

export function drawRivers(g: Painter, tiles: Grid): void {
  tiles.forEachIn(tiles, ({ look }, column, row) => {
    if (look === 'river') g.spriteAt('tile/river-bank', (column + 0.5) * TILE, (row + 0.5) * TILE);
  });
  tiles.forEachIn(tiles, ({ look }, column, row) => {
    if (look !== 'river') return;
    const box = tiles.boxOf(column, row);
    g.sprite('tile/river', box);
    for (const side of STRAIGHT_DIRECTIONS) {
      const { x, y } = stepOf(side);
      const shore = tiles.has(column + x, row + y) && tiles.get(column + x, row + y)?.look !== 'river';
      if (shore) g.sprite('tile/river-edge', box, { rotate: angleOf(side) - angleOf('up') });
    }
  });
}

export function drawWalls(g: Painter, tiles: Grid): void {
  tiles.forEachIn(tiles, (tile, column, row) => {
    if (isRaised(tile)) g.rect({ x: column * TILE + 4, y: row * TILE + 6, w: TILE, h: TILE }, '#1c123033');
  });
  tiles.forEachIn(tiles, (tile, column, row) => {
    if (!isRaised(tile)) return;
    const top = { x: column * TILE, y: row * TILE - WALL_RISE, w: TILE, h: TILE };
    const wear = tile.health > 0 ? 1 - tiles.healthAt(column, row) / tile.health : 0;
    const cracks = Math.min(VARIANTS - 1, Math.ceil(wear * VARIANTS));
    g.sprite(`tile/${tile.look}`, top, { frame: tile.look === 'iron' ? cracks : scatter(column, row) % VARIANTS });
    if (!isRaised(tiles.get(column, row + 1)))
      g.sprite(`tile/${tile.look}-face`, { ...top, y: top.y + TILE, h: FACE_HEIGHT });
  });
}

export function drawGrass(g: Painter, tiles: Grid): void {
  tiles.forEachIn(tiles, ({ look }, column, row) => {
    if (look !== 'grass') return;
    const seed = scatter(column, row);
    const style = { frame: seed % VARIANTS, rotate: 0.07 * sin(1.6 * g.time + seed) };
    g.spriteAt('tile/grass', (column + 0.5) * TILE + (seed % 3) - 1, (row + 0.5) * TILE + (seed % 5) - 2, style);
  });
}
