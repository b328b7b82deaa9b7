import { COLUMNS } from '../config/field.js';
import { columnAt, columnX, SIGHT_X } from './grid.js';
import type { Plant } from './Plant.js';
import type { Zombie } from './Zombie.js';

/** How far from a cell's middle a zombie stops to eat. */
const BITING_DISTANCE = 30;

/** One row of the lawn, and who is in it. Its lists of zombies are replaced, never changed, so a loop may kill. */
export class Lane {
  /** By column. */
  readonly plants: (Plant | undefined)[] = Array.from({ length: COLUMNS }, () => undefined);
  /** The hostile zombies. */
  zombies: readonly Zombie[] = [];
  /** The hypnotised ones. */
  allies: readonly Zombie[] = [];

  constructor(readonly row: number) {}

  /** Of the hostile zombies in sight that touch a stretch of the row, the nearest to the house. */
  firstBetween(from: number, to: number): Zombie | undefined {
    let first: Zombie | undefined;
    let limit = Math.min(to, SIGHT_X);
    for (const zombie of this.zombies) {
      if (zombie.x >= limit || zombie.right <= from) continue;
      first = zombie;
      limit = zombie.x;
    }
    return first;
  }

  /** The plant that stops a zombie whose mouth is at `x`. */
  blockerAt(x: number): Plant | undefined {
    const column = columnAt(x);
    if (column < 0 || column >= COLUMNS || x > columnX(column) + BITING_DISTANCE) return undefined;
    const plant = this.plants[column];
    return plant?.spec.blocks ? plant : undefined;
  }

  remove(zombie: Zombie): void {
    this.zombies = this.zombies.filter((other) => other !== zombie);
    this.allies = this.allies.filter((other) => other !== zombie);
  }
}
