# yaml-language-server: $schema=./schemas/shots.schema.json
# The heroes'
bullet: { sprite: shot/bullet, sound: pistol, damage: 1, speed: 720, life: 0.65 }
tracer: { sprite: shot/tracer, sound: machineGun, damage: 1, speed: 860, life: 0.6 }
rocket: { sprite: shot/rocket, sound: rocket, damage: 6, speed: 520, life: 1, size: 10, blast: 56, smoke: true }
grenade:
  {
    sprite: shot/grenade,
    sound: throw,
    damage: 8,
    speed: 520,
    gravity: 1200,
    life: 1.1,
    size: 12,
    blast: 72,
    bounce: 0.45,
  }
fuel: { sound: throw, damage: 10, speed: 0, life: 0.05, blast: 110 }

# The enemy's
blade: { sound: knife, damage: 1, speed: 260, life: 0.12, size: 20 }
slug: { sprite: shot/slug, sound: rifle, damage: 1, speed: 250 }
fast-slug: { sprite: shot/slug, sound: rifle, damage: 1, speed: 300 }
missile: { sprite: shot/missile, sound: rocket, damage: 1, speed: 210, size: 12, blast: 30, fragile: true, smoke: true }
mortar: { sprite: shot/shell, sound: throw, damage: 1, speed: 430, gravity: 700, size: 14, blast: 40 }
shell: { sprite: shot/shell, sound: rocket, damage: 1, speed: 340, gravity: 620, size: 16, blast: 48 }
bomb: { sprite: shot/bomb, sound: bombFall, damage: 1, speed: 40, gravity: 480, size: 14, blast: 44, fragile: true }
sky-missile:
  { sprite: shot/missile, sound: rocket, damage: 1, speed: 260, gravity: 520, size: 12, blast: 44, smoke: true }
shockwave: { sprite: shot/wave, sound: rocket, damage: 1, speed: 290, size: 24 }
