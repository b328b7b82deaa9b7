import { ElementObj, drawDarkness, type Painter } from 'tickwork';
import { isTall } from '../config/Tiles.js';
import type { Arena } from './Arena.js';

/** Hides all that no light reaches. It lifts a little when a room is safe. */
export class Darkness extends ElementObj {
  constructor(private readonly arena: Arena) {
    super();
  }

  override showElement(g: Painter): void {
    const { fighting, tiles, party } = this.arena;
    drawDarkness(g, party.rules.darkness[fighting ? 'fighting' : 'safe'], tiles, isTall);
  }
}
