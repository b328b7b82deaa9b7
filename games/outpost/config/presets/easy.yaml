# yaml-language-server: $schema=../schemas/preset.schema.json
# More to lose, and more time to dodge.
hero: { lives: 5, hearts: 4, shieldTime: 2 }
shots:
  slug: { speed: 200 }
  fast-slug: { speed: 260 }
  missile: { speed: 170 }
