import * as Phaser from 'phaser';
import * as w from '../common.ts';
import { PADDLE, PADDLE_SPIN, PILE_TICKS, WALLS, blocks, survey } from '../pile.ts';
import { timeSteps } from '../timing.ts';
import { PENTAGON, PLANK, spinOf } from '../shapes.ts';
import { boot } from './phaser.js';

/** Phaser at its best: bare Matter bodies, with no game object. */
async function bootMatter(matter) {
  const scene = await boot(Phaser.HEADLESS, { default: 'matter', matter: { autoUpdate: false, ...matter } });
  await new Promise((ok) => setTimeout(ok, 50));
  scene.game.loop.stop();
  return scene.matter;
}

const plank = (add, options) => add.rectangle(0, 0, PLANK.width, PLANK.height, options);
export const turned = (n) => swarm(n, plank);
export const capsules = (n) => swarm(n, (add, options) => plank(add, { ...options, chamfer: { radius: 3.9 } }));
export const convex = (n) => swarm(n, (add, options) => add.fromVertices(0, 0, PENTAGON, options));

// Arcade bodies cannot turn, so these shapes are Matter's sensors.
async function swarm(n, make) {
  const side = w.sideFor(n),
    r = w.rng(1),
    matter = await bootMatter({ gravity: { x: 0, y: 0 } }),
    { body: Body } = matter;
  let hits = 0;
  const place = (o, s, spin = 0) => {
    Body.setPosition(o, s);
    Body.setVelocity(o, { x: s.vx, y: s.vy });
    Body.setAngularVelocity(o, spin);
    o.hp = 3;
    return o;
  };
  const enemy = (o, s = w.enemySpec(r, side)) => place(o, s, spinOf(s));
  const options = (category, mask) => ({ isSensor: true, frictionAir: 0, collisionFilter: { category, mask } });
  const es = Array.from({ length: n }, () => enemy(make(matter.add, options(1, 2))));
  const bs = Array.from({ length: n / 2 }, () =>
    place(matter.add.circle(0, 0, 2, options(2, 1)), w.bulletSpec(r, side)),
  );
  matter.world.on('collisionstart', ({ pairs }) => {
    for (const { bodyA, bodyB } of pairs) {
      const [b, e] = bodyA.circleRadius ? [bodyA, bodyB] : [bodyB, bodyA];
      if (b.hp <= 0 || e.hp <= 0) continue;
      b.hp = 0;
      e.hp--;
      hits++;
    }
  });
  const tick = () => {
    matter.world.step(1000 / 60);
    for (const b of bs) {
      const { x, y } = b.position;
      if (b.hp <= 0 || x < 0 || y < 0 || x > side || y > side) place(b, w.bulletSpec(r, side));
    }
    for (const e of es) {
      if (e.hp <= 0) enemy(e);
      const { x, y } = e.position;
      if (x < 0 || x > side) Body.setVelocity(e, { x: -e.velocity.x, y: e.velocity.y });
      if (y < 0 || y > side) Body.setVelocity(e, { x: e.velocity.x, y: -e.velocity.y });
    }
  };
  return w.timeSwarm(n, tick, () => hits);
}

// Matter's gravity of 1 is 1,000 pixels a second². All else is as Phaser sets it.
export async function pile(n) {
  const matter = await bootMatter({ gravity: { x: 0, y: 1 } });
  const add = ({ x, y, width, height }, options) => matter.add.rectangle(x, y, width, height, options);
  for (const wall of WALLS) add(wall, { isStatic: true });
  const paddle = add(PADDLE, { isStatic: true });
  const boxes = blocks(n).map((block) => add(block));
  const ms = timeSteps(() => {
    matter.body.setAngle(paddle, paddle.angle + PADDLE_SPIN / 60, true);
    matter.world.step(1000 / 60);
  }, PILE_TICKS);
  return { ms, ...survey(boxes.map(({ position }) => position)) };
}
