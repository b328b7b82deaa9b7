import luckybox from '../../../games/luckybox/src/game.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import { launchChromium } from './chromium.js';
import { serveCopy } from './devServer.js';
import { GamePage } from './harness.js';

export const BALANCE = 'config/balance.yaml';

/** One page on a copy of LuckyBox in a development server, with ways to edit its files and watch its play. */
export async function openLiveCopy() {
  const [project, browser] = await Promise.all([serveCopy('luckybox'), launchChromium()]);
  const page = await browser.newPage({ viewport: { width: 760, height: 600 } });
  page.setDefaultTimeout(60_000);
  const game = new GamePage(page);
  page.on('pageerror', (error) => game.errors.push(String(error)));
  await page.goto(project.url);
  await game.sees('title');
  const text = project.read(BALANCE);
  const values = await game.run(({ shell }) => JSON.stringify(shell.campaign.configFor('normal').balance));

  return {
    project,
    game,
    page,
    close: () => Promise.all([browser.close(), project.close()]),

    /** Puts the balance file back as it was, starts a frozen game and has the bot play until it has scored. */
    async restart() {
      if (project.read(BALANCE) !== text) project.edit(BALANCE, /[^]*/, text);
      await game.until(
        ({ shell }, json) => JSON.stringify(shell.campaign.configFor('normal').balance) === json,
        values,
      );
      await game.run(async (player) => {
        player.thread.frozen = true;
        player.start({ seed: 4, preset: 'normal' });
        await player.handOver('expert');
        while (player.session.tick < 100 || player.session.metrics().score < 1) player.thread.step();
        await player.handOver();
      });
    },

    state: () =>
      game.run(({ session }) => ({
        tick: session.tick,
        score: session.metrics().score,
        box: session.elements.first('PLAY').x,
      })),

    setSpeed: (speed) => project.edit(BALANCE, /(?<=^enemy:[^]*?speed: ).+/m, String(speed)),

    speedIs: (speed) =>
      game.until(({ session }, wanted) => session.inputs.config.balance.enemy.speed === wanted, speed),

    /** How far the first enemy moves in a tick, in pixels a second. */
    measuredSpeed: () =>
      game.run((player) => {
        const enemy = player.session.elements.first('ENEMY');
        const { x, y } = enemy;
        player.thread.step();
        return Math.round(Math.hypot(enemy.x - x, enemy.y - y) * 60);
      }),

    /** The colours in a square of a freshly painted frame. */
    pixels: (x, y, side = 1) =>
      game.run(
        ({ page, game }, square) => {
          page.paint();
          const probe = new OffscreenCanvas(game.width, game.height).getContext('2d');
          probe.drawImage(page.canvas, 0, 0, game.width, game.height);
          return probe.getImageData(...square).data.join();
        },
        [x, y, side, side],
      ),

    /** The hash that the page's recording replays to in Node, and the page's own. */
    async replayedHashes() {
      const [recording, hash] = await game.run((player) => [JSON.stringify(player.recording), player.session.hash()]);
      const replay = openRecording(luckybox, recording);
      while (!replay.done) replay.step();
      return [replay.session.hash(), hash];
    },
  };
}
