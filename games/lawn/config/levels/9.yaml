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
  - { at: 48, over: 4, zombies: { Zombie: 2 } }
  - { at: 64, over: 5, zombies: { ConeheadZombie: 2, NewspaperZombie: 1 } }
  - { at: 86, over: 9, big: true, zombies: { FlagZombie: 1, Zombie: 3, ConeheadZombie: 2, DancingZombie: 1 } }
  - { at: 112, over: 8, zombies: { BucketheadZombie: 2, NewspaperZombie: 2, Zombie: 2 } }
  - { at: 134, over: 7, zombies: { DancingZombie: 1, ConeheadZombie: 2, PoleVaultingZombie: 2 } }
  - at: 160
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 5, ConeheadZombie: 4, DancingZombie: 2, BucketheadZombie: 3 }
