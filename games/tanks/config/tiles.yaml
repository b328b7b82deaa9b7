# yaml-language-server: $schema=./schemas/tiles.schema.json
# Terrain. A stage draws these as # @ ~ and *, or with a legend of its own.
brick: { look: brick, solid: true, stopsShots: true, health: 1 }
iron: { look: iron, solid: true, stopsShots: true, health: 4 }
river: { look: river, solid: true }
grass: { look: grass, hides: true }
