# yaml-language-server: $schema=./schemas/bombers.schema.json
bomber: { width: 140, height: 44, health: 5, score: 800, speed: 130, attack: bombing-run, range: 300, gift: grenades }
raider: { width: 140, height: 44, health: 8, score: 1200, speed: 170, attack: carpet, range: 420, gift: rockets }
