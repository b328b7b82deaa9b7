import { centre, distance, separate } from 'tickwork';
import { isTall } from '../config/Tiles.js';
import type { Arena } from '../model/Arena.js';
import { Enemy } from '../model/Enemy.js';
import { EnemyShot } from '../model/EnemyShot.js';
import { circle } from '../model/geometry.js';
import { Hero } from '../model/Hero.js';
import { Brazier } from '../model/props/Brazier.js';
import { Shot } from '../model/Shot.js';

/** Fire and glare hurt once in so many ticks. */
const PULSE_TICKS = 30;

/** Settles all the blows of one tick. */
export function resolveCombat(arena: Arena): void {
  const { elements, tick } = arena.world;
  separate(elements, Enemy, { tiles: arena.tiles, blocks: isTall });
  elements.hits(Shot, Enemy, (shot, enemy) => {
    if (shot.strikes(enemy)) strike(arena, shot, enemy);
  });
  elements.overlaps(Shot, EnemyShot, (shot, theirs) => {
    if (!shot.weapon.spec.parries) return;
    arena.world.emit('sparked', centre(theirs));
    theirs.die();
  });
  elements.overlaps(Hero, Enemy, (hero, enemy) => {
    if (enemy.awake) hero.hurt(enemy.spec.damage, enemy.spec.name);
  });
  elements.hits(Hero, EnemyShot, (hero, shot) => {
    if (hero.health <= 0 || hero.dash.running(arena.world)) return;
    hero.hurt(shot.spec.damage, shot.by);
    shot.die();
  });
  if (tick % PULSE_TICKS === 0) pulse(arena);
}

function strike(arena: Arena, shot: Shot, enemy: Enemy): void {
  const { world, party } = arena;
  const { effects, oil } = party.rules;
  const { weapon, hero } = shot;
  const { stats, spec } = weapon;
  const base = stats.get('damage', world);
  const crit = world.random.chance(stats.get('crit', world));
  let damage = base * (crit ? effects.critDamage : 1) * (isLit(arena, enemy) ? 1 : oil.darkDamage);
  if (enemy.chilled) damage *= 1 + stats.get('shatter', world);
  afflict(arena, shot, enemy);
  enemy.push(centre(hero), spec.push);
  if (world.random.chance(stats.get('chain', world))) chain(arena, shot, enemy, base * effects.chainDamage);
  if (arena.damage(enemy, damage, spec.name, hero, crit) && world.random.chance(stats.get('blast', world)))
    arena.blast(centre(enemy), effects.blastRadius, base * effects.blastDamage, 'blast', hero);
}

/** Sets an enemy alight and chills it, if the weapon does. */
function afflict({ world, party }: Arena, { weapon: { stats } }: Shot, enemy: Enemy): void {
  const { burnTime, chillTime } = party.rules.effects;
  const burn = stats.get('burn', world) * stats.get('damage', world);
  if (burn > 0) {
    enemy.burn = Math.max(burn, enemy.burning ? enemy.burn : 0);
    enemy.burnsUntil = world.time + burnTime;
  }
  const chill = stats.get('chill', world);
  if (chill > 0) enemy.stats.apply('chill', { multiply: { speed: Math.max(0.2, 1 - chill) }, lasts: chillTime }, world);
}

/** Lightning leaps from one enemy to the next, and carries the weapon's fire and frost. */
function chain(arena: Arena, shot: Shot, first: Enemy, damage: number): void {
  const { chainJumps, chainRange } = arena.party.rules.effects;
  const struck = [first];
  for (let jump = 0; jump < chainJumps; jump++) {
    const from = centre(struck[jump]);
    const next = arena.world.elements.nearest(Enemy, from, chainRange, (enemy) => !struck.includes(enemy));
    if (!next) return;
    struck.push(next);
    arena.world.emit('arced', { from, to: centre(next) });
    afflict(arena, shot, next);
    arena.damage(next, damage, 'chain', shot.hero);
  }
}

function pulse(arena: Arena): void {
  const { world, party } = arena;
  const seconds = PULSE_TICKS * world.dt;
  for (const enemy of world.elements.all(Enemy)) if (enemy.burning) arena.damage(enemy, enemy.burn * seconds, 'burn');
  for (const hero of party.standing) {
    const glare = hero.stat('glare');
    if (glare === 0) continue;
    const reach = hero.light * party.rules.oil.glareReach;
    for (const enemy of world.elements.inBox(Enemy, circle(centre(hero), reach)))
      arena.damage(enemy, glare * seconds, 'glare', hero);
  }
}

function isLit({ party, world }: Arena, enemy: Enemy): boolean {
  if (enemy.burning || party.heroes.some((hero) => distance(hero, enemy) < hero.light)) return true;
  return world.elements.nearest(Brazier, enemy, party.rules.oil.brazierLight, ({ lit }) => lit) !== undefined;
}
