# yaml-language-server: $schema=../schemas/preset.schema.json
# Less to lose, and less time to dodge.
hero: { hearts: 2, shieldTime: 1 }
shots:
  slug: { speed: 310 }
  fast-slug: { speed: 400 }
  missile: { speed: 270 }
