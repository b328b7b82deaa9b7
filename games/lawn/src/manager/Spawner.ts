import { injectable, Timer } from 'tickwork';
import type { StreamSpec, WaveSpec } from '../config/Level.js';
import { Bag } from '../model/Bag.js';
import { Garden } from '../model/Garden.js';
import { ENTRY_X } from '../model/grid.js';
import type { Lane } from '../model/Lane.js';
import { Layer } from '../model/Layer.js';
import { lastArrival } from '../model/schedule.js';
import type { Award } from '../model/words.js';
import { Zombie } from '../model/Zombie.js';
import { Wave } from './Wave.js';

const AWARDS: readonly Award[] = ['freeze', 'clear'];

/** Sends in a level's zombies. It reads the level again in each tick, so a live edit changes what is still to come. */
@injectable()
export class Spawner {
  private readonly interval = new Timer();
  private readonly bag = new Bag();
  /** Rows are dealt like cards, so that none is left out or swamped by luck. */
  private undealt: Lane[] = [];
  /** Those that are under way. */
  private readonly waves = new Map<WaveSpec, Wave>();
  /** The time of the last update. */
  private sentUntil = -1;

  constructor(private readonly garden: Garden) {}

  get finished(): boolean {
    return this.sentUntil >= lastArrival(this.garden.level);
  }

  update(): void {
    const { level, world } = this.garden;
    const { time } = world;
    for (const [spec, wave] of this.waves)
      if (wave.retimed || !this.isUnderWay(spec, time) || !level.waves.includes(spec)) this.waves.delete(spec);
    for (const spec of level.waves) if (this.isUnderWay(spec, time)) this.playWave(spec);
    const { stream } = level;
    if (stream && time > stream.from && time <= (stream.until ?? Infinity)) this.sendStream(stream, time);
    this.sentUntil = time;
  }

  /** A zombie in its row, or else in the next that is dealt. */
  send(name: string, row: number | undefined, toughness = 1): Zombie {
    const { world, lanes, zombieKinds } = this.garden;
    const lane = row === undefined ? this.deal() : lanes[row];
    world.emit('entered', { kind: name });
    return world.add(new Zombie(zombieKinds.get(name), this.garden, lane, ENTRY_X, toughness), Layer.LAWN);
  }

  private isUnderWay({ at, over }: WaveSpec, time: number): boolean {
    return at <= time && at + over > this.sentUntil;
  }

  private playWave(spec: WaveSpec): void {
    const { world } = this.garden;
    if (spec.big && spec.at > this.sentUntil) {
      this.garden.announce('Here comes the horde!', true);
      world.emit('bigWave');
    }
    const wave = this.waves.get(spec) ?? new Wave(spec, this, world);
    this.waves.set(spec, wave);
    wave.update(world);
  }

  private sendStream(stream: StreamSpec, time: number): void {
    const { world, balance } = this.garden;
    const growth = (period = Infinity): number => 1 + (time - stream.from) / period;
    const interval = stream.every.at(time - stream.from);
    const every = Math.max(Math.min(stream.fastest, interval), interval / growth(stream.doublesIn));
    for (let due = this.interval.due(every, world); due > 0; due--) {
      const name = this.bag.draw(stream.zombies, stream.dealt, world.random);
      const zombie = this.send(name, undefined, growth(stream.toughensIn));
      if (world.random.chance(stream.awards) && AWARDS.some((award) => balance.awards[award] > 0))
        zombie.award = world.random.weighted(AWARDS, (award) => balance.awards[award]);
    }
  }

  private deal(): Lane {
    if (this.undealt.length === 0) this.undealt = this.garden.world.random.shuffled(this.garden.lanes);
    return this.undealt.splice(0, 1)[0];
  }
}
