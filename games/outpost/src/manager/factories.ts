import { GameElement, factory } from 'tickwork';
import { Bombers } from '../config/Bombers.js';
import { Bosses } from '../config/Bosses.js';
import { Gifts } from '../config/Gifts.js';
import { objects } from '../config/Level.js';
import { Rules } from '../config/Rules.js';
import { Soldiers } from '../config/Soldiers.js';
import { Ambush } from '../model/Ambush.js';
import { Arena } from '../model/Arena.js';
import { Barrel } from '../model/Barrel.js';
import { Bomber } from '../model/Bomber.js';
import { Checkpoint } from '../model/Checkpoint.js';
import { Crate } from '../model/Crate.js';
import { Field } from '../model/Field.js';
import { Gift } from '../model/Gift.js';
import { Hostage } from '../model/Hostage.js';
import { Lift } from '../model/Lift.js';
import { Soldier } from '../model/Soldier.js';

const { ITEM, ENEMY } = GameElement;

/** How each class of Tiled object becomes an element. */
export const factories = {
  Checkpoint: factory({ layer: ITEM, make: (at) => new Checkpoint(at) }),
  Barrel: factory({ layer: ITEM, make: (at, { get }) => new Barrel(at, get(Field)) }),
  Crate: factory({
    ...objects.Crate,
    layer: ITEM,
    make: (at, { get }) => new Crate(at, get(Gifts).get(at.gift), get(Field)),
  }),
  Hostage: factory({
    ...objects.Hostage,
    layer: ITEM,
    make: (at, { get }) => new Hostage(at, get(Gifts).get(at.gift), get(Field)),
  }),
  Ambush: factory({
    ...objects.Ambush,
    layer: ITEM,
    make: ({ x, y, kind, count, every, side }, { get }) =>
      new Ambush({ x, y }, { soldier: get(Soldiers).get(kind), count, every, side }, get(Field)),
  }),
  Gift: factory({
    ...objects.Gift,
    layer: ITEM,
    make: (at, { get }) => new Gift(get(Gifts).get(at.kind), at, get(Field)),
  }),
  Lift: factory({
    ...objects.Lift,
    layer: ITEM,
    make: ({ points: [from, to], trip }, { get }) => new Lift({ ...from }, { ...to }, trip, get(Rules).lift),
  }),
  Soldier: factory({
    ...objects.Soldier,
    layer: ENEMY,
    make: (at, { get }) => new Soldier(get(Soldiers).get(at.kind), at, at.patrol, get(Field)),
  }),
  Bomber: factory({
    ...objects.Bomber,
    layer: ENEMY,
    make: (at, { get }) => new Bomber(get(Bombers).get(at.kind), at, get(Field)),
  }),
  Boss: factory({
    ...objects.Boss,
    layer: ITEM,
    make: ({ kind, x, y, w = 0, h = 0 }, { get }) => new Arena(get(Bosses).get(kind), { x, y, w, h }, get(Field)),
  }),
};
