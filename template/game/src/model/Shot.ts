import { ElementObj, type Painter } from 'tickwork';
import type { Balance } from '../config/Balance.js';

export class Shot extends ElementObj {
  constructor(
    readonly spec: Balance['shot'],
    x: number,
    y: number,
  ) {
    super(x, y - 6, 18, 12);
  }

  override update(): void {
    // It leaves a tick after it has gone, so that the rules still see all of its last flight.
    if (this.x > this.world.width) this.die();
    this.x += this.spec.speed * this.world.dt;
  }

  override showElement(g: Painter): void {
    g.sprite('shot', this);
  }
}
