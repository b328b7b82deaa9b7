import { setImmediate } from 'node:timers/promises';
import type { PlayOptions } from '../../../src/browser.js';
import type { ConfigData } from '../../../src/config/data.js';
import { ConfigTree } from '../../../src/config/load/ConfigTree.js';
import { Mistake, messageOf, type Problem } from '../../../src/config/Mistake.js';
import { botFor } from '../../../src/control/bots/bots.js';
import type { Game } from '../../../src/control/session/defineGame.js';
import type { Session } from '../../../src/control/session/Session.js';
import type { AssetManifest } from '../../../src/model/AssetManifest.js';
import type { Menu } from '../../../src/model/Menu.js';
import type { Language, Translatable } from '../../../src/model/Message.js';
import { LiveEffects } from '../../../src/view/effects/LiveEffects.js';
import type { Platform } from '../../../src/view/render/Platform.js';
import type { Scene } from '../../../src/view/render/Scene.js';
import { spriteUrl } from '../../../src/view/ui/assets.js';
import type { Fx } from '../../../src/view/ui/options.js';
import { Performer } from '../../../src/view/ui/Performer.js';
import { readAssets } from '../../node/picture/assets.js';
import { openScene } from '../../node/picture/picture.js';
import { problemsOf } from '../../node/placeInGame.js';
import { playHook } from '../../node/playHook.js';
import { assetsFolder } from '../../node/project/disk.js';
import { loadLanguage } from '../../node/project/text/loadText.js';
import { soundChecker } from './soundChecker.js';
import { FakeBrowser } from './FakeBrowser.js';
import type { GamePage } from './findPage.js';

/** Pictures are drawn this small, since nobody sees them. */
const SCALE = 0.05;

/** Does to a game what its page would: draws it, and runs all that its script gives to `play`. Nothing is shown. */
export class HeadlessPage {
  /** The keys, and other strings, that have been looked up for showing. */
  readonly shownText = new Set<string>();
  /** Those of them that were given to `msg`, and so are certainly keys. */
  readonly shownKeys = new Set<string>();
  readonly emitted = new Set<string>();
  private options: PlayOptions = {};
  private performer: Performer | undefined;
  private readonly fx: Fx;
  private readonly warnings: Problem[] = [];
  private browser: FakeBrowser | undefined;
  /** The script that called `play`. */
  private script: string | undefined;
  /** Whether the script used the browser as it loaded, after which any of its functions may depend on that. */
  private needsBrowser = false;

  private constructor(
    /** Once the script has run, its own copy of the game, whose classes its handlers use. */
    public game: Game,
    private readonly assets: AssetManifest,
    private readonly scene: Scene,
    language: Language | undefined,
  ) {
    scene.painter.language = language && {
      tag: language.tag,
      find: (key, count) => this.shownText.add(key) && language.find(key, count),
    };
    const translate = scene.painter.translate.bind(scene.painter);
    scene.painter.translate = (text): string => {
      this.noteKeys(text);
      return translate(text);
    };
    scene.backend.draw = (): void => {};
    this.fx = Object.assign(new LiveEffects(scene), soundChecker(assets));
  }

  static async open(game: Game, folder: string, page: GamePage | undefined): Promise<HeadlessPage> {
    const assets = readAssets(assetsFolder(folder));
    const { scene } = await openScene(
      game,
      assets,
      Math.max(SCALE, 1 / Math.min(game.width, game.height)),
      drawingSvgOnce,
    );
    const opened = new HeadlessPage(game, assets, scene, await loadLanguage(game, folder));
    if (page) await opened.load(page);
    return opened;
  }

  takeWarnings(): Problem[] {
    return this.warnings.splice(0);
  }

  /** Runs `beforeLevel`, and returns its setup unless it waits for the player. */
  async setupFor(config: ConfigData, level: string, players: number): Promise<object | undefined> {
    const { beforeLevel } = this.options;
    if (!beforeLevel) return undefined;
    const tree = new ConfigTree(this.game.declarations, { ...config, level: config.levels[level] });
    const screen = new AbortController();
    const uses = this.browser?.uses;
    try {
      const setup = beforeLevel(this.host(), {
        config,
        get: (Class) => tree.get(Class),
        level,
        players,
        profile: this.game.profile?.validate(undefined, config),
        previous: undefined,
        spriteUrl: (name) => spriteUrl(this.assets, name),
        translate: (text) => this.scene.painter.translate(text),
        signal: screen.signal,
      });
      return await Promise.race([setup, setImmediate(undefined)]);
    } catch (error) {
      return void this.judge(error, uses);
    } finally {
      screen.abort();
    }
  }

  begin(session: Session): void {
    const { music, menuMusic, bot } = this.options;
    this.run(() => this.fx.music(menuMusic));
    this.run(() => this.fx.music(typeof music === 'function' ? music(session) : music));
    if (bot !== undefined) this.run(() => botFor(session, bot));
  }

  paint({ world }: Session): void {
    this.scene.paint(world, 1);
  }

  /** Looks up the sprites and the text of every open menu, and returns those menus. */
  showMenus(session: Session): Menu[] {
    const { painter } = this.scene;
    const menus = session.world.inputs.flatMap((_, player) => session.menuFor(player) ?? []);
    for (const menu of menus) {
      const { speaker, money } = menu.content;
      for (const name of [speaker?.portrait, money?.icon, ...menu.entries.map(({ icon }) => icon)])
        if (name) this.findPicture(name, menu);
      for (const text of textOf(menu)) painter.translate(text);
    }
    return menus;
  }

  /** Hands the last tick's events to their handlers. An effect looks up its names as it starts, so none need run. */
  perform({ events }: Session): void {
    for (const event of events) {
      this.emitted.add(event.name);
      this.run(() => this.performer?.perform(event));
    }
    if (events.length > 0) this.fx.clear();
  }

  finish(session: Session): void {
    const { tagline, help, pointer, score, exit, options = {}, result } = this.options;
    const switches = Object.values(options).map(({ label }) => label);
    this.run(() => {
      const facts = result?.(session).flat() ?? [];
      for (const text of [
        tagline,
        help,
        pointer,
        score?.label,
        exit?.label,
        ...switches,
        ...facts,
        session.world.cause,
      ])
        if (text && typeof text !== 'number') this.scene.painter.translate(text);
    });
  }

  private findPicture(name: string, { id }: Menu): void {
    try {
      this.scene.painter.find(name);
    } catch (error) {
      throw new Mistake(`In the menu "${id}": ${messageOf(error)}`);
    }
  }

  private noteKeys(text: Translatable | number): void {
    if (typeof text !== 'object' || !text) return;
    this.shownKeys.add(text.key);
    for (const value of Object.values(text.values ?? {})) this.noteKeys(value);
  }

  private async load({ file, html, scripts, warnings, isIncomplete }: GamePage): Promise<void> {
    const browser = (this.browser = new FakeBrowser(html));
    this.needsBrowser = isIncomplete;
    this.warnings.push(...warnings);
    for (const script of scripts) {
      playHook.current = (game, options): unknown => {
        if (game.id === this.game.id) this.adopt(script.file, game, options);
        return browser.inert();
      };
      try {
        await untilLoadedOrWaiting(import(script.url), () => browser.uses > 0);
      } catch (error) {
        this.judge(error, 0, script.file);
      }
    }
    this.needsBrowser ||= browser.uses > 0;
    if (this.script !== undefined || this.warnings.length > 0) return;
    const place = { file: scripts.at(-1)?.file ?? file };
    if (!this.needsBrowser)
      throw new Mistake({ ...place, message: 'the page never calls play(game), so it stays blank' });
    this.warnings.push({ ...place, message: 'play(game) is not called as it loads, so its options were not checked' });
  }

  private adopt(script: string, game: Game, options: PlayOptions): void {
    if (options.parent === null && !this.needsBrowser)
      throw new Mistake(`the parent of "${game.id}" is null; check the element's id`);
    const warn = (message: string): unknown => this.warnings.push({ file: script, message });
    this.performer = new Performer(options.on ?? {}, this.fx, warn);
    Object.assign(this, { script, game, options });
  }

  /** An element for `beforeLevel` to fill. Making it is not the script's use of the browser, but touching it is. */
  private host(): HTMLElement {
    let element: HTMLElement | undefined;
    const get = (_: unknown, key: string | symbol): unknown => {
      const { body } = document;
      element ??= body.appendChild(document.createElement('div'));
      const member = Reflect.get(element, key) as unknown;
      return typeof member === 'function' ? member.bind(element) : member;
    };
    return new Proxy({}, { get }) as HTMLElement;
  }

  private run(scriptCode: () => unknown): void {
    const uses = this.browser?.uses;
    try {
      scriptCode();
    } catch (error) {
      this.judge(error, uses);
    }
  }

  /** Throws an error of the script's, unless a real browser might not have raised it. */
  private judge(error: unknown, usesBefore: number | undefined, file = this.script): void {
    const problems = problemsOf(error).map((problem) => ({ file, ...problem }));
    const usedBrowser = this.needsBrowser || this.browser?.uses !== usesBefore;
    if (error instanceof Mistake || !usedBrowser) throw new Mistake(problems);
    const [problem] = problems;
    if (this.warnings.some(({ line, column }) => line === problem.line && column === problem.column)) return;
    this.warnings.push({ ...problem, message: `not checked, as it may need a browser: ${problem.message}` });
  }
}

function textOf({ content: { speaker, title, text }, entries }: Menu): Translatable[] {
  const all = [
    speaker?.name,
    title,
    text,
    ...entries.flatMap((entry) => [entry.label, entry.description, entry.badge]),
  ];
  return all.flatMap((each) => (each && typeof each !== 'number' ? each : []));
}

/** An SVG is parsed again for each of its frames and sizes. Once is enough to show that it is well-formed. */
function drawingSvgOnce(platform: Platform): Platform {
  return {
    ...platform,
    async openSvg(svg, path) {
      const picture = await platform.openSvg(svg, path);
      let drawn = false;
      return {
        ...picture,
        draw(...args) {
          if (!drawn) picture.draw(...args);
          drawn = true;
        },
      };
    },
  };
}

/** A script that has used the browser may await something that never happens here. */
async function untilLoadedOrWaiting(loading: Promise<unknown>, hasUsedBrowser: () => boolean): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const waiting = new Promise<void>((resolve) => (timer = setInterval(() => hasUsedBrowser() && resolve(), 200)));
  await Promise.race([loading, waiting]).finally(() => clearInterval(timer));
}
