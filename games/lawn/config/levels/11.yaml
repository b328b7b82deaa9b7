# yaml-language-server: $schema=../schemas/level.schema.json
title: Melon Season
hint: Melons splash. Four Melon Flingers merge into a Glacier Melon.
tier: 6
sun: 200
deck: [SunFlower, Peashooter, MelonPult, WinterMelon, WallNut, PotatoMine, Squash, CherryBomb]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 32, zombies: { ConeheadZombie: 1 } }
  - { at: 46, over: 6, zombies: { Zombie: 3, NewspaperZombie: 1 } }
  - { at: 62, over: 5, zombies: { ConeheadZombie: 2, PoleVaultingZombie: 1 } }
  - { at: 84, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 4, BucketheadZombie: 1 } }
  - { at: 110, over: 12, zombies: { BucketheadZombie: 4, ConeheadZombie: 4, PoleVaultingZombie: 3 } }
  - { at: 134, over: 12, zombies: { NewspaperZombie: 6, ConeheadZombie: 6, BucketheadZombie: 3, DancingZombie: 2 } }
  - { at: 160, over: 12, zombies: { BucketheadZombie: 5, ConeheadZombie: 6, PoleVaultingZombie: 5 } }
  - at: 190
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 12, ConeheadZombie: 9, BucketheadZombie: 8, DancingZombie: 3 }
