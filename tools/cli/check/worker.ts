import { patchConfig } from '../../../src/config/changes.js';
import type { ConfigData } from '../../../src/config/data.js';
import type { Problem } from '../../../src/config/Mistake.js';
import type { Game } from '../../../src/control/session/defineGame.js';
import { problemsOf } from '../../node/placeInGame.js';
import { serveTasks } from '../../node/ProcessPool.js';
import type { GamePage } from './findPage.js';
import { HeadlessPage } from './HeadlessPage.js';
import type { Play, Presets } from './plan.js';
import { EndlessLoop, playLevel } from './playLevel.js';

/** The game that is being checked. */
export interface Subject {
  /** The built `src/game.ts`. */
  readonly url: string;
  readonly folder: string;
  readonly page: GamePage | undefined;
  readonly config: ConfigData;
  readonly presets: Presets;
}

export interface Findings {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** As in `HeadlessPage`. */
  readonly shownText?: readonly string[];
  readonly shownKeys?: readonly string[];
  readonly emitted?: readonly string[];
  /** The page did not load, so the problems have nothing to do with the play. */
  readonly isGeneral?: boolean;
  /** There is no point in playing on. */
  readonly isFatal?: boolean;
}

export interface Task {
  /** Sent with a process's first task only. */
  readonly subject?: Subject;
  readonly play: Play;
}

let opened: { subject: Subject; page: HeadlessPage };

process.setSourceMapsEnabled(true);
serveTasks(async ({ subject, play }: Task): Promise<Findings> => {
  try {
    if (subject) opened = { subject, page: await open(subject) };
  } catch (error) {
    return { problems: problemsOf(error), warnings: [], isGeneral: true, isFatal: true };
  }
  const { page } = opened;
  const { config, presets } = opened.subject;
  try {
    await playLevel(page, play.preset === undefined ? config : patchConfig(config, presets[play.preset]), play);
    const seen = { shownText: [...page.shownText], shownKeys: [...page.shownKeys], emitted: [...page.emitted] };
    return { problems: [], warnings: page.takeWarnings(), ...seen };
  } catch (error) {
    return { problems: problemsOf(error), warnings: page.takeWarnings(), isFatal: error instanceof EndlessLoop };
  }
});

async function open({ url, folder, page }: Subject): Promise<HeadlessPage> {
  const { default: game } = (await import(url)) as { default: Game };
  return HeadlessPage.open(game, folder, page);
}
