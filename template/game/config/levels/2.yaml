# yaml-language-server: $schema=../schemas/level.schema.json
title: Stony ground
slimes: 40
spawnEvery: 0.8
things:
  - { class: hero, x: 50, y: 340 }
  - { class: rock, x: 420, y: 250 }
  - { class: rock, x: 300, y: 460 }
