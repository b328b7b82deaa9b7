// The camera follows a walker past hills at three distances. The counter stays on the screen.
import { ElementObj, GameElement, Stage, defineGame, tween, type Painter } from 'tickwork';
import { play } from 'tickwork/browser';

class Hills extends ElementObj {
  override showElement(g: Painter): void {
    ['#a9d8c0', '#6fbc86', '#3f9655'].forEach((colour, i) => {
      g.parallax((i + 1) / 3);
      for (let x = Math.floor(g.view.x / 300 - 1) * 300; x < g.view.x + g.view.w; x += 300)
        g.ellipse({ x, y: 200 + 110 * i, w: 460 + 200 * i, h: 600 }, colour);
    });
  }
}

class Walker extends ElementObj {
  override update(): void {
    const { camera, dt } = this.world;
    this.x += 180 * dt;
    camera.follow({ x: this.cx, y: 300 }, { deadZoneWidth: 120, deadZoneHeight: 0, lag: 0.2, zoom: 1 }, dt);
  }
  override showElement(g: Painter): void {
    g.sprite('hero', this, { rotate: tween(-0.1, 0.1, (2 * g.time) % 1, 'arc') });
    g.screen();
    g.text(`${Math.round(this.x / 50)} m`, 24, 40, { size: 36, outline: '#24405c' });
  }
}

class Walk extends Stage {
  override start(): void {
    this.world.add(new Hills(), GameElement.MAPS);
    this.world.add(new Walker(100, 450, 72, 84), GameElement.PLAY);
  }
}

const game = defineGame({ id: 'hills', background: '#cdeeff', stages: { Walk }, classes: { Hills, Walker } });
export default game;
play(game);
