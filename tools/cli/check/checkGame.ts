import { Mistake } from '../../../src/config/Mistake.js';
import { levelNames } from '../../../src/control/session/levels.js';
import { expectationsFile, planGuard } from '../../balance/expectations.js';
import { Subject } from '../../balance/Subject.js';
import { importGame } from '../../node/importGame.js';
import { soundWarnings } from '../../node/picture/assets.js';
import { unreadWorkbooks } from '../../node/sheets/unreadWorkbooks.js';
import {
  assetsFolder,
  isOutsideLevel,
  loadPresets,
  loadProjectConfig,
  parseSet,
  printConfig,
} from '../../node/project/index.js';
import type { ConfigOptions } from '../options.js';
import { reportWarnings } from '../reportFailure.js';
import { print } from '../../node/print.js';
import { misspeltAssets } from './assetNames.js';
import { definitionProblems, ignoredFiles, unboundActions } from './definition.js';
import { findPage } from './findPage.js';
import { planPlays, roomNames } from './plan.js';
import { playAll } from './playAll.js';
import { unknownRumbleEvents } from './rumbleEvents.js';
import { ownScripts } from './syntax.js';
import { TextCheck } from './TextCheck.js';

export interface CheckOptions extends ConfigOptions {
  readonly level?: string;
  readonly print?: boolean;
  readonly json?: boolean;
}

/** Checks all that can stop a game from running, the quick checks first. */
export async function checkGame(given: string, options: CheckOptions): Promise<void> {
  const { game, folder, url, sources } = await importGame(given);
  const set = parseSet(options.set ?? []);
  const loaded = await loadProjectConfig(game, folder, { overlays: options.config, set, level: options.level });
  const { config } = loaded;
  const presets = await loadPresets(game, folder);
  if (expectationsFile(folder)) await planGuard(await Subject.open({ game, folder }), {});
  if (options.print) return print(options.json ? JSON.stringify(config) : printConfig(loaded));

  const page = await findPage(folder);
  const scripts = ownScripts([...sources, ...(page?.sources ?? [])]);
  const text = await TextCheck.open({ game, folder, config, presets: Object.keys(presets), sources: scripts });
  const problems = [
    ...definitionProblems(game, folder, config),
    ...(await misspeltAssets(folder, scripts)),
    ...text.problems(),
  ];
  if (problems.length > 0) throw new Mistake(problems);

  const levels = options.level === undefined || loaded.level === undefined ? levelNames(config) : [loaded.level];
  // The presets were worked out for the game's own files, so they may not fit an overlay or a level from outside.
  const isAltered = options.config ?? options.set ?? isOutsideLevel(folder, options.level ?? '');
  const played = isAltered ? {} : presets;
  const results = await playAll(
    { url, folder, page, config, presets: played },
    planPlays(game, config, played, levels, options.level === undefined ? roomNames(config) : []),
  );
  const { shownText = [], shownKeys = [], emitted = [] } = results;
  reportWarnings([
    ...loaded.warnings,
    ...ignoredFiles(game, folder),
    ...unreadWorkbooks(game, folder),
    ...unboundActions(game, config),
    ...unknownRumbleEvents(config, scripts, emitted),
    ...soundWarnings(assetsFolder(folder)),
    ...text.warnings(shownText, shownKeys),
    ...results.warnings,
  ]);
  const inPlay = [...results.problems, ...text.missing(shownKeys)];
  if (inPlay.length > 0) throw new Mistake(inPlay);

  const summary = levels.length === 1 ? `level ${levels[0]} plays and saves` : `${levels.length} levels play and save`;
  print(
    options.json
      ? JSON.stringify({ game: game.id, levels, presets: Object.keys(presets) })
      : `${game.title}: the config is valid, and ${summary}${page ? '' : '; it has no index.html to check'}`,
  );
}
