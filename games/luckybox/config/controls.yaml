# yaml-language-server: $schema=./schemas/controls.schema.json
# The box follows the pointer. Keys and a gamepad push it too.
layouts:
  standard:
    players:
      - up: [ArrowUp, KeyW, PadUp]
        down: [ArrowDown, KeyS, PadDown]
        left: [ArrowLeft, KeyA, PadLeft]
        right: [ArrowRight, KeyD, PadRight]
