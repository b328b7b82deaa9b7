import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { BALANCE, openLiveCopy } from '../../support/browser/liveCopy.js';
import { ROOT } from '../../support/browser/site.js';

let live, project, game, page;

// One page serves all the tests, since a development server is slow to start. Each passes alone too.
beforeAll(async () => {
  live = await openLiveCopy();
  ({ project, game, page } = live);
});
beforeEach(inspect);
afterEach(() => expect(game.errors).toEqual([]));
afterAll(() => live?.close());

const find = (words) => page.getByRole('searchbox').fill(words);
const box = (path) => page.getByRole('textbox', { name: `${path} value` });
const type = (path, text) =>
  box(path)
    .fill(text)
    .then(() => page.keyboard.press('Enter'));
const preview = () => page.getByRole('group', { name: 'What Save will write' });
const save = () =>
  game.press('Save 1 change').then(() => page.getByRole('button', { name: 'Nothing to save' }).waitFor());

/** Starts a game, and shows the enemy's speed in the inspector. */
async function inspect() {
  await live.restart();
  const tab = page.getByRole('tab', { name: 'Settings' });
  if (!(await tab.isVisible())) await page.keyboard.press('F2');
  await tab.click();
  await find('enemy speed');
}

test('a slider is dragged, applies at once, and saving changes one line', async () => {
  const before = project.read(BALANCE).split('\n');
  const slider = page.getByRole('slider', { name: 'balance.enemy.speed' });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 3 });
  await page.mouse.up();
  const speed = Number(await slider.inputValue());
  expect(speed).toBeGreaterThan(200);
  expect(await live.measuredSpeed()).toBe(speed);
  expect(project.read(BALANCE).split('\n')).toEqual(before);

  await save();
  const after = project.read(BALANCE).split('\n');
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, i) => line !== before[i])).toEqual([expect.stringContaining(`speed: ${speed}`)]);
});

test('a typed value may pass the end of the slider, but not of the range', async () => {
  await type('balance.enemy.speed', '1999');
  await live.speedIs(1999);
  await type('balance.enemy.speed', '-5');
  expect(await page.locator('.twi-setting .twi-refusal').innerText()).toContain('is -5; expected a number from');
  await game.press('Revert');
});

test('after Enter in a box the keys go to the game, and Escape discards what was typed', async () => {
  const field = box('balance.enemy.speed');
  await field.fill('150');
  await page.keyboard.press('Enter');
  await live.speedIs(150);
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
  await game.step(5);
  const { tick } = await live.state();
  const rewind = page.getByRole('slider', { name: 'Rewind' });
  await page.waitForFunction((latest) => document.querySelector('[aria-label=Rewind]').max === `${latest}`, tick);
  await rewind.fill('70');
  await page.getByRole('button', { name: 'Play from here' }).waitFor();
  expect((await live.state()).tick).toBe(70);
  await page.getByRole('slider', { name: 'balance.enemy.speed' }).fill('90');
  await game.press('Step');
  expect((await live.state()).tick).toBe(71);
  expect(await live.measuredSpeed()).toBe(90);
  const [replayed, played] = await live.replayedHashes();
  expect(replayed).toBe(played);
  await game.press('Revert');
});

test('a bot that has taken over plays the very first tick after a rewind', async () => {
  await page.waitForFunction(() => document.querySelector('[aria-label=Rewind]').max >= 100);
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
  const rimAndCorner = () => Promise.all([155, 138].map((at) => live.pixels(at, at, 5)));
  const [rim, corner] = await rimAndCorner();
  await page.getByRole('tab', { name: 'World' }).click();
  await page.getByLabel('Hit boxes').check();
  const outlined = await rimAndCorner();
  expect([outlined[0] === rim, outlined[1] === corner]).toEqual([false, true]);
  await page.getByLabel('Hit boxes').uncheck();
});

test('an edit stays with its preset, and is saved there once the file has been shown', async () => {
  const play = (preset) => game.run((player, name) => player.start({ preset: name }), preset);
  const points = () => game.run(({ session }) => session.inputs.config.balance.heart.points);
  const before = project.read(BALANCE);
  await play('hard');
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
  await game.run((player) => player.start({ preset: 'hard' }));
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
  await live.speedIs(300);
  await page.getByRole('button', { name: '↺ 310' }).click();
  await live.speedIs(310);
});

test('a variable moves all that is derived from it, and Save replaces a formula only when asked', async () => {
  writeFileSync(join(project.folder, 'config/variables.yaml'), 'pace: 2\n');
  live.setSpeed('= variables.pace*50');
  await live.speedIs(100);
  const origins = page.locator('.twi-origins').first();
  await origins.getByText('variables.yaml:1').waitFor();
  expect(await origins.innerText()).toMatch(/balance.yaml:\d+\s+= variables.pace\*50\s+variables.pace is 2/);

  await find('pace');
  await page.getByRole('slider', { name: 'variables.pace' }).fill('3');
  await live.speedIs(150);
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
  live.setSpeed(180);
  await live.speedIs(180);
  await find('enemy width');
  await type('balance.enemy.width', '40');
  await page.getByRole('checkbox', { name: 'Override it with this value' }).waitFor();
  expect(await page.getByRole('button', { name: 'Save 1 change' }).isDisabled()).toBe(true);
  await game.press('Revert');
});

test("only the game's own page can save, and only into its config", async () => {
  const request = page.waitForRequest(/__tickwork\/save/);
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

test('a curve is drawn, and follows an edit to a point or a formula', async () => {
  mkdirSync(join(project.folder, 'config/levels'));
  writeFileSync(join(project.folder, 'config/levels/1.yaml'), 'later: 2\nramp: { 0: 10, 60: 25 }\n');
  const declaration = `import { curve as $curve, levelFile as $level, z as $z } from 'tickwork';
export default defineGame({ level: $level({ later: $z.number(), ramp: $curve() }),`;
  project.edit('src/game.ts', 'export default defineGame({', declaration);
  await game.until((player) => player.screen === 'title' && player.game.level);
  await inspect();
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
