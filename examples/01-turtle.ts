// The Java course's first picture: a turtle of ellipses, with a caption.
import { ElementObj, GameElement, Stage, defineGame, type Painter } from 'tickwork';
import { play } from 'tickwork/browser';

class Turtle extends ElementObj {
  override showElement(g: Painter): void {
    const oval = (x: number, y: number, w: number, h: number, colour: string): void =>
      g.ellipse({ x: this.cx + x - w / 2, y: this.cy + y - h / 2, w, h }, colour);

    for (const x of [-105, 105]) for (const y of [-85, 90]) oval(x, y, 80, 56, '#8cc653');
    oval(0, 150, 26, 70, '#8cc653');
    oval(0, -165, 90, 110, '#8cc653');
    for (const x of [-20, 20]) oval(x, -188, 13, 17, '#1f2d1a');
    oval(0, 0, this.w, this.h, '#2f7a45');
    for (const y of [-80, 0, 80]) oval(0, y, 76, 70, '#4f9e57');
    for (const x of [-70, 70]) for (const y of [-42, 42]) oval(x, y, 52, 70, '#4f9e57');

    g.text('小乌龟，慢慢爬', this.cx, this.bottom + 110, { size: 44, align: 'center', colour: '#1f2d1a' });
  }
}

class Pond extends Stage {
  override start(): void {
    this.world.add(new Turtle(285, 140, 230, 270), GameElement.PLAY);
  }
}

const game = defineGame({ id: 'turtle', background: '#e4f3f0', stages: { Pond }, classes: { Turtle } });
export default game;
play(game);
