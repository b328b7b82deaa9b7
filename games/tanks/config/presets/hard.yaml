# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  player: { lives: 2 }
  base: { health: 120 }
  enemies: { health: 1.25, damage: 1.25, reload: 0.8 }
