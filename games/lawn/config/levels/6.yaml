# yaml-language-server: $schema=../schemas/level.schema.json
title: Lights Out
hint: No sun falls at night, but mushrooms are cheap and wide awake.
yard: night
tier: 4
sun: 75
deck: [SunShroom, PuffShroom, ScaredyShroom, RepeaterPea, HypnoShroom, WallNut, PotatoMine, Squash]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 32, zombies: { ConeheadZombie: 1 } }
  - { at: 44, over: 5, zombies: { Zombie: 2, NewspaperZombie: 1 } }
  - { at: 58, over: 6, zombies: { ConeheadZombie: 3, PoleVaultingZombie: 1 } }
  - { at: 76, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 4, BucketheadZombie: 1 } }
  - { at: 102, over: 6, zombies: { BucketheadZombie: 2, NewspaperZombie: 2 } }
  - { at: 124, over: 8, zombies: { ConeheadZombie: 3, PoleVaultingZombie: 2, Zombie: 1 } }
  - at: 165
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 5, ConeheadZombie: 4, NewspaperZombie: 2, BucketheadZombie: 3 }
