balance:
  enemy:
    speed: 270
    atStart: 3
