import { controlsFile, type Controls } from '../../config/schema/Controls.js';
import type { ConfigChange, ConfigData } from '../../config/data.js';
import type { ConfigClass } from '../../config/schema/declarations.js';
import { Mistake } from '../../config/Mistake.js';
import { z } from '../../config/schema/zod.js';
import type { LevelReaders } from '../../config/formats/sources.js';
import type { FormerLayers } from '../../manager/FormerLayers.js';
import type { Factories } from '../../manager/GameLoad.js';
import { Registry } from '../../manager/state/Registry.js';
import type { AssetManifest } from '../../model/AssetManifest.js';
import type { Cameras } from '../../model/Camera.js';
import type { CatalogSource } from '../../model/Catalog.js';
import { GameElement } from '../../model/GameElement.js';
import type { Class, Codec } from '../../model/savedAs.js';
import { kindOf, type Actions, type NameIn } from '../../model/Vocabulary.js';
import type { Bot } from '../bots/Bot.js';
import type { ProfileClass } from './profile/profileShape.js';
import type { Stage } from './Stage.js';

type Table<T> = Readonly<Record<string, T>>;
export type Layers = Table<string>;

/** Holds each factory's layer, where the compiler knows its name, to the game's. */
type InLayers<F extends Factories, L> = {
  readonly [K in keyof F]: string extends F[K]['layer']
    ? unknown
    : F[K]['layer'] extends NameIn<L>
      ? unknown
      : { readonly layer: NameIn<L> };
};

/** Everything that a game is made of. The keys of its tables are the names that saves and commands use. */
export interface GameDefinition<L extends Layers = Layers, F extends Factories = Factories> {
  /** Names the game in its saves, recordings and browser storage. */
  readonly id: string;
  readonly title?: string;
  /** The screen's size in pixels: 800 by 600 unless given. */
  readonly width?: number;
  readonly height?: number;
  /** The colour behind everything. */
  readonly background?: string;
  /** `splitScreen` gives each player a camera. Without it, they share one. */
  readonly cameras?: Cameras;
  /** Ticks a second: 60 unless given. */
  readonly tickRate?: number;
  /** A string enum of the game's own, in place of `GameElement`. */
  readonly layers?: L;
  /** Classes made with `configFile` and `kindsFile`. */
  readonly config?: readonly ConfigClass[];
  /** The class made with `levelFile`. Without it, the game has one level, named `1`. */
  readonly level?: ConfigClass;
  /** The class made with `setupShape`. Its `players`, if it has one, is the number of players. */
  readonly setup?: ConfigClass;
  /** The class made with `profileShape`: what a player keeps between sessions. */
  readonly profile?: ProfileClass;
  readonly actions?: Actions;
  /** A level is played by the stage that its `stage` key names, or else by the first. */
  readonly stages: Table<Class<Stage>>;
  /** Injectable singletons. Their fields are saved, and their `start()`, if any, runs before the stage's. */
  readonly services?: Table<Class>;
  /** Elements, and every other class that the state holds. One with state outside its fields is given as a `codec`. */
  readonly classes?: Table<Class | Codec>;
  /** Module constants that fields hold and `===` compares. They are saved by name. */
  readonly constants?: Table<object>;
  readonly factories?: F & NoInfer<InLayers<F, L>>;
  /** Bots besides `idle`, `random` and `planner`. Call the competent one `expert`. */
  readonly bots?: Table<Class<Bot>>;
  readonly levelReaders?: LevelReaders;
  /** By class: updates an object from a save that was made when the class had other fields. */
  readonly migrations?: Table<(saved: Record<string, unknown>) => void>;
  /** By layer: those that were renamed to it or merged into it, so that older saves and recordings still open. */
  readonly formerLayers?: NoInfer<{ readonly [K in NameIn<L>]?: FormerLayers }>;
}

/** A game's files, as the Vite plugin brings them to the browser. */
export interface GameContent {
  readonly config: ConfigData;
  readonly presets: Table<readonly ConfigChange[]>;
  readonly assets: AssetManifest;
  /** In a built game, `assets` holds only the cover and what is fetched by address; this brings all of them. */
  readonly fetchAssets?: (onProgress?: (fraction: number) => void) => Promise<AssetManifest>;
  /** A built game has it only if it has text files. */
  readonly text?: CatalogSource;
  /** @internal In a game for several: adds online play to a page. */
  readonly online?: (shell: unknown, menus: unknown) => void;
  /** In development only: joins a player to live reload and the inspector, and returns a function that disconnects it. */
  readonly connect?: (player: unknown) => () => void;
}

/** Where a game's files are. The Vite plugin adds it to each call of `defineGame`. */
export interface GameHome {
  /** In Node. */
  readonly folder?: string;
  /** In the browser. */
  readonly content?: GameContent;
}

/** A definition with its defaults filled in. */
export interface Game<L extends Layers = Layers>
  extends
    Required<Omit<GameDefinition, 'cameras' | 'level' | 'setup' | 'profile' | 'layers' | 'factories' | 'formerLayers'>>,
    GameHome {
  readonly layers: L;
  readonly factories: Factories;
  readonly formerLayers: Table<FormerLayers>;
  readonly cameras?: Cameras;
  readonly level?: ConfigClass;
  readonly setup?: ConfigClass;
  readonly profile?: ProfileClass;
  readonly controls: ConfigClass<Controls>;
  /** Its config files, level, controls and setup. */
  readonly declarations: readonly ConfigClass[];
  /** @internal */
  readonly registry: Registry;
  /** @internal */
  readonly hasMenus: boolean;
}

/** The data of the action `choose`, which a game with menus is given. */
const CHOICE = z.string();

/** Lists a game's parts. Make the result the default export of `src/game.ts`. */
export function defineGame<L extends Layers = typeof GameElement, F extends Factories = Factories>(
  definition: GameDefinition<L, F>,
  home?: GameHome,
): Game<L> {
  const { id, config = [], level, setup, stages, services = {}, classes = {} } = definition;
  // A game may be defined from another, as in `defineGame({ ...game, migrations })`.
  const actions = Object.fromEntries(Object.entries(definition.actions ?? {}).filter(([, data]) => data !== CHOICE));
  if (Object.keys(stages).length === 0) throw new Mistake(`The game "${id}" needs a stage: stages: { MyStage }`);
  const controls = controlsFile(
    Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, kindOf(action)])),
  );
  const hasMenus = Object.values(stages).some((stage) => (stage?.prototype as Stage | undefined)?.menuFor);
  if (hasMenus && 'choose' in actions) throw new Mistake('Menus are answered by the action "choose"; rename yours');
  const formerLayers = (definition.formerLayers ?? {}) as Table<FormerLayers>;
  for (const [layer, { names }] of Object.entries(formerLayers))
    if (!Object.values<string>(definition.layers ?? GameElement).includes(layer) || !Array.isArray(names))
      throw new Mistake(`formerLayers.${layer} must be named after a layer of the game, and hold { names: [...] }`);
  return {
    title: id,
    width: 800,
    height: 600,
    background: '#1b1e2b',
    tickRate: 60,
    layers: GameElement as Layers as L,
    constants: {},
    factories: {},
    bots: {},
    levelReaders: {},
    migrations: {},
    ...definition,
    ...home,
    formerLayers,
    config,
    actions: hasMenus ? { ...actions, choose: CHOICE } : actions,
    hasMenus,
    services,
    classes,
    controls,
    declarations: [...config, level, controls, setup].filter((declared) => declared !== undefined),
    registry: new Registry([stages, services, classes, definition.profile ? { Profile: definition.profile } : {}]),
  };
}
