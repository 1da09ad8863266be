import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Each file may load the real models, and two engines on the same cores starve one another.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 900_000,
    env: { PHASELOCK_LOG: 'silent' },
  },
});
