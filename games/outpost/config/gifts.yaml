# yaml-language-server: $schema=./schemas/gifts.schema.json
machine-gun: { sprite: gift/machine-gun, label: Machine gun!, weapon: machine-gun, score: 100 }
rockets: { sprite: gift/rockets, label: Rockets!, weapon: rockets, score: 100 }
grenades: { sprite: gift/grenades, label: Grenades!, grenades: 3, score: 100 }
medkit: { sprite: gift/medkit, label: First aid!, hearts: 2, score: 100 }
medal: { sprite: gift/medal, score: 200 }
