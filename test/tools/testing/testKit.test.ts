import { Stage, colour, configFile, speed, steps, stick, textMap, trigger } from 'tickwork';
import { checkDeterminism, testGame } from 'tickwork/testing';
import { expect, test } from 'vitest';
import { script, Thing, toyGame } from '../../support/sandbox.js';

class Echo extends Stage {
  override update() {
    const { input } = this.world;
    if (input.pressed('click')) this.world.emit('clicked', input.pointer);
  }
}
const echo = () => testGame(toyGame({ stages: { Echo }, actions: { click: 'Click' } }));

test('chained clicks go to successive ticks, each where it was made', async () => {
  const game = (await echo()).click(1, 2).click(3, 4).press('click').point(9, 9).run(5);
  expect(game.events.map(({ tick, data }) => [tick, data.x])).toEqual([
    [1, 1],
    [2, 3],
    [3, 9],
  ]);
});

test('a misspelt event is an error, so that a test of its absence cannot pass by mistake', async () => {
  const game = (await echo()).click(1, 2).run();
  expect(() => game.emitted('cliked')).toThrow('did you mean "clicked"?');
  expect(game.emitted('exploded')).toEqual([]);
});

test('an edit in play is validated, adds to those before it, and moves what is derived from it', async () => {
  class Car extends configFile('car', { slow: speed(), fast: speed(), back: speed() }) {}
  const files = { 'car.yaml': 'slow: 10\nfast: = 2 * slow\nback: 1' };
  const game = await testGame(toyGame({ config: [Car] }), { files, set: { 'car.back': 3 } });
  const car = game.run(5).get(Car);
  await game.edit({ 'car.slow': 20 });
  await expect(game.edit({ 'car.fats': 1 })).rejects.toThrow('did you mean "fast"');
  expect({ ...car }).toEqual({ slow: 20, fast: 40, back: 3 });
  await game.edit({ 'car.back': 4 });
  expect([game.tick, { ...car }]).toEqual([5, { slow: 20, fast: 40, back: 4 }]);

  const mark = game.session.checkpoint();
  const fast = (settings) => game.edit(settings).then(() => car.fast);
  expect([await fast({ 'car.slow*': 2 }), await fast({ 'car.slow*': 2 }), await fast({ 'car.slow': 7 })]).toEqual([
    80, 160, 14,
  ]);
  game.session.rollback(mark);
  expect(await fast({ 'car.slow': 7 })).toBe(14);
});

test('an edit follows one that gave a list other items', async () => {
  class Boss extends configFile('boss', { pattern: steps({ roar: 'Roars' }), pace: speed() }) {}
  const files = { 'boss.yaml': 'pace: 1\npattern: [{ steps: [{ wait: 1 }] }]' };
  const game = await testGame(toyGame({ config: [Boss] }), { files });
  await game.edit({ 'boss.pattern': [{ roar: true }] });
  await game.edit({ 'boss.pace': 2 });
  expect({ ...game.get(Boss) }).toEqual({ pattern: [{ roar: true }], pace: 2 });
});

test("a gamepad's push goes through the dead zones of the controls", async () => {
  const actions = { move: stick('Move'), gas: trigger('Gas') };
  const game = await testGame(toyGame({ actions }), { set: { 'controls.deadZones': { stick: 0.45, trigger: 0.15 } } });
  const felt = (amount, options) => {
    const { input } = game.stick('move', amount, 0, options).trigger('gas', amount, options).run().world;
    return [input.stick('move').x, input.trigger('gas')];
  };
  expect([felt(0.1), felt(0.1, { deadZone: true }), felt(0.55, { deadZone: true })]).toEqual([
    [0.1, 0.1],
    [0, 0],
    [0.2, 0.5],
  ]);
});

test('rumbles are listed for the player who feels them', async () => {
  const game = await testGame(toyGame(), { set: { 'controls.rumble': { hit: { strength: 0.5 } } } });
  script.set(game.add(new Thing(), 'PLAY'), ({ world }) => {
    for (const data of [{ player: 0 }, { player: 1 }, {}]) world.emit('hit', data);
    world.emit('missed');
  });
  const hit = { event: 'hit', strength: 0.5, seconds: 0.2 };
  expect(game.run().rumbles()).toEqual([hit, hit]);
  expect(() => game.rumbles(1)).toThrow('There is no player 1');
});

test('going on to a level that the game lacks is an error', async () => {
  class Door extends Stage {
    override update() {
      this.win('9');
    }
  }
  const game = await testGame(toyGame({ stages: { Door } }));
  expect(() => game.run()).toThrow('Door gave win() a next level, but there is no level "9"');
});

test('runUntil fails with the state that it reached', async () => {
  const game = await echo();
  expect(() => game.runUntil(() => false, 1)).toThrow(/did not come true within 1 s.\nLevel 1: running at tick 60/);
});

test('checkDeterminism names the field that a module constant breaks after a load', async () => {
  const LEFT = { dx: -1 };
  class Drift extends Stage {
    way = LEFT;
    steps = 0;
    override update() {
      if (this.way === LEFT) this.steps++;
    }
  }
  await expect(checkDeterminism(toyGame({ stages: { Drift } }))).rejects.toThrow('Drift.steps is 0, not 53');
  expect((await checkDeterminism(toyGame({ stages: { Drift }, constants: { LEFT } }), { seconds: 3 })).tick).toBe(180);
});

test('colours and text maps are checked as config', () => {
  expect(['#f80', '#FF8040cc', 'red', '#12345'].map((text) => colour().safeParse(text).success)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(textMap('#').safeParse('\n.# \n#.\n').success).toBe(true);
  expect(textMap('#').safeParse('..\n.X').error.issues[0].message).toContain('"X" in row 2, column 2');
});

test('checkDeterminism finds, however late, state that a save keeps but a rollback does not', async () => {
  // Each session counts its own ticks here, and a load starts the count anew from the saved field.
  const counts = new WeakMap();
  class Tally extends Stage {
    ticks = 0;
    override update() {
      if (this.world.time < 100) return;
      counts.set(this, (counts.get(this) ?? this.ticks) + 1);
      this.ticks = counts.get(this);
    }
  }
  await expect(checkDeterminism(toyGame({ stages: { Tally } }))).rejects.toThrow(
    /At tick 6042, in a copy that is rolled back, Tally.ticks is \d+, not 43/,
  );
});
