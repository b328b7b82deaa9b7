import { centre, ElementObj, type Painter } from 'tickwork';
import type { Field } from './Field.js';
import { spritesOf } from './looks/tanks.js';
import { drawGrass } from './looks/terrain.js';
import { Player } from './Player.js';

/** The field's grass. It is an element of its own so that it is painted over the tanks. */
export class Canopy extends ElementObj {
  constructor(private readonly field: Field) {
    super(field.x, field.y, field.w, field.h);
  }

  override showElement(g: Painter): void {
    drawGrass(g, this.field.tiles);
    // A ghost of the turret shows through, so that a player can still steer and aim.
    for (const player of this.world.elements.all(Player)) {
      const ghost = { rotate: player.barrel, time: 1, alpha: player.hidden ? 0.45 : 0.85 };
      if (this.field.tiles.at(centre(player))?.hides)
        g.spriteAt(spritesOf(player.crew).turret, player.cx, player.cy, ghost);
    }
    g.sprite('fx/vignette', this);
  }
}
