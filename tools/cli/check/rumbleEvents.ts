import { readFileSync } from 'node:fs';
import { Visitor, parseSync } from 'vite';
import type { ConfigData } from '../../../src/config/data.js';
import type { Problem } from '../../../src/config/Mistake.js';
import { controlsOf } from '../../../src/control/input/layouts.js';
import { ROOM_ENTERED } from '../../../src/model/Vocabulary.js';
import { nameOf } from './syntax.js';
import { hint, stringsIn } from './TextCheck.js';
import { textMentions } from './textMentions.js';

/** The events under `rumble` that no bot brought about, and that nothing in the source or the config could name. */
export function unknownRumbleEvents(
  config: ConfigData,
  sources: readonly string[],
  emitted: readonly string[],
): Problem[] {
  const known = new Set([...emitted, 'choice', ROOM_ENTERED]);
  return Object.keys(controlsOf(config).rumble ?? {})
    .filter((name) => !known.has(name) && !stringsIn(config).includes(name))
    .filter((name) => !textMentions(sources, name).strings.has(name))
    .filter((name) => !sources.some((file) => mayCompute(file, name)))
    .map((name) => ({
      message: `controls.rumble has the event "${name}", which the game never emits${hint(name, known)}`,
    }));
}

/** Whether a call of `emit` in a file puts together a name that may be this one, as `hit${kind}` does. */
function mayCompute(file: string, name: string): boolean {
  let found = false;
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== 'MemberExpression' || nameOf(callee.property) !== 'emit') return;
      if (first?.type === 'BinaryExpression') found = true;
      if (first?.type === 'TemplateLiteral') found ||= first.quasis.every(({ value }) => name.includes(value.raw));
    },
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return found;
}
