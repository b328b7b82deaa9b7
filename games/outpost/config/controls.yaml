# yaml-language-server: $schema=./schemas/controls.schema.json
layouts:
  solo:
    title: WASD or arrows
    preferred: true
    players:
      - left: [KeyA, ArrowLeft, PadLeft]
        right: [KeyD, ArrowRight, PadRight]
        up: [KeyW, ArrowUp, PadUp]
        down: [KeyS, ArrowDown, PadDown]
        fire: [KeyJ, KeyX, PadX, PadR2]
        jump: [KeyK, KeyZ, Space, PadA]
        grenade: [KeyL, KeyC, PadB, PadR1]
  duo:
    title: One keyboard, or two gamepads
    preferred: true
    players:
      - left: [KeyA, PadLeft]
        right: [KeyD, PadRight]
        up: [KeyW, PadUp]
        down: [KeyS, PadDown]
        fire: [KeyF, PadX, PadR2]
        jump: [KeyG, PadA]
        grenade: [KeyH, PadB, PadR1]
      - left: [ArrowLeft, PadLeft]
        right: [ArrowRight, PadRight]
        up: [ArrowUp, PadUp]
        down: [ArrowDown, PadDown]
        fire: [Comma, Numpad1, PadX, PadR2]
        jump: [Period, Numpad2, PadA]
        grenade: [Slash, Numpad3, PadB, PadR1]

touch:
  stick: { up: up, down: down, left: left, right: right }
  buttons: [fire, jump, grenade]
