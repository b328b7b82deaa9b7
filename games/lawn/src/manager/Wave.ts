import { Sequence, type Clock } from 'tickwork';
import type { WaveSpec } from '../config/Level.js';
import { spawnOrder } from '../model/schedule.js';
import type { Spawner } from './Spawner.js';

/** A wave that is under way. Waves may overlap, so each has a sequence of its own. */
export class Wave {
  private readonly sequence = new Sequence();
  private readonly at: number;
  private readonly over: number;
  private readonly size: number;
  private sent = 0;

  /** After a live edit, a wave is made anew. It then leaves out the zombies that would have come already. */
  constructor(
    private readonly spec: WaveSpec,
    private readonly spawner: Spawner,
    { tick, tickRate }: Clock,
  ) {
    this.at = spec.at;
    this.over = spec.over;
    this.size = sizeOf(spec);
    const before = tick - 1;
    const dueAt = (place: number): number => spec.at + spec.over * (place / Math.max(1, this.size - 1));
    while (before > 0 && !this.allSent() && dueAt(this.sent) <= before / tickRate) this.sent++;
    if (this.sent === 0) this.sequence.goTo(0, before);
    else this.sequence.goTo(1, before - dueAt(this.sent - 1) * tickRate);
  }

  /** Whether a live edit has changed its times. */
  get retimed(): boolean {
    const { spec } = this;
    return spec.at !== this.at || spec.over !== this.over || sizeOf(spec) !== this.size;
  }

  update(clock: Clock): void {
    const { at, over, size } = this;
    const gap = over / Math.max(1, size - 1);
    this.sequence.run([{ wait: at }, { send: true, wait: gap, repeat: size, until: 'allSent' }], this, clock);
  }

  send(): void {
    this.spawner.send(spawnOrder(this.spec)[this.sent++], this.spec.row);
  }

  allSent(): boolean {
    return this.sent >= this.size;
  }
}

function sizeOf({ zombies }: WaveSpec): number {
  let size = 0;
  for (const name in zombies) size += zombies[name];
  return size;
}
