import type { ConfigData } from '../../config/data.js';
import { msg, type Message } from '../../model/Message.js';
import type { Game } from '../session/defineGame.js';
import type { ProfileData } from '../session/profile/fitProfile.js';
import type { ProfileClass } from '../session/profile/profileShape.js';
import type { Branch } from '../session/profile/withoutRepeats.js';
import type { Attempt } from './Attempt.js';
import type { Campaign } from './Campaign.js';
import type { FrameLoop } from './FrameLoop.js';
import type { GameFlow } from './GameFlow.js';
import type { FlowOptions } from './options.js';
import type { Page } from './Page.js';
import type { ScreenState } from './ScreenState.js';
import { ProfileStore, tallySchema } from './storage/ProfileStore.js';

interface Parts {
  readonly game: Game;
  readonly campaign: Pick<Campaign, 'base'>;
  readonly flow: Pick<GameFlow, 'attempt' | 'onBegin'>;
  readonly screen: ScreenState;
  readonly loop: Pick<FrameLoop, 'onTick'>;
  readonly page: Pick<Page, 'listen' | 'notice'>;
  readonly options: FlowOptions;
}

/**
 * Decides what goes into the stored profile, and when: a person's own live play, each second and whenever it stops. So
 * a purchase is kept though the player quits or closes the page in the shop. Only a game with a profile fetches this.
 */
export class ProfileKeeper extends ProfileStore {
  /** The attempt on show, and its profile when that was last stored. */
  private kept: { attempt: Attempt; play: string; before: Branch } | undefined;

  constructor(
    private readonly parts: Parts,
    Profile: ProfileClass,
    warn: (message: Message) => void,
    private readonly onImport: () => void,
  ) {
    const { game, campaign, flow, screen, loop, page } = parts;
    super(game, Profile, () => campaign.base, warn);
    const settle = (): void => this.settle();
    flow.onBegin.add((attempt) => this.follow(attempt));
    // An exception leaves the state halfway through a tick.
    screen.onChange.add((name) => (name === 'error' ? (this.kept = undefined) : settle()));
    loop.onTick.add(({ tick }) => tick % Math.ceil(game.tickRate) === 0 && settle());
    page.listen(document, 'visibilitychange', settle);
    page.listen(window, 'pagehide', settle);
    if (flow.attempt) this.follow(flow.attempt);
  }

  override read(config?: ConfigData): ProfileData {
    this.settle();
    return super.read(config);
  }

  override import(file: string, text: string): void {
    super.import(file, text);
    this.onImport();
  }

  private follow(attempt: Attempt): void {
    if (attempt === this.kept?.attempt) return;
    // What a save brings with it was stored when it was played, or else was not this player's.
    const profile = (
      attempt.play === undefined ? attempt.session.inputs.profile : attempt.session.profile
    ) as ProfileData;
    const play = (attempt.play ??= crypto.getRandomValues(new Uint32Array(2)).join('-'));
    const kept = (this.kept = { attempt, play, before: { profile, tally: tallySchema.parse(attempt.tally()) } });
    attempt.tally = (): unknown => {
      this.settle();
      return kept.before.tally;
    };
    if (this.hasFinished(play))
      this.parts.page.notice(msg('This game has been finished before, so nothing that you earn in it is kept.'), {
        seconds: 8,
      });
  }

  private settle(): void {
    const { kept } = this;
    if (!kept || this.parts.options.bot) return;
    const { attempt, play, before } = kept;
    if (!attempt.counts || attempt.replay || attempt.autosaveHeld || attempt.rewound) return;
    kept.before = this.credit(play, attempt.session, before);
  }
}
