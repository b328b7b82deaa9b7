import type { SourceFile } from '../../config/formats/sources.js';
import { decodeText } from '../../config/formats/text/text.js';
import { Mistake } from '../../config/index.js';
import { msg } from '../../model/Message.js';
import { openRecording } from '../replay/Replay.js';
import { saveGame } from '../saves/saves.js';
import { storedText } from '../saves/storedFiles.js';
import type { Game } from '../session/defineGame.js';
import { Attempt } from './Attempt.js';
import type { Campaign } from './Campaign.js';
import { openStored } from './fileErrors.js';
import type { GameFlow } from './GameFlow.js';
import type { Page } from './Page.js';
import { PlayerError } from './PlayerError.js';
import type { SavedGames } from './SavedGames.js';

/** Checked before a file is read, so that a film dropped by mistake is refused at once. */
const LARGEST_FILE_MB = 64;

/** Opens the files that a player drops on the game or picks, and writes those that they download. */
export class GameFiles {
  constructor(
    private readonly game: Game,
    private readonly campaign: Campaign,
    private readonly flow: Pick<GameFlow, 'attempt' | 'begin' | 'enter' | 'guard' | 'pause' | 'preset'>,
    private readonly saves: Pick<SavedGames, 'import'>,
    private readonly page: Pick<Page, 'notice' | 'spriteNames'>,
  ) {}

  /**
   * Opens saved games, a recording or a level, whichever the files prove to be. A level may come with the files that
   * it refers to, such as a map's tilesets. The present game is replaced only once a file is known to be good.
   */
  async open(files: readonly File[]): Promise<void> {
    const isAttachment = ({ name }: File): number =>
      Number(/\.(tsx|tsj|tx|tj|ldtkl|png|svg|jpe?g|gif|bmp|webp)$/i.test(name));
    const [main, ...others] = await Promise.all(files.toSorted((a, b) => isAttachment(a) - isAttachment(b)).map(read));
    if (!main) return;
    this.flow.pause();
    if (!(await this.openStored(main))) return this.openLevel(main, others);
    for (const file of others) if (!(await this.openStored(file))) throw this.unknown(file);
  }

  /** The present game as a save, or its play so far as a recording. One that could not be opened again is refused. */
  export(kind: 'save' | 'recording'): string {
    const { attempt } = this.flow;
    try {
      const data =
        attempt &&
        (kind === 'save'
          ? saveGame(attempt.session, this.campaign.base, attempt.play, attempt.tally())
          : attempt.recording);
      if (data) return storedText(data, LARGEST_FILE_MB * 1e6);
    } catch (cause) {
      throw new PlayerError(msg('This game cannot be written to a file.'), { cause });
    }
    throw new PlayerError(msg('There is no game to export.'));
  }

  /** Returns whether the file was a saved game, a recording or a profile. */
  private async openStored(file: SourceFile): Promise<boolean> {
    let text: string;
    try {
      text = decodeText(file, Infinity);
    } catch {
      throw this.unknown(file);
    }
    // By its mark and not by parsing, so that a save that was cut short is not mistaken for a level.
    const kind = /"format"\s*:\s*"tickwork-(save|recording|profile)"/.exec(text)?.[1];
    if (kind === 'save') await this.saves.import(file.path, text);
    else if (kind === 'profile') this.importProfile(file, text);
    else if (kind) this.watch(file.path, text);
    return !!kind;
  }

  private async openLevel(file: SourceFile, others: readonly SourceFile[]): Promise<void> {
    const { game, campaign, flow, page } = this;
    if (!game.level) throw this.unknown(file);
    const { readLevel } = await import('../../config/load/index.js');
    const { name, data, warnings } = await readLevel(
      game,
      campaign.configFor(flow.preset),
      file,
      others,
      page.spriteNames,
    ).catch((cause: unknown) => {
      throw new PlayerError(
        msg('“{file}” is not a level that {game} can play.', { file: file.path, game: msg(game.title) }),
        { cause },
      );
    });
    flow.enter(name, { name, data });
    if (warnings.length > 0)
      page.notice(msg('“{file}” does not play exactly as written.', { file: file.path }), {
        detail: new Mistake(warnings).message,
        seconds: 12,
      });
  }

  private importProfile(file: SourceFile, text: string): void {
    if (!this.campaign.profile) throw this.unknown(file);
    this.campaign.profile.import(file.path, text);
    this.page.notice(msg('The profile has been imported. Saves can bring the earlier one back.'));
  }

  private watch(fileName: string, text: string): void {
    const { game, campaign, flow } = this;
    const replay = openStored(game, msg('“{name}”', { name: fileName }), text, () =>
      openRecording(game, text, campaign.base),
    );
    const attempt = new Attempt(replay.session, campaign.preset);
    attempt.replay = replay;
    attempt.counts = false;
    flow.guard(() => flow.begin(attempt));
    this.page.notice(msg('Watching a recording'));
  }

  private unknown({ path }: SourceFile): PlayerError {
    const values = { file: path, game: msg(this.game.title) };
    return new PlayerError(
      this.game.level
        ? msg('“{file}” is not a saved game, a recording or a level of {game}.', values)
        : msg('“{file}” is not a saved game or a recording of {game}.', values),
    );
  }
}

async function read(file: File): Promise<SourceFile> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    throw new PlayerError(
      msg('“{file}” is too large to open: the limit is {limit} MB.', { file: file.name, limit: LARGEST_FILE_MB }),
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new PlayerError(
      msg('“{file}” could not be read. It may be a folder, or have been moved.', { file: file.name }),
    );
  });
  return { path: file.name, bytes: new Uint8Array(bytes) };
}
