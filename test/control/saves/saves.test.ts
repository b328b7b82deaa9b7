import fc from 'fast-check';
import { Camera, Mistake, Session, Stage, configFile, kinds, restore, z } from 'tickwork';
import 'tickwork/physics';
import { describe, expect, test } from 'vitest';
import { patchConfig } from '../../../src/config/changes.js';
import { loadGame, saveGame } from '../../../src/control/saves/saves.js';
import { storedText } from '../../../src/control/saves/storedFiles.js';
import { hashJson } from '../../../src/manager/state/Hasher.js';
import { builtInCodecs } from '../../../src/model/savedAs.js';
import { Balance, Slime, meadow, meadowConfig, startMeadow } from '../../support/meadow.js';
import { mutated, sortKeys } from '../../support/mutated.js';
import { Thing, put, run, toyGame } from '../../support/sandbox.js';

const RED_SPEED = ['balance', 'slimes', 'red', 'speed'];
const saved = (session = run(startMeadow(), 200)) => JSON.stringify(saveGame(session, meadowConfig));

test('a loaded game plays on like the one that was saved', () => {
  const session = run(startMeadow(), 200);
  const loaded = loadGame(meadow(), saved(session), meadowConfig);
  expect(run(loaded, 200).hash()).toBe(run(session, 200).hash());
});

test("a load takes today's files, but keeps what a preset or --set had changed", () => {
  const session = startMeadow({}, patchConfig(meadowConfig, [{ path: RED_SPEED, value: 99 }]));
  const today = patchConfig(meadowConfig, [{ path: ['balance', 'spawnEvery'], value: 7 }]);
  const balance = loadGame(meadow(), saved(session), today).get(Balance);
  expect([balance.spawnEvery, balance.slimes.get('red').speed]).toEqual([7, 99]);
});

test('a living element keeps a kind that the files have lost since', () => {
  const loaded = loadGame(meadow(), saved(), patchConfig(meadowConfig, [{ path: RED_SPEED.slice(0, 3) }]));
  expect(loaded.elements.all(Slime).map(({ spec }) => spec.speed)).toContain(70);
  expect(run(loaded, 5).hash()).toHaveLength(16);
});

describe('after a class has gained a field', () => {
  class Armoured extends Slime {
    armour = 0;
  }
  const classes = { Slime: Armoured };

  test('the save is refused by class and field', () => {
    expect(() => loadGame(meadow({ classes }), saved(), meadowConfig)).toThrow(
      /Slime.armour is new.*a migration for Slime/,
    );
  });

  test('a migration sets it', () => {
    const migrations = { Slime: (slime) => (slime.armour = slime.health * 2) };
    expect(loadGame(meadow({ classes, migrations }), saved(), meadowConfig).elements.first(Armoured).armour).toBe(6);
  });

  test('a migration that leaves the hole is refused too', () => {
    const game = meadow({ classes, migrations: { Slime: () => {} } });
    expect(() => loadGame(game, saved(), meadowConfig)).toThrow('the migration for Slime must set it');
  });
});

test('a save opens after the config has gained and lost settings', () => {
  const slime = z.object({ speed: z.number(), weight: z.number(), bounce: z.number() });
  const today = { ...meadowConfig, balance: { slimes: { green: { speed: 1, weight: 1, bounce: 2 } } } };
  const session = startMeadow({}, patchConfig(meadowConfig, [{ path: ['balance', 'spawnEvery'], value: 9 }]));
  const Changed = configFile('balance', { slimes: kinds(slime) });
  const game = meadow();
  const [original] = game.declarations;
  const schema = original.schema;
  original.schema = Changed.schema;
  try {
    expect(loadGame(game, saved(session), today).get(Balance).slimes.get('green').bounce).toBe(2);
  } finally {
    original.schema = schema;
  }
});

test.each([
  ['cut short', (text) => text.slice(0, 300), 'this saved game is damaged'],
  ['with one digit changed', (text) => text.replace('"seed":5', '"seed":6'), 'does not match its checksum'],
  ['of another game', (text) => text.replace('"toy"', '"lawn"'), 'belongs to the game "lawn"'],
  ['from a newer release', (text) => text.replace('"version":2', '"version":3'), 'format 3, newer'],
  ['that is a recording', (text) => text.replace('-save', '-recording'), 'this is a recording, not a saved game'],
  ['that is something else', () => '[1, 2]', 'this is not a Tickwork saved game'],
])('a file %s gets a clear message', (_, spoil, message) => {
  expect(() => loadGame(meadow(), spoil(saved()), meadowConfig)).toThrow(message);
});

test('any save gives a session or a Mistake, even with a checksum that fits, and pollutes nothing', () => {
  const { checksum: _, ...body } = JSON.parse(saved(run(startMeadow(), 40)));
  const property = fc.property(mutated(body), (spoilt) => {
    try {
      expect(loadGame(meadow(), { ...spoilt, checksum: hashJson(spoilt) }, meadowConfig).game.id).toBe('toy');
    } catch (error) {
      expect(error).toBeInstanceOf(Mistake);
    }
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
  fc.assert(property, { seed: 11, numRuns: 400 });
});

test('a save cannot build a class that the game has not registered', () => {
  const { checksum: _, ...body } = JSON.parse(saved().replaceAll('"type":"Slime"', '"type":"Function"'));
  const forged = { ...body, checksum: hashJson(body) };
  expect(() => loadGame(meadow(), forged, meadowConfig)).toThrow('needs the class Function');
});

test('a save whose keys a formatter has sorted still loads', () => {
  const session = run(startMeadow(), 50);
  const sorted = JSON.stringify(JSON.parse(saved(session)), sortKeys, 2);
  expect(loadGame(meadow(), sorted, meadowConfig).hash()).toBe(session.hash());
});

test('a save too long to be opened again is refused when it is written', () => {
  const save = saveGame(startMeadow(), meadowConfig);
  const { length } = storedText(save);
  expect(storedText(save, length)).toHaveLength(length);
  expect(() => storedText(save, length - 1)).toThrow('could not be opened again');
});

describe('an element that holds an item of a list', () => {
  class Waves extends configFile('waves', { list: z.array(z.object({ kind: z.string(), count: z.number() })) }) {}
  const game = toyGame({ config: [Waves] });
  const configOf = (text) => ({
    waves: { list: text.split(' ').map(([kind, count]) => ({ kind, count: Number(count) })) },
    controls: { layouts: {}, pause: [] },
    levels: {},
  });
  const holdingSecond = (text) => {
    const session = new Session(game, { config: configOf(text) });
    put(session, new Thing()).wave = session.get(Waves).list[1];
    return session;
  };
  const held = (session) => Object.values(session.elements.first(Thing).wave).join('');

  test.each([
    ['an item is inserted above', 'n9 a1 b2 c3', 'b2'],
    ['one is removed above', 'b2 c3', 'b2'],
    ['the list is turned round', 'c3 a1 b2', 'b2'],
    ['one is inserted and another removed', 'n9 a1 b2', 'b2'],
    ['it is edited', 'a1 b7 c3', 'b7'],
    ['every item is edited', 'a2 b3 c4', 'b3'],
    ['it is edited and pushed down', 'n9 a1 b7 c3', 'b7'],
    ['it is rewritten where it stands', 'a1 z8 c3', 'z8'],
    ['it is removed', 'a1 c3', 'b2'],
  ])('keeps it when %s, on loading and on a live edit', (_, today, expected) => {
    const session = holdingSecond('a1 b2 c3');
    const loaded = loadGame(game, saveGame(session, configOf('a1 b2 c3')), configOf(today));
    session.patch([{ path: ['waves', 'list'], value: configOf(today).waves.list }]);
    expect([held(loaded), held(session)]).toEqual([expected, expected]);
  });

  test("keeps a preset's change to that item, and not to its neighbour", () => {
    const loaded = loadGame(game, saveGame(holdingSecond('a1 b5 c3'), configOf('a1 b2 c3')), configOf('n9 a1 b2 c3'));
    expect([held(loaded), loaded.get(Waves).list.map(({ count }) => count)]).toEqual(['b5', [9, 1, 5, 3]]);
  });
});

describe('after the literal that initialises a field has changed', () => {
  class Before extends Thing {
    stats = { health: 3, jump: { height: 2 } };
    keys: Record<string, number> = { gold: 1 };
  }
  class After extends Thing {
    stats = { life: 3, jump: { height: 2, twice: false } };
    keys: Record<string, number> = {};
  }
  const snapshot = (change = () => {}) => {
    const session = new Session(toyGame({ classes: { Hero: Before } }), { config: { levels: {} } });
    change(put(session, new Before()));
    return session.snapshot();
  };

  test('the save is refused by class and key', () => {
    expect(() => restore(toyGame({ classes: { Hero: After } }), snapshot())).toThrow(
      'Hero.stats.jump.twice is new, Hero.stats.life is new, Hero.stats.health is gone; the game needs a migration',
    );
  });

  test('so it is when the literal is frozen, or is the default of a parameter', () => {
    class Frozen extends Thing {
      stats = Object.freeze({ health: 3, armour: 1, jump: { height: 2 } });
      keys = { gold: 1 };
    }
    class Given extends Thing {
      keys = { gold: 1 };
      constructor(readonly stats = { health: 3, armour: 1, jump: { height: 2 } }) {
        super();
      }
    }
    for (const Hero of [Frozen, Given])
      expect(() => restore(toyGame({ classes: { Hero } }), snapshot())).toThrow('game: Hero.stats.armour is new;');
  });

  test('a migration sets the new keys, and the old ones go', () => {
    const migrations = {
      Hero: ({ stats }) => Object.assign(stats, { life: stats.health }, { jump: { ...stats.jump, twice: true } }),
    };
    const { stats, keys } = restore(toyGame({ classes: { Hero: After }, migrations }), snapshot()).elements.first(
      After,
    );
    expect([stats, keys]).toEqual([{ life: 3, jump: { height: 2, twice: true } }, { gold: 1 }]);
  });

  test('a key that play had deleted is no such change', () => {
    const saved = snapshot((hero) => delete hero.stats.health);
    expect(restore(toyGame({ classes: { Hero: Before } }), saved).elements.first(Before).stats).toEqual({
      jump: { height: 2 },
    });
  });
});

test("a stage's deleted field stays deleted, and one that it has gained starts as its constructor sets it", () => {
  class Before extends Stage {
    bonus = 5;
  }
  class After extends Before {
    lives = 3;
  }
  const session = new Session(toyGame({ stages: { Rules: Before } }), { config: { levels: {} } });
  delete session.stage.bonus;
  const game = toyGame({ stages: { Rules: After }, migrations: { Rules: () => {} } });
  expect({ ...restore(game, session.snapshot()).stage }).toEqual({ lives: 3 });
});

test("a field that one of the framework's classes has gained starts as a new instance has it", () => {
  const snapshot = run(startMeadow(), 5).snapshot();
  const today = builtInCodecs.get('tickwork/Camera');
  const blank = () => Object.assign(new Camera(0, 0), { shake: 0 });
  builtInCodecs.set('tickwork/Camera', {
    ...today,
    version: 9,
    blank,
    upgrade: (camera, version) => (camera.x = version),
  });
  try {
    expect(restore(meadow(), snapshot).world.camera).toMatchObject({ shake: 0, x: today.version, width: 800 });
  } finally {
    builtInCodecs.set('tickwork/Camera', today);
  }
});

test("each of the framework's classes has the fields of its version; with other fields it needs a new one", () => {
  const forms = [...builtInCodecs].map(
    ([name, { version = 1, blank }]) => `${name} ${version}: ${Object.keys(blank?.() ?? {})}`,
  );
  expect(forms.sort()).toMatchInlineSnapshot(`
    [
      "tickwork/Camera 1: width,height,x,y,zoom,lastX,lastY,lastZoom,bounds",
      "tickwork/Countdown 1: from,until",
      "tickwork/DistanceField 2: tiles,footprint,area,version,distance,step",
      "tickwork/Flash 1: seconds,fading",
      "tickwork/Fleeting 1: id,$slot,lifetime,life",
      "tickwork/Hinge 1: id,$slot,a,b,collides,$onA,$onB,limits,motor,spring,$angleOnA,$angleOnB",
      "tickwork/MapLayers 1: id,$slot,map,names",
      "tickwork/Physics 1: world,engine",
      "tickwork/PhysicsEngine 1: ",
      "tickwork/Platformer 2: settings,vx,vy,grounded,platform,wall,jumped,landingSpeed,crushed,platformX,platformY,mayJump,wantsJump,rising,passing",
      "tickwork/PlayerCamera 1: width,height,x,y,zoom,lastX,lastY,lastZoom,bounds,halfOffset,lastHalfOffset",
      "tickwork/PolygonGrid 1: x,y,w,h,columns,rows,tileWidth,tileHeight,version,source,cells,palette,tally,wounds,layout",
      "tickwork/Random 1: ",
      "tickwork/RigidBody 1: id,$slot,$shape,$angle,$cos,$sin,$turnTick,$lastAngle,vx,vy,spin,type,material,sensor,fast,upright,group,ignores,$mass,$asleep,$force,$impulse",
      "tickwork/Rope 1: id,$slot,a,b,collides,$onA,$onB,length",
      "tickwork/Sequence 3: countdown,places,ticks,from",
      "tickwork/ShapedElement 1: id,$slot,$shape,$angle,$cos,$sin,$turnTick,$lastAngle",
      "tickwork/Slider 1: id,$slot,a,b,collides,$onA,$onB,limits,motor,spring,$angleOnA,$angleOnB",
      "tickwork/SortedLayers 1: id,$slot,map,names",
      "tickwork/Spring 1: id,$slot,a,b,collides,$onA,$onB,length,spring",
      "tickwork/StateMachine 1: current,ticks",
      "tickwork/Stats 2: base,applied",
      "tickwork/Terrain 1: id,$slot,$shape,$angle,$cos,$sin,$turnTick,$lastAngle,vx,vy,spin,type,material,sensor,fast,upright,group,ignores,$mass,$asleep,$force,$impulse,tiles,only",
      "tickwork/TileGrid 2: x,y,w,h,columns,rows,tileWidth,tileHeight,version,source,cells,palette,tally,wounds",
      "tickwork/Timer 1: ticks",
    ]
  `);
});

test('a list that an overlay has reordered keeps that order', () => {
  class Plan extends configFile('plan', { gap: z.number(), waves: z.array(z.object({ size: z.number() })) }) {}
  const game = toyGame({ config: [Plan] });
  const plan = (gap, sizes) => ({ levels: {}, plan: { gap, waves: sizes.map((size) => ({ size })) } });
  const save = saveGame(new Session(game, { config: plan(1, [3, 1, 2]) }), plan(1, [1, 2, 3]));
  expect(loadGame(game, save, plan(9, [1, 2, 3])).inputs.config.plan).toEqual(plan(9, [3, 1, 2]).plan);
});
