import { defineGame } from 'tickwork';
import { Attacks } from './config/Attacks.js';
import { Bombers } from './config/Bombers.js';
import { Bosses } from './config/Bosses.js';
import { Gifts } from './config/Gifts.js';
import { HeroRules } from './config/HeroRules.js';
import { Level } from './config/Level.js';
import { Rules } from './config/Rules.js';
import { Setup } from './config/Setup.js';
import { Shots } from './config/Shots.js';
import { Soldiers } from './config/Soldiers.js';
import { Tiles } from './config/Tiles.js';
import { Weapons } from './config/Weapons.js';
import { Director } from './control/Director.js';
import { Expert } from './control/expert/Expert.js';
import { Mission } from './control/Mission.js';
import { factories } from './manager/factories.js';
import { Spawner } from './manager/Spawner.js';
import { migrations } from './migrations.js';
import { Ambush } from './model/Ambush.js';
import { Arena } from './model/Arena.js';
import { Arsenal } from './model/Arsenal.js';
import { Barrel } from './model/Barrel.js';
import { Bomber } from './model/Bomber.js';
import { Boss } from './model/Boss.js';
import { Checkpoint } from './model/Checkpoint.js';
import { Crate } from './model/Crate.js';
import { EnemyShot } from './model/EnemyShot.js';
import { Field } from './model/Field.js';
import { Gift } from './model/Gift.js';
import { Hero } from './model/Hero.js';
import { HeroShot } from './model/HeroShot.js';
import { Hostage } from './model/Hostage.js';
import { Hud } from './model/Hud.js';
import { Lift } from './model/Lift.js';
import { Player } from './model/Player.js';
import { Runaway } from './model/Runaway.js';
import { Soldier } from './model/Soldier.js';
import { Squad } from './model/Squad.js';
import { Volley } from './model/Volley.js';
import { actions } from './model/words.js';

export default defineGame({
  id: 'outpost',
  title: 'Outpost',
  width: 800,
  height: 450,
  background: '#1c1830',
  config: [HeroRules, Rules, Weapons, Shots, Attacks, Soldiers, Bombers, Bosses, Gifts, Tiles],
  level: Level,
  setup: Setup,
  actions,
  stages: { Mission },
  services: { Field, Squad, Spawner, Director },
  classes: {
    Ambush,
    Arena,
    Arsenal,
    Barrel,
    Bomber,
    Boss,
    Checkpoint,
    Crate,
    EnemyShot,
    Gift,
    Hero,
    HeroShot,
    Hostage,
    Hud,
    Lift,
    Player,
    Runaway,
    Soldier,
    Volley,
  },
  factories,
  bots: { expert: Expert },
  migrations,
});
