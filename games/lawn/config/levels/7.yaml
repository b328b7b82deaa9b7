# yaml-language-server: $schema=../schemas/level.schema.json
title: Corn Country
hint: Grow four Corn Flingers, merge them into a Cob Mortar, then click it to aim.
tier: 5
sun: 150
deck: [SunFlower, KernelPult, CobCannon, SnowPea, WallNut, PotatoMine, Squash, Jalapeno]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 32, zombies: { ConeheadZombie: 1 } }
  - { at: 46, over: 5, zombies: { Zombie: 3 } }
  - { at: 62, over: 7, zombies: { ConeheadZombie: 3, NewspaperZombie: 2 } }
  - { at: 82, over: 12, big: true, zombies: { FlagZombie: 1, Zombie: 7, ConeheadZombie: 5, BucketheadZombie: 2 } }
  - { at: 108, over: 12, zombies: { BucketheadZombie: 4, PoleVaultingZombie: 4, ConeheadZombie: 3 } }
  - { at: 130, over: 12, zombies: { Zombie: 8, NewspaperZombie: 6, ConeheadZombie: 4 } }
  - at: 155
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 11, ConeheadZombie: 10, BucketheadZombie: 8, PoleVaultingZombie: 6 }
