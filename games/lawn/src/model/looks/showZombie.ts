// Every sheet in zombie/ has the same fourteen frames: eight walking, four eating, one leaping and one limp.
import { sin, tween, type Painter, type SpriteStyle } from 'tickwork';
import type { Zombie } from '../Zombie.js';
import { showShadow } from './showShadow.js';
import { standOnLawn } from './standOnLawn.js';

export const ZOMBIE_FRAMES = 14;
/** Armour and flags have three, as large as the zombie's. */
export const GEAR_FRAMES = 3;
const WALKING = { first: 0, count: 8, pixelsEach: 3.2 };
const EATING = { first: 8, count: 4 };
const LEAP_FRAME = 12;
export const LIMP_FRAME = 13;

/** Gear has its pivot on the wearer's head, which is this far up and, by frame, this far across and down from there. */
export const HEAD_HEIGHT = 88;
const HEAD_ACROSS = [-6, -7, -7, -6, -6, -5, -5, -6, -6, -10, -17, -12, -6, -6];
const HEAD_DOWN = [2, 0, -2, 0, 2, 0, -2, 0, -2, -1, 5, 3, 0, 0];
const VAULT_HEIGHT = 75;

export function showZombie(g: Painter, zombie: Zombie): void {
  const { spec, world, id } = zombie;
  // Each stands a little apart, so that a crowd at one plant does not look like a single zombie.
  const cx = zombie.cx + ((id * 7) % 17) - 4;
  const bottom = zombie.bottom + ((id * 3) % 7) - 3;
  const frame = frameOf(zombie);
  const facing = zombie.hypnotised ? -1 : 1;
  const risen = tween(0.05, 1, zombie.rising.progress(world), 'out');
  const feet = bottom - (zombie.airborne ? tween(0, VAULT_HEIGHT, zombie.jump.done, 'arc') : 0);
  const flinch = zombie.flinching.strength(world);
  const x = cx + 3 * facing * flinch;
  const head = { x: x + facing * HEAD_ACROSS[frame], y: feet + risen * (HEAD_DOWN[frame] - HEAD_HEIGHT) };
  const style: SpriteStyle = {
    flipX: zombie.hypnotised,
    scaleY: risen,
    tint: statusTint(zombie),
    flash: 0.45 * flinch,
  };
  // A dancer turns from side to side as it calls.
  const twirls = zombie.activity === 'calling' && sin(14 * g.time) > 0;

  standOnLawn(g, zombie.bottom, 'zombie');
  showShadow(g, cx, bottom, 52);
  if (spec.carries) g.spriteAt(spec.carries, head.x, head.y, style);
  if (zombie.airborne) g.line(cx + 10, feet - 70, (zombie.jump.from + zombie.jump.to) / 2 + 24, bottom, '#f0d27a', 5);
  g.spriteAt(spec.picture, x, feet, {
    ...style,
    frame,
    flipX: twirls !== zombie.hypnotised,
    tint: style.tint ?? spec.tint,
  });
  if (zombie.hasPole) g.spriteAt('gear/pole', x - 14 * facing, head.y + 33, style);
  if (zombie.armour > 0 && spec.armour) {
    const wear = Math.floor(GEAR_FRAMES * (1 - zombie.armour / zombie.fullArmour));
    g.spriteAt(spec.armour.picture, head.x, head.y, { ...style, frame: Math.min(GEAR_FRAMES - 1, wear) });
  }
  if (zombie.frozen.running(world)) g.spriteAt('fx/ice', cx, bottom + 3);
}

function frameOf({ activity, chewed, walked, id }: Zombie): number {
  if (activity === 'walking') return WALKING.first + ((id + Math.floor(walked / WALKING.pixelsEach)) % WALKING.count);
  // Two chews to a bite.
  if (activity === 'eating') return EATING.first + (Math.floor(2 * chewed * EATING.count + 2) % EATING.count);
  return LEAP_FRAME;
}

function statusTint({ world, hypnotised, frozen, slowed, rage }: Zombie): string | undefined {
  if (hypnotised) return '#ff9df0';
  if (frozen.running(world) || slowed) return '#84c4ff';
  return rage > 1 ? '#ff9484' : undefined;
}
