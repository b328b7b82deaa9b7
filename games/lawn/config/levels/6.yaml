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
  - { at: 44, over: 7, zombies: { Zombie: 3, NewspaperZombie: 2 } }
  - { at: 58, over: 6, zombies: { ConeheadZombie: 3, PoleVaultingZombie: 1 } }
  - { at: 76, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 7, ConeheadZombie: 5, BucketheadZombie: 2 } }
  - { at: 102, over: 9, zombies: { BucketheadZombie: 4, NewspaperZombie: 3 } }
  - { at: 124, over: 12, zombies: { ConeheadZombie: 4, PoleVaultingZombie: 4, Zombie: 2 } }
  - at: 165
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 8, ConeheadZombie: 6, NewspaperZombie: 4, BucketheadZombie: 4 }
