import { ElementObj, type Painter } from 'tickwork';

export class Backdrop extends ElementObj {
  override showElement(g: Painter): void {
    g.sprite('backdrop', this);
  }
}
