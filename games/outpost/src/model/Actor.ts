import { ElementObj, type Point } from 'tickwork';
import type { Words } from './words.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Something that is placed, and drawn, by its feet. */
export class Actor extends ElementObj<Words> {
  /** 1 for right, -1 for left. */
  facing = -1;

  constructor(feet: Point, { width, height }: Size) {
    super(feet.x - width / 2, feet.y - height, width, height);
  }

  get feet(): Point {
    return { x: this.cx, y: this.bottom };
  }

  face(other: ElementObj): void {
    this.facing = other.cx < this.cx ? -1 : 1;
  }
}
