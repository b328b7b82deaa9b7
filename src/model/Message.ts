/** A piece of text by its key, with the values to fill in. It is plain data, so the model can hold and emit it. */
export interface Message {
  readonly key: string;
  readonly values?: MessageValues;
}

/** A string goes in as it is, a number is formatted and a message is translated. `count` chooses the plural form. */
export type MessageValues = Readonly<Record<string, string | number | Message>>;

/** Anything that a player reads. A string is looked up as a key too, and is shown as it is if there is none. */
export type Translatable = string | Message;

/** Names text in `config/text`. It is translated where it is shown, so the model never sees the language. */
export function msg(key: string, values?: MessageValues): Message {
  return values ? { key, values } : { key };
}

/** One language's text. */
export interface Language {
  /** A BCP 47 tag, such as `zh-Hans`. */
  readonly tag: string;
  find(key: string, count?: unknown): string | undefined;
}

export const PLACEHOLDER = /\{(\w+)\}/g;
const numberFormats = /* @__PURE__ */ new Map<string | undefined, Intl.NumberFormat>();

/** A key that the language lacks stands for itself. The framework's own keys are its English. */
export function translate(text: Translatable, language?: Language): string {
  if (typeof text !== 'object') return language?.find(text) ?? text;
  const { key, values = {} } = text;
  return (language?.find(key, values['count']) ?? key).replace(PLACEHOLDER, (whole, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : whole;
    if (typeof value === 'object') return translate(value, language);
    return typeof value === 'number' ? numberFormat(language?.tag).format(value) : value;
  });
}

/** Kept for each language, since `toLocaleString` takes twenty times as long. */
function numberFormat(tag: string | undefined): Intl.NumberFormat {
  const format = numberFormats.get(tag) ?? new Intl.NumberFormat(tag);
  numberFormats.set(tag, format);
  return format;
}

/** Text as a value in a message, so that it is translated there even if it is a string. */
export function asMessage(text: Translatable): Message {
  return typeof text === 'object' ? text : msg(text);
}

/** Those of the parts that there are, with a separator between them. */
export function joined(parts: readonly (Translatable | false | undefined)[], separator: string): Message | undefined {
  const given = parts.flatMap((part) => (part ? asMessage(part) : []));
  return (
    given[0] && { key: given.map((_, i) => `{${i}}`).join(separator), values: Object.fromEntries(given.entries()) }
  );
}
