// The workloads that every engine runs alike.
// swarm:   n enemies (16 px, 3 health) bounce in a square of 4,000 px² each; n/2 bullets (4 px) fly 6 px a tick.
//          A hit removes the bullet and one health; the dead and the escaped are replaced every tick. No drawing.
// swarm12: the same, with enemies of twelve classes that each have a field of their own.
// sprites: n 8 px sprites from one texture bounce on an 800×600 canvas; one tick and one draw a frame.
import { timeSteps } from './timing.js';
import type { Measurement } from './Workload.js';

export { glFinish, timeFrames } from './timing.js';

export const WIDTH = 800;
export const HEIGHT = 600;

/** A place, and a speed in pixels a tick. */
export interface Start {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

export function rng(seed: number): () => number {
  return () => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32;
}

export function sideFor(n: number): number {
  return Math.round(Math.sqrt(n * 4000));
}

export function enemySpec(r: () => number, side: number): Start {
  return { x: r() * (side - 16), y: r() * (side - 16), vx: r() * 4 - 2, vy: r() * 4 - 2 };
}

export function bulletSpec(r: () => number, side: number): Start {
  const angle = r() * 2 * Math.PI;
  return { x: r() * side, y: r() * side, vx: 6 * Math.cos(angle), vy: 6 * Math.sin(angle) };
}

export function spriteSpec(r: () => number): Start {
  return { x: r() * WIDTH, y: r() * HEIGHT, vx: r() * 4 - 2, vy: r() * 4 - 2 };
}

export function dot(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 8;
  const g = canvas.getContext('2d') as CanvasRenderingContext2D;
  g.fillStyle = '#e33';
  g.fillRect(1, 1, 6, 6);
  return canvas;
}

// oxlint-disable-next-line typescript/no-explicit-any -- TypeScript asks this of a class that is extended by a function
type Extendable = new (...args: any[]) => object;

/** The class itself, or so many subclasses that each have a field of their own. */
export function kindsOf<T extends Extendable>(Base: T, count: number): T[] {
  if (count === 1) return [Base];
  return Array.from({ length: count }, (_, i) => {
    const field = `trait${i}`;
    return class extends Base {
      constructor(...args: ConstructorParameters<Extendable>) {
        super(...args);
        Reflect.set(this, field, i);
      }
    };
  });
}

/** Times a swarm's ticks: the same number of them for every engine. */
export function timeSwarm(n: number, tick: () => void, hits: () => number): Measurement {
  let ticks = 0;
  const step = (): void => {
    tick();
    ticks++;
  };
  const ms = timeSteps(step, Math.max(30, Math.min(10_000, 4e12 / (n * n * n))));
  return { ms, work: hits() / ticks };
}
