import type { ConfigTree } from '../../config/load/ConfigTree.js';
import type { ConfigChange, ConfigData } from '../../config/data.js';
import type { ConfigClass } from '../../config/schema/declarations.js';
import { Mistake } from '../../config/Mistake.js';
import { ElementManager } from '../../manager/ElementManager.js';
import { GameLoad } from '../../manager/GameLoad.js';
import { encode } from '../../manager/state/encode.js';
import type { Graph } from '../../manager/state/Graph.js';
import { hashJson } from '../../manager/state/Hasher.js';
import { hashGraph } from '../../manager/state/hashGraph.js';
import type { Scope } from '../../manager/state/Scope.js';
import type { Command } from '../../model/Input.js';
import type { Menu } from '../../model/Menu.js';
import { builtInCodecs, type Class } from '../../model/savedAs.js';
import type { GameEvent } from '../../model/Vocabulary.js';
import { World } from '../../model/World.js';
import { Checkpoints, type Checkpoint } from './Checkpoints.js';
import { FORMAT_VERSION, declaredFields, type DeclaredFields } from './declaredFields.js';
import type { Game } from './defineGame.js';
import { chooseLevel } from './levels.js';
import type { ProfileData } from './profile/fitProfile.js';
import type { RoomChanger } from './rooms/RoomChanger.js';
import type { RoomTree } from './rooms/RoomTree.js';
import { roomsOf, treeFor } from './treeFor.js';
import { beginWithMenus } from './menus.js';
import { Services } from './Services.js';
import { SessionWorld, type Outcome } from './SessionWorld.js';
import { Stage, giveWorld, stageOf, type Metrics } from './Stage.js';
import { validateGameSetup, validateProfile } from './validateInputs.js';

/** With its players' commands, these decide all that happens in a session. */
export interface SessionInputs {
  readonly config: ConfigData;
  /** The first level unless given. */
  readonly level?: string | undefined;
  /** A whole number: 1 unless given. */
  readonly seed?: number | undefined;
  readonly setup?: unknown;
  /** What the player has kept from earlier sessions. The game changes a copy. A new player's unless given. */
  readonly profile?: unknown;
  /** Plays without the stage, so the world holds only what is added by hand. */
  readonly empty?: boolean | undefined;
}

/** A session at one tick, as JSON data. `restore` makes it a session again. */
export interface Snapshot extends SessionInputs {
  /** That of the format. */
  readonly version: number;
  readonly state: Graph;
  /** The fields that each class declared, by which a later version of the game knows what to migrate. */
  readonly fields: DeclaredFields;
  /** A hash of the profile as its schema would store it, by which a later version knows whether to convert it. */
  readonly profileHash?: string | undefined;
}

const NO_COMMAND: Command = {};
/** Config data never changes, and sessions share it, so each file is hashed once. */
const configHashes = new WeakMap<object, string>();

/** One attempt at one level, with its rooms. The browser, tests, bots and the balance lab all play through it. */
export class Session {
  readonly level: string;
  readonly seed: number;
  readonly players: number;
  readonly world: SessionWorld;
  readonly elements: ElementManager;
  /** @internal */
  readonly services: Services;
  /** @internal The services and the stage, by registered name. */
  readonly singletons = new Map<string, object>();
  /** @internal */
  readonly scope: Scope;
  /** @internal */
  readonly tree: ConfigTree;
  /** @internal Only a game that lists `Rooms` has it. */
  readonly changer: RoomChanger | undefined;
  private readonly onlyStage: Stage;
  private readonly firstProfile: ProfileData | undefined;
  private readonly empty: boolean;
  private checkpoints: Checkpoints | undefined;

  /** @param start Only the opening of a save or recording turns this off. */
  constructor(
    readonly game: Game,
    { config, level, seed = 1, setup, profile, empty = false }: SessionInputs,
    start = true,
  ) {
    if (!Number.isSafeInteger(seed)) throw new Mistake(`the seed must be a whole number, but it is ${seed}`);
    this.level = chooseLevel(config, level);
    this.seed = seed;
    this.empty = empty;
    const chosen = validateGameSetup(game, setup, config) as { players?: unknown } | undefined;
    this.firstProfile = validateProfile(game, profile, config);
    this.tree = treeFor(game, config, this.level, chosen);
    this.players = typeof chosen?.players === 'number' ? chosen.players : 1;
    this.world = new SessionWorld(game, seed, this.players);
    this.elements = this.world.elements;

    const load = new GameLoad(game.factories, this.elements, (type) => this.get(type));
    const supplied = new Map<Class, object>([
      [World, this.world],
      [ElementManager, this.elements],
      [GameLoad, load],
    ]);
    const listed = Object.entries(game.services);
    const Rooms = roomsOf(game);
    const staged = !empty && !Rooms;
    if (staged) listed.push(stageOf(game, config.levels[this.level]));
    if (game.profile) {
      const copy = Object.assign(new game.profile(), validateProfile(game, profile, config));
      supplied.set(game.profile, copy);
      this.singletons.set('Profile', copy);
    }
    this.services = new Services(
      new Map(listed.map(([name, type]) => [type, name])),
      (type) => supplied.get(type) ?? (isDeclared(game, type) ? this.tree.get(type) : undefined),
    );
    this.changer = Rooms && new Rooms.Changer(this, this.get(Rooms), this.tree as RoomTree, !empty);
    for (const [name, type] of listed) this.singletons.set(name, this.get(type));
    this.onlyStage = giveWorld(staged ? ([...this.singletons.values()].at(-1) as Stage) : new Stage(), this.world);

    const { world, elements } = this;
    const own = { $world: world, $elements: elements, $load: load, $random: world.random };
    const fixtures = new Map<string, object>(Object.entries({ ...game.constants, ...own }));
    world.inputs.forEach((input, player) => fixtures.set(`$input${player}`, input));
    this.scope = { registry: game.registry, config: this.tree, fixtures };
    if (start) this.start();
  }

  /** The ticks played, those in which a menu paused play among them. */
  get tick(): number {
    return this.world.tick + this.world.pausedTicks;
  }

  /** In a game with rooms, the present room's. */
  get stage(): Stage {
    return this.changer?.rooms.presentStage ?? this.onlyStage;
  }

  get outcome(): Outcome {
    return this.world.outcome;
  }

  /** Why the level was lost, if the stage gave `lose` a cause. Of a message, it is the key. */
  get cause(): string | undefined {
    const { cause } = this.world;
    return typeof cause === 'object' ? cause.key : cause;
  }

  /** The level that comes next, if the stage gave `win` or `lose` one; `null` if it said that there is none. */
  get next(): string | null | undefined {
    return this.world.next;
  }

  /** A copy of the profile as the game has made it so far, if the game has one. */
  get profile(): ProfileData | undefined {
    const { profile } = this.game;
    return profile?.copy(this.get(profile));
  }

  /** What the model reported in the last tick; before the first, while it started. */
  get events(): readonly GameEvent[] {
    return this.world.events;
  }

  /** What would start this session again, with its config as it is now and no level that it cannot enter. */
  get inputs(): SessionInputs {
    const { level: data, setup, ...files } = this.tree.data;
    const config = {
      ...files,
      levels: files.levels ?? (data === undefined ? {} : { [this.level]: data }),
    } as ConfigData;
    const profile = this.firstProfile;
    return {
      config,
      level: this.level,
      seed: this.seed,
      setup,
      ...(profile && { profile }),
      ...(this.empty && { empty: true }),
    };
  }

  /** The session's one instance of a config class, a service, the stage or the `ElementManager`. */
  get<T extends object>(type: Class<T>): T {
    const stage = this.changer?.rooms.presentStage;
    return stage?.constructor === type ? (stage as T) : this.services.get(type);
  }

  /** Plays one tick, given a command for each player. A command that is refused changes nothing. Nor does any once the level is over. */
  step(commands: readonly Command[] = []): void {
    const { world, elements, stage } = this;
    const checked = world.inputs.map((input, player) => input.check(commands[player] ?? NO_COMMAND));
    if (world.events.length > 0) world.events = [];
    if (world.outcome !== 'running') return;
    this.settle();
    for (const camera of world.cameras) camera.beginTick();
    elements.store.notePlaces();
    try {
      let running: readonly string[] | undefined;
      if (stage.menuFor) running = beginWithMenus(this, checked);
      else world.begin(checked);
      elements.updateAll(running);
      if (!running) stage.update();
    } catch (error) {
      throw elements.fault(error, stage);
    }
    elements.commit();
    this.changer?.update();
  }

  /** The menu that a player, counted from 0, has open. */
  menuFor(player = 0): Menu | undefined {
    try {
      return (this.outcome === 'running' && this.stage.menuFor?.(player)) || undefined;
    } catch (error) {
      throw this.elements.fault(error, this.stage);
    }
  }

  metrics(): Metrics {
    try {
      return this.stage.metrics();
    } catch (error) {
      throw this.elements.fault(error, this.stage);
    }
  }

  /** Changes settings between two ticks. The changes must be valid already; those to other levels are ignored. */
  patch(changes: readonly ConfigChange[]): void {
    this.tree.patch(
      changes.flatMap((change) => {
        const [stem, level, ...rest] = change.path;
        if (stem !== 'levels' || this.changer) return change;
        return String(level) === this.level ? { ...change, path: ['level', ...rest] } : [];
      }),
    );
    const elements = [...this.elements.store.after(0), ...(this.changer?.frozen ?? [])];
    this.elements.queries.shapes?.refit(elements);
    for (const codec of builtInCodecs.values())
      if ('edited' in codec) codec.edited?.(changes, [...this.singletons.values(), ...elements], this.world);
  }

  /** Marks this moment, between two ticks, for `rollback`. */
  checkpoint(): Checkpoint {
    this.settle();
    return this.history().take();
  }

  /** Returns to a checkpoint, earlier or later, in place: every object is the one that it was then. */
  rollback(mark: Checkpoint): void {
    this.history().restore(mark);
    this.changer?.sync();
  }

  snapshot(): Snapshot {
    const { game, inputs } = this;
    const state = this.encode(true);
    const profileHash = game.profile && hashJson(game.profile.open(game, this.profile, inputs.config));
    const fields = declaredFields(game.registry, state);
    return { version: FORMAT_VERSION, ...inputs, fields, ...(profileHash && { profileHash }), state };
  }

  /** A fingerprint of the state and the config, by their content. It is the same on every machine. */
  hash(): string {
    const files = Object.entries(this.tree.data).map(([stem, data]) => {
      if (typeof data !== 'object' || !data) return [stem, data];
      if (!configHashes.has(data)) configHashes.set(data, hashJson(data));
      return [stem, configHashes.get(data)];
    });
    return hashJson([this.stateHash(), Object.fromEntries(files)]);
  }

  /** @internal The hash without the config, and without these fields of plain objects. */
  stateHash(ignored?: ReadonlySet<string>, state = this.encode()): string {
    return hashGraph(state, { singletons: this.singletons.keys(), setting: (path) => this.tree.at(path), ignored });
  }

  /** @internal */
  encode(withCaches = false): Graph {
    this.settle();
    return encode({ ...this.world.state, services: Object.fromEntries(this.singletons) }, this.scope, withCaches);
  }

  private history(): Checkpoints {
    const { world, singletons, tree, scope } = this;
    return (this.checkpoints ??= new Checkpoints(world, [...singletons.values()], tree, scope, () => this.encode()));
  }

  /** Commits what was added or killed between two ticks. */
  private settle(): void {
    if (this.elements.store.uncommitted) this.elements.commit();
  }

  /** @internal */
  start(): void {
    for (const singleton of this.singletons.values()) {
      try {
        if (singleton.constructor !== this.game.profile) (singleton as Partial<Stage>).start?.();
      } catch (error) {
        throw this.elements.fault(error, singleton);
      }
      this.elements.commit();
    }
    this.changer?.start();
  }
}

function isDeclared(game: Game, type: Class): type is ConfigClass {
  return game.declarations.includes(type as ConfigClass);
}
