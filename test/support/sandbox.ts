import { ElementObj, Session, Stage, defineGame } from 'tickwork';

/** An element whose behaviour a test supplies through `script`, which is kept outside its saved fields. */
export const script = new WeakMap();
export class Thing extends ElementObj {
  override update() {
    script.get(this)?.(this);
  }
}
export class Rock extends Thing {}
export class Pebble extends Rock {}

class Quiet extends Stage {}

/** A game with no files, and whatever parts the test adds. */
export function toyGame({ classes = {}, ...parts } = {}) {
  return defineGame({ id: 'toy', stages: { Quiet }, classes: { Thing, Rock, Pebble, ...classes }, ...parts });
}

export function sandbox(parts = {}, inputs = {}) {
  return new Session(toyGame(parts), { config: { levels: {} }, ...inputs });
}

/** Adds an element and commits, so that queries find it. */
export function put(session, element, layer = 'ENEMY', behaviour = undefined) {
  if (behaviour) script.set(element, behaviour);
  session.elements.addElement(element, layer);
  session.elements.commit();
  return element;
}

export function run(session, ticks, commands = undefined) {
  for (let i = 0; i < ticks; i++) session.step(commands);
  return session;
}
