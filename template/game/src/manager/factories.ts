import { factory } from 'tickwork';
import { Balance } from '../config/Balance.js';
import { Hero } from '../model/Hero.js';
import { Rock } from '../model/Rock.js';
import { Layer } from './Layer.js';

/** What a level file may place, by the name that it gives as `class`. */
export const factories = {
  hero: factory({ layer: Layer.PLAY, make: ({ x, y }, load) => new Hero(load.get(Balance), x, y) }),
  rock: factory({ layer: Layer.MAPS, make: ({ x, y }) => new Rock(x, y, 56, 40) }),
};
