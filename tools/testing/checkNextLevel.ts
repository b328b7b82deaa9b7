import type { ConfigData } from '../../src/config/data.js';
import { Mistake, messageOf } from '../../src/config/Mistake.js';
import { chooseLevel } from '../../src/control/session/levels.js';
import type { Session } from '../../src/control/session/Session.js';
import { sourceOf } from '../../src/model/savedAs.js';

/** Throws if the stage has gone on to a level that the game lacks. A session cannot tell, as it holds only its own level. */
export function checkNextLevel({ next, outcome, stage }: Session, config: ConfigData): void {
  try {
    if (next) chooseLevel(config, next);
  } catch (error) {
    const call = `${stage.constructor.name} gave ${outcome === 'won' ? 'win' : 'lose'}() a next level`;
    throw new Mistake({ ...sourceOf(stage.constructor), message: `${call}, but ${messageOf(error)}` });
  }
}
