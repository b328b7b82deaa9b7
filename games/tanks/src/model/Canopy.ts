import { ElementObj, type Painter } from 'tickwork';
import type { Field } from './Field.js';
import { drawGrass } from './looks/terrain.js';

/** The field's grass. It is an element of its own so that it is painted over the tanks. */
export class Canopy extends ElementObj {
  constructor(private readonly field: Field) {
    super(field.x, field.y, field.w, field.h);
  }

  override showElement(g: Painter): void {
    drawGrass(g, this.field.tiles);
    g.sprite('fx/vignette', this);
  }
}
