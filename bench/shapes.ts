// circles: the swarm, with enemies that are circles of 16 px and bullets that are circles of 4 px.
// turned:  the same bullets, and enemies that are boxes of 28 by 8 px, each turning at a pace of its own.
// capsules, convex: the same, with capsules of that size, and with pentagons.
// jostle:  n circles of 16 px chase a moving point through a hall of pillars, and push each other apart.
import type { Start } from './common.js';

/** The hall's side in tiles, a tile's in pixels, and the chasers' pace in pixels a tick. */
export const HALL = { cells: 60, tile: 32, side: 1920, pace: 1.5 };

/** Row by row, 1 for a pillar. */
export function pillars(): number[][] {
  const line = Array.from({ length: HALL.cells }, (_, i) => i % 5 === 2);
  return line.map((row) => line.map((column) => Number(row && column)));
}

export function quarryAt(tick: number): { x: number; y: number } {
  return { x: HALL.side / 2 + 300 * Math.cos(tick / 60), y: HALL.side / 2 + 300 * Math.sin(tick / 60) };
}

export const PLANK = { width: 28, height: 8 };
/** Its centre of mass is at the origin, where Matter puts it. */
export const PENTAGON = [0, 1, 2, 3, 4].map((i) => ({
  x: 10 * Math.cos(0.4 * Math.PI * i),
  y: 10 * Math.sin(0.4 * Math.PI * i),
}));

/** In radians a tick. */
export function spinOf({ vx }: Start): number {
  return vx / 40;
}
