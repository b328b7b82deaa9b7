import type { Point } from '../../src/model/geometry.js';
import type { Command } from '../../src/model/Input.js';

/** One player's hands in a test. What they do takes effect when the game next runs. */
export class TestPlayer {
  private readonly held = new Set<string>();
  private pressed: string[] = [];
  private data: Record<string, unknown> | undefined = undefined;
  private pointer: Point | undefined = undefined;

  /** @internal */
  constructor(private readonly mouseActions: () => readonly string[]) {}

  /** Keeps actions down until they are released. */
  hold(...actions: string[]): this {
    for (const action of actions) this.held.add(action);
    return this;
  }

  /** Lets go of these actions, or of all. */
  release(...actions: string[]): this {
    if (actions.length === 0) this.held.clear();
    for (const action of actions) this.held.delete(action);
    return this;
  }

  /** Taps an action for one tick, with its data if it carries any. */
  press(action: string, data?: unknown): this {
    if (data === undefined) this.pressed.push(action);
    else this.data = { ...this.data, [action]: data };
    return this;
  }

  /** Moves the pointer, in world coordinates. */
  point(x: number, y: number): this {
    this.pointer = { x, y };
    return this;
  }

  /** Points, and taps whatever the controls bind to the left mouse button. */
  click(x: number, y: number): this {
    for (const action of this.mouseActions()) this.press(action);
    return this.point(x, y);
  }

  /** @internal */
  nextCommand(): Command {
    const { pressed, data, pointer } = this;
    this.pressed = [];
    this.data = this.pointer = undefined;
    return { held: [...this.held], pressed, data, pointer };
  }
}
