import { configFile, count, factor, pixels, ref, seconds, speed, z, type Spec } from 'tickwork';
import { BLOCK, FIELD, MOST_GUNS } from './field.js';
import { gun } from './gun.js';
import { waves } from './waves.js';

const place = z.object({
  x: pixels()
    .max(FIELD.w - BLOCK)
    .describe('Its left edge'),
  y: pixels()
    .max(FIELD.h - BLOCK)
    .describe('Its top edge'),
});

const player = z.object({
  size: pixels().min(20).max(38).describe('The width and height of the tank'),
  speed: speed().min(10).max(600).describe('How fast it drives'),
  health: count().min(1).max(1000).describe('Damage that destroys it'),
  lives: count().min(1).max(9).describe('Tanks that each player has for a stage'),
  respawnTime: seconds().max(10).describe('The wait for the next tank'),
  respawnShield: seconds().max(30).describe('How long a new tank is shielded'),
  graceTime: seconds().max(5).describe('How long after a hit no other can hurt, so that one volley counts once'),
  revealTime: seconds().max(30).describe('How long a shot gives away a tank that hides in grass'),
  guns: z
    .array(gun)
    .min(1)
    .max(MOST_GUNS)
    .describe('The first gun, then each upgrade. Losing a tank costs one upgrade'),
  superShot: gun.describe('The shot that fires all round'),
});

const enemies = z.object({
  health: factor().min(0.1).max(10).default(1).describe('Multiplies the health of every enemy and boss'),
  damage: factor().min(0.1).max(10).default(1).describe('Multiplies the damage of their shells'),
  reload: factor().min(0.5).max(5).default(1).describe('Multiplies the time between their shots'),
  planTime: seconds().min(0.5).max(30).describe('How long one keeps to wandering, hunting or besieging'),
  lookTime: seconds().min(0.02).max(2).describe('Time between its looks for a target'),
  dodgeTime: seconds().min(0.1).max(5).describe('How long it drives aside when its way is blocked'),
  wallCost: count().max(50).describe('Tiles of detour that it will drive to save one shot at a wall'),
});

/** The rules that hold on every stage. */
export class Balance extends configFile('balance', {
  driving: z.object({
    ways: z.literal([4, 8]).describe('The directions in which tanks drive and aim'),
    slip: pixels().max(19).describe('How far a tank shifts by itself to enter a gap that it nearly fits'),
    releaseTime: seconds().max(0.5).describe('Two keys let go within this time leave the barrel on their diagonal'),
    turnTime: seconds().min(0.01).max(1).describe('How long a hull takes to swing round. It changes only the look'),
  }),
  shells: z.object({
    size: pixels().min(2).max(18).describe('The width and height of a shell'),
    blast: pixels().min(2).max(60).describe('The width of wall that a shell damages'),
  }),
  player,
  base: z.object({
    health: count().min(1).max(10_000).describe('Damage that destroys the base and loses the stage'),
    wall: ref('tiles').describe('What stands round the base when a fortification ends'),
    fortifiedWall: ref('tiles').describe('What stands round it while it is fortified'),
  }),
  enemies,
  waves: z.object({
    pause: seconds().max(30).describe('The quiet before each wave'),
    gap: seconds().min(0.1).max(30).describe('The least time between two arrivals'),
    warning: seconds().max(10).describe('How long an arrival is marked before the enemy is there'),
    extraForPartner: count().max(10).describe('More enemies at once when two play'),
  }),
  defaults: z
    .object({
      base: place,
      players: z.array(place).length(2),
      entries: z.array(place).min(1).max(10),
      waves,
    })
    .describe('What a stage gets when its file does not say, as with a course map'),
}) {}

export type PlayerSpec = Spec<typeof player>;
