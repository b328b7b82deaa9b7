import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Rooms, Session, botFor, defineGame, restore } from 'tickwork';
import { ShapedElement, count, injectable, setupShape, splitScreen } from 'tickwork';
import { loadConfig } from 'tickwork/node';
import { checkDeterminism, explore, testGame, testMatch } from 'tickwork/testing';
import { describe, expect, test } from 'vitest';
import { patchConfig } from '../../../src/config/changes.js';
import { Recorder } from '../../../src/control/replay/Recorder.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import { Rewind } from '../../../src/control/replay/Rewind.js';
import { loadGame, saveGame } from '../../../src/control/saves/saves.js';
import { levelNames } from '../../../src/control/session/levels.js';
import crypt, { Bat, Coin, Hero, Level, Room, Shop } from '../../support/browser/pages/crypt/src/game.js';
import { scratch, tickwork } from '../../support/command.js';
import { run } from '../../support/sandbox.js';

const config = await loadConfig(crypt);
const [left, right] = [[{ held: ['left'] }], [{ held: ['right'] }]];
const json = (data) => JSON.parse(JSON.stringify(data));
const start = (inputs = {}) => new Session(crypt, { config, ...inputs });
const where = (session) => session.get(Rooms).current;
const places = (session, type) => session.elements.all(type).map(({ x }) => x);

test('a door carries the hero and the services, and the room has its own stage, level and camera', () => {
  const session = start();
  const hero = session.elements.first(Hero);
  const level = session.get(Level);
  expect(session.stage).toBeInstanceOf(Shop);
  run(session, 30, right);
  expect([where(session), level.coins, places(session, Coin)]).toEqual(['hall', [100, 200], [100, 200]]);
  expect([session.elements.first(Hero), session.get(Room), session.stage.constructor]).toEqual([
    hero,
    session.stage,
    Room,
  ]);
  expect(session.events).toMatchObject([{ name: 'roomEntered', data: { room: 'hall', from: '1' } }]);
  const { camera } = session.world;
  expect([hero.x, hero.lastX, camera.x, camera.lastX]).toEqual([0, 0, -10, -10]);
});

test('a room is as it was left, unless it is not remembered or has been forgotten', () => {
  const session = run(start(), 45, right);
  const [stage, bat, rooms] = [session.stage, session.elements.first(Bat), session.get(Rooms)];
  run(session, 16, left);
  expect([where(session), bat.live, session.elements.count(Coin), session.events.length]).toEqual(['1', false, 0, 1]);
  run(run(session, 100), 1, right);
  expect([session.stage, stage.visits, session.elements.byId(bat.id), bat.x]).toEqual([stage, 2, bat, 31]);
  expect([places(session, Coin), session.world.camera.x]).toEqual([[200], -10]);
  expect(places(run(session, 50, right), Coin)).toEqual([]);
  expect([where(run(run(session, 21, left), 1, right)), places(session, Coin)]).toEqual(['vault', [150]]);
  rooms.forget();
  expect([rooms.visited, places(run(session, 1, left), Coin)]).toEqual([
    ['vault', 'hall'],
    [100, 200],
  ]);
});

test('whatever the walk, saved and rolled-back copies stay alike', () => {
  const walks = fc.array(fc.tuple(fc.constantFrom(left, right, right), fc.integer({ min: 1, max: 40 })), {
    minLength: 3,
    maxLength: 8,
  });
  const alike = fc.property(walks, (walk) => {
    const session = start();
    let loaded = start();
    const marks = walk.map(([commands, ticks]) => {
      const mark = [session.checkpoint(), session.hash(), session.get(Level).east, session.stage];
      loaded = run(loadGame(crypt, json(saveGame(loaded, config)), config), ticks, commands);
      expect(loaded.hash()).toBe(run(session, ticks, commands).hash());
      return mark;
    });
    for (const [mark, ...then] of [...marks.toReversed(), ...marks]) {
      session.rollback(mark);
      expect([session.hash(), session.get(Level).east, session.stage]).toEqual(then);
    }
    session.rollback(marks[0][0]);
    for (const [commands, ticks] of walk) run(session, ticks, commands).checkpoint();
    expect(restore(crypt, { ...json(session.snapshot()), config }).hash()).toBe(loaded.hash());
  });
  fc.assert(alike, { seed: 1, numRuns: 25 });
});

test('a save holds the level and its rooms alone, and opens when a room has gone from the files', () => {
  const save = json(saveGame(run(start(), 65, right), config));
  expect([Object.keys(save.config.levels), save.overridden]).toEqual([['1', 'hall', 'vault'], []]);
  const edits = [{ path: ['levels', 'vault'] }, { path: ['levels', 'hall', 'bats', 0, 'speed'], value: 5 }];
  const loaded = loadGame(crypt, save, patchConfig(config, edits));
  expect(where(loaded)).toBe('vault');
  expect(places(run(run(loaded, 6, left), 1), Bat)).toEqual([35]);
});

test('an edit that touches nothing in the session leaves the level as it is', () => {
  const session = start();
  const level = { ...session.get(session.game.level) };
  for (const changes of [[], [{ path: ['levels', '2', 'coins'], value: [1] }]]) session.patch(changes);
  expect(level).toHaveProperty('coins');
  expect({ ...session.get(session.game.level) }).toEqual(level);
});

test('edits to any room are followed, recorded and rewound', () => {
  const recorder = new Recorder(start());
  const { session } = recorder;
  const rewind = new Rewind(recorder);
  const walk = (ticks, commands) => {
    for (let i = 0; i < ticks; i++) {
      recorder.step(commands);
      rewind.note();
    }
  };
  walk(65, right);
  recorder.patch([
    { path: ['levels', 'hall', 'bats', 0, 'speed'], value: 3 },
    { path: ['levels', 'vault', 'west'], value: 'attic' },
    { path: ['levels', 'attic'], value: { ...config.levels.vault, east: 'hall' } },
    { path: ['levels', '2', 'coins'], value: [1] },
  ]);
  walk(6, left);
  expect(where(session)).toBe('attic');
  walk(3, right);
  expect([where(session), places(session, Bat)]).toEqual(['hall', [36]]);
  const hash = session.hash();
  rewind.goTo(62);
  expect([where(session), session.get(Level).west, session.get(Rooms).names]).toEqual([
    'vault',
    'hall',
    ['1', 'hall', 'vault'],
  ]);
  rewind.goTo(73);
  session.step(right);
  expect(session.hash()).toBe(hash);
  const replay = openRecording(crypt, json(recorder.recording), config);
  while (!replay.done) replay.step();
  expect(replay.session.hash()).toBe(hash);
});

test('rooms are not levels, but a test can begin in one, with what the level gave it to carry', async () => {
  expect(levelNames(config)).toEqual(['1', '2', '3']);
  const game = await testGame(crypt, { level: 'vault' });
  expect([where(game), game.all(Hero).length, game.get(Rooms).visited]).toEqual(['vault', 1, ['1', 'vault']]);
  expect([game.hold('right').run(30).outcome, game.session.next]).toEqual(['won', '3']);
  expect(restore(crypt, game.session.snapshot()).next).toBe('3');
  await checkDeterminism(crypt, { level: 'hall', seconds: 5 });
});

test('the planner finds its way through the doors', () => {
  const session = start();
  const next = botFor(session, 'planner');
  while (session.tick < 600 && session.outcome === 'running') session.step(next());
  expect(session.outcome).toBe('won');
});

test('a game that was saved before it had rooms goes on with them', () => {
  class Plain extends Object.getPrototypeOf(Room) {}
  const before = defineGame({ ...crypt, profile: undefined, services: {}, stages: { Shop: Plain } });
  const after = defineGame({ ...before, services: { Rooms } });
  const loaded = restore(after, run(new Session(before, { config }), 3).snapshot());
  expect([run(loaded, 1).stage.constructor, where(loaded), loaded.stage.world.tick]).toEqual([Plain, '1', 4]);
});

test.each([
  ['{ roomOf: hal }', 'cellar.yaml:1:11: roomOf names "hal"; did you mean "hall"?'],
  ['{ roomOf: [2, hall] }', 'names "hall"; that is a room itself, of "1"'],
])('a wrong roomOf is refused at its place: %s', async (text, message) => {
  await expect(testGame(crypt, { files: { 'levels/cellar.yaml': text } })).rejects.toThrow(message);
});

test('a room of another level cannot be entered', () => {
  expect(() => start({ level: '2' }).get(Rooms).enter('hall')).toThrow('no room "hall" whose roomOf names this level');
});

describe('with two players, split screen and shapes', () => {
  class Setup extends setupShape({ players: count().max(2).default(2) }) {}
  class Ball extends ShapedElement {}
  @injectable()
  class Playroom extends Room {
    override start() {
      super.start();
      this.world.add(new Ball({ type: 'circle', radius: 20, x: 50, y: 105 }), 'ITEM');
    }
    override update() {
      const { world, rooms, level } = this;
      world.cameras[1].moveTo(world.cameras[1].x + 1, 0);
      world.elements.overlaps(Hero, Ball, (_, ball) => ball.x++);
      if (world.inputs[1].pressed('buy')) rooms.enter(level.east === 'exit' ? '1' : level.east);
    }
  }
  @injectable()
  class Lobby extends Playroom {}
  const stages = { Room: Playroom, Shop: Lobby };
  const game = defineGame({ ...crypt, setup: Setup, cameras: splitScreen, stages, classes: { Hero, Coin, Bat, Ball } });
  const files = { 'controls.yaml': 'layouts: { duo: { players: [{ left: [KeyA] }, { buy: [KeyB] }] } }' };

  test('each camera and shape comes back as it was left', async () => {
    const duo = await testGame(game, { files, folder: crypt.folder });
    const { cameras, elements } = duo.run(9).world;
    const door = () => {
      duo.player(1).press('buy');
      return [where(duo.run(2)), cameras[1].x];
    };
    expect([door(), door(), door()]).toEqual([
      ['hall', 1],
      ['vault', 1],
      ['1', 11],
    ]);
    const touching = (x, y) => elements.inBox(Ball, { x, y, w: 2, h: 2 }).length;
    expect([touching(31, 86), touching(31, 104)]).toEqual([0, 1]);
  });

  test('online, doors that were guessed wrongly are undone, and every machine agrees', async () => {
    const match = await testMatch(game, { files, folder: crypt.folder, latency: 150, jitter: 40 });
    match.play('random', { seconds: 5 }).finish();
    expect(match.server.get(Rooms).visited).toEqual(['1', 'hall', 'vault']);
    expect(match.clients[0].stats.rollbacks).toBeGreaterThan(5);
  });
});

test('the lab varies a profile, and explore finds the way out with one', async () => {
  const args = ['--level', '1', '--seeds', '1', '--jobs', '1', '--vary', 'profile.coins=0,5'];
  const { stdout } = await tickwork(['balance', crypt.folder, ...args]);
  // The planner has taken all three coins.
  expect(stdout).toMatch(/^1 +0 +3 +1,200\n1 +5 +8 +1,200$/m);
  const { levels, faults } = await explore(crypt, { level: '1', profile: { coins: 9 }, rounds: 2, out: scratch() });
  expect([JSON.parse(readFileSync(levels[0].won, 'utf8')).profile.coins, faults]).toEqual([9, []]);
});
