// Numbers are declared once and injected. In a project they come from config/snow.yaml; here, from their defaults.
import { ElementObj, GameElement, Stage, Timer, defineGame, injectable, type Painter } from 'tickwork';
import { configFile, pixels, seconds, speed } from 'tickwork';
import { play } from 'tickwork/browser';

class Snow extends configFile('snow', {
  every: seconds().min(0.001).default(0.02).describe('Time between flakes'),
  fall: speed().min(10).default(140).describe('How fast the largest flakes fall'),
  size: pixels().min(1).default(14).describe('The width of the largest flakes'),
}) {}

class Flake extends ElementObj {
  constructor(
    readonly snow: Snow,
    x: number,
    size: number,
  ) {
    super(x, -size, size, size);
  }
  override update(): void {
    this.y += this.snow.fall * (this.w / this.snow.size) * this.world.dt;
    if (this.y > this.world.height) this.die();
  }
  override showElement(g: Painter): void {
    g.ellipse(this, '#ffffff', { alpha: this.w / this.snow.size });
  }
}

@injectable()
class Sky extends Stage {
  private readonly timer = new Timer();
  constructor(private readonly snow: Snow) {
    super();
  }
  override update(): void {
    const { world, snow } = this;
    for (let n = this.timer.due(snow.every, world); n > 0; n--)
      world.add(new Flake(snow, world.random.float(0, 800), snow.size * world.random.float(0.4, 1)), GameElement.ITEM);
  }
}

const game = defineGame({ id: 'snow', config: [Snow], stages: { Sky }, classes: { Flake } });
export default game;
play(game);
