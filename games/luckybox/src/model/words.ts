import type { Point } from 'tickwork';

export const actions = { up: 'Up', down: 'Down', left: 'Left', right: 'Right' };

/** This game's actions and events, so that the compiler checks their names. */
export interface Words {
  actions: typeof actions;
  events: { collected: Point & { points: number }; caught: Point };
}
