import { Countdown } from 'tickwork';

/** What a player keeps from one life to the next. */
export class Player {
  score = 0;
  kills = 0;
  rescues = 0;
  heartsLost = 0;
  livesLost = 0;
  /** Runs between two lives. */
  readonly away = new Countdown();

  constructor(readonly index: number) {}

  /** Names this player's pictures. */
  get look(): string {
    return this.index === 0 ? 'one' : 'two';
  }
}
