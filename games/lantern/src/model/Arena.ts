import { DistanceField, centre, polar, type Box, type Point, type TileGrid, type World } from 'tickwork';
import type { Enemies, Shots } from '../config/Enemies.js';
import type { Tile } from '../config/Tiles.js';
import { Enemy } from './Enemy.js';
import { TURN, around, circle } from './geometry.js';
import type { Hero } from './Hero.js';
import type { Party } from './Party.js';
import { Pickup } from './Pickup.js';
import { Layer, type Loot, type Words } from './words.js';

/** Past so many things on the floor, new experience is added to what lies there. */
const MOST_PICKUPS = 90;
/** So many champions may join a crowd that is full. */
const ROOM_FOR_CHAMPIONS = 10;
const FIELD_TICKS = 30;

/** One room as its fighters know it: the ground, the way to the heroes, and how enemies come and go. */
export class Arena {
  fighting = false;
  private field: DistanceField<Tile> | undefined = undefined;
  private fieldTick = 0;

  constructor(
    readonly tiles: TileGrid<Tile>,
    private readonly depth: number,
    readonly party: Party,
    readonly enemies: Enemies,
    readonly shots: Shots,
  ) {}

  get world(): World<Words> {
    return this.party.heroes[0].world;
  }

  /** The input of the curves of health and crowds. */
  get danger(): number {
    return this.depth + (this.party.seconds / 60) * this.party.rules.dangerPerMinute;
  }

  forParty(what: 'crowd' | 'health'): number {
    return 1 + (this.party.heroes.length - 1) * this.party.rules.perExtraHero[what];
  }

  /** The middle of the next cell on the way to the nearest hero. */
  stepFrom(enemy: Enemy): Point | undefined {
    const { tick } = this.world;
    if (!this.field || tick >= this.fieldTick + FIELD_TICKS) {
      this.field = new DistanceField(this.tiles, { w: 2, h: 2 }, this.party.standing.map(centre), { ways: 8 });
      this.fieldTick = tick;
    }
    const step = this.field.next(around(centre(enemy), 1));
    return step && centre(this.tiles.boxOf(step.column, step.row));
  }

  endFight(): void {
    this.fighting = false;
    this.field = undefined;
  }

  /** Whether a box is on open floor. */
  isOpen(box: Box): boolean {
    const { tiles } = this;
    const inside = box.x > 64 && box.y > 64 && box.x + box.w < tiles.w - 64 && box.y + box.h < tiles.h - 64;
    return inside && !tiles.touches(box, (tile) => tile.solid);
  }

  /** Adds an enemy, if there is room for it there and the crowd is not full. */
  spawn(kind: string, at: Point): Enemy | undefined {
    const { world, party } = this;
    const spec = this.enemies.get(kind);
    const most = party.rules.mostEnemies + (spec.champion ? ROOM_FOR_CHAMPIONS : 0);
    if (world.elements.count(Layer.ENEMY) >= most) return undefined;
    const enemy = new Enemy(spec, at, this);
    return this.isOpen(enemy) ? world.add(enemy, Layer.ENEMY) : undefined;
  }

  spawnNear(kind: string, { x, y }: Point, reach: number): Enemy | undefined {
    const { random } = this.world;
    for (let tries = 0; tries < 6; tries++) {
      const off = polar(random.float(0, TURN), random.float(reach / 3, reach));
      const enemy = this.spawn(kind, { x: x + off.x, y: y + off.y });
      if (enemy) return enemy;
    }
    return undefined;
  }

  /** Hurts an enemy, and says whether that killed it. */
  damage(enemy: Enemy, amount: number, by: string, hero?: Hero, crit = false): boolean {
    if (!enemy.live || enemy.armour >= 1) return false;
    const damage = Math.min(enemy.health, amount * (1 - enemy.armour));
    enemy.health -= damage;
    if (by !== 'burn') enemy.hitAt = this.world.time;
    this.world.emit('hit', { x: enemy.cx, y: enemy.cy, by, damage: Math.ceil(damage), crit });
    if (enemy.health > 0) return false;
    this.kill(enemy);
    if (hero && this.world.random.chance(hero.stat('leech'))) this.drop('heart', centre(enemy));
    return true;
  }

  /** Hurts all enemies in a circle. Without a hero, it is an enemy's doing. */
  blast(at: Point, radius: number, damage: number, by: string, hero?: Hero): void {
    this.world.emit('exploded', { ...at, radius, hostile: !hero });
    for (const enemy of this.world.elements.inBox(Enemy, circle(at, radius))) {
      enemy.push(at, 260);
      this.damage(enemy, damage, by, hero);
    }
  }

  /** Throws the crowd off a hero who has been hurt, which leaves a way out. */
  repel(hero: Hero): void {
    for (const enemy of this.world.elements.inBox(Enemy, circle(centre(hero), 100))) enemy.push(centre(hero), 620);
  }

  drop(loot: Loot, { x, y }: Point, value = 1): void {
    const { elements, random } = this.world;
    const at = { x: x + random.float(-10, 10), y: y + random.float(-10, 10) };
    const full = loot === 'xp' && elements.count(Layer.PICKUP) >= MOST_PICKUPS;
    const heap = full ? elements.nearest(Pickup, at, 200, (other) => other.loot === 'xp') : undefined;
    if (heap) heap.value += value;
    else this.world.add(new Pickup(loot, at, value), Layer.PICKUP);
  }

  private kill(enemy: Enemy): void {
    const { name, colour, champion, xp, coin, splits } = enemy.spec;
    const at = centre(enemy);
    enemy.die();
    this.party.kills++;
    this.world.emit('killed', { ...at, kind: name, colour, champion });
    if (xp > 0) this.drop('xp', at, xp / this.forParty('crowd'));
    for (let left = coin - this.world.random.float(0, 1); left > 0; left--) this.drop('coin', at);
    if (champion) this.drop('heart', at);
    if (splits) for (let i = 0; i < splits.count; i++) this.spawnNear(splits.kind, at, enemy.w * 0.7);
  }
}
