import { ElementObj, type Painter } from 'tickwork';

/** Stops shots. Slimes crawl over it. */
export class Rock extends ElementObj {
  override showElement(g: Painter): void {
    g.sprite('rock', this);
  }
}
