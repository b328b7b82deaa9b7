import type { Revision } from '../../config/load/ConfigTree.js';
import { Mistake } from '../../config/Mistake.js';
import type { StoreCopy } from '../../manager/spatial/BoxStore.js';
import { Unsavable } from '../../manager/state/Layout.js';
import type { Scope } from '../../manager/state/Scope.js';
import { Tracker, type Copies } from '../../manager/state/Tracker.js';
import type { GameEvent } from '../../model/Vocabulary.js';
import type { Progress, SessionWorld } from './SessionWorld.js';

/** A moment of one session, which `rollback` returns to. It lives in memory only, and can be used again and again. */
export interface Checkpoint {
  readonly tick: number;
  /** @internal */
  readonly world: SessionWorld;
  /** @internal */
  readonly progress: Progress;
  /** @internal */
  readonly events: readonly GameEvent[];
  /** @internal */
  readonly config: Revision;
  /** @internal */
  readonly store: StoreCopy;
  /** @internal */
  readonly objects: Copies;
}

interface History {
  revision(): Revision;
  moveTo(revision: Revision): void;
}

/** Takes one session's checkpoints, and goes back or forward to them in place. */
export class Checkpoints {
  private readonly tracker: Tracker;
  /** The newest element that the tracker knows. */
  private trackedId = 0;

  /** @param explain Throws the error that names a value which cannot be saved. */
  constructor(
    private readonly world: SessionWorld,
    private readonly singletons: readonly object[],
    private readonly config: History,
    scope: Scope,
    private readonly explain: () => unknown,
  ) {
    this.tracker = new Tracker(scope, world.elements.store.stateIn);
  }

  take(): Checkpoint {
    const { world } = this;
    const objects = this.capture();
    this.trackedId = world.elements.lastId;
    return {
      tick: world.realTime.tick,
      world,
      progress: world.progress,
      events: world.events.slice(),
      config: this.config.revision(),
      store: world.elements.store.copy(),
      objects,
    };
  }

  restore(mark: Checkpoint): void {
    const { world } = this;
    if (mark?.world !== world) throw new Mistake('rollback takes a checkpoint of the same session');
    this.config.moveTo(mark.config);
    world.elements.queries.reset();
    // Boxes come first: an element's own fields say where its box is, and a codec may read it.
    world.elements.store.restore(mark.store);
    this.tracker.restore(mark.objects);
    world.progress = mark.progress;
    world.events = mark.events.slice();
    this.trackedId = world.elements.lastId;
  }

  private capture(): Copies {
    try {
      return this.tracker.capture(this.roots);
    } catch (error) {
      this.explain();
      throw error instanceof Unsavable ? new Mistake(`Something in the game's state ${error.message}`) : error;
    }
  }

  private readonly roots = (all: boolean): object[] => {
    const { cameras, elements } = this.world;
    return all ? [...cameras, ...this.singletons, ...elements.store.after(0)] : elements.store.after(this.trackedId);
  };
}
