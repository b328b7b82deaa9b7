import { count, degrees, seconds, speed, z, type Spec } from 'tickwork';

/** The settings of any gun, a player's or an enemy's. */
export const gun = z.object({
  reload: seconds().min(0.1).max(60).describe('Time between shots'),
  damage: count().min(1).max(1000).describe('Health that a shell takes from a tank or the base'),
  shellSpeed: speed().min(100).max(5000).describe('How fast its shells fly'),
  power: count().min(1).max(20).default(1).describe('How many hits a shell counts as against a wall'),
  shells: count().min(1).max(24).default(1).describe('Shells in one shot'),
  spread: degrees().min(0).max(180).default(0).describe('The angle between neighbouring shells of a shot'),
});

export type GunSpec = Spec<typeof gun>;
