import { injectable, Stage, type Command, type Invariants, type Metrics } from 'tickwork';
import { suggestedDeck } from '../config/decks.js';
import { LONGEST } from '../config/Level.js';
import { Setup } from '../config/Setup.js';
import { Sky } from '../manager/Sky.js';
import { Spawner } from '../manager/Spawner.js';
import { Garden } from '../model/Garden.js';
import { Belt } from '../model/hud/Belt.js';
import { Hand } from '../model/hud/Hand.js';
import { Signs } from '../model/hud/Signs.js';
import { Tray } from '../model/hud/Tray.js';
import { Layer } from '../model/Layer.js';
import { Mower } from '../model/Mower.js';
import { Plant } from '../model/Plant.js';
import { Remains } from '../model/Remains.js';
import { lastArrival } from '../model/schedule.js';
import type { Words } from '../model/words.js';
import { Yard } from '../model/Yard.js';
import { Zombie } from '../model/Zombie.js';
import { legalCommands } from './legalCommands.js';

/** The rules of every level: keep the zombies out of the house until none is left. */
@injectable()
export class Defence extends Stage<Words> {
  private wasClear = false;

  constructor(
    private readonly garden: Garden,
    private readonly setup: Setup,
    private readonly spawner: Spawner,
    private readonly sky: Sky,
  ) {
    super();
  }

  override start(): void {
    const { world, garden, setup } = this;
    const { level, balance } = garden;
    const deck = setup.cards.length > 0 ? setup.cards : suggestedDeck(level, balance);
    world.add(new Yard(level), Layer.YARD);
    if (level.mowers) for (const lane of garden.lanes) world.add(new Mower(garden, lane), Layer.LAWN);
    const bar = world.add(level.belt ? new Belt(garden, level.belt) : new Tray(garden, deck), Layer.UI);
    world.add(new Signs(garden), Layer.UI);
    world.add(new Hand(garden, bar), Layer.HAND);
    if (level.hint) garden.announce(level.hint);
  }

  override update(): void {
    this.sky.update();
    this.spawner.update();
    const { livesLeft, tally } = this.garden;
    if (livesLeft <= 0) this.lose(`${tally.livesLost > 1 ? 'Too many zombies' : 'A zombie'} got into the house`);
    else if (this.isClear() && this.spawner.finished) this.win();
  }

  override metrics(): Metrics {
    const { tally, level, lanes, livesLeft, balance } = this.garden;
    const spare = livesLeft > 0 ? livesLeft - 1 + (level.mowers ? lanes.length - tally.mowersUsed : 0) : 0;
    const score = tally.zombiesKilled * balance.score.zombie + spare * balance.score.spare;
    // The balance lab picks the closest win by the margin: lives and unused mowers.
    return { ...tally, margin: livesLeft > 0 ? spare + 1 : 0, progress: this.progress(), score };
  }

  override legalCommands(): Command<Words>[] {
    return legalCommands(this.garden);
  }

  override invariants(): Invariants {
    const { garden } = this;
    const { elements } = this.world;
    return {
      'sun is never negative': garden.sun >= 0,
      'each plant has a cell to itself': elements.all(Plant).every((plant) => garden.plantAt(plant.cell) === plant),
      'the rows list every hostile zombie':
        garden.zombies.length === elements.all(Zombie).filter(({ hostile }) => hostile).length,
      'no zombie is counted twice': garden.tally.zombiesKilled <= garden.tally.zombiesSpawned,
    };
  }

  /** From 0 to 1: the fraction of the schedule that has passed, times the fraction of its zombies that are stopped. */
  private progress(): number {
    const { tally, level } = this.garden;
    const come = Math.min(1, this.world.time / Math.max(1, Math.min(lastArrival(level), LONGEST)));
    return (come * (tally.zombiesKilled + 1)) / (tally.zombiesSpawned + 1);
  }

  /** No hostile zombie has stood for a whole tick, and the last has finished falling. */
  private isClear(): boolean {
    const standing = this.garden.lanes.some((lane) => lane.zombies.length > 0);
    const wasClear = this.wasClear;
    this.wasClear = !standing;
    return wasClear && !standing && this.world.elements.count(Remains) === 0;
  }
}
