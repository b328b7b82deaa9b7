# yaml-language-server: $schema=./schemas/weapons.schema.json
pistol: { sprite: weapon/pistol, length: 27, shot: bullet, reload: 0.22 }
machine-gun: { sprite: weapon/machine-gun, length: 44, shot: tracer, reload: 0.09, spread: 3, ammo: 120 }
rockets: { sprite: weapon/rockets, length: 42, shot: rocket, reload: 0.5, ammo: 16 }
