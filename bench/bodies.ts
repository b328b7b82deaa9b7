// bodies: n bodies of 12 by 14 px walk under gravity through a cave of 16 px tiles. Each turns at a wall,
//         and jumps when it stands on the ground and its turn has come. No drawing.
import { rng } from './common.js';
import { timeSteps } from './timing.js';
import type { Measurement } from './Workload.js';

export const TILE = 16;
export const GRAVITY = 900;
export const RUN_SPEED = 90;
export const JUMP_HEIGHT = 50;
export const JUMP_EVERY = 90;

/** Rows of 0 and 1: a closed box with a broken floor every six rows, and a stump here and there. */
export function cave(columns = 200, rows = 61): number[][] {
  const solid = (column: number, row: number): boolean =>
    column === 0 ||
    column === columns - 1 ||
    row === 0 ||
    row === rows - 1 ||
    (row % 6 === 0 && (column + row * 7) % 40 > 2) ||
    (row % 6 === 5 && (column + row * 3) % 25 === 0);
  return Array.from({ length: rows }, (_line, row) =>
    Array.from({ length: columns }, (_cell, column) => Number(solid(column, row))),
  );
}

export function walkers(n: number): { x: number; y: number; way: number; turn: number }[] {
  const r = rng(1);
  return Array.from({ length: n }, () => ({
    x: TILE * (2 + r() * 195),
    y: TILE * (2 + 6 * Math.floor(r() * 10)),
    way: r() < 0.5 ? -1 : 1,
    turn: Math.floor(r() * JUMP_EVERY),
  }));
}

/** The work is how many bodies stand on the ground in a tick, which shows that each engine's bodies moved alike. */
export function timeBodies(tick: () => void, standing: () => number): Measurement {
  const ticks = 1000;
  const ms = timeSteps(tick, ticks);
  return { ms, work: standing() / (1.5 * ticks) };
}
