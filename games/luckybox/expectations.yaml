# How hard the game is meant to be. `tickwork balance --guard` fails when an edit breaks this.
skill: 0.5
seeds: 200
expect:
  - level: 1
    winRate: 80%..100%
  - preset: easy
    winRate: 90%..100%
  - preset: hard
    skill: 1
    winRate: 20%..40%
