import { ref, setupShape, z } from 'tickwork';
import { DECK_SIZE } from './field.js';

export const deck = z
  .array(ref('plants'))
  .max(DECK_SIZE)
  .refine((names) => new Set(names).size === names.length, 'names a plant twice');

/** What the player chooses before a level. */
export class Setup extends setupShape({
  cards: deck.default([]).describe("The chosen cards; with none, the level's suggested deck is used"),
}) {}
