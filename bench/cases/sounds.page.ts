import { Session, Stage, defineGame } from 'tickwork';
import { placeSound } from '../../src/view/audio/placeSound.js';
import { Speaker } from '../../src/view/audio/Speaker.js';
import { panesOf } from '../../src/view/render/panes.js';
import { SOUND_URL, timeSounds } from '../sounds.js';
import type { Measurement, Workload } from '../Workload.js';

function run(n: number): Promise<Measurement> {
  const { world } = new Session(defineGame({ id: 'sounds', stages: { Stage } }, {}), { config: { levels: {} } });
  const names = Array.from({ length: n }, (_, i) => `effect${i}`);
  const speaker = new Speaker(() => {}, true);
  speaker.load(Object.fromEntries(names.map((name) => [`sound/${name}.mp3`, { url: SOUND_URL }])));
  speaker.wake();
  // What `fx.sound(name, { at })` does.
  return timeSounds(n, (i, x, y) => speaker.sound(names[i], {}, placeSound({ x, y }, panesOf(world, {}), world.width)));
}

export default [
  {
    name: 'sounds',
    unit: 'starting n sounds, each from a place',
    sizes: [4, 32],
    run,
    peers: { phaser: 'phaser.js#sounds', littlejs: 'littlejs.js#sounds' },
  },
] satisfies Workload[];
