import { diffConfig } from '../../src/config/changes.js';
import { valueAt, type ConfigData } from '../../src/config/data.js';
import { Mistake } from '../../src/config/Mistake.js';
import { botFor } from '../../src/control/bots.js';
import { Recorder } from '../../src/control/Recorder.js';
import { loadGame, saveGame } from '../../src/control/saves.js';
import { Session } from '../../src/control/Session.js';
import { importGame } from '../node/importGame.js';
import { writeWhole } from '../node/writeWhole.js';
import { loadProjectConfig, parseSet } from '../project/index.js';
import { conclude, type ConcludeOptions } from './conclude.js';
import type { ConfigOptions } from './options.js';
import { parseSetup } from './parseSetup.js';
import { withStoredFile } from './storedFile.js';

interface RunOptions extends ConfigOptions, ConcludeOptions {
  readonly level?: string;
  readonly bot: string;
  readonly skill: number;
  readonly seed?: number;
  readonly ticks?: number;
  readonly setup?: string[];
  readonly record?: string;
  readonly save?: string;
  readonly load?: string;
}

const DEFAULT_SECONDS = 3600;

export async function run(given: string, options: RunOptions): Promise<void> {
  const { game, folder } = await importGame(given);
  const set = parseSet(options.set ?? []);
  const { config, level } = await loadProjectConfig(game, folder, {
    overlays: options.config,
    set,
    level: options.level,
  });
  const inFiles = async (): Promise<ConfigData> => (await loadProjectConfig(game, folder, {})).config;

  let session: Session;
  if (options.load === undefined) {
    session = new Session(game, { config, level, seed: options.seed, setup: parseSetup(options.setup ?? []) });
  } else {
    const files = await inFiles();
    // A --set to the files' own value makes no difference from them, yet must beat what the save had changed.
    const named = Object.keys(set).map((key) => ({ path: key.split('.'), value: valueAt(config, key.split('.')) }));
    const changes = [...diffConfig(files, config), ...named.filter(({ value }) => value !== undefined)];
    session = withStoredFile(options.load, (text) => loadGame(game, text, files, changes));
    refuseOtherInputs(session, { ...options, level: options.level && level });
  }

  const next = botFor(session, options.bot, options.skill);
  const recorder = options.record === undefined ? undefined : new Recorder(session);
  const last = session.tick + (options.ticks ?? DEFAULT_SECONDS * game.tickRate);
  try {
    while (session.tick < last && session.outcome === 'running') (recorder ?? session).step(next());
  } finally {
    // The recording of a play that threw is the one most wanted.
    if (recorder && options.record) writeWhole(options.record, JSON.stringify(recorder.recording));
  }
  if (options.save !== undefined) writeWhole(options.save, JSON.stringify(saveGame(session, await inFiles())));
  await conclude(session, options);
}

function refuseOtherInputs(session: Session, { level, seed, setup }: RunOptions): void {
  if ((level ?? session.level) === session.level && (seed ?? session.seed) === session.seed && !setup) return;
  throw new Mistake(
    `a saved game brings its own level (${session.level}), seed (${session.seed}) and setup; leave those options out`,
  );
}
