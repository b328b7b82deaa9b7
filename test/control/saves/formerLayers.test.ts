import { ElementObj, Rooms, Session, Stage, defineGame, restore } from 'tickwork';
import { loadConfig } from 'tickwork/node';
import { describe, expect, test } from 'vitest';
import { Recorder } from '../../../src/control/replay/Recorder.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import crypt, { Coin } from '../../support/browser/pages/crypt/src/game.js';
import { run, toyGame } from '../../support/sandbox.js';

/** It takes a random step, so the order of updates decides where each one goes. */
class Walker extends ElementObj {
  flies = false;
  override update() {
    this.x += this.world.random.float(0, 1);
    if (this.x > 20) this.die();
  }
}

/** A game that adds a walker in every tick, with those that fly in one layer and the others in another. */
function version(ground, air, formerLayers = undefined) {
  class Parade extends Stage {
    override update() {
      const flies = this.world.random.chance(0.5);
      this.world.add(Object.assign(new Walker(), { flies }), flies ? air : ground);
    }
  }
  return toyGame({ layers: { [ground]: ground, [air]: air }, stages: { Parade }, classes: { Walker }, formerLayers });
}

const start = (game) => new Session(game, { config: { levels: {} } });
const places = ({ elements }, target = Walker) => elements.all(target).map(({ x }) => x);
const names = ['GROUND', 'AIR'];
const nameOf = ({ flies }) => (flies ? 'AIR' : 'GROUND');
const first = version('GROUND', 'AIR');
const renamed = version('GROUND', 'SKY', { SKY: { names: ['AIR'] } });
const merged = version('GROUND', 'GROUND', { GROUND: { names, nameOf } });
const mergedAndRenamed = version('ALL', 'ALL', { ALL: { names, nameOf } });

test.each([{ SKYY: { names: ['AIR'] } }, { SKY: ['AIR'] }])('%j is refused as the game is defined', (formerLayers) => {
  expect(() => version('GROUND', 'SKY', formerLayers)).toThrow(/formerLayers.SKYY? must be named after a layer/);
});

describe('a save', () => {
  const session = run(start(first), 100);
  const snapshot = session.snapshot();

  test('plays on alike after a layer is renamed', () => {
    const loaded = run(restore(renamed, snapshot), 100);
    expect(places(loaded, 'SKY')).toEqual(places(run(restore(first, snapshot), 100), 'AIR'));
    expect(loaded.elements.count('SKY')).toBeGreaterThan(5);
  });

  test('has the elements of merged layers in the order in which they were added', () => {
    expect(places(restore(merged, snapshot), 'GROUND')).toEqual(places(session));
  });

  test('is refused by name if its layer is not listed', () => {
    expect(() => restore(version('GROUND', 'SKY'), snapshot)).toThrow(/the layer AIR is gone.*formerLayers/);
  });

  test('brings the elements of a remembered room into the new layer', async () => {
    const walked = run(new Session(crypt, { config: await loadConfig(crypt) }), 45, [{ held: ['right'] }]);
    const [[layer]] = [...walked.elements.getGameElements()].filter(([, list]) => list[0] instanceof Coin);
    const state = JSON.stringify(run(walked, 16, [{ held: ['left'] }]).snapshot());
    const game = defineGame({ ...crypt, formerLayers: { [layer]: { names: ['LOOT'] } } });
    const older = state.replaceAll(`"${layer}"`, '"LOOT"');
    expect(older).not.toBe(state);
    const loaded = run(restore(game, JSON.parse(older)), 1, [{ held: ['right'] }]);
    expect([loaded.get(Rooms).current, places(loaded, layer)]).toEqual(['hall', [200, 31]]);
  });
});

describe.each([0, 50])('a recording from tick %i', (from) => {
  function recorded(game) {
    const recorder = new Recorder(run(start(game), from));
    for (let i = 0; i < 130; i++) recorder.step();
    return recorder;
  }

  function replayed(game, recording) {
    const replay = openRecording(game, JSON.stringify(recording));
    while (!replay.done) replay.step();
    return replay.session;
  }

  test.each([
    ['renamed', renamed],
    ['merged', merged],
    ['merged and then renamed', mergedAndRenamed],
    ['merged, and listed carelessly', version('AIR', 'AIR', { AIR: { names: ['GROUND'], nameOf } })],
  ])('plays to its end after layers are %s', (_, game) => {
    const { recording, session } = recorded(first);
    expect(places(replayed(game, recording))).toEqual(places(session));
  });

  test('that was made between a merge and a renaming plays in the merged order', () => {
    const { recording, session } = recorded(merged);
    expect(places(replayed(mergedAndRenamed, recording))).toEqual(places(session));
  });

  test('says so if nameOf gives a layer that there never was', () => {
    const game = version('ALL', 'ALL', { ALL: { names, nameOf: () => 'SEA' } });
    expect(() => replayed(game, recorded(first).recording)).toThrow('gave "SEA", which is not one of GROUND, AIR');
  });

  test('names the tick where it departs after a merge without nameOf', () => {
    const game = version('GROUND', 'GROUND', { GROUND: { names } });
    expect(() => replayed(game, recorded(first).recording)).toThrow(/departs from the recording at tick \d+/);
  });

  test("that was made after the merge plays in today's order, and its hashes are checked", () => {
    const { recording, session } = recorded(merged);
    expect(replayed(merged, recording).stateHash()).toBe(session.stateHash());
    expect(() => replayed(merged, { ...recording, hashes: [[60, '0']] })).toThrow('a field differs');
  });
});
