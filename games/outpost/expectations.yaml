# How hard each level is meant to be. `tickwork balance` fails when one of these stops being true.
skill: 0.5
seeds: 200
expect:
  # A middling player finds each level harder than the last.
  - { level: 1, winRate: 85%..100% }
  - { level: 2, winRate: 55%..80% }
  - { level: 3, winRate: 20%..45% }

  # A good one gets through, and one who does nothing does not.
  - { level: all, skill: 1, seeds: 10, winRate: 80%..100% }
  - { level: all, bot: idle, skill: 1, seeds: 10, winRate: at most 0% }
