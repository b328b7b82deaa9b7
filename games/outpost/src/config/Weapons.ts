import { count, degrees, kindsFile, pixels, ref, seconds, spriteName, z, type Kind } from 'tickwork';

const weapon = z.object({
  sprite: spriteName().describe('Its picture, with the pivot at the shoulder'),
  length: pixels().max(64).describe('From the shoulder to the muzzle flash'),
  shot: ref('shots').describe('What it fires'),
  reload: seconds().min(0.03).max(3).describe('Time between two shots'),
  spread: degrees().min(0).max(45).default(0).describe('How far a shot may stray, either way'),
  ammo: count().min(1).max(999).default(1).describe('Rounds in one gift'),
});
export type WeaponSpec = Kind<typeof weapon>;

/** `config/weapons.yaml`: the heroes' guns. */
export class Weapons extends kindsFile('weapons', weapon) {}
