import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    // Tests that start a real process need room on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Vitest would leave one core idle, which on a small machine is half of it.
    maxWorkers: '100%',
  },
})
