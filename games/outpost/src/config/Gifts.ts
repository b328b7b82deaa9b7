import { count, kindsFile, ref, spriteName, z, type Kind } from 'tickwork';
import { points } from './fields.js';

const gift = z.object({
  sprite: spriteName().describe('Its picture'),
  label: z.string().max(30).default('').describe('Shown when it is taken'),
  weapon: ref('weapons').optional().describe('The weapon inside'),
  grenades: count().max(99).default(0).describe('Grenades inside'),
  hearts: count().max(8).default(0).describe('Hearts that it restores'),
  score: points('taking it'),
});
export type GiftSpec = Kind<typeof gift>;

/** `config/gifts.yaml`: what hostages, crates and wrecks leave behind. */
export class Gifts extends kindsFile('gifts', gift) {}
