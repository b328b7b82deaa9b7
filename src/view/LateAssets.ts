import type { Speaker } from './audio/Speaker.js';
import { loadFont } from './render/font.js';
import type { LazyArt } from './render/LazyArt.js';

/** By then the title has faded in. */
const SETTLE_MS = 250;

/** Loads what the first screen does not need, soon after it shows: sound effects, the whole font and the other art. */
export class LateAssets {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly art: LazyArt,
    private readonly speaker: Speaker,
  ) {}

  loadSoon(): void {
    this.cancel();
    this.timer = setTimeout(() => {
      if (this.art.waiting) return this.loadSoon();
      this.timer = undefined;
      this.speaker.decodeEffects();
      void loadFont();
      void this.art.openRest();
    }, SETTLE_MS);
  }

  /** Starts the wait again, if it is not over, so that a level's first frame comes first. */
  postpone(): void {
    if (this.timer !== undefined) this.loadSoon();
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
