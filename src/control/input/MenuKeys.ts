import { splitDirection } from '../../config/schema/Controls.js';
import type { Menu, MenuEntry } from '../../model/Menu.js';
import { actionsOf, type Actions } from '../../model/Vocabulary.js';
import type { GameListener, InputSurface } from './GameListener.js';
import { playerOfPad, pressesOf } from './layouts.js';
import { MashGuard } from './MashGuard.js';

type Way = 'Up' | 'Down' | 'Left' | 'Right';

/** One player's menu on show. */
export interface ShownMenu {
  readonly menu: Menu;
  readonly hasFocus: boolean;
  move(way: Way): void;
  /** Chooses an entry: the highlighted one unless given. */
  choose(entry?: MenuEntry): void;
}

const WAYS: readonly Way[] = ['Up', 'Left', 'Down', 'Right'];
/** Each in the order of `WAYS`. */
const CLUSTERS = [WAYS.map((way) => `Arrow${way}`), WAYS.map((way) => `Pad${way}`), ['KeyW', 'KeyA', 'KeyS', 'KeyD']];
const ACCEPT = ['Enter', 'NumpadEnter', 'Space', 'PadA'];
const BACK = ['Escape', 'Backspace', 'PadB'];

const isKey = (input: string): boolean => !/^(Pad|Mouse)/.test(input);

/** Gives each player's keys and gamepad to their open menu, and keeps what was pressed for play from choosing. */
export class MenuKeys {
  private readonly mashing = new MashGuard();
  /** The key event that the listener is about to report. */
  private key: KeyboardEvent | undefined;
  /** The key that last moved a highlight, which may go on doing so as it repeats. */
  private moving: string | undefined;

  /** @param shown The menus on show, by the number of the player at this page. */
  constructor(
    private readonly listener: GameListener,
    private readonly page: InputSurface,
    private readonly actions: Actions,
    private readonly shown: ReadonlyMap<number, ShownMenu>,
  ) {}

  listen(): void {
    const { host, listen } = this.page;
    listen(window, 'keydown', (event) => (this.key = event), { capture: true });
    this.listener.intercept = (input, seat) => this.press(input, seat);

    let mashed = false;
    const inMenu = ({ target }: Event): boolean => !!(target as Element).closest('.tw-play');
    listen(host, 'pointerdown', (event) => {
      const place = { x: event.clientX, y: event.clientY };
      mashed = this.mashing.continues(place, performance.now(), !inMenu(event)) && inMenu(event);
    });
    // A click that a screen reader makes has no `detail`.
    listen(host, 'click', (event) => mashed && event.detail > 0 && event.stopPropagation(), { capture: true });
  }

  /** Returns whether the press is used up, so that play must not see it. */
  private press(input: string, seat: number | undefined): boolean {
    const key = seat === undefined ? this.key : undefined;
    const presses = pressesOf(this.listener.bindings, input, seat);
    const player = seat === undefined ? (presses[0]?.player ?? this.focusedPlayer()) : this.ownerOf(seat);
    const shown = this.shown.get(player);
    const mashed = !key?.repeat && this.mashing.continues(input + (seat ?? ''), performance.now(), !shown);
    if (!key?.repeat) this.moving = undefined;
    // A button outside the menus, such as Pause, keeps its keys.
    if (!shown || (ACCEPT.includes(input) && (key?.target as Element | undefined)?.matches?.('.tw-icon'))) return false;

    const { entries, content } = shown.menu;
    const bound = presses.map(({ action }) => action);
    const entry =
      entries.find(({ shortcut }) => shortcut && bound.includes(shortcut)) ??
      entries.find(({ id }) => id === content.back && BACK.includes(input));
    const way = entry ? undefined : wayOf(input, bound);
    if (way) {
      if (!key?.repeat || this.moving === input) shown.move(way);
      if (!key?.repeat) this.moving = input;
      // It is held all the same, so that a player who keeps it down walks on when the menu closes.
      return bound.length === 0;
    }
    if (!entry && !ACCEPT.includes(input) && !(key && this.isMainButton(player, bound))) return false;
    if (!key?.repeat && !mashed) shown.choose(entry);
    return true;
  }

  /** Whose a key is that nobody has bound. It is never that of a player with only a gamepad, while another has keys. */
  private focusedPlayer(): number {
    const hasKeys = this.listener.bindings.map((actions) =>
      Object.values(actions).some((inputs) => inputs?.some(isKey)),
    );
    const shown = [...this.shown].filter(([player]) => hasKeys[player] || !hasKeys.includes(true));
    return (shown.find(([, { hasFocus }]) => hasFocus) ?? shown[0])?.[0] ?? -1;
  }

  private ownerOf(seat: number): number {
    const { bindings } = this.listener;
    return bindings.length > 1 ? (playerOfPad(bindings, seat) ?? -1) : 0;
  }

  /** Where several share a keyboard, not all have Enter or Space: each chooses with the first of their buttons that has a key. */
  private isMainButton(player: number, bound: readonly string[]): boolean {
    const own = this.listener.bindings[player] ?? {};
    const main = actionsOf(this.actions, 'button', 'trigger').find(
      (action) => own[action]?.some(isKey) && !wayOf('', [action]),
    );
    return main !== undefined && bound.includes(main);
  }
}

/** By the actions that an input is bound to, such as `left` or a stick's `move.left`, or else by the input itself. */
function wayOf(input: string, actions: readonly string[]): Way | undefined {
  return (
    WAYS.find((way) => actions.some((action) => (splitDirection(action)[1] ?? action) === way.toLowerCase())) ??
    WAYS.find((_, index) => CLUSTERS.some((keys) => keys[index] === input))
  );
}
