// Where things are on the screen, in pixels. These match the painted backdrops.
import { contains, type Box, type Cell, type Point } from 'tickwork';
import { COLUMNS, ROWS } from '../config/field.js';

export const SCREEN: Box = { x: 0, y: 0, w: 1000, h: 640 };
export const CELL = { w: 80, h: 100 };
export const LAWN: Box = { x: 180, y: 124, w: COLUMNS * CELL.w, h: ROWS * CELL.h };
/** Zombies enter here, just out of sight. */
export const ENTRY_X = 1015;
/** Nothing aims at a zombie beyond this, so each is seen before it is shot. */
export const SIGHT_X = 945;
export const MOWER_X = 112;
/** A zombie that comes this far is in the house. */
export const DOOR_X = 70;

/** The column at `x`, counting on past the lawn's edges. */
export const columnAt = (x: number): number => Math.floor((x - LAWN.x) / CELL.w);
export const rowAt = (y: number): number => Math.floor((y - LAWN.y) / CELL.h);
/** The middle of a column. */
export const columnX = (column: number): number => LAWN.x + (column + 0.5) * CELL.w;
/** The line that a row's plants and zombies stand on. */
export const groundY = (row: number): number => LAWN.y + (row + 0.82) * CELL.h;

export function cellAt(point: Point): Cell | undefined {
  return contains(LAWN, point) ? { row: rowAt(point.y), column: columnAt(point.x) } : undefined;
}

export function boxOf({ row, column }: Cell): Box {
  return { x: LAWN.x + column * CELL.w, y: LAWN.y + row * CELL.h, ...CELL };
}
