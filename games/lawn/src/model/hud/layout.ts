// Where the parts of the top bar are. These match the pictures in ui/.
import type { Box, Point } from 'tickwork';

export const BAR: Box = { x: 8, y: 2, w: 640, h: 98 };
export const SUN_COUNTER: Point = { x: 54, y: 36 };
export const CARD = { y: 10, w: 62, h: 80, pitch: 68 };
export const TRAY_LEFT = 99;
export const BELT: Box = { x: 20, y: 12, w: 616, h: 76 };
export const SHOVEL: Box = { x: 652, y: 2, w: 80, h: 84 };
export const SIGN: Box = { x: 736, y: 2, w: 196, h: 66 };

export const INK = '#2b2138';
export const PAPER = '#fffaea';
