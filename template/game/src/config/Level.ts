import { count, levelFile, placement, seconds, z } from 'tickwork';
import { factories } from '../manager/factories.js';

/** A file in `config/levels/`. */
export class Level extends levelFile({
  slimes: count().max(1000).describe('How many slimes come'),
  spawnEvery: seconds().min(0.05).max(60).describe('Time between slimes'),
  things: z.array(placement(factories)).describe('What stands in the meadow at the start'),
}) {}
