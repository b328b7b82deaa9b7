import type { Command } from '../../model/Input.js';
import { Recorder } from '../replay/Recorder.js';
import type { Replay } from '../replay/Replay.js';
import type { Recording } from '../saves/formats.js';
import type { Session } from '../session/Session.js';

/** A level that is not one of the game's own, from a file that the player opened. */
export interface GuestLevel {
  name: string;
  data: unknown;
}

/** One session in the page, with where its commands come from and what it counts for. */
export class Attempt {
  readonly recorder: Recorder;
  /** Plays in the player's place while it is set. */
  bot: (() => Command[]) | undefined;
  /** Set when a recording is being watched. */
  replay: Replay | undefined;
  guest: GuestLevel | undefined;
  /** Only a person's own play, of the game's own levels, earns progress. */
  counts = true;
  /** Set while the session shows a past moment, which must not replace the autosave. */
  autosaveHeld = false;
  /** Set once the session has been taken to another tick. It adds nothing more to the profile. */
  rewound = false;
  /** In a game with a profile: names this play and all that is loaded from its saves, so that it is paid for once. */
  play: string | undefined;
  /** Gives what this branch of that play has earned and spent up to now, for a save to carry. */
  tally = (): unknown => undefined;
  /** The autosave's slot, once it has one. A restart shares it with the attempt that it replaces. */
  autosave: { name?: string } = {};
  /** The tick that need not be saved again. */
  savedTick: number | undefined;
  /** Online, this plays each frame's ticks in place of the page's own clock, and returns the fraction to draw at. */
  declare drive?: (() => number) | undefined;

  constructor(
    session: Session,
    readonly preset: string,
  ) {
    this.recorder = new Recorder(session);
    this.savedTick = session.tick;
  }

  get session(): Session {
    return this.replay?.session ?? this.recorder.session;
  }

  get recording(): Recording | undefined {
    return this.replay ? undefined : this.recorder.recording;
  }

  /** The number of players whose layout of keys is used. */
  get layoutPlayers(): number {
    return this.session.players;
  }

  /** How many play at this page. */
  get people(): number {
    return this.layoutPlayers;
  }

  get over(): boolean {
    return this.replay ? this.replay.done : this.session.outcome !== 'running';
  }

  /** Only a person's play is saved unasked. */
  get autosaves(): boolean {
    return !this.bot && !this.replay && !this.autosaveHeld;
  }

  get needsSaving(): boolean {
    return this.autosaves && !this.over && this.savedTick !== this.session.tick;
  }

  get score(): number | undefined {
    const { score } = this.session.metrics();
    return Number.isFinite(score) ? score : undefined;
  }

  step(commands: Command[]): void {
    if (this.bot) this.counts = false;
    if (this.replay) this.replay.step();
    else this.recorder.step(this.bot?.() ?? commands);
  }
}
