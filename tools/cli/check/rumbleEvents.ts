import type { ConfigData } from '../../../src/config/data.js';
import { didYouMean } from '../../../src/config/didYouMean.js';
import type { Problem } from '../../../src/config/Mistake.js';
import { controlsOf } from '../../../src/control/input/layouts.js';
import { stringsIn } from './TextCheck.js';
import { textMentions } from './textMentions.js';

/** The events under `rumble` that no bot brought about, and that neither the source nor the config names. */
export function unknownRumbleEvents(
  config: ConfigData,
  sources: readonly string[],
  emitted: readonly string[],
): Problem[] {
  return Object.keys(controlsOf(config).rumble ?? {})
    .filter((name) => !emitted.includes(name) && !stringsIn(config).includes(name))
    .filter((name) => !textMentions(sources, name).strings.has(name))
    .map((name) => ({
      message: `controls.rumble has the event "${name}", which the game never emits${didYouMean(name, new Set(emitted))}`,
    }));
}
