import { centre, Countdown, ElementObj, sin, tween, type Painter, type Point } from 'tickwork';
import type { PickupName } from '../config/Pickups.js';
import { blinksOff } from './looks/tanks.js';
import type { Words } from './words.js';

/** The size of its picture. */
const SIZE = 30;

/** Something to drive over before it vanishes. `Supplies` says what each one does. */
export class Pickup extends ElementObj<Words> {
  private readonly lying = new Countdown();

  constructor(
    readonly name: PickupName,
    private readonly lifetime: number,
    middle: Point,
  ) {
    super(middle.x - SIZE / 2, middle.y - SIZE / 2, SIZE, SIZE);
  }

  override start(): void {
    this.lying.start(this.lifetime, this.world);
    this.world.emit('dropped', centre(this));
  }

  override update(): void {
    if (!this.lying.running(this.world)) this.die();
  }

  override showElement(g: Painter): void {
    const left = this.lying.left(this.world);
    const scale = tween(0, 1, 3 * (this.lifetime - left), 'back');
    const alpha = blinksOff(left) ? 0.35 : 1;
    g.spriteAt('fx/glow', this.cx, this.cy, { rotate: g.time, scale: scale * 1.2, alpha });
    g.spriteAt(`pickup/${this.name}`, this.cx, this.cy + 2 * sin(4 * g.time), { scale, alpha });
  }
}
