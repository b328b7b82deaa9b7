import { ElementObj, type Painter } from 'tickwork';
import type { Balance } from '../config/Balance.js';
import type { Tally } from '../model/Tally.js';

export class Hud extends ElementObj {
  constructor(
    private readonly tally: Tally,
    private readonly balance: Balance,
  ) {
    super();
  }

  override showElement(g: Painter): void {
    const style = { size: 28, outline: '#24405c' };
    g.text(`Score ${this.tally.score}`, 20, 32, style);
    g.text(`Lives ${Math.max(0, this.balance.hero.lives - this.tally.gotPast)}`, 20, 66, style);
  }
}
