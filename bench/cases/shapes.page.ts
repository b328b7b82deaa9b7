import { GameElement, Session, ShapedElement, Stage, TileGrid, defineGame, type Shape } from 'tickwork';
import { separate, slide, towards } from 'tickwork';
import { bulletSpec, enemySpec, rng, sideFor, timeSwarm, type Start } from '../common.js';
import { HALL, PENTAGON, PLANK, pillars, quarryAt, spinOf } from '../shapes.js';
import { timeSteps } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

const BALL: Shape = { type: 'circle', radius: 8 };
const PELLET: Shape = { type: 'circle', radius: 2 };

class Enemy extends ShapedElement {
  health = 3;
  vx: number;
  vy: number;
  readonly spin: number;

  constructor(
    shape: Shape,
    start: Start,
    readonly side: number,
  ) {
    super(shape, start);
    this.vx = start.vx;
    this.vy = start.vy;
    this.spin = shape === BALL ? 0 : spinOf(start);
  }

  override update(): void {
    const x = (this.cx += this.vx);
    const y = (this.cy += this.vy);
    if (this.spin !== 0) this.angle += this.spin;
    if (x < 0 || x > this.side) this.vx = -this.vx;
    if (y < 0 || y > this.side) this.vy = -this.vy;
  }
}

class Bullet extends ShapedElement {
  constructor(
    readonly launch: Start,
    readonly side: number,
  ) {
    super(PELLET, launch);
  }

  override update(): void {
    const x = (this.cx += this.launch.vx);
    const y = (this.cy += this.launch.vy);
    if (x < 0 || y < 0 || x > this.side || y > this.side) this.die();
  }
}

function swarm(n: number, shape: Shape): Measurement {
  const side = sideFor(n);
  const r = rng(1);
  let hits = 0;

  class Swarm extends Stage {
    override update(): void {
      const { world } = this;
      world.elements.overlaps(Bullet, Enemy, (bullet, enemy) => {
        bullet.die();
        hits++;
        if (--enemy.health <= 0) enemy.die();
      });
      for (let i = world.elements.count(Enemy); i < n; i++)
        world.add(new Enemy(shape, enemySpec(r, side), side), GameElement.ENEMY);
      for (let i = world.elements.count(Bullet); i < n / 2; i++)
        world.add(new Bullet(bulletSpec(r, side), side), GameElement.PLAYFILE);
    }
  }

  const game = defineGame({ id: 'shapes', stages: { Swarm }, classes: { Bullet, Enemy } }, {});
  const session = new Session(game, { config: { levels: {} } });
  return timeSwarm(
    n,
    () => session.step(),
    () => hits,
  );
}

function jostle(n: number): Measurement {
  const r = rng(1);
  const size = { columns: HALL.cells, rows: HALL.cells, tileWidth: HALL.tile };
  const tiles = TileGrid.fromIds(size, pillars().flat(), () => ({ name: 'wall', solid: true }));

  class Hall extends Stage {
    override start(): void {
      for (let i = 0; i < n; i++) this.world.add(new ShapedElement(BALL, enemySpec(r, HALL.side)), 'ENEMY');
    }

    override update(): void {
      const { elements, tick } = this.world;
      const quarry = quarryAt(tick);
      for (const one of elements.all('ENEMY')) {
        const step = towards(one, quarry, HALL.pace);
        slide(one, step.x, step.y, { tiles });
      }
      separate(elements, 'ENEMY', { tiles });
    }
  }

  const session = new Session(defineGame({ id: 'jostle', stages: { Hall } }, {}), { config: { levels: {} } });
  return { ms: timeSteps(() => session.step(), 600) };
}

const sizes = [1000, 10_000];
const targets = { 1000: { ms: 5 }, 10_000: { ms: 5 } };

export default [
  {
    name: 'circles',
    unit: 'a tick',
    sizes,
    run: (n) => swarm(n, BALL),
    peers: { phaser: 'phaser.js#circles', excalibur: 'excalibur.js#circles' },
    targets,
  },
  {
    name: 'turned',
    unit: 'a tick',
    sizes,
    run: (n) => swarm(n, { type: 'box', ...PLANK }),
    peers: { phaser: 'phaserMatter.js#turned', excalibur: 'excalibur.js#turned' },
    targets,
  },
  {
    name: 'capsules',
    unit: 'a tick',
    sizes,
    run: (n) => swarm(n, { type: 'capsule', ...PLANK }),
    peers: { phaser: 'phaserMatter.js#capsules', excalibur: 'excalibur.js#capsules' },
  },
  {
    name: 'convex',
    unit: 'a tick',
    sizes,
    run: (n) => swarm(n, { type: 'polygon', points: PENTAGON }),
    peers: { phaser: 'phaserMatter.js#convex', excalibur: 'excalibur.js#convex' },
  },
  { name: 'jostle', unit: 'a tick', sizes: [500], run: jostle, peers: { phaser: 'phaserBodies.js#jostle' } },
] satisfies Workload[];
