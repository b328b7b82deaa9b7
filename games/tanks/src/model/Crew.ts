import { Countdown } from 'tickwork';

/** What one player keeps from tank to tank. */
export class Crew {
  score = 0;
  kills = 0;
  tanksLost = 0;
  /** Runs while the next tank is on its way. */
  readonly waiting = new Countdown();
  readonly superReloading = new Countdown();

  constructor(
    /** Counted from 0. */
    readonly seat: number,
    /** Tanks left, with the one on the field. */
    public lives: number,
    /** Which gun, counted from 1. */
    public gun: number,
  ) {}
}
