import { Countdown, GameLoad, MapLayers, Rooms, Stage, centre, injectable, msg, tileGridOf } from 'tickwork';
import type { Arrival, Invariants, Menu, Metrics, Point } from 'tickwork';
import { Encounters } from '../config/Encounters.js';
import { Enemies, Shots } from '../config/Enemies.js';
import { Level } from '../config/Level.js';
import { Setup } from '../config/Setup.js';
import { Tiles } from '../config/Tiles.js';
import { Shop } from '../config/Upgrades.js';
import { Arena } from '../model/Arena.js';
import { Darkness } from '../model/Darkness.js';
import type { Enemy } from '../model/Enemy.js';
import { circle } from '../model/geometry.js';
import { Hero } from '../model/Hero.js';
import { Hud } from '../model/hud/Hud.js';
import { Party } from '../model/Party.js';
import { Pickup } from '../model/Pickup.js';
import { Door } from '../model/props/Door.js';
import { Prop } from '../model/props/Prop.js';
import { Start } from '../model/props/Scenery.js';
import { Spikes } from '../model/props/Spikes.js';
import { Route } from '../model/Route.js';
import { Shot } from '../model/Shot.js';
import { Layer, type Words } from '../model/words.js';
import { resolveCombat } from './combat.js';
import { Fight } from './Fight.js';
import { offerMenu } from './menus/offer.js';
import { keeperMenu } from './menus/shop.js';

/** The rules of any room: its doors stay shut until its fight is won. */
@injectable()
export class Room extends Stage<Words> {
  boss: Enemy | undefined = undefined;
  private readonly arena: Arena;
  private fight: Fight | undefined = undefined;
  /** The pause between the last blow and the result. */
  private readonly ending = new Countdown();
  private result: 'won' | 'lost' | undefined = undefined;

  constructor(
    private readonly level: Level,
    private readonly rooms: Rooms<Level>,
    private readonly party: Party,
    private readonly route: Route,
    private readonly load: GameLoad,
    private readonly setup: Setup,
  ) {
    super();
    const tiles = tileGridOf(level.map, 'Ground', load.get(Tiles));
    this.arena = new Arena(tiles, level.depth, party, load.get(Enemies), load.get(Shots));
  }

  override start(): void {
    const { world, level, party, load, arena } = this;
    world.add(new MapLayers(level.map), Layer.FLOOR);
    world.add(new Darkness(arena), Layer.DARK);
    world.add(new Hud(party, this.route), Layer.UI);
    load.spawnAll(level.map.placements);
    for (let player = party.heroes.length; player < this.setup.players; player++) {
      party.heroes.push(world.add(new Hero(player, party, arena), Layer.HERO));
      this.rooms.carried.add(party.heroes[player]);
    }
  }

  override arrive({ from }: Arrival): void {
    const { world, party, level, arena } = this;
    const { x, y } = this.entrance(from);
    for (const hero of party.heroes) {
      hero.arena = arena;
      hero.teleport(x - hero.w / 2 + (hero.player - (party.heroes.length - 1) / 2) * 14, y - hero.h / 2);
      world.cameras[hero.player].keepInside(level.map);
      world.cameras[hero.player].jumpTo(hero);
    }
    if (from === undefined) return;
    if (!party.hasSetOut) this.setOut();
    party.profile.deepest = Math.max(party.profile.deepest, level.depth);
    if (!level.calm && !this.fight && !this.boss) this.beginFight();
  }

  override update(): void {
    const { world, party, arena } = this;
    if (party.hasSetOut) party.seconds += world.dt;
    if (arena.fighting) this.wageFight();
    world.elements.overlaps(Shot, Prop, (shot, prop) => prop.strike(shot.hero));
    for (const hero of party.standing) this.meetThings(hero);
    for (const hero of party.heroes)
      world.cameras[hero.player].follow(
        hero.health > 0 ? hero : (party.standing[0] ?? hero),
        party.rules.camera,
        world.dt,
      );
    this.judge();
  }

  override menuFor(player: number): Menu | undefined {
    const hero = this.party.heroes[player];
    return this.result ? undefined : (offerMenu(hero) ?? keeperMenu(hero, this.load.get(Shop)));
  }

  override metrics(): Metrics {
    const { kills, level, coins, roomsCleared, heroes } = this.party;
    const bossHurt = this.boss ? 1 - this.boss.health / this.boss.maxHealth : 0;
    return {
      score: kills + 200 * roomsCleared + Math.round(2000 * bossHurt),
      rooms: roomsCleared,
      health: heroes.reduce((sum, hero) => sum + hero.health, 0),
      enemies: this.world.elements.count(Layer.ENEMY),
      coins: Math.floor(coins),
      kills,
      level,
    };
  }

  override invariants(): Invariants {
    const { heroes, profile } = this.party;
    return {
      'heroes stand on the floor': heroes.every((hero) => !hero.arena.tiles.at(centre(hero))?.solid),
      'the purse is not in debt': profile.coins >= 0,
    };
  }

  /** Just inside the door that leads back, or else the room's Start. */
  private entrance(from: string | undefined): Point {
    const { elements } = this.world;
    const middle = centre(this.level.map);
    const start = elements.first(Start);
    const door = elements.all(Door).find(({ to }) => to.level === from) ?? (start ? undefined : elements.first(Door));
    if (!door) return start ? centre(start) : middle;
    if (door.w > door.h) return { x: door.cx, y: door.cy + 60 * Math.sign(middle.y - door.cy) };
    return { x: door.cx + 60 * Math.sign(middle.x - door.cx), y: door.cy };
  }

  /** Begins the run: what was bought in the shop takes effect, and the heroes choose what to carry. */
  private setOut(): void {
    const { party, setup } = this;
    party.hasSetOut = true;
    party.profile.runs++;
    party.level = setup.level;
    const boon = setup.boon === undefined ? undefined : party.upgrades.get(setup.boon);
    for (const { build } of party.heroes) {
      for (const upgrade of party.upgrades.all.filter(({ from }) => from === 'training'))
        for (let i = 0; i < party.owned(upgrade.name); i++) build.take(upgrade);
      if (setup.weapon) build.arm(setup.weapon);
      else build.owe('weapon');
      if (boon) for (let i = 0; i < Math.min(2, boon.stacks); i++) build.take(boon);
      build.owe('charm');
      for (let i = 1; i < setup.level; i++) build.owe('level');
    }
  }

  private beginFight(): void {
    const { world, level, party, arena } = this;
    if (level.boss) this.boss = arena.spawn(level.boss, centre(level.map));
    else {
      const suited = this.load.get(Encounters).all.filter(({ biome }) => biome === level.biome);
      const fresh = suited.filter(({ name }) => !party.met.includes(name));
      const encounter = world.random.pick(fresh.length > 0 ? fresh : suited);
      party.met.push(encounter.name);
      this.fight = new Fight(encounter, arena, level.guard);
    }
    arena.fighting = true;
    this.seal(true);
    world.emit('sealed');
    if (this.boss) world.emit('phase', centre(this.boss));
  }

  private wageFight(): void {
    const { world, party, arena, boss } = this;
    party.oil = Math.max(0, party.oil - world.dt / party.rules.oil.lasts);
    const more = this.fight?.run();
    resolveCombat(arena);
    if (party.standing.length === 0 || (boss ? boss.live : more || world.elements.count(Layer.ENEMY) > 0)) return;
    arena.endFight();
    this.seal(false);
    party.roomsCleared++;
    for (const layer of [Layer.ENEMY, Layer.ENEMY_SHOT]) for (const left of world.elements.all(layer)) left.die();
    for (const hero of party.heroes) {
      if (hero.health > 0) hero.heal(hero.stat('mend'));
      else hero.revive();
    }
    for (const pickup of world.elements.all(Pickup)) pickup.drawTo(world.random.pick(party.heroes));
    if (!boss) return world.emit('cleared');
    party.profile.wins++;
    party.earn(party.rules.coins.win * party.heroes[0].stat('greed'));
    world.emit('bossDown', centre(boss));
    this.end('won');
  }

  private seal(shut: boolean): void {
    for (const door of this.world.elements.all(Door)) door.shut = shut;
    for (const spikes of this.world.elements.all(Spikes)) spikes.armed = shut;
  }

  private meetThings(hero: Hero): void {
    const { elements } = this.world;
    const at = centre(hero);
    for (const pickup of elements.inBox(Pickup, circle(at, hero.stat('magnet')))) pickup.drawTo(hero);
    for (const prop of elements.inBox(Prop, circle(at, hero.w / 2 + 4))) {
      prop.touch(hero);
      if (prop instanceof Door && prop.admits(hero) && this.canLeave) this.leave(prop);
    }
  }

  private get canLeave(): boolean {
    return !this.result && this.party.heroes.every(({ talk }) => !talk);
  }

  private leave({ to }: Door): void {
    const { elements } = this.world;
    for (const pickup of elements.all(Pickup)) if (pickup.taker) pickup.give(pickup.taker);
    for (const shot of elements.all(Shot)) shot.die();
    this.rooms.enter(to.level);
  }

  private end(result: 'won' | 'lost'): void {
    this.result = result;
    this.ending.start(result === 'won' ? 3 : 1.2, this.world);
  }

  private judge(): void {
    if (!this.result && this.party.standing.length === 0) this.end('lost');
    if (!this.result || this.ending.running(this.world)) return;
    if (this.result === 'won') this.win();
    else this.lose(msg(this.boss ? 'fell.boss' : 'fell.crowd', { by: msg(this.party.lastBlow) }));
  }
}
