// Every sheet in plant/ has the same twelve frames: six idle, four in action and two at rest.
import { rotate, sin, tween, type Box, type Painter, type SpriteStyle } from 'tickwork';
import type { PlantSpec } from '../../config/Plants.js';
import { groundY } from '../grid.js';
import type { Plant } from '../Plant.js';
import { showShadow } from './showShadow.js';
import { standOnLawn } from './standOnLawn.js';

export const PLANT_FRAMES = 12;
const IDLE = { first: 0, count: 6, fps: 7 };
const ACTING = { first: 6, count: 4 };
const RESTING = { first: 10, count: 2, fps: 2 };

/** How long a shot or a stab shows, in seconds. */
export const RECOIL = 0.3;
/** Only plants with this much health last long enough to show cracks. */
const CRACKS_FROM_HEALTH = 15;

/** A plant's still picture, for cards and previews. */
export function showKind(g: Painter, spec: PlantSpec, x: number, y: number, style: SpriteStyle = {}): void {
  g.spriteAt(spec.picture, x, y, { frame: 0, tint: spec.tint, ...style });
}

export function showPlant(g: Painter, plant: Plant): void {
  const { spec, world, cx, bottom, age } = plant;
  const phase = g.time + plant.id * 0.37;
  const size = tween(0.4, 1, age / 0.25, 'back') * (age < (spec.makesSun?.growsIn ?? 0) ? 0.72 : 1);
  standOnLawn(g, groundY(plant.cell.row), 'plant');
  showShadow(g, cx, groundY(plant.cell.row), 60 * size);
  if (plant.trigger) {
    const glow = { alpha: 0.65 + 0.3 * sin(6 * phase), stroke: 4 };
    g.ellipse({ x: cx - 40, y: bottom - 14, w: 80, h: 28 }, '#fff27a', glow);
  }
  showKind(g, spec, cx, bottom, {
    frame: frameOf(plant, phase),
    scale: size,
    scaleY: 1 + 0.015 * sin(4 * phase),
    flash: 0.5 * plant.flinching.strength(world),
  });
  const wear = Math.floor(3 * (1 - plant.health / spec.health));
  if (spec.health >= CRACKS_FROM_HEALTH && wear > 0)
    g.spriteAt('fx/cracks', cx, bottom - 30, { frame: Math.min(1, wear - 1) });
  if (plant.asleep) {
    const drift = (phase / 2) % 1;
    g.spriteAt('fx/snooze', cx + 18 + 10 * drift, plant.y + 14 - 30 * drift, { scale: 0.5 + drift, alpha: 1 - drift });
  }
}

function frameOf({ acting, resting, asleep, world }: Plant, phase: number): number {
  if (acting.running(world)) return ACTING.first + Math.floor(acting.progress(world) * ACTING.count);
  const { first, count, fps } = resting || asleep ? RESTING : IDLE;
  return first + (Math.floor(phase * fps) % count);
}

/** A sheet's pivot is at the plant's foot, so the foot is swung round the ball's middle. */
export function showRolling(g: Painter, spec: PlantSpec, { x, y, w }: Box): void {
  const radius = w / 2;
  const turn = x / radius;
  standOnLawn(g, y + w, 'ball');
  showShadow(g, x + radius, y + w, w);
  const foot = rotate({ x: 0, y: radius }, turn);
  showKind(g, spec, x + radius + foot.x, y + radius + foot.y, { frame: ACTING.first + 1, rotate: turn });
}
