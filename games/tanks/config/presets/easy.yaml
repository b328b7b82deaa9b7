# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  player: { lives: 5 }
  base: { health: 400 }
  enemies: { damage: 0.7, reload: 1.3 }
