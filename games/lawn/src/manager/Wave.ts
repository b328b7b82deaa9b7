import { Sequence, type Clock } from 'tickwork';
import type { WaveSpec } from '../config/Level.js';
import { spawnOrder } from '../model/schedule.js';
import type { Spawner } from './Spawner.js';

/** A wave that is under way. Waves may overlap, so each has a sequence of its own. */
export class Wave {
  private readonly sequence = new Sequence();
  private sent = 0;

  /** It takes up the wave where that stood after the last tick, which is midway if a live edit has moved it there. */
  constructor(
    private readonly spec: WaveSpec,
    private readonly spawner: Spawner,
    { tick, tickRate }: Clock,
  ) {
    const before = tick - 1;
    const dueAt = (place: number): number => spec.at + spec.over * (place / Math.max(1, this.size - 1));
    while (before > 0 && !this.allSent() && dueAt(this.sent) <= before / tickRate) this.sent++;
    if (this.sent === 0) this.sequence.goTo(0, before);
    else this.sequence.goTo(1, before - dueAt(this.sent - 1) * tickRate);
  }

  /** Returns whether there is more to come. */
  update(clock: Clock): boolean {
    const { spec, size } = this;
    const gap = spec.over / Math.max(1, size - 1);
    return this.sequence.run(
      [{ wait: spec.at }, { send: true, wait: gap, repeat: size, until: 'allSent' }],
      this,
      clock,
    );
  }

  send(): void {
    this.spawner.send(spawnOrder(this.spec)[this.sent++], this.spec.row);
  }

  allSent(): boolean {
    return this.sent >= this.size;
  }

  private get size(): number {
    let size = 0;
    for (const name in this.spec.zombies) size += this.spec.zombies[name];
    return size;
  }
}
