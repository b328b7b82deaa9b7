import { expect, test } from 'vitest';
import { useBrowser, type GamePage } from '../../support/browser/harness.js';
import { setPads } from '../../support/browser/probe.js';

const browser = useBrowser();

/** The page's clock stands still, so that what is too soon after a menu opens never depends on the machine. */
async function start(players = 1, options = {}) {
  const before = () => void (performance.now = () => (window.clock ??= 0));
  const game = await browser.open('test/support/browser/pages/bazaar/index.html', { before, ...options });
  await game.page.waitForSelector('.tw-plays', { state: 'attached' });
  await game.run((player, players) => player.start({ setup: { players } }), players);
  return game;
}
const wait = (game: GamePage, ms = 600) => game.run((_, ms) => void (window.clock += ms), ms);
async function open(game: GamePage, ...menus) {
  await game.run(({ session }, ids) => ids.forEach((id, i) => (session.stage.shoppers[i].open = id)), menus);
  await game.ticks(2);
}
async function got(game: GamePage) {
  await game.ticks(2);
  return game.run(({ session }) => session.stage.shoppers.map(({ got }) => got.join()));
}
const entry = (game: GamePage, name: RegExp) => game.page.getByRole('dialog').getByRole('button', { name });

test('keys work a menu, and those pressed for play choose nothing', async () => {
  const game = await start();
  const { keyboard } = game.page;
  await keyboard.down('Space');
  await game.ticks(2);
  await open(game, 'upgrade');
  await keyboard.press('Enter');
  await wait(game, 400);
  await keyboard.down('Space');
  await keyboard.up('Space');
  await keyboard.press('Space');
  expect(await got(game), 'too soon, held, and hammered').toEqual(['']);

  await wait(game);
  await keyboard.press('ArrowRight');
  await keyboard.down('Space');
  expect(await got(game)).toEqual(['rock']);
  await keyboard.down('Space');
  await game.ticks(2);
  expect(await game.run(({ session }) => session.stage.shoppers[0].shots), 'choosing is not firing').toBe(1);

  for (const closer of ['KeyI', 'Escape']) {
    await keyboard.press('KeyI');
    await game.page.getByRole('dialog', { name: 'Bag' }).waitFor();
    await wait(game);
    await keyboard.press(closer);
    await game.page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(await game.run(({ screen }) => screen)).toBe('playing');
});

test('a shop is accessible, is worked by the mouse, and follows a rollback and a pause', async () => {
  const game = await start();
  await open(game, 'shop');
  expect(await game.page.getByRole('dialog').ariaSnapshot()).toMatchInlineSnapshot(`
    "- dialog "Shop":
      - heading "Shop" [level=2]
      - text: Keeper You have 10
      - paragraph: Everything must go.
      - button "Thick cap Take a fifth less damage from above New Price 4"
      - button "Heavy rock Shots knock enemies back Price 30" [disabled]
      - button "<b>Pet</b> slime It follows you, and picks up coins that you miss Price 6"
      - button "Leave""
  `);
  await game.run(({ session }) => void (window.mark = session.checkpoint()));
  await wait(game);
  await entry(game, /rock/).click({ force: true });
  await entry(game, /cap/).click();
  expect(await got(game)).toEqual(['cap']);
  await entry(game, /cap/).waitFor({ state: 'detached' });
  await game.run(({ session }) => session.rollback(window.mark));
  await entry(game, /cap/).waitFor();

  await game.page.keyboard.press('KeyP');
  await game.sees('pause');
  expect(await game.page.locator('.tw-play').isVisible()).toBe(false);
  await game.press('Resume');
  await game.sees('playing');
  expect(await game.page.locator('.tw-current:focus').count()).toBe(1);
});

test('on a phone, hammered taps choose nothing, and a grid describes an entry before choosing it', async () => {
  const game = await start(1, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await game.page.touchscreen.tap(195, 422);
  await open(game, 'upgrade');
  await wait(game, 400);
  await game.page.touchscreen.tap(195, 440);
  expect(await got(game)).toEqual(['']);
  await open(game, 'bag');
  await wait(game);
  await entry(game, /cap/).first().tap();
  const rock = entry(game, /rock/).first();
  await rock.tap();
  expect(await got(game)).toEqual(['']);
  expect(await game.page.locator('.tw-about').textContent()).toContain('knock enemies back');
  await rock.tap();
  expect(await got(game)).toEqual(['slot1']);
});

test('each player works their own menu: two on one keyboard, four with gamepads, and online only one', async () => {
  const game = await start(2);
  await open(game, 'upgrade', 'upgrade');
  await wait(game);
  for (const key of ['KeyD', 'ArrowRight', 'ArrowRight', 'KeyF']) await game.page.keyboard.press(key);
  expect(await got(game)).toEqual(['rock', '']);
  await game.page.keyboard.press('Enter');
  expect(await got(game)).toEqual(['rock', 'slime']);

  await game.run((player) => player.start({ setup: { players: 4 } }));
  await setPads(game, [{ button: 0 }, {}, {}, {}]);
  await open(game, 'upgrade', 'upgrade', 'upgrade', 'shop');
  await wait(game);
  await setPads(game, [{ button: 0 }, { axes: [0, 1] }, {}, {}]);
  await setPads(game, [{ button: 0 }, { button: 0 }, { button: 0 }, { button: 1 }]);
  expect(await got(game)).toEqual(['', 'rock', 'cap', '']);
  expect(await game.page.getByRole('dialog').count()).toBe(1);

  await game.run(({ page }) => void (page.viewpoint = { players: [2] }));
  await open(game, 'upgrade', 'bag', 'talk', 'shop');
  await game.page.getByRole('dialog', { name: 'Keeper', exact: true }).waitFor();
  expect(await game.page.getByRole('dialog').count()).toBe(1);
  await open(game, null, 'bag', null, null);
  await game.page.getByText('P2 is choosing').waitFor();
});

test("while play goes on, a player's mouse fires through another's menu, and their Escape pauses", async () => {
  const game = await start(2);
  await game.run(({ session }) => void (session.stage.pause = false));
  await open(game, null, 'shop');
  await wait(game);
  const { x, y } = await entry(game, /cap/).boundingBox();
  await game.page.mouse.click(x + 20, y + 20);
  expect(await got(game)).toEqual(['', '']);
  expect(await game.run(({ session }) => session.stage.shoppers[0].shots)).toBe(1);

  await game.run(({ shell }) => void (shell.listener.bindings[1] = { fire: ['PadA'] }));
  await game.page.keyboard.press('Escape');
  await game.sees('pause');
});

test('keys scroll a text that is too long for its panel, down to the entries and back', async () => {
  const game = await start(1, { viewport: { width: 480, height: 240 } });
  await game.run(({ session: { stage } }) => {
    const { talk } = Object.getPrototypeOf(stage);
    Object.getPrototypeOf(stage).talk = (shopper) => ({ ...talk(shopper), text: 'On and on. '.repeat(80) });
  });
  await open(game, 'talk');
  const hidden = () =>
    game.page
      .locator('.tw-play')
      .evaluate(({ scrollTop, scrollHeight, clientHeight }) => [
        scrollTop > 1,
        scrollHeight - clientHeight - scrollTop > 1,
      ]);
  expect(await hidden()).toEqual([false, true]);
  for (let i = 0; i < 8; i++) await game.page.keyboard.press('ArrowDown');
  expect(await hidden()).toEqual([true, false]);
  for (let i = 0; i < 8; i++) await game.page.keyboard.press('ArrowUp');
  expect(await hidden()).toEqual([false, true]);
});
