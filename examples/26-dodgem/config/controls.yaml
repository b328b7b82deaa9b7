layouts:
  solo:
    players:
      - steer: [PadLeftStick, { left: ArrowLeft, right: ArrowRight }]
        drive: [PadR2, ArrowUp]
        zoom: [MouseWheel, { up: PadR1, down: PadL1 }]
touch: { stick: steer, buttons: [drive] }
rumble:
  bumped: { strength: 0.8, seconds: 0.15 }
