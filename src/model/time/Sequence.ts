import { editableLists } from '../../config/load/buildTree.js';
import { Mistake } from '../../config/Mistake.js';
import { lerp, type Point } from '../math/geometry.js';
import { tween } from '../math/tween.js';
import { savedAs } from '../savedAs.js';
import type { Clock } from '../World.js';
import { placeAfterEdit } from './placeAfterEdit.js';
import { isOption, type StepOptions } from './steps.js';
import { EPSILON, type Countdown } from './timers.js';

const MOST_ROUNDS_A_TICK = 100_000;

type AnyStep = object & StepOptions & { readonly steps?: readonly AnyStep[] | undefined };
type ValueOf<T, K extends PropertyKey> = T extends { readonly [_ in K]?: infer V } ? Exclude<V, undefined> : never;
type NamesIn<T> = T extends string ? T : keyof T & string;

type Inner<S> = S extends { readonly steps?: readonly (infer T)[] | undefined }
  ? T extends object
    ? T
    : never
  : never;
/** A step and those inside it. The depth has a limit, since the type of a step in config holds itself. */
type Nested<S> = S | Inner<S> | Inner<Inner<S>> | Inner<Inner<Inner<S>>>;

/** What plays a list of steps: it has a method for each of their actions and conditions. */
type Actor<S> = {
  [K in Exclude<NamesIn<S>, keyof AnyStep>]: (value: ValueOf<S, K>, progress: number) => unknown;
} & { [K in NamesIn<ValueOf<S, 'until'>>]: (value: ValueOf<ValueOf<S, 'until'>, K>) => boolean };

/** How far one list of steps has got. */
interface Place {
  index: number;
  round: number;
  /** Whether this round has only its wait left. */
  waiting: boolean;
  /** The steps of a list from config, as they were last played. It is a copy, so a load after an edit has them too. */
  list?: readonly AnyStep[];
}

/** Sequences that play one list share one copy of it. */
const copies = /* @__PURE__ */ new WeakMap<object, readonly AnyStep[]>();

/** What one call of `run` works with. */
interface Run {
  readonly actor: Record<string, unknown>;
  readonly clock: Clock;
  rounds: number;
  /** The seconds of the moves, actions and waits that have ended in it. */
  spent: number;
}

/**
 * A place in a list of steps: a wave, a boss's pattern, a cut scene. The steps are given each time, so it follows a
 * live edit, and it saves no more than the place and which steps of the config it has seen.
 */
export class Sequence {
  static {
    savedAs(this, 'Sequence', { version: 3, blank: () => new Sequence() });
  }

  /** One for the list, and one for each list inside it that is being played. */
  private places: Place[] = [];
  /** Ticks spent on the present move, action or wait. The first call is at time 0. */
  private ticks = -1;
  /** Where the present move began. */
  private from: Point | undefined = undefined;

  /**
   * @param countdown Times the waits, as it would a reload: each is rounded up to whole ticks, passes even while `run`
   * is not called, and is never cut short. Nothing is played while it runs, whoever started it.
   */
  constructor(private readonly countdown?: Countdown) {}

  /** Call it once a tick. It plays what is due, and returns whether there is more to come. */
  run<const S extends object>(
    steps: readonly (S & AnyStep)[],
    actor: NoInfer<Actor<Nested<S>>>,
    clock: Clock,
  ): boolean {
    if (this.countdown?.running(clock)) return true;
    this.ticks++;
    const done = this.playList(steps, 0, { actor, clock, rounds: 0, spent: 0 });
    if (done) this.ticks = -1;
    return !done;
  }

  /** Goes back to the first step. A countdown is left to run. */
  reset(): void {
    this.places = [];
    this.ticks = -1;
    this.from = undefined;
  }

  /**
   * Goes to a step, counted from 0. `[2, 1]` is step 1 inside step 2.
   * @param ticksWaited Skips its action too, and so many ticks of its wait. A countdown keeps its own time.
   */
  goTo(step: number | readonly number[], ticksWaited?: number): void {
    const path = [step].flat();
    if (path.length === 0 || !path.every((index) => Number.isInteger(index) && index >= 0))
      throw new Mistake(`A sequence has no step ${JSON.stringify(step)}; they are counted from 0`);
    this.reset();
    this.places = path.map((index) => ({ index, round: 0, waiting: false }));
    this.places[path.length - 1].waiting = ticksWaited !== undefined;
    this.ticks = ticksWaited ?? -1;
  }

  // Each of these returns whether it has finished.

  private playList(steps: readonly AnyStep[], depth: number, run: Run): boolean {
    const place = (this.places[depth] ??= { index: 0, round: 0, waiting: false });
    const { list, index } = place;
    const isUnchanged = list?.length === steps.length && list[index] === steps[index];
    // A list that code makes may be new in each tick, and hold what cannot be saved.
    if (!isUnchanged && editableLists.has(steps)) this.followEdit(place, steps, depth);
    for (; place.index < steps.length; place.index++) {
      if (!this.playStep(steps[place.index], place, depth, run)) return false;
      place.round = 0;
      this.endAction(place, depth, false);
    }
    return true;
  }

  private playStep(step: AnyStep, place: Place, depth: number, run: Run): boolean {
    const { repeat = step.until === undefined ? 1 : 'forever' } = step;
    while (repeat === 'forever' || place.round < repeat) {
      if (step.until !== undefined && holds(step.until, run.actor)) {
        this.ticks = 0;
        return true;
      }
      if (++run.rounds > MOST_ROUNDS_A_TICK)
        throw new Mistake(`A sequence played over ${MOST_ROUNDS_A_TICK} steps in one tick; give what repeats a wait`);
      const { spent } = run;
      // A round that goes on from a countdown has taken time, though none of it is spent in this call.
      const countedDown = this.countdown && this.places[this.places.length - 1].waiting;
      if (!place.waiting) {
        if (!(step.steps ? this.playList(step.steps, depth + 1, run) : this.act(step, run))) return false;
        // An action may have reset the sequence, or gone to another step.
        if (this.places[depth] !== place) return false;
        this.endAction(place, depth, true);
        if (this.startCountdown(step.wait, run)) return false;
      }
      if (run.actor.live === false || !this.spend(this.countdown ? 0 : step.wait, run)) return false;
      place.round++;
      place.waiting = false;
      // An endless step that takes no time is played once a tick.
      if (repeat === 'forever' && run.spent === spent && !countedDown) {
        this.ticks = -1;
        return false;
      }
    }
    return true;
  }

  /** Keeps to the present step when others are added or removed. If it is gone, goes on after those that were played. */
  private followEdit(place: Place, steps: readonly AnyStep[], depth: number): void {
    const before = place.list;
    copies.set(steps, (place.list = copies.get(steps) ?? [...steps]));
    if (!before) return;
    const { index, isSame } = placeAfterEdit(before, steps, place.index);
    place.index = index;
    if (isSame) return;
    place.round = this.ticks = 0;
    this.endAction(place, depth, false);
  }

  private act(step: AnyStep, run: Run): boolean {
    const { ticks } = this;
    const { takes = 0, ease = 'linear' } = step;
    const done = this.spend(takes, run);
    const progress = done ? 1 : tween(0, 1, ticks / (takes * run.clock.tickRate), ease);
    if (step.move) this.move(step.move, progress, run.actor);
    for (const name in step) {
      const value = isOption(name) ? undefined : step[name as keyof AnyStep];
      if (value !== undefined) call(run.actor, name, value, progress);
    }
    return done;
  }

  private move({ x, y, dx = 0, dy = 0 }: NonNullable<AnyStep['move']>, progress: number, actor: Run['actor']): void {
    const from = (this.from ??= middleOf(actor));
    if (x !== undefined || dx !== 0) actor.cx = lerp(from.x, (x ?? from.x) + dx, progress);
    if (y !== undefined || dy !== 0) actor.cy = lerp(from.y, (y ?? from.y) + dy, progress);
  }

  /** Uses up some seconds if they have passed. The fraction of a tick that is left goes to what comes next. */
  private spend(seconds = 0, run: Run): boolean {
    if (!(seconds >= 0)) throw new Mistake(`A step cannot last ${seconds} s`);
    const left = this.ticks - seconds * run.clock.tickRate;
    if (left < -EPSILON) return false;
    run.spent += seconds;
    // More than a tick is left when a live edit has shortened the step, and is not made up for in a burst.
    this.ticks = left <= 1 ? Math.max(0, left) : 0;
    return true;
  }

  /** Hands a wait to the countdown, if there is one. Returns whether that is now running. */
  private startCountdown(seconds: number | undefined, { clock }: Run): boolean {
    if (seconds !== undefined) this.countdown?.start(seconds, clock);
    if (!this.countdown?.running(clock)) return false;
    this.ticks = -1;
    return true;
  }

  private endAction(place: Place, depth: number, waiting: boolean): void {
    place.waiting = waiting;
    this.places.length = depth + 1;
    this.from = undefined;
  }
}

function middleOf({ cx, cy, constructor }: Run['actor']): Point {
  if (typeof cx === 'number' && typeof cy === 'number') return { x: cx, y: cy };
  throw new Mistake(`A step has "move", but ${constructor.name} is not an element`);
}

/** A table of several conditions holds when any of them does. */
function holds(until: unknown, actor: Run['actor']): boolean {
  if (typeof until === 'string') return !!call(actor, until);
  return Object.entries(until as object).some(([name, value]) => value !== undefined && call(actor, name, value));
}

function call(actor: Run['actor'], name: string, value?: unknown, progress?: number): unknown {
  const method = actor[name];
  if (typeof method !== 'function')
    throw new Mistake(`A step has "${name}", but ${actor.constructor.name} has no method of that name`);
  return method.call(actor, value, progress);
}
