import { acts, sameData, type Move } from '../../src/control/bots/planner/Move.js';
import { tickChecksum } from '../../src/control/replay/tickChecksum.js';
import { FORMAT_VERSION, type Recording } from '../../src/control/saves/formats.js';
import { stillHeld } from '../../src/model/Input.js';
import { Session } from '../../src/control/session/Session.js';
import type { Fault } from './faults/Fault.js';
import { playMove } from './faults/reproduce.js';
import type { Subject } from './Subject.js';

/** A list of moves that shares its beginning with others. */
export interface Path {
  readonly before?: Path | undefined;
  readonly moves: readonly Move[];
}

/** A path's moves: all of them, or those since an earlier part of it. */
export function movesOf(path: Path, since?: Path): Move[] {
  const parts: (readonly Move[])[] = [];
  for (let part: Path | undefined = path; part && part !== since; part = part.before) parts.push(part.moves);
  return parts.reverse().flat();
}

export function ticksOf(moves: readonly Move[]): number {
  return moves.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** The same play, with each move that only goes on holding the same keys joined to the one before. */
export function joinWaits(moves: readonly Move[]): Move[] {
  const joined: Move[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    if (last && !move.commands.some(acts) && sameData(last.commands.map(stillHeld), move.commands.map(stillHeld)))
      joined[joined.length - 1] = { ...last, ticks: last.ticks + move.ticks };
    else joined.push(move);
  }
  return joined;
}

/**
 * The moves as a recording. A `Recorder` will not do for a fault: it has to play the last tick, which may never end,
 * and to hash states that may not be savable.
 */
export function recordingOf(
  { game, start }: Subject,
  moves: readonly Move[],
  fault?: Fault,
): Recording & { fault?: string } {
  const ticks = ticksOf(moves);
  const commands: Recording['commands'][number][] = [];
  let tick = 1;
  for (const move of moves) {
    commands.push([tick, move.commands]);
    if (move.ticks > 1 && move.commands.some(acts)) commands.push([tick + 1, move.commands.map(stillHeld)]);
    tick += move.ticks;
  }
  return {
    format: 'tickwork-recording',
    version: FORMAT_VERSION,
    game: game.id,
    ticks,
    ...start,
    commands,
    patches: [],
    pulses: checksumsOf({ game, start }, moves, fault ? ticks - 1 : ticks),
    hashes: [],
    codecs: game.registry.versions,
    layers: Object.values(game.layers),
    ...(fault && { fault: fault.message }),
  };
}

function checksumsOf({ game, start }: Subject, moves: readonly Move[], ticks: number): string {
  if (ticks <= 0) return '';
  const session = new Session(game, start);
  const checksums: string[] = [];
  for (const move of moves)
    for (const _ of playMove(session, move))
      if (checksums.push(tickChecksum(session)) === ticks) return checksums.join('');
  return checksums.join('');
}
