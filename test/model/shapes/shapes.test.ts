import { Random, areaOf, contact, hitShape, pushApart, restore, scaleShape, type Shape } from 'tickwork';
import { describe, expect, test } from 'vitest';
import { Mover, Body, game, circle, open, scatter } from './movers.js';
import { ANY, CONVEX, figure, gap } from './reference.js';

const ids = (elements) => elements.map(({ id }) => id);

describe('against a brute-force reference', () => {
  test('pk, inBox, overlaps and along find the same, as elements move and turn', () => {
    const random = new Random(1);
    const session = open();
    const { elements } = session;
    const all = Array.from({ length: 60 }, () => elements.addElement(scatter(random, 300), 'ENEMY'));
    for (const one of all)
      Object.assign(one, { velocity: { x: random.float(-9, 9), y: 2 }, spin: random.float(-1, 1) });
    let falseBoxes = 0;
    for (let tick = 0; tick < 8; tick++) {
      session.step();
      const figures = new Map(all.map((one) => [one, figure(one)]));
      const meeting = (thing) => all.filter((one) => one !== thing && gap(figures.get(one), figure(thing)) < 0);
      const pairs = [];
      elements.overlaps('ENEMY', 'ENEMY', (a, b) => pairs.push([a.id, b.id]));
      expect(pairs).toEqual(all.flatMap((a) => meeting(a).flatMap((b) => (a.id < b.id ? [[a.id, b.id]] : []))));
      for (const probe of [...all.slice(0, 10), scatter(random, 300), { x: 90, y: 90, w: 70, h: 50 }]) {
        const expected = ids(meeting(probe));
        expect(ids(elements.inBox('ENEMY', probe))).toEqual(expected);
        expect(ids(all.filter((one) => one !== probe && one.pk(probe)))).toEqual(expected);
        falseBoxes +=
          elements.inBox('ENEMY', { x: probe.x, y: probe.y, w: probe.w, h: probe.h }).length - expected.length;
      }
      const points = [0, 1].map((end) => ({ x: 400 * end - 50, y: random.float(0, 300) }));
      const upTo = (t) => ({ x: points[0].x + 400 * t, y: points[0].y + (points[1].y - points[0].y) * t });
      const met = (t) => ids(meeting(areaOf({ type: 'line', points: [points[0], upTo(t)] })));
      const found = ids(elements.along('ENEMY', points[0], points[1]));
      for (const t of [0.3, 0.6, 1]) expect(found.slice(0, met(t).length).sort((a, b) => a - b)).toEqual(met(t));
      expect(found).toHaveLength(met(1).length);
    }
    expect(falseBoxes).toBeGreaterThan(100);
  });

  test('hits gives the first moment at which two shapes touch, at any speed', () => {
    const random = new Random(2);
    let met = 0;
    for (let trial = 0; trial < 400; trial++) {
      const session = open();
      const [a, b] = [0, 1].map(() => session.world.add(scatter(random, 150), 'ENEMY'));
      session.step();
      const [dx, dy] = [b.x - a.x, b.y - a.y].map((way) => way * random.float(0.8, 3));
      a.x += dx / 2;
      b.x -= dx / 2;
      a.y += dy;
      const gapAt = (t) => gap(figure(a, (t - 1) * dx, (t - 1) * dy), figure(b));
      let time = Infinity;
      session.elements.hits('ENEMY', 'ENEMY', (_a, _b, when) => (time = when));
      for (let t = 0; t < Math.min(1, time - 1e-6); t += 0.02) expect(gapAt(t), `trial ${trial}`).toBeGreaterThan(0);
      if (time > 1) continue;
      met++;
      expect(gapAt(time + 1e-6), `trial ${trial}`).toBeLessThan(0);
      const { normal } = contact(a, b, time);
      if (time > 0) expect(normal.x * dx + normal.y * dy, `trial ${trial}`).toBeLessThan(0);
    }
    expect(met).toBeGreaterThan(150);
    expect(met).toBeLessThan(380);
  });

  test('a contact is the shortest way out', () => {
    const random = new Random(3);
    let touching = 0;
    for (let trial = 0; trial < 400; trial++) {
      const [a, b] = [scatter(random, 35, CONVEX), scatter(random, 35, CONVEX)];
      const found = contact(a, b);
      expect(!!found).toBe(gap(figure(a), figure(b)) < 0);
      if (!found) continue;
      touching++;
      const after = ({ x, y }, way) => gap(figure(a, x * way, y * way), figure(b));
      expect(after(found.normal, found.depth + 1e-6)).toBeGreaterThan(0);
      for (let turn = 0; turn < 6.3; turn += 0.3)
        expect(after({ x: Math.cos(turn), y: Math.sin(turn) }, found.depth - 1e-6)).toBeLessThan(0);
      pushApart(a, b);
      expect(a.pk(b)).toBe(false);
    }
    expect(touching).toBeGreaterThan(150);
  });
});

describe('a shaped element', () => {
  test('does not overlap what it only touches, or hit what it only grazes', () => {
    const { world, elements } = open();
    const [ball, plank] = [new Mover(circle(5, 0, -10)), new Mover({ type: 'box', width: 40, height: 10 })];
    const block = new Mover({ type: 'box', width: 10, height: 10, y: 10 });
    expect([ball.pk(plank), block.pk(plank), ball.pk(areaOf(circle(5, 6, -2)))]).toEqual([false, false, false]);
    for (const one of [ball, plank, block]) world.add(one, 'PLAY');
    elements.commit();
    ball.x += 99;
    block.x -= 99;
    elements.hits('PLAY', 'PLAY', () => expect.unreachable());
  });

  test('turns about its middle, smoothly on the screen, and without travelling', () => {
    const session = open();
    const plank = session.world.add(new Mover({ type: 'box', width: 40, height: 10 }, { x: 100, y: 50 }), 'PLAY');
    plank.spin = Math.PI / 4;
    session.step();
    session.step();
    expect([plank.cx, plank.cy, plank.w, plank.h, plank.x - plank.lastX]).toEqual(
      [100, 50, 10, 40, 0].map((n) => expect.closeTo(n)),
    );
    expect([1, 1.5, 2].map((tick) => plank.angleAt(tick / 60) / (Math.PI / 4))).toEqual(
      [1, 1.5, 2].map((n) => expect.closeTo(n)),
    );
    plank.spin = 0;
    session.step();
    expect(plank.angleAt(2 / 60)).toBe(plank.angle);
  });

  test('stands where a shape from a map does', () => {
    const points = [0, 40, 0].map((x, i) => ({ x, y: i ? 20 : 0 }));
    expect(new Mover({ type: 'polygon', points, x: 100, y: 200 })).toMatchObject({ x: 100, y: 200, w: 40, h: 20 });
    expect(new Mover({ type: 'box', width: 4, height: 2, x: 9, angle: 1 })).toMatchObject({ cx: 9, angle: 1 });
  });

  test('follows a live edit, and is saved and rolled back', () => {
    const session = open();
    const mover = session.world.add(new Mover(session.get(Body).shape, { x: 0, y: 0 }), 'PLAY');
    session.world.add(new Mover(ANY.star(new Random(1)), { x: 60, y: 0 }), 'PLAY').spin = 0.1;
    session.step();
    const mark = session.checkpoint();
    const near = (of) => ids(of.elements.inBox('PLAY', areaOf(circle(1, -15, 0))));
    session.patch([{ path: ['body', 'shape', 'radius'], value: 20 }]);
    expect([mover.w, near(session)]).toEqual([40, [1]]);
    const loaded = restore(game, JSON.parse(JSON.stringify(session.snapshot())));
    for (const each of [session, loaded]) each.step();
    expect([loaded.hash(), near(loaded)]).toEqual([session.hash(), [1]]);
    expect(loaded.elements.inBox('PLAY', { x: 18, y: 18, w: 1, h: 1 })).toEqual([]);
    session.rollback(mark);
    expect([mover.w, near(session), session.elements.byId(2).angle]).toEqual([20, [], 0.1]);
  });

  test('has its shape and its angle in the hash', () => {
    const hashOf = (shape, angle = 0) => {
      const session = open();
      session.world.add(new Mover(shape, { x: 0, y: 0 }), 'PLAY').angle = angle;
      session.step();
      return session.hash();
    };
    const square = { type: 'box', width: 10, height: 10 };
    expect(new Set([hashOf(circle(5)), hashOf(circle(5)), hashOf(circle(5), 1), hashOf(square)]).size).toBe(3);
  });

  const corners = (...xy) => ({ type: 'polygon', points: xy.map(([x, y]) => ({ x, y })) });
  test.each([
    [{ type: 'circel' }, 'Mover has a shape whose type is circel; did you mean "circle"?'],
    [{ type: 'circle', radius: NaN }, 'Mover has a circle whose radius is NaN'],
    [{ type: 'box', w: 4, h: 4 }, 'Mover has a box whose width is undefined'],
    [corners([0, 0], [1, 1], [2, 2]), 'Mover has a polygon that has no area'],
    [corners([0, 0], [9, 9], [9, 0], [0, 5]), 'Mover has a polygon that crosses itself'],
    [corners([0, 0], [9, 9]), 'Mover has a polygon of 2 points'],
  ])('is refused a shape that is none: %j', (shape, message) => {
    expect(() => new Mover(shape as Shape)).toThrow(message);
    expect(hitShape().safeParse(shape).success).toBe(false);
  });

  test('takes its size from its shape alone', () => {
    expect(() => (new Mover(circle(1)).w = 5)).toThrow('set its shape instead');
  });
});

test('a scaled shape grows about its origin, whatever its kind', () => {
  const corners = (size) => [0, 1, 2].map((i) => ({ x: size * i, y: size * (i % 2) }));
  const shapes = (size): Shape[] => [
    { type: 'circle', radius: size, x: size, y: -size },
    { type: 'capsule', width: 3 * size, height: size, x: size, y: 0, angle: 1 },
    { type: 'polygon', points: corners(size), x: 0, y: size },
    { type: 'line', points: corners(size), radius: size, x: 0, y: 0 },
  ];
  expect(shapes(4).map((shape) => scaleShape(shape, 1.5))).toEqual(shapes(6));
});
