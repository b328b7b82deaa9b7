balance: { speed: 120 }
