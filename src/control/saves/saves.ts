import { diffConfig, outerList } from '../../config/changes.js';
import { valueAt, type ConfigChange, type ConfigData, type Path } from '../../config/data.js';
import { pathFollower } from '../../config/load/pathFollower.js';
import { z } from '../../config/schema/zod.js';
import { Hasher, hashJson } from '../../manager/state/Hasher.js';
import type { Game } from '../session/defineGame.js';
import { withLevel } from '../session/levels.js';
import { restoreUnder } from '../session/restore.js';
import type { Session } from '../session/Session.js';
import type { SavedGame } from './formats.js';
import * as stored from './storedFiles.js';

const FORMAT = 'tickwork-save';

const saveSchema = z.object({
  ...stored.inputsShape,
  ...stored.stateShape,
  overridden: z.array(stored.pathSchema),
});

/**
 * A session as JSON data.
 * @param files The game's config as its files have it. Where the session's differs, a load keeps the session's.
 */
export function saveGame(
  session: Pick<Session, 'game' | 'tick' | 'level' | 'snapshot'>,
  files: ConfigData,
  play?: string,
  tally?: unknown,
): SavedGame {
  const { game, tick, level } = session;
  const { version, ...snapshot } = session.snapshot();
  const overridden = diffConfig(withLevel(files, level), snapshot.config).map(({ path }) => path);
  const body = {
    format: FORMAT,
    version,
    game: game.id,
    tick,
    overridden,
    ...(play && { play, tally: tally ?? {} }),
    ...snapshot,
  } as const;
  return { ...body, checksum: hashJson(body) };
}

/**
 * The session in a save, which is given as its data or as JSON text. Anything wrong with it is a Mistake.
 * @param files The game's config as its files have it today.
 * @param changes Settings to change on top of what the save had changed.
 */
export function loadGame(game: Game, file: unknown, files: ConfigData, changes: readonly ConfigChange[] = []): Session {
  const { checksum, ...body } = stored.identify(game, FORMAT, file);
  return stored.unlessDamaged(FORMAT, () => {
    if (!isIntact(body, checksum)) throw stored.damaged(FORMAT, 'it does not match its checksum');
    const save = stored.checked(FORMAT, saveSchema, body);
    const today = withLevel(files, save.level);
    // A level or room that the files have lost is played as it was saved.
    const levels = { ...save.config.levels, ...today.levels };
    const isWhole = Object.keys(levels).length === Object.keys(today.levels).length;
    const base = isWhole ? today : stored.usableConfig(game, { ...today, levels }, today);
    const kept = overridesOf(save, base);
    return restoreUnder(game, save, stored.withChangesThatFit(game, base, [...kept, ...changes]));
  });
}

/** What a save had changed, at the paths that those settings have in today's files. */
function overridesOf(
  { config, overridden }: Pick<SavedGame, 'config' | 'overridden'>,
  today: ConfigData,
): ConfigChange[] {
  const follow = pathFollower(
    (path) => valueAt(config, path),
    (path) => valueAt(today, path),
  );
  const listOf = (path: Path): string => String(outerList(config, path) ?? path);
  // Only an edit to the files moves an item. A list that differs by its overrides alone may look reordered, and is not.
  const known = new Set(overridden.map(String));
  const edits = diffConfig(config, today).filter(({ path }) => !known.has(String(path)));
  const editedLists = new Set(edits.map(({ path }) => listOf(path)));
  return overridden.flatMap((then) => {
    const path = editedLists.has(listOf(then)) ? follow(then) : then;
    return path ? { path, value: valueAt(config, then) } : [];
  });
}

function isIntact(body: Record<string, unknown>, checksum: unknown): boolean {
  if (body.version !== 1) return checksum === hashJson(body);
  // Format 1 summed the text, so once a formatter has sorted the keys there is nothing left to check against.
  if (Object.keys(body)[0] !== 'format') return true;
  const hasher = new Hasher();
  hasher.text(JSON.stringify(body));
  return checksum === hasher.digest();
}
