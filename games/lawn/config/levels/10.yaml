# yaml-language-server: $schema=../schemas/level.schema.json
title: League Night
hint: Save the Bomb Nuts for a crowd.
yard: bowling
columns: 3
belt:
  every: 2.6
  cards:
    WallNutBowling: 6
    RedWallNutBowling: 1
waves:
  - { at: 3, over: 5, zombies: { Zombie: 2, ConeheadZombie: 1 } }
  - { at: 14, over: 8, zombies: { Zombie: 3, ConeheadZombie: 2, NewspaperZombie: 1 } }
  - { at: 28, over: 8, zombies: { BucketheadZombie: 2, ConeheadZombie: 2, PoleVaultingZombie: 2 } }
  - { at: 46, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 4, DancingZombie: 1 } }
  - { at: 66, over: 10, zombies: { PoleVaultingZombie: 3, NewspaperZombie: 3, BucketheadZombie: 2 } }
  - { at: 84, over: 12, zombies: { Zombie: 4, BucketheadZombie: 3, ConeheadZombie: 3 } }
  - at: 106
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 5, BucketheadZombie: 3, DancingZombie: 2 }
