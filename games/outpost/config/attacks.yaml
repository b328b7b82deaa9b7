# yaml-language-server: $schema=./schemas/attacks.schema.json
# Soldiers. Duck what flies at chest height; jump what flies low.
stab: { shot: blade, aim: ahead, windUp: 0.3, every: 0.25, forward: 10, height: 30 }
rifle-shot: { shot: slug, aim: direct, tilt: 35, windUp: 0.45, forward: 30, height: 36 }
rifle-burst: { shot: fast-slug, aim: direct, tilt: 40, windUp: 0.5, count: 3, every: 0.16, forward: 30, height: 36 }
bazooka: { shot: missile, aim: direct, tilt: 25, windUp: 0.6, every: 0.4, forward: 30, height: 20 }
mortar: { shot: mortar, aim: lob, spread: 3, windUp: 0.5, every: 0.4, forward: 24, height: 30 }

# Bombers
bombing-run: { shot: bomb, aim: ahead, windUp: 0.1, count: 3, every: 0.7, forward: 0, height: 0 }
carpet: { shot: bomb, aim: ahead, windUp: 0.1, count: 6, every: 0.5, forward: 0, height: 0 }

# Mudhog
hog-gun: { shot: slug, aim: ahead, windUp: 0.7, count: 3, every: 0.2, forward: 104, height: 44 }
hog-cannon: { shot: shell, aim: lob, windUp: 0.7, every: 0.4, forward: 84, height: 127 }
hog-barrage: { shot: shell, aim: lob, spread: 5, windUp: 0.7, count: 3, every: 0.5, forward: 84, height: 127 }
hog-plough: { shot: shockwave, aim: ahead, windUp: 0.8, every: 0.4, forward: 104, height: 13 }

# Vulture
vulture-gun:
  { shot: slug, aim: direct, tilt: 150, spread: 8, windUp: 0.5, count: 5, every: 0.2, forward: 94, height: 20 }
vulture-bombs: { shot: bomb, aim: ahead, windUp: 0.5, count: 4, every: 0.55, forward: 0, height: 4 }
vulture-missiles: { shot: missile, aim: direct, spread: 8, windUp: 0.6, count: 3, every: 0.45, forward: 24, height: 28 }

# Warden
warden-gun: { shot: fast-slug, aim: direct, spread: 3, windUp: 0.55, count: 4, every: 0.18, forward: 84, height: 76 }
warden-stomp: { shot: shockwave, aim: ahead, windUp: 0.6, count: 2, every: 0.9, forward: 40, height: 13 }
warden-rain: { shot: sky-missile, aim: lob, spread: 12, windUp: 0.6, count: 5, every: 0.3, forward: -20, height: 190 }
