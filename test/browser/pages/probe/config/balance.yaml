speed: 60
