import type { AssetManifest, AssetSource } from '../model/AssetManifest.js';
import type { CatalogSource } from '../model/Catalog.js';
import type { Box, Point } from '../model/math/geometry.js';
import { msg, type Translatable } from '../model/Message.js';
import type { Painter } from '../model/Painter.js';
import { ROOM_ENTERED, type GameEvent } from '../model/Vocabulary.js';
import type { Viewpoint } from '../model/Viewpoint.js';
import type { World } from '../model/World.js';
import { GamePanel } from './GamePanel.js';
import { LateAssets } from './LateAssets.js';
import { placeSound } from './audio/placeSound.js';
import { Speaker, type SoundOptions } from './audio/Speaker.js';
import { wakeOnGesture } from './audio/wakeOnGesture.js';
import { loadFont } from './render/font.js';
import { LazyArt } from './render/LazyArt.js';
import { panesOf } from './render/panes.js';
import { addSheet } from './ui/addSheet.js';
import { pictureUrl, spriteUrl } from './ui/assets.js';
import { backdrop } from './ui/backdrop.js';
import { clickWithExtraFingers } from './ui/extraFingers.js';
import { acceptDrops } from './ui/files.js';
import { html } from './ui/html.js';
import type { Languages } from './ui/Languages.js';
import { Letterbox } from './ui/Letterbox.js';
import type { Menu } from './ui/Menu.js';
import { Notices, type NoticeOptions } from './ui/Notices.js';
import type { FrameOptions, ViewSettings } from './ui/options.js';
import { Screens } from './ui/Screens.js';
import { Performer } from './ui/Performer.js';
import { showPointer } from './ui/showPointer.js';
import { applyTheme } from './ui/theme.js';
import { Tools, type ToolActions } from './ui/Tools.js';
import type { Hold, TouchLayout } from './ui/touchControls.js';
import { TouchLayer } from './ui/TouchLayer.js';
import { Translator } from './ui/Translator.js';

type PageEvents = DocumentEventMap & WindowEventMap;

/** What the frame needs to know of a game. */
interface Framed {
  id: string;
  title: string;
  width: number;
  height: number;
  background: string;
}

/** A game's place in a page: its panel, letterboxed to fit, with screens, notices and sound around it. */
export class GameFrame {
  readonly host = html('div', { className: 'tickwork', tabIndex: 0, role: 'group' });
  readonly embedded: boolean;
  readonly canvas = html('canvas', { role: 'img' });
  readonly translator = new Translator();
  overlay: ((g: Painter) => void) | undefined;
  viewpoint: Viewpoint = {};
  panel: GamePanel | undefined;
  private readonly screens: Screens;
  private readonly tools: Tools;
  private readonly notices = new Notices(this.translator);
  private readonly speaker: Speaker;
  private readonly letterbox: Letterbox;
  private readonly lateAssets: LateAssets;
  readonly removal = new AbortController();
  private readonly resizing = new ResizeObserver(() => this.fit());
  private readonly art = new LazyArt((error) => this.actions.fail(error), this.removal.signal);
  private languages: Languages | undefined;
  private chosenLanguage: string | undefined;
  private performer: Performer | undefined;
  private world: World | undefined;
  private fraction = 1;
  private readonly touch = new TouchLayer(() => this.fit(), this.translator);
  private readonly turnPrompt = html('p', 'tw-turn');
  private dismissContextNotice: (() => void) | undefined;

  constructor(
    private readonly game: Framed,
    private assets: AssetManifest,
    private readonly options: FrameOptions<Record<string, never>>,
    private readonly actions: ToolActions & { open(files: File[]): unknown; fail(error: unknown): void },
    /** In development a mistake is pointed out at once; a published game plays on. */
    private readonly developing: boolean,
  ) {
    this.speaker = new Speaker((text) => this.notice(text, { kind: 'error' }), developing);
    const { host, listen, speaker, translator } = this;
    const { parent } = options;
    const { signal } = this.removal;
    const cover = pictureUrl(assets, 'cover');
    this.embedded = !!parent;
    this.letterbox = new Letterbox(game, host, this.canvas);
    this.lateAssets = new LateAssets(this.art, speaker);
    this.screens = new Screens(host, cover, this.embedded, translator);
    this.tools = new Tools(host, actions, translator);
    translator.follow(game.title, (title) => {
      host.ariaLabel = this.canvas.ariaLabel = title;
      if (!parent) document.title = title;
    });
    translator.follow(msg('Turn your device for a larger view'), (text) => (this.turnPrompt.textContent = text));
    host.dataset['game'] = game.id;
    host.classList.toggle('tw-whole', !parent);
    if (parent) host.style.aspectRatio = `${game.width}/${game.height}`;
    applyTheme(host, options.theme);
    host.append(
      this.canvas,
      cover ? backdrop(cover) : '',
      this.touch.element,
      this.screens.element,
      this.turnPrompt,
      this.tools.element,
      this.notices.element,
    );
    // Until it has its sheet, it would only flash by unstyled.
    host.hidden = true;
    (parent ?? document.body).append(host);
    this.resizing.observe(host);

    wakeOnGesture(speaker, host, parent ? host : window, signal);
    listen(this.screens.element, 'click', ({ target }) => {
      if ((target as Element).closest('button')) this.cue('click');
    });
    listen(host, 'pointerdown', ({ pointerType }) => pointerType === 'touch' && this.touch.reveal());
    clickWithExtraFingers(host, signal);
    acceptDrops(host, (files) => actions.open(files), signal);
  }

  readonly listen = <Type extends keyof PageEvents>(
    target: EventTarget,
    type: Type,
    listener: (event: PageEvents[Type]) => unknown,
    options?: AddEventListenerOptions,
  ): void => target.addEventListener(type, listener as EventListener, { ...options, signal: this.removal.signal });

  /** Loads the art behind a progress bar; later calls replace it in place. */
  async load(source: AssetSource, text?: CatalogSource): Promise<void> {
    const { speaker, game } = this;
    const bar = html('progress');
    void loadFont(false);
    const onProgress = (fraction: number): unknown => (bar.value = Math.max(bar.value, fraction));
    const coming = typeof source === 'function' ? source(onProgress) : source;
    if (!this.panel) {
      const sheet = addSheet(this.removal.signal).then(() => (this.host.hidden = false));
      await Promise.all([sheet, text && this.loadText(text)]);
      bar.ariaLabel = this.translator.translate(msg('Loading'));
      this.show({ name: 'loading', title: game.title, items: [] });
      this.host.querySelector('.tw-items')?.append(bar);
    }
    const assets = (this.assets = await coming);
    speaker.load(assets);
    if (this.panel) {
      speaker.decodeEffects();
      await this.panel.reloadAssets(assets);
      return this.paint();
    }
    const { width, height, background } = game;
    const { renderer } = this.options;
    const onContextChange = (lost: boolean): void => this.contextChanged(lost);
    const panel = await GamePanel.create(this.canvas, {
      width,
      height,
      background,
      assets,
      lazyArt: this.art,
      onProgress,
      onContextChange,
      renderer,
    });
    if (this.removal.signal.aborted) return panel.dispose();
    this.panel = panel;
    const fx = Object.assign(panel.effects, { sound: this.sound.bind(this), music: speaker.music.bind(speaker) });
    const warn = this.developing ? (text: string): unknown => this.notice(text, { kind: 'error' }) : undefined;
    this.performer = new Performer(this.options.on ?? {}, fx, warn);
    this.fit();
    this.lateAssets.loadSoon();
  }

  get waitingForArt(): boolean {
    return this.art.waiting;
  }

  show(menu: Menu | undefined): void {
    this.screens.show(menu);
    this.speaker.mix(undefined, !!menu && !!this.world);
  }

  showCustom(back: () => void): HTMLElement {
    return this.screens.showCustom(back);
  }

  showTarget(client: Point, radius: number, touch: boolean): Point {
    const { x, y } = this.letterbox.clamp(client);
    const box = this.host.getBoundingClientRect();
    this.screens.showTarget({ x: x - box.x, y: y - box.y }, radius, touch);
    return { x, y };
  }

  viewOf(world: World, player: number): Box {
    return this.panel?.viewOf(world, player) ?? world.cameras[player];
  }

  showPointer(player: number, place: Point | undefined): void {
    showPointer(this.host, player, place && this.world && this.toClient(place, this.world, player));
  }

  addHints(element: HTMLElement): void {
    this.touch.element.after(element);
  }

  get contextLost(): boolean {
    return !!this.panel?.contextLost;
  }

  navigate(input: string): boolean {
    // For a player with only a gamepad, this is the gesture that allows sound.
    this.speaker.wake();
    return this.screens.navigate(input);
  }

  notice(text: Translatable, options?: NoticeOptions): () => void {
    return this.notices.show(text, options);
  }

  cue(name: string): void {
    if (this.speaker.has(name)) this.speaker.sound(name);
  }

  get spriteNames(): string[] | undefined {
    return this.panel?.spriteNames;
  }

  spriteUrl(name: string): string {
    return spriteUrl(this.assets, name);
  }

  begin(world: World | undefined, music: string | undefined): void {
    this.world = world;
    this.lateAssets.postpone();
    this.host.classList.toggle('tw-live', !!world);
    this.panel?.effects.clear();
    this.speaker.music(music);
  }

  paint(fraction = this.fraction): void {
    this.fraction = fraction;
    const { panel, world } = this;
    if (!panel || !world) return;
    if (this.letterbox.stale) this.fit();
    panel.overlay = this.overlay;
    panel.viewpoint = this.viewpoint;
    panel.language = this.translator.language;
    panel.reducedMotion = this.host.classList.contains('tw-calm');
    panel.paint(world, fraction);
  }

  perform(events: readonly GameEvent[]): void {
    for (const event of events) {
      // Sparks from earlier in this tick belong to the room that was left.
      if (event.name === ROOM_ENTERED) this.panel?.effects.clear();
      this.performer?.perform(event);
    }
  }

  toWorld(client: Point, world: World, player = 0): Point {
    const point = this.letterbox.toPicture(client);
    return this.panel?.toWorld(point, world, player) ?? point;
  }

  toClient(point: Point, world: World, player = 0): Point {
    const [origin, unit] = [0, 1].map((at) => this.toWorld({ x: at, y: at }, world, player));
    return { x: (point.x - origin.x) / (unit.x - origin.x), y: (point.y - origin.y) / (unit.y - origin.y) };
  }

  applySettings(settings: ViewSettings): void {
    const calm = settings.reducedMotion ?? matchMedia('(prefers-reduced-motion)').matches;
    this.host.classList.toggle('tw-calm', calm);
    this.speaker.mix(settings);
    this.tools.showMuted(settings.muted);
    this.chosenLanguage = settings.language;
    this.languages?.choose(settings.language);
  }

  setTouch(layout: TouchLayout | undefined, hold: Hold): void {
    this.touch.set(layout, hold);
  }

  remove(): void {
    this.removal.abort();
    this.lateAssets.cancel();
    this.resizing.disconnect();
    this.notices.clear();
    this.speaker.close();
    this.panel?.dispose();
    this.panel = this.world = undefined;
    this.host.remove();
  }

  private sound(name: string, options?: SoundOptions): void {
    const { world } = this;
    const place = world && options?.at && placeSound(options.at, panesOf(world, this.viewpoint), world.width);
    this.speaker.sound(name, options, place);
  }

  private async loadText(text: CatalogSource): Promise<void> {
    const { Languages } = await import('./ui/Languages.js');
    this.languages = new Languages(this, text, this.removal.signal);
    await this.languages.start(this.chosenLanguage);
    // Under a menu, no frame is coming to show the new words.
    this.translator.onChange.add(() => this.fit());
  }

  private contextChanged(lost: boolean): void {
    this.dismissContextNotice?.();
    if (!lost) return;
    this.actions.pause();
    const text = msg('The browser has stopped drawing the game. If the picture does not come back, reload the page.');
    this.dismissContextNotice = this.notice(text, { seconds: Infinity });
  }

  private fit(): void {
    const size = this.letterbox.fit(this.touch.shown);
    if (!size) return;
    this.panel?.resize(size.width, size.height, devicePixelRatio);
    // Resizing wipes the canvas, and under a menu no frame is coming to fill it.
    if (this.host.dataset['screen'] !== 'error') this.paint();
  }
}
