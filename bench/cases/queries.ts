import { ElementObj, GameElement, Session, Stage, defineGame, type Random } from 'tickwork';
import { timeSteps } from '../timing.js';
import type { Workload } from '../Workload.js';

/** Where the `i`th of `n` elements stands, and how large it is. */
type Layout = (random: Random, n: number, i: number) => [x: number, y: number, size: number];
type Question = 'pairs' | 'nearest' | 'neighbours';

class Drifter extends ElementObj {
  found = 0;

  constructor(
    [x, y, size]: ReturnType<Layout>,
    readonly dx: number,
    readonly asks: Question,
  ) {
    super(x, y, size, size);
  }

  /** It moves and then asks, so every query has to see all the moves before it. */
  override update(): void {
    const { elements, tick } = this.world;
    this.x += tick & 32 ? this.dx : -this.dx;
    if (this.asks === 'nearest') this.found += Number(elements.nearest(Drifter, this) !== undefined);
    if (this.asks === 'neighbours') this.found += elements.inBox(Drifter, this).length;
  }
}

function workload(name: string, asks: Question, layout: Layout, sizes = [1000, 10_000]): Workload {
  const run: Workload['run'] = (n) => {
    class Field extends Stage {
      override start(): void {
        const { random } = this.world;
        for (let i = 0; i < n; i++)
          this.world.add(new Drifter(layout(random, n, i), random.float(-2, 2), asks), GameElement.ENEMY);
      }
      override update(): void {
        if (asks === 'pairs') this.world.elements.overlaps(Drifter, Drifter, (one) => one.found++);
      }
    }
    const session = new Session(defineGame({ id: name, stages: { Field }, classes: { Drifter } }), {
      config: { levels: {} },
    });
    const ms = timeSteps(() => session.step(), Math.max(40, 300_000 / n));
    const found = session.elements.all(Drifter).reduce((sum, one) => sum + one.found, 0);
    return { ms, figures: { 'found a tick': found / session.tick } };
  };
  return { name, unit: 'a tick', sizes, run };
}

const square = (random: Random, side: number, size = 16): ReturnType<Layout> => [
  random.float(0, side),
  random.float(0, side),
  size,
];
const even: Layout = (random, n) => square(random, Math.sqrt(n * 4000));
const sparse: Layout = (random) => square(random, 1e8);
const islands: Layout = (random, n, i) => {
  const [x, y, size] = even(random, n / 4, i);
  return [x + 1e7 * (i % 4), y + 1e6 * (i % 4), size];
};

export default [
  workload('pairs', 'pairs', even),
  workload('pairsInCrowd', 'pairs', (random) => square(random, 40), [100, 1000]),
  workload('pairsWithGiant', 'pairs', (random, n, i) => (i === 0 ? [0, 0, Math.sqrt(n * 4000)] : even(random, n, i))),
  workload('pairsSparse', 'pairs', sparse),
  workload('pairsOnIslands', 'pairs', islands),
  workload('moveThenAsk', 'neighbours', even),
  workload('nearest', 'nearest', even),
  workload('nearestSparse', 'nearest', sparse),
  workload('nearestOnIslands', 'nearest', islands),
];
