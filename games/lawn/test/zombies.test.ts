import { describe, expect, test } from 'vitest';
import { columnX } from '../src/model/grid.js';
import { Mower } from '../src/model/Mower.js';
import { Debris } from '../src/model/Remains.js';
import { Zombie } from '../src/model/Zombie.js';
import { openGarden } from './garden.js';

test.each([
  ['Zombie', 10, undefined],
  ['FlagZombie', 15, undefined],
  ['ConeheadZombie', 20, 10],
  ['BucketheadZombie', 30, 20],
  ['NewspaperZombie', 15, 5],
])('%s takes %d peas, and its armour falls off after %s', async (name, peas, armour) => {
  const { game, plant, zombie } = await openGarden();
  plant('Peashooter', 0);
  const target = zombie(name, 9.4);
  if (armour) expect(game.runUntil(() => game.all(Debris).length > 0).emitted('hit')).toHaveLength(armour);
  expect(game.runUntil(() => !target.live).emitted('hit')).toHaveLength(peas);
  expect(game.emitted('armourLost')).toHaveLength(armour ? 1 : 0);
});

test('a zombie bites once a second, and walks on in the very tick after its plant is gone', async () => {
  const { game, plant, zombie } = await openGarden();
  const target = plant('SunFlower', 4);
  const eater = zombie('Zombie', 4.3);
  game.runSeconds(2.5);
  expect([target.health, eater.x]).toEqual([3, columnX(4.3)]);
  target.die();
  game.run(1);
  expect(eater.x).toBeLessThan(columnX(4.3));
});

test('NewspaperZombie is enraged when the paper goes, even while eating', async () => {
  const { game, plant, zombie } = await openGarden();
  const target = plant('WallNut', 4);
  const reader = zombie('NewspaperZombie', 4.3);
  game.runSeconds(1.05);
  reader.hurt(5, 'test');
  game.runSeconds(5);
  expect(target.health).toBe(40 - 1 - 11);
  target.die();
  game.runSeconds(1);
  expect(columnX(4.3) - reader.x).toBeCloseTo(14 * 2.2);
});

test('PoleVaultingZombie runs, jumps the first plant, and eats the second', async () => {
  const { game, plant, zombie } = await openGarden();
  const [first, second] = [plant('WallNut', 5), plant('WallNut', 4)];
  const vaulter = zombie('PoleVaultingZombie', 7);
  game.runSeconds(1);
  expect(columnX(7) - vaulter.x).toBeCloseTo(30);
  game.runSeconds(10);
  expect(game.emitted('vaulted')).toHaveLength(1);
  expect(first.health).toBe(40);
  expect(second.health).toBeLessThan(40);
  expect(vaulter.speed).toBe(14);
});

test('DancingZombie summons BackupDancers round itself, and later replaces the dead', async () => {
  const { game, zombie } = await openGarden();
  zombie('DancingZombie', 7);
  const chorus = () => game.all(Zombie).filter((one) => one.spec.name === 'BackupDancer');
  game.run(1);
  expect(chorus().map(({ lane, x }) => [lane.row, x])).toEqual([
    [1, columnX(7)],
    [3, columnX(7)],
    [2, columnX(8)],
    [2, columnX(6)],
  ]);
  chorus()[0].hurt(8, 'test');
  game.runSeconds(15);
  expect(chorus()).toHaveLength(3);
  game.runSeconds(2);
  expect(chorus()).toHaveLength(4);
});

test('a zombie that summons its own kind does not multiply without end', async () => {
  const { game, zombie } = await openGarden({}, { set: { 'zombies.DancingZombie.summons.zombie': 'DancingZombie' } });
  zombie('DancingZombie', 7, 0);
  expect(game.runSeconds(20).metrics.zombiesSpawned).toBe(4);
});

test('a mower clears its row once, and the next zombie gets in', async () => {
  const { game, zombie } = await openGarden({ mowers: true });
  const crowd = [zombie('Zombie', 0), zombie('BucketheadZombie', 7), zombie('Zombie', 8, 1)];
  game.runSeconds(8);
  expect(crowd.map((one) => one.live)).toEqual([false, false, true]);
  expect([game.metrics.mowersUsed, game.all(Mower).length]).toEqual([1, 4]);
  zombie('Zombie', 0);
  expect(game.runSeconds(12).outcome).toBe('lost');
});

test('zombies due at the same moment all appear, and the level is won when the last has fallen', async () => {
  const waves = [
    { at: 1, zombies: { Zombie: 3, FlagZombie: 2 } },
    { at: 1, row: 0, zombies: { Zombie: 2 } },
    { at: 0, over: 0.05, zombies: { Zombie: 9 } },
  ];
  const { game } = await openGarden({ waves });
  expect(game.run(59).all(Zombie)).toHaveLength(9);
  expect(game.run(1).all(Zombie)).toHaveLength(16);
  for (const one of game.all(Zombie)) one.hurt(99, 'test');
  expect(game.runSeconds(1).outcome).toBe('running');
  expect(game.runSeconds(1).outcome).toBe('won');
});

test('a live edit of the level changes what has not yet come', async () => {
  const wave = (at, name) => ({ at, zombies: { [name]: 1 }, over: 0, big: false });
  const { game } = await openGarden({ waves: [wave(1, 'Zombie'), wave(5, 'Zombie')] });
  game.runSeconds(2);
  const value = [wave(1, 'FlagZombie'), wave(3, 'ConeheadZombie'), wave(5, 'BucketheadZombie')];
  game.session.patch([{ path: ['levels', 'test', 'waves'], value }]);
  const names = game
    .runSeconds(4)
    .all(Zombie)
    .map((one) => one.spec.name);
  expect(names).toEqual(['Zombie', 'ConeheadZombie', 'BucketheadZombie']);
});

describe('a wave of five over four seconds', () => {
  const wave = (more) => ({ at: 1, over: 4, big: false, zombies: { Zombie: 5 }, ...more });

  /** The ticks in which zombies come. After tick 150, the waves are edited to `edited`. */
  async function arrivals(waves, edited = waves) {
    const { game } = await openGarden({ waves });
    const ticks = [];
    while (game.tick < 600) {
      if (game.tick === 150) game.session.patch([{ path: ['levels', 'test', 'waves'], value: edited }]);
      game.run();
      for (const { name } of game.session.events) if (name === 'entered') ticks.push(game.tick);
    }
    return ticks;
  }

  test.each([
    ['comes evenly', [wave()], [60, 120, 180, 240, 300]],
    ['may begin with the level', [wave({ at: 0 })], [1, 60, 120, 180, 240]],
    ['may begin between two ticks', [wave({ at: 0.51, over: 0.05 })], [31, 32, 33, 33, 34]],
    ['is never a tick late by rounding', [wave({ at: 0.1, over: 0.8 })], [6, 18, 30, 42, 54]],
    ['may overlap another', [wave(), wave({ at: 0.5, zombies: { Zombie: 2 } })], [30, 60, 120, 180, 240, 270, 300]],
  ])('%s', async (_, waves, expected) => {
    expect(await arrivals(waves)).toEqual(expected);
  });

  test.each([
    ['grows, with no burst', [wave({ zombies: { Zombie: 9 } })], [180, 210, 240, 270, 300]],
    ['is over already', [wave({ over: 0.4 })], []],
    ['is drawn out', [wave({ over: 8 })], [180, 300, 420, 540]],
    ['is put off', [wave({ at: 6 })], [360, 420, 480, 540, 600]],
    ['is deleted', [wave({ at: 3000 })], []],
    ['gains one before it', [wave({ at: 0, over: 0, zombies: { FlagZombie: 3 } }), wave()], [180, 240, 300]],
    [
      'gains one that is half over',
      [wave(), wave({ at: 0, over: 7, zombies: { FlagZombie: 3 } })],
      [180, 210, 240, 300, 420],
    ],
  ])('follows a live edit in which it %s', async (_, edited, expected) => {
    expect(await arrivals([wave()], edited)).toEqual([60, 120, ...expected]);
  });
});

test.each([
  [{ config: ['hard'] }, 15.4],
  [{ set: { 'variables.toughness': 1.15 } }, 14],
  [{ set: { 'balance.zombieHealth': 1.15, 'balance.zombieSpeed': 1.1 } }, 15.4],
])('%j makes health and armour 15%% greater', async (options, speed) => {
  const cone = (await openGarden({}, options)).zombie('ConeheadZombie', 8);
  expect([cone.health, cone.armour, cone.speed]).toEqual([11.5, 11.5, speed].map((value) => expect.closeTo(value)));
});
