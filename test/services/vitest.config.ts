import { defineConfig } from 'vitest/config';

/** These need Chromium, Redis or Postgres, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    include: ['test/services/*.check.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 900_000,
    env: { PHASELOCK_LOG: 'silent' },
  },
});
