import { child, isTable, type ConfigData } from '../../../config/data.js';
import { z } from '../../../config/index.js';
import { msg, type Message } from '../../../model/Message.js';
import type { Game } from '../../session/defineGame.js';
import { fitProfile, isSame, migrated, type ProfileData } from '../../session/profile/fitProfile.js';
import { mergeProfiles } from '../../session/profile/mergeProfiles.js';
import type { ProfileClass } from '../../session/profile/profileShape.js';
import { updateStored } from '../../session/profile/updateStored.js';
import { withoutRepeats, type Branch } from '../../session/profile/withoutRepeats.js';
import type { Session } from '../../session/Session.js';
import { PlayerError } from '../PlayerError.js';
import { orUndefined } from './Journal.js';
import { LocalStore } from './LocalStore.js';

const FORMAT = 'tickwork-profile';
const VERSION = 1;
/** How many plays are remembered, so that none is paid twice. The oldest are forgotten first. */
const MAX_FINISHED = 2000;
const MAX_UNFINISHED = 50;

const table = z.custom<ProfileData>(isTable);
export const tallySchema = z.record(z.string(), z.number()).catch({});
const contents = z.object({
  /** With whatever today's schema has no place for, which another version of the game may want. */
  profile: table.default(() => ({})),
  /** The ids of plays that have ended. */
  finished: z.array(z.string()).default(() => []),
  /** For each play that may still earn, being unfinished or lately lost: its profile and tally as far as they are stored. */
  unfinished: z.array(z.tuple([z.string(), table, tallySchema])).default(() => []),
});
const storedSchema = contents.extend({ beforeImport: contents.optional() });

/**
 * The player's profile, in `localStorage`. A play never replaces it: only what the play has changed is merged in, so
 * whatever another tab or a later play has stored meanwhile stands.
 */
export class ProfileStore {
  readonly store: LocalStore<z.output<typeof storedSchema>>;

  constructor(
    private readonly game: Game,
    private readonly Profile: ProfileClass,
    private readonly config: () => ConfigData,
    warn: (message: Message) => void,
  ) {
    this.store = new LocalStore(game.id, 'profile', storedSchema, warn);
  }

  /** The profile as it is stored now, for a session that has this config. */
  read(config = this.config()): ProfileData {
    this.store.reload();
    return this.Profile.open(this.game, this.store.value.profile, config);
  }

  hasFinished(play: string): boolean {
    this.store.reload();
    return isClosed(this.store.value, play);
  }

  /**
   * Stores what a session has changed since `before`. Returns the `before` for the next call.
   * @param play Names the play, and is shared by all its saves. Once it has been won, nothing more of it is stored.
   */
  credit(
    play: string,
    session: Session,
    before: Branch = { profile: session.inputs.profile as ProfileData, tally: {} },
  ): Branch {
    const { game, Profile } = this;
    const { schema, rules } = Profile;
    const { config } = session.inputs;
    // A value that the schema refuses, such as NaN, must not cost the player what they had.
    const now = fitProfile(schema, session.profile, config, before.profile);
    const over = session.outcome !== 'running';
    if (!over && isSame(before.profile, now)) return before;
    let after = { ...before, profile: now };
    this.store.update((data) => {
      if (isClosed(data, play)) return;
      // If an earlier save has been loaded, more of the play is stored than this session has seen.
      const known = data.unfinished.find(([id]) => id === play);
      const paid = known ? { profile: Profile.open(game, known[1], config), tally: known[2] } : before;
      const [branch, total] = withoutRepeats(before, now, paid, rules);
      after = branch;
      const whole = migrated(game, data.profile);
      const shown = fitProfile(schema, whole, config);
      const merged = fitProfile(schema, mergeProfiles(paid.profile, total.profile, shown, 'add', rules), config, shown);
      data.profile = updateStored(whole, shown, merged) as ProfileData;
      if (over) data.finished = [...data.finished.filter((id) => id !== play), play].slice(-MAX_FINISHED);
      const open = data.unfinished.filter((entry) => entry !== known);
      if (session.outcome !== 'won') open.push([play, total.profile, total.tally]);
      // Lost plays are counted apart, so that many deaths do not push out a game that is waiting in a slot.
      const ended = new Set(data.finished);
      data.unfinished = [true, false].flatMap((lost) =>
        open.filter(([id]) => ended.has(id) === lost).slice(-MAX_UNFINISHED),
      );
    });
    return after;
  }

  export(): string {
    this.store.reload();
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      game: this.game.id,
      ...contents.parse(this.store.value),
    });
  }

  /** Puts a file's profile in the place of the present one, which `undoImport` brings back. */
  import(file: string, text: string): void {
    const json = orUndefined((): unknown => JSON.parse(text));
    const { data: imported } = contents.safeParse(json);
    if (Number(child(json, 'version')) > VERSION)
      throw new PlayerError(msg('“{file}” is a profile from a newer version of the game.', { file }));
    if (!imported || !isTable(child(json, 'profile')))
      throw new PlayerError(msg('“{file}” is a damaged profile.', { file }));
    if (child(json, 'game') !== this.game.id)
      throw new PlayerError(msg('“{file}” is the profile of another game.', { file }));
    this.store.update((data) => {
      // Opening the same file twice must not use up the way back.
      if (!isSame(data.profile, imported.profile)) data.beforeImport = contents.parse(data);
      Object.assign(data, imported);
    });
  }

  get canUndoImport(): boolean {
    return !!this.store.value.beforeImport;
  }

  /** Swaps the two profiles, so a second call undoes the first. */
  undoImport(): void {
    this.store.update(
      (data) => data.beforeImport && Object.assign(data, data.beforeImport, { beforeImport: contents.parse(data) }),
    );
  }
}

/** Whether a play was won, or was lost so long ago that what it was paid is forgotten. */
function isClosed({ finished, unfinished }: z.output<typeof contents>, play: string): boolean {
  return finished.includes(play) && !unfinished.some(([id]) => id === play);
}
