/** How the level stands. It is a service: one to a game, injected where it is needed, and saved. */
export class Tally {
  score = 0;
  spawned = 0;
  gotPast = 0;
}
