# yaml-language-server: $schema=../schemas/preset.schema.json
balance:
  enemy:
    speed: 300
    atStart: 3
  heartsToWin: 26
