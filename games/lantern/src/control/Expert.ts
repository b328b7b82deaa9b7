import { Bot, centre, distance, dot, findPath, injectable, lineOfSight, polar, towards } from 'tickwork';
import type { Box, Command, Menu, Point, Random, World } from 'tickwork';
import { isTall } from '../config/Tiles.js';
import { Enemy } from '../model/Enemy.js';
import { EnemyShot } from '../model/EnemyShot.js';
import { TURN, around } from '../model/geometry.js';
import type { Hero } from '../model/Hero.js';
import { Party } from '../model/Party.js';
import { Pickup } from '../model/Pickup.js';
import { Brazier } from '../model/props/Brazier.js';
import { Prop } from '../model/props/Prop.js';
import { Spikes } from '../model/props/Spikes.js';
import { Route } from '../model/Route.js';
import type { Words } from '../model/words.js';

const STILL = { x: 0, y: 0 };
const WAYS = [STILL, ...Array.from({ length: 12 }, (_, i) => polar((i * TURN) / 12, 1))];
/** How far ahead it judges a move, in seconds. */
const AHEAD = 0.25;

/** A circle that will be dangerous a moment from now. */
interface Threat extends Point {
  readonly radius: number;
  readonly weight: number;
}

/** Keeps away from what would hurt, shoots the nearest enemy, and follows the arrow. */
@injectable()
export class Expert extends Bot<Words> {
  override reactionTime = 0.6;

  constructor(
    private readonly party: Party,
    private readonly route: Route,
  ) {
    super();
  }

  override command(world: World<Words>, player: number): Command<Words> {
    const hero = this.party.heroes[player];
    if (hero.health <= 0) return {};
    if (hero.arena.fighting) return this.fight(hero, world);
    // It leaves the doors to the first player, who may be a person.
    if (player > 0)
      return {
        sticks: { move: distance(hero, this.party.heroes[0]) > 60 ? wayTo(hero, this.party.heroes[0]) : STILL },
      };
    const goals = this.route.goals();
    // Between doors of equal worth it goes by a number that differs from run to run.
    const goal = goals.at(this.party.kills % goals.length);
    return { sticks: { move: goal ? wayTo(hero, goal) : STILL } };
  }

  /** Takes a weapon when it can, and otherwise any card, so that the lab sees every build. */
  override chooseEntry(menu: Menu, _world: World<Words>, _player: number, random: Random): string {
    const { upgrades } = this.party;
    const cards = menu.enabled.map(({ id }) => id).filter((id) => upgrades.has(id));
    const weapons = cards.filter((id) => upgrades.get(id).grants);
    return cards.length > 0 ? random.pick(weapons.length > 0 ? weapons : cards) : 'leave';
  }

  private fight(hero: Hero, world: World<Words>): Command<Words> {
    const { tiles } = hero.arena;
    const target = world.elements.nearest(Enemy, hero, 420, (enemy) => lineOfSight(tiles, hero, enemy, isTall));
    const threats = threatsTo(hero);
    const goal = this.errand(hero, target);
    const wish = goal ? wayTo(hero, goal) : STILL;
    const stride = hero.stat('speed') * AHEAD;
    let [move, least] = [STILL, Infinity];
    for (const way of WAYS) {
      const spot = { x: hero.cx + way.x * stride, y: hero.cy + way.y * stride };
      if (way !== STILL && !lineOfSight(tiles, hero, spot)) continue;
      const cramped = hero.arena.isOpen(around(spot, 36)) ? 0 : 0.25;
      const cost = riskAt(spot, threats) + cramped + distance(spot, centre(tiles)) / 250 - 0.6 * dot(way, wish);
      if (cost < least) [move, least] = [way, cost];
    }
    const pressed = riskAt(centre(hero), threats) > 12 && move !== STILL ? (['dash'] as const) : [];
    return { sticks: { move, aim: target ? towards(hero, target, 1) : STILL }, pressed };
  }

  /** Where it would go if nothing were in the way. */
  private errand(hero: Hero, target: Enemy | undefined): Box | undefined {
    const { elements } = hero.world;
    const brazier = this.party.oil < 0.4 ? elements.nearest(Brazier, hero, Infinity, ({ lit }) => !lit) : undefined;
    const wanted = ({ taker, loot, cx, cy }: Pickup): boolean =>
      !taker && (loot !== 'heart' || hero.health < hero.maxHealth) && !hero.arena.tiles.at({ x: cx, y: cy })?.solid;
    const shoots = hero.build.weapons.some(({ spec }) => spec.motion !== 'swing' && spec.motion !== 'orbit');
    const prey = target ?? elements.nearest(Enemy, hero);
    const far = prey && (!target || distance(hero, prey) > (shoots ? 200 : 60) + prey.w / 2);
    return brazier ?? elements.nearest(Pickup, hero, 220, wanted) ?? (far ? prey : undefined);
  }
}

function threatsTo(hero: Hero): Threat[] {
  const { elements } = hero.world;
  const threats: Threat[] = [];
  for (const enemy of elements.inBox(Enemy, around(centre(hero), 130))) {
    const step = polar(enemy.heading, enemy.spec.speed * AHEAD * 0.6);
    threats.push({ x: enemy.cx + step.x, y: enemy.cy + step.y, radius: enemy.w / 2, weight: enemy.spec.damage });
  }
  for (const { warning, cx, cy, heading, w } of elements.all(Enemy)) {
    if (warning?.kind === 'blast') threats.push({ x: cx, y: cy, radius: warning.size, weight: 2 });
    if (warning?.kind !== 'rush') continue;
    for (let along = 0; along < warning.size; along += 40) {
      const { x, y } = polar(heading, along);
      threats.push({ x: cx + x, y: cy + y, radius: w / 2, weight: 0.5 });
    }
  }
  for (const { cx, cy, vx, vy } of elements.inBox(EnemyShot, around(centre(hero), 150)))
    for (const time of [0.1, AHEAD, 0.4])
      threats.push({ x: cx + vx * time, y: cy + vy * time, radius: 0, weight: 0.7 });
  for (const { cx, cy } of elements.inBox(Spikes, around(centre(hero), 80)))
    threats.push({ x: cx, y: cy, radius: 10, weight: 0.4 });
  return threats;
}

function riskAt(spot: Point, threats: readonly Threat[]): number {
  let risk = 0;
  for (const threat of threats) {
    const gap = Math.max(8, distance(threat, spot) - threat.radius - 10);
    if (gap < 90) risk += (threat.weight * 600) / (gap * gap);
  }
  return risk;
}

/** The direction in which to walk to something, round walls and furniture. */
function wayTo(hero: Hero, goal: Box): Point {
  const { tiles, fighting } = hero.arena;
  if (distance(hero, goal) < 40 || (fighting && lineOfSight(tiles, hero, goal))) return towards(hero, goal, 1);
  const avoid = fighting ? [] : hero.world.elements.all(Prop).filter((prop) => prop.solid && prop !== goal);
  const [step] = findPath(tiles, around(centre(hero), 1), goal, { ways: 8, avoid, orNearest: true }) ?? [];
  return towards(hero, step ? tiles.boxOf(step.column, step.row) : goal, 1);
}
