import { acceleration, cameraSettings, configFile, factor, pixels, ref, seconds, speed, z } from 'tickwork';
import { health, points, size } from './fields.js';

const camera = cameraSettings().extend({
  deadZoneWidth: pixels().max(300).describe('Width of the middle of the view, in which the heroes move freely'),
  deadZoneHeight: pixels().max(200).describe('Height of that zone'),
  lag: seconds().max(0.5).describe('How far the view trails behind; 0 keeps up exactly'),
  zoom: factor().min(1).max(1.5).describe('How much the world is enlarged'),
  lookAhead: pixels().max(200).describe('How far to the right of the heroes the view is centred'),
  lookUp: pixels().max(120).describe('How far above their feet it is centred'),
  panSpeed: speed().min(100).max(3000).describe("Speed of the pan into a boss's arena"),
});

/** `config/rules.yaml`: whatever is neither a hero nor a kind of enemy. */
export class Rules extends configFile('rules', {
  camera,
  gravity: acceleration().min(200).max(10_000).describe('Gravity for soldiers, hostages and gifts'),
  wakeDistance: pixels().min(96).max(800).describe('How far outside the view things appear and act'),
  arenaEntry: pixels().min(32).max(300).describe("How far into a boss's arena the heroes go before it closes"),
  victoryTime: seconds().max(10).describe("Time from the boss's end to the level's"),
  hurryTime: seconds().max(900).describe('With this much time left, the clock turns red'),
  timeBonus: points('each second left at the end'),
  hostage: z.object({
    ...size(64),
    score: points('freeing one'),
    thanksTime: seconds().max(5).describe('Time from being freed to running off'),
    runSpeed: speed().min(30).max(600).describe('Speed of the escape'),
  }),
  gift: z.object({ ...size(64), toss: speed().max(1000).describe('Upward speed at which a gift pops out') }),
  crate: z.object({ ...size(64), health: health(50) }),
  barrel: z.object({ ...size(64), health: health(50), shot: ref('shots').describe('The blast, which spares heroes') }),
  lift: z.object(size(256)),
}) {}
