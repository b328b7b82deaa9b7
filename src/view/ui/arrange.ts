export interface Size {
  width: number;
  height: number;
}

/** How a game's picture and its on-screen controls share a box. */
export interface Arrangement {
  /** CSS pixels to a pixel of the game. */
  scale: number;
  /** Where the controls go. They lie `over` the picture only in a box too small to give them room of their own. */
  controls: 'beside' | 'below' | 'over';
  /** The side of the square that each thumb has, in CSS pixels. */
  thumb: number;
}

/** The picture shrinks to no less than this fraction of its size to make room for the controls. */
const LEAST_SCALE = 0.6;

/** Makes the picture as large as it can be without a thumb covering any of it. */
export function arrange(game: Size, { width, height }: Size, hasControls: boolean): Arrangement {
  const fit = (across: number, down: number): number => Math.min(across / game.width, down / game.height);
  const short = Math.min(width, height);
  const over: Arrangement = { scale: fit(width, height), controls: 'over', thumb: Math.min(short * 0.45, 184) };
  if (!hasControls) return over;
  const side = Math.min(Math.max(short / 3, 128), 168);
  const beside: Arrangement = { scale: fit(width - 2 * side, height), controls: 'beside', thumb: side };
  const below: Arrangement = { ...over, scale: fit(width, height - over.thumb), controls: 'below' };
  const best = beside.scale > below.scale ? beside : below;
  return best.scale >= over.scale * LEAST_SCALE ? best : over;
}

/** Whether the picture is shrunk, and would be much larger with the box turned on its side. */
export function betterTurned(game: Size, box: Size, hasControls: boolean): boolean {
  const { scale } = arrange(game, box, hasControls);
  return scale < 0.8 && arrange(game, { width: box.height, height: box.width }, hasControls).scale > scale * 1.15;
}
