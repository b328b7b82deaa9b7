import { count, levelFile, pixels, position, ref, seconds, tiledMap, z } from 'tickwork';

const point = z.object({ x: position(), y: position() });

/** The classes that an object may have in Tiled, each with its custom properties. A point marks a thing's feet. */
export const objects = {
  Start: { properties: {} },
  Checkpoint: { properties: {} },
  Barrel: { properties: {} },
  Crate: { properties: { gift: ref('gifts').describe('What is inside') } },
  Gift: { properties: { kind: ref('gifts').describe('Which gift') } },
  Hostage: { properties: { gift: ref('gifts').describe('The reward for freeing them') } },
  Bomber: { properties: { kind: ref('bombers').describe('Which bomber; it flies in at the height of this point') } },
  Boss: { properties: { kind: ref('bosses').describe('Which boss; this rectangle is its arena') } },
  Soldier: {
    properties: {
      kind: ref('soldiers').describe('Which soldier'),
      patrol: pixels().max(1000).default(64).describe('How far it walks to either side'),
    },
  },
  Ambush: {
    properties: {
      kind: ref('soldiers').describe('Who runs in once a hero passes this point'),
      count: count().min(1).max(20).describe('How many'),
      every: seconds().min(0.1).max(10).default(0.7).describe('Time between two of them'),
      side: z.enum(['ahead', 'behind']).default('ahead').describe('Which edge of the screen they come from'),
    },
  },
  Lift: {
    properties: {
      points: z.array(point).length(2).describe('A polyline: the two ends of its track'),
      trip: seconds().min(0.5).max(30).describe('Time from one end to the other'),
    },
  },
};

/** `config/levels/NAME.tmx`: a Tiled map. The settings beside `map` are the map's custom properties. */
export class Level extends levelFile(
  {
    map: tiledMap(objects),
    timeLimit: seconds().min(10).max(900).default(300).describe('The level is lost when this runs out'),
    music: z.enum(['theme', 'canyon', 'citadel']).default('theme').describe('Played until the boss appears'),
  },
  ({ map }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['map'], message });
    const placed = (name: string): typeof map.placements => map.placements.filter((object) => object.class === name);
    if (!map.layers.some(({ type, name }) => type === 'tiles' && name === 'ground'))
      refuse('it needs a tile layer named "ground"');
    if (placed('Start').length !== 1) refuse('it needs exactly one object of the class Start');
    if (placed('Boss').length !== 1 || !placed('Boss')[0].w) refuse('it needs exactly one rectangle of the class Boss');
  },
) {}
