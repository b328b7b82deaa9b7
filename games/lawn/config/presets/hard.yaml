# yaml-language-server: $schema=../schemas/preset.schema.json
# Tougher, quicker zombies and less sun.
balance:
  zombieHealth: 1.15
  zombieSpeed: 1.1
  sun: { every: 8, lasts: 7 }
