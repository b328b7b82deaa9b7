// No peer translates text.
import { msg } from 'tickwork';
import { languageOf } from '../../src/model/Catalog.js';
import { translate } from '../../src/model/Message.js';
import { timeSteps } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

/** Each message has a plural form to choose, a number that changes, and another message inside it. */
function run(n: number): Measurement {
  const keys = Array.from({ length: n }, (_, i) => `hud.line${i}`);
  const plural = { tag: 'en', forms: { one: '{count} coin for {ware}', other: '{count} coins for {ware}' } };
  const entries = { ...Object.fromEntries(keys.map((key) => [key, plural])), 'wares.ruby': 'a ruby' };
  const language = languageOf({ tag: 'en', entries });
  let count = 0;
  let shown = '';
  const frame = (): void => {
    for (const key of keys) shown = translate(msg(key, { count: count++ % 2000, ware: msg('wares.ruby') }), language);
  };
  const ms = timeSteps(frame, 200);
  if (!shown.endsWith('for a ruby')) throw new Error(`The last message came out as "${shown}"`);
  return { ms };
}

export default [{ name: 'messages', unit: 'translating n messages', sizes: [10, 500], run }] satisfies Workload[];
