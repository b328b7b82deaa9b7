import { clamp, type Point } from '../../model/math/geometry.js';
import { arrange, betterTurned, type Size } from './arrange.js';

/** Where a game's picture lies in its host: as large as fits, in the game's shape. */
export class Letterbox {
  private pixelRatio = 0;

  constructor(
    private readonly game: Size,
    private readonly host: HTMLElement,
    private readonly canvas: HTMLElement,
  ) {}

  /** Moving to another display changes the ratio with no resize. */
  get stale(): boolean {
    return this.pixelRatio !== devicePixelRatio;
  }

  /** Lays the host out, and returns the picture's size in CSS pixels, or undefined while the host has no size. */
  fit(hasControls: boolean): Size | undefined {
    const { game, host } = this;
    const box = { width: host.clientWidth, height: host.clientHeight };
    const { scale, controls, thumb } = arrange(game, box, hasControls);
    this.pixelRatio = devicePixelRatio;
    if (scale === 0) return undefined;
    host.dataset['controls'] = hasControls ? controls : 'none';
    host.style.setProperty('--tw-thumb', `${thumb}px`);
    host.classList.toggle('tw-turnable', betterTurned(game, box, hasControls));
    return { width: Math.round(game.width * scale), height: Math.round(game.height * scale) };
  }

  /** From a point in the window to the game's pixels. */
  toPicture(client: Point): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    // A game that is hidden has no size to divide by.
    return {
      x: ((client.x - x) / (width || 1)) * this.game.width,
      y: ((client.y - y) / (height || 1)) * this.game.height,
    };
  }

  /** The nearest point in the window that is on the picture. */
  clamp({ x, y }: Point): Point {
    const { left, right, top, bottom } = this.canvas.getBoundingClientRect();
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }
}
