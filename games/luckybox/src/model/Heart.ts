import { ElementObj, type Painter, type Point } from 'tickwork';
import type { Balance } from '../config/Balance.js';

export class Heart extends ElementObj {
  constructor(spec: Balance['heart'], at: Point) {
    super(at.x, at.y, spec.width, spec.height);
  }

  override showElement(g: Painter): void {
    g.spriteAt('heart', this.cx, this.cy);
  }
}
