import { ElementObj, GameElement, Session, Stage, defineGame } from 'tickwork';
import { bulletSpec, enemySpec, kindsOf, rng, sideFor, timeSwarm, type Start } from '../common.js';
import type { Measurement, Workload } from '../Workload.js';

class Enemy extends ElementObj {
  health = 3;
  vx: number;
  vy: number;

  constructor(
    start: Start,
    readonly side: number,
  ) {
    super(start.x, start.y, 16, 16);
    this.vx = start.vx;
    this.vy = start.vy;
  }

  override update(): void {
    const x = (this.x += this.vx);
    const y = (this.y += this.vy);
    const edge = this.side - 16;
    if (x < 0 || x > edge) this.vx = -this.vx;
    if (y < 0 || y > edge) this.vy = -this.vy;
  }
}

class Bullet extends ElementObj {
  constructor(
    readonly launch: Start,
    readonly side: number,
  ) {
    super(launch.x, launch.y, 4, 4);
  }

  override update(): void {
    this.x += this.launch.vx;
    this.y += this.launch.vy;
    if (this.x < 0 || this.y < 0 || this.x > this.side || this.y > this.side) this.die();
  }
}

function swarm(n: number, classes: number): Measurement {
  const kinds = kindsOf(Enemy, classes);
  const side = sideFor(n);
  const r = rng(1);

  class Swarm extends Stage {
    hits = 0;
    made = 0;

    override start(): void {
      this.add(n, n / 2);
    }

    override update(): void {
      const { elements } = this.world;
      elements.overlaps(Bullet, Enemy, (bullet, enemy) => {
        bullet.die();
        this.hits++;
        if (--enemy.health <= 0) enemy.die();
      });
      this.add(n - elements.count(Enemy), n / 2 - elements.count(Bullet));
    }

    private add(enemies: number, bullets: number): void {
      const { elements } = this.world;
      for (let i = 0; i < enemies; i++)
        elements.addElement(new kinds[this.made++ % classes](enemySpec(r, side), side), GameElement.ENEMY);
      for (let i = 0; i < bullets; i++)
        elements.addElement(new Bullet(bulletSpec(r, side), side), GameElement.PLAYFILE);
    }
  }

  const enemies = Object.fromEntries(kinds.map((kind, i) => [`Enemy${i}`, kind]));
  const game = defineGame({ id: 'swarm', stages: { Swarm }, classes: { Bullet, ...enemies } }, {});
  const session = new Session(game, { config: { levels: {} } });
  return timeSwarm(
    n,
    () => session.step(),
    () => session.get(Swarm).hits,
  );
}

const peers = (name: string): Record<string, string> =>
  Object.fromEntries(['phaser', 'littlejs', 'excalibur'].map((engine) => [engine, `${engine}.js#${name}`]));

export default [
  {
    name: 'swarm',
    unit: 'a tick',
    sizes: [100, 1000, 10_000],
    run: (n) => swarm(n, 1),
    peers: peers('swarm'),
    targets: { 100: { ms: 4 }, 1000: { ms: 10 }, 10_000: { ms: 10 } },
  },
  {
    name: 'swarm12',
    unit: 'a tick',
    sizes: [1000, 10_000],
    run: (n) => swarm(n, 12),
    peers: peers('swarm12'),
    targets: { 1000: { ms: 5 }, 10_000: { ms: 5 } },
  },
] satisfies Workload[];
