// A pattern as steps in config: the slime glides in, spits rings and sways. A save made midway goes on from there.
import { ElementObj, Fleeting, GameElement, Sequence, Stage, defineGame, injectable, type Painter } from 'tickwork';
import { configFile, count, polar, steps } from 'tickwork';
import { play } from 'tickwork/browser';

class Rules extends configFile('rules', {
  pattern: steps({ ring: count().describe('Spits so many drops') }).default([
    { move: { y: 300 }, takes: 0.8, ease: 'back' },
    { ring: 12, wait: 0.25, repeat: 3 },
    { repeat: 'forever', steps: [600, 200].flatMap((x) => [{ move: { x }, takes: 1, ease: 'inOut' }, { ring: 30 }]) },
  ]),
}) {}

class Ring extends Fleeting {
  drops = 0;
  override showElement(g: Painter): void {
    for (let i = 0; i < this.drops; i++) {
      const { x, y } = polar((2 * Math.PI * i) / this.drops, 360 * this.progress);
      const drop = { x: this.x + x - 7, y: this.y + y - 7, w: 14, h: 14 };
      g.ellipse(drop, '#8fe35a', { alpha: 1 - this.progress });
    }
  }
}

class Slime extends ElementObj {
  ring(drops: number): void {
    this.world.add(new Ring(2, this.cx, this.cy), GameElement.ITEM).drops = drops;
  }
  override showElement(g: Painter): void {
    g.sprite('slime/walk', this, { tint: '#8fe35a' });
  }
}

@injectable()
class Lair extends Stage {
  private readonly slime = new Slime(352, -80, 96, 80);
  private readonly pattern = new Sequence();
  constructor(private readonly rules: Rules) {
    super();
  }
  override update(): void {
    if (this.world.tick === 1) this.world.add(this.slime, GameElement.BOSS);
    this.pattern.run(this.rules.pattern, this.slime, this.world);
  }
}

const game = defineGame({ id: 'sequences', config: [Rules], stages: { Lair }, classes: { Slime, Ring } });
export default game;
play(game);
