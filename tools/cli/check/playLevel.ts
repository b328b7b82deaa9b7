import type { ConfigData } from '../../../src/config/data.js';
import { Mistake } from '../../../src/config/Mistake.js';
import { Session } from '../../../src/control/session/Session.js';
import { validateProfile } from '../../../src/control/session/validateInputs.js';
import { firstDifference } from '../../../src/manager/state/firstDifference.js';
import { isTimeout, withTimeout } from '../../node/watchdog.js';
import { playBesideTwin } from '../../testing/checkDeterminism.js';
import { checkNextLevel } from '../../testing/checkNextLevel.js';
import { botWithinBudget, secondsWithinBudget } from './budget.js';
import type { HeadlessPage } from './HeadlessPage.js';
import type { Play } from './plan.js';

/** A game whose tick takes this many seconds of processor time, whatever else the machine does, is taken to hang. */
const PATIENCE = 10;
/** Reading the processor time takes as long as a tick, so it is read only this often. */
const USAGE_INTERVAL_MS = 50;

export class EndlessLoop extends Mistake {}

/** Lets a bot play a level in the page, from the screen before it to the result. */
export async function playLevel(page: HeadlessPage, config: ConfigData, play: Play): Promise<void> {
  const { level, players } = play;
  const setup = { ...(players && { players }), ...(await page.setupFor(config, level, players ?? 1)) };
  // A timeout is the only way out of a loop. A game that is merely slow is played again, with more time.
  for (let allowed = 1.5 * PATIENCE; ; allowed *= 4) {
    const last = { tick: -1, usage: process.cpuUsage(), readAt: Date.now() };
    const noteProgress = (tick: number): void => {
      last.tick = tick;
      if (Date.now() - last.readAt < USAGE_INTERVAL_MS) return;
      last.usage = process.cpuUsage();
      last.readAt = Date.now();
    };
    try {
      return withTimeout(
        () => playSession(page, new Session(page.game, { config, level, setup }), config, play, noteProgress),
        allowed * 1000,
      );
    } catch (error) {
      if (!isTimeout(error)) throw error;
      if (process.cpuUsage(last.usage).user > PATIENCE * 1e6)
        throw new EndlessLoop(`tick ${last.tick + 1} has not ended after ${PATIENCE} s; look for an endless loop`);
    }
  }
}

function playSession(
  page: HeadlessPage,
  session: Session,
  config: ConfigData,
  play: Play,
  noteProgress: (tick: number) => void,
): void {
  const seconds = secondsWithinBudget(session, play.seconds);
  page.begin(session);
  const draw = drawer(page, session);
  const afterTick = (): void => {
    draw();
    page.perform(session);
    noteProgress(session.tick);
  };
  afterTick();
  const next = botWithinBudget(session, play.bot);
  if (play.twinned) playBesideTwin(session, { next, seconds, afterTick, saveEvery: play.saveEvery });
  else {
    while (session.outcome === 'running' && session.tick < seconds * session.world.tickRate) {
      session.step(next());
      afterTick();
    }
  }
  paintAndCompare(page, session);
  session.metrics();
  validateProfile(session.game, session.profile, config);
  checkNextLevel(session, config);
  page.finish(session);
}

/** Drawing every tick would be slow, so this draws once a second, and when a class or a menu's entry first appears. */
function drawer(page: HeadlessPage, session: Session): () => void {
  const { world, elements } = session;
  const seen = new Set<unknown>();
  let lastId = 0;
  return () => {
    const known = seen.size;
    while (lastId < elements.lastId) seen.add(elements.byId(++lastId)?.constructor);
    for (const menu of page.showMenus(session)) for (const { id } of menu.entries) seen.add(`${menu.id}/${id}`);
    if (seen.size > known || session.tick === 0) paintAndCompare(page, session);
    else if (session.tick % Math.ceil(world.tickRate) === 0) page.paint(session);
  };
}

function paintAndCompare(page: HeadlessPage, session: Session): void {
  const before = session.encode();
  const compare = (after: string, culprit: string): void => {
    const changed = firstDifference(before, session.encode());
    if (changed)
      throw new Mistake(`After ${after}, ${changed}. ${culprit} must change nothing: move that into update()`);
  };
  page.paint(session);
  compare('drawing', 'showElement');
  if (!session.game.hasMenus) return;
  page.showMenus(session);
  compare('showing the menus', 'menuFor');
}
