import { Mistake } from '../../src/config/Mistake.js';
import { botFor } from '../../src/control/bots/bots.js';
import { hashTick } from '../../src/control/replay/tickChecksum.js';
import type { Game } from '../../src/control/session/defineGame.js';
import { restore } from '../../src/control/session/restore.js';
import { Session } from '../../src/control/session/Session.js';
import { summarise, type Summary } from '../../src/control/session/summary.js';
import { firstDifference } from '../../src/manager/state/firstDifference.js';
import type { Graph } from '../../src/manager/state/Graph.js';
import type { Hasher } from '../../src/manager/state/Hasher.js';
import { GameFault } from '../../src/model/GameFault.js';
import { startSession, type TestOptions } from './startSession.js';

// Both are prime, so that they fall on every phase of a game's timers.
const SAVE_EVERY = 53;
const ROLL_BACK_EVERY = 7;
/** The ticks that are played with other commands, and then undone. */
const DETOUR = 3;

const CAUSES =
  'Look for Math.random, a clock, a module variable or static field that changes, a #private field, a codec that ' +
  'leaves something out, a bot or a showElement that changes the world, or a field that holds a module constant ' +
  "(make it a string, or list it in defineGame's constants).";

export interface DeterminismOptions extends TestOptions {
  /** `expert` if the game has one, else `random`. */
  readonly bot?: string;
  /** The bot's, from 0 to 1. */
  readonly skill?: number;
  /** How long to play if the level does not end first: ten minutes unless given. */
  readonly seconds?: number;
}

interface TwinOptions extends Pick<DeterminismOptions, 'bot' | 'skill' | 'seconds'> {
  /** Gives each tick's commands, in place of `bot`. */
  readonly next?: ReturnType<typeof botFor>;
  /** Called after each tick of the session itself. */
  readonly afterTick?: () => void;
  /** Ticks between two saves, which take most of the time. Places and random numbers are compared on every tick. */
  readonly saveEvery?: number;
}

/**
 * Proves a game deterministic, and safe to save and to roll back. A bot plays it beside two twins: one that is saved
 * and loaded again and again, and one that keeps playing other commands and being rolled back. If they ever diverge
 * it throws, naming the tick and the first field that differs. Otherwise it returns how the play ended.
 */
export async function checkDeterminism(game: Game, options: DeterminismOptions = {}): Promise<Summary> {
  return playBesideTwin((await startSession(game, options)).session, options);
}

/** @internal */
export function playBesideTwin(session: Session, options: TwinOptions): Summary {
  const { game } = session;
  const {
    bot = Object.hasOwn(game.bots, 'expert') ? 'expert' : 'random',
    skill,
    seconds = 600,
    saveEvery = SAVE_EVERY,
    afterTick,
    next = botFor(session, bot, skill),
  } = options;
  const last = Math.round(seconds * game.tickRate);
  let loaded = new Session(game, session.inputs);
  const rolledBack = new Session(game, session.inputs);
  const guess = botFor(rolledBack, 'random');
  for (;;) {
    const over = session.outcome !== 'running' || session.tick >= last;
    const checksum = hashTick(session);
    const differs = !agrees(loaded, checksum) || !agrees(rolledBack, checksum);
    if (over || differs || session.tick % saveEvery === 0) {
      const [ours, saved] = [session.encode(), loaded.snapshot()];
      const hash = session.stateHash(undefined, ours);
      const compare = (twin: Session, theirs: Graph, which: string): void => {
        if (twin.stateHash(undefined, theirs) === hash && agrees(twin, checksum)) return;
        const who = session.tick === 0 ? 'a second start from the same seed' : which;
        const what = firstDifference(ours, theirs) ?? 'the events or the references between objects differ';
        throw new Mistake(`At tick ${session.tick}, in ${who}, ${what}. ${CAUSES}`);
      };
      compare(loaded, loaded.encode(), 'a saved and loaded copy');
      compare(rolledBack, rolledBack.encode(), 'a copy that is rolled back');
      if (over) return summarise(session);
      loaded = restore(game, { ...saved, state: JSON.parse(JSON.stringify(saved.state)) as Graph });
    }
    if (session.tick % ROLL_BACK_EVERY === 0) detour(rolledBack, guess);
    const commands = next();
    session.step(commands);
    afterTick?.();
    loaded.step(commands);
    rolledBack.step(commands);
  }
}

function agrees(twin: Session, checksum: Hasher): boolean {
  const { a, b } = hashTick(twin);
  return a === checksum.a && b === checksum.b;
}

function detour(session: Session, guess: ReturnType<typeof botFor>): void {
  const mark = session.checkpoint();
  const commands = guess();
  try {
    for (let i = 0; i < DETOUR; i++) session.step(commands);
  } catch (error) {
    // A fault that only these commands meet is not one of determinism, and a rollback must undo it too.
    if (!(error instanceof GameFault)) throw error;
  }
  session.rollback(mark);
}
