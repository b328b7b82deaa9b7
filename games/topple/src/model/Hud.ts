import { ElementObj, clamp, fade, msg, tween, type Painter } from 'tickwork';
import type { Level } from '../config/Level.js';
import { Raccoon } from './Raccoon.js';
import type { Sling } from './Sling.js';
import type { Tally } from './Tally.js';

const INK = '#3b2417';

/** The score, the stars still within reach, the raccoons left, and advice. */
export class Hud extends ElementObj {
  constructor(
    private readonly level: Level,
    private readonly tally: Tally,
    private readonly sling: Sling,
  ) {
    super();
  }

  override showElement(g: Painter): void {
    this.showDrag(g);
    g.screen();
    this.showPanel(g);
    if (this.sling.closed) this.showStars(g);
    else this.showAdvice(g);
  }

  private showPanel(g: Painter): void {
    const { sling, tally, level } = this;
    const stars = tally.starsFor(sling.used);
    g.rect({ x: 12, y: 12, w: 300, h: 48 }, '#3b2417b0', { radius: 24 });
    for (let i = 0; i < 3; i++) g.spriteAt(i < stars ? 'hud/star' : 'hud/star-empty', 42 + 30 * i, 35, { scale: 0.56 });
    g.spriteAt('hud/raccoon', 152, 36);
    g.text(`${this.world.elements.count(Raccoon)}`, 172, 37, { size: 26 });
    g.text(`${tally.score}`, 294, 37, { size: 26, align: 'right', colour: '#ffd75e' });
    const par = msg('hud.par', { count: level.par });
    if (stars === 3 && !sling.closed) g.text(par, 26, 76, { size: 19, outline: INK });
  }

  private showAdvice(g: Painter): void {
    const { sling, level, world } = this;
    const tip = (sling.steerable ?? (sling.ready ? sling.queue[0] : undefined))?.spec.tip;
    const advice = (sling.used === 0 && level.hint) || tip;
    if (advice) g.text(advice, world.width / 2, world.height - 22, { size: 24, align: 'center', outline: INK });
  }

  /** Marks where a drag began. Before the first shot, a hand may show how. */
  private showDrag(g: Painter): void {
    const { sling } = this;
    const from = sling.aim.dragFrom;
    if (sling.closed) return;
    if (from) g.ellipse({ x: from.x - 20, y: from.y - 20, w: 40, h: 40 }, '#fff9', { stroke: 3 });
    if (!this.level.showsHand || sling.used > 0 || sling.aim.heldBy !== 'nothing') return;
    const progress = (g.time / 1.8) % 1;
    const pulled = tween(0, 1, clamp(progress * 1.8 - 0.3, 0, 1), 'inOut');
    g.spriteAt('hud/hand', sling.x - 75 * pulled, sling.y + 40 * pulled, { alpha: fade(progress, 0.15, 0.2) });
  }

  private showStars(g: Painter): void {
    const { starTimes } = this.tally;
    if (starTimes.length === 0) return;
    for (let i = 0; i < 3; i++) {
      const x = this.world.width / 2 + 120 * (i - 1);
      const y = i === 1 ? 150 : 175;
      const rotate = 0.25 * (i - 1);
      g.spriteAt('hud/star-empty', x, y, { scale: 2, rotate });
      if (i >= starTimes.length) continue;
      g.spriteAt('hud/star', x, y, {
        scale: tween(0.2, 2, clamp((g.time - starTimes[i]) / 0.25, 0, 1), 'back'),
        rotate,
      });
    }
  }
}
