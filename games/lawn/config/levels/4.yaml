# yaml-language-server: $schema=../schemas/level.schema.json
title: Morning Papers
hint: Readers hate to lose their paper, and Vaulters jump the first plant they meet.
tier: 3
sun: 100
deck: [SunFlower, Peashooter, SnowPea, RepeaterPea, WallNut, PotatoMine, Squash, CherryBomb]
waves:
  - { at: 18, zombies: { Zombie: 1 } }
  - { at: 34, zombies: { NewspaperZombie: 1 } }
  - { at: 48, over: 4, zombies: { Zombie: 1, ConeheadZombie: 1 } }
  - { at: 64, over: 6, zombies: { PoleVaultingZombie: 1, Zombie: 1, NewspaperZombie: 2 } }
  - { at: 84, over: 11, big: true, zombies: { FlagZombie: 1, Zombie: 3, NewspaperZombie: 2, ConeheadZombie: 3 } }
  - { at: 110, over: 8, zombies: { PoleVaultingZombie: 2, NewspaperZombie: 2, ConeheadZombie: 2 } }
  - { at: 128, over: 7, zombies: { Zombie: 2, BucketheadZombie: 1, ConeheadZombie: 2 } }
  - at: 150
    over: 12
    big: true
    zombies: { FlagZombie: 1, Zombie: 6, NewspaperZombie: 5, PoleVaultingZombie: 4, ConeheadZombie: 3 }
