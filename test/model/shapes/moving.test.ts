import { Random, contact, pushApart, separate, slide, towards } from 'tickwork';
import { describe, expect, test } from 'vitest';
import { yard } from '../yard.js';
import { Mover, circle, open, scatter } from './movers.js';
import { ANY, CONVEX, figure, gap } from './reference.js';

describe('sliding and pushing', () => {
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
