# yaml-language-server: $schema=../schemas/level.schema.json
title: The Long Night
hint: They never stop. How many can you?
yard: night
mowers: false
lives: 3
belt:
  every: 5.5
  cards:
    RepeaterPea: 4
    SnowPea: 2
    Threepeater: 2
    MelonPult: 2
    WallNut: 2
    Spikerock: 1
    Chomper: 1
    Blover: 1
    CherryBomb: 2
    Jalapeno: 1
    IceShroom: 1
    HypnoShroom: 1
stream:
  from: 4
  every: 5.0
  doublesIn: 45
  toughensIn: 150
  fastest: 0.8
  awards: 0.02
  zombies:
    Zombie: 5
    ConeheadZombie: 4
    NewspaperZombie: 2
    PoleVaultingZombie: 2
    BucketheadZombie: 3
    DancingZombie: 1
