import { ElementObj, type Painter } from 'tickwork';
import { COLUMNS } from '../config/field.js';
import type { Level } from '../config/Level.js';
import { CELL, LAWN, SCREEN } from './grid.js';

/** The backdrop, with a line where the planting ground ends. */
export class Yard extends ElementObj {
  constructor(private readonly level: Level) {
    super(SCREEN.x, SCREEN.y, SCREEN.w, SCREEN.h);
  }

  override showElement(g: Painter): void {
    const { yard, columns } = this.level;
    g.sprite(`yard/${yard}`, this);
    if (columns === COLUMNS) return;
    const x = LAWN.x + columns * CELL.w;
    g.rect({ x: x - 5, y: LAWN.y, w: 10, h: LAWN.h }, '#ffffff', { alpha: 0.85 });
    g.rect({ x: x - 3, y: LAWN.y, w: 6, h: LAWN.h }, '#e8404a');
  }
}
