# The difficulty curve. `tickwork balance` plays it, and fails if an edit has moved a stage out of its band.
skill: 0.5
seeds: 200
expect:
  - { level: 1, winRate: 95%..100% }
  - { level: 2, winRate: 92%..100% }
  - { level: 3, winRate: 88%..100% }
  - { level: 4, winRate: 82%..98% }
  - { level: 5, winRate: 78%..96% }
  - { level: 6, winRate: 68%..90% }
  - { level: 7, winRate: 58%..82% }
  - { level: 8, winRate: 50%..75% }
  - { level: 9, winRate: 35%..60% }
  - { level: 10, winRate: 12%..38% }
  # Every stage is within a good player's reach, and none wins itself.
  - { level: all, skill: 1, seeds: 10, winRate: 70%..100% }
  - { level: all, bot: idle, skill: 1, seeds: 10, winRate: 0%..0% }
