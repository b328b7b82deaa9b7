import { Mistake } from '../../src/config/Mistake.js';
import { GameFault } from '../../src/model/GameFault.js';

/** Prints a user's mistake alone, a fault in a game with the place in its code, and anything else in full. */
export function reportFailure(error: unknown): void {
  process.exitCode = 1;
  if (error instanceof Mistake) console.error(error.message);
  else if (error instanceof GameFault)
    console.error([placeInGame(error.cause), error.message].filter(Boolean).join(': '));
  else console.error(error);
}

/** The `file:line:column` of the innermost call in a game's own source. */
function placeInGame(cause: unknown): string | undefined {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  return /^\s+at (?:.*\()?(.+\.ts:\d+:\d+)\)?$/m.exec(stack)?.[1].replace(`${process.cwd()}/`, '');
}
