import outpost from '../../games/outpost/src/game.js';
import { playLevel } from '../playLevel.js';
import type { Workload } from '../Workload.js';

export default [
  { name: 'outpost', unit: 'the whole of level n, bot included', sizes: [1, 2, 3], run: (n) => playLevel(outpost, n) },
] satisfies Workload[];
