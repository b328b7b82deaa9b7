// A menu chooses which level comes next. While it is open, the traveller stands still and the rain goes on.
import { ElementObj, GameElement, Menu, Stage, colour, defineGame, injectable, levelFile, z } from 'tickwork';
import type { Painter } from 'tickwork';
import { play } from 'tickwork/browser';

class Level extends levelFile({ sky: colour(), roads: z.array(z.string()) }) {}

class Rain extends ElementObj {
  constructor(private readonly level: Level) {
    super();
  }
  override update(): void {
    this.y += 500 * this.world.dt;
  }
  override showElement(g: Painter): void {
    g.rect(g.view, this.level.sky);
    for (let i = 0; i < 80; i++) g.rect({ x: 10 * i, y: (this.y + 37 * i * i) % 600, w: 2, h: 18 }, '#cfe8ff80');
  }
}

class Traveller extends ElementObj {
  override update(): void {
    this.x += 200 * this.world.dt;
  }
  override showElement(g: Painter): void {
    g.sprite('hero', this);
  }
}

@injectable()
class Road extends Stage {
  private readonly traveller = new Traveller(0, 520, 48, 56);
  constructor(private readonly level: Level) {
    super();
  }
  override start(): void {
    this.world.add(new Rain(this.level), GameElement.MAPS);
    this.world.add(this.traveller, GameElement.PLAY);
  }
  override menuFor(): Menu | undefined {
    if (this.traveller.x < 376) return undefined;
    const roads = this.level.roads.map((id) => ({ id, label: `To the ${id}`, choose: () => this.win(id) }));
    const entries = [...roads, { id: 'home', label: 'Go home', choose: () => this.win(null) }];
    return new Menu({ id: 'roads', layout: 'list', title: 'Which way?', entries, pause: { except: ['MAPS'] } });
  }
}
const game = defineGame({ id: 'crossroads', level: Level, stages: { Road }, classes: { Rain, Traveller } });
export default game;
play(game);
