# yaml-language-server: $schema=../schemas/level.schema.json
title: Morning
slimes: 15
spawnEvery: 1.6
things:
  - { class: hero, x: 50, y: 340 }
