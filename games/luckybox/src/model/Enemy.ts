import { Countdown, ElementObj, clamp, tween, type Painter, type Point } from 'tickwork';
import type { Balance } from '../config/Balance.js';

/** Patrols across or up and down, and turns at the edges. */
export class Enemy extends ElementObj {
  private readonly waking = new Countdown();

  /** `dx` and `dy` are its heading: one is 0, and the other 1 or -1. */
  constructor(
    readonly spec: Balance['enemy'],
    at: Point,
    public dx: number,
    public dy: number,
  ) {
    super(at.x, at.y, spec.width, spec.height);
  }

  get awake(): boolean {
    return !this.waking.running(this.world);
  }

  override start(): void {
    this.waking.start(this.spec.wakeTime, this.world);
  }

  override update(): void {
    if (!this.awake) return;
    const { dt, width, height } = this.world;
    const x = this.x + this.dx * this.spec.speed * dt;
    const y = this.y + this.dy * this.spec.speed * dt;
    this.x = clamp(x, 0, width - this.w);
    this.y = clamp(y, 0, height - this.h);
    if (this.x !== x) this.dx = -this.dx;
    if (this.y !== y) this.dy = -this.dy;
  }

  override showElement(g: Painter): void {
    const scale = tween(0, 1, this.waking.progress(this.world), 'back');
    g.spriteAt('enemy', this.cx, this.cy, { scale, flipX: this.dx < 0, alpha: this.awake ? 1 : 0.5 });
  }
}
