# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  enemy:
    speed: 270
    atStart: 3
  heartsToWin: 20
