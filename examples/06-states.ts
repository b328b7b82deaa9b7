// A state machine and tweens: the slime rests, crouches and leaps. All three are saved with no code of yours.
import { ElementObj, GameElement, Stage, StateMachine, defineGame, tween, type Painter } from 'tickwork';
import { play } from 'tickwork/browser';

class Slime extends ElementObj {
  readonly mood = new StateMachine<'resting' | 'crouching' | 'leaping'>('resting');

  override update(): void {
    const state = this.mood.step();
    const time = this.mood.time(this.world);
    if (state === 'resting' && time > 0.8) this.mood.go('crouching');
    if (state === 'crouching' && time > 0.4) this.mood.go('leaping');
    if (state !== 'leaping') return;
    this.x -= 4;
    this.y = tween(380, 140, time / 0.7, 'arc');
    if (this.right < 0) this.teleport(this.world.width, this.y);
    if (time >= 0.7) this.mood.go('resting');
  }

  override showElement(g: Painter): void {
    const squash = this.mood.is('crouching') ? tween(1, 0.6, this.mood.time(this.world) / 0.4, 'out') : 1;
    const h = this.h * squash;
    g.sprite('slime/walk', { x: this.x, y: this.bottom - h, w: this.w, h }, { tint: '#8fe35a', scaleX: 2 - squash });
    g.text(this.mood.state, this.cx, this.y - 20, { size: 28, align: 'center' });
  }
}

class Path extends Stage {
  override start(): void {
    this.world.add(new Slime(600, 380, 144, 120), GameElement.ENEMY);
  }
}

const game = defineGame({ id: 'states', background: '#35507a', stages: { Path }, classes: { Slime } });
export default game;
play(game);
