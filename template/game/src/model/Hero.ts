import { Countdown, ElementObj, clamp, type Painter } from 'tickwork';
import type { Balance } from '../config/Balance.js';
import { Layer } from '../manager/Layer.js';
import { field } from './field.js';
import { Shot } from './Shot.js';
import type { Words } from './words.js';

/** The player, who walks up and down and shoots to the right. */
export class Hero extends ElementObj<Words> {
  private readonly reloading = new Countdown();

  constructor(
    private readonly balance: Balance,
    x: number,
    y: number,
  ) {
    super(x, y, 48, 56);
  }

  override update(): void {
    const { world } = this;
    const { hero, shot } = this.balance;
    const step = world.input.axis('up', 'down') * hero.speed * world.dt;
    this.y = clamp(this.y + step, field.top - this.h / 2, field.bottom - this.h);
    if (world.input.held('fire') && !this.reloading.running(world)) {
      this.reloading.start(hero.reload, world);
      world.add(new Shot(shot, this.right, this.cy), Layer.SHOTS);
      world.emit('fired');
    }
  }

  override showElement(g: Painter): void {
    const recoil = 1 - this.reloading.progress(this.world);
    g.sprite('hero', this, { rotate: -0.15 * recoil });
  }
}
