import { approach, clamp, Countdown, ElementObj, sin, tween, type Painter, type Point } from 'tickwork';
import type { Garden } from './Garden.js';
import { SUN_COUNTER } from './hud/layout.js';
import type { Words } from './words.js';

/** Seconds from a click to the counter. */
const FLIGHT = 0.45;

/** Sun to be collected. It sinks to the ground, lies there a while, and fades. */
export class Sun extends ElementObj<Words> {
  /** Where it was collected. From there it flies to the counter, already paid. */
  private takenAt: Point | undefined = undefined;
  private landed = false;
  private readonly life = new Countdown();

  constructor(
    private readonly garden: Garden,
    readonly amount: number,
    from: Point,
    private readonly restingY: number,
  ) {
    const { size } = garden.balance.sun;
    super(from.x - size / 2, from.y - size / 2, size, size);
  }

  get collectable(): boolean {
    return !this.takenAt && this.cy > 0;
  }

  override start(): void {
    this.world.emit('sunMade');
  }

  override update(): void {
    const { world } = this;
    const { fallSpeed, lasts } = this.garden.balance.sun;
    if (this.takenAt) {
      this.cx = tween(this.takenAt.x, SUN_COUNTER.x, this.life.progress(world));
      this.cy = tween(this.takenAt.y, SUN_COUNTER.y, this.life.progress(world));
    } else if (!this.landed) {
      this.landed = this.restingY - this.cy <= fallSpeed * world.dt;
      this.cy = approach(this.cy, this.restingY, fallSpeed * world.dt);
      this.life.start(lasts, world);
    }
    if (!this.life.running(world)) this.die();
  }

  collect(): void {
    this.takenAt = { x: this.cx, y: this.cy };
    this.life.start(FLIGHT, this.world);
    this.garden.sun += this.amount;
    this.garden.tally.sunCollected += this.amount;
    this.world.emit('sunCollected', { ...this.takenAt, amount: this.amount });
  }

  override showElement(g: Painter): void {
    const fading = this.landed && !this.takenAt;
    g.spriteAt('item/sun', this.cx, this.cy, {
      scale: clamp(0.4 + this.amount / 42, 0.6, 1.3) + 0.04 * sin(5 * g.time + this.id),
      rotate: g.time + this.id,
      alpha: fading ? Math.min(1, 0.2 + this.life.left(this.world) / 2) : 1,
    });
  }
}
