import { ElementObj, Random, Session, ShapedElement, Stage, areaOf, configFile, contact } from 'tickwork';
import { defineGame, hitShape, pushApart, restore, scaleShape, separate, slide, towards, type Shape } from 'tickwork';
import { describe, expect, test } from 'vitest';
import { yard } from '../yard.js';
import { ANY, CONVEX, figure, gap } from './reference.js';

class Mover extends ShapedElement {
  velocity = { x: 0, y: 0 };
  spin = 0;
  override update() {
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.angle += this.spin;
  }
}
class Crate extends ElementObj {}
class Body extends configFile('body', { shape: hitShape() }) {}

const game = defineGame({ id: 'shapes', config: [Body], stages: { Stage }, classes: { Mover, Crate } });
const circle = (radius, x = 0, y = 0): Shape => ({ type: 'circle', radius, x, y });
const open = (shape = circle(10)) => new Session(game, { config: { levels: {}, body: { shape } } });
const ids = (elements) => elements.map(({ id }) => id);

function scatter(random, side, kinds: object = ANY) {
  const at = { x: random.float(0, side), y: random.float(0, side) };
  if (random.chance(0.15)) return new Crate(at.x, at.y, random.float(2, 30), random.float(2, 30));
  const mover = new Mover(random.pick(Object.values(kinds))(random), at);
  mover.angle = random.pick([0, random.float(-7, 7)]);
  return mover;
}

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

describe('sliding', () => {
  const tiles = yard(['..........', '..#####...', '..........', '....#..#..', '.......#..', '.#.....#..']);
  const walls = [];
  tiles.forEachIn(tiles, (_kind, column, row) => walls.push(...figure(tiles.boxOf(column, row))));
  const inWall = (body) => gap(figure(body), walls) < -0.02 || body.x < -0.02 || body.bottom > tiles.h + 0.02;

  test('runs along a wall of tiles without catching on its seams', () => {
    for (const shape of [circle(6), { type: 'box', width: 12, height: 12 } as const]) {
      const body = new Mover(shape, { x: 40, y: 38 });
      for (let tick = 0; tick < 20; tick++)
        expect(slide(body, 1, -2, { tiles })).toMatchObject({
          blockedX: false,
          blockedY: true,
          normal: { x: 0, y: 1 },
        });
      expect([body.cx, body.cy]).toEqual([expect.closeTo(60), expect.closeTo(38)]);
    }
  });

  test('glides round a corner and a round pillar, where a box would stop', () => {
    const body = new Mover(circle(6), { x: 10, y: 12 });
    for (let tick = 0; tick < 40; tick++) slide(body, 2, 0, { tiles });
    expect([body.cx > 80, body.cy]).toEqual([true, expect.closeTo(10, 0)]);
    const pillar = new Mover(circle(20, 0, 0));
    body.teleport(-50, -4);
    expect(slide(body, 200, 0, { solids: [pillar, body] }).solid).toBe(pillar);
    expect(body.cx).toBeGreaterThan(30);
  });

  test('is stopped by a wall at any speed, and by a gap that is too narrow', () => {
    const body = new Mover(circle(3), { x: 90, y: 72 });
    expect(slide(body, 1e6, 0, { tiles })).toMatchObject({ dx: expect.closeTo(19), blockedX: true });
    expect(slide(body, 5, 0, { tiles }).stuck).toBe(true);
    const fat = new Mover(circle(10, -30, 0));
    const solids = [-1, 1].map((side) => new Mover(circle(5, 0, side * 14.5)));
    for (let tick = 0; tick < 200; tick++) slide(fat, 4, 0, { solids });
    expect(fat.cx).toBeLessThan(0);
  });

  test.each(Object.keys(ANY))('a %s never ends in a wall or beyond it, however it is thrown', (kind) => {
    const cell = yard(['.......', '.#####.', '.#...#.', '.#...#.', '.#..##.', '.#####.', '.......'], 48);
    const stones = [];
    // A little smaller than the tiles, since to the reference a polygon that rests on one may be inside it.
    const core = ({ x, y, w, h }) => ({ x: x + 0.02, y: y + 0.02, w: w - 0.04, h: h - 0.04 });
    cell.forEachIn(cell, (_kind, column, row) => stones.push(...figure(core(cell.boxOf(column, row)))));
    const random = new Random(7);
    let blocked = 0;
    for (let trial = 0; trial < 15; trial++) {
      const body = new Mover(ANY[kind](random), { x: 150, y: 150 });
      body.angle = random.float(0, 7);
      for (let move = 0; move < 10; move++) {
        if (slide(body, random.float(-150, 150), random.float(-150, 150), { tiles: cell }).normal) blocked++;
        expect(gap(figure(body), stones), `trial ${trial}`).toBeGreaterThan(0);
        expect(body.pk({ x: 96, y: 96, w: 144, h: 144 }), `trial ${trial}`).toBe(true);
      }
    }
    expect(blocked).toBeGreaterThan(75);
  });

  test('a lopsided shape goes right up to each side of the rim', () => {
    const field = yard(['....', '....', '....', '....']);
    const body = new Mover(circle(2, 9, -5), { x: 30, y: 30 });
    slide(body, -99, -99, { tiles: field });
    expect([body.cx + 9, body.cy - 5]).toEqual([expect.closeTo(2), expect.closeTo(2)]);
    slide(body, 99, 99, { tiles: field });
    expect([body.cx + 9, body.cy - 5]).toEqual([expect.closeTo(62), expect.closeTo(62)]);
  });

  const depths = ({ elements }) => {
    const found = [0];
    elements.overlaps('ENEMY', 'ENEMY', (a, b) => found.push(contact(a, b).depth));
    return found;
  };

  test('a crowd that starts on one spot spreads out, and is never pushed into a wall', () => {
    const session = open();
    const random = new Random(4);
    const crowd = Array.from({ length: 40 }, () => session.world.add(new Mover(circle(4, 88, 44)), 'ENEMY'));
    for (let tick = 0; tick < 120; tick++) {
      session.step();
      if (tick < 50) for (const one of crowd) slide(one, random.float(-3, 9), random.float(-9, 3), { tiles });
      separate(session.elements, Mover, { tiles });
      if (tick % 4 === 0 && tick < 60) expect(crowd.filter(inWall)).toEqual([]);
    }
    expect(Math.max(...depths(session))).toBeLessThan(0.2);
  });

  test.each([
    ['in the open', { x: 240, y: 240 }],
    ['against a wall', { x: 240, y: -50 }],
  ])('a crowd that presses on one spot %s is not crushed, and comes to rest', (_where, goal) => {
    const hall = yard(Array(30).fill('.'.repeat(30)));
    const session = open();
    const random = new Random(5);
    const place = () => circle(8, random.float(8, 472), random.float(8, 472));
    const crowd = Array.from({ length: 250 }, () => session.world.add(new Mover(place()), 'ENEMY'));
    for (let tick = 0; tick < 400; tick++) {
      session.step();
      for (const one of crowd) {
        const step = towards(one, goal, 1.5);
        slide(one, step.x, step.y, { tiles: hall });
      }
      separate(session.elements, 'ENEMY', { tiles: hall });
    }
    const moved = crowd.reduce((sum, { x, y, lastX, lastY }) => sum + Math.hypot(x - lastX, y - lastY), 0);
    expect(Math.max(...depths(session))).toBeLessThan(3);
    expect(moved / crowd.length).toBeLessThan(0.25);
  });

  test('a pile of boxes and shapes of every kind comes apart', () => {
    const session = open();
    const random = new Random(6);
    for (let i = 0; i < 30; i++) session.world.add(scatter(random, 40, CONVEX), 'ENEMY');
    for (let tick = 0; tick < 100; tick++) {
      session.step();
      separate(session.elements, 'ENEMY');
    }
    expect(Math.max(...depths(session))).toBeLessThan(0.2);
  });

  test('a pair is pushed apart by their shares, but not into a wall', () => {
    const [a, b] = [new Mover(circle(4, 4, 8)), new Mover(circle(4, 8, 8))];
    pushApart(a, b, { tiles, share: 0.25 });
    expect([a.cx, b.cx]).toEqual([4, expect.closeTo(11, 5)]);
  });

  test('one push parts any two shapes, concave ones too', () => {
    const random = new Random(5);
    let pushed = 0;
    for (let i = 0; i < 3000; i++) {
      const [a, b] = [scatter(random, 40), scatter(random, 40)];
      if (!a.pk(b)) continue;
      const firm = [b.x, b.y];
      pushApart(a, b, { share: 1 });
      pushed++;
      expect([a.pk(b), b.x, b.y]).toEqual([false, ...firm]);
    }
    expect(pushed).toBeGreaterThan(1000);
  });

  test('a ball that walks into a narrowing crack stops in it, whichever way the crack lies', () => {
    const outline = [
      [-150, -50],
      [170, -20],
      [170, 20],
      [-150, 50],
      [-150, 30],
      [150, 0],
      [-150, -30],
    ];
    for (let angle = 0; angle < 1.6; angle += 0.1) {
      const rock = new Mover({ type: 'polygon', points: outline.map(([x, y]) => ({ x, y })), angle });
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const ball = new Mover(circle(12), { x: -170 * x, y: -170 * y });
      for (let tick = 0; tick < 100; tick++) {
        [ball.x, ball.y] = [ball.x + 3 * x, ball.y + 3 * y];
        pushApart(ball, rock, { share: 1 });
      }
      expect(ball.cx * x + ball.cy * y).toBeCloseTo(150 - (12 * Math.hypot(300, 30)) / 30, 3);
    }
  });

  test('a ball leaves an inner corner along both walls, and a slot that is too narrow by its nearer end', () => {
    const box = (x, y, width, height) => ({ type: 'box', x, y, width, height });
    const [cornered, wedged] = [new Mover(circle(10, 12, 13)), new Mover(circle(10, 0, -45))];
    pushApart(cornered, new Mover([box(0, 0, 10, 100), box(0, 0, 100, 10)]), { share: 1 });
    pushApart(wedged, new Mover([box(-55, 0, 100, 100), box(55, 0, 100, 100)]), { share: 1 });
    expect([cornered.cx, cornered.cy, wedged.cx]).toEqual([15, 15, 0].map((at) => expect.closeTo(at, 4)));
    // It would rest on the slot's corners at -58.66.
    expect(wedged.cy).toBeLessThan(-58.66);
    expect(wedged.cy).toBeGreaterThan(-60.2);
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
