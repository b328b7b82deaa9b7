import { ElementManager } from '../../manager/ElementManager.js';
import type { ElementObj } from '../../model/ElementObj.js';
import { Input, type CheckedCommand } from '../../model/Input.js';
import { Random } from '../../model/math/Random.js';
import { Camera, type Cameras } from '../../model/Camera.js';
import type { Translatable } from '../../model/Message.js';
import type { GameEvent } from '../../model/Vocabulary.js';
import { World } from '../../model/World.js';
import type { Game } from './defineGame.js';
import { EmittedEvent } from './EmittedEvent.js';

export type Outcome = 'running' | 'won' | 'lost';

/** The world of one session. */
export class SessionWorld extends World {
  tick = 0;
  outcome: Outcome = 'running';
  cause: Translatable | undefined = undefined;
  next: string | null | undefined = undefined;
  /** What the model has reported since the present tick began. */
  events: GameEvent[] = [];
  readonly tickRate: number;
  readonly dt: number;
  readonly width: number;
  readonly height: number;
  readonly random: Random;
  camera: Camera;
  cameras: readonly Camera[];
  readonly splitScreen: Cameras | undefined;
  readonly elements: ElementManager;
  readonly inputs: readonly Input[];

  constructor(game: Game, seed: number, players: number) {
    super();
    this.tickRate = game.tickRate;
    this.dt = 1 / game.tickRate;
    this.width = game.width;
    this.height = game.height;
    this.random = new Random(seed);
    this.splitScreen = game.cameras;
    const shared = new Camera(game.width, game.height);
    this.cameras = Array.from({ length: players }, () => game.cameras?.create(game.width, game.height) ?? shared);
    this.camera = this.cameras[0] ?? shared;
    this.elements = new ElementManager(this, Object.values(game.layers), game.registry, game.formerLayers);
    this.inputs = Array.from({ length: players }, () => new Input(game.actions, game.tickRate));
  }

  emit(name: string, data?: unknown): void {
    this.events.push(new EmittedEvent(name, data, this.tick + this.pausedTicks, this.events));
  }

  /** @internal Begins a tick. */
  begin(commands: readonly CheckedCommand[]): void {
    this.tick++;
    this.paused = false;
    for (let player = 0; player < this.inputs.length; player++) this.inputs[player].apply(commands[player]);
  }

  finish(outcome: Outcome, cause?: Translatable, next?: string | null): void {
    if (this.outcome !== 'running') return;
    this.outcome = outcome;
    this.cause = cause;
    this.next = next;
  }

  /** The world's own part of the state. Nothing in it is changed later, so a checkpoint can keep it. */
  get progress(): Progress {
    const { tick, outcome, cause, pausedTicks, paused } = this;
    const inputs = this.inputs.map((input) => input.state);
    const progress = {
      tick,
      outcome,
      cause,
      random: this.random.state,
      inputs,
      lastId: this.elements.lastId,
      ...(this.next !== undefined && { next: this.next }),
    };
    return pausedTicks > 0 ? { ...progress, pausedTicks, paused } : progress;
  }

  set progress(progress: Progress) {
    this.tick = progress.tick;
    this.pausedTicks = progress.pausedTicks ?? 0;
    this.paused = progress.paused ?? false;
    this.outcome = progress.outcome;
    this.cause = progress.cause;
    this.next = progress.next;
    this.random.state = progress.random;
    this.inputs.forEach((input, player) => (input.state = progress.inputs[player]));
    this.elements.lastId = progress.lastId;
  }

  /** All that is saved of the world, as ordinary objects. */
  get state(): WorldState {
    const layers = [...this.elements.getGameElements()].filter(([, list]) => list.length > 0);
    return {
      ...this.progress,
      camera: this.camera,
      ...(this.splitScreen && { cameras: this.cameras }),
      layers: Object.fromEntries(layers),
    };
  }

  set state(state: WorldState) {
    this.progress = state;
    if (state.cameras) [this.camera] = this.cameras = state.cameras;
    this.elements.load(state.layers);
  }
}

export interface Progress {
  readonly tick: number;
  readonly pausedTicks?: number;
  readonly paused?: boolean;
  readonly outcome: Outcome;
  readonly cause: Translatable | undefined;
  readonly next?: string | null;
  readonly random: readonly number[];
  readonly inputs: readonly object[];
  readonly lastId: number;
}

export interface WorldState extends Progress {
  readonly camera: Camera;
  readonly cameras?: readonly Camera[];
  readonly layers: Readonly<Record<string, readonly ElementObj[]>>;
}
