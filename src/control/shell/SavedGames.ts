import { diffConfig } from '../../config/changes.js';
import { msg, type Message } from '../../model/Message.js';
import type { SavedGame } from '../saves/formats.js';
import { loadGame, saveGame } from '../saves/saves.js';
import type { Game } from '../session/defineGame.js';
import { Attempt } from './Attempt.js';
import type { Campaign } from './Campaign.js';
import { openStored } from './fileErrors.js';
import type { GameFlow } from './GameFlow.js';
import { PlayerError } from './PlayerError.js';
import { orUndefined } from './storage/Journal.js';
import { SlotLock } from './storage/SlotLock.js';
import { SlotStore, type Slot, type StoredSlot } from './storage/SlotStore.js';

/** The slots that the player saves into. Every other name is an autosave's. */
const NUMBERED = ['1', '2', '3'];

/**
 * Puts attempts into the browser's storage, and takes them out again. Each attempt has an autosave of its own, so
 * neither another tab nor another level can replace it.
 */
export class SavedGames {
  private readonly store: SlotStore;
  private readonly lock: SlotLock;
  /** In `sessionStorage`: the slot that this tab used last, which its Continue prefers. */
  private readonly tabKey: string;
  /** The player need not hear every time that autosaving fails. */
  private warned = false;

  /** @param onChange Called when another tab has changed a slot. */
  constructor(
    private readonly game: Game,
    private readonly campaign: Campaign,
    private readonly flow: Pick<GameFlow, 'attempt' | 'begin' | 'guard'>,
    onChange: () => void,
  ) {
    this.store = new SlotStore(game.id, onChange);
    this.lock = new SlotLock(game.id);
    this.tabKey = `tickwork:${game.id}:continue`;
  }

  /** The numbered slots, empty or not, and the autosaves from the newest to the oldest. */
  async list(): Promise<{ numbered: StoredSlot[]; autosaves: StoredSlot[] }> {
    const stored = await this.newestFirst();
    return {
      numbered: NUMBERED.map((name) => stored.find((each) => each.name === name) ?? { name, contents: undefined }),
      autosaves: stored.filter(({ name }) => !NUMBERED.includes(name)),
    };
  }

  /** Saves the present game into a slot, provided that it still holds what the player saw there. */
  async save(seen: StoredSlot): Promise<void> {
    if (!this.flow.attempt) return;
    await this.replace(seen, this.slotOf(this.flow.attempt));
    this.remember(seen.name);
  }

  async delete(seen: StoredSlot): Promise<void> {
    await this.replace(seen, undefined);
    await this.forget(seen.name);
  }

  /** The write has begun by the time that this returns its promise. */
  async autosave(attempt: Attempt): Promise<void> {
    if (!attempt.needsSaving) return;
    const name = (attempt.autosave.name ??= `auto-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`);
    attempt.savedTick = attempt.session.tick;
    try {
      if (attempt === this.flow.attempt) void this.lock.take(name);
      await this.store.write(name, this.slotOf(attempt));
      this.remember(name);
      this.warned = false;
    } catch (error) {
      attempt.savedTick = undefined;
      if (this.warned) return;
      this.warned = true;
      throw error instanceof PlayerError ? error : new PlayerError(msg('This game cannot be saved.'), { cause: error });
    }
  }

  /** Deletes the autosave of an attempt that has been played to its end. */
  async discard({ autosave: { name } }: Attempt): Promise<void> {
    if (name === undefined) return;
    // Where storage is blocked there is nothing to delete, and the player has been told.
    await this.store.write(name, undefined).then(
      () => this.forget(name),
      () => undefined,
    );
  }

  /** Makes sure of unfinished writes, as the page is about to close. */
  flush(): void {
    for (const name of this.store.flush()) this.remember(name);
  }

  /** Goes on with the game that this tab played last, or else the one that any did. */
  async continue(): Promise<void> {
    const stored = await this.newestFirst();
    const wanted = [orUndefined(() => sessionStorage.getItem(this.tabKey)), this.campaign.progress.value.lastSlot];
    const [chosen = stored[0]] = wanted.flatMap((name) => stored.filter((each) => each.name === name));
    if (chosen) return this.load(chosen);
    this.campaign.progress.update((progress) => delete progress.lastSlot);
    throw new PlayerError(msg('There is no saved game any more.'));
  }

  /** An autosave that another tab is playing is left to it, and goes on here as a copy. */
  async load({ name }: StoredSlot): Promise<void> {
    const previous = this.flow.attempt?.autosave.name;
    const owned = !NUMBERED.includes(name) && (await this.lock.take(name));
    try {
      // Read under the lock, so that it is the last that its previous owner wrote.
      const stored = (await this.store.list()).find((each) => each.name === name);
      if (!stored) throw new PlayerError(msg('That saved game has been deleted.'));
      const { slot } = stored;
      if (!slot) throw new PlayerError(msg('That saved game is damaged or from a newer version. Saves can export it.'));
      const attempt = this.attemptFrom(msg('That saved game'), slot.save, slot);
      if (owned) attempt.autosave.name = name;
      this.show(attempt);
      this.remember(name);
    } catch (error) {
      if (previous === undefined) this.lock.release();
      else await this.lock.take(previous);
      throw error;
    }
  }

  /** Opens a save from a file, and keeps it as an autosave. */
  async import(fileName: string, text: string): Promise<void> {
    const attempt = this.attemptFrom(msg('“{name}”', { name: fileName }), text);
    attempt.savedTick = undefined;
    this.show(attempt);
    await this.autosave(attempt);
  }

  /** Lets other tabs take over the autosave that was being played. */
  release(): void {
    this.lock.release();
  }

  close(): void {
    this.release();
    this.store.close();
  }

  private async newestFirst(): Promise<StoredSlot[]> {
    return (await this.store.list()).sort((a, b) => (b.slot?.savedAt ?? 0) - (a.slot?.savedAt ?? 0));
  }

  private slotOf({ session, preset, score, counts, play, tally }: Attempt): Slot {
    return { savedAt: Date.now(), preset, score, counts, save: saveGame(session, this.campaign.base, play, tally()) };
  }

  private async replace(seen: StoredSlot, slot: Slot | undefined): Promise<void> {
    if (!(await this.store.replace(seen, slot)))
      throw new PlayerError(msg('Another tab has just changed that save, so it was left as it is.'));
  }

  private remember(name: string): void {
    const { progress } = this.campaign;
    orUndefined(() => sessionStorage.setItem(this.tabKey, name));
    progress.update((data) => (data.lastSlot = name));
  }

  /** If Continue led to a slot that has gone, it now leads to the newest that is left. */
  private async forget(name: string): Promise<void> {
    const newest = (await this.newestFirst()).find(({ slot }) => slot);
    this.campaign.progress.update((data) => data.lastSlot === name && (data.lastSlot = newest?.name));
  }

  /** Paused, so that the player can get ready. */
  private show(attempt: Attempt): void {
    this.flow.guard(() => this.flow.begin(attempt, { paused: !attempt.over }));
  }

  private attemptFrom(subject: Message, save: unknown, slot?: Slot): Attempt {
    const { campaign, game } = this;
    const session = openStored(game, subject, save, () => loadGame(game, save, campaign.base));
    const { level, inputs } = session;
    // A file does not name its preset. If its config is no preset's, it plays but earns no progress.
    const fits = (preset: string): boolean =>
      diffConfig(campaign.configFor(preset), inputs.config).every(
        ({ path }) => path[0] === 'levels' && !Object.hasOwn(inputs.config.levels, path[1]),
      );
    const preset = slot?.preset ?? campaign.presetNames.find(fits);
    const attempt = new Attempt(session, preset ?? campaign.preset);
    attempt.counts = slot?.counts ?? !!preset;
    if (game.profile) {
      // A save from the command line has no name for its play.
      const { play, tally, checksum } = (typeof save === 'string' ? JSON.parse(save) : save) as SavedGame;
      attempt.play = String(play ?? checksum);
      attempt.tally = (): unknown => tally;
    }
    // A level from a file may share its name with one of the game's own.
    const data = inputs.config.levels[level];
    const differs = diffConfig(campaign.configFor(attempt.preset).levels[level], data).length > 0;
    if (differs && !attempt.counts) attempt.guest = { name: level, data };
    return attempt;
  }
}
