import { Session, Stats, configFile, modifier, restore, speed, z } from 'tickwork';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load/loadConfig.js';
import { errors, file } from '../config/meadow.js';
import { Thing, put, run, toyGame } from '../support/sandbox.js';

const at = (tick) => ({ tick, tickRate: 60 });

test('additions come before multiplications, in whatever order they were applied', () => {
  const stats = new Stats({ speed: 10, damage: 1 });
  stats.apply('rage', { multiply: { speed: 2, range: 9 } }, at(0));
  stats.apply('boots', { add: { speed: 5 } }, at(0));
  expect([stats.get('speed', at(0)), stats.get('damage', at(0))]).toEqual([30, 1]);
  stats.remove('rage');
  expect([stats.get('speed', at(0)), stats.left('boots', at(1e6)), stats.left('rage', at(0))]).toEqual([
    15,
    Infinity,
    0,
  ]);
});

test('a second from one source renews the first', () => {
  const stats = new Stats({ speed: 8 });
  for (const tick of [0, 3]) stats.apply('frost', { multiply: { speed: 0.5 }, lasts: 0.1 }, at(tick));
  expect([3, 8, 9].map((tick) => stats.get('speed', at(tick)))).toEqual([4, 4, 8]);
  expect(stats.left('frost', at(6))).toBe(0.05);
});

test('each of a stack runs out by itself, and one too many replaces the oldest', () => {
  const stats = new Stats({ burn: 0 });
  for (const tick of [0, 10, 20, 30]) stats.apply('fire', { add: { burn: 2 }, stacks: 3, lasts: 1 }, at(tick));
  expect([30, 69, 70, 80, 90].map((tick) => stats.get('burn', at(tick)))).toEqual([6, 6, 4, 2, 0]);
  expect(stats.count('fire', at(70))).toBe(2);
});

test('what has run out is not kept', () => {
  const stats = new Stats({ speed: 1 });
  for (let tick = 0; tick < 1000; tick++) stats.apply(`trap ${tick}`, { lasts: 0.05 }, at(tick));
  expect(JSON.stringify(stats).match(/trap/g)).toHaveLength(3);
});

test.each([false, true])(
  'by a clock of its own, a longer `lasts` is for what is applied next, whatever else was applied (%s)',
  (other) => {
    const [stats, rage] = [new Stats({ speed: 100 }), { multiply: { speed: 2 }, lasts: 2 }];
    stats.apply('rage', rage, at(0));
    rage.lasts = 0.5;
    if (other) stats.apply('boots', {}, at(60));
    expect(stats.get('speed', at(60))).toBe(100);
    rage.lasts = 30;
    expect([stats.left('rage', at(60)), stats.get('speed', at(600))]).toEqual([1, 100]);
    stats.apply('rage', rage, at(600));
    expect(stats.left('rage', at(600))).toBe(30);
  },
);

test('mistakes are named', () => {
  const stats = new Stats({ speed: 1 });
  expect(() => stats.get('sped', at(0))).toThrow('did you mean "speed"');
  expect(() => stats.apply('ice', { multiply: { speed: NaN } }, at(0))).toThrow(/"ice".*speed of NaN/);
  expect(() => stats.apply('ice', { stacks: 0 }, at(0))).toThrow('"stacks" of 0');
});

class Rules extends configFile('rules', { hero: z.object({ speed: speed() }), boots: modifier(['speed']) }) {}
const load = (boots) =>
  loadConfig(
    { declarations: [Rules] },
    { files: [file('config/rules.yaml', `hero: { speed: 100 }\nboots: ${boots}`)] },
  );

test('stats follow live edits of the base and of a modifier, also after a load, and roll back', async () => {
  const game = toyGame({ config: [Rules] });
  const first = new Session(game, { config: await load('{ multiply: { speed: 150% }, stacks: 2, lasts: 1 }') });
  const { hero, boots } = first.get(Rules);
  const { stats } = put(first, Object.assign(new Thing(), { stats: new Stats(hero) }));
  const bare = first.checkpoint();
  for (let n = 0; n < 2; n++) stats.apply('boots', boots, first.world);
  for (const session of [restore(game, run(first, 30).snapshot()), first]) {
    const edited = (path, value) => {
      session.patch([{ path: ['rules', ...path.split('.')], value }]);
      return session.elements.first(Thing).stats.get('speed', session.world);
    };
    expect(edited('hero.speed', 200)).toBe(450);
    expect(edited('boots.multiply.speed', 2)).toBe(800);
    expect(edited('boots.stacks', 1)).toBe(400);
    expect(edited('boots.lasts', 0.5)).toBe(200);
  }
  first.rollback(bare);
  expect([stats.get('speed', first.world), stats.count('boots', first.world)]).toEqual([100, 0]);
});

test('an edit to `lasts` moves the end of what is running, and brings back nothing that has run out', async () => {
  const game = toyGame({ config: [Rules] });
  const session = new Session(game, { config: await load('{ add: { speed: 1 }, stacks: 2, lasts: 1 }') });
  const { hero, boots } = session.get(Rules);
  const stats = new Stats(hero);
  put(session, Object.assign(new Thing(), { bag: new Map([['feet', [stats]]]) }));
  const countAfter = (lasts, ticks) => {
    session.patch([{ path: ['rules', 'boots', 'lasts'], value: lasts }]);
    return stats.count('boots', run(session, ticks).world);
  };
  for (let n = 0; n < 2; n++) stats.apply('boots', boots, run(session, 40).world);
  const mark = run(session, 30).checkpoint();
  expect([countAfter(10, 300), countAfter(2, 1), countAfter(10, 1)]).toEqual([1, 0, 0]);
  session.rollback(mark);
  expect([stats.count('boots', session.world), countAfter(undefined, 1000)]).toEqual([1, 1]);
});

test('a misspelt stat in config is refused with its line', async () => {
  expect(await errors(load('{ add: { sped: 1 } }'))).toEqual([expect.stringMatching(/rules.yaml:2.*"speed"/)]);
});
