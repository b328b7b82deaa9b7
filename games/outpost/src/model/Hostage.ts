import { GameElement, blink, centre, type Painter, type Point } from 'tickwork';
import type { GiftSpec } from '../config/Gifts.js';
import type { Field } from './Field.js';
import { Gift } from './Gift.js';
import type { Player } from './Player.js';
import { Runaway } from './Runaway.js';
import { Target } from './Target.js';

/** An engineer tied to a post. Any shot, cut or blast parts the rope, and earns a gift. */
export class Hostage extends Target {
  constructor(
    feet: Point,
    private readonly gift: GiftSpec,
    private readonly field: Field,
  ) {
    super(feet, field.rules.hostage, 1);
  }

  protected override defeated(by: Player): void {
    const { world, field } = this;
    by.rescues++;
    by.score += field.rules.hostage.score;
    world.emit('freed', centre(this));
    world.add(new Runaway(this.feet, field), GameElement.ITEM);
    Gift.toss(world, field, this.gift, this.feet);
  }

  override showElement(g: Painter): void {
    g.spriteAt('hostage/tied', this.cx, this.bottom, { flipX: true });
    if (blink(g.time, 2, 0.65))
      g.text('Help!', this.cx, this.bottom - 72, { size: 14, align: 'center', outline: '#1c1830' });
  }
}
