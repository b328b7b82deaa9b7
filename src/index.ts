// The headless entry, `tickwork`: all that a game's model, stages, config and bots need.
export * from './config/index.js';
export * from './model/terrain/index.js';
export * from './model/tiled/index.js';

export { drawBar, type BarStyle } from './model/drawBar.js';
export { ElementObj } from './model/ElementObj.js';
export type { Elements, Target } from './model/Elements.js';
export { atan2, cos, exp, log, pow, sin } from './model/exact.js';
export { blink, fade } from './model/fading.js';
export { Flash } from './model/Flash.js';
export { Fleeting } from './model/Fleeting.js';
export { GameElement } from './model/GameElement.js';
export { GameFault } from './model/GameFault.js';
export { approach, centre, clamp, contains, distance, hypot, intersects, lerp, sweep } from './model/geometry.js';
export type { Box, Point } from './model/geometry.js';
export type { Command, Input } from './model/Input.js';
export type { Colour, Painter, ShapeStyle, SpriteStyle, TextStyle } from './model/Painter.js';
export { Random } from './model/Random.js';
export { StateMachine } from './model/StateMachine.js';
export { Countdown, Timer } from './model/timers.js';
export { tween, type Ease } from './model/tween.js';
export type { GameEvent, Vocabulary } from './model/Vocabulary.js';
export { World, type Clock } from './model/World.js';

export { ElementManager } from './manager/ElementManager.js';
export { factory, GameLoad, type Factory } from './manager/GameLoad.js';

export { Bot } from './control/Bot.js';
export { botFor } from './control/bots.js';
export { defineGame, type Game, type GameDefinition } from './control/defineGame.js';
export { inject, injectable } from './control/injection.js';
export { restore } from './control/restore.js';
export { Session, type SessionInputs, type Snapshot } from './control/Session.js';
export type { Outcome } from './control/SessionWorld.js';
export { Stage, type Metrics } from './control/Stage.js';
