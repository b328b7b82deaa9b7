import { Mistake } from '../../config/index.js';
import { loadGame, saveGame } from '../saves.js';
import type { SavedGame } from '../formats.js';
import { Attempt } from './Attempt.js';
import type { GameFlow } from './GameFlow.js';
import { pauseMenu } from './menus/inGame.js';
import { readSlot, slotLabel, unreadable, writeSlot } from './storage/slots.js';

/** The games whose player has been told that autosaving fails, and need not hear it at every pause. */
const warned = new WeakSet<GameFlow>();

export function savedGame(flow: GameFlow, attempt: Attempt): SavedGame {
  return saveGame(attempt.session, flow.campaign.base);
}

export async function saveSlot(flow: GameFlow, attempt: Attempt, name: string): Promise<void> {
  const { preset, score, counts } = attempt;
  await writeSlot(flow.game.id, name, { savedAt: Date.now(), preset, score, counts, save: savedGame(flow, attempt) });
  flow.campaign.progress.update((progress) => (progress.lastSlot = name));
}

export async function autosave(flow: GameFlow, attempt: Attempt): Promise<void> {
  try {
    if (!attempt.over) await saveSlot(flow, attempt, 'auto');
  } catch (error) {
    if (warned.has(flow)) return;
    warned.add(flow);
    throw error;
  }
}

export async function loadSlot(flow: GameFlow, name: string): Promise<void> {
  const slot = await readSlot(flow.game.id, name);
  if (!slot) throw new Mistake(`${slotLabel(name)} is empty.`);
  if ('unreadable' in slot) throw unreadable(name);
  resumeSaved(flow, slot.save, slot.preset, slot.counts);
}

/** Puts a saved game in place of the present one, paused, so that the player can take their bearings. */
export function resumeSaved(flow: GameFlow, save: unknown, preset: string, counts: boolean): void {
  const session = loadGame(flow.game, save, flow.campaign.base);
  const attempt = new Attempt(session, preset);
  const { level, inputs } = session;
  if (!flow.campaign.levels.includes(level)) attempt.guest = { name: level, data: inputs.config.levels[level] };
  attempt.counts = counts && !attempt.guest;
  flow.guard(() => {
    flow.begin(attempt);
    flow.page.paint(1);
    if (!attempt.over) flow.show(pauseMenu(flow));
  });
}
