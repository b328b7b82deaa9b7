import { fade, Fleeting, tween, type Painter } from 'tickwork';
import { FIELD } from '../config/field.js';
import { GOLD, INK } from './looks/widgets.js';

const SECONDS = 2;

/** Two lines that sweep across the field to announce a wave. */
export class Banner extends Fleeting {
  constructor(
    readonly headline: string,
    readonly detail: string,
  ) {
    super(SECONDS, 0, 220, FIELD.w, 92);
  }

  override showElement(g: Painter): void {
    const { progress } = this;
    const alpha = fade(progress, 1 / 8);
    const x = this.cx + tween(-80, 0, 5 * progress, 'out');
    g.screen();
    g.rect(this, INK, { alpha: 0.66 * alpha });
    for (const y of [this.y, this.bottom - 2]) g.rect({ x: this.x, y, w: this.w, h: 2 }, GOLD, { alpha });
    g.text(this.headline, x, this.y + 36, { size: 42, colour: GOLD, align: 'center', outline: INK, alpha });
    g.text(this.detail, 2 * this.cx - x, this.y + 72, { size: 18, align: 'center', alpha });
  }
}
