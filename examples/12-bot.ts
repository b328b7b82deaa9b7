// A bot plays through the same commands as a person. Here it keeps a ball in the air.
import { Bot, ElementObj, GameElement, Stage, defineGame, type Command, type Painter, type World } from 'tickwork';
import { play } from 'tickwork/browser';

class Bat extends ElementObj {
  override update(): void {
    this.x += this.world.input.axis('left', 'right') * 6;
  }
  override showElement(g: Painter): void {
    g.rect(this, '#ffd45e', { radius: 9 });
  }
}

class Ball extends ElementObj {
  dx = 3;
  dy = 0;
  override update(): void {
    this.x += this.dx;
    this.y += this.dy += 0.2;
    if (this.x < 0 || this.right > this.world.width) this.dx = this.x < 0 ? 4 : -4;
    if (this.world.elements.inBox(Bat, this).length > 0) this.dy = -this.world.random.float(9, 14);
  }
  override showElement(g: Painter): void {
    g.ellipse(this, '#ffffff');
  }
}

class Court extends Stage {
  override start(): void {
    this.world.add(new Bat(340, 550, 120, 18), GameElement.PLAY);
    this.world.add(new Ball(200, 100, 24, 24), GameElement.ITEM);
  }
}

class Juggler extends Bot {
  command({ elements }: World): Command {
    const gap = (elements.first(Ball)?.cx ?? 0) - (elements.first(Bat)?.cx ?? 0);
    return { held: Math.abs(gap) < 20 ? [] : [gap < 0 ? 'left' : 'right'] };
  }
}

const actions = { left: 'Left', right: 'Right' };
const game = defineGame({ id: 'juggler', actions, stages: { Court }, classes: { Bat, Ball }, bots: { Juggler } });
export default game;
play(game, { bot: 'Juggler' });
