// What has changed in the classes and the layers, so that older saves and recordings open.
import { Stats, type Countdown, type ElementObj } from 'tickwork';
import { Bag } from './model/Bag.js';
import { rowAt } from './model/grid.js';
import { Mower } from './model/Mower.js';
import { Plant } from './model/Plant.js';

type Saved = Record<string, unknown>;

function addSource(shot: Saved): void {
  shot.by ??= 'unknown';
}

function addBag(owner: Saved): void {
  owner.bag ??= new Bag();
}

function addStats(zombie: Saved): void {
  const levelStart = { tick: 0, tickRate: 60 };
  const lasts = (zombie.slowed as Countdown).left(levelStart);
  const stats = (zombie.stats = new Stats({ pace: 1 }));
  if (lasts > 0) stats.apply('chill', { multiply: { pace: zombie.slowedTo as number }, lasts }, levelStart);
  delete zombie.slowed;
  delete zombie.slowedTo;
}

/** A wave that was partly sent is taken up in the next tick. */
function migrateSpawner(spawner: Saved): void {
  addBag(spawner);
  spawner.waves ??= new Map();
}

export const migrations = {
  Zombie: addStats,
  Shot: addSource,
  Lob: addSource,
  Shell: addSource,
  Belt: addBag,
  Spawner: migrateSpawner,
};

/** Each row had a layer for its plants and its mower, and one for its zombies and what was left of them. */
export const formerLayers = {
  LAWN: {
    names: [0, 1, 2, 3, 4].flatMap((row) => [`PLANTS_${row}`, `ZOMBIES_${row}`]),
    nameOf: (element: ElementObj): string =>
      element instanceof Plant || element instanceof Mower
        ? `PLANTS_${element.lane.row}`
        : `ZOMBIES_${rowAt(element.bottom)}`,
  },
};
