// Each test makes several mistakes at once, to keep the suite quick. `npm run mistakes` tries many more, one by one.
import { appendFileSync, cpSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout, edit, scratch, tickwork } from '../../support/command.js';

const [GAME, MAIN, EFFECTS, STAGE] = ['src/game.ts', 'src/main.ts', 'src/view/effects.ts', 'src/control/Meadow.ts'];

function starter(...edits) {
  const folder = scratch();
  cpSync(join(checkout, 'template/game'), folder, { recursive: true });
  for (const [file, from, to] of edits) edit(join(folder, file), from, to);
  return folder;
}

async function check(folder) {
  const { status, stderr } = await tickwork(['check'], folder);
  return [status, ...stderr.trim().split('\n').sort()];
}

const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const withSetup = (shape) => [
  [GAME, 'import { defineGame }', 'import { count, defineGame, ref, setupShape, z }'],
  [GAME, '  actions,', `  actions, setup: class extends setupShape({ ${shape} }) {},`],
];

test('names that nothing has are found in the source, also where no bot gets', async () => {
  const folder = starter(
    [EFFECTS, 'gotPast:', "never: (_, fx) => fx.sound(_ ? 'hit' : 'hitt'), gotPast:"],
    [MAIN, 'on: effects,', "on: effects, menuMusic: 'theme',"],
    ['src/model/Slime.ts', "g.sprite('slime", "if (this.id < 0) g.sprite('rok', this); g.sprite('slime"],
    [STAGE, 'override start()', "moo(cow) { cow.sound('moo'); } override start()"],
    ...withSetup("pets: z.array(ref('slimes')).default([])"),
  );
  expect(await check(folder)).toEqual([
    1,
    ...lines(
      /^src\/game.ts: .*ref\('slimes'\)/,
      /^src\/main.ts:\d+:\d+: There is no music "theme"/,
      /^src\/model\/Slime.ts:\d+:\d+: .*did you mean "rock"/,
      /^src\/view\/effects.ts:\d+:\d+: .*did you mean "hit"/,
    ),
  ]);
});

test('each preset, each number of players and a poor player are tried, with the handlers of the page', async () => {
  const folder = starter(
    [
      STAGE,
      'this.landShots();',
      'this.landShots();\nif (this.balance.hero.lives === 6) null.easy;\nthis.world.inputs[1]?.two.x;',
    ],
    [EFFECTS, 'fx.shake(8)', "fx.sound('hit' + [2])"],
    ['config/controls.yaml', 'touch:', '  duo:\n    players: [{ fire: [KeyA] }, { fire: [KeyB] }]\ntouch:'],
    ...withSetup('players: count().default(1)'),
  );
  expect(await check(folder)).toEqual([
    1,
    ...lines(
      /^src\/control\/Meadow.ts:\d+:\d+: Meadow failed at tick 1: .*'easy'.*\(level 1, 2; preset easy\)$/,
      /^src\/control\/Meadow.ts:\d+:\d+: Meadow failed at tick 1: .*\(level 1, 2; 2 players\)$/,
      /^src\/view\/effects.ts:\d+:\d+: There is no sound "hit2"/,
    ),
  ]);
});

test('a page that needs a real browser passes, with a warning for what was left out', async () => {
  const folder = starter(
    ['index.html', '<body>', '<body><div id="game"></div>'],
    [MAIN, 'play<Words>(game, {', "const player = play<Words>(game, { parent: document.getElementById('game'),"],
    [EFFECTS, "fx.sound('shot')", "fetch('/shots')"],
  );
  appendFileSync(join(folder, MAIN), 'player.onTick.add(() => {}); await player.ready;');
  renameSync(join(folder, 'config/levels/2.yaml'), join(folder, 'config/levels/2.yaml.txt'));
  expect(await check(folder)).toEqual([
    0,
    ...lines(
      /^config\/levels\/2.yaml.txt: warning: this file is ignored/,
      /^src\/view\/effects.ts:.*warning: not checked/,
    ),
  ]);
});

test('chance that begins late in a level is found, and a failed injection names its class and line', async () => {
  const late = 'this.landShots(); if (this.world.tick === 900) this.tally.score += Math.random();';
  expect(await check(starter([STAGE, 'this.landShots();', late]))).toEqual([
    1,
    ...lines(/Tally.*score/, /Tally.*score/),
  ]);
  const { stderr } = await tickwork(['run'], starter([GAME, 'services: { Tally },', '']));
  expect(stderr).toMatch(/^src\/control\/Meadow.ts:\d+: Tally, which Meadow asks for/);
});

test('a page that never plays fails', async () => {
  const folder = starter();
  writeFileSync(join(folder, MAIN), "import './game.js';");
  expect(await check(folder)).toEqual([1, 'src/main.ts: the page never calls play(game), so it stays blank']);
});

test('a name that Tickwork does not export is reported at its import', async () => {
  const folder = starter([GAME, 'import { defineGame }', 'import { definGame as defineGame }']);
  expect(await check(folder)).toEqual([1, ...lines(/^src\/game.ts:1:10: .*did you mean "defineGame"\?$/)]);
});

test('a rumble for an event that the game never emits is a warning', async () => {
  const folder = starter([
    STAGE,
    'override start()',
    "later() { this.world.emit('quake'); this.world.emit(`hit${this.world.tick}`); } override start()",
  ]);
  appendFileSync(join(folder, 'config/controls.yaml'), 'rumble: { quake: {}, hit9: {}, choice: {}, gotPasst: {} }\n');
  expect(await check(folder)).toEqual([0, ...lines(/"gotPasst", which the game never emits; did you mean "gotPast"/)]);
});
