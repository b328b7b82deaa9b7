import type { Balance } from './Balance.js';
import type { Level } from './Level.js';

/** The cards that a level starts with when the player has chosen none. */
export function suggestedDeck(level: Level, balance: Balance): readonly string[] {
  return level.deck ?? (level.yard === 'day' ? balance.decks.day : balance.decks.night);
}
