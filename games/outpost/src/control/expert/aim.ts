import { lineOfSight } from 'tickwork';
import type { Field } from '../../model/Field.js';
import type { Hero } from '../../model/Hero.js';
import { Target } from '../../model/Target.js';

/** A target that can be hit from where the hero is, and the stance that does it. */
export interface Aim {
  readonly target: Target;
  readonly stance: 'level' | 'crouched' | 'up' | 'slanted';
}

/** The nearest target in any line of fire. */
export function bestAim(hero: Hero, field: Field): Aim | undefined {
  const { camera, elements } = hero.world;
  const { speed, life } = field.shots.get(hero.arsenal.weapon.shot);
  let range = speed * life * 0.9;
  let best: Aim | undefined;
  for (const target of elements.all(Target)) {
    const gap = Math.abs(target.cx - hero.cx) - target.w / 2;
    if (gap >= range || !camera.sees(target, -8)) continue;
    const stance = stanceFor(hero, target, field);
    if (!stance) continue;
    best = { target, stance };
    range = gap;
  }
  return best;
}

function stanceFor(hero: Hero, target: Target, field: Field): Aim['stance'] | undefined {
  const { height, gunHeight, crouchHeight } = field.hero;
  const standing = hero.bottom - height * gunHeight;
  const crouched = hero.bottom - height * gunHeight * crouchHeight;
  const isClear = (y: number): boolean =>
    y > target.y && y < target.bottom && lineOfSight(field.tiles, { x: hero.cx, y: y + 4 }, { x: target.cx, y: y + 4 });
  if (isClear(standing)) return 'level';
  if (isClear(crouched)) return 'crouched';
  const across = Math.abs(target.cx - hero.cx);
  const above = standing - target.cy;
  if (above <= 0) return undefined;
  if (across < target.w / 2) return 'up';
  return Math.abs(across - above) < (target.w + target.h) / 2 ? 'slanted' : undefined;
}
