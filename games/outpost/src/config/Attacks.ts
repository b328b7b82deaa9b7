import { count, degrees, kindsFile, pixels, position, ref, seconds, z, type Kind } from 'tickwork';

const attack = z.object({
  shot: ref('shots').describe('What is fired'),
  aim: z.enum(['ahead', 'direct', 'lob']).describe('Straight ahead, straight at the hero, or in an arc onto the hero'),
  tilt: degrees().min(0).max(180).default(90).describe('How far from level a direct shot may go; past 90, backwards'),
  spread: degrees().min(0).max(90).default(0).describe('How far a shot may stray, either way'),
  windUp: seconds().max(5).describe('The warning before the first shot'),
  count: count().min(1).max(20).default(1).describe('Shots in one volley'),
  every: seconds().min(0.03).max(5).default(0.2).describe('The pause after each shot'),
  forward: position().min(-200).max(200).describe("How far ahead of the attacker's middle the muzzle is"),
  height: pixels().max(300).describe("How far above the attacker's underside the muzzle is"),
});
export type AttackSpec = Kind<typeof attack>;

/** `config/attacks.yaml`: the volleys that soldiers, bombers and bosses fire. */
export class Attacks extends kindsFile('attacks', attack) {}
