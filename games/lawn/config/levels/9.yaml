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
  - { at: 64, over: 7, zombies: { ConeheadZombie: 3, NewspaperZombie: 2 } }
  - { at: 86, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 5, ConeheadZombie: 3, DancingZombie: 2 } }
  - { at: 112, over: 12, zombies: { BucketheadZombie: 4, NewspaperZombie: 4, Zombie: 3 } }
  - { at: 134, over: 12, zombies: { DancingZombie: 2, ConeheadZombie: 4, PoleVaultingZombie: 4 } }
  - at: 160
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 9, ConeheadZombie: 8, DancingZombie: 4, BucketheadZombie: 5 }
