# yaml-language-server: $schema=./schemas/balance.schema.json
# Every number in LuckyBox. Distances are in pixels, speeds in pixels a second, times in seconds.
box:
  width: 32
  height: 36
  speed: 360 # under keys or a gamepad; the pointer moves it at once

heart:
  width: 28
  height: 24
  points: 1

enemy:
  width: 32
  height: 28
  speed: 200
  atStart: 1
  perHeart: 1
  wakeTime: 0.7 # a new enemy stands still and is harmless for this long

safeDistance: 150 # nothing appears this near the box
heartsToWin: 10 # play goes on past this, for the best score
