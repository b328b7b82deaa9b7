# yaml-language-server: $schema=../schemas/level.schema.json
title: Special Delivery
hint: Cards on the belt are free. Each zombie that gets in costs a heart.
mowers: false
lives: 3
belt:
  every: 7
  cards:
    Peashooter: 4
    SnowPea: 2
    RepeaterPea: 2
    WallNut: 2
    CherryBomb: 1
    Spikeweed: 1
stream:
  from: 4
  until: 110
  every: 4.0
  doublesIn: 60
  awards: 0.06
  zombies:
    Zombie: 5
    ConeheadZombie: 3
    NewspaperZombie: 1
