import { setDepth, type Painter } from 'tickwork';
import { Layer } from '../Layer.js';

/** Within one row, from the back to the front. */
const ORDER = { plant: 0, zombie: 1, ball: 2 };

/** Paints the rest of an element over all that stands farther up the lawn than `groundY`, and under all that is nearer. */
export function standOnLawn(g: Painter, groundY: number, kind: keyof typeof ORDER): void {
  setDepth(g, groundY + ORDER[kind], Layer.LAWN);
}
