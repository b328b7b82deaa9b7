import { defineGame } from 'tickwork';
import { Balance } from './config/Balance.js';
import { Level } from './config/Level.js';
import { Expert } from './control/Expert.js';
import { Meadow } from './control/Meadow.js';
import { factories } from './manager/factories.js';
import { Layer } from './manager/Layer.js';
import { Hero } from './model/Hero.js';
import { Rock } from './model/Rock.js';
import { Shot } from './model/Shot.js';
import { Slime } from './model/Slime.js';
import { Tally } from './model/Tally.js';
import { actions } from './model/words.js';
import { Backdrop } from './view/Backdrop.js';
import { Hud } from './view/Hud.js';

export default defineGame({
  id: 'meadow',
  title: 'Meadow',
  layers: Layer,
  config: [Balance],
  level: Level,
  actions,
  stages: { Meadow },
  services: { Tally },
  classes: { Backdrop, Hero, Hud, Rock, Shot, Slime },
  factories,
  bots: { expert: Expert },
});
