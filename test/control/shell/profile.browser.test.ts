import { expect, test } from 'vitest';
import { useBrowser, type GamePage } from '../../support/browser/harness.js';
import { startFrozen } from '../../support/browser/probe.js';

const browser = useBrowser();
const CRYPT = 'test/support/browser/pages/crypt/index.html';

const coins = (game: GamePage) => game.run((player) => player.profile!.coins);

async function walk(game: GamePage, ticks: number) {
  await game.page.keyboard.down('ArrowRight');
  await game.step(ticks);
  await game.page.keyboard.up('ArrowRight');
}

/** How many pixels of the picture are of the mark that a coin leaves. */
function marked(game: GamePage) {
  return game.run(({ page }) => {
    page.paint(1);
    const { width, height } = page.canvas;
    const pixels = new Uint32Array(page.canvas.getContext('2d')!.getImageData(0, 0, width, height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xffff00ff).length;
  });
}

test('a play is paid for once: not again for its save or its replay, and never for a bot or a rewind', async () => {
  const game = await startFrozen(await browser.open(CRYPT));
  await walk(game, 45);
  await expect.poll(() => marked(game)).toBeGreaterThan(0);
  const save = await game.run(async ({ shell }) => (await shell.files()).export('save'));
  expect(JSON.parse(save).tally, 'before the first second is over').toEqual({ '+coins': await coins(game) });
  await walk(game, 15);
  expect(await marked(game)).toBe(0);
  await walk(game, 30);
  await game.sees('won');
  const recording = await game.run(async ({ shell }) => (await shell.files()).export('recording'));
  expect(await coins(game)).toBe(3);
  await game.press('Next level');
  expect(await game.run(({ session }) => [session!.level, session!.profile!.coins])).toEqual(['3', 3]);

  await game.drop('crypt.save.json', save);
  await game.page.getByText('has been finished before').waitFor();
  await game.run((player) => player.resume());
  await walk(game, 45);
  expect(await game.run(({ session }) => session!.outcome)).toBe('won');
  await game.drop('crypt.recording.json', recording);
  await game.until(({ hooks }) => hooks.attempt?.replay);
  await game.step(90);
  expect(await game.run(({ session }) => session!.outcome)).toBe('won');

  await startFrozen(game);
  await game.run((player) => player.handOver('planner'));
  await game.step(60);
  expect(await game.run(({ session }) => session!.profile!.coins)).toBeGreaterThan(3);
  await startFrozen(game);
  await game.run(({ hooks }) => hooks.sessionJumped());
  await walk(game, 90);
  await game.page.reload();
  await game.sees('title');
  expect(await coins(game)).toBe(3);
});

test('two tabs both count, and a purchase is kept when the page closes at once', async () => {
  const first = await startFrozen(await browser.open(CRYPT));
  const second = await startFrozen(await first.anotherTab());
  await walk(second, 90);
  await expect.poll(() => coins(first)).toBe(3);
  await first.run((player) => player.resume());
  await walk(first, 90);
  await expect.poll(() => coins(second)).toBe(6);
  await startFrozen(first);
  await first.page.keyboard.press('Space');
  await first.step(1);
  await first.page.close();
  await expect.poll(() => second.run((player) => player.profile)).toEqual({ coins: 4, swords: 1, deepest: 3 });
});
