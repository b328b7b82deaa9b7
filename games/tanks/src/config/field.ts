/** The shape of the battlefield. It is fixed by the art and by the Java course's maps, so it is not a setting. */
export const TILE = 20;
export const COLUMNS = 40;
export const ROWS = 30;
export const FIELD = { x: 0, y: 0, w: COLUMNS * TILE, h: ROWS * TILE };

/** The base, and the square of two by two tiles that a letter in a map stands for. */
export const BLOCK = 2 * TILE;

/** Each of a player's guns has a turret's picture of its own. */
export const MOST_GUNS = 4;

/** The strip beside the field that holds the score. */
export const PANEL = { x: FIELD.w, y: 0, w: 160, h: FIELD.h };
