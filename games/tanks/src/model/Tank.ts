import { angleOf, approachAngle, centre, clamp, Countdown, GameElement, slide, stepOf } from 'tickwork';
import type { Box, Direction, Point, Slid } from 'tickwork';
import { BLOCK, FIELD } from '../config/field.js';
import type { GunSpec } from '../config/gun.js';
import type { Crew } from './Crew.js';
import type { Field } from './Field.js';
import { Shell } from './Shell.js';
import { Target } from './Target.js';
import type { ShellKind } from './words.js';

const TURN = 2 * Math.PI;
/** The length of the track mark's picture. */
const TRACK_LENGTH = 8;

/** What all tanks share: driving among tiles and other tanks, and a gun. */
export abstract class Tank extends Target {
  /** The angle of the hull as it is drawn, which swings after `facing`. */
  heading: number;
  /** The angle of the barrel. */
  barrel: number;
  /** Pixels driven. The treads roll by it. */
  mileage = 0;
  /** The game time of the last shot. */
  firedAt = -Infinity;
  protected readonly reloading = new Countdown();

  /** `place` is the corner of the block that the tank starts in the middle of. */
  constructor(
    readonly field: Field,
    place: Point,
    size: number,
    public facing: Direction,
  ) {
    const inset = (BLOCK - size) / 2;
    super(clamp(place.x + inset, 0, FIELD.w - size), clamp(place.y + inset, 0, FIELD.h - size), size, size);
    this.heading = this.barrel = angleOf(facing);
  }

  get loaded(): boolean {
    return !this.reloading.running(this.world);
  }

  override start(): void {
    this.field.clear(this);
  }

  /** The tank's box, a little further on. */
  ahead(direction: Direction): Box {
    const step = stepOf(direction);
    return { x: this.x + 2 * step.x, y: this.y + 2 * step.y, w: this.w, h: this.h };
  }

  protected drive(direction: Direction, speed: number): Slid {
    const { world, field } = this;
    const step = stepOf(direction);
    const length = speed * world.dt;
    const { slip } = field.rules.driving;
    const solids = world.elements.all(Target);
    const slid = slide(this, step.x * length, step.y * length, { tiles: field.tiles, solids, slip });
    this.facing = direction;
    if (!slid.stuck) this.roll(length);
    return slid;
  }

  /** Swings the hull the short way round towards where the tank faces. */
  protected turnHull(): void {
    const most = (Math.PI * this.world.dt) / this.field.rules.driving.turnTime;
    this.heading = approachAngle(this.heading, angleOf(this.facing), most);
  }

  /** Fires along the barrel. Several shells fan out evenly, and a whole ring has one along the barrel. */
  protected shoot(gun: GunSpec, kind: ShellKind, crew?: Crew): void {
    const { world } = this;
    const middle = gun.shells * gun.spread >= 360 ? 0 : (gun.shells - 1) / 2;
    for (let n = 0; n < gun.shells; n++) {
      const angle = this.barrel + ((n - middle) * gun.spread * TURN) / 360;
      const shell = new Shell(this.field, gun, kind, this, angle, crew);
      world.add(shell, this.hostile ? GameElement.ENEMYFILE : GameElement.PLAYFILE);
    }
    this.firedAt = world.time;
    world.emit('fired', { ...centre(this), kind });
  }

  private roll(length: number): void {
    const marks = Math.floor(this.mileage / TRACK_LENGTH);
    this.mileage += length;
    if (Math.floor(this.mileage / TRACK_LENGTH) === marks) return;
    this.world.emit('rolled', { x: this.cx, y: this.cy, angle: this.heading, size: this.w });
  }
}
