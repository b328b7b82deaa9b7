balance:
  hero:
    lives: 1
