# yaml-language-server: $schema=../schemas/level.schema.json
title: Midnight Ballet
hint: The Prima Ballerina never dances alone. Stop her first.
yard: night
tier: 5
sun: 100
deck: [SunShroom, PuffShroom, ScaredyShroom, RepeaterPea, IceShroom, HypnoShroom, Squash, CherryBomb]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 34, zombies: { ConeheadZombie: 1 } }
  - { at: 48, over: 5, zombies: { Zombie: 3 } }
  - { at: 64, over: 6, zombies: { ConeheadZombie: 3, NewspaperZombie: 1 } }
  - { at: 86, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 3, DancingZombie: 2 } }
  - { at: 112, over: 11, zombies: { BucketheadZombie: 3, NewspaperZombie: 3, Zombie: 3 } }
  - { at: 134, over: 10, zombies: { DancingZombie: 2, ConeheadZombie: 3, PoleVaultingZombie: 3 } }
  - at: 160
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 8, ConeheadZombie: 6, DancingZombie: 3, BucketheadZombie: 5 }
