import { defineGame } from 'tickwork';
import { Balance } from './config/Balance.js';
import { Expert } from './control/Expert.js';
import { Playfield } from './control/Playfield.js';
import { Backdrop } from './model/Backdrop.js';
import { Enemy } from './model/Enemy.js';
import { Heart } from './model/Heart.js';
import { LuckyBox } from './model/LuckyBox.js';
import { Scoreboard } from './model/Scoreboard.js';
import { actions } from './model/words.js';

export default defineGame({
  id: 'luckybox',
  title: 'LuckyBox',
  background: '#2c2462',
  config: [Balance],
  actions,
  stages: { Playfield },
  classes: { Backdrop, Enemy, Heart, LuckyBox, Scoreboard },
  bots: { expert: Expert },
});
