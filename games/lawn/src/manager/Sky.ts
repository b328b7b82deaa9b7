import { injectable, Timer } from 'tickwork';
import { COLUMNS, ROWS } from '../config/field.js';
import { Garden } from '../model/Garden.js';
import { CELL, columnX, groundY } from '../model/grid.js';
import { Layer } from '../model/Layer.js';
import { Sun } from '../model/Sun.js';

/** Drops sun on the lawn by day, in levels where cards cost sun. */
@injectable()
export class Sky {
  private readonly interval = new Timer();
  private begun = false;

  constructor(private readonly garden: Garden) {}

  update(): void {
    const { level, world, balance } = this.garden;
    if (level.yard !== 'day' || level.belt || world.time < balance.sun.first) return;
    if (this.begun && this.interval.due(balance.sun.every, world) === 0) return;
    this.begun = true;
    const from = { x: columnX(world.random.int(0, COLUMNS - 1)), y: -CELL.h / 3 };
    const restingY = groundY(world.random.int(0, ROWS - 1)) - CELL.h / 4;
    world.add(new Sun(this.garden, balance.sun.amount, from, restingY), Layer.SUN);
  }
}
