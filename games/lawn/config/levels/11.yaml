# yaml-language-server: $schema=../schemas/level.schema.json
title: Melon Season
hint: Melons splash. Four Melon Flingers merge into a Glacier Melon.
tier: 6
sun: 200
deck: [SunFlower, Peashooter, MelonPult, WinterMelon, WallNut, PotatoMine, Squash, CherryBomb]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 32, zombies: { ConeheadZombie: 1 } }
  - { at: 46, over: 5, zombies: { Zombie: 2, NewspaperZombie: 1 } }
  - { at: 62, over: 5, zombies: { ConeheadZombie: 2, PoleVaultingZombie: 1 } }
  - { at: 84, over: 11, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 3, BucketheadZombie: 1 } }
  - { at: 110, over: 10, zombies: { BucketheadZombie: 3, ConeheadZombie: 3, PoleVaultingZombie: 2 } }
  - { at: 134, over: 12, zombies: { NewspaperZombie: 4, ConeheadZombie: 4, BucketheadZombie: 2, DancingZombie: 1 } }
  - { at: 160, over: 12, zombies: { BucketheadZombie: 4, ConeheadZombie: 4, PoleVaultingZombie: 3 } }
  - at: 190
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 8, ConeheadZombie: 6, BucketheadZombie: 6, DancingZombie: 2 }
