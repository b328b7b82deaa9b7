# yaml-language-server: $schema=../schemas/level.schema.json
title: Corn Country
hint: Grow four Corn Flingers, merge them into a Cob Mortar, then click it to aim.
tier: 5
sun: 150
deck: [SunFlower, KernelPult, CobCannon, SnowPea, WallNut, PotatoMine, Squash, Jalapeno]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 32, zombies: { ConeheadZombie: 1 } }
  - { at: 46, over: 4, zombies: { Zombie: 2 } }
  - { at: 62, over: 5, zombies: { ConeheadZombie: 2, NewspaperZombie: 1 } }
  - { at: 82, over: 11, big: true, zombies: { FlagZombie: 1, Zombie: 4, ConeheadZombie: 3, BucketheadZombie: 1 } }
  - { at: 108, over: 8, zombies: { BucketheadZombie: 2, PoleVaultingZombie: 2, ConeheadZombie: 2 } }
  - { at: 130, over: 11, zombies: { Zombie: 4, NewspaperZombie: 3, ConeheadZombie: 2 } }
  - at: 155
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, ConeheadZombie: 5, BucketheadZombie: 4, PoleVaultingZombie: 3 }
