import type { ConfigChange } from '../../config/data.js';
import type { Command } from '../../model/Input.js';
import { CHECKSUM_DIGITS, FORMAT_VERSION, type Recording } from '../saves/formats.js';
import { tickChecksum } from './tickChecksum.js';
import type { Session, SessionInputs, Snapshot } from '../session/Session.js';

/** Plays a session and writes down all that is needed to play it again. */
export class Recorder {
  private readonly inputs: SessionInputs;
  private readonly start: Recording['start'];
  private readonly firstTick: number;
  /** The last tick that was begun. The session is at an earlier one while `Rewind` shows the past. */
  private lastTick: number;
  /** As JSON, which compares easily and cannot be changed by whoever sent the commands. */
  private commands: [number, string][] = [];
  private patches: [number, readonly ConfigChange[]][] = [];
  private hashes: [number, string][] = [];
  /** As numbers, which take a fraction of the memory of their digits. */
  private readonly checksums: number[] = [];

  constructor(public session: Session) {
    this.inputs = session.inputs;
    this.firstTick = this.lastTick = session.tick;
    this.start = session.tick > 0 ? startOf(session.snapshot()) : undefined;
  }

  /** The play so far. After an exception it ends with the tick that threw. */
  get recording(): Recording {
    const { session } = this;
    return {
      format: 'tickwork-recording',
      version: FORMAT_VERSION,
      game: session.game.id,
      ticks: this.lastTick,
      ...this.inputs,
      start: this.start,
      ...this.log(-1),
      pulses: this.checksums.map((sum) => sum.toString(16).padStart(CHECKSUM_DIGITS, '0')).join(''),
      hashes: [...this.hashes, ...this.lastHash()],
      codecs: session.game.registry.versions,
      layers: Object.values(session.game.layers),
    };
  }

  /** The last hash of the state that was recorded, with its tick. There is one each second. */
  get newestHash(): readonly [tick: number, hash: string] | undefined {
    return this.hashes.at(-1);
  }

  /** The commands and edits that play on from a tick. */
  log(from: number): Pick<Recording, 'commands' | 'patches'> {
    const inForce = Math.max(
      0,
      this.commands.findLastIndex(([tick]) => tick <= from),
    );
    return {
      commands: this.commands.slice(inForce).map(([tick, text]) => [tick, JSON.parse(text) as Command[]]),
      patches: this.patches.filter(([tick]) => tick >= from),
    };
  }

  step(commands: readonly Command[] = []): void {
    const { session } = this;
    if (session.outcome !== 'running') return session.step();
    const text = JSON.stringify(commands.slice(0, session.players));
    const tick = session.tick + 1;
    const isNew = text !== this.commands.at(-1)?.[1];
    // Recorded first, since a timeout that ends an endless tick runs no catch or finally.
    if (isNew) this.commands.push([tick, text]);
    this.lastTick = tick;
    try {
      session.step(commands);
    } catch (error) {
      // A command that was refused began no tick.
      if (session.tick < tick && isNew) this.commands.pop();
      this.lastTick = session.tick;
      throw error;
    }
    if (session.tick % session.world.tickRate === 0) this.hashes.push([session.tick, session.stateHash()]);
    this.checksums.push(parseInt(tickChecksum(session), 16));
  }

  patch(changes: readonly ConfigChange[]): void {
    // A replay checks a tick before the edits that follow it, and an edit can change the hash.
    this.hashes.push(...this.lastHash());
    this.session.patch(changes);
    // The recording holds no other level, so a change to one could not be replayed.
    const { levels } = this.session.inputs.config;
    const applied = changes.filter(({ path: [stem, name] }) => stem !== 'levels' || Object.hasOwn(levels, name));
    this.patches.push([this.session.tick, applied]);
  }

  /** Goes on from an earlier moment of the same play, and forgets what came after it. */
  resume(session: Session): void {
    this.session = session;
    this.lastTick = session.tick;
    this.commands = this.commands.filter(([tick]) => tick <= session.tick);
    this.hashes = this.hashes.filter(([tick]) => tick <= session.tick);
    this.patches = this.patches.filter(([tick]) => tick < session.tick);
    this.checksums.length = session.tick - this.firstTick;
  }

  /** The hash of the last tick, if the session has just finished that tick and it has none yet. */
  private lastHash(): [number, string][] {
    const { session } = this;
    const finished = session.tick === this.lastTick && this.checksums.length === session.tick - this.firstTick;
    return finished && this.hashes.at(-1)?.[0] !== session.tick ? [[session.tick, session.stateHash()]] : [];
  }
}

function startOf({ state, fields, profileHash }: Snapshot): Recording['start'] {
  return { state, fields, ...(profileHash && { profileHash }) };
}
