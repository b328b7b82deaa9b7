# yaml-language-server: $schema=./schemas/balance.schema.json
# Rules for every stage. Times are in seconds, sizes in pixels, speeds in pixels a second.
driving:
  ways: 8 # or 4, as in the arcade
  slip: 14
  releaseTime: 0.08
  turnTime: 0.16

shells:
  size: 8
  blast: 22

player:
  size: 34
  speed: 125
  health: 100
  lives: 3
  respawnTime: 1.5
  respawnShield: 3
  graceTime: 0.3
  revealTime: 1.5
  guns:
    - { reload: 0.45, damage: 20, shellSpeed: 380 }
    - { reload: 0.36, damage: 20, shellSpeed: 480 }
    - { reload: 0.3, damage: 25, shellSpeed: 540 }
    - { reload: 0.3, damage: 40, shellSpeed: 600, power: 2 }
  superShot: { reload: 10, damage: 60, shellSpeed: 460, power: 2, shells: 8, spread: 45 }

base:
  health: 200
  wall: brick
  fortifiedWall: iron

# These hold for all kinds. Each kind's own numbers are in enemies.yaml and bosses.yaml.
enemies:
  health: 1
  damage: 1
  reload: 1
  planTime: 4
  lookTime: 0.15
  dodgeTime: 0.6
  wallCost: 3

waves:
  pause: 2
  gap: 1.2
  warning: 1
  extraForPartner: 2

# For a stage that marks no places or lists no waves, such as a course map.
defaults:
  base: { x: 360, y: 525 }
  players:
    - { x: 422, y: 522 }
    - { x: 497, y: 497 }
  entries:
    - { x: 0, y: 0 }
    - { x: 380, y: 0 }
    - { x: 760, y: 0 }
  waves:
    - { enemies: { grunt: 4, scout: 1 }, atOnce: 3 }
    - { enemies: { grunt: 2, scout: 2, sniper: 1, sapper: 1 }, atOnce: 4 }
    - { enemies: { grunt: 2, scout: 2, sniper: 1, heavy: 2 }, atOnce: 4 }
