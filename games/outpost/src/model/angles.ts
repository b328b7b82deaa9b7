import { cos, sin, type Point } from 'tickwork';

/** One degree, in radians. */
export const DEGREE = Math.PI / 180;

/** The velocity of something sent off to the left (-1) or right (1), `pitch` radians below level. */
export function launch(speed: number, facing: number, pitch: number): Point {
  return { x: facing * speed * cos(pitch), y: speed * sin(pitch) };
}
