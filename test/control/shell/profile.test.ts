import fc from 'fast-check';
import { Session, Stage, defineGame, profileShape, restore, z } from 'tickwork';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Recorder } from '../../../src/control/replay/Recorder.js';
import { openRecording } from '../../../src/control/replay/Replay.js';
import { ProfileStore } from '../../../src/control/shell/storage/ProfileStore.js';
import { translate } from '../../../src/model/Message.js';

const KEY = 'tickwork:demo:profile';
const config = { levels: {} };
const stored = new Map<string, string>();
const json = (data) => JSON.parse(JSON.stringify(data));
const coins = z.int().min(0).default(0);
const list = (item) => z.array(item).default([]);
const SHAPE = { coins, unlocked: list(z.string()), best: z.int().default(0), hat: z.string().default('none') };
let warnings: string[];
let plays = 0;

/** A tab of a version of the game. */
function tab(shape: z.ZodRawShape = SHAPE, migrations = {}) {
  const Profile = profileShape(shape, { best: 'highest', hat: 'latest' });
  const game = defineGame({ id: 'demo', profile: Profile, stages: { Stage }, migrations }, {});
  const store = new ProfileStore(
    game,
    Profile,
    () => config,
    (message) => warnings.push(translate(message)),
  );
  const follow = (session, id, tally = {}) => {
    let before = { profile: session.profile, tally };
    const play = {
      session,
      change(edit) {
        edit(session.get(Profile));
        before = store.credit(id, session, before);
        return play;
      },
      earn: (amount) => play.change((profile) => (profile.coins += amount)),
      finish: () => play.change(() => session.stage.win()),
      die: () => play.change(() => session.stage.lose()),
      buy: (item, price) => play.change((profile) => ((profile.coins -= price), profile.unlocked.push(item))),
      /** Returns a function that loads the save. */
      save() {
        const [snapshot, tally] = json([session.snapshot(), before.tally]);
        return () => follow(restore(game, snapshot), id, tally);
      },
    };
    return play;
  };
  return { game, store, start: () => follow(new Session(game, { config, profile: store.read() }), `play ${plays++}`) };
}

beforeEach(() => {
  stored.clear();
  warnings = [];
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => void vi.unstubAllGlobals());

describe('in a session', () => {
  test('the profile is a copy, which is hashed, rolled back and recorded', () => {
    const { game } = tab();
    const given = { coins: 5, unlocked: ['bow'] };
    const recorder = new Recorder(new Session(game, { config, profile: given }));
    const { session } = recorder;
    const [mark, hash] = [session.checkpoint(), session.hash()];
    session.get(game.profile).unlocked.push('axe');
    expect([given.unlocked, session.inputs.profile.unlocked]).toEqual([['bow'], ['bow']]);
    expect(session.hash()).not.toBe(hash);
    session.rollback(mark);
    expect(session.profile).toEqual({ ...given, best: 0, hat: 'none' });
    recorder.step();
    const replay = openRecording(game, json(recorder.recording));
    replay.step();
    expect(replay.session.stateHash()).toBe(session.stateHash());
  });

  test('a wrong profile or declaration is refused by its key', () => {
    const start = (profile) => () => new Session(tab().game, { config, profile });
    expect(start({ coin: 5 })).toThrow('profile.coin is not a setting; did you mean "coins"?');
    expect(start({ coins: -1 })).toThrow('profile.coins is -1');
    expect(() => profileShape({ coins: z.int() })).toThrow('profile.coins needs a default');
  });

  test('a save and a recording open under a later schema', () => {
    const recorder = new Recorder(new Session(tab().game, { config, profile: { coins: 7, hat: 'cap' } }));
    recorder.step();
    const { game } = tab({ gold: coins, gems: coins }, { Profile: (old) => (old.gold ??= old.coins) });
    expect(restore(game, json(recorder.session.snapshot())).profile).toEqual({ gold: 7, gems: 0 });
    const replay = openRecording(game, json(recorder.recording));
    replay.step();
    expect(replay.session.profile).toEqual({ gold: 7, gems: 0 });
  });
});

describe('storage', () => {
  test('pays for a play once, however its saves are loaded and finished', () => {
    const { store, start } = tab();
    const play = start().earn(2);
    const load = play.save();
    play.earn(3);
    expect(load().earn(3) && store.read().coins).toBe(5);
    load().earn(1).earn(3).finish();
    expect(store.read().coins).toBe(6);
    load().earn(50).finish();
    expect(store.read().coins).toBe(6);
  });

  test('a save that is retried after a death earns what is new, until it is won or long forgotten', () => {
    const { store, start } = tab();
    const [retried, forgotten, waiting] = [start(), start(), start()].map((play) => play.save());
    for (const load of [forgotten, retried, retried]) load().earn(5).die();
    waiting().earn(1);
    expect(store.read().coins).toBe(11);
    retried().earn(5).earn(100).finish();
    retried().earn(500).finish();
    expect(store.read().coins).toBe(111);
    for (let i = 0; i < 50; i++) start().die();
    forgotten().earn(9);
    waiting().earn(1);
    expect(store.read().coins).toBe(111);
  });

  test('after a load, the same purchase is paid for once, and another as well', () => {
    const { store, start } = tab();
    const load = start().earn(100).save();
    load().buy('sword', 15);
    load().buy('sword', 15);
    expect(store.read().coins).toBe(85);
    load().buy('boots', 8).buy('sword', 15);
    load().buy('crown', 40);
    expect(store.read()).toMatchObject({ coins: 37, unlocked: ['sword', 'boots', 'crown'] });
  });

  test('however a play earns and spends, playing any part of it again from a save changes nothing', () => {
    const turns = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(5)), { minLength: 1, maxLength: 8 });
    const act = (play, [amount, best], i) =>
      play.change((profile) => {
        profile.coins += amount;
        profile.best = Math.max(profile.best, best);
        if (amount < 0) profile.unlocked.push(`item ${i}`);
      });
    const paysOnce = fc.property(
      turns,
      fc.array(fc.tuple(fc.nat(7), fc.nat(8)), { maxLength: 4 }),
      (turns, retries) => {
        stored.clear();
        const { store, start } = tab();
        const play = start().earn(100);
        const saves = turns.map((turn, i) => [play.save(), act(play, turn, i)][0]);
        const once = play.die().session.profile;
        for (const [from, length] of retries.filter(([at]) => at < saves.length)) {
          const again = saves[from]();
          turns.forEach((turn, i) => i >= from && i < from + length && act(again, turn, i));
          expect(again.die() && store.read()).toEqual(once);
        }
        const last = turns.length - 1;
        act(saves[last](), turns[last], last).earn(7).finish();
        expect(store.read()).toEqual({ ...once, coins: once.coins + 7 });
      },
    );
    fc.assert(paysOnce, { seed: 1, numRuns: 60 });
  });

  test('a coin counts once after a purchase too, and a record does not make a purchase new', () => {
    const { store, start } = tab();
    const load = start().earn(20).save();
    load().buy('sword', 15);
    for (let i = 0; i < 3; i++) load().earn(1);
    load().change((profile) => Object.assign(profile, { coins: 5, unlocked: ['sword'], best: 3 }));
    expect(store.read()).toMatchObject({ coins: 6, unlocked: ['sword'], best: 3 });
  });

  test('counts in a table or a row count once, and a new one is a new purchase', () => {
    const { store, start } = tab({
      coins,
      owned: z.record(z.string(), z.int()).default({}),
      stars: z.array(z.int()).default([0, 0]),
    });
    const load = start().earn(50).save();
    for (const ware of ['boots', 'boots', 'cap'])
      load().change((profile) => Object.assign(profile, { coins: 40, owned: { [ware]: 1 }, stars: [2, 0] }));
    expect(store.read()).toEqual({ coins: 30, owned: { boots: 1, cap: 1 }, stars: [2, 0] });
  });

  test('an old save brings back no coin that has been spent since', () => {
    const { store, start } = tab();
    const load = start().earn(10).save();
    start().earn(-8).finish();
    load().earn(1).finish();
    expect(store.read().coins).toBe(3);
  });

  test('two tabs keep all that each has gained, in any order', () => {
    const turns = fc.array(fc.tuple(fc.nat(1), fc.nat(9), fc.constantFrom('bow', 'axe', 'map'), fc.boolean()), {
      minLength: 1,
    });
    const nothingIsLost = fc.property(turns, (turns) => {
      stored.clear();
      const tabs = [tab(), tab()];
      const playing = tabs.map(({ start }) => start());
      for (const [who, amount, item, ends] of turns) {
        playing[who].change((profile) => {
          profile.coins += amount;
          profile.best = Math.max(profile.best, amount);
          if (!profile.unlocked.includes(item)) profile.unlocked.push(item);
        });
        if (ends) playing[who] = playing[who].finish() && tabs[who].start();
      }
      const amounts = turns.map(([, amount]) => amount);
      const { coins, best, unlocked } = tabs[0].store.read();
      expect([coins, best]).toEqual([amounts.reduce((a, b) => a + b), Math.max(...amounts)]);
      expect(unlocked.sort()).toEqual([...new Set(turns.map(([, , item]) => item))].sort());
    });
    fc.assert(nothingIsLost, { seed: 1, numRuns: 40 });
  });

  test('a value that the schema refuses costs the player nothing', () => {
    const { store, start } = tab();
    start()
      .earn(9)
      .change((profile) => Object.assign(profile, { coins: NaN, hat: 'cap' }));
    expect(store.read()).toMatchObject({ coins: 9, hat: 'cap' });
  });

  test("what another version's schema has no place for is there when it comes back", () => {
    const old = tab();
    old.start().change((profile) => Object.assign(profile, { coins: 4, unlocked: ['bow', 'axe'], hat: 'cap' }));
    const next = tab({ coins, unlocked: list(z.enum(['axe', 'map'])), hat: z.int().default(1) });
    expect(next.store.read()).toEqual({ coins: 4, unlocked: ['axe'], hat: 1 });
    next
      .start()
      .earn(1)
      .change((profile) => (profile.unlocked = ['map']));
    expect(old.store.read()).toEqual({ coins: 5, unlocked: ['map', 'bow'], hat: 'cap', best: 0 });
  });

  test("a list's items are neither doubled nor brought back when their schema has changed", () => {
    const old = tab({ pets: list(z.object({ kind: z.string(), level: coins, fleas: coins })) });
    const pet = (kind, level, fleas) => ({ kind, level, fleas });
    old.start().change(({ pets }) => pets.push(pet('yak', 1, 1), pet('cat', 1, 2), pet('dog', 1, 3)));
    const next = tab({ pets: list(z.object({ kind: z.enum(['cat', 'dog']), level: coins, tricks: coins })) });
    const play = next.start().change(({ pets }) => pets[1].level++);
    expect(next.store.read()).toEqual(play.session.profile);
    play.change(({ pets }) => pets.shift());
    expect(next.store.read()).toEqual(play.session.profile);
    expect(old.store.read().pets).toEqual([pet('dog', 2, 3), pet('yak', 1, 1)]);
  });

  test('a migration renames a key', () => {
    tab().start().earn(4);
    const { store, start } = tab({ gold: coins }, { Profile: (old) => (old.gold ??= old.coins) });
    start().change((profile) => (profile.gold -= 4));
    expect(store.read()).toEqual({ gold: 0 });
  });

  test('whatever is stored, the game starts, and what cannot be read is left as it is', () => {
    const anyProfile = fc.dictionary(fc.constantFrom(...Object.keys(SHAPE), '__proto__', 'other'), fc.jsonValue());
    const starts = fc.property(anyProfile, (profile) => {
      stored.set(KEY, JSON.stringify({ version: 1, game: 'demo', data: { profile } }));
      const { store, start } = tab();
      const { session } = start().change(({ unlocked }) => unlocked.push('bow'));
      expect(store.read()).toEqual(session.profile);
    });
    fc.assert(starts, { seed: 1, numRuns: 100 });
    stored.set(KEY, '{"version":1,"da');
    const { store, start } = tab();
    start().earn(2);
    expect([store.read().coins, stored.get(KEY)]).toEqual([2, '{"version":1,"da']);
    expect(warnings).toEqual([expect.stringContaining('The stored profile data is damaged')]);
  });

  test('an import can be undone, and a wrong file changes nothing', () => {
    const { store, start } = tab();
    start().earn(3);
    const file = store.export();
    start().earn(4);
    expect(() => store.import('a.json', file.slice(0, -9))).toThrow('“a.json” is a damaged profile.');
    expect(() => store.import('a.json', file.replace('demo', 'other'))).toThrow('the profile of another game');
    expect(() => store.import('a.json', file.replace('"version":1', '"version":2'))).toThrow('a newer version');
    store.import('a.json', file);
    store.import('a.json', file);
    expect(store.read().coins).toBe(3);
    store.undoImport();
    expect(store.read().coins).toBe(7);
  });
});
