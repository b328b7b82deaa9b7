import type { Painter } from 'tickwork';
import type { Garden } from '../Garden.js';
import { Card } from './Card.js';
import { CardBar } from './CardBar.js';
import { CARD, INK, SUN_COUNTER, TRAY_LEFT } from './layout.js';

/** The chosen cards. Each costs sun, and recharges after use. */
export class Tray extends CardBar {
  constructor(garden: Garden, deck: readonly string[]) {
    super(garden);
    this.cards = deck.map((name, place) => new Card(garden.plantKinds.get(name), TRAY_LEFT + place * CARD.pitch));
  }

  price(card: Card): number {
    return card.spec.cost;
  }

  spend(card: Card): void {
    this.garden.sun -= card.spec.cost;
    card.recharging.start(card.spec.cooldown, this.world);
  }

  override showElement(g: Painter): void {
    const { x, y } = SUN_COUNTER;
    g.screen();
    g.sprite('ui/tray', this);
    g.spriteAt('item/sun', x, y, { scale: 0.85, rotate: g.time / 3 });
    g.text(String(this.garden.sun), x, y + 40, { size: 20, colour: INK, align: 'center' });
    this.cards.forEach((card, place) => this.showCard(g, card, place, String(card.spec.cost)));
  }
}
