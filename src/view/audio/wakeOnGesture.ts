import type { Speaker } from './Speaker.js';

/** Starts sound at the player's first touch, click or key, as browsers require, and stops it while the page is hidden. */
export function wakeOnGesture(speaker: Speaker, host: HTMLElement, keys: EventTarget, signal: AbortSignal): void {
  const wake = (): void => speaker.wake();
  // These are the events in which Safari lets sound start. A control that stops one cannot hide it while it is captured.
  for (const gesture of ['touchend', 'pointerup', 'mousedown', 'click'])
    host.addEventListener(gesture, wake, { capture: true, passive: true, signal });
  keys.addEventListener('keydown', wake, { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? speaker.sleep() : speaker.resume()), {
    signal,
  });
}
