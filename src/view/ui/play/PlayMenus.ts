import type { Menu } from '../../../model/Menu.js';
import { msg } from '../../../model/Message.js';
import type { GameFrame } from '../../GameFrame.js';
import { addSheet } from '../addSheet.js';
import { html } from '../html.js';
import { MenuPanel } from './MenuPanel.js';

/** What the menus need of a session. */
interface Played {
  readonly players: number;
  readonly world: { readonly paused: boolean };
  menuFor(player: number): Menu | undefined;
}

/** The layer over the game that shows the menus of the players at this page. It is loaded only by games that have any. */
export class PlayMenus {
  /** By the number of the player at this page, which online is 0 whatever their seat. */
  readonly shown = new Map<number, MenuPanel>();
  onAnswer: (player: number, answer: string) => void = () => {};
  private readonly element = html('div', 'tw-plays');
  private readonly status = html('p', { className: 'tw-prompt', role: 'status' });
  private session: Played | undefined;
  private seats: readonly number[] = [];

  constructor(private readonly frame: GameFrame) {}

  /** Adds the layer to the page, once its styles are there. */
  async mount(): Promise<this> {
    await addSheet(this.frame.removal.signal, new URL('./play.css', import.meta.url));
    this.frame.addHints(this.element);
    return this;
  }

  /**
   * Shows what the state has now. Menus are compared by content, so a rollback that changes nothing is not seen.
   * @param pointing The player who plays with the mouse or by touch, if any.
   */
  update(session: Played | undefined, pointing: number | undefined): void {
    const { frame, element, shown } = this;
    const seats = frame.viewpoint.players ?? [...Array(session?.players ?? 0).keys()];
    if (session !== this.session || seats.join() !== this.seats.join()) this.reset(session, seats);
    if (!session) return;
    seats.forEach((seat, player) => {
      const menu = session.menuFor(seat);
      if (menu) (shown.get(player) ?? this.open(player, menu)).show(menu);
      else this.close(player);
    });
    // While play goes on, their clicks are meant for it, and pass through another's menu.
    const isLive = !session.world.paused;
    for (const [player, panel] of shown)
      panel.element.classList.toggle('tw-others', isLive && (pointing ?? player) !== player);
    element.classList.toggle('tw-beside-play', isLive && seats.length > 1);
    this.explainPause(session);
    const covers = [...shown.values()].some(({ layout }) => layout !== 'dialogue');
    element.classList.toggle('tw-veil', covers && session.world.paused);
  }

  /** After another screen, such as Pause. */
  resume(): void {
    for (const panel of this.shown.values()) panel.resume();
  }

  /** Online, play may stand still for a menu that this page does not show. */
  private explainPause(session: Played): void {
    const paused = session.world.paused && this.shown.size === 0;
    const chooser = paused ? [...Array(session.players).keys()].find((seat) => session.menuFor(seat)) : undefined;
    const text =
      chooser === undefined
        ? ''
        : this.frame.translator.translate(msg('P{player} is choosing', { player: chooser + 1 }));
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  /** Gives each player at this page a part of it. */
  private reset(session: Played | undefined, seats: readonly number[]): void {
    for (const player of this.shown.keys()) this.close(player);
    this.session = session;
    this.seats = seats;
    this.element.dataset['players'] = `${seats.length}`;
    this.element.replaceChildren(...seats.map(() => html('div', 'tw-seat')), this.status);
  }

  private open(player: number, menu: Menu): MenuPanel {
    const named = this.seats.length > 1 ? this.seats[player] : undefined;
    const panel = new MenuPanel(this.frame, menu, named, (answer) => this.onAnswer(player, answer));
    this.shown.set(player, panel);
    this.element.children[player].append(panel.element);
    return panel;
  }

  private close(player: number): void {
    this.shown.get(player)?.remove();
    this.shown.delete(player);
  }
}
