// Finds where source code may name text, since no bot reaches every line.
import { readFileSync } from 'node:fs';
import { Visitor, parseSync, type ESTree } from 'vite';
import type { Place } from '../../../src/config/Mistake.js';
import { placeAt } from '../../node/placeInGame.js';
import { literalsIn, nameOf } from './syntax.js';

export interface MessageCall {
  readonly key: string;
  readonly place: Place;
  /** The names of its values, unless they are not all written out. */
  readonly values: readonly string[] | undefined;
}

export interface TextMentions {
  readonly calls: MessageCall[];
  /** Every string that is written out, since any may be shown. Finding a place is slow, so it waits until needed. */
  readonly strings: Map<string, () => Place>;
  /** Keys that are put together, as `monsters.${kind}.name` is. */
  readonly patterns: Map<RegExp, () => Place>;
}

/** @param needle A file without it is not parsed. */
export function textMentions(files: readonly string[], needle = ''): TextMentions {
  const mentions: TextMentions = { calls: [], strings: new Map(), patterns: new Map() };
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    if (!source.includes(needle)) continue;
    const addPattern = (parts: readonly string[], at: number): unknown =>
      mentions.patterns.set(patternOf(parts), () => placeAt(file, source, at));
    const addString = (value: string, at: number): void => {
      mentions.strings.set(value, () => placeAt(file, source, at));
      if (/^[\w.-]*\w\.$/.test(value)) addPattern([value, ''], at);
    };
    new Visitor({
      Literal: ({ value, start }) => void (typeof value === 'string' && addString(value, start)),
      TemplateLiteral({ quasis, start }) {
        const parts = quasis.map(({ value }) => value.cooked ?? '');
        if (parts.length === 1) addString(parts[0], start);
        else if (/^[\w.-]*$/.test(parts.join('')) && /\w\.|\.\w/.test(parts.join(' '))) addPattern(parts, start);
      },
      CallExpression({ callee, arguments: [first, second] }) {
        if (nameOf(callee) !== 'msg') return;
        for (const { value, start } of literalsIn(first))
          mentions.calls.push({ key: value, place: placeAt(file, source, start), values: namesIn(second) });
      },
    }).visit(parseSync(file, source).program);
  }
  return mentions;
}

function patternOf(parts: readonly string[]): RegExp {
  return new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('.+')}$`);
}

function namesIn(values: ESTree.Node | undefined): string[] | undefined {
  if (!values) return [];
  if (values.type !== 'ObjectExpression') return undefined;
  const names = values.properties.map((each) => (each.type === 'Property' && !each.computed ? nameOf(each.key) : ''));
  return names.includes('') ? undefined : names;
}
