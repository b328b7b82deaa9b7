hud:
  par: { one: 'Three stars in {count} shot', other: 'Three stars in {count} shots' }
