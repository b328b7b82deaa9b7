import { Countdown, GameElement, Platformer, StateMachine, groundBelow, lineOfSight } from 'tickwork';
import type { Painter, Point, World } from 'tickwork';
import type { SoldierSpec } from '../config/Soldiers.js';
import type { Field } from './Field.js';
import { Hero } from './Hero.js';
import type { Player } from './Player.js';
import { Target } from './Target.js';
import { Volley } from './Volley.js';
import type { Words } from './words.js';

/** Patrols until it notices a hero, then closes in and attacks. */
export class Soldier extends Target {
  readonly mood = new StateMachine<'patrol' | 'notice' | 'chase'>('patrol');
  readonly legs: Platformer;
  volley: Volley | undefined = undefined;
  private readonly reloading = new Countdown();
  private post: number;
  /** The fraction of its kind's range that this one fights from, so that a squad does not stand on one spot. */
  private standOff = 1;

  constructor(
    readonly spec: SoldierSpec,
    feet: Point,
    private readonly patrolRange: number,
    private readonly field: Field,
  ) {
    super(feet, spec, spec.health);
    this.post = feet.x;
    this.legs = new Platformer({ gravity: field.rules.gravity, jumpHeight: spec.jumpHeight });
  }

  /** Sends one running in from the screen's left (-1) or right (1) edge, if there is ground there. */
  static runIn(world: World<Words>, field: Field, spec: SoldierSpec, side: number): boolean {
    const { camera } = world;
    const feet = field.footingAt(camera.x + camera.w / 2 + (side * (camera.w + spec.width)) / 2);
    if (feet) world.add(new Soldier(spec, feet, 0, field), GameElement.ENEMY).mood.go('chase');
    return feet !== undefined;
  }

  get kind(): string {
    return this.spec.name;
  }

  override start(): void {
    this.standOff -= this.world.random.float(0, this.spec.jitter);
  }

  override update(): void {
    const { world, field } = this;
    if (!world.camera.sees(this, field.rules.wakeDistance)) return;
    const hero = world.elements.nearest(Hero, this);
    this.walk(hero ? this.decide(hero) : 0);
    if (field.isBelowLevel(this.y)) this.die();
  }

  override hurt(damage: number, player: Player, weapon: string): void {
    super.hurt(damage, player, weapon);
    if (this.live && this.mood.is('patrol')) this.notice();
  }

  protected override defeated(player: Player, weapon: string): void {
    this.reward(player, weapon, this.spec.score);
    this.world.emit('soldierDown', { ...this.feet, sprite: `soldier/${this.spec.look}/down`, facing: this.facing });
  }

  /** Returns the speed at which to walk. */
  private decide(hero: Hero): number {
    switch (this.mood.step()) {
      case 'patrol':
        if (this.senses(hero)) this.notice();
        return this.patrol();
      case 'notice':
        this.face(hero);
        if (this.mood.time(this.world) >= this.spec.noticeTime) this.mood.go('chase');
        return 0;
      case 'chase':
        return this.chase(hero);
    }
  }

  private senses(hero: Hero): boolean {
    const ahead = (hero.cx - this.cx) * this.facing;
    const range = ahead > 0 && !hero.crouching ? this.spec.sight : this.spec.hearing;
    return Math.abs(ahead) <= range && this.canSee(hero);
  }

  /** Nobody is noticed, or shot at, from off the screen. */
  private canSee(hero: Hero): boolean {
    return this.world.camera.sees(this, -this.w) && lineOfSight(this.field.tiles, { x: this.cx, y: this.y }, hero);
  }

  private notice(): void {
    this.mood.go('notice');
    this.world.emit('noticed');
  }

  private patrol(): number {
    if (this.patrolRange === 0) return 0;
    const tooFar = (this.cx - this.post) * this.facing > this.patrolRange;
    if (tooFar || this.legs.wall !== 0 || !this.hasGroundAhead(this.h)) this.facing = -this.facing;
    return this.spec.walkSpeed;
  }

  private chase(hero: Hero): number {
    const { spec, world } = this;
    if (this.volley) {
      if (this.volley.update(hero)) return 0;
      this.volley = undefined;
      this.reloading.start(spec.reload * (1 + world.random.float(-spec.jitter, spec.jitter)), world);
    }
    this.face(hero);
    const gap = Math.abs(hero.cx - this.cx);
    if (gap > spec.chaseRange) {
      this.post = this.cx;
      this.mood.go('patrol');
    }
    const inRange =
      gap <= Math.max(this.w, spec.range * this.standOff) && Math.abs(hero.bottom - this.bottom) <= spec.range;
    if (!inRange || !this.canSee(hero)) return gap > this.w ? spec.runSpeed : 0;
    if (!this.reloading.running(world)) this.volley = new Volley(this.field.attacks.get(spec.attack), this, this.field);
    return 0;
  }

  private walk(speed: number): void {
    const { legs, field, spec } = this;
    const leaps = spec.jumpHeight > 0 && this.mood.is('chase');
    legs.vx = speed > 0 && this.hasGroundAhead(leaps ? Infinity : this.h) ? speed * this.facing : 0;
    legs.move(this, { jump: leaps && legs.wall !== 0 }, { tiles: field.tiles }, this.world.dt);
  }

  private hasGroundAhead(deepestDrop: number): boolean {
    const x = this.cx + (this.facing * this.w) / 2;
    return groundBelow(this.field.tiles, x, this.cy, this.h / 2 + deepestDrop) < Infinity;
  }

  override showElement(g: Painter): void {
    const { volley, world } = this;
    const moving = this.mood.is('patrol') ? 'walk' : 'run';
    const pose = volley ? (volley.aiming ? 'aim' : 'attack') : this.legs.vx === 0 ? 'stand' : moving;
    const time = volley ? volley.spec.every - volley.pause.left(world) : g.time + this.id / 7;
    const style = { flipX: this.facing < 0, flash: this.flash, time: Math.max(0, time) };
    g.spriteAt(`soldier/${this.spec.look}/${pose}`, this.cx, this.field.drawnFeetOf(this), style);
    volley?.show(g);
    if (this.mood.is('notice')) g.spriteAt('effect/alert', this.cx, this.y - 18);
  }
}
