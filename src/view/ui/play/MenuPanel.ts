import type { Menu } from '../../../model/Menu.js';
import { msg, type Message } from '../../../model/Message.js';
import type { GameFrame } from '../../GameFrame.js';
import { nearestToward } from '../focus.js';
import { html } from '../html.js';
import type { MenuMove } from '../Menu.js';
import { MenuParts } from './MenuParts.js';

/** For this long after other entries appear, a press was meant for what was there before. In milliseconds. */
const UNSEEN_MS = 300;

/** One player's menu as HTML. Several can be open and the page has one focus, so each has a highlight of its own. */
export class MenuPanel {
  readonly element = html('section', { className: 'tw-play', role: 'dialog', tabIndex: -1 });
  private readonly portrait = html('div', 'tw-portrait');
  private readonly heading = html('div', 'tw-head');
  private readonly text = html('p', { className: 'tw-says', ariaLive: 'polite' });
  private readonly list = html('div', 'tw-entries');
  private readonly about = html('div', { className: 'tw-about', ariaHidden: 'true' });
  /** Kept from one state to the next, so that a change never takes a button from under a finger. */
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly parts: MenuParts;
  private current: string | undefined;
  /** The entry that was last tapped. */
  private tapped: string | undefined;
  private offered = '';
  private readyAt = 0;
  /** Whether the press that will make the next click may choose. */
  private pressCounts = true;

  /** @param player Is named on the menu, where several share the page. */
  constructor(
    private readonly frame: GameFrame,
    public menu: Menu,
    private readonly player: number | undefined,
    private readonly send: (answer: string) => void,
  ) {
    this.parts = new MenuParts(frame);
    this.element.append(this.portrait, this.heading, this.text, this.list, this.about);
    // Firefox clicks a button when Space comes up, even if it went down in play.
    this.element.onkeyup = (event) => event.preventDefault();
  }

  get layout(): string {
    const { layout, speaker } = this.menu.content;
    return layout ?? (speaker ? 'dialogue' : 'list');
  }

  get hasFocus(): boolean {
    return this.element.matches(':focus-within');
  }

  /** Call it on every frame. It changes only what differs. */
  show(menu: Menu): void {
    const { parts, element: dialog, player } = this;
    const before = this.menu;
    const { title, text, speaker, money } = menu.content;
    this.menu = menu;
    parts.fill(dialog, [menu.id, this.layout, title, speaker?.name, text], () => {
      Object.assign(dialog.dataset, { menu: menu.id, layout: this.layout });
      const name = parts.words(title ?? speaker?.name ?? menu.id);
      dialog.ariaLabel = player === undefined ? name : `${parts.words(playerName(player))} ${name}`;
      dialog.ariaDescription = parts.words(text);
    });
    parts.fill(this.portrait, speaker?.portrait, () => [parts.picture(speaker?.portrait)]);
    parts.fill(this.heading, [title, speaker?.name, money], () =>
      parts.heading(menu, player === undefined ? undefined : playerName(player)),
    );
    parts.fill(this.text, text, () => {
      dialog.scrollTop = 0;
      return [parts.words(text)];
    });
    for (const entry of menu.entries) parts.entry(this.buttonFor(entry.id), entry, menu);

    const offered = JSON.stringify([menu.id, menu.entries.map(({ id, label }) => [id, label])]);
    const isNew = offered !== this.offered;
    if (isNew) this.arrange(before);
    this.offered = offered;
    const entry = menu.entries.find(({ id }) => id === this.current);
    parts.fill(this.about, entry && [entry.label, entry.description], () => (entry ? parts.wording(entry) : []));
    // The description has taken room from the list.
    if (isNew) this.highlight(this.current, false);
  }

  move(way: Exclude<MenuMove, 'Accept' | 'Back'>): void {
    const from = this.buttons.get(this.current ?? '');
    if ((way === 'Down' && this.scroll(1)) || !from) return;
    const all = this.menu.entries.map(({ id }) => this.buttonFor(id));
    let to = nearestToward(from, all, way);
    // Whether entries lie across or down depends on the room that there is, so either pair of keys goes through them.
    if (to === from && this.layout !== 'grid')
      to = all[all.indexOf(from) + (way === 'Up' || way === 'Left' ? -1 : 1)] ?? from;
    if (to === from && way === 'Up') this.scroll(-1);
    this.highlight(to.value, true);
  }

  choose(entry = this.menu.entries.find(({ id }) => id === this.current)): void {
    if (!entry || entry.disabled || !this.ready) return;
    this.frame.cue('click');
    this.send(this.menu.answerFor(entry));
  }

  resume(): void {
    this.readyAt = performance.now() + UNSEEN_MS;
    this.highlight(this.current, this.frame.host.matches(':focus-within'));
  }

  remove(): void {
    if (this.hasFocus) this.frame.host.focus({ preventScroll: true });
    this.element.remove();
  }

  private get ready(): boolean {
    return performance.now() >= this.readyAt;
  }

  /** Text that is too long for the panel pushes the entries out of sight. Returns whether there was more that way. */
  private scroll(way: 1 | -1): boolean {
    const { element } = this;
    const { scrollTop } = element;
    element.scrollTop += (way * element.clientHeight) / 2;
    return element.scrollTop !== scrollTop;
  }

  /** Puts other entries on show. The highlight keeps to its entry, or else to its place, as in a shop that has sold one. */
  private arrange(before: Menu): void {
    const { menu, buttons, frame } = this;
    const ids = menu.entries.map(({ id }) => id);
    const opening = this.offered === '' || menu.id !== before.id;
    if (opening) this.tapped = undefined;
    const focused = this.hasFocus || (opening && frame.host.matches(':focus-within'));
    const place = before.entries.findIndex(({ id }) => id === this.current);
    const kept = ids.find((id) => id === this.current) ?? ids[Math.min(place, ids.length - 1)];
    for (const id of buttons.keys()) if (!ids.includes(id)) buttons.delete(id);
    this.list.replaceChildren(...ids.map((id) => this.buttonFor(id)));
    this.readyAt = performance.now() + UNSEEN_MS;
    this.highlight((opening ? undefined : kept) ?? menu.enabled[0]?.id ?? ids[0], focused);
  }

  private highlight(id: string | undefined, focus: boolean): void {
    const { list } = this;
    this.current = id;
    for (const [each, button] of this.buttons) button.classList.toggle('tw-current', each === id);
    const button = this.buttons.get(id ?? '');
    if (focus) (button ?? this.element).focus({ preventScroll: true });
    if (!button) return;
    // `scrollIntoView` would scroll the page that the game is embedded in, too.
    const [box, view] = [button, list].map((element) => element.getBoundingClientRect());
    const margin = parseFloat(getComputedStyle(list).paddingTop) || 0;
    list.scrollTop += Math.min(0, box.top - view.top - margin) || Math.max(0, box.bottom - view.bottom + margin);
  }

  private buttonFor(id: string): HTMLButtonElement {
    let button = this.buttons.get(id);
    if (button) return button;
    this.buttons.set(id, (button = html('button', { type: 'button', className: 'tw-entry', value: id })));
    const point = (): unknown => this.current === id || this.highlight(id, this.hasFocus);
    button.onfocus = point;
    button.onpointermove = ({ pointerType }) => pointerType === 'mouse' && point();
    button.onpointerdown = ({ pointerType }) => {
      // A grid describes only its highlighted entry, and a finger cannot hover: the first tap looks.
      const isSeen = pointerType === 'mouse' || (this.tapped === id && this.current === id);
      const looks = this.layout === 'grid' && !isSeen && !button.matches('.tw-leave');
      this.tapped = id;
      this.pressCounts = this.ready && !looks;
    };
    button.onclick = ({ detail }) => {
      point();
      if (this.pressCounts || detail === 0) this.choose();
    };
    return button;
  }
}

function playerName(player: number): Message {
  return msg('P{player}', { player: player + 1 });
}
