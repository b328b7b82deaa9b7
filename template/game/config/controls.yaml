# yaml-language-server: $schema=./schemas/controls.schema.json
layouts:
  standard:
    players:
      - up: [ArrowUp, KeyW, PadUp]
        down: [ArrowDown, KeyS, PadDown]
        fire: [Space, PadA]
touch:
  stick: { up: up, down: down }
  buttons: [fire]
