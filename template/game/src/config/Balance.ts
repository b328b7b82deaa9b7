import { colour, configFile, count, kinds, seconds, speed, weight, z, type Kind } from 'tickwork';

const slime = z.object({
  health: count().min(1).max(100).describe('Damage that it takes to pop'),
  speed: speed().max(1000).describe('How fast it crawls'),
  points: count().max(1000).describe('Score for popping it'),
  weight: weight().positive().describe('How often it comes, against the other kinds'),
  colour: colour().describe('Its colour'),
});
export type SlimeSpec = Kind<typeof slime>;

/** `config/balance.yaml`. The class is both the token to inject and the type of what is injected. */
export class Balance extends configFile('balance', {
  hero: z.object({
    speed: speed().max(2000).describe('How fast the hero walks'),
    reload: seconds().max(5).describe('Time between shots'),
    lives: count().min(1).max(20).describe('Slimes that must get past to end the game'),
  }),
  shot: z.object({
    speed: speed().min(10).max(20_000).describe('How fast a shot flies'),
    damage: count().max(100).describe('Health that a shot takes'),
  }),
  slimes: kinds(slime),
}) {}
