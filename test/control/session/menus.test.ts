import { Bot, Countdown, defineGame, Fleeting, GameElement, Menu, Random, restore, Stage, Stats } from 'tickwork';
import { testGame, testMatch } from 'tickwork/testing';
import { describe, expect, test } from 'vitest';
import { Recorder } from '../../../src/control/replay/Recorder.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import bazaar, { Bazaar } from '../../support/browser/pages/bazaar/src/game.js';

async function opened(open, { players = 1, pause = true as Bazaar['pause'], seed = 1, bots = {} } = {}) {
  const game = await testGame({ ...bazaar, bots }, { setup: { players }, seed });
  const stage = game.get(Bazaar);
  game.run();
  [open].flat().forEach((id, player) => (stage.shoppers[player].open = id));
  stage.pause = pause;
  return { game, stage, session: game.session, hero: stage.shoppers[0] };
}
const answer = (choose) => ({ data: { choose } });
const seen = (session, id, player = 0) => answer(session.menuFor(player).answerFor(session.menuFor(player).entry(id)));
const gameWith = (menuFor, actions = {}) => {
  class Only extends Stage {
    override menuFor() {
      return menuFor(this.world);
    }
  }
  return defineGame({ id: 'only', actions, stages: { Only } });
};

test('a game with menus can be defined again, as a test with classes of its own does', async () => {
  class Probe extends Fleeting {}
  const again = defineGame({ ...bazaar, migrations: {} });
  expect(Object.keys(again.actions)).toEqual(Object.keys(bazaar.actions));
  expect((await testGame(again, { classes: { Probe } })).run().tick).toBe(1);
  expect(defineGame({ ...bazaar, stages: { Stage } }).actions).not.toHaveProperty('choose');
});

describe('choosing', () => {
  test('runs the entry, and emits what was chosen', async () => {
    const { game, hero } = await opened('shop');
    expect(game.menu?.enabled.map(({ id }) => id)).toEqual(['cap', 'slime', 'leave']);
    game.choose('cap').run();
    expect(hero).toMatchObject({ coins: 6, got: ['cap'] });
    expect(game.emitted('choice')).toEqual([{ menu: 'shop', entry: 'cap', player: 0, price: 4 }]);
    expect(game.choose('leave').run().menu).toBeUndefined();
  });

  test('a test is told why it cannot choose', async () => {
    const { game } = await opened('shop');
    expect(() => game.choose('rock')).toThrow('it is disabled in the menu "shop"');
    expect(() => game.choose('slim')).toThrow('did you mean "slime"?');
    expect(() => game.choose('leave').run().choose('cap')).toThrow('no menu open');
  });

  test.each(['rock', 'nothing', '', 'cap#0', '__proto__'])('the answer "%s" does nothing', async (id) => {
    const [{ session }, twin] = await Promise.all([opened('shop'), opened('shop')]);
    session.step([answer(id)]);
    twin.session.step();
    expect(session.hash()).toBe(twin.session.hash());
  });

  test('an answer to an offer that has changed does nothing', async () => {
    const { session, stage, hero } = await opened('shop');
    const [cap, mark] = [seen(session, 'cap'), session.checkpoint()];
    stage.stock['cap'] = 5;
    session.step([cap]);
    hero.open = 'upgrade';
    session.step([cap]);
    expect(hero.got).toEqual([]);
    session.rollback(mark);
    session.step([cap]);
    expect(hero.got).toEqual(['cap']);
  });

  test('of two who take the last one in the same tick, the second gets nothing', async () => {
    const { session, stage } = await opened(['shop', 'shop'], { players: 2 });
    session.step([seen(session, 'cap'), seen(session, 'cap', 1)]);
    expect(stage.shoppers).toMatchObject([
      { got: ['cap'], coins: 6 },
      { got: [], coins: 10 },
    ]);
  });

  test('a player with a menu open does nothing else, while another plays on', async () => {
    const { game, stage } = await opened('shop', { players: 2, pause: false });
    for (const player of [0, 1]) game.player(player).hold('right').press('fire');
    game.run(5);
    expect(stage.shoppers.map(({ x, shots }) => [x, shots])).toEqual([
      [100, 0],
      [105, 1],
    ]);
  });
});

describe('a pause', () => {
  test('stops the stage, the elements, game time and countdowns, and leaves nothing to interpolate', async () => {
    const { game, stage, hero } = await opened([], { players: 2 });
    hero.shield.start(1, game.world);
    const stats = new Stats({ speed: 1 });
    stats.apply('haste', { add: { speed: 1 }, lasts: 1 }, game.world);
    game.player(1).hold('right');
    game.run();
    hero.open = 'upgrade';
    game.runSeconds(2);
    expect([game.tick, game.world.tick, stage.updates]).toEqual([122, 2, 2]);
    expect([stage.shoppers[1].lastX, stage.shoppers[1].x]).toEqual([101, 101]);
    expect(hero.shield.left(game.world)).toBeCloseTo(59 / 60);
    expect(stats.get('speed', game.world)).toBe(2);
    game.choose('cap').run(2);
    expect([game.world.tick, game.world.paused, stage.shoppers[1].x]).toEqual([3, false, 102]);
    expect(game.events.at(-1)?.tick).toBe(123);
  });

  test('spares the layers that every open menu excepts', async () => {
    const { game } = await opened('shop', { pause: { except: [GameElement.ITEM] } });
    const [going, still] = [GameElement.ITEM, GameElement.ENEMY].map((layer) => game.add(new Fleeting(0.5), layer));
    const real = new Countdown();
    real.start(0.5, game.world.realTime);
    game.run(29);
    expect([going.live, real.running(game.world.realTime)]).toEqual([true, true]);
    game.run();
    expect([going.live, real.running(game.world.realTime), still.timeLeft]).toEqual([false, false, 0.5]);
  });
});

test('random play with four menus is the same after a save, a rollback and a replay', async () => {
  const { session } = await opened(['talk', 'shop', 'upgrade', 'bag'], { players: 4 });
  session.get(Bazaar).stock['slime'] = 99;
  const random = new Random(5);
  const recorder = new Recorder(session);
  for (let round = 0; round < 30; round++) {
    const [mark, copy] = [session.checkpoint(), restore(bazaar, JSON.parse(JSON.stringify(session.snapshot())))];
    const commands = [0, 1, 2, 3].map((player) => {
      const menu = session.menuFor(player);
      return menu ? seen(session, random.pick(menu.entries).id, player) : { held: random.chance(0.1) ? ['bag'] : [] };
    });
    for (let tick = 0; tick < 3; tick++) session.step([0, 1, 2, 3].map(() => answer('leave')));
    session.rollback(mark);
    recorder.step(commands);
    copy.step(commands);
    expect([copy.tick, copy.hash()]).toEqual([session.tick, session.hash()]);
  }
  expect(session.world.tick).toBeLessThan(session.tick);
  const replay = openRecording(bazaar, recorder.recording);
  while (!replay.done) replay.step();
  expect(replay.session.hash()).toBe(session.hash());
});

test("online, one player's menu pauses all four, and every machine agrees", async () => {
  const match = await testMatch(bazaar, { players: 4, latency: 120, jitter: 40 });
  match.play('random', { seconds: 6 }).finish();
  expect(match.server.world.tick).toBeLessThan(match.server.tick);
  expect(match.server.get(Bazaar).shoppers.flatMap(({ got }) => got).length).toBeGreaterThan(10);
});

describe('bots', () => {
  test('idle leaves, and random chooses anything that is enabled', async () => {
    expect((await opened('shop')).game.play('idle', { seconds: 1 }).emitted('choice')).toMatchObject([
      { entry: 'leave' },
    ]);
    const first = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const { game } = await opened('shop', { seed });
      first.add(game.play('random', { seconds: 0.3 }).events[0].data.entry);
    }
    expect(first).toEqual(new Set(['cap', 'slime', 'leave']));
  });

  test("a game's bot chooses for itself, and sometimes otherwise when unskilled", async () => {
    class Picky extends Bot {
      override readonly errorRate = 1;
      command() {
        return {};
      }
      override chooseEntry() {
        return 'rock';
      }
    }
    const got = async (skill, seed) => {
      const { game, hero } = await opened('upgrade', { bots: { Picky }, seed });
      game.play('Picky', { skill, seconds: 1 });
      return hero.got.join();
    };
    const seeds = [1, 2, 3, 4, 5, 6];
    expect(new Set(await Promise.all(seeds.map((seed) => got(1, seed))))).toEqual(new Set(['rock']));
    expect(new Set(await Promise.all(seeds.map((seed) => got(0, seed)))).size).toBeGreaterThan(1);
  });

  test('the planner does not wait in a menu to put off a loss', async () => {
    const { game, stage } = await opened('bag');
    stage.updates = 3540;
    expect(game.play('planner', { seconds: 8, skill: 0.3 }).outcome).toBe('lost');
  });

  test('the planner talks its way to the shop, and buys what wins', async () => {
    const { game } = await opened('talk');
    expect(game.play('planner', { seconds: 2 }).outcome).toBe('won');
  });
});

describe('mistakes', () => {
  const entry = { id: 'a', label: 'A', choose() {} };
  test.each([
    [() => new Menu({ id: 'm', entries: [entry, entry] }), 'needs an id of its own, but one has "a"'],
    [() => new Menu({ id: 'm', entries: [entry], back: 'b' }), 'has no entry "b"'],
    [() => new Menu({ id: 'm', entries: [], pause: { except: ['nowhere'] } }), 'names the layer "nowhere"'],
    [(world) => void world.random.float(), 'menuFor used world.random'],
  ])('in a menu are named: %#', async (menuFor, message) => {
    const game = await testGame(gameWith(menuFor));
    expect(() => game.run()).toThrow(message);
  });

  test('an action called choose is refused only beside menus', () => {
    expect(() => gameWith(() => undefined, { choose: 'Choose' })).toThrow('rename yours');
    expect(defineGame({ id: 'plain', actions: { choose: 'Choose' }, stages: { Stage } }).actions).toEqual({
      choose: 'Choose',
    });
  });
});
