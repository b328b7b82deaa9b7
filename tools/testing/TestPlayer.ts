import { Mistake } from '../../src/config/Mistake.js';
import { DEAD_ZONES } from '../../src/config/schema/Controls.js';
import { beyondDeadZone } from '../../src/control/input/padValues.js';
import type { Session } from '../../src/control/session/Session.js';
import type { Menu } from '../../src/model/Menu.js';
import type { Point } from '../../src/model/math/geometry.js';
import type { Command } from '../../src/model/Input.js';

interface Taps {
  pressed: string[];
  data?: Record<string, unknown>;
  pointer?: Point;
  wheels?: Record<string, number>;
}

/** One player's hands in a test. What they do takes effect when the game next runs. */
export class TestPlayer {
  private readonly held = new Set<string>();
  private readonly sticks = new Map<string, Point>();
  private readonly triggers = new Map<string, number>();
  /** What the coming ticks bring, besides what is held. */
  private readonly coming: Taps[] = [];

  /** @internal */
  constructor(
    private readonly currentSession: () => Session,
    private readonly currentSeat: () => number,
  ) {}

  /** Keeps actions down until they are released. */
  hold(...actions: string[]): this {
    for (const action of actions) this.held.add(action);
    return this;
  }

  /** Lets go of these actions, or of all, sticks and triggers included. */
  release(...actions: string[]): this {
    for (const holding of [this.held, this.sticks, this.triggers]) {
      if (actions.length === 0) holding.clear();
      for (const action of actions) holding.delete(action);
    }
    return this;
  }

  /**
   * Pushes a stick, and keeps it there until it is released. Further than 1 is as far as it goes.
   * With `deadZone`, the push is a gamepad's own, and goes through the game's dead zone.
   */
  stick(action: string, x: number, y: number, { deadZone = false } = {}): this {
    this.sticks.set(action, deadZone ? this.beyond('stick', { x, y }) : { x, y });
    return this;
  }

  /** Pulls a trigger, from 0 to 1, and keeps it there until it is released. `deadZone` is as for `stick`. */
  trigger(action: string, amount = 1, { deadZone = false } = {}): this {
    this.triggers.set(action, deadZone ? this.beyond('trigger', { x: amount, y: 0 }).x : amount);
    return this;
  }

  /** Turns a wheel by some notches in one tick. Up is positive. */
  wheel(action: string, notches: number): this {
    const taps = this.lastTaps(() => false);
    taps.wheels = { ...taps.wheels, [action]: (taps.wheels?.[action] ?? 0) + notches };
    return this;
  }

  /** Taps an action for one tick, with its data if it carries any. A second tap of it goes to the tick after. */
  press(action: string, data?: unknown): this {
    const taps = this.lastTaps(({ pressed }) => pressed.includes(action));
    taps.pressed.push(action);
    if (data !== undefined) taps.data = { ...taps.data, [action]: data };
    return this;
  }

  /** The menu that this player has open. */
  get menu(): Menu | undefined {
    return this.currentSession().menuFor(this.currentSeat());
  }

  /** Chooses an entry of the open menu, by its id. It is an error if that cannot be chosen now. */
  choose(id: string): this {
    const { menu } = this;
    if (!menu) throw new Mistake(`"${id}" cannot be chosen: the player has no menu open`);
    if (menu.entry(id).disabled) throw new Mistake(`"${id}" cannot be chosen: it is disabled in the menu "${menu.id}"`);
    return this.press('choose', id);
  }

  /** Moves the pointer, in world coordinates. A click that is still to come stays where it was made. */
  point(x: number, y: number): this {
    this.lastTaps(({ pressed, pointer }) => pressed.length > 0 && pointer !== undefined).pointer = { x, y };
    return this;
  }

  /** Points, and taps whatever the controls bind to the left mouse button. */
  click(x: number, y: number): this {
    this.point(x, y);
    for (const action of mouseActions(this.currentSession())) this.press(action);
    return this;
  }

  /** @internal */
  nextCommand(): Command {
    const { held, sticks, triggers } = this;
    return {
      held: [...held],
      ...(sticks.size > 0 && { sticks: Object.fromEntries(sticks) }),
      ...(triggers.size > 0 && { triggers: Object.fromEntries(triggers) }),
      ...this.coming.shift(),
    };
  }

  private beyond(zone: keyof typeof DEAD_ZONES, push: Point): Point {
    const session = this.currentSession();
    const { deadZones = DEAD_ZONES } = session.get(session.game.controls);
    return beyondDeadZone(push, deadZones[zone]);
  }

  private lastTaps(isTaken: (taps: Taps) => boolean): Taps {
    const last = this.coming.at(-1);
    if (!last || isTaken(last)) this.coming.push({ pressed: [] });
    return this.coming[this.coming.length - 1];
  }
}

function mouseActions(session: Session): string[] {
  const bindings = Object.values(session.get(session.game.controls).layouts).flatMap((layout) => layout.players);
  const actions = Object.keys(session.game.actions).filter((action) =>
    bindings.some((bound) => bound[action]?.includes('MouseLeft')),
  );
  if (actions.length === 0)
    throw new Mistake('click() does nothing: config/controls.yaml binds no action to MouseLeft');
  return actions;
}
