# yaml-language-server: $schema=../schemas/preset.schema.json
# Frailer, slower zombies and more sun.
balance:
  zombieHealth: 0.8
  zombieSpeed: 0.85
  sun: { every: 5.5, lasts: 14 }
