import { Countdown, Sequence, Timer, centre, sin, type Box, type Painter } from 'tickwork';
import type { BossSpec, PhaseSpec } from '../config/Bosses.js';
import type { Field } from './Field.js';
import { Gift } from './Gift.js';
import { Hero } from './Hero.js';
import type { Player } from './Player.js';
import { Soldier } from './Soldier.js';
import { Target } from './Target.js';
import { Volley } from './Volley.js';

/** The machine at a level's end. It paces its arena, and changes its attacks as its health runs down. */
export class Boss extends Target {
  override readonly soft = false;
  readonly fullHealth: number;
  /** Counts from 0. */
  phaseNumber = 0;
  /** Its speed to the right in this tick. */
  vx = 0;
  /** It holds its fire until it is all inside the arena. */
  entering = true;
  private heading = -1;
  private volley: Volley | undefined = undefined;
  private readonly pattern = new Sequence(new Countdown());
  private readonly guards = new Timer();

  constructor(
    readonly spec: BossSpec,
    private readonly arena: Box,
    players: number,
    private readonly field: Field,
  ) {
    const feet = { x: arena.x + arena.w + spec.width, y: arena.y + arena.h - spec.altitude };
    super(feet, spec, Math.round(spec.health * (1 + spec.perPlayer * (players - 1))));
    this.fullHealth = this.health;
  }

  private get phase(): PhaseSpec {
    return this.spec.phases[Math.min(this.phaseNumber, this.spec.phases.length - 1)];
  }

  get kind(): string {
    return this.spec.name;
  }

  override start(): void {
    this.world.emit('bossComing');
  }

  override update(): void {
    const { world } = this;
    this.followHealth();
    this.pace();
    const hero = world.elements.nearest(Hero, this);
    if (this.entering || !hero) return;
    this.attack(hero);
    if (this.guards.due(this.phase.guardEvery, world) > 0) this.callGuard();
  }

  protected override defeated(player: Player, weapon: string): void {
    this.reward(player, weapon, this.spec.score);
    this.world.emit('bossDown');
  }

  private followHealth(): void {
    const { world, arena, field } = this;
    const next = this.spec.phases.at(this.phaseNumber + 1);
    if (!next || this.health > next.from * this.fullHealth) return;
    this.phaseNumber++;
    this.guards.reset();
    this.callGuard();
    world.emit('wrecked', centre(this));
    if (next.gift) Gift.toss(world, field, field.gifts.get(next.gift), { x: arena.x + arena.w / 3, y: arena.y });
  }

  private pace(): void {
    const { spec, arena } = this;
    const rightEnd = arena.x + arena.w;
    if (this.right <= rightEnd) this.entering = false;
    if (this.right >= rightEnd) this.heading = -1;
    else if (this.x <= rightEnd - arena.w * spec.roam) this.heading = 1;
    const braced = this.volley && spec.altitude === 0;
    this.vx = this.heading * (this.entering ? spec.entrySpeed : braced ? 0 : this.phase.speed);
    this.x += this.vx * this.world.dt;
  }

  private attack(hero: Hero): void {
    if (this.volley?.update(hero)) return;
    this.volley = undefined;
    if (hero.right < this.x || hero.x > this.right) this.face(hero);
    const steps = [
      { openFire: true },
      { repeat: 'forever', steps: [{ until: 'volleyIsOver' }, { wait: this.phase.rest }, { openFire: true }] },
    ] as const;
    this.pattern.run(steps, this, this.world);
  }

  volleyIsOver(): boolean {
    return !this.volley;
  }

  openFire(): void {
    const { world, field, phase } = this;
    this.volley = new Volley(field.attacks.get(world.random.pick(phase.attacks)), this, field);
  }

  private callGuard(): void {
    const { guard } = this.phase;
    if (guard) Soldier.runIn(this.world, this.field, this.field.soldiers.get(guard), -1);
  }

  override showElement(g: Painter): void {
    const flies = this.spec.altitude > 0;
    const y = this.bottom + (flies ? 4 * sin(g.time * 3) : 0);
    // Tracks and legs turn with the distance covered, so they stand still and go backwards as it does.
    const time = flies ? g.time : Math.abs(this.arena.w * 4 + this.facing * (this.x - this.arena.x)) / 70;
    const tint = this.phaseNumber > 0 && this.phaseNumber === this.spec.phases.length - 1 ? '#ffc4b8' : '#fff';
    const rotate = flies ? this.vx / 1500 : 0;
    g.spriteAt(this.spec.sprite, this.cx, y, { flipX: this.facing < 0, flash: this.flash / 2, time, tint, rotate });
    for (let puff = 0; puff < this.phaseNumber * 4; puff++) {
      const age = (g.time + puff * 0.37) % 1;
      const x = this.x + (this.w * (1 + (puff % 4))) / 5 + age * 14;
      g.spriteAt('effect/smoke', x, this.y + 20 - age * 60, { time: age * 0.37, scale: 1 + age, tint: '#665c70' });
    }
    this.volley?.show(g);
  }
}
