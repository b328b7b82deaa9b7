# yaml-language-server: $schema=./schemas/balance.schema.json
# Distances are in pixels, speeds in pixels a second, times in seconds.
hero:
  speed: 260
  reload: 0.3
  lives: 3

shot:
  speed: 620
  damage: 1

slimes:
  green: { health: 1, speed: 70, points: 10, weight: 3, colour: '#8fe35a' }
  red: { health: 3, speed: 95, points: 50, weight: 1, colour: '#ff7a6b' }
