import { centre, Fleeting, sin, tween, type Painter, type Point } from 'tickwork';
import type { PickupName, Pickups } from '../config/Pickups.js';
import { blinksOff } from './looks/widgets.js';
import type { Words } from './words.js';

/** Something to drive over before it vanishes. `Spoils` says what each one does. */
export class Pickup extends Fleeting<Words> {
  constructor(
    readonly name: PickupName,
    { lifetime, size }: Pickups,
    middle: Point,
  ) {
    super(lifetime, middle.x - size / 2, middle.y - size / 2, size, size);
  }

  override start(): void {
    super.start();
    this.world.emit('dropped', centre(this));
  }

  override showElement(g: Painter): void {
    const scale = tween(0, 1, 3 * (this.lifetime - this.timeLeft), 'back');
    const alpha = blinksOff(this.timeLeft) ? 0.35 : 1;
    g.spriteAt('fx/glow', this.cx, this.cy, { rotate: g.time, scale: scale * 1.2, alpha });
    g.spriteAt(`pickup/${this.name}`, this.cx, this.cy + 2 * sin(4 * g.time), { scale, alpha });
  }
}
