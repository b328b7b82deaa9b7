import type { Desync, NetStats } from '../../src/control/net/client/ClientMatch.js';
import { RoomClient } from '../../src/control/net/client/RoomClient.js';
import type { SeatBot } from '../../src/control/net/client/SeatBot.js';
import type { OnlineGame } from '../../src/control/net/OnlineGame.js';
import type { Session } from '../../src/control/session/Session.js';
import type { Command } from '../../src/model/Input.js';
import type { GameEvent } from '../../src/model/Vocabulary.js';
import type { NetworkConditions, SimulatedNetwork } from './SimulatedNetwork.js';
import { TestPlayer } from './TestPlayer.js';

const FRAME_MS = 1000 / 60;

/** One client of a test match. */
export interface ClientConditions extends NetworkConditions {
  /** How fast its clock runs: 0.99 is 1% slow. */
  readonly clockRate?: number;
  /** With false, its commands play at once however slow its connection is. */
  readonly inputDelay?: boolean;
}

/** One page in a test match. It is also that player's hands: `client.hold('left')`. */
export class TestClient extends TestPlayer {
  /** Every event that its page would have performed. */
  readonly events: GameEvent[] = [];
  /** @internal */
  room: RoomClient;
  /** @internal */
  bot: SeatBot | undefined;
  private time = 0;
  private nextFrame = 0;

  /** @internal */
  constructor(
    private readonly online: OnlineGame,
    /** @internal */
    readonly network: SimulatedNetwork,
    private readonly conditions: ClientConditions,
    private readonly who: { key: string; name: string; watching: boolean },
  ) {
    super(
      () => this.session,
      () => this.room.match?.seat ?? -1,
    );
    this.room = this.open();
  }

  /** The game as this client shows it, guesses and all. */
  get session(): Session {
    if (this.room.match) return this.room.match.session;
    throw new Error(`${this.who.name} is in no match`);
  }

  /** Its `rollbacks`, the `deepest` of them in ticks, its `stalls`, `bytesSent` and `bytesReceived`. */
  get stats(): Readonly<NetStats> {
    return this.room.stats;
  }

  /** Each time that it has differed from the server: the `tick`, and the `difference`. */
  get desyncs(): readonly Desync[] {
    return this.room.desyncs;
  }

  /** Loses the connection, and cannot get it back for so many seconds. */
  disconnect(seconds: number): void {
    this.network.cut(seconds * 1000);
  }

  /** Draws no frames for so many seconds, as a hidden tab does. */
  hide(seconds: number): void {
    this.nextFrame = this.time + seconds * 1000;
  }

  /** Starts again with nothing but its key, as a reloaded page does. */
  reload(): void {
    this.network.cut(0);
    this.room = this.open(true);
  }

  /** Leaves for good. */
  leave(): void {
    this.room.leave();
  }

  /** @internal */
  advance(time: number, mayBreak: boolean): void {
    this.time = time;
    this.network.advance(time, mayBreak);
    if (time < this.nextFrame) return;
    this.nextFrame = Math.max(this.nextFrame + FRAME_MS, time);
    this.room.poll();
    if (this.room.closed) return;
    for (const event of this.room.match?.frame(this.now(), this.command) ?? []) this.events.push(event);
  }

  private readonly now = (): number => this.time * (this.conditions.clockRate ?? 1);

  private readonly command = (seat: number): Command => this.bot?.command(this.session, seat) ?? this.nextCommand();

  private open(returning = false): RoomClient {
    const { inputDelay } = this.conditions;
    return new RoomClient(this.online, {
      ...this.who,
      returning,
      inputDelay,
      connect: this.network.connect,
      now: this.now,
    });
  }
}
