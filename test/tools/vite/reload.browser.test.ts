import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { BALANCE, openLiveCopy } from '../../support/browser/liveCopy.js';

let live, project, game, page;

// One page serves all the tests, since a development server is slow to start. Each passes alone too.
beforeAll(async () => {
  live = await openLiveCopy();
  ({ project, game, page } = live);
});
beforeEach(() => live.restart());
afterEach(() => expect(game.errors).toEqual([]));
afterAll(() => live?.close());

test('an edit during play changes the speed and keeps the score; a bad one is shown until it is fixed', async () => {
  const before = await live.state();
  live.setSpeed(60);
  await live.speedIs(60);
  expect(await live.state()).toEqual(before);
  expect(await live.measuredSpeed()).toBe(60);

  live.setSpeed('fast');
  const line =
    project
      .read(BALANCE)
      .split('\n')
      .findIndex((text) => text.includes('speed: fast')) + 1;
  const error = page.locator('.tw-error');
  expect(await error.innerText()).toContain(`balance.yaml:${line}:10: enemy.speed is "fast"; expected a number`);
  expect(await live.measuredSpeed()).toBe(60);

  live.setSpeed(120);
  await error.waitFor({ state: 'detached' });
  expect(await live.measuredSpeed()).toBe(120);
  expect((await live.state()).score).toBe(before.score);
  const [replayed, played] = await live.replayedHashes();
  expect(replayed).toBe(played);
});

test('an edit that the preset in play overrides says so', async () => {
  await game.run((player) => {
    player.thread.frozen = true;
    player.start({ preset: 'hard' });
  });
  live.setSpeed(111);
  await page.getByText('→ 111, but the hard preset overrides it.').waitFor();
});

test('while one file is broken, a good edit to another applies, and the error shows again', async () => {
  project.edit('config/presets/easy.yaml', '130', 'slow');
  const error = page.locator('.tw-error');
  await error.getByRole('button', { name: 'Dismiss' }).click();
  live.setSpeed(190);
  await live.speedIs(190);
  expect(await error.innerText()).toContain('easy.yaml');
  project.edit('config/presets/easy.yaml', 'slow', '130');
  await error.waitFor({ state: 'detached' });
});

test('changed art is painted in place', async () => {
  const { tick } = await live.state();
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8"><rect width="8" height="8" fill="#00ff00"/></svg>';
  writeFileSync(join(project.folder, 'assets/heart.svg'), svg);
  const [x, y] = await game.run(({ session }) => {
    const { cx, cy } = session.elements.first('ITEM');
    return [cx, cy];
  });
  await expect.poll(() => live.pixels(x, y), { timeout: 60_000 }).toBe('0,255,0,255');
  expect((await live.state()).tick).toBe(tick);
});

test('after a declaration changes, a level edit keeps the play and a terrain edit restarts it', async () => {
  mkdirSync(join(project.folder, 'config/levels'));
  writeFileSync(join(project.folder, 'config/levels/1.yaml'), 'rows: [aaa]\nlater: soon\n');
  const declaration = `import { levelFile as $level, terrain as $terrain, z as $z } from 'tickwork';
export default defineGame({ level: $level({ rows: $terrain($z.array($z.string())), later: $z.number() }),`;
  project.edit('src/game.ts', 'export default defineGame({', declaration);
  // With no good values to fall back on, the error stands alone until the file is fixed.
  expect(await page.locator('vite-error-overlay .message-body').innerText()).toContain('1.yaml:2:8: later is "soon"');
  project.edit('config/levels/1.yaml', 'soon', '1');
  await game.until((player) => player.screen === 'title' && player.game.level);
  await live.restart();
  const before = await live.state();

  project.edit('config/levels/1.yaml', 'later: 1', 'later: 2');
  await game.until(({ session }) => session.inputs.config.levels['1'].later === 2);
  expect(await live.state()).toEqual(before);
  project.edit('config/levels/1.yaml', 'aaa', 'aba');
  await page.getByText('The terrain changed, so the level has restarted.').waitFor();
  expect(await live.state()).toMatchObject({ tick: 0, score: 0 });
});

test('text files show as they are added and edited, and a broken one changes nothing', async () => {
  await game.run((player) => player.shell.flow.home());
  mkdirSync(join(project.folder, 'config/text'));
  writeFileSync(join(project.folder, 'config/text/en.yaml'), 'Play: Set sail\n');
  await page.getByRole('button', { name: 'Set sail' }).waitFor();
  project.edit('config/text/en.yaml', 'Set sail', '{name} sails');
  await page.getByText('needs quotes').waitFor();
  expect(await page.getByRole('button', { name: 'Set sail' }).count()).toBe(1);
  project.edit('config/text/en.yaml', '{name} sails', 'Cast off');
  await page.getByRole('button', { name: 'Cast off' }).waitFor();
});
