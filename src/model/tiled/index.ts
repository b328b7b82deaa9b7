export type { TiledMap } from '../../config/tiled/MapData.js';
export { tiledMap } from '../../config/tiled/tiledMap.js';
export { MapLayers } from './MapLayers.js';
export { tileGridOf } from './tileGridOf.js';
