import { didYouMean } from '../config/didYouMean.js';
import { Mistake } from '../config/Mistake.js';
import { instancesIn } from './instancesIn.js';
import type { Modifier } from './modifier.js';
import { savedAs } from './savedAs.js';
import { wholeTicks } from './time/timers.js';
import { World, type Clock } from './World.js';

type NumberIn<T> = { [K in keyof T & string]-?: T[K] extends number ? K : never }[keyof T & string];

/** All that one source has applied. */
interface Applied {
  readonly source: string;
  readonly modifier: Modifier;
  /** The tick in which each of the stack was applied, oldest first. */
  readonly ticks: readonly number[];
  /** The longest that they last. The modifier's own `lasts`, once an edit has raised it, would bring back what has run out. */
  readonly lasts: number | undefined;
  /** Whether the ticks are the world's, so that it is known at an edit what has run out. */
  readonly byWorld: boolean;
}

/**
 * The numbers of a table of config, under modifiers. It holds the table and the modifiers themselves and copies
 * no number, so it follows a live edit of either. It needs no updating.
 */
export class Stats<T extends object = Record<string, number>> {
  static {
    savedAs<object, never>(this, 'Stats', {
      version: 2,
      blank: () => new Stats({}),
      edited(changes, roots, world) {
        if (changes.some(({ path, value }) => path.at(-1) === 'lasts' || typeof value === 'object'))
          for (const stats of instancesIn(roots, Stats)) stats.retime(world);
      },
    });
  }

  private applied: readonly Applied[] = [];

  constructor(readonly base: T) {}

  /** The base plus all that is added, times all that multiplies. */
  get(stat: NumberIn<T>, clock: Clock): number {
    let sum = this.base[stat] as number;
    if (typeof sum !== 'number') throw this.unknown(stat);
    let product = 1;
    for (const entry of this.applied) {
      const added = entry.modifier.add?.[stat];
      const factor = entry.modifier.multiply?.[stat];
      if (added === undefined && factor === undefined) continue;
      for (let n = stackOf(entry, clock); n > 0; n--) {
        sum += added ?? 0;
        product *= factor ?? 1;
      }
    }
    return sum * product;
  }

  /** Adds one to a source's stack, which is all of this modifier from now on. In a full stack it replaces the oldest. */
  apply(source: string, modifier: Modifier, clock: Clock): void {
    check(source, modifier);
    const entry = this.from(source);
    const running = entry ? entry.ticks.slice(entry.ticks.length - stackOf(entry, clock)) : [];
    const ticks = [...running, clock.tick].slice(-(modifier.stacks ?? 1));
    const others = this.applied.filter((each) => each !== entry && endOf(each, each.lasts, clock) > clock.tick);
    this.applied = [...others, { source, modifier, ticks, lasts: modifier.lasts, byWorld: clock instanceof World }];
  }

  /** Takes away all that a source has applied. */
  remove(source: string): void {
    if (this.from(source)) this.applied = this.applied.filter((entry) => entry.source !== source);
  }

  /** How many from a source count now. */
  count(source: string, clock: Clock): number {
    const entry = this.from(source);
    return entry ? stackOf(entry, clock) : 0;
  }

  /** The seconds until the last from a source runs out. It is `Infinity` for one that never does. */
  left(source: string, clock: Clock): number {
    const entry = this.from(source);
    if (!entry) return 0;
    return Math.max(0, endOf(entry, secondsOf(entry), clock) - clock.tick) / clock.tickRate;
  }

  /** @internal Gives what is still running the `lasts` that its modifier has now. */
  retime(world: Clock): void {
    this.applied = this.applied.flatMap((entry) => {
      const { lasts = Infinity, modifier, byWorld } = entry;
      if (!byWorld || entry.lasts === modifier.lasts) return entry;
      const ticks = entry.ticks.filter((tick) => tick + wholeTicks(lasts, world) > world.tick);
      return ticks.length > 0 ? { ...entry, ticks, lasts: modifier.lasts } : [];
    });
  }

  private from(source: string): Applied | undefined {
    for (const entry of this.applied) if (entry.source === source) return entry;
    return undefined;
  }

  private unknown(stat: string): Mistake {
    const names = Object.entries(this.base).flatMap(([name, value]) => (typeof value === 'number' ? name : []));
    return new Mistake(`There is no stat "${stat}"${didYouMean(stat, names)}`);
  }
}

function stackOf(entry: Applied, clock: Clock): number {
  const { ticks, modifier } = entry;
  const seconds = secondsOf(entry);
  let expired = 0;
  if (seconds < Infinity) while (ticks[expired] + wholeTicks(seconds, clock) <= clock.tick) expired++;
  return Math.min(modifier.stacks ?? 1, ticks.length - expired);
}

function secondsOf({ lasts = Infinity, modifier }: Applied): number {
  return Math.min(lasts, modifier.lasts ?? Infinity);
}

/** The tick in which the newest of a stack runs out, if it lasts so long. */
function endOf({ ticks }: Applied, seconds: number | undefined, clock: Clock): number {
  return ticks[ticks.length - 1] + wholeTicks(seconds ?? Infinity, clock);
}

/** Config has been checked already; this is for a modifier made in code. */
function check(source: string, { add, multiply, stacks = 1, lasts = 0 }: Modifier): void {
  const refuse = (field: string, value: unknown): never => {
    throw new Mistake(`The modifier from "${source}" cannot have a ${field} of ${String(value)}`);
  };
  if (!Number.isInteger(stacks) || stacks < 1) refuse('"stacks"', stacks);
  if (!(lasts >= 0)) refuse('"lasts"', lasts);
  for (const amounts of [add, multiply])
    for (const stat in amounts) if (!Number.isFinite(amounts[stat] ?? 0)) refuse(`change to ${stat}`, amounts[stat]);
}
