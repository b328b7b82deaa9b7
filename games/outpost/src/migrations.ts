// Fields that the classes have gained, filled in so that older saves load.
import { Sequence, type Countdown } from 'tickwork';
import type { Arena } from './model/Arena.js';

type Saved = Record<string, unknown>;

const ARENA_STEPS = { open: 0, fight: 2, burning: 4, cleared: 4 };

function migratePlayer(player: Saved): void {
  player.lastDeath ??= { hazard: 'fire', tick: 0 };
  player.stopsAtEdges ??= false;
}

function migrateAmbush(ambush: Saved): void {
  const sequence = (ambush.sequence = new Sequence());
  if (ambush.sprung) sequence.goTo(2, (ambush.timer as { ticks: number }).ticks);
}

function migrateArena(arena: Saved): void {
  const sequence = (arena.sequence = new Sequence(arena.burning as Countdown));
  sequence.goTo(ARENA_STEPS[arena.state as Arena['state']]);
}

function migrateBoss(boss: Saved): void {
  const pattern = (boss.pattern = new Sequence(boss.resting as Countdown));
  if (boss.volley) pattern.goTo(1);
}

function migrateVolley(volley: Saved): void {
  const sequence = (volley.sequence = new Sequence(volley.pause as Countdown));
  sequence.goTo(volley.fired as number);
  volley.aiming = volley.fired === 0;
}

export const migrations = {
  Player: migratePlayer,
  Ambush: migrateAmbush,
  Arena: migrateArena,
  Boss: migrateBoss,
  Volley: migrateVolley,
};
