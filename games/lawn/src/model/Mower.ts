import { centre, ElementObj, type Painter } from 'tickwork';
import type { Garden } from './Garden.js';
import { groundY, MOWER_X, SCREEN } from './grid.js';
import type { Lane } from './Lane.js';
import { showShadow } from './looks/showShadow.js';
import { standOnLawn } from './looks/standOnLawn.js';
import type { Words } from './words.js';

const SIZE = { w: 54, h: 40 };

/** A row's last defence. The first zombie to touch it sends it down the row, once. */
export class Mower extends ElementObj<Words> {
  running = false;

  constructor(
    private readonly garden: Garden,
    readonly lane: Lane,
  ) {
    super(MOWER_X, groundY(lane.row) - SIZE.h, SIZE.w, SIZE.h);
  }

  override update(): void {
    if (!this.running) {
      if (!this.lane.firstBetween(0, this.right)) return;
      this.running = true;
      this.garden.tally.mowersUsed++;
      this.world.emit('mowerStarted', centre(this));
    }
    this.x += this.garden.balance.mowerSpeed * this.world.dt;
    for (const zombie of this.lane.zombies)
      if (zombie.x < this.right && zombie.right > this.lastX) zombie.kill('mower', 'flattened');
    if (this.x > SCREEN.w) this.die();
  }

  override showElement(g: Painter): void {
    standOnLawn(g, this.bottom, 'plant');
    showShadow(g, this.cx, this.bottom, 64);
    g.spriteAt('item/mower', this.cx - 4, this.bottom, this.running ? {} : { frame: 0 });
  }
}
