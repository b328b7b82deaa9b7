import { areaOf, type Box, type Point } from 'tickwork';

export const DEGREE = Math.PI / 180;
export const TURN = 2 * Math.PI;

export const around = ({ x, y }: Point, reach: number): Box => ({
  x: x - reach,
  y: y - reach,
  w: 2 * reach,
  h: 2 * reach,
});

/** A round area, for a query. */
export const circle = ({ x, y }: Point, radius: number): Box => areaOf({ type: 'circle', x, y, radius });
