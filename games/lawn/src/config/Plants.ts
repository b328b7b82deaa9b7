import { kindsFile, seconds, spriteName, z, type Kind } from 'tickwork';
import { behaviours } from './behaviours.js';
import { health, sunAmount, tier, tint } from './shared.js';

const plant = z.object({
  title: z.string().max(40).optional().describe('The name that players see; its key unless given'),
  about: z.string().max(200).default('').describe('A line for the screen where cards are chosen'),
  tier: tier().default(1).describe('It can be chosen in levels of this tier and above'),
  cost: sunAmount().max(1000).default(100).describe('Its price in sun'),
  cooldown: seconds().max(300).default(7.5).describe('Time until its card can be used again'),
  health: health().default(5).describe('How many bites it takes'),
  picture: spriteName().default('plant/sprout').describe('Any sheet in plant/ suits any behaviour'),
  tint,
  ...behaviours,
});

export type PlantSpec = Kind<typeof plant>;

/** `config/plants.yaml`: every kind of plant. */
export class Plants extends kindsFile('plants', plant) {}

export function titleOf(spec: { readonly name: string; readonly title?: string }): string {
  return spec.title ?? spec.name;
}
