import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { Plants } from '../src/config/Plants.js';
import { Zombies } from '../src/config/Zombies.js';
import { PLANT_FRAMES } from '../src/model/looks/showPlant.js';
import { ZOMBIE_FRAMES } from '../src/model/looks/showZombie.js';
import { DUMMY, openGarden } from './garden.js';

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

test("a zombie's head hides a plant in the row behind, even one that was planted later", async () => {
  const { game, zombie, plant } = await openGarden({}, DUMMY);
  const { cx, bottom } = zombie('Zombie', 3.8, 2);
  const pixels = async () => {
    const context = createCanvas(1000, 640).getContext('2d');
    context.drawImage(await loadImage(await game.png()), 0, 0, 1000, 640);
    return [bottom - 104, bottom - 150].map((y) => context.getImageData(cx, y, 1, 1).data.join());
  };
  const mark = game.session.checkpoint();
  game.run(30);
  const [head, grass] = await pixels();
  game.session.rollback(mark);
  plant('WallNut', 4, 1);
  game.run(30);
  const [headInFront, nut] = await pixels();
  expect(headInFront).toBe(head);
  expect(nut).not.toBe(grass);
});
