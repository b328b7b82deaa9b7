import { Countdown, ElementObj, GameElement, Sequence, centre, sin, type Box, type Painter } from 'tickwork';
import type { BossSpec } from '../config/Bosses.js';
import { Boss } from './Boss.js';
import type { Field } from './Field.js';
import { Hero } from './Hero.js';
import type { Words } from './words.js';

const TICKS_PER_BLAST = 9;

/** Where a boss is fought. It closes behind the heroes, lets the boss in, and shows it burning. */
export class Arena extends ElementObj<Words> {
  /** There once the heroes are inside, and still after it is destroyed. */
  boss: Boss | undefined = undefined;
  state: 'open' | 'fight' | 'burning' | 'cleared' = 'open';
  private readonly burning = new Countdown();
  private readonly sequence = new Sequence(this.burning);

  constructor(
    private readonly spec: BossSpec,
    { x, y, w, h }: Box,
    private readonly field: Field,
  ) {
    super(x, y, w, h);
  }

  override update(): void {
    const { world, boss } = this;
    const steps = [
      { until: 'heroesAreInside' },
      { letBossIn: true },
      { until: 'bossIsDown' },
      { become: 'burning', wait: this.field.rules.victoryTime },
      { become: 'cleared' },
    ] as const;
    this.sequence.run(steps, this, world);
    if (boss && this.state === 'burning' && world.tick % TICKS_PER_BLAST === 0) this.blast(boss);
  }

  heroesAreInside(): boolean {
    const heroes = this.world.elements.all(Hero);
    return heroes.length > 0 && heroes.every((hero) => hero.x >= this.x + this.field.rules.arenaEntry);
  }

  bossIsDown(): boolean {
    return !this.boss?.live;
  }

  letBossIn(): void {
    const { world, field, x, y, w, h } = this;
    this.boss = world.add(new Boss(this.spec, { x, y, w, h }, world.inputs.length, field), GameElement.BOSS);
    this.state = 'fight';
    field.gate = x;
  }

  become(state: Arena['state']): void {
    this.state = state;
  }

  private blast(boss: Boss): void {
    const { world } = this;
    const { random } = world;
    const { x, y } = centre(boss);
    world.emit('wrecked', { x: x + boss.w * random.float(-0.5, 0.5), y: y + boss.h * random.float(-0.5, 0.5) });
  }

  /** Draws the wreck, which shudders, darkens and sinks to the floor. */
  override showElement(g: Painter): void {
    const { boss } = this;
    if (!boss || boss.live) return;
    const progress = this.state === 'fight' ? 0 : this.burning.progress(this.world);
    const y = boss.bottom + (this.bottom - boss.bottom) * progress * progress;
    const style = { flipX: boss.facing < 0, frame: 0, tint: '#8a7480', rotate: 0.06 * boss.facing * progress };
    g.spriteAt(this.spec.sprite, boss.cx + 3 * sin(g.time * 60) * (1 - progress), y, style);
  }
}
