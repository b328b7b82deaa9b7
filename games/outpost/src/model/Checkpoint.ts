import { ElementObj, type Painter, type Point } from 'tickwork';
import { Hero } from './Hero.js';
import type { Words } from './words.js';

/** A flag. Once a hero has passed it, at any height, the next life starts here. */
export class Checkpoint extends ElementObj<Words> {
  reached = false;

  constructor({ x, y }: Point) {
    super(x, y);
  }

  override update(): void {
    if (this.reached || !this.world.elements.all(Hero).some((hero) => hero.cx >= this.x)) return;
    this.reached = true;
    this.world.emit('checkpoint', { x: this.x, y: this.y });
  }

  override showElement(g: Painter): void {
    g.spriteAt(this.reached ? 'checkpoint/reached' : 'checkpoint/waiting', this.x, this.y);
  }
}
