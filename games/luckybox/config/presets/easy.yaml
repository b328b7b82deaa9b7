# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  enemy:
    speed: 130
