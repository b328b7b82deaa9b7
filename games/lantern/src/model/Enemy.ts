import {
  Sequence,
  ShapedElement,
  Stats,
  angleTo,
  atan2,
  centre,
  clamp,
  distance,
  drawLight,
  drawShape,
  lineOfSight,
} from 'tickwork';
import { polar, setDepth, sin, slide, towards, type Painter, type Point } from 'tickwork';
import type { Brood, EnemySpec, Volley } from '../config/Enemies.js';
import { isTall } from '../config/Tiles.js';
import type { Arena } from './Arena.js';
import { EnemyShot } from './EnemyShot.js';
import { DEGREE, TURN, around } from './geometry.js';
import type { Hero } from './Hero.js';
import { Layer, MOST_SHOTS, type Words } from './words.js';

/** Each enemy chooses its way once in so many ticks, and they take turns. */
const THINK_TICKS = 10;
const WAKING_TIME = 0.6;
const FLASH_TIME = 0.1;
/** How many times as far as usual the smallest enemies are knocked back. */
const MOST_PUSH = 2;

/** Any enemy, from a moth to the boss. It chases the nearest hero, and acts out the `pattern` in its config. */
export class Enemy extends ShapedElement<Words> {
  readonly maxHealth: number;
  health: number;
  /** The part of all damage that it ignores. */
  armour = 0;
  /** Its speed, under chill and the pace that its pattern sets. */
  readonly stats: Stats<EnemySpec>;
  /** Damage a second, until the time beside it. */
  burn = 0;
  burnsUntil = 0;
  hitAt = -1;
  /** What it is warning of in this tick, if anything: a rush of this length, or a blast of this radius. */
  warning: { kind: 'rush' | 'blast'; size: number; progress: number } | undefined = undefined;
  heading = 0;
  private readonly script: Sequence | undefined;
  private sprite: string;
  private posedAt = 0;
  private wakesAt = 0;
  private volleyAngle = 0;
  /** Its pattern has moved it, or held it still, in this tick. */
  private busy = false;
  private vx = 0;
  private vy = 0;
  private pushX = 0;
  private pushY = 0;

  constructor(
    readonly spec: EnemySpec,
    at: Point,
    private readonly arena: Arena,
  ) {
    super(spec.shape, at);
    this.health = this.maxHealth = spec.health.at(arena.danger) * arena.forParty('health');
    this.stats = new Stats(spec);
    this.sprite = spec.sprite;
    this.script = spec.pattern && new Sequence();
  }

  /** Until it has faded in, it neither moves nor hurts. */
  get awake(): boolean {
    return this.world.time >= this.wakesAt;
  }

  get burning(): boolean {
    return this.world.time < this.burnsUntil;
  }

  get chilled(): boolean {
    return this.stats.count('chill', this.world) > 0;
  }

  override start(): void {
    this.wakesAt = this.world.time + WAKING_TIME;
  }

  override update(): void {
    const { world, spec } = this;
    if (!this.awake) return;
    if (spec.pattern) {
      this.busy = false;
      this.warning = undefined;
      this.script?.run(spec.pattern, this, world);
      if (this.busy || !this.live) return;
    }
    if ((world.tick + this.id) % THINK_TICKS === 0) this.think();
    this.step(this.vx + this.pushX, this.vy + this.pushY);
    this.pushX *= 0.86;
    this.pushY *= 0.86;
  }

  /** Knocks it back from a place. Larger enemies move less. */
  push(from: Point, speed: number): void {
    if (this.spec.champion || speed === 0) return;
    const { x, y } = towards(from, this, speed * Math.min(MOST_PUSH, 18 / this.w));
    this.pushX = x;
    this.pushY = y;
  }

  override showElement(g: Painter): void {
    const { cx, cy, spec, world, sprite, burning } = this;
    const alpha = clamp(1 - (this.wakesAt - world.time) / WAKING_TIME, 0, 1);
    const hit = Math.max(0, 1 - (world.time - this.hitAt) / FLASH_TIME);
    const style = {
      alpha,
      scale: spec.scale * (0.5 + alpha / 2) * (spec.champion ? 1 : 1 + 0.2 * hit),
      flipX: Math.abs(this.heading) > TURN / 4,
      time: this.posedAt > 0 ? g.time - this.posedAt : g.time + this.id * 0.137,
    };
    setDepth(g, this.bottom, Layer.HERO);
    const tint = this.chilled ? '#8fd0ff' : burning ? '#ffb890' : '#fff';
    g.spriteAt(sprite, cx, cy, { ...style, tint, flash: spec.champion ? hit * 0.35 : hit });
    const light = Math.max(spec.light, spec.champion ? 110 : 0, burning ? 48 : 0);
    if (light > 0) drawLight(g, cx, cy, light, { colour: '#ffb080', intensity: 0.8, shadows: false });
    setDepth(g, 0, Layer.GLOW);
    g.spriteAt(`${sprite}-glow`, cx, cy, style);
    if (burning) g.spriteAt('fx/flame', cx, this.y, { time: style.time, scale: 0.7 });
    this.showWarning(g);
  }

  // The actions and conditions of a pattern.

  pose(sprite: string): void {
    this.sprite = sprite;
    this.posedAt = this.world.time;
  }

  phase(sprite: string): void {
    this.pose(sprite);
    this.armour = 1;
    for (const shot of this.world.elements.all(EnemyShot)) shot.die();
    this.world.emit('phase', centre(this));
  }

  pace(factor: number): void {
    this.stats.apply('pace', { multiply: { speed: factor } }, this.world);
  }

  guard(part: number): void {
    this.armour = part;
  }

  warn(size: number, progress = 1): void {
    // It stops tracking halfway, which leaves time to step aside.
    if (progress < 0.5) this.heading = angleTo(this, this.prey ?? this);
    this.warning = { kind: 'rush', size, progress };
    this.busy = true;
    if (progress === 1) this.threaten('charge');
  }

  rush(speed: number): void {
    const { x, y } = polar(this.heading, speed);
    this.step(x, y);
    this.busy = true;
  }

  swell(size: number, progress = 1): void {
    if (progress < 0.03) this.threaten('fuse');
    this.warning = { kind: 'blast', size, progress };
    this.busy = true;
  }

  explode({ radius, damage }: { radius: number; damage: number }): void {
    this.die();
    for (const hero of this.arena.party.standing) if (distance(this, hero) < radius) hero.hurt(damage, this.spec.name);
    this.arena.blast(centre(this), radius, 2 * this.maxHealth, this.spec.name);
  }

  shoot({ shot, count, arc, turn }: Volley): void {
    this.volleyAngle = turn === undefined ? angleTo(this, this.prey ?? this) : this.volleyAngle + turn * DEGREE;
    const gap = (arc * DEGREE) / (arc >= 360 ? count : Math.max(1, count - 1));
    for (let i = 0; i < count && this.world.elements.count(Layer.ENEMY_SHOT) < MOST_SHOTS; i++) {
      const angle = this.volleyAngle + (i - (count - 1) / 2) * gap;
      this.world.add(new EnemyShot(this.arena.shots.get(shot), this, angle, this.arena.tiles), Layer.ENEMY_SHOT);
    }
    this.threaten('spit');
  }

  summon({ kind, count }: Brood): void {
    for (let i = 0; i < count; i++) this.arena.spawnNear(kind, centre(this), this.w + count);
    this.world.emit('summoned', centre(this));
  }

  near(range: number): boolean {
    const { prey } = this;
    return prey !== undefined && distance(this, prey) < range && lineOfSight(this.arena.tiles, this, prey, isTall);
  }

  healthBelow(fraction: number): boolean {
    return this.health < fraction * this.maxHealth;
  }

  private get prey(): Hero | undefined {
    let nearest: Hero | undefined;
    for (const hero of this.arena.party.heroes)
      if (hero.health > 0 && (!nearest || distance(this, hero) < distance(this, nearest))) nearest = hero;
    return nearest;
  }

  private think(): void {
    const { prey, spec, world } = this;
    if (!prey) return;
    const open = spec.moves === 'drift' || lineOfSight(this.arena.tiles, this, prey, this.blocks);
    const goal = open ? prey : (this.arena.stepFrom(this) ?? prey);
    const weave = open ? spec.wobble * DEGREE * sin(world.time * 3 + this.id) : 0;
    const holdsOff = open && distance(this, prey) < spec.keepsOff;
    const speed = holdsOff ? 0 : this.stats.get('speed', world);
    const { x, y } = polar(angleTo(this, goal) + weave, 1);
    this.heading = atan2(y, x);
    this.vx = x * speed;
    this.vy = y * speed;
  }

  private get blocks(): typeof isTall | undefined {
    // A walker whom the crowd has pushed into a pit can wade out.
    return this.spec.moves === 'fly' || this.arena.tiles.at(centre(this))?.solid ? isTall : undefined;
  }

  private step(vx: number, vy: number): void {
    const { dt } = this.world;
    const { tiles } = this.arena;
    if (this.spec.moves !== 'drift') return void slide(this, vx * dt, vy * dt, { tiles, blocks: this.blocks });
    this.cx = clamp(this.cx + vx * dt, 64, tiles.w - 64);
    this.cy = clamp(this.cy + vy * dt, 64, tiles.h - 64);
  }

  private threaten(sound: string): void {
    this.world.emit('threatened', { ...centre(this), sound });
  }

  private showWarning(g: Painter): void {
    if (!this.warning) return;
    const { kind, size, progress } = this.warning;
    const style = { alpha: 0.12 + 0.25 * progress };
    if (kind === 'blast') {
      g.ellipse(around(centre(this), size), '#ff4a3c', { stroke: 2 });
      return g.ellipse(around(centre(this), size * progress), '#ff4a3c', style);
    }
    const { x, y } = polar(this.heading, size / 2);
    const lane = { x: this.cx + x, y: this.cy + y, width: size + this.w, height: this.w, angle: this.heading };
    drawShape(g, { type: 'capsule', ...lane }, '#ff4a3c', style);
  }
}
