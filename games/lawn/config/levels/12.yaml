# yaml-language-server: $schema=../schemas/level.schema.json
title: The Whole Street
hint: Everyone is coming. Good luck!
tier: 6
sun: 200
deck: [SunFlower, Peashooter, SnowPea, MelonPult, WallNut, PotatoMine, Squash, CherryBomb]
waves:
  - { at: 16, zombies: { Zombie: 1 } }
  - { at: 30, over: 4, zombies: { Zombie: 2 } }
  - { at: 44, over: 4, zombies: { ConeheadZombie: 1, NewspaperZombie: 1 } }
  - { at: 60, over: 6, zombies: { ConeheadZombie: 2, PoleVaultingZombie: 1, Zombie: 1 } }
  - { at: 82, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 3, BucketheadZombie: 2 } }
  - { at: 108, over: 11, zombies: { BucketheadZombie: 3, ConeheadZombie: 3, PoleVaultingZombie: 3 } }
  - { at: 132, over: 12, zombies: { NewspaperZombie: 4, ConeheadZombie: 4, BucketheadZombie: 2, DancingZombie: 1 } }
  - at: 156
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, BucketheadZombie: 5, ConeheadZombie: 4, PoleVaultingZombie: 3 }
  - { at: 184, over: 12, zombies: { BucketheadZombie: 5, NewspaperZombie: 4, ConeheadZombie: 4, DancingZombie: 2 } }
  - at: 214
    over: 12
    big: true
    zombies:
      { FlagZombie: 1, Zombie: 10, ConeheadZombie: 8, BucketheadZombie: 8, PoleVaultingZombie: 4, DancingZombie: 3 }
