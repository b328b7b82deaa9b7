import { distance } from 'fastest-levenshtein';
import { diffConfig } from '../../src/config/changes.js';
import type { ConfigData } from '../../src/config/data.js';
import { Mistake } from '../../src/config/Mistake.js';
import type { RumbleEffect } from '../../src/config/schema/Controls.js';
import { botFor } from '../../src/control/bots/bots.js';
import { rumbleOf } from '../../src/control/input/Rumble.js';
import type { Game, Layers } from '../../src/control/session/defineGame.js';
import type { Session } from '../../src/control/session/Session.js';
import type { Outcome } from '../../src/control/session/SessionWorld.js';
import type { Metrics } from '../../src/control/session/Stage.js';
import { describeSession } from '../../src/control/session/summary.js';
import { validateProfile } from '../../src/control/session/validateInputs.js';
import type { ElementObj } from '../../src/model/ElementObj.js';
import type { Command } from '../../src/model/Input.js';
import { translate, type Language, type Translatable } from '../../src/model/Message.js';
import type { Class } from '../../src/model/savedAs.js';
import type { GameEvent, NameIn } from '../../src/model/Vocabulary.js';
import type { World } from '../../src/model/World.js';
import { loadLanguage, loadProjectConfig } from '../node/project/index.js';
import { checkNextLevel } from './checkNextLevel.js';
import { startSession, type TestOptions } from './startSession.js';
import { TestPlayer } from './TestPlayer.js';

/** A name that the compiler knows must be one of the game's layers. */
type Layer<Name, L> = string extends Name ? Name : Name extends NameIn<L> ? Name : NameIn<L>;

/** A fresh game that shares nothing with any other. */
export async function testGame<L extends Layers>(game: Game<L>, options: TestOptions = {}): Promise<TestGame<L>> {
  const { session, config } = await startSession(game, options);
  const language = await loadLanguage(game, session.game.folder ?? '.', options.language, options);
  return new TestGame(session, language, options, config);
}

/** A game under test. It is also its first player: `game.hold('left').runSeconds(1)`. */
export class TestGame<L extends Layers = Layers> extends TestPlayer {
  /** Every event so far. */
  readonly events: GameEvent[];
  private readonly players: readonly TestPlayer[];

  /** @internal */
  constructor(
    readonly session: Session,
    private readonly language?: Language,
    private readonly options: TestOptions = {},
    private readonly config: ConfigData = session.inputs.config,
  ) {
    super(
      () => session,
      () => 0,
    );
    this.events = [...session.events];
    this.players = session.world.inputs.map((_, i) =>
      i === 0
        ? this
        : new TestPlayer(
            () => session,
            () => i,
          ),
    );
  }

  get world(): World {
    return this.session.world;
  }

  get tick(): number {
    return this.session.tick;
  }

  get outcome(): Outcome {
    return this.session.outcome;
  }

  get metrics(): Metrics {
    return this.session.metrics();
  }

  /** The profile as the game has made it so far, to check or to give to the next game. */
  get profile(): Record<string, unknown> | undefined {
    const { game, profile, inputs } = this.session;
    return validateProfile(game, profile, inputs.config);
  }

  /** A player, counted from 0. */
  player(index: number): TestPlayer {
    if (index in this.players) return this.players[index];
    throw new Mistake(`There is no player ${index}: they count from 0, and setup.players is ${this.players.length}`);
  }

  /** A config class, a service, the stage or the `ElementManager`. */
  get<T extends object>(type: Class<T>): T {
    return this.session.get(type);
  }

  /** Adds an element, which queries find at once. */
  add<T extends ElementObj, N extends string = string>(element: T, layer: Layer<N, L>): T {
    this.session.elements.addElement(element, layer);
    this.session.elements.commit();
    return element;
  }

  all<T extends ElementObj, N extends string = string>(target: Class<T> | Layer<N, L>): readonly T[] {
    return this.session.elements.all(target);
  }

  /** The first living element of a class or layer. It is an error if there is none. */
  first<T extends ElementObj, N extends string = string>(target: Class<T> | Layer<N, L>): T {
    const found = this.session.elements.first(target);
    if (found) return found;
    throw new Error(
      `There is no ${typeof target === 'string' ? target : target.name}.\n${describeSession(this.session)}`,
    );
  }

  /** The data of each event of this name so far. A name one letter from that of an event that did occur is an error. */
  emitted(name: string): unknown[] {
    const found = this.events.filter((event) => event.name === name);
    const near =
      found.length > 0 ? undefined : this.events.find((event) => name.length > 3 && distance(event.name, name) === 1);
    if (near)
      throw new Mistake(`There has been no event "${name}"; did you mean "${near.name}"? If not, filter game.events`);
    return found.map((event) => event.data);
  }

  /** What a player's gamepad has been asked to do so far, by the `rumble` of the controls. */
  rumbles(player = 0): ({ event: string } & RumbleEffect)[] {
    const controls = this.get(this.session.game.controls);
    this.player(player);
    return this.events.flatMap((event) => {
      const effect = rumbleOf(controls, event, player);
      return effect ? { event: event.name, ...effect } : [];
    });
  }

  /** Changes settings in the running game, as saving a config file does. They are given and validated as for `set`. */
  async edit(settings: NonNullable<TestOptions['set']>): Promise<void> {
    const { game, inputs } = this.session;
    const from = { ...inputs.config, levels: { ...this.config.levels, ...inputs.config.levels } };
    const { level, files } = this.options;
    const { config } = await loadProjectConfig(game, game.folder ?? '.', { set: settings, level, files, from });
    this.session.patch(diffConfig(from, config));
  }

  /** Plays so many ticks, or until the level ends. */
  run(ticks = 1): this {
    return this.advance(ticks, () => this.players.map((player) => player.nextCommand()));
  }

  runSeconds(seconds: number): this {
    return this.run(this.ticksIn(seconds));
  }

  /** Plays until the condition holds. If the time or the level ends first, it fails with the state that it reached. */
  runUntil(condition: (game: this) => unknown, seconds = 60): this {
    for (let left = this.ticksIn(seconds); !condition(this); left--) {
      if (left <= 0 || this.outcome !== 'running') {
        const cause = left <= 0 ? `within ${seconds} s` : 'before the level ended';
        throw new Error(`${String(condition)} did not come true ${cause}.\n${describeSession(this.session)}`);
      }
      this.run();
    }
    return this;
  }

  /** Lets a bot play until the level ends, or for so many seconds: half an hour unless given. */
  play(bot: string, { skill = 1, seconds = 1800 } = {}): this {
    return this.advance(this.ticksIn(seconds), botFor(this.session, bot, skill));
  }

  hash(): string {
    return this.session.hash();
  }

  /** The frame as a PNG, which is also written to a file if one is named. */
  async png(file?: string): Promise<Uint8Array> {
    const { shoot } = await import('../node/shoot.js');
    return shoot(this.session, this.language, file);
  }

  /** Each line of text that the frame draws, in the language under test. */
  async shownText(): Promise<string[]> {
    const { shownText } = await import('../node/shoot.js');
    return shownText(this.session, this.language);
  }

  translate(text: Translatable): string {
    return translate(text, this.language);
  }

  private advance(ticks: number, commands: () => readonly Command[]): this {
    if (!(ticks >= 0 && ticks < Infinity)) throw new RangeError(`A game cannot run for ${ticks} ticks`);
    for (let left = ticks; left > 0 && this.outcome === 'running'; left--) {
      this.session.step(commands());
      for (const event of this.session.events) this.events.push(event);
    }
    checkNextLevel(this.session, this.config);
    return this;
  }

  private ticksIn(seconds: number): number {
    return Math.round(seconds * this.world.tickRate);
  }
}
