import { defineGame } from 'tickwork';
import { Balance } from './config/Balance.js';
import { Bosses, Enemies } from './config/Enemies.js';
import { FIELD, PANEL } from './config/field.js';
import { Level, Setup } from './config/Level.js';
import { Pickups } from './config/Pickups.js';
import { Tiles } from './config/Tiles.js';
import { Battle } from './control/Battle.js';
import { Expert } from './control/Expert.js';
import { Battlefield } from './manager/Battlefield.js';
import { Roster } from './manager/Roster.js';
import { Spoils } from './manager/Spoils.js';
import { Waves } from './manager/Waves.js';
import { migrations } from './migrations.js';
import { Arrival } from './model/Arrival.js';
import { Banner } from './model/Banner.js';
import { Base } from './model/Base.js';
import { Boss } from './model/Boss.js';
import { Canopy } from './model/Canopy.js';
import { Crew } from './model/Crew.js';
import { Enemy } from './model/Enemy.js';
import { Field } from './model/Field.js';
import { Panel } from './model/Panel.js';
import { Pickup } from './model/Pickup.js';
import { Pilot } from './model/Pilot.js';
import { Player } from './model/Player.js';
import { Shell } from './model/Shell.js';
import { actions } from './model/words.js';

export default defineGame({
  id: 'tanks',
  title: 'Tanks',
  width: FIELD.w + PANEL.w,
  height: FIELD.h,
  background: '#12141f',
  config: [Balance, Bosses, Enemies, Pickups, Tiles],
  level: Level,
  levelReaders: { '.map': () => import('./config/courseMap.js') },
  setup: Setup,
  actions,
  stages: { Battle },
  services: { Battlefield, Roster, Waves, Spoils },
  classes: { Arrival, Banner, Base, Boss, Canopy, Crew, Enemy, Field, Panel, Pickup, Pilot, Player, Shell },
  bots: { expert: Expert },
  migrations,
});
