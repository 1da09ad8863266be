import { defineConfig } from 'vitest/config';

/** These need a package registry or other programs, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    include: ['test/install/*.check.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 1_800_000,
  },
});
