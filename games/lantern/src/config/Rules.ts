import { cameraSettings, chance, colour, configFile, count, curve, factor, hitShape, pixels } from 'tickwork';
import { seconds, speed, weight, z } from 'tickwork';

/** The numbers of a hero that upgrades can change. */
export const heroStats = z.object({
  health: count().min(1).describe('Half hearts'),
  speed: speed(),
  light: pixels().describe('How far a full lantern shines'),
  magnet: pixels().describe('How far off things are drawn in'),
  mend: count().describe('Half hearts regained after each fight'),
  dashReload: seconds(),
  rerolls: count().describe('Offers that can be redrawn in a run'),
  greed: factor().describe('What a coin is worth'),
  learning: factor().max(10).describe('What experience is worth'),
  block: chance().default(0).describe('The chance to take no harm from a blow'),
  leech: chance().default(0).describe('The chance that a kill heals half a heart'),
  glare: count().default(0).describe('Damage a second to enemies close to the lantern'),
  flare: count().default(0).describe('Damage of the blast at the end of a dash'),
  revives: count().default(0).describe('Falls that the hero gets up from'),
});

export class Rules extends configFile('rules', {
  hero: heroStats,
  body: hitShape().describe("A hero's hit shape"),
  dash: z.object({ speed: speed(), seconds: seconds(), flareRadius: pixels() }),
  shieldTime: seconds().describe('How long a hero is safe after a blow'),
  rescue: z.object({ reach: pixels(), seconds: seconds().min(0.1) }).describe('Standing by a fallen hero revives them'),
  idleFire: chance().describe('The rate of fire when the player leaves the aiming to the lantern'),
  weaponSlots: count().min(1),
  oil: z.object({
    lasts: seconds().min(1).describe('How much fighting a full lantern lasts for'),
    refill: chance().describe('What a jar or a brazier gives'),
    dimmest: chance().describe('The reach of an empty lantern'),
    darkDamage: chance().describe('The damage that an enemy takes outside all light'),
    brazierLight: pixels(),
    glareReach: chance().describe('The part of the light in which glare hurts'),
  }),
  effects: z.object({
    critDamage: factor(),
    burnTime: seconds(),
    chillTime: seconds(),
    chainRange: pixels(),
    chainJumps: count().max(20),
    chainDamage: factor(),
    blastRadius: pixels(),
    blastDamage: factor(),
  }),
  xpToLevel: curve(count().min(1)).describe('Experience for the next level, by the present one'),
  dangerPerMinute: factor().describe("What each minute of a run adds to a room's depth"),
  crowd: curve(factor()).describe('Scales every wave, by danger'),
  mostEnemies: count().max(1000).describe('While so many are alive, only a few champions can still come'),
  perExtraHero: z.object({ crowd: factor(), health: factor() }).describe('What each hero after the first adds'),
  potDrops: z.object({ coin: weight(), oil: weight(), heart: weight() }),
  coins: z.object({ chest: count(), gold: count(), win: count() }),
  darkness: z.object({ fighting: colour(), safe: colour() }).describe('The light that is left where none falls'),
  camera: cameraSettings(),
}) {}
