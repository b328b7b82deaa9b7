# yaml-language-server: $schema=./schemas/rules.schema.json
hero:
  health: 10
  speed: 175
  light: 250
  magnet: 75
  mend: 1
  dashReload: 1.3
  rerolls: 1
  greed: 1
  learning: 1
body: { type: circle, radius: 10 }
dash: { speed: 560, seconds: 0.18, flareRadius: 95 }
shieldTime: 1
rescue: { reach: 50, seconds: 2 }
idleFire: 55%
weaponSlots: 3
oil: { lasts: 75, refill: 35%, dimmest: 50%, darkDamage: 50%, brazierLight: 190, glareReach: 36% }
effects:
  critDamage: 2.5
  burnTime: 2.5
  chillTime: 1.5
  chainRange: 130
  chainJumps: 3
  chainDamage: 60%
  blastRadius: 55
  blastDamage: 70%
xpToLevel: = 3 + 8 * x + 0.75 * x ^ 2
dangerPerMinute: 0.15
crowd: { 0: 1.35, 2: 2.2, 4: 3, 7: 4 }
mostEnemies: 320
perExtraHero: { crowd: 30%, health: 45% }
potDrops: { coin: 5, oil: 3, heart: 1 }
coins: { chest: 5, gold: 25, win: 60 }
darkness: { fighting: '#1b1a33', safe: '#3c4068' }
camera: { deadZoneWidth: 20, deadZoneHeight: 20, lag: 0.12 }
