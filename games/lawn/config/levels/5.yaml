# yaml-language-server: $schema=../schemas/level.schema.json
title: Nut Bowling
hint: Roll nuts from behind the line. They glance off into the next row.
yard: bowling
columns: 3
belt:
  every: 3
  cards:
    WallNutBowling: 6
    RedWallNutBowling: 1
waves:
  - { at: 3, over: 4, zombies: { Zombie: 2 } }
  - { at: 14, over: 6, zombies: { Zombie: 3, ConeheadZombie: 1 } }
  - { at: 28, over: 7, zombies: { Zombie: 2, ConeheadZombie: 2, NewspaperZombie: 1 } }
  - { at: 44, over: 10, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 3 } }
  - { at: 64, over: 8, zombies: { PoleVaultingZombie: 2, NewspaperZombie: 2, ConeheadZombie: 2 } }
  - { at: 80, over: 9, zombies: { Zombie: 3, BucketheadZombie: 2, ConeheadZombie: 2 } }
  - at: 100
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 4, NewspaperZombie: 3, BucketheadZombie: 2 }
