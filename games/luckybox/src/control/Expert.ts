import { Bot, centre, distance, hypot, sweep, type Command, type Point, type World } from 'tickwork';
import { Enemy } from '../model/Enemy.js';
import { Heart } from '../model/Heart.js';
import { LuckyBox } from '../model/LuckyBox.js';

/** How far a steady hand moves in a tick, how many ticks it looks ahead, and the room that it leaves. */
const STEP = 9;
const FORESIGHT = 9;
const MARGIN = 5;

/** Heads for the heart by whichever way stays clear of the enemies for longest. */
export class Expert extends Bot {
  override readonly reactionTime = 0.05;
  override readonly errorRate = 0.02;

  command(world: World): Command {
    const box = world.elements.first(LuckyBox);
    const heart = world.elements.first(Heart);
    if (!box || !heart) return {};
    const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
    const rated = ways.map((way) => {
      const length = STEP / (hypot(way.x, way.y) || 1);
      const move = { x: way.x * length, y: way.y * length };
      const pointer = { x: box.cx + move.x, y: box.cy + move.y };
      return { pointer, cost: 1000 * danger(world, box, move) + distance(pointer, centre(heart)) };
    });
    return { pointer: rated.reduce((best, next) => (next.cost < best.cost ? next : best)).pointer };
  }
}

/** From 0, when keeping up this move meets no enemy, to 1, when it meets one at once. */
function danger(world: World, box: LuckyBox, move: Point): number {
  const padded = { x: box.x - MARGIN, y: box.y - MARGIN, w: box.w + 2 * MARGIN, h: box.h + 2 * MARGIN };
  let soonest = 1;
  for (const enemy of world.elements.all(Enemy)) {
    const pace = enemy.spec.speed * world.dt;
    const dx = (move.x - enemy.dx * pace) * FORESIGHT;
    const dy = (move.y - enemy.dy * pace) * FORESIGHT;
    soonest = Math.min(soonest, sweep(enemy.pk(padded) ? box : padded, dx, dy, enemy));
  }
  return 1 - soonest;
}
