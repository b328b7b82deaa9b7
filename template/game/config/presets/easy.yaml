balance:
  hero:
    lives: 6
