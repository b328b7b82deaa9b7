import {
  DEAD_ZONES,
  POINTER_SPEED,
  splitDirection,
  type Bindings,
  type Controls,
} from '../../config/schema/Controls.js';
import { quantiseStick, quantiseTrigger, quantiseWheel } from '../../model/analogue.js';
import type { Command } from '../../model/Input.js';
import { hypot, type Box, type Point } from '../../model/math/geometry.js';
import { kindOf, type Actions, type GameEvent } from '../../model/Vocabulary.js';
import type { World } from '../../model/World.js';
import type { Press } from './CommandQueue.js';
import type { Devices } from './Devices.js';
import { playerOfPad, pressesOf } from './layouts.js';
import { MouseWheel } from './MouseWheel.js';
import { beyondDeadZone, stickOf, triggerOf } from './padValues.js';
import { Rumble, rumbleOf, type Target } from './Rumble.js';
import { SteeredPointer } from './SteeredPointer.js';

const STICKS = ['PadLeftStick', 'PadRightStick'];
const TRIGGERS = ['PadL2', 'PadR2'];
/** A finger does not drift as a worn stick does, so this need only cover where it lands. */
const TOUCH_DEAD_ZONE = 0.12;

/** The game's controls, and the player's own settings. */
export interface AnalogueSource {
  readonly controls: Controls;
  readonly preferences: { readonly deadZone?: number | undefined; readonly rumble?: boolean | undefined };
}

export interface AnalogueSurface {
  readonly canvas: EventTarget;
  listen(
    target: EventTarget,
    type: 'wheel',
    listener: (event: WheelEvent) => void,
    options: AddEventListenerOptions,
  ): void;
  viewOf(world: World, player: number): Box;
  /** Marks a player's pointer at a place in the world, or takes the mark away. */
  showPointer(player: number, place: Point | undefined): void;
}

/**
 * Sticks, triggers, the wheel, steered pointers and rumble. A page fetches it only for a game that uses them. Keys that
 * stand in for a stick go through the queue as any others do, as `move.up`, and are turned into its value here.
 */
export class AnalogueDevices {
  private readonly wheel: MouseWheel;
  private readonly rumbler = new Rumble();
  private readonly pointers: SteeredPointer[] = [];
  /** The first player's sticks that have a thumb on them. */
  private readonly thumbs = new Map<string, Point>();

  constructor(
    private readonly actions: Actions,
    private readonly source: AnalogueSource,
    private readonly listener: Devices,
    private readonly page: AnalogueSurface,
  ) {
    this.wheel = new MouseWheel(listener);
    page.listen(page.canvas, 'wheel', (event) => this.wheel.turn(event), { passive: false });
  }

  /** Whether an input's effect on an action is measured here, and so is no press. */
  measures({ action }: Press, input: string): boolean {
    const kind = this.kindOf(action);
    return kind === 'stick' || (kind === 'trigger' && TRIGGERS.includes(input));
  }

  /** @param way From the middle of an on-screen stick to the thumb, in its radii. */
  touch(action: string, way: Point): void {
    this.thumbs.set(action, beyondDeadZone(way, TOUCH_DEAD_ZONE));
  }

  /** Lets go of everything, as a change of screen does. */
  release(screen: string): void {
    this.thumbs.clear();
    this.wheel.clear();
    // The blow that ends a game is felt to its end.
    if (screen !== 'ending') this.rumbler.stop();
    for (const player of this.pointers.keys()) this.page.showPointer(player, undefined);
  }

  /**
   * Adds the values for the next tick to the queue's commands.
   * @param seats Each local player's number in the game, where those differ.
   */
  complete(commands: readonly Command[], world: World, seats?: readonly number[]): Command[] {
    const measured = this.measure();
    const turned = this.wheel.take();
    return commands.map((command, player) => {
      const bindings = this.listener.bindings[player] ?? {};
      const parts: Record<string, Record<string, unknown>> = {};
      const set = (part: string, action: string, value: unknown): unknown =>
        value && ((parts[part] ??= {})[action] = value);
      const way = (action: string): Point =>
        measured.sticks.get(`${player} ${action}`) ?? keysAsStick(action, command.held, command.pressed);
      for (const action in this.actions) {
        const kind = this.kindOf(action);
        if (kind === 'stick') set('sticks', action, quantiseStick(way(action), action));
        if (kind === 'wheel') {
          const notches =
            (bindings[action]?.includes('MouseWheel') ? turned : 0) - keysAsStick(action, command.pressed).y;
          set('wheels', action, quantiseWheel(notches, action));
        }
        // A key pulls it all the way.
        if (kind === 'trigger' && !command.held?.includes(action))
          set('triggers', action, quantiseTrigger(measured.triggers.get(`${player} ${action}`) ?? 0, action));
      }
      const isAction = (name: string): boolean => Object.hasOwn(this.actions, name) || !this.isDirection(name);
      const keys = { held: command.held?.filter(isAction) ?? [], pressed: command.pressed?.filter(isAction) ?? [] };
      const steered =
        this.steersPointer(bindings) && this.steer(seats?.[player] ?? player, way('pointer'), command, world);
      return { ...command, ...keys, ...parts, ...steered };
    });
  }

  /**
   * Shakes the gamepads, or the phone, for those of these events that `controls.rumble` lists.
   * @param seats Each local player's number in the game, where those differ.
   */
  rumble(events: readonly GameEvent[], seats?: readonly number[]): void {
    const { controls, preferences } = this.source;
    const { bindings, device, gamepads } = this.listener;
    if (preferences.rumble === false || !controls.rumble) return;
    const shake = (target: Target, player: number): void => {
      for (const event of events) {
        const effect = rumbleOf(controls, event, seats?.[player] ?? player);
        if (effect) this.rumbler.play(target, effect);
      }
    };
    if (device === 'touch') shake('phone', 0);
    // A lone player's gamepad may be lying on the desk.
    if (device !== 'gamepad' && bindings.length < 2) return;
    gamepads.seated.forEach((seated, seat) => {
      const player = playerOfPad(bindings, seat);
      if (seated && player !== undefined) shake(seated.pad, player);
    });
  }

  /** What the gamepads and thumbs do, by player and action. Of two on one action, the one pushed further counts. */
  private measure(): { sticks: Map<string, Point>; triggers: Map<string, number> } {
    const { bindings, gamepads } = this.listener;
    const zones = this.source.controls.deadZones ?? DEAD_ZONES;
    const [sticks, triggers] = [new Map<string, Point>(), new Map<string, number>()];
    const push = ({ player, action }: Press, way: Point): void => {
      const { x, y } = sticks.get(`${player} ${action}`) ?? { x: 0, y: 0 };
      if (hypot(way.x, way.y) > hypot(x, y)) sticks.set(`${player} ${action}`, way);
    };
    for (const [action, way] of this.thumbs) push({ player: 0, action }, way);
    gamepads.seated.forEach((seated, seat) => {
      if (!seated) return;
      const { pad, mapping } = seated;
      for (const input of STICKS) {
        const way = beyondDeadZone(stickOf(pad, mapping[input]), this.source.preferences.deadZone ?? zones.stick);
        for (const press of pressesOf(bindings, input, seat)) push(press, way);
      }
      for (const input of TRIGGERS) {
        const pulled = beyondDeadZone({ x: triggerOf(pad, mapping[input]), y: 0 }, zones.trigger).x;
        for (const { player, action } of pressesOf(bindings, input, seat))
          triggers.set(`${player} ${action}`, Math.max(pulled, triggers.get(`${player} ${action}`) ?? 0));
      }
    });
    return { sticks, triggers };
  }

  private steer(player: number, way: Point, command: Command, world: World): Command | undefined {
    const pointer = (this.pointers[player] ??= new SteeredPointer());
    const camera = world.cameras[player];
    const pixels = (this.source.controls.pointerSpeed ?? POINTER_SPEED) * world.dt;
    const steered = pointer.steer(way, pixels / camera.zoom, command, this.page.viewOf(world, player));
    this.page.showPointer(player, steered?.pointer);
    return steered;
  }

  private steersPointer(bindings: Bindings): boolean {
    return Object.keys(bindings).some((name) => splitDirection(name)[0] === 'pointer') && !('pointer' in this.actions);
  }

  private isDirection(name: string): boolean {
    const [action, direction] = splitDirection(name);
    return !!direction && ['stick', 'wheel'].includes(this.kindOf(action));
  }

  private kindOf(action: string): string {
    return Object.hasOwn(this.actions, action) ? kindOf(this.actions[action]) : action === 'pointer' ? 'stick' : '';
  }
}

/** Where the keys that stand in for a stick push it. Opposites cancel. */
function keysAsStick(action: string, ...lists: (readonly string[] | undefined)[]): Point {
  const down = (direction: string): number => Number(lists.some((list) => list?.includes(`${action}.${direction}`)));
  return { x: down('right') - down('left'), y: down('down') - down('up') };
}
