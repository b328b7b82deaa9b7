import { expect, test } from 'vitest';
import { Weapons } from '../src/config/Weapons.js';
import { Enemy } from '../src/model/Enemy.js';
import { EnemyShot } from '../src/model/EnemyShot.js';
import { DUMMIES, arena } from './arena.js';

const wounded = (enemy) => enemy.health < enemy.maxHealth;

test.each([
  ['Ember', 150, -150],
  ['Lance', 300, -150],
  ['Sickle', 80, -80],
  ['Wisp', 72, 150],
  ['Boomerang', 200, 330],
  ['Flask', 150, 50],
])('%s hits an enemy %d pixels ahead, and not one at %d', async (weapon, near, far) => {
  const { game, call } = await arena({ weapon, set: DUMMIES });
  const [hit, missed] = [call('Moth', near), call('Moth', far)];
  game.stick('aim', 1, 0).runSeconds(2);
  expect([wounded(hit), wounded(missed)]).toEqual([true, false]);
});

test('the mouse aims at any angle, and the dark halves damage', async () => {
  const { game, hero, call } = await arena({ set: DUMMIES });
  call('Moth', 100, 10);
  call('Moth', 300, 30);
  game.point(hero.cx + 300, hero.cy + 30).press('fire');
  game.runSeconds(1);
  expect(game.emitted('hit').map(({ damage }) => damage)).toEqual([10, 5]);
});

test('upgrades stack, and count for a weapon that is gained later', async () => {
  const { game, hero, give } = await arena();
  give('Lens', 'Lens', 'Lance');
  const sizes = hero.build.weapons.map(({ stats }) => stats.get('size', game.world));
  expect(sizes[0]).toBeGreaterThan(1.5);
  expect(sizes[1]).toBe(sizes[0]);
});

test('lightning carries fire and frost to an enemy that no shot touches', async () => {
  const { game, call, give } = await arena({ set: { ...DUMMIES, 'weapons.Ember.chain': 1 } });
  give('Pitch', 'Rime');
  call('Moth', 100);
  const aside = call('Moth', 100, 80);
  game.stick('aim', 1, 0).runSeconds(1);
  expect([aside.burning, aside.chilled]).toEqual([true, true]);
});

test('a weapon evolves only once its ingredients are held, and keeps its slot', async () => {
  const { game, hero, give } = await arena({ set: { 'upgrades.Sunburst.weight': 1e6 } });
  hero.build.owe('level');
  expect(game.menu!.entries.map(({ id }) => id)).not.toContain('Sunburst');
  give('Pitch', 'Bellows');
  game.choose('reroll').run().choose('Sunburst').run();
  expect(hero.build.weapons.map(({ spec }) => spec)).toEqual([game.get(Weapons).get('Sunburst')]);
});

test('a charger hurts one who stands in its lane, and not one who dashes through it', async () => {
  for (const dashes of [false, true]) {
    const { game, hero, call } = await arena();
    const charger = call('Charger', 200);
    game.runUntil(() => charger.cx - hero.cx < 60);
    if (dashes) game.press('dash');
    expect(game.runSeconds(0.3).metrics.health).toBe(dashes ? 10 : 8);
  }
});

test('a slime splits, and a crawler finds its way round a pillar', async () => {
  const { game, hero, call } = await arena();
  hero.arena.damage(call('Slime', 100), 1000, 'test');
  expect(game.all(Enemy).map(({ spec }) => spec.name)).toEqual(['Slimelet', 'Slimelet', 'Slimelet']);
  for (const slimelet of game.all(Enemy)) slimelet.die();
  hero.teleport(340, 182);
  call('Crawler', -130);
  game.runUntil(() => game.emitted('heroHurt').length > 0, 6);
});

test('a new enemy is an entry in a file', async () => {
  const { game, call } = await arena({
    set: {
      'enemies.Hornet': { extends: 'Bat', keepsOff: 300, pattern: [{ shoot: { shot: 'needle', count: 5, arc: 90 } }] },
    },
  });
  call('Hornet', 200);
  expect(game.runSeconds(0.7).all(EnemyShot)).toHaveLength(5);
});

test('the Queen has three phases, and cannot be hurt while she changes', async () => {
  const { game, hero, call } = await arena({ set: { 'rules.hero.health': 100 } });
  const queen = call('Queen', 200);
  hero.teleport(100, 374);
  for (const phases of [1, 2]) {
    hero.arena.damage(queen, queen.maxHealth * 0.34, 'test');
    game.runUntil(() => game.emitted('phase').length === phases, 3);
    expect(hero.arena.damage(queen, 1e6, 'test')).toBe(false);
    game.runSeconds(2);
  }
  expect(game.all(EnemyShot).map(({ spec }) => spec.name)).toContain('cinder');
  expect(hero.arena.damage(queen, 1e6, 'test')).toBe(true);
});

test('a speck of an enemy is knocked back no farther than a small one', async () => {
  const flown = async (girth) => {
    const { game, hero, call } = await arena({ set: { ...DUMMIES, 'enemies.Moth.girth': girth } });
    const moth = call('Moth', 40);
    moth.push(hero, 100);
    game.runSeconds(2);
    return moth.cx - hero.cx - 40;
  };
  expect(await flown(4)).toBeGreaterThan(await flown(9));
  expect(await flown(1e-6)).toBeCloseTo(await flown(4));
});

test('champions join a full crowd, but not without end', async () => {
  const { game, call } = await arena({ set: { 'rules.mostEnemies': 2, 'enemies.Bat.champion': true } });
  for (let i = 0; i < 30; i++) call('Moth', 40);
  expect(game.all(Enemy)).toHaveLength(2);
  for (let i = 0; i < 30; i++) call('Bat', 40);
  expect(game.all(Enemy)).toHaveLength(12);
});
