import { Countdown, ElementObj, Flash, lerp, Stats, type Painter } from 'tickwork';
import type { ZombieSpec } from '../config/Zombies.js';
import type { Garden } from './Garden.js';
import { boxOf, DOOR_X, ENTRY_X, groundY } from './grid.js';
import type { Lane } from './Lane.js';
import { Layer } from './Layer.js';
import { showZombie } from './looks/showZombie.js';
import type { Plant } from './Plant.js';
import { Debris, Remains } from './Remains.js';
import { Troupe } from './Troupe.js';
import type { Award, Fate, Harm, Words } from './words.js';

const SIZE = { w: 38, h: 90 };

/** A zombie. It walks to the house along its row, and eats what is in its way. Its left edge is its mouth. */
export class Zombie extends ElementObj<Words> {
  health: number;
  armour: number;
  readonly fullArmour: number;
  activity: 'walking' | 'eating' | 'vaulting' | 'calling' = 'walking';
  hasPole: boolean;
  hypnotised = false;
  award: Award | undefined = undefined;
  /** Bites so far at its present target, with the fraction of the next. */
  chewed = 0;
  /** Pixels walked, which move its legs. */
  walked = 0;
  /** The jump under way, with the fraction of it that is done. */
  readonly jump = { from: 0, to: 0, done: 0 };
  /** Its `pace` is how fast time passes for it. */
  readonly stats = new Stats({ pace: 1 });
  readonly frozen = new Countdown();
  readonly flinching = new Flash();
  /** Runs while a summoned zombie climbs out of the ground. */
  readonly rising = new Countdown();
  troupe: Troupe | undefined;
  private readonly blown = new Countdown();
  private blownAt = 0;

  constructor(
    readonly spec: ZombieSpec,
    readonly garden: Garden,
    readonly lane: Lane,
    x = ENTRY_X,
    toughness = 1,
  ) {
    super(x, groundY(lane.row) - SIZE.h, SIZE.w, SIZE.h);
    this.health = spec.health * toughness * garden.balance.zombieHealth;
    this.armour = this.fullArmour = (spec.armour?.health ?? 0) * toughness * garden.balance.zombieHealth;
    this.hasPole = spec.vaults !== undefined;
    this.troupe = spec.summons && new Troupe(spec.summons);
  }

  get hostile(): boolean {
    return this.live && !this.hypnotised;
  }

  /** The damage that would kill it. */
  get strength(): number {
    return Math.max(0, this.health) + this.armour;
  }

  /** What an event reports of some damage that it is about to take. Overkill is left out. */
  harm(damage: number, by: string): Harm {
    return { victim: this.spec.name, by, damage: Math.min(damage, this.strength) };
  }

  get slowed(): boolean {
    return this.stats.count('chill', this.world) > 0;
  }

  get airborne(): boolean {
    return this.activity === 'vaulting';
  }

  /** What losing its armour has multiplied its pace by. */
  get rage(): number {
    return this.armour === 0 && this.fullArmour > 0 ? (this.spec.armour?.enrages ?? 1) : 1;
  }

  /** Pixels a second, when nothing slows it. */
  get speed(): number {
    const { vaults, speed } = this.spec;
    return (this.hasPole && vaults ? vaults.speed : speed) * this.garden.balance.zombieSpeed * this.rage;
  }

  override start(): void {
    this.lane.zombies = [...this.lane.zombies, this];
    this.garden.tally.zombiesSpawned++;
  }

  override update(): void {
    const { world } = this;
    if (this.blown.running(world)) return this.slide();
    if (this.frozen.running(world) || this.rising.running(world)) return;
    const time = world.dt * this.stats.get('pace', world);
    if (this.airborne) return this.fly(time);
    if (this.troupe?.update(this)) {
      this.activity = 'calling';
      return;
    }
    // It looks for its target in every tick, so it walks on as soon as that is gone.
    const plant = this.hypnotised ? undefined : this.lane.blockerAt(this.x);
    const target = plant ?? this.opponent();
    if (plant && this.hasPole) this.vault(plant);
    else if (target) this.eat(target, time);
    else this.walk(time);
  }

  override end(): void {
    this.lane.remove(this);
  }

  /** Armour takes damage first, and what it cannot take goes through. `by` names the cause, such as a kind of plant. */
  hurt(damage: number, by: string, fate: Fate = 'felled'): void {
    if (!this.live || damage === 0) return;
    const absorbed = Math.min(this.armour, damage);
    this.armour -= absorbed;
    this.health -= damage - absorbed;
    this.flinching.start(this.world);
    if (absorbed > 0 && this.armour === 0) {
      if (this.spec.armour) this.world.add(new Debris(this.spec.armour.picture, this), Layer.LAWN);
      this.world.emit('armourLost', { x: this.cx, y: this.y, enraged: this.rage > 1 && this.health > 0 });
    }
    if (this.health <= 0) this.kill(by, fate);
  }

  bitten(damage: number, eater: Zombie): void {
    this.hurt(damage, eater.spec.name);
  }

  kill(by: string, fate: Fate): void {
    if (!this.live) return;
    const where = { x: this.cx, y: this.cy };
    if (this.hostile) this.garden.tally.zombiesKilled++;
    this.die();
    this.world.emit('zombieDied', { ...where, kind: this.spec.name, by, fate });
    if (fate !== 'swallowed') this.world.add(new Remains(this, fate), Layer.LAWN);
    if (this.award) this.garden.grant(this.award, where);
  }

  /** Of two chills, the stronger counts, for as long as the longer lasts. */
  slow(to: number, seconds: number): void {
    const { stats, world } = this;
    const pace = Math.min(to, stats.get('pace', world));
    stats.apply('chill', { multiply: { pace }, lasts: Math.max(seconds, stats.left('chill', world)) }, world);
  }

  freeze(seconds: number): void {
    if (seconds > this.frozen.left(this.world)) this.frozen.start(seconds, this.world);
  }

  blowBack(distance: number, speed: number): void {
    this.blown.start(distance / speed, this.world);
    this.blownAt = speed;
    this.activity = 'walking';
  }

  /** Turns it against the others. It counts as killed, since it threatens the house no more. */
  hypnotise(): void {
    this.hypnotised = true;
    this.troupe = undefined;
    this.lane.remove(this);
    this.lane.allies = [...this.lane.allies, this];
    this.garden.tally.zombiesKilled++;
    this.world.emit('hypnotised', { x: this.cx, y: this.y, kind: this.spec.name });
  }

  /** A zombie of this one's making, in any row. */
  summon(spec: ZombieSpec, lane: Lane, x: number): Zombie {
    return this.world.add(new Zombie(spec, this.garden, lane, x), Layer.LAWN);
  }

  private opponent(): Zombie | undefined {
    const others = this.hypnotised ? this.lane.zombies : this.lane.allies;
    return others.length > 0 ? others.find((other) => !other.airborne && this.pk(other)) : undefined;
  }

  private walk(time: number): void {
    const step = this.speed * time;
    this.activity = 'walking';
    this.chewed = 0;
    this.walked += step;
    this.x += this.hypnotised ? step : -step;
    if (this.hypnotised && this.x > ENTRY_X) this.die();
    else if (this.x <= DOOR_X && !this.hypnotised) {
      this.garden.tally.livesLost++;
      this.world.emit('gotIn', { x: this.x, y: this.cy, kind: this.spec.name });
      this.die();
    }
  }

  private eat(target: Plant | Zombie, time: number): void {
    const before = Math.floor(this.chewed);
    this.activity = 'eating';
    this.chewed += (time * this.rage) / this.spec.biteEvery;
    const bites = Math.floor(this.chewed) - before;
    if (bites === 0) return;
    const damage = bites * this.spec.bite;
    this.world.emit('bite', { x: this.x, y: this.cy, victim: target.spec.name, by: this.spec.name, damage });
    target.bitten(damage, this);
  }

  private vault(plant: Plant): void {
    this.activity = 'vaulting';
    this.hasPole = false;
    Object.assign(this.jump, { from: this.x, to: boxOf(plant.cell).x - this.w / 4, done: 0 });
    this.world.emit('vaulted');
  }

  private fly(time: number): void {
    const { jump } = this;
    jump.done = Math.min(1, jump.done + time / (this.spec.vaults?.takes ?? time));
    this.x = lerp(jump.from, jump.to, jump.done);
    if (jump.done === 1) this.activity = 'walking';
  }

  private slide(): void {
    this.x = Math.min(ENTRY_X, this.x + this.blownAt * this.world.dt);
  }

  override showElement(g: Painter): void {
    showZombie(g, this);
  }
}
