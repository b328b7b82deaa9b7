export { Camera, type CameraSettings } from './Camera.js';
export {
  DIRECTIONS,
  STRAIGHT_DIRECTIONS,
  actionsFor,
  angleOf,
  directionOf,
  heldDirection,
  stepOf,
  turn,
  type Direction,
  type Steering,
  type StraightDirection,
} from './directions.js';
export type { Movable, Obstacle } from './faces.js';
export { groundBelow, type Surroundings } from './footing.js';
export { DistanceField, findPath, followPath, type PathStep } from './paths.js';
export { Platformer, type PlatformIntent, type PlatformSettings } from './Platformer.js';
export type { PathOptions } from './search.js';
export { cameraSettings, platformSettings, tileShape } from './settings.js';
export { lineOfSight, sweepTiles, type TileHit } from './sight.js';
export { slide, type Slid, type SlideOptions } from './slide.js';
export { TileGrid, findInText, type Cell, type GridShape } from './TileGrid.js';
export { isSolid, type Slope, type TileKind, type TileTest } from './TileKind.js';
