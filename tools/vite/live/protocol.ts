// What the development server and a page say to each other.
import type { ConfigChange, ConfigData } from '../../../src/config/data.js';
import type { AssetManifest } from '../../../src/model/AssetManifest.js';

/** From the server, with an `Update`. */
export const UPDATE = 'tickwork:update';
/** From a page, with a `Hello`: it may have missed an update while it loaded. */
export const HELLO = 'tickwork:hello';

/** A game's files as they last loaded without error, and what is wrong with them now. */
export interface LiveState {
  /** Names the game to the server. It cannot be guessed, so only the game's own page can save settings. */
  key: string;
  version: number;
  saveUrl: string;
  config: ConfigData;
  presets: Readonly<Record<string, readonly ConfigChange[]>>;
  assets: AssetManifest;
  sprites: readonly string[] | undefined;
  /** Empty when all is well. */
  error: string;
}

export type Hello = Pick<LiveState, 'key' | 'version'>;

/** The parts of the state that have changed. */
export type Update = Hello & Partial<LiveState>;

export interface SaveRequest {
  key: string;
  /** The preset being played. A value that it sets is written to it. */
  preset?: string | undefined;
  changes: ConfigChange[];
}

export type SaveAnswer = { files: string[] } | { error: string };
