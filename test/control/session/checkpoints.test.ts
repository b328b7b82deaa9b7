import { Mistake, Stage, botFor, setupShape, z } from 'tickwork';
import { expect, test } from 'vitest';
import { Balance, Slime, startMeadow } from '../../support/meadow.js';
import { Rock, Thing, put, run, sandbox } from '../../support/sandbox.js';

const ZAP = [{ held: ['zap'] }];

test('after a rollback the same commands give the same play, again and again', () => {
  const session = run(startMeadow(), 100);
  const mark = session.checkpoint();
  const play = () => {
    const next = botFor(session, 'random');
    for (let i = 0; i < 300; i++) session.step(next());
    return session.hash();
  };
  const first = play();
  const later = session.checkpoint();
  for (let i = 0; i < 3; i++) {
    session.rollback(mark);
    expect([session.tick, play()]).toEqual([100, first]);
  }
  session.rollback(mark);
  session.rollback(later);
  expect([session.tick, session.hash()]).toEqual([400, first]);
});

test('the dead come back as themselves, and those added since are dead and out of every query', () => {
  const session = sandbox();
  const { elements } = session;
  const old = put(session, new Rock(1, 1, 5, 5));
  const mark = session.checkpoint();
  old.die();
  const added = put(session, new Rock(2, 2, 5, 5));
  session.rollback(mark);
  expect([elements.all(Rock), elements.byId(1), elements.nearest(Thing, added)].flat()).toEqual([old, old, old]);
  expect([old.live, added.live, elements.byId(2)]).toEqual([true, false, undefined]);

  const next = put(session, new Rock(50, 50, 5, 5));
  added.x = 900;
  expect([next.id, next.x]).toEqual([2, 50]);
});

test('a dead element that is still held goes back to where it lay', () => {
  const session = sandbox();
  const fallen = put(session, new Rock(1, 2, 5, 5));
  Object.assign(put(session, new Rock()), { fallen });
  fallen.die();
  const mark = session.checkpoint();
  fallen.x = 70;
  const later = session.checkpoint();
  session.rollback(mark);
  expect([fallen.x, fallen.y, fallen.live]).toEqual([1, 2, false]);
  session.rollback(later);
  expect(fallen.x).toBe(70);
});

test('input edges, the outcome, its cause and the events of the tick come back', () => {
  class Rules extends Stage {
    update() {
      if (this.world.input.pressed('zap')) this.world.emit('zapped');
      if (this.world.input.released('zap')) this.lose('Let go');
    }
  }
  const session = sandbox({ actions: { zap: 'Zap' }, stages: { Rules } });
  const mark = run(session, 1, ZAP).checkpoint();
  const lost = run(session, 2).checkpoint();
  session.rollback(mark);
  expect([session.outcome, session.cause, session.world.input.pressed('zap')]).toEqual(['running', undefined, true]);
  expect(session.events).toEqual([{ name: 'zapped', data: undefined, tick: 1 }]);
  expect(run(session, 1, ZAP).events).toEqual([]);
  session.rollback(lost);
  expect([session.outcome, session.cause, session.tick]).toEqual(['lost', 'Let go', 2]);
});

test('config edits are undone and redone in place, along any branch', () => {
  const session = run(startMeadow(), 100);
  const { slimes } = session.get(Balance);
  const red = slimes.get('red');
  const moments = [];
  const note = () => moments.push([session.checkpoint(), session.hash(), red.speed, slimes.names, session.inputs]);
  note();
  session.patch([{ path: ['balance', 'slimes', 'red', 'speed'], value: 1 }]);
  note();
  session.patch([{ path: ['balance', 'slimes', 'red'] }]);
  run(session, 5);
  note();
  session.rollback(moments[0][0]);
  session.patch([{ path: ['balance', 'slimes', 'red', 'speed'], value: 2 }]);
  note();
  for (const i of [2, 0, 3, 1, 2, 3, 0]) {
    session.rollback(moments[i][0]);
    expect([session.hash(), red.speed, slimes.names, session.inputs]).toEqual(moments[i].slice(1));
  }
  expect(slimes.get('red')).toBe(red);
  expect(session.elements.all(Slime).some(({ spec }) => spec === red)).toBe(true);
});

test('a tick that threw is undone whole', () => {
  const session = sandbox();
  put(session, new Rock(0, 0, 5, 5));
  put(session, new Thing(0, 0, 5, 5), 'PLAY', ({ world }) =>
    world.elements.overlaps('PLAY', Rock, (thing, rock) => {
      thing.x++;
      rock.die();
      world.add(new Rock(), 'ENEMY').explode();
    }),
  );
  const [mark, hash] = [session.checkpoint(), session.hash()];
  expect(() => session.step()).toThrow('explode');
  session.rollback(mark);
  expect([session.hash(), session.elements.count(Rock)]).toEqual([hash, 1]);
});

test('what the game has dropped cannot make a checkpoint fail, and is let go', () => {
  const session = sandbox();
  const thing = put(session, new Thing());
  const dropped = (thing.held = {});
  session.checkpoint();
  thing.held = undefined;
  dropped.callback = () => {};
  for (let i = 0; i < 1000; i++) {
    thing.held = [{}];
    expect(session.checkpoint().objects.list.length).toBeLessThan(50);
  }
});

test("another session's checkpoint is refused", () => {
  expect(() => sandbox().rollback(sandbox().checkpoint())).toThrow('a checkpoint of the same session');
});

test('an event has the same id when its tick is played again, whatever else happens in that tick', () => {
  class Rules extends Stage {
    update() {
      if (this.world.input.held('zap')) this.world.emit('hit', { x: 9 });
      for (const x of [1, 1, 2]) this.world.emit('hit', { x });
    }
  }
  const session = sandbox({ actions: { zap: 'Zap' }, stages: { Rules } });
  const ids = (commands = undefined) => run(session, 1, commands).events.map(({ id }) => id);
  const mark = session.checkpoint();
  const [guessed, next] = [ids(), ids()];
  session.rollback(mark);
  const [extra, ...corrected] = ids(ZAP);
  expect(corrected).toEqual(guessed);
  expect(new Set([extra, ...guessed, ...next]).size).toBe(7);
});

test.each([
  ['an unknown action', [{}, { held: ['zap', 'jmup'] }]],
  ['a pointer at NaN', [{ held: ['zap'], pointer: { x: NaN, y: 0 } }]],
  ['data that is not wanted', [{ data: { zap: 1 } }]],
])('a command with %s leaves the session as it was', (_, commands) => {
  class Rules extends Stage {
    update() {
      this.world.emit('ticked');
    }
  }
  const setup = setupShape({ players: z.int().default(2) });
  const session = run(sandbox({ actions: { zap: 'Zap' }, stages: { Rules }, setup }), 1);
  const before = [session.tick, session.hash(), session.events];
  expect(() => session.step(commands)).toThrow(Mistake);
  expect([session.tick, session.hash(), session.events]).toEqual(before);
});
