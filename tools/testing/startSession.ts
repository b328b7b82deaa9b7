import type { ConfigData } from '../../src/config/data.js';
import { defineGame, type Game } from '../../src/control/session/defineGame.js';
import { loadServices } from '../../src/control/session/loadServices.js';
import { Session } from '../../src/control/session/Session.js';
import type { Class, Codec } from '../../src/model/savedAs.js';
import { loadProjectConfig } from '../node/project/index.js';

export interface TestOptions {
  /** 1 unless given. */
  readonly seed?: number;
  /** A level's name, or a level file. The first level unless given. */
  readonly level?: string;
  readonly setup?: unknown;
  /** What the player has kept, as `{ coins: 50 }`. The rest takes its defaults. */
  readonly profile?: unknown;
  /** Single settings, as `{ 'balance.enemy.speed': 0 }`. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Overlay files or the names of presets, as `--config` takes them. */
  readonly config?: readonly string[];
  /** Config files as text, by their path under `config/`, in place of those on disk or beside them. */
  readonly files?: Readonly<Record<string, string>>;
  /** The language of `translate`, `shownText` and `png`: the game's default one unless given. */
  readonly language?: string;
  /** Leaves the stage out: an empty world, for one element alone. */
  readonly empty?: boolean;
  /** Classes that only the test uses. */
  readonly classes?: Readonly<Record<string, Class | Codec>>;
  /** The game's folder. The Vite plugin knows it; without the plugin it is the current one. */
  readonly folder?: string;
}

/** A fresh session with the config in the game's folder, and all of that config. */
export async function startSession(
  given: Game,
  options: TestOptions,
): Promise<{ session: Session; config: ConfigData }> {
  const { game, ...loaded } = await loadForTest(given, options);
  return { session: new Session(game, { ...options, ...loaded }), config: loaded.config };
}

/** The game and its config, as a test's options have them. */
export async function loadForTest(
  given: Game,
  options: TestOptions,
): Promise<{ game: Game; config: ConfigData; level: string | undefined }> {
  const { folder = given.folder ?? '.', config: overlays, set, level: asked, files, classes } = options;
  await loadServices(given);
  const { config, level } = await loadProjectConfig(given, folder, { overlays, set, level: asked, files });
  const game = classes ? defineGame({ ...given, classes: { ...given.classes, ...classes } }) : given;
  return { game: { ...game, folder }, config, level };
}
