import { tickwork } from 'tickwork/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({ plugins: [tickwork()], test: { testTimeout: 120_000 } });
