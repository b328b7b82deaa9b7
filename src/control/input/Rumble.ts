import type { Controls, RumbleEffect } from '../../config/schema/Controls.js';
import type { GameEvent } from '../../model/Vocabulary.js';

/** A gamepad's motors, as browsers offer them: Chromium and Safari the first way, and Firefox the second. */
interface Motors {
  readonly index: number;
  readonly vibrationActuator?: Partial<Pick<GamepadHapticActuator, 'playEffect'>> | null;
  readonly hapticActuators?: readonly { pulse(strength: number, ms: number): Promise<unknown> }[];
}

export type Target = Motors | 'phone';

/** What a player feels of an event. One whose data has a `player` is felt by that player alone. */
export function rumbleOf(
  { rumble = {} }: Controls,
  { name, data }: GameEvent,
  player: number,
): RumbleEffect | undefined {
  const whose = (data as { player?: unknown } | null | undefined)?.player;
  return Object.hasOwn(rumble, name) && (typeof whose !== 'number' || whose === player) ? rumble[name] : undefined;
}

/** Shakes gamepads and phones. A new effect would replace the one that is playing, so a weaker one is left out. */
export class Rumble {
  private readonly playing = new Map<number | 'phone', { target: Target; strength: number; until: number }>();

  play(target: Target, { strength, seconds }: RumbleEffect): void {
    const key = target === 'phone' ? target : target.index;
    const [now, last] = [performance.now(), this.playing.get(key)];
    if (strength === 0 || (last && now < last.until && strength < last.strength)) return;
    this.playing.set(key, { target, strength, until: now + seconds * 1000 });
    shake(target, strength, Math.round(seconds * 1000));
  }

  stop(): void {
    for (const { target, until } of this.playing.values()) if (performance.now() < until) shake(target, 0, 0);
    this.playing.clear();
  }
}

function shake(target: Target, strength: number, duration: number): void {
  // A phone has one strength, and iPhones have no `vibrate`.
  if (target === 'phone') return void (navigator as Partial<Navigator>).vibrate?.(duration);
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  const played =
    target.vibrationActuator?.playEffect?.('dual-rumble', effect) ??
    target.hapticActuators?.[0]?.pulse(strength, duration);
  // It is refused in a hidden page, and by a gamepad without such motors.
  played?.catch(() => undefined);
}
