import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import luckybox from '../../../games/luckybox/src/game.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import { launchChromium } from '../../support/browser/chromium.js';
import { GamePage } from '../../support/browser/harness.js';
import { serveCopy } from '../../support/browser/devServer.js';
import { ROOT } from '../../support/browser/site.js';

const BALANCE = 'config/balance.yaml';
let project, browser, game, page;

// One page serves all the tests, as one sitting serves a balancer.
beforeAll(async () => {
  [project, browser] = await Promise.all([serveCopy('luckybox'), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 760, height: 600 } });
  page.setDefaultTimeout(60_000);
  game = new GamePage(page);
  page.on('pageerror', (error) => game.errors.push(String(error)));
  await page.goto(project.url);
  await game.sees('title');
});
afterEach(() => expect(game.errors).toEqual([]));
afterAll(() => Promise.all([browser?.close(), project?.close()]));

/** Starts a frozen game and has the bot play until it has scored. */
async function score() {
  await game.run(async (player) => {
    player.thread.frozen = true;
    player.start({ seed: 4, preset: 'normal' });
    await player.handOver('expert');
    while (player.session.tick < 100 || player.session.metrics().score < 1) player.thread.step();
    await player.handOver();
  });
}

const state = () =>
  game.run(({ session }) => ({
    tick: session.tick,
    score: session.metrics().score,
    box: session.elements.first('PLAY').x,
  }));
const speedIs = (speed) =>
  game.until(({ session }, wanted) => session.inputs.config.balance.enemy.speed === wanted, speed);
const setSpeed = (speed) => project.edit(BALANCE, /(?<=^enemy:[^]*?speed: ).+/m, String(speed));

const find = (words) => page.getByRole('searchbox').fill(words);
const box = (path) => page.getByRole('textbox', { name: `${path} value` });
const type = (path, text) =>
  box(path)
    .fill(text)
    .then(() => page.keyboard.press('Enter'));
const preview = () => page.getByRole('group', { name: 'What Save will write' });
const save = () =>
  game.press('Save 1 change').then(() => page.getByRole('button', { name: 'Nothing to save' }).waitFor());

/** How far the first enemy moves in a tick, in pixels a second. */
const measuredSpeed = () =>
  game.run((player) => {
    const enemy = player.session.elements.first('ENEMY');
    const { x, y } = enemy;
    player.thread.step();
    return Math.round(Math.hypot(enemy.x - x, enemy.y - y) * 60);
  });

/** The colours in a square of a freshly painted frame. */
const pixels = (x, y, side = 1) =>
  game.run(
    ({ page, game }, square) => {
      page.paint();
      const probe = new OffscreenCanvas(game.width, game.height).getContext('2d');
      probe.drawImage(page.canvas, 0, 0, game.width, game.height);
      return probe.getImageData(...square).data.join();
    },
    [x, y, side, side],
  );

async function replayedHashes() {
  const [recording, hash] = await game.run((player) => [JSON.stringify(player.recording), player.session.hash()]);
  const replay = openRecording(luckybox, recording);
  while (!replay.done) replay.step();
  return [replay.session.hash(), hash];
}

test('an edit during play changes the speed and keeps the score; a bad one is shown until it is fixed', async () => {
  await score();
  const before = await state();
  setSpeed(60);
  await speedIs(60);
  expect(await state()).toEqual(before);
  expect(await measuredSpeed()).toBe(60);

  setSpeed('fast');
  const line =
    project
      .read(BALANCE)
      .split('\n')
      .findIndex((text) => text.includes('speed: fast')) + 1;
  const error = page.locator('.tw-error');
  expect(await error.innerText()).toContain(`balance.yaml:${line}:10: enemy.speed is "fast"; expected a number`);
  expect(await measuredSpeed()).toBe(60);

  setSpeed(120);
  await error.waitFor({ state: 'detached' });
  expect(await measuredSpeed()).toBe(120);
  expect((await state()).score).toBe(before.score);
  const [replayed, played] = await replayedHashes();
  expect(replayed).toBe(played);
});

test('a slider is dragged, applies at once, and saving changes one line', async () => {
  await score();
  const before = project.read(BALANCE).split('\n');
  await page.keyboard.press('F2');
  const slider = page.getByRole('slider', { name: 'balance.enemy.speed' });
  await page.getByRole('searchbox').fill('enemy speed');
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 3 });
  await page.mouse.up();
  const speed = Number(await slider.inputValue());
  expect(speed).toBeGreaterThan(200);
  expect(await measuredSpeed()).toBe(speed);
  expect(project.read(BALANCE).split('\n')).toEqual(before);

  await save();
  const after = project.read(BALANCE).split('\n');
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, i) => line !== before[i])).toEqual([expect.stringContaining(`speed: ${speed}`)]);
});

test('a typed value may pass the end of the slider, but not of the range', async () => {
  await type('balance.enemy.speed', '1999');
  await speedIs(1999);
  await type('balance.enemy.speed', '-5');
  expect(await page.locator('.twi-setting .twi-refusal').innerText()).toContain('is -5; expected a number from');
  await game.press('Revert');
});

test('after Enter in a box the keys go to the game, and Escape discards what was typed', async () => {
  const field = box('balance.enemy.speed');
  await field.fill('150');
  await page.keyboard.press('Enter');
  await speedIs(150);
  await page.keyboard.down('a');
  await game.step();
  await page.keyboard.up('a');
  expect(await game.run(({ session }) => session.world.input.held('left'))).toBe(true);
  await field.fill('9');
  await page.keyboard.press('Escape');
  expect(await field.inputValue()).toBe('150');
  expect(await game.run(({ screen, page }) => [screen, document.activeElement === page.host])).toEqual([
    'playing',
    true,
  ]);
  await game.press('Revert');
});

test('rewind, change a number and play on: the recording still replays', async () => {
  await score();
  await game.step(5);
  const { tick } = await state();
  const rewind = page.getByRole('slider', { name: 'Rewind' });
  await page.waitForFunction((latest) => document.querySelector('[aria-label=Rewind]').max === `${latest}`, tick);
  await rewind.fill('70');
  await page.getByRole('button', { name: 'Play from here' }).waitFor();
  expect((await state()).tick).toBe(70);
  await page.getByRole('slider', { name: 'balance.enemy.speed' }).fill('90');
  await game.press('Step');
  expect((await state()).tick).toBe(71);
  expect(await measuredSpeed()).toBe(90);
  const [replayed, played] = await replayedHashes();
  expect(replayed).toBe(played);
  await game.press('Revert');
});

test('a bot that has taken over plays the very first tick after a rewind', async () => {
  await page.getByLabel('Played by').selectOption('idle');
  await page.getByRole('slider', { name: 'Rewind' }).fill('60');
  await page.getByRole('button', { name: 'Play from here' }).waitFor();
  await page.mouse.move(...(await game.at(5, 5)));
  await game.press('Step');
  expect(await game.run(({ recording }) => recording.commands.at(-1))).toEqual([61, [{}]]);
  await page.getByLabel('Played by').selectOption('you');
});

test("a click shows an element's fields", async () => {
  const { id, cx, cy } = await game.run(({ session }) => {
    const { id, cx, cy } = session.elements.first('ENEMY');
    return { id, cx, cy };
  });
  await page.mouse.click(...(await game.at(cx, cy)));
  await page.getByRole('heading', { name: `Enemy #${id}` }).waitFor();
  expect(await page.locator('.twi-fields').innerText()).toContain('balance.enemy');
});

test('Hit boxes outlines the shape of an element that has one, and not its box', async () => {
  await page.evaluate(
    `import('/@fs/${ROOT}/src/index.ts').then((framework) => void Object.assign(window, { framework }))`,
  );
  await game.run(({ session }) => {
    session.world.add(new framework.ShapedElement({ type: 'circle', radius: 60, x: 200, y: 200 }), 'UI');
    session.elements.commit();
  });
  const rimAndCorner = () => Promise.all([155, 138].map((at) => pixels(at, at, 5)));
  const [rim, corner] = await rimAndCorner();
  await page.getByLabel('Hit boxes').check();
  const outlined = await rimAndCorner();
  expect([outlined[0] === rim, outlined[1] === corner]).toEqual([false, true]);
  await page.getByLabel('Hit boxes').uncheck();
  await page.keyboard.press('F2');
});

test('an edit that the preset in play overrides says so', async () => {
  await game.run((player) => {
    player.thread.frozen = true;
    player.start({ preset: 'hard' });
  });
  setSpeed(111);
  await page.getByText('→ 111, but the hard preset overrides it.').waitFor();
});

test('an edit stays with its preset, and is saved there once the file has been shown', async () => {
  const play = (preset) => game.run((player, name) => player.start({ preset: name }), preset);
  const points = () => game.run(({ session }) => session.inputs.config.balance.heart.points);
  const before = project.read(BALANCE);
  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await find('heart points');
  await type('balance.heart.points', '7');
  await play('easy');
  await page.getByText('Unsaved under hard').waitFor();
  expect([await points(), await box('balance.heart.points').inputValue()]).toEqual([1, '1']);
  await play('hard');
  expect(await points()).toBe(7);
  await preview().getByText('config/presets/hard.yaml').waitFor();
  await save();
  expect(project.read('config/presets/hard.yaml')).toContain('points: 7');
  expect(project.read(BALANCE)).toBe(before);
});

test('after Continue the value in force is shown, and an edit to another setting leaves it', async () => {
  await find('enemy speed');
  await game.step(5);
  await game.run((player) => player.pause());
  await game.press('Main menu');
  project.edit('config/presets/hard.yaml', 'speed: 300', 'speed: 310');
  await game.until(({ shell }) => shell.campaign.configFor('hard').balance.enemy.speed === 310);
  await game.press('Continue');
  await page.getByText('This value came with the saved game').waitFor();
  expect(await box('balance.enemy.speed').inputValue()).toBe('300');
  project.edit(BALANCE, 'safeDistance: 150', 'safeDistance: 140');
  await game.until(({ session }) => session.inputs.config.balance.safeDistance === 140);
  await speedIs(300);
  await page.getByRole('button', { name: '↺ 310' }).click();
  await speedIs(310);
});

test('a variable moves all that is derived from it, and Save replaces a formula only when asked', async () => {
  await game.run((player) => player.start({ preset: 'normal' }));
  writeFileSync(join(project.folder, 'config/variables.yaml'), 'pace: 2\n');
  setSpeed('= variables.pace*50');
  await speedIs(100);
  const origins = page.locator('.twi-origins').first();
  await origins.getByText('variables.yaml:1').waitFor();
  expect(await origins.innerText()).toMatch(/balance.yaml:\d+\s+= variables.pace\*50\s+variables.pace is 2/);

  await find('pace');
  await page.getByRole('slider', { name: 'variables.pace' }).fill('3');
  await speedIs(150);
  await page.getByRole('button', { name: 'balance.enemy.speed: 100 → 150' }).click();
  await save();
  expect(project.read('config/variables.yaml')).toBe('pace: 3\n');

  await type('balance.enemy.speed', '170');
  const consent = page.getByRole('checkbox', { name: 'Override it with this value' });
  await consent.waitFor();
  expect(await preview().innerText()).toContain('variables.pace');
  expect(await page.getByRole('button', { name: 'Save 1 change' }).isDisabled()).toBe(true);
  await consent.check();
  await save();
  expect(project.read(BALANCE)).toContain('speed: 170');
});

test('a value from a YAML merge is not pinned unasked', async () => {
  project.edit(BALANCE, 'box:\n  width: 32', 'box:\n  <<: &wide { width: 32 }');
  project.edit(BALANCE, 'enemy:\n  width: 32', 'enemy:\n  <<: *wide');
  setSpeed(180);
  await speedIs(180);
  await find('enemy width');
  await type('balance.enemy.width', '40');
  await page.getByRole('checkbox', { name: 'Override it with this value' }).waitFor();
  expect(await page.getByRole('button', { name: 'Save 1 change' }).isDisabled()).toBe(true);
  await game.press('Revert');
  await find('enemy speed');
  await page.keyboard.press('F2');
});

test('while one file is broken, a good edit to another applies, and the error shows again', async () => {
  project.edit('config/presets/easy.yaml', '130', 'slow');
  const error = page.locator('.tw-error');
  await error.getByRole('button', { name: 'Dismiss' }).click();
  setSpeed(190);
  await speedIs(190);
  expect(await error.innerText()).toContain('easy.yaml');
  project.edit('config/presets/easy.yaml', 'slow', '130');
  await error.waitFor({ state: 'detached' });
});

test('changed art is painted in place', async () => {
  await score();
  const { tick } = await state();
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8"><rect width="8" height="8" fill="#00ff00"/></svg>';
  writeFileSync(join(project.folder, 'assets/heart.svg'), svg);
  const [x, y] = await game.run(({ session }) => {
    const { cx, cy } = session.elements.first('ITEM');
    return [cx, cy];
  });
  await expect.poll(() => pixels(x, y), { timeout: 60_000 }).toBe('0,255,0,255');
  expect((await state()).tick).toBe(tick);
});

test("only the game's own page can save, and only into its config", async () => {
  const request = page.waitForRequest(/__tickwork\/save/);
  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByRole('slider', { name: 'balance.enemy.speed' }).fill('100');
  await game.press('Save 1 change');
  const { key } = (await request).postDataJSON();
  await page.getByRole('button', { name: 'Nothing to save' }).waitFor();
  const before = project.read(BALANCE);
  const changes = [{ path: ['balance', 'enemy', 'speed'], value: 1 }];
  const own = new URL(project.url).origin;
  const post = async (origin, body) =>
    (
      await fetch(`${project.url}__tickwork/save`, {
        method: 'POST',
        headers: origin ? { origin } : {},
        body: JSON.stringify({ preset: 'normal', pin: true, shownFiles: [join(project.folder, BALANCE)], ...body }),
      })
    ).status;
  expect([
    await post('http://localhost:1', { key, changes }),
    await post(undefined, { key, changes }),
    await post(own, { key: 'guess', changes }),
    await post(own, { key, changes: 'all' }),
    await post(own, { key, changes: [{ path: ['../index', 'title'], value: 1 }] }),
    await post(own, { key, changes: [{ ...changes[0], value: -1 }] }),
  ]).toEqual([403, 403, 403, 400, 422, 422]);
  expect(project.read(BALANCE)).toBe(before);
});

test('after a declaration changes, a level edit keeps the play and a terrain edit restarts it', async () => {
  mkdirSync(join(project.folder, 'config/levels'));
  writeFileSync(join(project.folder, 'config/levels/1.yaml'), 'rows: [aaa]\nlater: soon\nramp: { 0: 10, 60: 25 }\n');
  const declaration = `import { curve as $curve, levelFile as $level, terrain as $terrain, z as $z } from 'tickwork';
export default defineGame({ level: $level({ rows: $terrain($z.array($z.string())), later: $z.number(), ramp: $curve() }),`;
  project.edit('src/game.ts', 'export default defineGame({', declaration);
  // With no good values to fall back on, the error stands alone until the file is fixed.
  expect(await page.locator('vite-error-overlay .message-body').innerText()).toContain('1.yaml:2:8: later is "soon"');
  project.edit('config/levels/1.yaml', 'soon', '1');
  await game.until((player) => player.screen === 'title' && player.game.level);
  await score();
  const before = await state();

  project.edit('config/levels/1.yaml', 'later: 1', 'later: 2');
  await game.until(({ session }) => session.inputs.config.levels['1'].later === 2);
  expect(await state()).toEqual(before);
  project.edit('config/levels/1.yaml', 'aaa', 'aba');
  await page.getByText('The terrain changed, so the level has restarted.').waitFor();
  expect(await state()).toMatchObject({ tick: 0, score: 0 });
});

test('a curve is drawn, and follows an edit to a point or a formula', async () => {
  await page.keyboard.press('F2');
  await find('ramp');
  const chart = page.getByRole('img', { name: 'The curve of levels.1.ramp' });
  const labels = () => chart.locator('text').allTextContents();
  expect(await labels()).toEqual(['25', '0', '0', '60']);
  await type('levels.1.ramp.60', '40');
  expect(await labels()).toEqual(['40', '0', '0', '60']);
  await page.getByRole('textbox', { name: 'levels.1.ramp', exact: true }).fill('= later * x');
  await page.keyboard.press('Enter');
  expect(await labels()).toEqual(['60', '0', '0', '30']);
  expect(await game.run(({ session, game }) => session.get(game.level).ramp.at(4))).toBe(8);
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
