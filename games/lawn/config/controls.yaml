# yaml-language-server: $schema=./schemas/controls.schema.json
layouts:
  standard:
    title: Mouse, keys or pad
    preferred: true
    players:
      - tap: [MouseLeft]
        cancel: [MouseRight, Escape, PadB]
        up: [ArrowUp, PadUp]
        down: [ArrowDown, PadDown]
        left: [ArrowLeft, PadLeft]
        right: [ArrowRight, PadRight]
        confirm: [Enter, PadA]
        collect: [Space, PadX]
        shovel: [KeyS, PadY]
        previous: [KeyQ, PadL1]
        next: [KeyE, PadR1]
        card1: [Digit1, Numpad1]
        card2: [Digit2, Numpad2]
        card3: [Digit3, Numpad3]
        card4: [Digit4, Numpad4]
        card5: [Digit5, Numpad5]
        card6: [Digit6, Numpad6]
        card7: [Digit7, Numpad7]
        card8: [Digit8, Numpad8]
        card9: [Digit9, Numpad9]

# Escape puts a card back, so it does not pause.
pause: [KeyP, PadStart]
