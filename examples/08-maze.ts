// A tile grid drawn as text, and a walker who finds the way to the pointer.
import { ElementObj, GameElement, Stage, TileGrid, defineGame, type Painter } from 'tickwork';
import { findPath, followPath, slide, stepOf } from 'tickwork';
import { play } from 'tickwork/browser';

const MAZE = ['...#......', '.#.#.####.', '.#...#....', '.#####.##.', '...#...#..', '##.#.###.#', '.....#....'];

class Walker extends ElementObj {
  readonly tiles = TileGrid.fromText(MAZE, { '#': { name: 'rock', solid: true } }, 80);

  override update(): void {
    const { tiles } = this;
    const goal = this.world.input.pointer ?? { x: 760, y: 520 };
    const direction = followPath(this, findPath(tiles, this, goal, { orNearest: true }) ?? []);
    if (!direction) return;
    const step = stepOf(direction);
    slide(this, step.x * 4, step.y * 4, { tiles, slip: 40 });
  }
  override showElement(g: Painter): void {
    g.sprite('hero', this, { flipX: this.x < this.lastX });
  }
}

class Rocks extends ElementObj {
  constructor(readonly tiles: TileGrid) {
    super();
  }
  override showElement(g: Painter): void {
    this.tiles.forEachIn(g.view, (_, column, row) => g.sprite('rock', this.tiles.boxOf(column, row)));
  }
}

class Maze extends Stage {
  override start(): void {
    const walker = this.world.add(new Walker(10, 5, 60, 70), GameElement.PLAY);
    this.world.add(new Rocks(walker.tiles), GameElement.MAPS);
  }
}

const game = defineGame({
  id: 'maze',
  height: 560,
  background: '#3f9655',
  stages: { Maze },
  classes: { Walker, Rocks },
});
export default game;
play(game);
