# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  hero:
    lives: 6
