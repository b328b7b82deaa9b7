import tanks from '../../games/tanks/src/game.js';
import { playLevel } from '../playLevel.js';
import type { Workload } from '../Workload.js';

// Stage 6 has the most walls, and 10 the most shells.
export default [
  { name: 'tanks', unit: 'the whole of stage n, bot included', sizes: [1, 6, 10], run: (n) => playLevel(tanks, n) },
] satisfies Workload[];
