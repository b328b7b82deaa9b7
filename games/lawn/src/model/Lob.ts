import type { Painter, Point } from 'tickwork';
import type { ShootsSpec } from '../config/behaviours.js';
import { showShadow } from './looks/showShadow.js';
import type { Plant } from './Plant.js';
import { strike } from './Shot.js';
import { Thrown } from './Thrown.js';
import type { Zombie } from './Zombie.js';

const HEIGHT = 110;
/** How much longer each further lob of a volley flies, counted as pixels along the row. */
const SPACING = 50;

/** A lobbed shot. It follows its target, or hits whoever stands where that one fell. */
export class Lob extends Thrown {
  private readonly tint: string | undefined;

  constructor(
    readonly spec: ShootsSpec,
    plant: Plant,
    private readonly target: Zombie,
    placeInVolley: number,
  ) {
    super(plant, (Math.abs(target.cx - plant.cx) + spec.climb + placeInVolley * SPACING) / spec.speed, HEIGHT);
    this.tint = plant.spec.tint;
  }

  protected get goal(): Point {
    return { x: this.target.cx, y: this.target.y };
  }

  protected land(): void {
    const { target } = this;
    const zombie = target.hostile ? target : target.lane.firstBetween(target.x, target.right);
    if (zombie) strike(this.spec, zombie, this);
  }

  override showElement(g: Painter): void {
    showShadow(g, this.x, this.target.bottom, 20);
    g.spriteAt(this.spec.picture, this.x, this.y, { rotate: this.x / 50, tint: this.tint });
  }
}
