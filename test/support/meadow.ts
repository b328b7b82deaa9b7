import { ElementObj, Session, Stage, Timer, configFile, injectable, kinds, z } from 'tickwork';
import { toyGame } from './sandbox.js';

export class Balance extends configFile('balance', {
  spawnEvery: z.number().positive(),
  slimes: kinds(z.object({ speed: z.number(), weight: z.number() })),
}) {}

export class Slime extends ElementObj {
  health = 3;
  constructor(
    readonly spec,
    y,
  ) {
    super(800, y, 32, 32);
  }
  override update() {
    this.x -= this.spec.speed * this.world.dt;
    if (this.world.input.pressed('zap') && --this.health === 0) this.die();
  }
}

@injectable()
export class Meadow extends Stage {
  private readonly spawning = new Timer();
  constructor(private readonly balance: Balance) {
    super();
  }
  override update() {
    const { random } = this.world;
    for (let n = this.spawning.due(this.balance.spawnEvery, this.world); n > 0; n--)
      this.world.add(new Slime(random.weighted(this.balance.slimes), random.int(0, 568)), 'ENEMY');
  }
}

export const meadowConfig = {
  balance: { spawnEvery: 0.2, slimes: { green: { speed: 40, weight: 3 }, red: { speed: 70, weight: 1 } } },
  controls: { layouts: {}, pause: [] },
  levels: {},
};

/** The smallest game with config, a timer, random numbers and input. */
export function meadow(parts = {}) {
  return toyGame({ config: [Balance], actions: { zap: 'Zap' }, stages: { Meadow }, classes: { Slime }, ...parts });
}

export function startMeadow(parts = {}, config = meadowConfig) {
  return new Session(meadow(parts), { config, seed: 5 });
}
