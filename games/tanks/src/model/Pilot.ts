import { Countdown, DIRECTIONS, followPath, STRAIGHT_DIRECTIONS } from 'tickwork';
import type { Box, Direction, PathStep, Point } from 'tickwork';
import type { Tactics } from '../config/Enemies.js';
import { Base } from './Base.js';
import { Player } from './Player.js';
import type { Tank } from './Tank.js';

const PLANS = ['roam', 'hunt', 'siege'] as const;

/** Where an enemy goes. Every few seconds it picks a plan, and finds a way there. */
export class Pilot {
  plan: (typeof PLANS)[number] = 'roam';
  private path: PathStep[] = [];
  /** The way that it drives when it has no path. */
  private drift: Direction = 'down';
  private readonly keeping = new Countdown();

  constructor(private readonly tank: Tank) {}

  /** Which way to drive in this tick. */
  steer(tactics: Tactics): Direction {
    if (!this.keeping.running(this.tank.world)) this.choosePlan(tactics);
    return followPath(this.tank, this.path, this.tank.field.rules.driving.ways) ?? this.drift;
  }

  /** Drives off some other way for a moment, then plans again. */
  giveWay(): void {
    const { world, field } = this.tank;
    this.path = [];
    this.drift = this.anyWay();
    this.keeping.start(field.rules.enemies.dodgeTime, world);
  }

  private choosePlan(tactics: Tactics): void {
    const { world, field } = this.tank;
    const { planTime, wallCost } = field.rules.enemies;
    this.plan = world.random.weighted(PLANS, (plan) => tactics[plan]);
    const goal = this.goal();
    this.path = goal ? field.route(this.tank, goal, wallCost) : [];
    this.drift = this.path.at(-1)?.direction ?? this.anyWay();
    this.keeping.start(planTime, world);
  }

  private goal(): Point | Box | undefined {
    const { elements } = this.tank.world;
    if (this.plan === 'siege') return elements.first(Base);
    if (this.plan === 'hunt') return elements.nearest(Player, this.tank, Infinity, (player) => !player.hidden);
    return undefined;
  }

  private anyWay(): Direction {
    const { world, field } = this.tank;
    return world.random.pick<Direction>(field.rules.driving.ways === 8 ? DIRECTIONS : STRAIGHT_DIRECTIONS);
  }
}
