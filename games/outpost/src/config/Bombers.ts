import { kindsFile, pixels, ref, speed, z, type Kind } from 'tickwork';
import { health, points, size } from './fields.js';

const bomber = z.object({
  ...size(200),
  health: health(200),
  score: points('shooting it down'),
  speed: speed().min(30).max(800).describe('Speed of its pass, from right to left'),
  attack: ref('attacks').describe('Its bombing run'),
  range: pixels().max(800).describe('How far ahead of a hero the run begins'),
  gift: ref('gifts').describe('What falls from it when it is shot down'),
});
export type BomberSpec = Kind<typeof bomber>;

/** `config/bombers.yaml` */
export class Bombers extends kindsFile('bombers', bomber) {}
