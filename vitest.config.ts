import { readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const mocking = ['src', 'tests']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
  )
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('vi.mock('))

/** These mock a module or pose as a browser, which other files must not inherit. */
const isolated = [...mocking, 'tests/{forms,posts}/*.test.ts']

const common = {
  // Tests that start a real process need room on a busy machine.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 50_000, interval: 10 } },
  restoreMocks: true,
}

export default defineConfig({
  test: {
    // Many tests wait on a disk or a timer, so one worker more keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { ...common, name: 'isolated', include: isolated } },
      // Loading the games takes longer than most files' tests, so each worker does it once.
      { test: { ...common, name: 'shared', include: ['{src,tests}/**/*.test.ts'], exclude: isolated, isolate: false } },
    ],
  },
})
