import type { ConfigChange, Path } from '../../config/data.js';
import type { Command } from '../../model/Input.js';
import type { SessionInputs, Snapshot } from '../session/Session.js';

export { FORMAT_VERSION } from '../session/declaredFields.js';

export interface SavedGame extends Snapshot {
  readonly format: 'tickwork-save';
  readonly game: string;
  readonly tick: number;
  /** Where `config` differed from the game's files, through a preset, overlays or single settings. */
  readonly overridden: readonly Path[];
  /** In a game with a profile: names the play that this continues, so that the page pays for it once. */
  readonly play?: string;
  /** With `play`: how far each number of the profile has risen and fallen since that began. */
  readonly tally?: unknown;
  /** A fingerprint of all the rest, which shows damage. */
  readonly checksum: string;
}

export interface Recording extends SessionInputs {
  readonly format: 'tickwork-recording';
  readonly version: number;
  readonly game: string;
  /** The state at the start, when that was not the level's own start. */
  readonly start?: Pick<Snapshot, 'state' | 'fields' | 'profileHash'> | undefined;
  /** The last tick. */
  readonly ticks: number;
  /** The commands that are given from each of these ticks on. */
  readonly commands: readonly (readonly [tick: number, commands: readonly Command[]])[];
  /** Edits to the config, each made after its tick. */
  readonly patches: readonly (readonly [tick: number, changes: readonly ConfigChange[]])[];
  /** For every tick, `CHECKSUM_DIGITS` hex digits that sum up places, random numbers and events. */
  readonly pulses: string;
  /** The hash of the state without the config, once a second, before each edit and at the end. */
  readonly hashes: readonly (readonly [tick: number, hash: string])[];
  /** The version of each codec. Under other versions the same play has other hashes. */
  readonly codecs: Readonly<Record<string, number>>;
  /** The game's layers, by which a later version knows whether it has renamed or merged any since. */
  readonly layers: readonly string[];
}

export const CHECKSUM_DIGITS = 4;
