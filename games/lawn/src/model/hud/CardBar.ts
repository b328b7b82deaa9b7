import { ElementObj, type Painter } from 'tickwork';
import type { Garden } from '../Garden.js';
import { showKind } from '../looks/showPlant.js';
import { whyNotMerge } from '../planting.js';
import type { Words } from '../words.js';
import type { Card } from './Card.js';
import { BAR, INK, PAPER } from './layout.js';

/** Where the player's cards come from: the tray or the belt. */
export abstract class CardBar extends ElementObj<Words> {
  cards: readonly Card[] = [];

  constructor(protected readonly garden: Garden) {
    super(BAR.x, BAR.y, BAR.w, BAR.h);
  }

  /** What planting the card takes, in sun. */
  abstract price(card: Card): number;

  /** Pays for a card that has been planted. */
  abstract spend(card: Card): void;

  /** Why a card cannot be used now, if it cannot. */
  whyNot(card: Card): string | undefined {
    const unmerged = whyNotMerge(this.garden, card.spec);
    if (unmerged) return unmerged;
    if (card.recharging.running(this.world)) return 'Still recharging';
    return this.price(card) > this.garden.sun ? 'Not enough sun' : undefined;
  }

  protected showCard(g: Painter, card: Card, place: number, label: string): void {
    const { x, y, w, h, recharging } = card;
    const middle = x + w / 2;
    const face = { x: x + 2, y: y + 2, w: w - 4, h: h - 4 };
    g.sprite('ui/card', card);
    showKind(g, card.spec, middle, y + 55, { scale: 0.58 });
    const colour = this.price(card) > this.garden.sun ? '#c01d3c' : INK;
    g.text(label, middle, y + 67, { size: 16, colour, align: 'center' });
    if (this.whyNot(card)) g.rect(face, INK, { alpha: 0.42, radius: 7 });
    const waiting = 1 - recharging.progress(this.world);
    if (waiting > 0) g.rect({ ...face, h: face.h * waiting }, INK, { alpha: 0.5, radius: 4 });
    g.text(String(place + 1), x + 10, y + 12, { size: 12, colour: PAPER, outline: INK, align: 'center' });
  }
}
