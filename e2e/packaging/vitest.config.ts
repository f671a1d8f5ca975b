import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/packaging/*.test.ts'],
    testTimeout: 170_000,
    hookTimeout: 170_000,
  },
});
