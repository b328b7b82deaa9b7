// The entry `tickwork/testing`.
export { checkDeterminism, type DeterminismOptions } from './checkDeterminism.js';
export type { TestOptions } from './startSession.js';
export { testGame, type TestGame } from './TestGame.js';
export type { TestPlayer } from './TestPlayer.js';
