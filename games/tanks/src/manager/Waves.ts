import { clamp, Countdown, GameElement, injectable, Sequence, World } from 'tickwork';
import { Balance } from '../config/Balance.js';
import { Bosses, Enemies, type BossSpec, type EnemySpec } from '../config/Enemies.js';
import { Level, Setup } from '../config/Level.js';
import type { WaveSpec } from '../config/waves.js';
import { Arrival } from '../model/Arrival.js';
import { Banner } from '../model/Banner.js';
import { EnemyTank } from '../model/EnemyTank.js';
import type { Progress } from '../model/Panel.js';
import type { Words } from '../model/words.js';
import { Battlefield } from './Battlefield.js';

/** Sends in the level's waves. Each begins when the one before is destroyed. */
@injectable()
export class Waves implements Progress {
  /** The present wave, counted from 1. */
  number = 0;
  /** Whether the last wave is destroyed. */
  beaten = false;
  private queue: (EnemySpec | BossSpec)[] = [];
  private sent = 0;
  private readonly sequence = new Sequence(new Countdown());

  constructor(
    private readonly balance: Balance,
    private readonly level: Level,
    private readonly setup: Setup,
    private readonly enemies: Enemies,
    private readonly bosses: Bosses,
    private readonly battlefield: Battlefield,
    private readonly world: World<Words>,
  ) {}

  get total(): number {
    return this.list.length;
  }

  get left(): number {
    return this.queue.length + this.onField;
  }

  /** From 0 to 1. Waves count equally, and within one each enemy counts by the fraction of its health that is gone. */
  get progress(): number {
    const { elements } = this.world;
    const wave = this.list[Math.min(this.number, this.total) - 1];
    const size = Object.values(wave.enemies).reduce((sum, count) => sum + count, wave.boss === undefined ? 0 : 1);
    const left = elements
      .all(EnemyTank)
      .reduce((sum, enemy) => sum + enemy.condition, this.queue.length + elements.count(Arrival));
    return clamp((this.number - left / Math.max(1, size)) / this.total, 0, 1);
  }

  private get list(): readonly WaveSpec[] {
    return this.level.waves ?? this.balance.defaults.waves;
  }

  private get onField(): number {
    return this.world.elements.count(EnemyTank) + this.world.elements.count(Arrival);
  }

  private get atOnce(): number {
    const { atOnce } = this.list[Math.min(this.number, this.total) - 1];
    return atOnce + (this.setup.players - 1) * this.balance.waves.extraForPartner;
  }

  start(): void {
    this.play();
  }

  update(): void {
    this.beaten = !this.play();
    for (const arrival of this.world.elements.all(Arrival)) arrival.deliver();
  }

  /** Returns whether there is more to come. */
  private play(): boolean {
    const { world } = this;
    const { pause, gap } = this.balance.waves;
    const wave = [
      { until: 'fieldIsClear' },
      // A wave is announced at least a tick before its first tank.
      { beginWave: true, wait: Math.max(pause, world.dt) },
      { until: 'allSent', steps: [{ until: 'hasRoom' }, { sendNext: true, wait: gap }] },
    ] as const;
    return this.sequence.run([{ until: 'allDestroyed', steps: wave }], this, world);
  }

  // The conditions and actions of the steps.

  fieldIsClear(): boolean {
    return this.onField === 0;
  }

  hasRoom(): boolean {
    return this.onField < this.atOnce;
  }

  allSent(): boolean {
    return this.queue.length === 0;
  }

  allDestroyed(): boolean {
    return this.number >= this.total && this.left === 0;
  }

  beginWave(): void {
    const { world } = this;
    const wave = this.list[this.number];
    const boss = wave.boss === undefined ? undefined : this.bosses.get(wave.boss);
    const names = Object.keys(wave.enemies).sort();
    const troops = names.flatMap((name) => Array.from({ length: wave.enemies[name] }, () => this.enemies.get(name)));
    this.queue = [...(boss ? [boss] : []), ...world.random.shuffled(troops)];
    this.number++;
    world.add(this.bannerFor(boss), GameElement.UI);
    world.emit('wave', { number: this.number, boss: boss !== undefined });
  }

  /** Enemies take the entries in turn. */
  sendNext(): void {
    const { battlefield, world } = this;
    const [spec] = this.queue.splice(0, 1);
    const entries = battlefield.entries();
    world.add(new Arrival(battlefield.field, spec, entries[this.sent++ % entries.length]), GameElement.ITEM);
  }

  private bannerFor(boss: BossSpec | undefined): Banner {
    if (boss) return new Banner(boss.title, 'is coming for you');
    if (this.number === 1) return new Banner(this.level.title ?? 'To battle', 'Defend the base');
    return new Banner(this.number === this.total ? 'Last wave' : `Wave ${this.number}`, `${this.queue.length} tanks`);
  }
}
