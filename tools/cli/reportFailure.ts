import { Mistake } from '../../src/config/Mistake.js';
import { GameFault } from '../../src/model/GameFault.js';

/** Prints what is the user's to mend without a stack trace, and anything else in full. */
export function reportFailure(error: unknown): void {
  process.exitCode = 1;
  console.error(error instanceof Mistake || error instanceof GameFault ? describeFailure(error) : error);
}

/** A fault in a game comes with its place in the game's code. */
export function describeFailure(error: Mistake | GameFault): string {
  return [placeInGame(error.cause), error.message].filter(Boolean).join(': ');
}

/** The `file:line:column` of the innermost call in a game's own source. */
function placeInGame(cause: unknown): string | undefined {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  return /^\s+at (?:.*\()?(.+\.ts:\d+:\d+)\)?$/m.exec(stack)?.[1].replace(`${process.cwd()}/`, '');
}
