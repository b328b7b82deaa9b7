import lawn from '../../games/lawn/src/game.js';
import { playLevel } from '../playLevel.js';
import type { Workload } from '../Workload.js';

// Level 8 is the busiest with a conveyor, and 12 the busiest of all.
export default [
  { name: 'lawn', unit: 'the whole of level n, bot included', sizes: [1, 8, 12], run: (n) => playLevel(lawn, n) },
] satisfies Workload[];
