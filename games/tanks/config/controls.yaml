# yaml-language-server: $schema=./schemas/controls.schema.json
layouts:
  solo:
    title: Arrows or WASD
    preferred: true
    players:
      - up: [ArrowUp, KeyW, PadUp]
        down: [ArrowDown, KeyS, PadDown]
        left: [ArrowLeft, KeyA, PadLeft]
        right: [ArrowRight, KeyD, PadRight]
        fire: [Space, PadA]
        super: [KeyE, KeyX, PadB]
  # Ctrl fires only here. A page cannot block Ctrl+W, so beside WASD it would close the tab.
  classic:
    title: Arrows and Ctrl
    players:
      - up: [ArrowUp, PadUp]
        down: [ArrowDown, PadDown]
        left: [ArrowLeft, PadLeft]
        right: [ArrowRight, PadRight]
        fire: [Space, ControlLeft, ControlRight, PadA]
        super: [KeyX, PadB]
  duo:
    title: WASD and arrows
    preferred: true
    players:
      - up: [KeyW, PadUp]
        down: [KeyS, PadDown]
        left: [KeyA, PadLeft]
        right: [KeyD, PadRight]
        fire: [Space, PadA]
        super: [KeyE, PadB]
      - up: [ArrowUp, PadUp]
        down: [ArrowDown, PadDown]
        left: [ArrowLeft, PadLeft]
        right: [ArrowRight, PadRight]
        fire: [Enter, Numpad0, PadA]
        super: [Period, NumpadDecimal, PadB]

touch:
  stick: { up: up, down: down, left: left, right: right }
  buttons: [fire, super]
