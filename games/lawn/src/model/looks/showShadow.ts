import type { Painter } from 'tickwork';

export function showShadow(g: Painter, x: number, y: number, width: number): void {
  g.ellipse({ x: x - width / 2, y: y - width / 7, w: width, h: width / 3.5 }, '#12301c', { alpha: 0.26 });
}
