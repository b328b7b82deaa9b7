// sounds: n different effects start in one frame, each from a place of its own on the screen.
import { HEIGHT, WIDTH, rng } from './common.js';
import { median } from './timing.js';
import type { Measurement } from './Workload.js';

export const SOUND_URL = new URL('../examples/assets/sound/pop.mp3', import.meta.url).href;
const ROUNDS = 41;
/** Long enough for the last round's sounds to have ended. */
const PAUSE_MS = 300;

/** Times rounds of calls of `play`. The work is the number of sounds that Web Audio started in a round. */
export async function timeSounds(n: number, play: (index: number, x: number, y: number) => void): Promise<Measurement> {
  const r = rng(1);
  let started = 0;
  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  AudioBufferSourceNode.prototype.start = function (...args): void {
    if (this.context.state === 'running') started++;
    start.apply(this, args);
  };
  const taken: number[] = [];
  for (let round = -5; round < ROUNDS; round++) {
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (round === 0) started = 0;
    const began = performance.now();
    for (let i = 0; i < n; i++) play(i, r() * WIDTH, r() * HEIGHT);
    if (round >= 0) taken.push(performance.now() - began);
  }
  return { ms: median(taken), work: started / ROUNDS };
}
