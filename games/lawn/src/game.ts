import { defineGame } from 'tickwork';
import { Balance } from './config/Balance.js';
import { Level } from './config/Level.js';
import { Plants } from './config/Plants.js';
import { Setup } from './config/Setup.js';
import { Zombies } from './config/Zombies.js';
import { Defence } from './control/Defence.js';
import { Expert } from './control/expert/Expert.js';
import { Sky } from './manager/Sky.js';
import { Spawner } from './manager/Spawner.js';
import { Wave } from './manager/Wave.js';
import { formerLayers, migrations } from './migrations.js';
import { Bag } from './model/Bag.js';
import { Ball } from './model/Ball.js';
import { behaviourClasses } from './model/behaviours/index.js';
import { Garden } from './model/Garden.js';
import { SCREEN } from './model/grid.js';
import { Belt } from './model/hud/Belt.js';
import { Card } from './model/hud/Card.js';
import { Hand } from './model/hud/Hand.js';
import { Signs } from './model/hud/Signs.js';
import { Tray } from './model/hud/Tray.js';
import { Lane } from './model/Lane.js';
import { Layer } from './model/Layer.js';
import { Lob } from './model/Lob.js';
import { Mower } from './model/Mower.js';
import { Plant } from './model/Plant.js';
import { Debris, Remains } from './model/Remains.js';
import { Shell } from './model/Shell.js';
import { Shot } from './model/Shot.js';
import { Sun } from './model/Sun.js';
import { Troupe } from './model/Troupe.js';
import { actions } from './model/words.js';
import { Yard } from './model/Yard.js';
import { Zombie } from './model/Zombie.js';

const scenery = { Yard, Lane, Mower, Sun, Bag };
const plants = { Plant, Ball, Shot, Lob, Shell, ...behaviourClasses };
const zombies = { Zombie, Wave, Troupe, Remains, Debris };
const hud = { Tray, Belt, Card, Hand, Signs };

export default defineGame({
  id: 'lawn',
  title: 'Lawn',
  width: SCREEN.w,
  height: SCREEN.h,
  background: '#1d3324',
  layers: Layer,
  config: [Balance, Plants, Zombies],
  level: Level,
  setup: Setup,
  actions,
  stages: { Defence },
  services: { Garden, Spawner, Sky },
  classes: { ...scenery, ...plants, ...zombies, ...hud },
  bots: { expert: Expert },
  migrations,
  formerLayers,
  levelReaders: { '.json': () => import('./config/pythonLevel.js') },
});
