import { ElementObj, GameElement, Platformer, Session, Stage, TileGrid, defineGame } from 'tickwork';
import { GRAVITY, JUMP_EVERY, JUMP_HEIGHT, RUN_SPEED, TILE, cave, timeBodies, walkers } from '../bodies.js';
import type { Measurement, Workload } from '../Workload.js';

const settings = { gravity: GRAVITY, runSpeed: RUN_SPEED, jumpHeight: JUMP_HEIGHT };
let standing = 0;

class Walker extends ElementObj {
  readonly legs = new Platformer(settings);

  constructor(
    x: number,
    y: number,
    private way: number,
    private readonly turn: number,
    private readonly tiles: TileGrid,
  ) {
    super(x, y, 12, 14);
  }

  override update(): void {
    const { legs, tiles, world } = this;
    legs.move(this, { run: this.way, jump: world.tick % JUMP_EVERY === this.turn }, { tiles }, world.dt);
    if (legs.wall !== 0) this.way = -legs.wall;
    if (legs.grounded) standing++;
  }
}

function bodies(n: number): Measurement {
  class Cave extends Stage {
    override start(): void {
      const rows = cave();
      const shape = { columns: rows[0].length, rows: rows.length, tileWidth: TILE };
      const tiles = TileGrid.fromIds(shape, rows.flat(), () => ({ name: 'rock', solid: true }));
      for (const { x, y, way, turn } of walkers(n))
        this.world.add(new Walker(x, y, way, turn, tiles), GameElement.ENEMY);
    }
  }
  const session = new Session(defineGame({ id: 'bodies', stages: { Cave }, classes: { Walker } }, {}), {
    config: { levels: {} },
  });
  return timeBodies(
    () => session.step(),
    () => standing,
  );
}

export default [
  {
    name: 'bodies',
    unit: 'a tick',
    sizes: [1000],
    run: bodies,
    peers: { phaser: 'phaserBodies.js#bodies' },
    targets: { 1000: { ms: 3 } },
  },
] satisfies Workload[];
