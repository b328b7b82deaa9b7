import {
  Countdown,
  Sequence,
  Stage,
  hypot,
  injectable,
  polar,
  type Command,
  type Invariants,
  type Metrics,
} from 'tickwork';
import { Physics } from 'tickwork/physics';
import { Level } from '../config/Level.js';
import { Rules } from '../config/Rules.js';
import { Builder } from '../manager/Builder.js';
import { Breakable } from '../model/Breakable.js';
import { Hud } from '../model/Hud.js';
import { Keg } from '../model/Keg.js';
import { Raccoon } from '../model/Raccoon.js';
import { Shot } from '../model/Shot.js';
import type { Sling } from '../model/Sling.js';
import { Tally } from '../model/Tally.js';
import type { Words } from '../model/words.js';
import { Damage } from './Damage.js';

/** The collapse plays on for a while, and then the awards come one by one. */
const VICTORY = [
  { wait: 1.65 },
  { payForShot: true, wait: 0.35, until: 'noShotLeft' },
  { giveStar: true, wait: 0.35, until: 'starsGiven' },
  { wait: 0.35 },
] as const;
/** Below this speed, a body no longer keeps the player waiting. */
const STILL = 12;

/** One level: knock out every raccoon before the shots run out. */
@injectable()
export class Siege extends Stage<Words> {
  readonly sling: Sling;
  /** On a countdown, the wait after the last of each award is not cut short. */
  private readonly victory = new Sequence(new Countdown());
  private raccoonHealth = 0;
  private lastStirred = 0;

  constructor(
    private readonly level: Level,
    private readonly rules: Rules,
    private readonly physics: Physics,
    private readonly builder: Builder,
    private readonly damage: Damage,
    private readonly tally: Tally,
  ) {
    super();
    this.sling = builder.makeSling();
  }

  override start(): void {
    this.builder.build();
    this.world.add(this.sling, 'BOSS');
    this.world.add(new Hud(this.level, this.tally, this.sling), 'UI');
    this.raccoonHealth = this.healthLeft();
  }

  override update(): void {
    for (const shot of this.world.elements.all(Shot)) shot.rememberVelocity();
    this.physics.step(this.rules.physics);
    this.damage.fromKnocks();
    this.damage.fromBlasts();
    this.damage.fromFalls();
    this.judge();
  }

  private judge(): void {
    const { world, sling } = this;
    if (world.elements.count(Raccoon) === 0) {
      sling.closed = true;
      if (!this.victory.run(VICTORY, this, world)) this.win();
    } else if (sling.queue.length === 0 && this.settled()) {
      world.emit('taunted');
      this.lose('The raccoons kept the harvest');
    }
  }

  /** Whether the last shot can do no more. Something may swing or spin for ever, so the wait has a limit. */
  private settled(): boolean {
    const { elements, time } = this.world;
    const stirring =
      elements.count(Shot) > 0 ||
      elements.all(Keg).some(({ lit }) => lit) ||
      elements.all(Breakable).some(({ vx, vy }) => hypot(vx, vy) > STILL);
    if (stirring) this.lastStirred = time;
    return time > this.lastStirred + 0.6 || time > this.sling.readyAt + this.rules.settleTime;
  }

  // The actions and conditions of the victory.

  payForShot(): void {
    const points = this.rules.spareShotPoints;
    const [{ x, y }] = this.sling.queue.splice(0, 1);
    this.tally.score += points;
    this.world.emit('spared', { x, y, points });
  }

  noShotLeft(): boolean {
    return this.sling.queue.length === 0;
  }

  giveStar(): void {
    this.world.emit('starred', { star: this.tally.starTimes.push(this.world.time) });
  }

  starsGiven(): boolean {
    return this.tally.starTimes.length >= this.tally.starsFor(this.sling.used);
  }

  private healthLeft(): number {
    return this.world.elements.all(Raccoon).reduce((sum, { health }) => sum + health, 0);
  }

  override metrics(): Metrics {
    const { tally, sling } = this;
    const progress = Math.max(0, 1 - this.healthLeft() / this.raccoonHealth);
    return { score: tally.score, stars: tally.starTimes.length, shots: sling.used, progress };
  }

  /** A fan of shots, each as a gamepad gives it; in flight, the tap. */
  override legalCommands(): Command<Words>[] {
    if (this.sling.steerable) return [{ pressed: ['fire'] }];
    if (!this.sling.ready) return [];
    const commands: Command<Words>[] = [];
    for (let degrees = 0; degrees <= 72; degrees += 3)
      for (const power of [0.7, 0.8, 0.9, 1])
        commands.push({ pressed: ['fire'], sticks: { pull: polar((-degrees * Math.PI) / 180, -power) } });
    return commands;
  }

  override invariants(): Invariants {
    return { 'stars come only when no raccoon is left': this.tally.starTimes.length === 0 || this.healthLeft() === 0 };
  }
}
