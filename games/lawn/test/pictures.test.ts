import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Plants } from '../src/config/Plants.js';
import { Zombies } from '../src/config/Zombies.js';
import { PLANT_FRAMES } from '../src/model/looks/showPlant.js';
import { ZOMBIE_FRAMES } from '../src/model/looks/showZombie.js';
import { openGarden } from './garden.js';

test.each([
  ['plant', Plants, PLANT_FRAMES],
  ['zombie', Zombies, ZOMBIE_FRAMES],
])('every %s has a sheet of its own, with all its frames', async (_, Kinds, frames) => {
  const { all } = (await openGarden()).game.get(Kinds);
  const sheets = all.map(({ picture }) =>
    readFileSync(new URL(`../../../assets/lawn/${picture}.svg`, import.meta.url), 'utf8'),
  );
  expect(new Set(sheets).size).toBe(all.length);
  for (const sheet of sheets) expect(sheet).toContain(`data-frames="${frames}"`);
});
