import type { Point, World } from 'tickwork';
import type { BlastSpec } from '../config/behaviours.js';

/** All that a player, or a bot, can do. */
export const actions = {
  tap: 'Click',
  cancel: 'Put back',
  up: 'Cursor up',
  down: 'Cursor down',
  left: 'Cursor left',
  right: 'Cursor right',
  confirm: 'Use at the cursor',
  collect: 'Collect a sun',
  shovel: 'Shovel',
  previous: 'Previous card',
  next: 'Next card',
  card1: 'Card 1',
  card2: 'Card 2',
  card3: 'Card 3',
  card4: 'Card 4',
  card5: 'Card 5',
  card6: 'Card 6',
  card7: 'Card 7',
  card8: 'Card 8',
  card9: 'Card 9',
};

export const CARD_KEYS: readonly (keyof typeof actions)[] = [
  'card1',
  'card2',
  'card3',
  'card4',
  'card5',
  'card6',
  'card7',
  'card8',
  'card9',
];

export type Award = 'freeze' | 'clear';
/** How a zombie meets its end, which decides what is left of it. */
export type Fate = 'felled' | 'burnt' | 'flattened' | 'swallowed';

/** What the model reports. `view/effects.ts` turns each into sound and sparks. */
export interface Events {
  picked: undefined;
  refused: { reason: string };
  planted: Point;
  merged: Point & { from: Point[] };
  dug: Point;
  sunMade: undefined;
  sunCollected: Point & { amount: number };
  fired: { how: 'shot' | 'lob' | 'cannon' };
  hit: Point & { armoured: boolean; icy: boolean };
  blast: Point & { look: BlastSpec['look']; reach: number; sideRows: number };
  swallowed: Point;
  squashed: Point;
  struck: Point;
  gust: undefined;
  hypnotised: Point;
  entered: undefined;
  bite: Point;
  eaten: Point;
  armourLost: Point & { enraged: boolean };
  vaulted: undefined;
  summoned: Point;
  zombieDied: Point & { fate: Fate };
  award: Point & { award: Award };
  mowerStarted: undefined;
  bigWave: undefined;
  gotIn: Point;
}

export interface Words {
  actions: typeof actions;
  events: Events;
}

export type LawnWorld = World<Words>;
