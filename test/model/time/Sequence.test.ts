import fc from 'fast-check';
import { Countdown, ElementObj, Sequence, Session, Stage, chance, configFile, count, restore, steps } from 'tickwork';
import { expect, test } from 'vitest';
import { diffConfig } from '../../../src/config/changes.js';
import { loadConfig } from '../../../src/config/load/loadConfig.js';
import { loadGame, saveGame } from '../../../src/control/saves/saves.js';
import { errors, file } from '../../config/meadow.js';
import { put, run, toyGame } from '../../support/sandbox.js';

/** Plays steps for some ticks, and returns each call of `say` as "value@tick", with the ticks counted from 0. */
function played(list, ticks, { at = () => {}, actor = {}, countdown = undefined, skips = () => false } = {}) {
  const sequence = new Sequence(countdown);
  const log = [];
  let tick = 0;
  Object.assign(actor, { say: (word) => log.push(`${word}@${tick}`), after: (limit) => tick >= limit });
  for (; tick < ticks; tick++) {
    at(tick, sequence);
    if (skips(tick)) continue;
    if (!sequence.run(list, actor, { tick, tickRate: 60 })) return [...log, `end@${tick}`].join(' ');
  }
  return log.join(' ');
}

test.each([
  [[], 'end@0'],
  [[{ say: 'a' }, { say: 'b' }], 'a@0 b@0 end@0'],
  [[{ say: 'a' }, { wait: 1 }, { say: 'b' }], 'a@0 b@60 end@60'],
  [[{ say: 'a', wait: 0.1, repeat: 3 }], 'a@0 a@6 a@12 end@18'],
  [[{ say: 'a', repeat: 0 }, { say: 'b' }], 'b@0 end@0'],
  [[{ repeat: 2, wait: 0.5, steps: [{ say: 'a', wait: 0.1, repeat: 2 }] }], 'a@0 a@6 a@42 a@48 end@84'],
  [[{ until: { after: 7 } }, { say: 'a', wait: 0.1 }], 'a@7 end@13'],
  [[{ until: { after: 0 }, say: 'a' }], 'end@0'],
  [[{ until: { after: 3 }, say: 'a' }], 'a@0 a@1 a@2 end@3'],
  [[{ until: { after: 9 }, steps: [{ say: 'a', wait: 0.1 }] }, { say: 'b' }], 'a@0 a@6 b@9 end@9'],
  [[{ until: { after: 99 }, say: 'a', wait: 0.1, repeat: 2 }], 'a@0 a@6 end@12'],
  [[{ repeat: 'forever', steps: [{ until: { after: 97 } }, { say: 'a' }] }], 'a@97 a@98 a@99'],
])('%j plays as %s', (list, expected) => {
  expect(played(list, 100)).toBe(expected);
});

test('waits that are not whole ticks lose no time', () => {
  const waits = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 0, max: 20 })), { maxLength: 5 });
  const property = fc.property(waits, (pairs) => {
    const list = pairs.map(([ms, repeat]) => ({ wait: ms / 1000, repeat }));
    const total = pairs.reduce((sum, [ms, repeat]) => sum + ms * repeat, 0);
    expect(played(list, Infinity)).toBe(`end@${Math.ceil((total * 60) / 1000)}`);
  });
  fc.assert(property, { seed: 1 });
});

test('a move ends exactly at its goal, and leaves alone the axis that it does not name', () => {
  const actor = new ElementObj(0, 0, 10, 10);
  const places = [];
  const list = [
    { move: { x: 65 }, takes: 0.05 },
    { move: { dx: -10, dy: 4 }, takes: 1 / 30 },
  ];
  played(list, 9, { actor, at: (tick) => (places.push([actor.cx, actor.cy]), tick === 2 && actor.y++) });
  expect([...places.slice(1), [actor.cx, actor.cy]]).toEqual([
    [5, 5],
    [25, 5],
    [45, 6],
    [65, 6],
    [60, 8],
    [55, 10],
  ]);
});

test('an action that takes time is given its eased progress', () => {
  const seen = [];
  played([{ fade: true, takes: 1 / 30, ease: 'in' }], 9, { actor: { fade: (_, progress) => seen.push(progress) } });
  expect(seen).toEqual([0, 0.125, 1]);
});

test('an edit that shortens a wait ends it, and nothing is made up for', () => {
  const list = [{ wait: 10 }, { say: 'a', wait: 0.1, repeat: 2 }];
  expect(played(list, 200, { at: (tick) => tick === 100 && (list[0].wait = 0.1) })).toBe('a@100 a@106 end@112');
});

test('an action can reset the sequence, and an actor that has died does no more', () => {
  let own;
  const again = { actor: { again: () => own.reset() }, at: (_, sequence) => (own = sequence) };
  expect(played([{ say: 'a', wait: 0.05 }, { again: true }, { say: 'b' }], 6, again)).toBe('a@0 a@4');
  const actor = Object.assign(new ElementObj(), { burst: () => actor.die() });
  expect(played([{ burst: true }, { say: 'a' }], 1, { actor })).toBe('');
});

test.each([
  [[{ say: 'a', wait: 0.02, repeat: 3 }], 'a@0 a@2 a@4 end@6'],
  [[{ say: 'a', wait: 0 }, { say: 'b' }], 'a@0 b@0 end@0'],
  [[{ say: 'a', wait: 0.05, repeat: 'forever' }], 'a@0 a@3 a@6 a@9'],
  [[{ say: 'a', wait: 0, until: { after: 2 } }], 'a@0 a@1 end@2'],
  [[{ say: 'a', wait: 0.05, until: { after: 4 } }, { say: 'b' }], 'a@0 a@3 b@6 end@6'],
  [[{ repeat: 'forever', steps: [{ say: 'a' }, { wait: 0.1, until: { after: 1 } }] }], 'a@0 a@6 a@7 a@8 a@9'],
  [[{ wait: 0.05 }, { say: 'a', takes: 1 / 30 }], 'a@3 a@4 a@5 end@5'],
])('with a countdown, %j plays as %s', (list, expected) => {
  expect(played(list, 10, { countdown: new Countdown() })).toBe(expected);
});

test('only a wait on a countdown passes while the sequence is not run', () => {
  const list = [{ say: 'a', wait: 0.1, repeat: 2 }];
  const skips = (tick) => tick >= 2 && tick < 5;
  expect(played(list, 99, { skips })).toBe('a@0 a@9 end@15');
  expect(played(list, 99, { skips, countdown: new Countdown() })).toBe('a@0 a@6 end@12');
});

test('a countdown that is running holds a sequence up, and an edit changes its next wait', () => {
  const countdown = new Countdown();
  countdown.start(0.05, { tick: 0, tickRate: 60 });
  const list = [{ say: 'a', wait: 1, repeat: 2 }];
  expect(played(list, 99, { countdown, at: (tick) => tick === 9 && (list[0].wait = 0.1) })).toBe('a@3 a@63 end@69');
});

test.each([
  [[0], 'a@0 a@2 b@8 c@14 end@20'],
  [[1], 'a@0 b@2 c@8 end@14'],
  [[[1, 1]], 'a@0 c@2 end@8'],
  [[0, 3.5], 'a@0 b@4 c@10 end@16'],
  [[9], 'a@0 end@2'],
])('going to %j before tick 2 plays as %s', (place, expected) => {
  const [a, b, c] = ['a', 'b', 'c'].map((say) => ({ say, wait: 0.1 }));
  expect(played([a, { steps: [b, c] }], 99, { at: (tick, own) => tick === 2 && own.goTo(...place) })).toBe(expected);
});

test.each([[-1], [0.5], [[]], [[0, NaN]]])('there is no step %j to go to', (step) => {
  expect(() => new Sequence().goTo(step)).toThrow('has no step');
});

test.each([
  [[{ shout: 1 }], 'A step has "shout", but Object has no method'],
  [[{ move: { x: 1 } }], 'Object is not an element'],
  [[{ wait: NaN }], 'cannot last NaN'],
  [[{ repeat: 1e4, steps: [{ repeat: 1e4, wait: 0 }] }], 'over 100000 steps in one tick'],
])('%j is refused', (list, message) => {
  expect(() => played(list, 1)).toThrow(message);
});

class Rules extends configFile('rules', {
  pattern: steps({ fire: count(), roar: 'Roars' }, { hurt: chance(), alone: 'Nobody is near' }),
}) {}
const load = (text, set) => loadConfig({ declarations: [Rules] }, { files: [file('config/rules.yaml', text)], set });

class Dragon extends ElementObj {
  shots = 0;
  pattern = new Sequence();
  update() {
    this.pattern.run(this.rules.pattern, this, this.world);
  }
  fire(shots) {
    this.shots += shots;
  }
  alone() {
    return this.shots > 40;
  }
}

test('steps in config take formulas at any depth, and go on from a save or a checkpoint at any tick', async () => {
  const config = await load(
    `pattern:
  - until: Alone
    steps:
      - { move: { dx: 30 }, takes: 0.11, ease: out }
      - { repeat: 2, steps: [{ fire: = 2 * 2, wait: 0.07 }] }
  - { fire: 1, repeat: forever }`,
    { 'rules.pattern.0.steps.1.steps.0.fire*': 2 },
  );
  const game = toyGame({ config: [Rules], classes: { Dragon }, stages: { Stage } });
  const session = new Session(game, { config });
  put(session, Object.assign(new Dragon(), { rules: session.get(Rules) }));
  const moments = Array.from({ length: 50 }, () => [run(session, 1).snapshot(), session.checkpoint()]);
  const end = session.hash();
  expect(session.elements.first(Dragon)).toMatchObject({ x: 90, shots: 56 });
  for (const [snapshot, mark] of moments) {
    session.rollback(mark);
    for (const each of [session, restore(game, snapshot)]) expect(run(each, 50 - each.tick).hash()).toBe(end);
  }
});

const [ONE, TEN, HUNDRED] = [1, 10, 100].map((fire, i) => `{ fire: ${fire}, wait: 1.${i} }`);
const MORE = '{ fire: 1000 }';

test.each([
  ['added before it', 90, [MORE, ONE, TEN, HUNDRED], 111],
  ['added after it', 90, [ONE, TEN, MORE, HUNDRED], 1111],
  ['removed before it', 90, [TEN, HUNDRED], 111],
  ['removed while it is played', 90, [ONE, HUNDRED], 111],
  ['removed while it is played, as the first', 30, [TEN, HUNDRED], 111],
  ['changed, with another added before it', 90, [MORE, ONE, '{ fire: 10, wait: 2 }', HUNDRED], 111],
  ['put in the place of them all', 90, ['{ fire: 7, repeat: 2 }'], 25],
  ['copied to the top while it is played', 150, [HUNDRED, ONE, TEN, HUNDRED], 111],
  ['removed from the top, with a like one added', 30, [TEN, HUNDRED, '{ fire: 1000, wait: 1.0 }'], 1111],
  ['moved to the top of a finished list', 300, [HUNDRED, ONE, TEN], 111],
  ['added before the end of a finished list', 300, [MORE, ONE, TEN, HUNDRED], 111],
  ['added to the end of a finished list', 300, [ONE, TEN, HUNDRED, MORE], 1111],
])('an edit, live or before a load, plays no step twice and skips none: a step %s', async (_, tick, edited, shots) => {
  const game = toyGame({ config: [Rules], classes: { Dragon }, stages: { Stage } });
  // An inner list that has finished is not returned to.
  for (const nest of [(list) => `[${list}]`, (list) => `[{ steps: [${list}] }]`].slice(0, tick < 300 ? 2 : 1)) {
    const [config, after] = await Promise.all(
      [[ONE, TEN, HUNDRED], edited].map((list) => load(`pattern: ${nest(list)}`)),
    );
    const session = new Session(game, { config });
    put(session, Object.assign(new Dragon(), { rules: session.get(Rules) }));
    const [mark, loadedBefore] = [run(session, tick).checkpoint(), restore(game, session.snapshot())];
    const saved = saveGame(session, config);
    for (const each of [session, loadedBefore]) each.patch(diffConfig(config, after));
    const twins = [session, loadedBefore, restore(game, session.snapshot()), loadGame(game, saved, after)];
    expect(twins.map((each) => run(each, 400).elements.first(Dragon).shots)).toEqual(twins.map(() => shots));
    expect(new Set(twins.map((each) => each.hash())).size).toBe(1);
    session.rollback(mark);
    expect(run(session, 400).elements.first(Dragon).shots).toBe(111);
  }
});

test('among steps that look alike, any one added or removed leaves the others played once each', async () => {
  const game = toyGame({ config: [Rules], classes: { Dragon }, stages: { Stage } });
  const list = [1, 0, 10, 0, 100, 0, 1000].map((fire) => (fire ? { fire } : { wait: 0.5 }));
  const edits = list.flatMap((step, at) => [
    list.toSpliced(at, 0, { wait: 0.5 }),
    ...(step.wait ? [list.toSpliced(at, 1)] : []),
  ]);
  const config = await load(`pattern: ${JSON.stringify(list)}`);
  for (const value of edits) {
    for (const tick of [15, 45, 75]) {
      const session = new Session(game, { config });
      const dragon = put(session, Object.assign(new Dragon(), { rules: session.get(Rules) }));
      run(session, tick).patch([{ path: ['rules', 'pattern'], value }]);
      run(session, 200);
      expect([dragon.shots, tick, value]).toEqual([1111, tick, value]);
    }
  }
});

test('a list from code is not saved, even if it is frozen', () => {
  const session = new Session(toyGame({ classes: { Dragon } }), { config: { levels: {} } });
  const { pattern } = put(session, new Dragon());
  pattern.run(Object.freeze([{ fire: () => 1, wait: 1 }]), { fire() {} }, session.world);
  expect(JSON.stringify(session.snapshot().state)).not.toContain('fire');
});

test.each([
  ['{ fier: 1 }', 'did you mean "fire"'],
  ['{ steps: [{ steps: [{ fire: -1 }] }] }', 'pattern.0.steps.0.steps.0.fire'],
  ['{ fire: 1, roar: yes }', 'has both "fire" and "roar"'],
  ['{ fire: 1, steps: [] }', 'has both "fire" and "steps"'],
  ['{ takes: 1 }', 'no move or action'],
  ['{ repeat: 3 }', 'nothing to repeat'],
  ['{ until: alome }', 'alone'],
  ['{ until: { hurt: 2 } }', 'until.hurt'],
])('the step %s is refused with its line', async (step, message) => {
  const [error] = await errors(load(`pattern:\n  - ${step}`));
  expect(error).toContain('rules.yaml:2');
  expect(error).toContain(message);
});
