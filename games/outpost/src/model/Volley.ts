import { Countdown, GameElement, Sequence, atan2, clamp, hypot, type Painter, type Point } from 'tickwork';
import type { AttackSpec } from '../config/Attacks.js';
import type { ShotSpec } from '../config/Shots.js';
import type { Actor } from './Actor.js';
import { DEGREE, launch } from './angles.js';
import { EnemyShot } from './EnemyShot.js';
import type { Field } from './Field.js';
import type { Hero } from './Hero.js';

/** One attack by a soldier, a bomber or a boss: a warning, then so many shots. */
export class Volley {
  /** True until the first shot. */
  aiming = true;
  /** Runs during the warning, and after each shot. */
  readonly pause = new Countdown();
  private readonly sequence = new Sequence(this.pause);

  constructor(
    readonly spec: AttackSpec,
    private readonly gunner: Actor,
    private readonly field: Field,
  ) {
    this.pause.start(spec.windUp, gunner.world);
  }

  get muzzle(): Point {
    const { cx, bottom, facing } = this.gunner;
    return { x: cx + facing * this.spec.forward, y: bottom - this.spec.height };
  }

  /** Fires when a shot is due. It returns false once the volley is over. */
  update(hero: Hero): boolean {
    const { count, every } = this.spec;
    // A step for each shot, so that a live edit can add shots to a volley that is over.
    const step = { fireAt: hero, wait: every };
    return this.sequence.run(Array<typeof step>(count).fill(step), this, this.gunner.world);
  }

  fireAt(hero: Hero): void {
    const { world } = this.gunner;
    this.aiming = false;
    const shot = this.field.shots.get(this.spec.shot);
    const aimed = this.aim(shot, hero);
    const stray = world.random.float(-this.spec.spread, this.spec.spread) * DEGREE;
    const velocity = launch(hypot(aimed.x, aimed.y), 1, atan2(aimed.y, aimed.x) + stray);
    world.add(new EnemyShot(shot, this.muzzle, velocity, this.field), GameElement.ENEMYFILE);
    world.emit('fired', { kind: shot.name, sound: shot.sound });
  }

  /** Draws the warning: a glint that grows at the muzzle. */
  show(g: Painter): void {
    if (!this.aiming) return;
    const { x, y } = this.muzzle;
    const progress = this.pause.progress(this.gunner.world);
    g.spriteAt('effect/glint', x, y, { scale: (0.3 + progress) * (0.5 + this.gunner.w / 200), rotate: progress * 3 });
  }

  private aim({ speed, gravity }: ShotSpec, hero: Hero): Point {
    const { aim, tilt, height } = this.spec;
    const { muzzle } = this;
    const { facing } = this.gunner;
    const across = hero.cx - muzzle.x;
    if (aim === 'lob') {
      // It goes up at the shot's speed, and sideways just fast enough to come down on the hero.
      const landingSpeed = Math.sqrt(Math.max(0, speed * speed + 2 * gravity * (hero.bottom - muzzle.y)));
      return { x: (across * gravity) / Math.max(1, speed + landingSpeed), y: -speed };
    }
    if (aim === 'ahead') return launch(speed, facing, 0);
    // It aims as if the hero stood upright, and no higher than its own muzzle, which leaves room to duck or to jump.
    const rules = this.field.hero;
    const drop = hero.bottom - Math.min(height, rules.height * rules.gunHeight) - muzzle.y;
    return launch(speed, facing, clamp(atan2(drop, across * facing), -tilt * DEGREE, tilt * DEGREE));
  }
}
