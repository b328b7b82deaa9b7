# yaml-language-server: $schema=../schemas/level.schema.json
title: Lights Out
hint: No sun falls at night, but mushrooms are cheap and wide awake.
yard: night
tier: 4
sun: 75
deck: [SunShroom, PuffShroom, ScaredyShroom, RepeaterPea, HypnoShroom, WallNut, PotatoMine, Squash]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 34, zombies: { Zombie: 1 } }
  - { at: 48, over: 4, zombies: { Zombie: 1, ConeheadZombie: 1 } }
  - { at: 64, over: 5, zombies: { Zombie: 2, NewspaperZombie: 1 } }
  - { at: 84, over: 9, big: true, zombies: { FlagZombie: 1, Zombie: 3, ConeheadZombie: 2, NewspaperZombie: 1 } }
  - { at: 110, over: 7, zombies: { Zombie: 2, BucketheadZombie: 1, NewspaperZombie: 2 } }
  - { at: 130, over: 7, zombies: { ConeheadZombie: 2, PoleVaultingZombie: 2, Zombie: 1 } }
  - at: 152
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 4, NewspaperZombie: 3, BucketheadZombie: 2 }
