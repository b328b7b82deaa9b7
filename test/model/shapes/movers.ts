import { ElementObj, Session, ShapedElement, Stage, configFile, defineGame, hitShape, type Shape } from 'tickwork';
import { ANY } from './reference.js';

export class Mover extends ShapedElement {
  velocity = { x: 0, y: 0 };
  spin = 0;
  override update() {
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.angle += this.spin;
  }
}
export class Crate extends ElementObj {}
export class Body extends configFile('body', { shape: hitShape() }) {}

export const game = defineGame({ id: 'shapes', config: [Body], stages: { Stage }, classes: { Mover, Crate } });
export const circle = (radius, x = 0, y = 0): Shape => ({ type: 'circle', radius, x, y });
export const open = (shape = circle(10)) => new Session(game, { config: { levels: {}, body: { shape } } });

export function scatter(random, side, kinds: object = ANY) {
  const at = { x: random.float(0, side), y: random.float(0, side) };
  if (random.chance(0.15)) return new Crate(at.x, at.y, random.float(2, 30), random.float(2, 30));
  const mover = new Mover(random.pick(Object.values(kinds))(random), at);
  mover.angle = random.pick([0, random.float(-7, 7)]);
  return mover;
}
