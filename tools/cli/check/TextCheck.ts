import { entriesOf, valueAt, type ConfigData } from '../../../src/config/data.js';
import { closest, listed } from '../../../src/config/didYouMean.js';
import type { Place, Problem } from '../../../src/config/Mistake.js';
import { controlsOf } from '../../../src/control/input/layouts.js';
import type { Game } from '../../../src/control/session/defineGame.js';
import { levelNames } from '../../../src/control/session/levels.js';
import { partOf, type Plural } from '../../../src/model/Catalog.js';
import { PLACEHOLDER } from '../../../src/model/Message.js';
import { capitalised } from '../../../src/view/ui/menus/items.js';
import { filesFor, readFrameworkText, readGameText, TITLE_KEY } from '../../node/project/text/loadText.js';
import type { TextFile } from '../../node/project/text/TextFile.js';
import { textMentions, type TextMentions } from './textMentions.js';

/** Such as `hud.coins`. Any other key may be a phrase that stands for itself in the default language. */
const DOTTED_KEY = /^[a-z][\w-]*(\.[\w-]+)+$/i;
/** Counts enough to meet each plural form that a game would. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** What a game is made of, as far as it names text. */
interface Subject {
  readonly game: Game;
  readonly folder: string;
  readonly config: ConfigData;
  readonly presets: readonly string[];
  readonly sources: readonly string[];
}

/** Compares a game's text files with each other, and with the keys that its code and config name. */
export class TextCheck {
  private readonly frameworkKeys: ReadonlySet<string>;
  private readonly allKeys: ReadonlySet<string>;
  private readonly mentions: TextMentions;

  private constructor(
    private readonly subject: Subject,
    private readonly files: readonly TextFile[],
    private readonly framework: readonly TextFile[],
  ) {
    this.frameworkKeys = new Set(framework.flatMap(({ entries }) => [...entries.keys()]));
    this.allKeys = new Set(files.flatMap(({ entries }) => [...entries.keys()]));
    // With no text files, only a call of `msg` can be wrong.
    this.mentions = textMentions(subject.sources, files.length === 0 ? 'msg(' : '');
  }

  /** Throws what is wrong in any one file. */
  static async open(subject: Subject): Promise<TextCheck> {
    const files = await readGameText(subject.folder);
    return new TextCheck(subject, files, files.length > 0 ? await readFrameworkText() : []);
  }

  /** What would show a player a bare key, or a `{name}` with nothing filled in. */
  problems(): Problem[] {
    const bare = this.mentions.calls.filter(({ key }) => DOTTED_KEY.test(key) && !this.inDefault(key));
    return [
      ...bare.map(({ key, place }) => this.noText(key, place)),
      ...this.files.flatMap((file) => this.unfilled(file)),
    ];
  }

  /** Of the keys that `msg` was given while bots played, those that would be shown bare. */
  missing(keys: readonly string[]): Problem[] {
    return [...new Set(keys)]
      .filter((key) => DOTTED_KEY.test(key) && !this.inDefault(key))
      .map((key) => this.noText(key, this.placeOf(key)));
  }

  /**
   * @param shown The keys, and other strings, that were shown while bots played.
   * @param keys Those that were given to `missing`.
   */
  warnings(shown: readonly string[], keys: readonly string[]): Problem[] {
    const { files, mentions } = this;
    if (files.length === 0) return [];
    const inConfig = stringsIn(this.subject.config);
    const declared = new Set([...mentions.calls.map(({ key }) => key), ...this.labels()]);
    const needed = new Set([...declared, ...shown]);
    const named = new Set([...needed, ...mentions.strings.keys(), ...inConfig, ...this.reservedKeys().keys()]);
    const kindNames = new Set(namesIn({ ...this.subject.config, levels: {} }));
    const isUsed = (key: string): boolean =>
      named.has(key) || kindNames.has(key) || this.frameworkKeys.has(key) || !!this.patternFor(key);

    // A string is taken for a key if it starts as the game's keys do. A lone word is one only if `msg` is given it.
    const groups = new Set([...this.allKeys].flatMap((key) => /^[\w-]+\.(?=\w)/.exec(key) ?? []));
    const reserved = this.reservedKeys();
    const isKey = (text: string): boolean =>
      DOTTED_KEY.test(text)
        ? declared.has(text) ||
          ((this.allKeys.has(text) || !reserved.has(text)) && groups.has(`${text.split('.')[0]}.`))
        : /^[a-z]\w*$/.test(text) && mentions.calls.some(({ key }) => key === text);
    const failed = new Set(keys.filter((key) => DOTTED_KEY.test(key)));
    const bare = [...named].filter(
      (text) => isKey(text) && !this.inDefault(text) && !reserved.has(text) && !failed.has(text),
    );

    const used = [...this.allKeys].filter(isUsed);
    const phrases = [...needed].filter(
      (text) => /\p{L}{2}/u.test(text.replace(PLACEHOLDER, '')) && !isKey(text) && !failed.has(text),
    );
    return [
      ...bare.map((key) => this.noText(key, this.placeOf(key))),
      ...files.flatMap((file) => [
        ...this.untranslated(file, [...used, ...phrases]),
        ...this.untranslatedScreens(file),
        ...missingForms(file),
        ...[...file.entries]
          .filter(([key]) => !isUsed(key))
          .map(([key, { place }]) => ({
            ...place,
            message: `the key "${key}" is never used${hint(key, [...files[0].entries.keys(), ...needed, ...(/^[A-Z]/.test(key) ? this.frameworkKeys : [])])}`,
          })),
      ]),
    ];
  }

  private placeOf(key: string): Place {
    return (this.mentions.strings.get(key) ?? this.patternFor(key))?.() ?? {};
  }

  /** Gives the place of a computed key that may come to this one. */
  private patternFor(key: string): (() => Place) | undefined {
    for (const [pattern, place] of this.mentions.patterns) if (pattern.test(key)) return place;
    return undefined;
  }

  private inDefault(key: string): boolean {
    return !!this.files.at(0)?.entries.has(key);
  }

  private noText(key: string, place: Place): Problem {
    const [first] = this.files as (TextFile | undefined)[];
    const where = first ? `${first.path} has` : 'there are no files in config/text, and so';
    return { ...place, message: `${where} no text for the key "${key}"${hint(key, first?.entries.keys() ?? [])}` };
  }

  /** The keys that the framework looks for, each with the words that it shows without them. */
  private reservedKeys(): Map<string, string | undefined> {
    const { game, config, presets } = this.subject;
    const levels = levelNames(config);
    const titleOf = (level: string): string | undefined =>
      (valueAt(config, ['levels', level, 'title']) as string | undefined) ??
      (/^\d/.test(level) ? undefined : capitalised(level));
    return new Map([
      [TITLE_KEY, game.title],
      ...levels.map((level) => [`levels.${level}`, levels.length > 1 ? titleOf(level) : undefined] as const),
      ...['normal', ...presets].map((preset) => [`presets.${preset}`, presets[0] && capitalised(preset)] as const),
    ]);
  }

  /** The words from the game's definition and config that the framework's screens show. */
  private labels(): string[] {
    const { game, config } = this.subject;
    const layouts = Object.entries(controlsOf(config).layouts);
    return [
      ...[...this.reservedKeys()].map(([key, words]) => (this.allKeys.has(key) ? undefined : words)),
      ...Object.values(game.actions),
      ...(layouts.length > 1 ? layouts.map(([name, { title }]) => title ?? name) : []),
    ].filter((label) => typeof label === 'string');
  }

  private untranslated(file: TextFile, keys: readonly string[]): Problem[] {
    // The default language has its own check, and a variant of it needs only what differs.
    if (
      partOf(file.tag, 'language') === partOf(this.files[0].tag, 'language') &&
      partOf(file.tag, 'script') === partOf(this.files[0].tag, 'script')
    )
      return [];
    const own = [...filesFor(file.tag, this.files), ...filesFor(file.tag, this.framework)];
    const missing = keys.filter((key) => !own.some(({ entries }) => entries.has(key)));
    // Text that is put together with a number in it would be listed once for each number.
    const distinct = new Map(missing.map((key) => [this.allKeys.has(key) ? key : key.replace(/\d+/g, '0'), key]));
    return Array.from(distinct.values(), (key) => ({ file: file.path, message: `"${key}" is not translated` }));
  }

  private untranslatedScreens({ tag, path }: TextFile): Problem[] {
    if (partOf(tag, 'language') === 'en' || filesFor(tag, this.framework).length > 0) return [];
    const own = filesFor(tag, this.files);
    const missing = [...this.frameworkKeys].filter((key) => !own.some(({ entries }) => entries.has(key)));
    if (missing.length === 0) return [];
    const keys = listed(missing.map((key) => JSON.stringify(key)));
    const message = `${missing.length} of the framework's keys are not translated: ${keys}; ${this.framework[0].path} has them all`;
    return [{ file: path, message }];
  }

  /** Where the code cannot tell which values a key is given, the default language's text has to. */
  private unfilled(file: TextFile): Problem[] {
    return [...file.entries].flatMap(([key, { text, place }]) => {
      const calls = this.mentions.calls.filter((call) => call.key === key);
      const original = this.files[0].entries.get(key)?.text;
      const known = this.frameworkKeys.has(key) || original === undefined ? key : original;
      const given = calls.flatMap(({ values }) => (values ? [values] : []));
      const isUnknown = original === undefined && !this.frameworkKeys.has(key) && DOTTED_KEY.test(key);
      if (given.length === 0 && !isUnknown) given.push(placeholdersIn(known));
      return placeholdersIn(text).flatMap((name) => {
        const lacking = given.find((values) => !values.includes(name));
        if (!lacking) return [];
        const values = lacking.length > 0 ? `only ${listed(lacking.map((value) => `{${value}}`))}` : 'no values';
        return { ...place, message: `"${key}" needs {${name}}, but is given ${values}` };
      });
    });
  }
}

/** A plural needs a `count`, whether or not it shows it. */
function placeholdersIn(text: string | Plural): string[] {
  const whole = typeof text === 'string' ? text : ['{count}', ...Object.values(text.forms)].join();
  return [...new Set(Array.from(whole.matchAll(PLACEHOLDER), ([, name]) => name))];
}

function missingForms({ tag, entries }: TextFile): Problem[] {
  const rules = new Intl.PluralRules(tag);
  const categories = COUNTS.map((count) => rules.select(count));
  return [...entries].flatMap(([key, { text, place }]) => {
    if (typeof text === 'string') return [];
    const count = COUNTS.find((count) => (text.forms[count] ?? text.forms[categories[count]]) === undefined);
    if (count === undefined) return [];
    return {
      ...place,
      message: `"${key}" lacks the plural form "${categories[count]}", which ${tag} uses for ${count}`,
    };
  });
}

export function stringsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : entriesOf(value).flatMap(([, each]) => stringsIn(each));
}

/** The keys of all tables, since a game may show a kind by its name. */
function namesIn(value: unknown): string[] {
  return entriesOf(value).flatMap(([name, each]) => [String(name), ...namesIn(each)]);
}

/** The end of a message about an unknown name: a suggestion if one is near, and otherwise nothing. */
export function hint(key: string, choices: Iterable<string>): string {
  const near = closest(
    key,
    [...choices].filter((choice) => choice !== key),
  );
  return near === undefined ? '' : `; did you mean "${near}"?`;
}
