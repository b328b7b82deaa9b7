import { setFlagsFromString } from 'node:v8';
import fc from 'fast-check';
import { Countdown, Random, StateMachine, Timer, codec, configFile, kinds, restore, z } from 'tickwork';
import { expect, test } from 'vitest';
import { Rock, Thing, put, run, sandbox } from '../../support/sandbox.js';

const copyOf = (session) => restore(session.game, JSON.parse(JSON.stringify(session.snapshot())));
const holding = (fields, parts = {}, inputs = {}) => {
  const session = sandbox(parts, inputs);
  Object.assign(put(session, new Thing(1, 2, 3, 4)), typeof fields === 'function' ? fields(session) : fields);
  return session;
};

test('a load makes objects of the same hidden classes as play does, and no slow dictionaries', () => {
  setFlagsFromString('--allow-natives-syntax');
  const [sameClass, isFast] = ['%HaveSameMap(a, b)', '%HasFastProperties(a)'].map(
    (call) => new Function('a', 'b', `return ${call}`),
  );
  const wide = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`field${i}`, i]));
  const session = holding({ reload: new Countdown(), wide });
  put(session, new Rock());
  const { elements } = copyOf(session);
  expect(sameClass(elements.first(Rock), session.elements.first(Rock))).toBe(true);
  expect(sameClass(elements.first(Thing).reload, new Countdown())).toBe(true);
  expect(isFast(elements.first(Thing).wide)).toBe(true);
});

test('snapshot and restore change nothing, for arbitrary object graphs', () => {
  const anything = fc.anything({
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withBigInt: true,
    withNullPrototype: true,
  });
  const property = fc.property(fc.array(anything), fc.array(fc.tuple(fc.nat(), fc.nat())), (values, links) => {
    const nodes = values.map((value) => ({ value, links: [] }));
    if (nodes.length > 0) for (const [a, b] of links) nodes[a % nodes.length].links.push(nodes[b % nodes.length]);
    const session = holding({ nodes });
    const copy = copyOf(session);
    const restored = copy.elements.first(Thing).nodes;
    expect(restored.map(({ value }) => value)).toStrictEqual(values);
    expect(fc.stringify(restored.map(({ value }) => value))).toBe(fc.stringify(values));
    const wiring = (all) => all.map((node) => node.links.map((other) => all.indexOf(other)));
    expect(wiring(restored)).toEqual(wiring(nodes));
    expect(copy.hash()).toBe(session.hash());
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test('a chain of 50,000 objects does not overflow the stack', () => {
  let chain;
  for (let i = 0; i < 50_000; i++) chain = { next: chain };
  const session = holding({ chain });
  expect(copyOf(session).hash()).toBe(session.hash());
});

test('a field named __proto__ stays a field', () => {
  const { data } = copyOf(holding({ data: JSON.parse('{ "__proto__": { "bad": 1 } }') })).elements.first(Thing);
  expect([Object.keys(data), data.bad]).toEqual([['__proto__'], undefined]);
});

test('the hash ignores the order of fields and nothing else', () => {
  const hashes = [
    { a: 1, b: 0 },
    { a: 0, b: 1 },
    { a: 1, b: -0 },
    { a: 1, b: '0' },
    { a: 1, c: 0 },
    { a: 1, b: [] },
  ];
  expect(new Set(hashes.map((fields) => holding(fields).hash())).size).toBe(hashes.length);
  expect(holding({ b: 0, a: 1 }).hash()).toBe(holding({ a: 1, b: 0 }).hash());
});

test('timers, state machines and random numbers go on where they were', () => {
  const session = holding({ timer: new Timer(), fuse: new Countdown(), mood: new StateMachine('calm') });
  const play = ({ world, elements }) => {
    const { timer, fuse, mood } = elements.first(Thing);
    return [timer.due(0.025, world), fuse.left(world), mood.step(), mood.time(world), world.random.float()];
  };
  session.elements.first(Thing).fuse.start(1, session.world);
  play(run(session, 6));
  expect(play(copyOf(session))).toEqual(play(session));
});

test('a dead element that is still held stays dead, where it fell', () => {
  const session = holding((made) => ({ target: put(made, new Rock(7, 8)) }));
  session.elements.first(Rock).die();
  const copy = copyOf(session);
  const { target } = copy.elements.first(Thing);
  expect([target.live, target.x, target.world, copy.elements.count(Rock)]).toEqual([false, 7, copy.world, 0]);
});

test('config is saved by path, and constants by name', () => {
  class Balance extends configFile('balance', { slimes: kinds(z.object({ speed: z.number() })) }) {}
  const LEFT = { dx: -1 };
  const config = { balance: { slimes: { red: { speed: 3 }, blue: { speed: 1 } } }, levels: {} };
  const fields = (made) => ({ spec: made.get(Balance).slimes.get('red'), way: LEFT });
  const copy = copyOf(holding(fields, { config: [Balance], constants: { LEFT } }, { config }));
  const thing = copy.elements.first(Thing);
  expect(thing.way).toBe(LEFT);
  copy.patch([{ path: ['balance', 'slimes', 'red', 'speed'], value: 9 }]);
  expect(thing.spec.speed).toBe(9);
  copy.patch([{ path: ['balance', 'slimes', 'red'] }]);
  expect(copyOf(copy).elements.first(Thing).spec.speed).toBe(9);
});

test('what cannot be saved is named by class and field', () => {
  class Gun {}
  expect(() => holding({ plan: { steps: [1, () => 2] } }).hash()).toThrow('Thing#1.plan.steps[1] holds a function');
  expect(() => holding({ gun: new Gun() }).hash()).toThrow(/Thing#1.gun .*classes: \{ Gun \}/);
  expect(() => holding({ born: new Date() }).hash()).toThrow(/Thing#1.born .*Date: codec\(Date/);
});

const foreign = (source) => new Function(`return ${source}`)();

test.each([
  [
    'a getter',
    () => ({
      base: 2,
      get double() {
        return this.base * 2;
      },
    }),
    'getter or setter of its own, "double"',
  ],
  ['a symbol key', () => ({ [Symbol('a')]: 1 }), 'symbol for a key'],
  ['a hidden property', () => Object.defineProperty({}, 'a', { value: 1 }), 'not enumerable, "a"'],
  ['an object as prototype', () => Object.create({ a: 1 }), 'inherits from another object'],
  ['a WeakMap', () => new WeakMap(), 'WeakMap cannot be saved'],
  ['a function in a Map', () => new Map([[1, () => 2]]), 'holds a function'],
  ['a shared buffer', () => new Uint8Array(new SharedArrayBuffer(4)), 'shared or resizable'],
  ['#private fields', foreign('class { #a = 1; get a() { return this.#a; } }'), 'Foreign keeps state outside'],
  [
    'inherited #private fields',
    class extends foreign('class { #a; b() { this.#a++; } }') {},
    'Foreign keeps state outside',
  ],
  [
    'compiled #private fields',
    foreign('(a => class { constructor() { a.set(this, 1); } })(new WeakMap())'),
    'needs a codec',
  ],
  ['a subclass of Date', class extends Date {}, 'needs a codec'],
  ['a subclass of Random', class extends Random {}, 'needs a codec'],
])('%s is refused by class and field, at the first save or checkpoint', (_, make, cause) => {
  const session = make.prototype
    ? holding({ held: new make() }, { classes: { Foreign: make } })
    : holding({ held: make() });
  for (const save of [() => session.snapshot(), () => session.checkpoint()]) {
    expect(save).toThrow(/Thing#1\.held/);
    expect(save).toThrow(cause);
  }
});

test('a text map in a class is not taken for #private fields', () => {
  const Room = foreign('class { rows = ["this", "T.#E", "..#.."]; }');
  expect(copyOf(holding({ room: new Room() }, { classes: { Room } })).elements.first(Thing).room.rows).toHaveLength(3);
});

test('a codec is told the version that its data was written under, and a newer one is refused', () => {
  const dates = (version, fromData) => ({
    classes: { Date: codec(Date, { version, toData: (date) => date.getTime(), fromData }) },
  });
  const [first, second] = [dates(1, (time) => new Date(time)), dates(2, (time, version) => new Date(time + version))];
  const [old, recent] = [first, second].map((parts) => holding({ born: new Date(10) }, parts));
  expect(restore(recent.game, old.snapshot()).elements.first(Thing).born).toEqual(new Date(11));
  expect(() => restore(old.game, recent.snapshot())).toThrow('needs version 2 of Date');
});

test('a codec that throws, or whose data holds its own object, is refused by class and field', () => {
  const withCodec = (toData) =>
    holding({ born: new Date() }, { classes: { Date: codec(Date, { toData, fromData: Object }) } });
  expect(() => withCodec((date) => date.nothing()).hash()).toThrow(/Thing#1.born could not be saved: TypeError/);
  expect(() => withCodec((date) => [date]).hash()).toThrow(
    /Thing#1.born has a codec whose data holds the object itself/,
  );
});

test('the hash goes by content: one shared point counts as two equal ones', () => {
  const point = () => ({ x: 1, y: [2] });
  const shared = point();
  const ring = (first) => {
    const [a, b] = [{ value: first }, { value: 2 }];
    return Object.assign(a, { next: Object.assign(b, { next: a }) });
  };
  const one = ring(1);
  expect(holding({ a: shared, b: shared, c: one, d: one }).hash()).toBe(
    holding({ a: point(), b: point(), c: ring(1), d: ring(1) }).hash(),
  );
  expect(holding({ c: ring(1) }).hash()).not.toBe(holding({ c: ring(3) }).hash());
  expect(holding({ c: one }).hash()).not.toBe(holding({ c: one.next }).hash());
});

test('the hash of forty levels of shared objects takes no 2 ** 40 steps', () => {
  let tree = [1];
  for (let i = 0; i < 40; i++) tree = [tree, tree];
  const session = holding({ tree });
  expect(copyOf(session).hash()).toBe(session.hash());
});

test('the hash follows the config, whatever the order of its keys', () => {
  class Balance extends configFile('balance', { a: z.number(), b: z.number() }) {}
  const hash = (balance) => holding({}, { config: [Balance] }, { config: { balance, levels: {} } }).hash();
  expect(hash({ a: 1, b: 2 })).toBe(hash({ b: 2, a: 1 }));
  expect(hash({ a: 1, b: 2 })).not.toBe(hash({ a: 1, b: 3 }));
});
