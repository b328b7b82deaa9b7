import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { annotate } from './tools/vite/annotate.js';

const INSTALLS = 'test/project/package.test.ts';

export default defineConfig(({ mode }) => ({
  plugins: [annotate()],
  // The alias stands for the `node` condition of the package's exports.
  resolve: { tsconfigPaths: true, alias: { 'tickwork/physics': join(import.meta.dirname, 'tools/node/physics.ts') } },
  test: {
    include:
      mode === 'installs'
        ? [INSTALLS]
        : ['test/**/*.test.ts', '{games/*,template/game}/test/**/*.test.ts', `!${INSTALLS}`],
    // Games share nothing, so test files can share their modules.
    isolate: false,
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
}));
