import { existsSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { Mistake, placeOf, type Problem } from '../../src/config/Mistake.js';
import { levelNames } from '../../src/control/levels.js';
import { Session } from '../../src/control/Session.js';
import { GameFault } from '../../src/model/GameFault.js';
import { expectationsFile, planGuard } from '../balance/expectations.js';
import { Subject } from '../balance/Subject.js';
import { inspectFile } from '../check/inspectFile.js';
import { GAME_FILE, importGame } from '../node/importGame.js';
import { folderHolding } from '../node/packageRoot.js';
import { shoot } from '../node/shoot.js';
import { loadPresets, loadProjectConfig, parseSet, printConfig } from '../project/index.js';
import { playBesideTwin } from '../testing/checkDeterminism.js';
import type { ConfigOptions } from './options.js';
import { describeFailure } from './reportFailure.js';

interface CheckOptions extends ConfigOptions {
  readonly level?: string;
  readonly print?: boolean;
  readonly json?: boolean;
}

/** How long each level is played, to see that it runs, saves and draws. */
const SECONDS_A_LEVEL = 10;

export async function check(target: string, options: CheckOptions): Promise<void> {
  if (!existsSync(target)) throw new Mistake({ file: target, message: 'there is no such file or folder' });
  if (statSync(target).isDirectory()) return checkGame(target, options);
  const home = folderHolding(GAME_FILE, dirname(resolve(target)));
  const isConfig = home !== undefined && relative(home, target).startsWith(`config${sep}`);
  const inspected = await inspectFile(target);
  if (inspected) {
    for (const warning of inspected.warnings) console.error(`${placeOf(warning)}: warning: ${warning.message}`);
    console.log(JSON.stringify(inspected.report, null, options.json ? undefined : 2));
  } else if (isConfig) await checkGame(home, options);
  else if (home ?? existsSync(GAME_FILE)) await checkGame(home ?? '.', { ...options, level: target });
  else {
    const mend = `tickwork check GAME --level ${target}, or --config ${target}`;
    throw new Mistake({ file: target, message: `is no Tiled map or atlas, so its game must be named: ${mend}` });
  }
}

async function checkGame(given: string, options: CheckOptions): Promise<void> {
  const { game, folder } = await importGame(given);
  const set = parseSet(options.set ?? []);
  const loaded = await loadProjectConfig(game, folder, { overlays: options.config, set, level: options.level });
  const { config } = loaded;
  const presets = Object.keys(await loadPresets(game, folder));
  if (expectationsFile(folder)) await planGuard(await Subject.open({ game, folder }), {});
  if (options.print) return console.log(options.json ? JSON.stringify(config) : printConfig(loaded));

  const levels = options.level === undefined || loaded.level === undefined ? levelNames(config) : [loaded.level];
  const problems: Problem[] = [];
  for (const level of levels) {
    try {
      const session = new Session(game, { config, level });
      playBesideTwin(session, { seconds: SECONDS_A_LEVEL });
      await shoot(session);
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof GameFault)) throw error;
      problems.push({ message: `level ${level}: ${describeFailure(error)}` });
    }
  }
  if (problems.length > 0) throw new Mistake(problems);
  const played = `${levels.length === 1 ? `level ${levels[0]} plays and saves` : `${levels.length} levels play and save`}`;
  console.log(
    options.json
      ? JSON.stringify({ game: game.id, levels, presets })
      : `${game.title}: the config is valid, and ${played}`,
  );
}
