// The parts that the side panel and the banners are made of.
import type { Box, Colour, Painter } from 'tickwork';

export const INK = '#12141f';
export const GOLD = '#ffd23f';
export const PALE = '#9aa4c4';
export const RED = '#ff5a48';
export const SLATE = '#343b55';

export function drawCard(g: Painter, box: Box): void {
  g.rect(box, INK, { radius: 7 });
  g.rect(box, '#424a66', { radius: 7, stroke: 1 });
}

/** A bar that is `share` full. */
export function drawBar(g: Painter, box: Box, share: number, colour: Colour): void {
  const radius = Math.min(4, box.h / 2);
  g.rect(box, SLATE, { radius });
  if (share > 0) g.rect({ ...box, w: Math.max(2 * radius, box.w * share) }, colour, { radius });
}

export function healthColour(condition: number): Colour {
  return condition > 0.6 ? '#7be05a' : condition > 0.3 ? GOLD : RED;
}
