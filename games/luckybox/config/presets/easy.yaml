balance:
  enemy:
    speed: 130
  heartsToWin: 20
