import { configFile, count, pixels, seconds, speed, z } from 'tickwork';

const size = {
  width: pixels().min(4).max(200).describe('How wide it is for collisions'),
  height: pixels().min(4).max(200).describe('How tall it is for collisions'),
};

/** `config/balance.yaml`. The class is both the token to inject and the type of what is injected. */
export class Balance extends configFile('balance', {
  box: z.object({ ...size, speed: speed().max(2000).describe('How fast keys or a gamepad move the box') }),
  heart: z.object({ ...size, points: count().max(1000).describe('Score for each heart') }),
  enemy: z.object({
    ...size,
    speed: speed().max(20_000).describe('How fast enemies patrol'),
    atStart: count().max(1000).describe('Enemies at the start'),
    perHeart: count().max(20).describe('Enemies that each heart adds'),
    wakeTime: seconds().max(10).describe('How long a new enemy stands still and is harmless'),
  }),
  safeDistance: pixels().max(250).describe('Nothing appears this near the box'),
  heartsToWin: count().min(1).max(1000).describe('With this many hearts, the game counts as won when it ends'),
}) {}
