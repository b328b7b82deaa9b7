import { expect, test } from 'vitest';
import { HeroRules } from '../src/config/HeroRules.js';
import { Gift } from '../src/model/Gift.js';
import { Hero } from '../src/model/Hero.js';
import { HeroShot } from '../src/model/HeroShot.js';
import { Lift } from '../src/model/Lift.js';
import { Runaway } from '../src/model/Runaway.js';
import { Soldier } from '../src/model/Soldier.js';
import { FLOOR, range } from './range.js';

const blind = { 'soldiers.rifle.sight': 0, 'soldiers.rifle.hearing': 0, 'soldiers.rifle.noticeTime': 5 };

function jumpHeight(game, hero, ticksHeld) {
  let top = hero.bottom;
  game.hold('jump');
  for (let tick = 1; tick < 60; tick++) {
    top = Math.min(top, (tick > ticksHeld ? game.release() : game).run().first(Hero).bottom);
  }
  return FLOOR - top;
}

test('runs at the speed in the config, and slower when crouching', async () => {
  const { game, hero } = await range([' H', '#'], { set: { 'hero.movement.runSpeed': 100 } });
  expect(game.hold('right').run(30).first(Hero).legs.vx).toBe(100);
  game.hold('down').run(30);
  expect([hero.legs.vx, hero.h, hero.bottom]).toEqual([40, 29, FLOOR]);
});

test('jumps higher the longer the button is held', async () => {
  const { game, hero } = await range([' H', '#']);
  expect(jumpHeight(game, hero, 50)).toBeCloseTo(game.get(HeroRules).movement.jumpHeight, 0);
  expect(jumpHeight(game, hero, 2)).toBeLessThan(50);
});

test('walks over a hill without leaving the ground', async () => {
  const { game, hero } = await range([' H /##\\', '#']);
  game.hold('right').runUntil(() => hero.bottom === FLOOR - 32, 1);
  game.runSeconds(1);
  expect([hero.bottom, game.emitted('landed').length]).toEqual([FLOOR, 1]);
});

test('jumps up through a deck, and drops back with down and jump', async () => {
  const { game, hero } = await range(['===', '', ' H', '#']);
  game.hold('jump').runSeconds(1).release().run();
  expect(hero.bottom).toBe(FLOOR - 96);
  game.hold('down').press('jump').runSeconds(1);
  expect(hero.bottom).toBe(FLOOR);
});

test('rides a lift over a pit', async () => {
  const { game, hero } = await range([' H', ' L', '', '        #']);
  const lift = game.runUntil(() => hero.legs.grounded, 1).first(Lift);
  const offset = hero.cx - lift.cx;
  game.runUntil(() => lift.cx === lift.to.x, 3);
  expect(hero.cx).toBeCloseTo(lift.to.x + offset);
});

test.each([
  ['ahead', [], [1, 0]],
  ['up', ['up'], [0, -1]],
  ['slantwise on the run', ['up', 'right'], [1, -1]],
  ['ahead from a crouch', ['down'], [1, 0]],
  ['down in the air', ['jump', 'down'], [0, 1]],
])('aims %s', async (_name, keys, way) => {
  const { game } = await range([' H', '#']);
  for (const key of keys) game.hold(key).run(8);
  const { vx, vy } = game.press('fire').run().first(HeroShot);
  expect([vx, vy].map((speed) => Math.sign(Math.round(speed)) + 0)).toEqual(way);
});

test('three pistol shots down a rifleman, for points, even at the highest speed', async () => {
  const { game } = await range([' H       r', '#'], { set: { ...blind, 'shots.bullet.speed': 5000 } });
  game.hold('fire').runUntil(() => game.metrics.kills === 1, 2);
  expect([game.emitted('fired').length, game.metrics.score]).toEqual([3, 150]);
});

test('a wall stops bullets', async () => {
  const { game } = await range(['     #', ' H   # r', '#'], { set: blind });
  expect(game.hold('fire').runSeconds(2).first(Soldier).health).toBe(3);
});

test('up close, fire draws the knife and spends no round', async () => {
  const { game } = await range([' Hr', '#'], { set: blind });
  game.press('fire').run();
  expect([game.emitted('cut').length, game.emitted('fired').length, game.metrics.kills]).toEqual([1, 0, 1]);
});

test('a grenade clears a wall and downs a group; there are only so many', async () => {
  const { game, hero } = await range(['    #', ' H  #    rr', '#'], { set: { ...blind, 'hero.grenades.count': 1 } });
  game.press('grenade').runSeconds(2).press('grenade').run();
  expect([game.metrics.kills, hero.arsenal.grenades, game.all(HeroShot).length]).toEqual([2, 0, 0]);
});

test('a freed hostage runs off and leaves a machine gun, which gives way to the pistol when it runs dry', async () => {
  const { game, hero } = await range([`${' '.repeat(10)}H   h`, '#'], { set: { 'weapons.machine-gun.ammo': 10 } });
  game.press('fire').runSeconds(1);
  expect([game.metrics.rescues, game.all(Runaway).length, game.all(Gift).length]).toEqual([1, 1, 1]);
  game.hold('right').runUntil(() => hero.arsenal.weapon.name === 'machine-gun', 2);
  game.release().hold('fire').runSeconds(1.5);
  expect(game.emitted('fired').filter(({ sound }) => sound === 'machineGun')).toHaveLength(10);
  expect(hero.arsenal.weapon.name).toBe('pistol');
  expect(game.runSeconds(2).all(Runaway).length).toBe(0);
});

test('a crate holds rockets, whose blast reaches past the one they hit', async () => {
  const { game, hero } = await range([' H c        rr', '#'], { set: blind });
  game.press('fire').runSeconds(0.5).press('fire').runSeconds(1);
  game.hold('right').runUntil(() => hero.arsenal.weapon.name === 'rockets', 2);
  game.release().press('fire').runSeconds(1);
  expect([game.metrics.kills, hero.arsenal.ammo]).toEqual([2, 15]);
});

test('a barrel blows up the enemies round it, and spares the hero', async () => {
  const { game } = await range([' H o rr', '#'], { set: blind });
  game.press('fire').runSeconds(0.5).press('fire').runSeconds(0.5);
  expect(game.metrics).toMatchObject({ kills: 2, heartsLost: 0 });
});

test('a hit is followed by a moment of safety, and first aid heals no further than full', async () => {
  const { game, hero } = await range([' H  +', '#']);
  hero.hurt(1);
  hero.hurt(1);
  expect(hero.hearts).toBe(2);
  expect(game.hold('right').runSeconds(1).first(Hero).hearts).toBe(3);
});
