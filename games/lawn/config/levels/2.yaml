# yaml-language-server: $schema=../schemas/level.schema.json
title: Ice Cream Social
hint: A cone takes ten more peas. Frost slows whoever wears one.
tier: 2
sun: 100
deck: [SunFlower, Peashooter, SnowPea, WallNut, PotatoMine, Squash, CherryBomb]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 36, zombies: { Zombie: 1 } }
  - { at: 50, zombies: { ConeheadZombie: 1 } }
  - { at: 64, over: 5, zombies: { Zombie: 2, ConeheadZombie: 1 } }
  - { at: 84, over: 8, big: true, zombies: { FlagZombie: 1, Zombie: 3, ConeheadZombie: 2 } }
  - { at: 108, over: 6, zombies: { Zombie: 2, ConeheadZombie: 2 } }
  - { at: 130, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 4 } }
