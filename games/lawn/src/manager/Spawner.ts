import { injectable, Timer } from 'tickwork';
import type { StreamSpec, WaveSpec } from '../config/Level.js';
import { Bag } from '../model/Bag.js';
import { Garden } from '../model/Garden.js';
import { ENTRY_X } from '../model/grid.js';
import type { Lane } from '../model/Lane.js';
import { zombieLayer } from '../model/Layer.js';
import { lastArrival, spawnOrder } from '../model/schedule.js';
import type { Award } from '../model/words.js';
import { Zombie } from '../model/Zombie.js';

const AWARDS: readonly Award[] = ['freeze', 'clear'];

/**
 * Sends in a level's zombies. It reads the level again in each tick, so a live edit changes what is still to come.
 * Waves are a timetable and not a `Sequence`: each has its own time, and they may overlap.
 */
@injectable()
export class Spawner {
  private readonly interval = new Timer();
  private readonly bag = new Bag();
  /** Rows are dealt like cards, so that none is left out or swamped by luck. */
  private undealt: Lane[] = [];
  /** Every zombie due up to this time has been sent. */
  private sentUntil = -1;

  constructor(private readonly garden: Garden) {}

  get finished(): boolean {
    return this.sentUntil >= lastArrival(this.garden.level);
  }

  update(): void {
    const { level, world } = this.garden;
    const { time } = world;
    for (const wave of level.waves)
      if (wave.at <= time && wave.at + wave.over > this.sentUntil) this.sendWave(wave, time);
    const { stream } = level;
    if (stream && time > stream.from && time <= (stream.until ?? Infinity)) this.sendStream(stream, time);
    this.sentUntil = time;
  }

  private sendWave(wave: WaveSpec, time: number): void {
    if (wave.big && wave.at > this.sentUntil) {
      this.garden.announce('Here comes the horde!', true);
      this.garden.world.emit('bigWave');
    }
    let size = 0;
    for (const name in wave.zombies) size += wave.zombies[name];
    for (let place = 0; place < size; place++) {
      const due = wave.at + wave.over * (place / Math.max(1, size - 1));
      if (due > this.sentUntil && due <= time) this.send(spawnOrder(wave)[place], wave.row);
    }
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

  private send(name: string, row: number | undefined, toughness = 1): Zombie {
    const { world, lanes, zombieKinds } = this.garden;
    const lane = row === undefined ? this.deal() : lanes[row];
    world.emit('entered', { kind: name });
    return world.add(new Zombie(zombieKinds.get(name), this.garden, lane, ENTRY_X, toughness), zombieLayer(lane.row));
  }

  private deal(): Lane {
    if (this.undealt.length === 0) this.undealt = this.garden.world.random.shuffled(this.garden.lanes);
    return this.undealt.splice(0, 1)[0];
  }
}
