import { fade, Fleeting, tween, type Painter } from 'tickwork';
import type { ZombieSpec } from '../config/Zombies.js';
import { HEAD_HEIGHT, LIMP_FRAME } from './looks/showZombie.js';
import { standOnLawn } from './looks/standOnLawn.js';
import type { Fate, Words } from './words.js';
import type { Zombie } from './Zombie.js';

const SECONDS = 1.3;

/** Something that only shows for a moment where a zombie stood. It touches nothing. */
abstract class Trace extends Fleeting<Words> {
  /** 1 when it falls to the right. */
  protected readonly back: number;

  constructor(zombie: Zombie) {
    super(SECONDS, zombie.cx, zombie.bottom);
    this.back = zombie.hypnotised ? -1 : 1;
  }

  protected get alpha(): number {
    return fade(this.progress, 0, 0.25);
  }
}

/** A dead zombie: it topples, crumbles to ash or lies flat. */
export class Remains extends Trace {
  private readonly spec: ZombieSpec;

  constructor(
    zombie: Zombie,
    private readonly fate: Fate,
  ) {
    super(zombie);
    this.spec = zombie.spec;
  }

  override showElement(g: Painter): void {
    const { progress, alpha, back, fate } = this;
    const style = { frame: LIMP_FRAME, flipX: back < 0, tint: this.spec.tint, alpha };
    const pose =
      fate === 'burnt'
        ? { tint: '#5e5464', scaleY: tween(1, 0.05, 2 * progress - 0.8, 'in') }
        : fate === 'flattened'
          ? { scaleX: 1.35, scaleY: tween(1, 0.16, 10 * progress, 'out') }
          : { rotate: back * tween(0.1, 1.5, 2.6 * progress, 'in') };
    standOnLawn(g, this.y, 'zombie');
    g.spriteAt(this.spec.picture, this.x, this.y, { ...style, ...pose });
  }
}

/** Armour that has been knocked off. It flies back in an arc and lands on the grass. */
export class Debris extends Trace {
  constructor(
    private readonly picture: string,
    zombie: Zombie,
  ) {
    super(zombie);
  }

  override showElement(g: Painter): void {
    const flown = Math.min(1, 1.8 * this.progress);
    const height = HEAD_HEIGHT * (1 - flown) + tween(0, 60, flown, 'arc') + 14 * flown;
    const style = { frame: 2, rotate: this.back * 1.9 * flown, alpha: this.alpha };
    standOnLawn(g, this.y, 'zombie');
    g.spriteAt(this.picture, this.x + this.back * 60 * flown, this.y - height, style);
  }
}
