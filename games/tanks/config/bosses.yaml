# yaml-language-server: $schema=./schemas/bosses.schema.json
# A boss aims at any angle and crushes the walls in its way. Its phases divide its health into equal parts.

# Twin guns, then a fan.
warden:
  hull: warden/hull
  turret: warden/turret
  title: The Warden
  size: 56
  health: 500
  score: 2000
  drops: 1
  phases:
    - speed: 40
      sight: 420
      aimTime: 0.6
      reload: 1.8
      damage: 20
      shellSpeed: 220
      shells: 2
      spread: 10
      roam: 1
      hunt: 4
      siege: 0.1
    - speed: 60
      sight: 460
      aimTime: 0.5
      reload: 1.6
      damage: 20
      shellSpeed: 240
      shells: 5
      spread: 16
      hunt: 4
      siege: 0.5

# Three heads, then rings, then a charge.
hydra:
  hull: hydra/hull
  turret: hydra/turret
  title: The Hydra
  size: 56
  health: 660
  score: 4000
  drops: 1
  phases:
    - speed: 50
      sight: 460
      aimTime: 0.5
      reload: 1.5
      damage: 20
      shellSpeed: 240
      shells: 3
      spread: 18
      roam: 2
      hunt: 3
      siege: 0.1
    - speed: 40
      sight: 460
      aimTime: 0.5
      reload: 1.4
      damage: 20
      shellSpeed: 190
      shells: 12
      spread: 30
      roam: 2
      hunt: 3
      siege: 0.1
    - speed: 85
      sight: 460
      aimTime: 0.3
      reload: 1
      damage: 20
      shellSpeed: 300
      shells: 3
      spread: 12
      hunt: 4
      siege: 1

# A siege gun, then broadsides, then everything at once.
colossus:
  hull: colossus/hull
  turret: colossus/turret
  title: The Colossus
  size: 58
  health: 900
  score: 8000
  phases:
    - speed: 35
      sight: 600
      aimTime: 0.7
      reload: 1.5
      damage: 45
      shellSpeed: 420
      power: 4
      roam: 1
      hunt: 4
      siege: 0.1
    - speed: 45
      sight: 500
      aimTime: 0.5
      reload: 1.5
      damage: 20
      shellSpeed: 250
      shells: 7
      spread: 13
      roam: 1
      hunt: 4
      siege: 0.5
    - speed: 55
      sight: 500
      aimTime: 0.4
      reload: 1.3
      damage: 20
      shellSpeed: 220
      shells: 18
      spread: 20
      hunt: 3
      siege: 1
