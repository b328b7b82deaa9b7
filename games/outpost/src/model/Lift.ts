import { ElementObj, tween, type Painter, type Point } from 'tickwork';
import type { Size } from './Actor.js';

/** A hovering platform that shuttles between two points. It is one-way, like a deck. */
export class Lift extends ElementObj {
  constructor(
    readonly from: Point,
    readonly to: Point,
    private readonly trip: number,
    { width, height }: Size,
  ) {
    super(from.x - width / 2, from.y, width, height);
  }

  /** Where the middle of its top is at a given game time. */
  placeAt(time: number): Point {
    const along = 1 - Math.abs(((time / this.trip) % 2) - 1);
    return { x: tween(this.from.x, this.to.x, along), y: tween(this.from.y, this.to.y, along) };
  }

  override start(): void {
    this.update();
    this.teleport(this.x, this.y);
  }

  override update(): void {
    const { x, y } = this.placeAt(this.world.time);
    this.cx = x;
    this.y = y;
  }

  override showElement(g: Painter): void {
    g.spriteAt('object/lift', this.cx, this.y, { scaleX: this.w / 96 });
  }
}
