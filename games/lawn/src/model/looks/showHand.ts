import { centre, contains, sin, type Cell, type Painter } from 'tickwork';
import { titleOf } from '../../config/Plants.js';
import { boxOf, cellAt, columnX, groundY } from '../grid.js';
import { Card } from '../hud/Card.js';
import type { Hand } from '../hud/Hand.js';
import { BAR, INK, PAPER, SHOVEL } from '../hud/layout.js';
import { ingredients, whyNotPlant } from '../planting.js';
import { showKind } from './showPlant.js';

const GOLD = '#fff27a';

/** The shovel in its slot, the cell pointed at, and whatever is held. */
export function showHand(g: Painter, hand: Hand): void {
  const { held, at } = hand;
  const cell = cellAt(at);
  g.screen();
  g.sprite('ui/slot', SHOVEL);
  if (held !== 'shovel') g.spriteAt('item/shovel', centre(SHOVEL).x, centre(SHOVEL).y - 2);
  if (cell && (held || hand.usingKeys)) {
    g.rect(boxOf(cell), '#ffffff', { alpha: 0.16, radius: 10 });
    g.rect(boxOf(cell), hand.usingKeys ? GOLD : '#ffffff', { alpha: 0.8, radius: 10, stroke: 3 });
  }
  if (held instanceof Card) showHeldCard(g, hand, held, cell);
  else if (held === 'shovel') g.spriteAt('item/shovel', at.x + 18, at.y - 22);
  else if (held) g.spriteAt('ui/target', at.x, at.y, { rotate: g.time, scale: 1 + 0.06 * sin(8 * g.time) });
  const named = held instanceof Card ? held : hand.bar.cards.find((card) => contains(card, at));
  if (named) {
    const style = { size: 16, colour: PAPER, outline: INK, align: 'center' } as const;
    g.text(titleOf(named.spec), centre(named).x, BAR.y + BAR.h + 9, style);
  }
}

function showHeldCard(g: Painter, { garden, at }: Hand, card: Card, cell: Cell | undefined): void {
  const { spec } = card;
  g.rect({ x: card.x - 3, y: card.y - 3, w: card.w + 6, h: card.h + 6 }, '#ffc21f', { radius: 11, stroke: 6 });
  for (const plant of ingredients(garden, spec)) g.rect(boxOf(plant.cell), GOLD, { alpha: 0.6, radius: 10, stroke: 3 });
  if (cell && !whyNotPlant(garden, spec, cell))
    showKind(g, spec, columnX(cell.column), groundY(cell.row), { alpha: 0.45 });
  showKind(g, spec, at.x, at.y + 26, { scale: 0.85 });
}
